/* Reads and sets the thin walls, which lie between two cells. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "grid/thin_walls.h"

static bool are_neighbours(const wend_map *map, wend_cell a, wend_cell b) {
    return wend_map_contains(map, a) && wend_map_contains(map, b) && wn_manhattan(a, b) == 1;
}

bool wend_map_has_thin_wall(const wend_map *map, wend_cell a, wend_cell b) {
    return are_neighbours(map, a, b) && wn_has_thin_wall(map, a, wn_side_between(a, b));
}

int64_t wend_map_thin_wall_count(const wend_map *map) { return map ? map->thin_wall_count : 0; }

wend_status wend_map_copy_thin_row(const wend_map *map, int32_t row, uint8_t *sides,
                                   wend_error *error) {
    if (!map || !sides) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, (wend_cell){row, 0}, "the row's first cell", error));
    for (wend_cell cell = {row, 0}; cell.col < map->cols; cell.col++)
        sides[cell.col] = (uint8_t)(wn_has_thin_wall(map, cell, 0) * WEND_THIN_RIGHT |
                                    wn_has_thin_wall(map, cell, 1) * WEND_THIN_BELOW);
    return WEND_OK;
}

wend_status wn_reserve_thin_walls(wend_map *map, wend_error *error) {
    if (map->thin_walls[0]) return WEND_OK;
    if (map->open_before_clearance) return wn_fail_thin_clearance(error);
    uint64_t *block =
        wn_heap_take_zeroed(&map->heap, wn_words_for_planes(map, map->rows), sizeof *block);
    if (!block) return wn_fail_memory(error);
    wn_find_planes(map, map->rows, block, map->thin_walls);
    map->thin_block = block;
    wn_map_unprepare(map);
    return WEND_OK;
}

void wn_count_thin_walls(wend_map *map, int64_t count) {
    map->thin_wall_count = count;
    if (count) return;
    wn_heap_release(&map->heap, map->thin_block);
    map->thin_block = map->thin_walls[0] = map->thin_walls[1] = NULL;
}

wend_status wn_check_neighbours(const wend_map *map, wend_cell a, wend_cell b, wend_error *error) {
    WN_TRY(wn_check_cell(map, a, "the cell", error));
    WN_TRY(wn_check_cell(map, b, "the cell", error));
    if (are_neighbours(map, a, b)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "a thin wall lies between two cells that share a side, and row %" PRId32
                   " col %" PRId32 " and row %" PRId32 " col %" PRId32 " do not",
                   a.row, a.col, b.row, b.col);
}

wend_status wend_map_set_thin_wall(wend_map *map, wend_cell a, wend_cell b, bool present,
                                   wend_error *error) {
    if (!map) return wn_fail_null(error);
    WN_TRY(wn_check_neighbours(map, a, b, error));
    if (wend_map_has_thin_wall(map, a, b) == present) return WEND_OK;
    WN_TRY(wn_reserve_thin_walls(map, error));
    int64_t first = wn_min(wn_place(map, a), wn_place(map, b));
    wn_fill_bits(map->thin_walls[a.row != b.row], first, 1, present);
    wn_count_thin_walls(map, map->thin_wall_count + (present ? 1 : -1));
    return WEND_OK;
}

/* The sides of a cell that have another cell beyond them. */
static unsigned inner_sides(const wend_map *map, int32_t row, int32_t col) {
    return (col + 1 < map->cols ? WEND_THIN_RIGHT : 0) |
           (row + 1 < map->rows ? WEND_THIN_BELOW : 0);
}

wend_status wend_map_set_thin_walls(wend_map *map, const uint8_t *sides, ptrdiff_t row_stride,
                                    ptrdiff_t col_stride, wend_error *error) {
    if (!map || !sides) return wn_fail_null(error);
    int64_t count = 0;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            unsigned given = sides[row * row_stride + col * col_stride];
            if (given > (WEND_THIN_RIGHT | WEND_THIN_BELOW))
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a cell's thin walls are 1 (to its right), 2 (below it), 3 (both) "
                               "or 0, but row %" PRId32 " col %" PRId32 " has %u",
                               row, col, given);
            count += wn_popcount(given & inner_sides(map, row, col));
        }
    if (count) WN_TRY(wn_reserve_thin_walls(map, error));
    for (int32_t row = 0; count && row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            unsigned given = sides[row * row_stride + col * col_stride];
            given &= inner_sides(map, row, col);
            int64_t place = wn_place(map, (wend_cell){row, col});
            wn_fill_bits(map->thin_walls[0], place, 1, given & WEND_THIN_RIGHT);
            wn_fill_bits(map->thin_walls[1], place, 1, given & WEND_THIN_BELOW);
        }
    wn_count_thin_walls(map, count);
    return WEND_OK;
}

wend_status wn_copy_thin_walls(const wend_map *map, wend_map *copy, wend_error *error) {
    if (!map->thin_wall_count) return WEND_OK;
    WN_TRY(wn_reserve_thin_walls(copy, error));
    for (int side = 0; side < 2; side++)
        memcpy(copy->thin_walls[side], map->thin_walls[side],
               wn_plane_words(map) * sizeof *map->open);
    wn_count_thin_walls(copy, map->thin_wall_count);
    return WEND_OK;
}

bool wn_thin_walls_are_valid(const wend_map *map) {
    if (!map->thin_walls[0]) return !map->thin_wall_count;
    int64_t count = 0;
    uint64_t stray = 0;
    for (int side = 0; side < 2; side++)
        for (int64_t row = -1; row <= map->rows; row++)
            for (int64_t at = 0; at < map->stride; at++) {
                uint64_t walls = map->thin_walls[side][row * map->stride + at];
                bool has_row = row >= 0 && row < map->rows - side;
                int64_t cols = has_row ? wn_max(map->cols - !side - at * 64, 0) : 0;
                stray |= walls & ~wn_low_bits(cols);
                count += wn_popcount(walls);
            }
    return !stray && count == map->thin_wall_count && !map->open_before_clearance;
}
