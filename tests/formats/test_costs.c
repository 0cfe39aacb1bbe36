/* Every reader keeps any cost from 0 exactly. */
#include "support/reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "grid/map.h"
#include "wend/formats.h"

#define SOLID (-1.0)

/* `costs` holds the cells in reading order, with SOLID for any that is not open. */
static void assert_file_costs(const char *settings, const char *bytes, size_t size,
                              const double *costs, int64_t count) {
    char path[] = "/tmp/wend-costs-XXXXXX";
    int file = mkstemp(path);
    assert_true(write(file, bytes, size) == (ssize_t)size && close(file) == 0);
    wend_read_options *options = read_options_of(settings);
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_error error;
    assert_ok(wend_reader_open(NULL, path, options, &reader, NULL));
    unlink(path);
    if (wend_reader_next(reader, &map, &error) != WEND_OK) fail_msg("%s", error.message);
    assert_int_equal((int64_t)map->rows * map->cols, count);
    int64_t costly = 0, unusual = 0;
    for (int32_t at = 0; at < count; at++) {
        wend_cell cell = {at / map->cols, at % map->cols};
        double cost = wend_map_real_cost(map, cell);
        if ((wn_is_open(map, cell) ? cost : SOLID) != costs[at] || signbit(cost))
            fail_msg("cell %d costs %a, not %a", (int)at, cost, costs[at]);
        assert_true(map->least_cost <= cost && wn_cost(map, cell) == wn_nearest_byte_cost(cost));
        costly += cost != 1;
        unusual += cost != wn_cost(map, cell);
    }
    assert_true(map->costly_cells == costly && map->unusual_cells == unusual);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
}

#define ASSERT_COSTS(settings, text, ...)                                                          \
    assert_file_costs(settings, text, sizeof(text) - 1, (const double[]){__VA_ARGS__},             \
                      WN_COUNT_OF(((const double[]){__VA_ARGS__})))

static void characters_take_any_cost(void **state) {
    (void)state;
    ASSERT_COSTS("cost=~=0.5|cost=r=0|cost=m=1000", "S~r\nm#G\n", 1, .5, 0, 1000, SOLID, 1);
    ASSERT_COSTS("cost=\xc3\xa9=.1|legend=*=256|cost=a=255", "\xc3\xa9?a\n", .1, 256, 255);
    ASSERT_COSTS("cost=~=0.5|locate=~", "  ~ . ~\n  . ~ .\n", .5, 1, .5, 1, .5, 1);
    ASSERT_COSTS("cost= =0.25|cost=~=7.5", "S~\n~ #~\n", 1, 7.5, .25, .25, 7.5, .25, SOLID, 7.5);
    ASSERT_COSTS("cost= =0.25|cost=~=7.5", "[\"S ~\", \"~ G\"]", 1, .25, 7.5, 7.5, .25, 1);
    ASSERT_COSTS("cost=S=-0|cost=T=2.5", "type octile\nheight 1\nwidth 3\nmap\nS.T\n", 0, 1, 2.5);
    ASSERT_COSTS("cost=~=0.5", "S..\n", 1, 1, 1);
}

static void numbers_are_costs_in_any_spelling(void **state) {
    (void)state;
    ASSERT_COSTS("costs=true", "019\n900\n", 0, 1, 9, 9, 0, 0);
    ASSERT_COSTS("costs=true", "0.1,1e3,-0.0\n-1,nan,4294967298\n", .1, 1e3, 0, SOLID, SOLID,
                 4294967298);
    ASSERT_COSTS("costs=true", "0,5;1,250\n2;0\n", .5, 1.25, 2, 0);
    ASSERT_COSTS("costs=true|legend=0=wall|legend=9=2.5", "{\"grid\":[[0,9],[1e-3,1]]}", SOLID, 2.5,
                 1e-3, 1);
    ASSERT_COSTS("costs=true", "1000 2\n3 4\n", 1000, 2, 3, 4);
    assert_unreadable("costs=true", "1,2\n\"1,250\",3\n", 2, "thousands or decimals");
    assert_noted("costs=true", "0 1\n0 0\n", "free to enter");
    assert_string_equal(read_text("costs=true|legend=0=0", "0 1\n0 0\n").notes, "");
}

static void column_names_are_told_from_costs(void **state) {
    (void)state;
    ASSERT_COSTS("costs=true", "0,1,2\n0.5,2.0,3.0\n", .5, 2, 3);
    ASSERT_COSTS("costs=true", "0,1,2,3,4,5\n0,0,7,1,1,1\n", 0, 0, 7, 1, 1, 1);
    assert_unreadable("costs=true", "0,1,2\n3,4,5\n6,7,8\n", 1, "`header='no'`");
    assert_unreadable("costs=true", "0,1,2\n3,9,5\n6,1,0\n", 1, "`header='no'`");
}

static void pictures_and_tiles_take_any_cost(void **state) {
    (void)state;
    ASSERT_COSTS("pixels=true|legend=#ff0000=0.5|legend=#0000ff=1000|legend=#ffffff=open",
                 "P3 3 1 255 255 0 0 255 255 255 0 0 255\n", .5, 1, 1000);
#define LAYER(data) "{\"type\":\"tilelayer\",\"width\":4,\"height\":1,\"data\":[" data "]}"
    ASSERT_COSTS(
        "legend=1=open|legend=2=0|legend=kind=mud=2.5",
        "{\"width\":4,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"orientation\":"
        "\"orthogonal\",\"tilesets\":[{\"firstgid\":1,\"tilecount\":3,\"tiles\":[{\"id\":2,"
        "\"properties\":[{\"name\":\"kind\",\"type\":\"string\",\"value\":\"mud\"}]}]}],"
        "\"layers\":[" LAYER("1,1,3,2") "," LAYER("0,2,2,3") "]}",
        1, 0, 2.5, 2.5);
}

enum { ROWS = 3, COLS = 1100, CELLS = ROWS * COLS };

static void draw_numbers(wn_random *random, double numbers[CELLS]) {
    static const double special[] = {0, 1, 7, 255, 256, -1, INFINITY, NAN};
    int32_t fractions = 50 * wn_random_below(random, 3);
    for (int at = 0; at < CELLS; at++)
        numbers[at] = wn_random_percent(random, fractions)
                          ? (double)(wn_random_next(random) >> 11) * 0x1p-44
                          : special[wn_random_below(random, WN_COUNT_OF(special))];
}

static void write_array(wn_text *file, const double numbers[CELLS]) {
    wn_text_add(file, "\x93NUMPY\1\0\x40\0", 10);
    wn_text_format(file, "%-64s", "{'descr': '<f8', 'fortran_order': False, 'shape': (3, 1100)}");
    for (int at = 0; at < 8 * CELLS; at++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[at / 8], sizeof bits);
        wn_text_add(file, &(uint8_t){(uint8_t)(bits >> at % 8 * 8)}, 1);
    }
}

static void arrays_and_tables_hold_thousands_of_costs(void **state) {
    (void)state;
    static double numbers[CELLS], costs[CELLS];
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(24, 1000); round++) {
        wn_heap heap = wn_heap_make(NULL, NULL);
        wn_text array = {.heap = &heap}, table = {.heap = &heap};
        bool has_legend = round % 2;
        draw_numbers(&random, numbers);
        write_array(&array, numbers);
        for (int at = 0; at < CELLS; at++) {
            double number = numbers[at];
            wn_text_format(&table, "%.17g%c", number, (at + 1) % COLS ? ',' : '\n');
            costs[at] = isfinite(number) ? number : SOLID;
            if (has_legend && (isnan(number) || (number >= 300 && number <= 400))) costs[at] = 0.5;
            if (has_legend && number == 7) costs[at] = SOLID;
        }
        const char *settings =
            has_legend ? "costs=true|legend=nan=0.5|legend=300..400=0.5|wall=7" : "costs=true";
        assert_file_costs(settings, array.bytes, array.size, costs, CELLS);
        assert_file_costs(settings, table.bytes, table.size, costs, CELLS);
        wn_heap_destroy(&heap);
    }
}

#define NPY(type) "\x93NUMPY\1\0\x21\0{'descr': '" type "', 'shape': (1, 2)}"

static void every_type_of_array_is_exact(void **state) {
    (void)state;
    ASSERT_COSTS("costs=true", NPY("|u1") "\0\xff", 0, 255);
    ASSERT_COSTS("costs=true", NPY(">i2") "\x01\x00\xff\xff", 256, SOLID);
    ASSERT_COSTS("costs=true", NPY(">f2") "\x38\x00\x7b\xff", .5, 65504);
    ASSERT_COSTS("costs=true", NPY(">f4") "\x3d\xcc\xcc\xcd\x80\0\0\0", (double)0.1F, 0);
    ASSERT_COSTS("costs=true", NPY(">u8") "\x80\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1", 0x1p63, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(characters_take_any_cost),
                                       cmocka_unit_test(numbers_are_costs_in_any_spelling),
                                       cmocka_unit_test(column_names_are_told_from_costs),
                                       cmocka_unit_test(pictures_and_tiles_take_any_cost),
                                       cmocka_unit_test(arrays_and_tables_hold_thousands_of_costs),
                                       cmocka_unit_test(every_type_of_array_is_exact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
