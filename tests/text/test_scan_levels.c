/* Random maps, written as text in many ways, must come back the same at every CPU level. */
#include <stdio.h>
#include <string.h>

#include "read/text/cells.h"
#include "support/reading.h"

enum { MOST_TEXT = 1 << 20 };

typedef struct style {
    const char *symbols; /* by wend_kind */
    const char *between;
    const char *line_end;
    bool header;
} style;

static char text[MOST_TEXT];

static wend_map *draw_map(wn_random *random) {
    static const int32_t edges[] = {3, 8, 16, 32, 64, 128, 256, 512, 1024};
    int32_t cols = edges[wn_random_below(random, 9)] + wn_random_between(random, -2, 2);
    int32_t rows = wn_random_between(random, 2, wn_random_percent(random, 5) ? 150 : 6);
    wend_map *map = random_map(random, rows, cols, 30, 10);
    assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
    wend_cell start = random_cell(random, map);
    if (start.row) {
        assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
        assert_ok(wend_map_set_start(map, start, NULL));
    }
    return map;
}

static size_t put(size_t size, const char *more) {
    while (*more) text[size++] = *more++;
    return size;
}

static size_t write_map(const wend_map *map, style how) {
    size_t size = 0;
    if (how.header) size = put((size_t)sprintf(text, "%d %d", map->rows, map->cols), how.line_end);
    for (wend_cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            if (cell.col) size = put(size, how.between);
            bool start = map->has_start && wn_same_cell(cell, map->start);
            text[size++] = (char)(start ? 'S' : how.symbols[wend_map_kind(map, cell)]);
        }
        size = put(size, how.line_end);
    }
    return size;
}

/* Whole words, so that a stray bit in the margins shows too. */
static void assert_same_map(const wend_map *got, const wend_map *map) {
    require(got);
    assert_int_equal(got->rows, map->rows);
    assert_int_equal(got->cols, map->cols);
    size_t bytes = (size_t)((map->rows + 2) * map->stride) * sizeof(uint64_t);
    assert_memory_equal(got->open - got->stride, map->open - map->stride, bytes);
    assert_memory_equal(got->wall - got->stride, map->wall - map->stride, bytes);
    if (wend_map_assumed(got) & WEND_ASSUMED_FROM) return; /* it has an outer wall by chance */
    assert_int_equal(got->has_start, map->has_start);
    assert_true(wn_same_cell(got->start, map->start));
}

static trickle source_of(wn_random *random, size_t size) {
    int32_t most = 1 << wn_random_below(random, 18);
    return (trickle){text, size, most, .random = {wn_random_next(random)}};
}

static wend_status read_back(wn_random *random, size_t size, const wend_read_options *options,
                             wend_map **map, wend_error *error) {
    trickle source = source_of(random, size);
    wend_reader *reader = NULL;
    assert_ok(wn_random_percent(random, 25)
                  ? wend_reader_from_memory(NULL, "in", text, size, options, &reader, NULL)
                  : wend_reader_create(NULL, "in", read_trickle, &source, options, &reader, NULL));
    wend_status status = wend_reader_next(reader, map, error);
    wend_reader_destroy(reader);
    return status;
}

static style draw_style(wn_random *random) {
    static const char *const symbols[] = {"01%", ".#%", ".x%"};
    static const char *const between[] = {"", "", "", " ", "  ", "\t", ",", ", "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "  \n", "\n\n"};
    return (style){symbols[wn_random_below(random, 3)], between[wn_random_below(random, 8)],
                   line_ends[wn_random_below(random, 5)], wn_random_percent(random, 50)};
}

static void every_style_reads_back(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(600, 60000); round--;) {
        wend_map *map = draw_map(&random);
        style how = draw_style(&random);
        if (wn_random_percent(&random, 15)) {
            how = (style){" #%", "", "\n", true};
            /* White space alone is no map. */
            assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_WALL, NULL));
        }
        wend_map *got = NULL;
        assert_ok(read_back(&random, write_map(map, how), NULL, &got, NULL));
        assert_same_map(got, map);
        wend_map_destroy(got);
        wend_map_destroy(map);
    }
}

static void any_ascii_legend_reads_back(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int first = '!'; first <= '~'; first++) {
        char symbols[4] = "";
        wend_read_options *options = read_options_of("format=text");
        static const char *const kinds[] = {"open", "wall", "solid"};
        for (int kind = 0; kind < 3; kind++) {
            symbols[kind] = (char)('!' + (first - '!' + 17 * kind) % 94);
            assert_ok(wend_read_options_set(options, kinds[kind], symbols + kind, NULL));
        }
        wend_map *map = draw_map(&random);
        wend_map_clear_marks(map);
        map->start = (wend_cell){0, 0};
        wend_map *got = NULL;
        assert_ok(read_back(&random, write_map(map, (style){symbols, "", "\n", true}), options,
                            &got, NULL));
        assert_same_map(got, map);
        wend_map_destroy(got);
        wend_map_destroy(map);
        wend_read_options_destroy(options);
    }
}

static void every_stray_byte_is_found_where_it_is(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int byte = 1; byte < 256; byte++) {
        if (strchr(" .0#Xx1+-|%SsDdEeGg\r\n\t", byte)) continue;
        int32_t cols = wn_random_between(&random, 2, 200);
        int32_t col = wn_random_below(&random, cols);
        memset(text, '0', 2 * (size_t)cols + 1);
        text[cols] = '\n';
        text[cols + 1 + col] = (char)byte;
        wend_map *got = NULL;
        wend_error error;
        assert_int_equal(read_back(&random, 2 * (size_t)cols + 1, NULL, &got, &error),
                         WEND_ERROR_INPUT);
        char place[32];
        (void)snprintf(place, sizeof place,
                       byte < 127 && byte >= ' ' ? "in column %d" : "at character %d", col + 1);
        assert_int_equal(error.line, 2);
        assert_non_null(strstr(error.message, place));
    }
}

static void judges_cells_ignore_the_lines(void **state) {
    (void)state;
    wn_random random = test_random(4);
    wn_legend legend;
    wn_legend_init(&legend);
    wn_legend_define(&legend, "0.", WN_ROLE_OPEN);
    wn_legend_define(&legend, "1#X", WN_ROLE_WALL);
    wn_legend_define(&legend, "%", WN_ROLE_SOLID);
    wn_legend_define(&legend, "S", WN_ROLE_START);
    for (int64_t round = test_rounds(300, 30000); round--;) {
        wend_map *map = draw_map(&random);
        style how = draw_style(&random);
        how.header = false;
        if (wn_random_percent(&random, 30)) how.line_end = how.between;
        trickle source = source_of(&random, put(write_map(map, how), "7"));
        wn_heap heap = wn_heap_make(NULL, NULL);
        wn_stream stream = wn_stream_make(&heap, "in", read_trickle, &source);
        wend_map *got = NULL;
        assert_ok(wn_read_cells(&stream, &legend, map->rows, map->cols, NULL, &got, NULL));
        assert_same_map(got, map);
        assert_int_equal(wn_stream_skip_space(&stream), '7');
        wn_heap_destroy(&heap);
        wend_map_destroy(got);
        wend_map_destroy(map);
    }
}

static void a_row_may_be_longer_than_any_buffer(void **state) {
    (void)state;
    wn_random random = test_random(5);
    wend_map *map = random_map(&random, 2, 100000, 30, 10);
    static const char *const between[] = {"", " ", ","};
    for (int i = 0; i < 6; i++) {
        wend_map *got = NULL;
        size_t size = write_map(map, (style){"01%", between[i / 2], "\r\n", i % 2});
        assert_ok(read_back(&random, size, NULL, &got, NULL));
        assert_same_map(got, map);
        wend_map_destroy(got);
    }
    wend_map_destroy(map);
}

int main(void) {
    skip_missing_cpu_level();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_style_reads_back),
                                       cmocka_unit_test(any_ascii_legend_reads_back),
                                       cmocka_unit_test(every_stray_byte_is_found_where_it_is),
                                       cmocka_unit_test(judges_cells_ignore_the_lines),
                                       cmocka_unit_test(a_row_may_be_longer_than_any_buffer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
