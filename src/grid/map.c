/* Makes a map, and reads its cells. */
#include "grid/map.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "grid/thin_walls.h"

const char *wend_kind_name(wend_kind kind) {
    static const char *const names[] = {"open", "wall", "solid"};
    return (size_t)kind < WN_COUNT_OF(names) ? names[kind] : NULL;
}

wend_status wn_check_size(int64_t rows, int64_t cols, wend_error *error) {
    if (rows < 1 || cols < 1)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "a map needs at least one row and column, not %" PRId64 " x %" PRId64, rows,
                       cols);
    if (rows > WEND_MAX_CELLS / cols)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "a map of %" PRId64 " x %" PRId64 " is over the limit of %" PRId64
                       " cells (32768 x 32768)",
                       rows, cols, WEND_MAX_CELLS);
    return WEND_OK;
}

wend_status wn_check_cell(const wend_map *map, wend_cell cell, const char *role,
                          wend_error *error) {
    if (wend_map_contains(map, cell)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "%s, row %" PRId32 " col %" PRId32 ", is off the map: rows are 0 to %" PRId32
                   " and columns 0 to %" PRId32,
                   role, cell.row, cell.col, map->rows - 1, map->cols - 1);
}

bool wn_all_on_map(const wend_map *map, const wend_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!wend_map_contains(map, cells[i])) return false;
    return true;
}

/* The clear words on each side of a plane: whole vectors, so that row 0 is aligned. */
static int64_t margin_of(const wend_map *map) {
    return (map->stride / WN_PLANE_SLACK + 2) * WN_PLANE_SLACK;
}

/* A plane and the margin after it. */
static int64_t span_of(const wend_map *map, int32_t rows) {
    return (rows * map->stride / WN_PLANE_SLACK + 1) * WN_PLANE_SLACK + margin_of(map);
}

size_t wn_words_for_planes(const wend_map *map, int32_t rows) {
    return (size_t)(margin_of(map) + 2 * span_of(map, rows));
}

void wn_find_planes(const wend_map *map, int32_t rows, uint64_t *block, uint64_t *planes[2]) {
    planes[0] = block + margin_of(map);
    planes[1] = planes[0] + span_of(map, rows);
}

void wn_lay_planes(wend_map *map, int32_t rows, uint64_t *block) {
    uint64_t *planes[2];
    wn_find_planes(map, rows, block, planes);
    map->open = planes[0];
    map->wall = planes[1];
    map->row_capacity = rows;
}

wend_status wn_map_reserve_rows(wend_map *map, int32_t rows, wend_error *error) {
    if (rows <= map->row_capacity) return WEND_OK;
    WN_TRY(wn_check_size(rows, map->cols, error));
    uint64_t *block =
        wn_heap_take_zeroed(&map->heap, wn_words_for_planes(map, rows), sizeof *block);
    if (!block) return wn_fail_memory(error);
    uint64_t *open = map->open, *wall = map->wall;
    wn_lay_planes(map, rows, block);
    if (open) {
        memcpy(map->open, open, wn_plane_words(map) * sizeof *block);
        memcpy(map->wall, wall, wn_plane_words(map) * sizeof *block);
        wn_heap_release(&map->heap, open - margin_of(map));
    }
    return WEND_OK;
}

wend_status wn_map_add_rows(wend_map *map, int32_t count, wend_error *error) {
    WN_ASSERT(count >= 0 && !map->thin_block);
    int64_t rows = (int64_t)map->rows + count;
    if (rows > map->row_capacity) {
        WN_TRY(wn_check_size(rows, map->cols, error));
        int64_t doubled = wn_min(2 * (int64_t)map->row_capacity, WEND_MAX_CELLS / map->cols);
        WN_TRY(wn_map_reserve_rows(map, (int32_t)wn_max(rows, doubled), error));
    }
    map->rows = (int32_t)rows;
    return WEND_OK;
}

void wn_map_open_the_rest(wend_map *map, int32_t first_row, int32_t count) {
    for (int32_t row = first_row; row < first_row + count; row++)
        for (int64_t at = 0, word = row * map->stride; at < map->stride; at++, word++)
            map->open[word] = ~map->wall[word] & wn_low_bits(map->cols - at * 64);
}

wend_status wn_map_begin(const wend_allocator *allocator, int32_t cols, wend_map **map,
                         wend_error *error) {
    *map = NULL;
    WN_TRY(wn_check_size(1, cols, error));
    WN_TRY(WN_CREATE(wend_map, allocator, map, error));
    (*map)->cols = cols;
    (*map)->stride = cols / 64 + 1;
    (*map)->least_cost = 1;
    (*map)->header_breaks = (*map)->header_moves = WEND_NONE;
    return WEND_OK;
}

static wend_status make_solid(const wend_allocator *allocator, int32_t rows, int32_t cols,
                              wend_map **map, wend_error *error) {
    WN_TRY(wn_check_size(rows, cols, error));
    WN_TRY(wn_map_begin(allocator, cols, map, error));
    wend_status status = wn_map_add_rows(*map, rows, error);
    if (status != WEND_OK) {
        wend_map_destroy(*map);
        *map = NULL;
    }
    return status;
}

wend_status wend_map_create(const wend_allocator *allocator, int32_t rows, int32_t cols,
                            wend_map **map, wend_error *error) {
    if (!map) return wn_fail_null(error);
    *map = NULL;
    WN_TRY(make_solid(allocator, rows, cols, map, error));
    return wend_map_fill(*map, (wend_cell){0, 0}, rows, cols, WEND_OPEN, error);
}

/* Bit i is set where byte i is not 0. */
static uint64_t nonzero_bytes(const uint8_t *bytes) {
    const uint64_t low = UINT64_C(0x7f7f7f7f7f7f7f7f);
    uint64_t word = 0;
    for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
    uint64_t high = (((word & low) + low) | word) & ~low;
    return high * UINT64_C(0x0002040810204081) >> 56;
}

static void pack_word(const uint8_t *bytes, ptrdiff_t step, int count, const uint8_t *kinds,
                      uint64_t *open, uint64_t *wall) {
    uint64_t walls = 0;
    uint64_t solids = 0;
    int at = 0;
    if (!kinds && step == 1)
        for (; at + 8 <= count; at += 8) walls |= nonzero_bytes(bytes + at) << at;
    for (; at < count; at++) {
        uint8_t byte = bytes[at * step];
        uint8_t kind = kinds ? kinds[byte] : byte != 0;
        walls |= (uint64_t)(kind == WEND_WALL) << at;
        solids |= (uint64_t)(kind == WEND_SOLID) << at;
    }
    *wall = walls;
    *open = wn_low_bits(count) & ~(walls | solids);
}

wend_status wend_map_from_bytes(const wend_allocator *allocator, int32_t rows, int32_t cols,
                                const uint8_t *bytes, ptrdiff_t row_stride, ptrdiff_t col_stride,
                                const uint8_t *kinds, wend_map **map, wend_error *error) {
    if (map) *map = NULL;
    if (!map || !bytes) return wn_fail_null(error);
    for (int value = 0; kinds && value < 256; value++)
        if (kinds[value] > WEND_SOLID)
            return wn_fail(error, WEND_ERROR_ARGUMENT, "kinds[%d] is %d, which is no wend_kind",
                           value, kinds[value]);
    WN_TRY(make_solid(allocator, rows, cols, map, error));
    wend_map *made = *map;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t col = 0; col < cols; col += 64) {
            int64_t word = row * made->stride + col / 64;
            pack_word(bytes + row * row_stride + col * col_stride, col_stride,
                      (int)wn_min(64, cols - col), kinds, &made->open[word], &made->wall[word]);
        }
    return WEND_OK;
}

bool wn_map_is_valid(const wend_map *map) {
    uint64_t stray = 0; /* cells of two kinds, or outside the map */
    for (int64_t row = -1; row <= map->rows; row++)
        for (int64_t at = 0, word = row * map->stride; at < map->stride; at++, word++) {
            uint64_t inside = row < 0 || row == map->rows ? 0 : wn_low_bits(map->cols - at * 64);
            stray |= (map->open[word] & map->wall[word]) |
                     ((map->open[word] | map->wall[word]) & ~inside);
        }
    return !stray && wn_thin_walls_are_valid(map) &&
           wn_all_on_map(map, map->goals.items, map->goals.count) &&
           (!map->has_start || wend_map_contains(map, map->start)) &&
           (map->extra_cost || !map->costly_cells) &&
           (wn_has_byte_costs(map) ? map->least_cost == 1 : map->real_cost != NULL);
}

void wn_map_unprepare(wend_map *map) {
    wn_heap_destroy(&map->prepared_heap);
    map->prepared = NULL;
}

void wend_map_destroy(wend_map *map) {
    if (!map) return;
    wn_map_unprepare(map);
    wn_heap_destroy(&map->heap);
}

int32_t wend_map_rows(const wend_map *map) { return map ? map->rows : 0; }
int32_t wend_map_cols(const wend_map *map) { return map ? map->cols : 0; }

bool wend_map_contains(const wend_map *map, wend_cell cell) {
    return map && wn_is_within(map, cell, 0);
}

static wend_kind kind_at(const wend_map *map, int64_t place) {
    return (wend_kind)(WEND_SOLID - 2 * wn_bit(map->open, place) - wn_bit(map->wall, place));
}

wend_kind wend_map_kind(const wend_map *map, wend_cell cell) {
    return wend_map_contains(map, cell) ? kind_at(map, wn_place(map, cell)) : WEND_SOLID;
}

wend_status wend_map_copy_row(const wend_map *map, int32_t row, uint8_t *kinds, wend_error *error) {
    if (!map || !kinds) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, (wend_cell){row, 0}, "the row's first cell", error));
    int64_t first = row * wn_row_bits(map);
    for (int32_t col = 0; col < map->cols; col++) kinds[col] = (uint8_t)kind_at(map, first + col);
    return WEND_OK;
}

static int64_t count_bits(const wend_map *map, const uint64_t *plane) {
    int64_t count = 0;
    for (int64_t word = 0; word < map->rows * map->stride; word++)
        count += wn_popcount(plane[word]);
    return count;
}

int64_t wend_map_count(const wend_map *map, wend_kind kind) {
    if (!map) return 0;
    switch (kind) {
    case WEND_OPEN: return count_bits(map, map->open);
    case WEND_WALL: return count_bits(map, map->wall);
    case WEND_SOLID:
        return (int64_t)map->rows * map->cols - count_bits(map, map->open) -
               count_bits(map, map->wall);
    }
    return 0;
}

wn_bounding_box wn_box_around(const wend_cell *cells, size_t count) {
    wn_bounding_box box = {cells[0], cells[0]};
    for (const wend_cell *cell = cells; cell < cells + count; cell++) {
        if (cell->row < box.least.row) box.least.row = cell->row;
        if (cell->col < box.least.col) box.least.col = cell->col;
        if (cell->row > box.most.row) box.most.row = cell->row;
        if (cell->col > box.most.col) box.most.col = cell->col;
    }
    return box;
}

wn_bounding_box wn_box_widened(const wend_map *map, wn_bounding_box box, int64_t margin) {
    return (wn_bounding_box){
        {(int32_t)wn_max(box.least.row - margin, 0), (int32_t)wn_max(box.least.col - margin, 0)},
        {(int32_t)wn_min(box.most.row + margin, map->rows - 1),
         (int32_t)wn_min(box.most.col + margin, map->cols - 1)}};
}
