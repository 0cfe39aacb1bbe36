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
    if (map->open_before_clearance) return wn_fail_thin_clearance(error);
    if (!map->thin_block)
        map->thin_block =
            wn_heap_take_zeroed(&map->heap, wn_words_for_planes(map, map->rows), sizeof(uint64_t));
    return map->thin_block ? WEND_OK : wn_fail_memory(error);
}

void wn_put_thin_wall(wend_map *map, wend_cell cell, int side, bool present) {
    WN_ASSERT(side < 2 && are_neighbours(map, cell, wn_toward(cell, 2 * side, 1)));
    if (wn_has_thin_wall(map, cell, side) == present) return;
    if (!map->thin_wall_count) {
        WN_ASSERT(map->thin_block);
        wn_find_planes(map, map->rows, map->thin_block, map->thin_walls);
        wn_map_unprepare(map);
    }
    wn_fill_bits(map->thin_walls[side], wn_place(map, cell), 1, present);
    map->thin_wall_count += present ? 1 : -1;
    if (!map->thin_wall_count) map->thin_walls[0] = map->thin_walls[1] = NULL;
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
    if (present) WN_TRY(wn_reserve_thin_walls(map, error));
    wn_put_thin_wall(map, wn_place(map, a) < wn_place(map, b) ? a : b, a.row != b.row, present);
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
    bool has_any = false;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            unsigned given = sides[row * row_stride + col * col_stride];
            if (given > (WEND_THIN_RIGHT | WEND_THIN_BELOW))
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a cell's thin walls are 1 (to its right), 2 (below it), 3 (both) "
                               "or 0, but row %" PRId32 " col %" PRId32 " has %u",
                               row, col, given);
            has_any |= (given & inner_sides(map, row, col)) != 0;
        }
    if (has_any) WN_TRY(wn_reserve_thin_walls(map, error));
    for (wend_cell cell = {0, 0}; cell.row < map->rows; cell.row++)
        for (cell.col = 0; cell.col < map->cols; cell.col++)
            for (int side = 0; side < 2; side++)
                if (inner_sides(map, cell.row, cell.col) >> side & 1)
                    wn_put_thin_wall(map, cell, side,
                                     sides[cell.row * row_stride + cell.col * col_stride] >> side &
                                         1);
    return WEND_OK;
}

wend_status wn_copy_thin_walls(const wend_map *map, wend_map *copy, wend_error *error) {
    if (!map->thin_wall_count) return WEND_OK;
    WN_TRY(wn_reserve_thin_walls(copy, error));
    memcpy(copy->thin_block, map->thin_block,
           wn_words_for_planes(map, map->rows) * sizeof(uint64_t));
    wn_find_planes(copy, copy->rows, copy->thin_block, copy->thin_walls);
    copy->thin_wall_count = map->thin_wall_count;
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
    return !stray && count && count == map->thin_wall_count && !map->open_before_clearance;
}
