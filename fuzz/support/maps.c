#include "support/maps.h"

#include <string.h>

#include "support/scratch.h"
#include "wend/formats.h"

enum { MOST_CELLS_VISITED = 4096 };

typedef struct outcome {
    wend_error error;
    uint64_t digest; /* of the maps and notes */
} outcome;

static void mix(uint64_t *digest, int64_t value) { *digest = *digest * 1000003 + (uint64_t)value; }

static void mix_cell(uint64_t *digest, const wend_map *map, wend_cell cell) {
    require(wend_map_contains(map, cell));
    mix(digest, cell.row);
    mix(digest, cell.col);
}

/* The counts come from whole words, so they also show a stray bit outside the map. */
static void mix_cells(uint64_t *digest, const wend_map *map) {
    int64_t counts[WEND_SOLID + 1] = {0};
    for (wend_cell cell = {0, 0}; cell.row < wend_map_rows(map); cell.row++)
        for (cell.col = 0; cell.col < wend_map_cols(map); cell.col++) {
            wend_kind kind = wend_map_kind(map, cell);
            int32_t cost = wend_map_cost(map, cell);
            require(kind <= WEND_SOLID && cost >= 1 && (cost == 1 || wend_map_has_costs(map)));
            counts[kind]++;
            mix(digest, 4 * cost + kind);
            mix(digest, (int64_t)strlen(thin_walls_of(map, cell)));
        }
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        assert_int_equal(wend_map_count(map, kind), counts[kind]);
}

static void mix_map(uint64_t *digest, const wend_reader *reader, const wend_map *map) {
    mix_cell(digest, map, (wend_cell){wend_map_rows(map) - 1, wend_map_cols(map) - 1});
    if ((int64_t)wend_map_rows(map) * wend_map_cols(map) <= MOST_CELLS_VISITED)
        mix_cells(digest, map);
    if (wend_map_start(map)) mix_cell(digest, map, *wend_map_start(map));
    size_t count = 0;
    const wend_cell *cells = wend_map_goals(map, &count);
    for (size_t i = 0; i < count; i++) mix_cell(digest, map, cells[i]);
    cells = wend_reader_locate(reader, "a", &count);
    for (size_t i = 0; i < count; i++) mix_cell(digest, map, cells[i]);
    mix(digest, wend_reader_line(reader));
    mix(digest, wend_reader_default_breaks(reader));
    mix(digest, wend_reader_default_moves(reader));
    assert_printable(wend_reader_format(reader));
    const char *note = NULL;
    for (size_t i = 0; (note = wend_reader_note(reader, i)); i++) {
        assert_printable(note);
        while (*note) mix(digest, *note++);
    }
}

static outcome read_all(const fuzz_input *input, open_fn opener, const wend_read_options *options,
                        ration *memory) {
    wend_allocator allocator = rationed_allocator(memory);
    outcome got = {0};
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_status status = opener(input, &allocator, options, &reader, &got.error);
    while (status == WEND_OK && (status = wend_reader_next(reader, &map, &got.error)) == WEND_OK &&
           map) {
        mix_map(&got.digest, reader, map);
        wend_map_destroy(map);
    }
    wend_reader_destroy(reader);
    assert_int_equal(memory->held, 0);
    assert_int_equal(got.error.status, status);
    if (status == WEND_ERROR_MEMORY) assert_true(memory->refused);
    else if (status != WEND_OK) assert_refusal(status, &got.error);
    return got;
}

void read_twice(const fuzz_input *input, open_fn first, open_fn second) {
    wend_read_options *options = options_of(input);
    ration memory = {.refuse = WEND_NONE};
    outcome expected = read_all(input, first, options, &memory);
    memory = (ration){.refuse = (int64_t)(input->hash % (uint64_t)(2 * memory.requests))};
    outcome got = read_all(input, second, options, &memory);
    wend_read_options_destroy(options);
    if (expected.error.status == WEND_ERROR_MEMORY || got.error.status == WEND_ERROR_MEMORY) return;
    assert_string_equal(got.error.message, expected.error.message);
    assert_int_equal(got.digest, expected.digest);
}

static const char *saved_path;

static wend_status open_saved(const fuzz_input *input, const wend_allocator *allocator,
                              const wend_read_options *options, wend_reader **reader,
                              wend_error *error) {
    (void)input;
    return wend_reader_open(allocator, saved_path, options, reader, error);
}

void read_as_file(fuzz_input input) {
    static const char divider[] = "\n====\n";
    const char *end = input.bytes + input.size;
    const char *split = memmem(input.bytes, input.size, divider, strlen(divider));
    const char *other = split ? split + strlen(divider) : end;
    save_scratch("other", other, (size_t)(end - other));
    saved_path = save_scratch("map", input.bytes, (size_t)((split ? split : end) - input.bytes));
    read_twice(&input, open_saved, open_saved);
}
