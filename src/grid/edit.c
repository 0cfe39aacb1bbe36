/* Changes the kinds of cells. */
#include <inttypes.h>

#include "base/error.h"
#include "grid/clearance.h"

wend_status wn_check_rectangle(const wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                               wend_error *error) {
    WN_TRY(wn_check_cell(map, corner, "the cell", error));
    if (rows >= 0 && cols >= 0 && rows <= map->rows - corner.row && cols <= map->cols - corner.col)
        return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "a rectangle of %" PRId32 " x %" PRId32 " at row %" PRId32 " col %" PRId32
                   " does not fit a map of %" PRId32 " x %" PRId32,
                   rows, cols, corner.row, corner.col, map->rows, map->cols);
}

wend_status wend_map_fill(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                          wend_kind kind, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (kind != WEND_OPEN && kind != WEND_WALL && kind != WEND_SOLID)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%d is no wend_kind", (int)kind);
    WN_TRY(wn_check_rectangle(map, corner, rows, cols, error));
    wn_map_unprepare(map);
    bool has_clearance = map->open_before_clearance;
    uint64_t *open = has_clearance ? map->open_before_clearance : map->open;
    uint64_t *wall = has_clearance ? map->wall_before_clearance : map->wall;
    for (int32_t row = 0; row < rows; row++) {
        int64_t first = wn_place(map, corner) + row * wn_row_bits(map);
        wn_fill_bits(open, first, cols, kind == WEND_OPEN);
        wn_fill_bits(wall, first, cols, kind == WEND_WALL);
    }
    wend_cell last = {corner.row + rows - 1, corner.col + cols - 1};
    if (has_clearance && rows && cols) wn_update_clearance(map, (wn_bounding_box){corner, last});
    return WEND_OK;
}

wend_status wend_map_set(wend_map *map, wend_cell cell, wend_kind kind, wend_error *error) {
    return wend_map_fill(map, cell, 1, 1, kind, error);
}
