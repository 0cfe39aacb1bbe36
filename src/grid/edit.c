/* Changes the kinds and costs of cells. */
#include <inttypes.h>

#include "base/error.h"
#include "grid/map.h"

static wend_status check_rectangle(const wend_map *map, wend_cell corner, int32_t rows,
                                   int32_t cols, wend_error *error) {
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
    WN_TRY(check_rectangle(map, corner, rows, cols, error));
    wn_map_unprepare(map);
    for (int32_t row = 0; row < rows; row++) {
        int64_t first = wn_place(map, corner) + row * wn_row_bits(map);
        wn_fill_bits(map->open, first, cols, kind == WEND_OPEN);
        wn_fill_bits(map->wall, first, cols, kind == WEND_WALL);
    }
    return WEND_OK;
}

wend_status wend_map_set(wend_map *map, wend_cell cell, wend_kind kind, wend_error *error) {
    return wend_map_fill(map, cell, 1, 1, kind, error);
}

static wend_status need_costs(wend_map *map, wend_error *error) {
    if (!map->extra_cost)
        map->extra_cost = wn_heap_take_zeroed(&map->heap, (size_t)map->rows, (size_t)map->cols);
    return map->extra_cost ? WEND_OK : wn_fail_memory(error);
}

static void store_cost(wend_map *map, int32_t row, int32_t col, int32_t cost) {
    uint8_t *extra = &map->extra_cost[(int64_t)row * map->cols + col];
    map->costly_cells += (cost > 1) - (*extra > 0);
    *extra = (uint8_t)(cost - 1);
}

wend_status wend_map_fill_cost(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                               int32_t cost, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (cost < 1 || cost > WEND_MAX_COST)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a cost must be from 1 to %d, not %" PRId32,
                       WEND_MAX_COST, cost);
    WN_TRY(check_rectangle(map, corner, rows, cols, error));
    if (cost == 1 && !map->extra_cost) return WEND_OK;
    WN_TRY(need_costs(map, error));
    for (int32_t row = 0; row < rows; row++)
        for (int32_t col = 0; col < cols; col++)
            store_cost(map, corner.row + row, corner.col + col, cost);
    return WEND_OK;
}

wend_status wend_map_set_cost(wend_map *map, wend_cell cell, int32_t cost, wend_error *error) {
    return wend_map_fill_cost(map, cell, 1, 1, cost, error);
}

wend_status wend_map_set_costs(wend_map *map, const uint8_t *costs, ptrdiff_t row_stride,
                               ptrdiff_t col_stride, wend_error *error) {
    if (!map || !costs) return wn_fail_null(error);
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++)
            if (costs[row * row_stride + col * col_stride] == 0)
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a cost must be from 1 to %d, but row %" PRId32 " col %" PRId32
                               " has 0",
                               WEND_MAX_COST, row, col);
    WN_TRY(need_costs(map, error));
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++)
            store_cost(map, row, col, costs[row * row_stride + col * col_stride]);
    return WEND_OK;
}
