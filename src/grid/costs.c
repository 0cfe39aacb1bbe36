/* Reads and sets the costs of cells.
 *
 * The plane of bytes always holds the nearest byte costs, and the plane of doubles stays once it
 * has been made. So no edit but the first has to convert the map, in either direction. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "grid/map.h"

int32_t wend_map_cost(const wend_map *map, wend_cell cell) {
    return wend_map_contains(map, cell) ? wn_cost(map, cell) : 0;
}

bool wend_map_has_costs(const wend_map *map) { return map && map->costly_cells > 0; }

double wend_map_real_cost(const wend_map *map, wend_cell cell) {
    return wend_map_contains(map, cell) ? wn_real_cost(map, cell) : 0;
}

static int64_t cell_count(const wend_map *map) { return (int64_t)map->rows * map->cols; }

static wend_status need_bytes(wend_map *map, wend_error *error) {
    if (!map->extra_cost)
        map->extra_cost = wn_heap_take_zeroed(&map->heap, (size_t)map->rows, (size_t)map->cols);
    return map->extra_cost ? WEND_OK : wn_fail_memory(error);
}

/* Makes the plane of doubles, and leaves it for the caller to fill. */
static wend_status need_doubles(wend_map *map, wend_error *error) {
    if (!map->real_cost)
        map->real_cost = wn_heap_take(&map->heap, (size_t)cell_count(map), sizeof(double));
    return map->real_cost ? WEND_OK : wn_fail_memory(error);
}

/* For whoever is about to overwrite every byte. */
static void forget_costs(wend_map *map) {
    wn_heap_release(&map->heap, map->real_cost);
    map->real_cost = NULL;
    map->costly_cells = map->unusual_cells = 0;
    map->least_cost = 1;
}

static void fill_run(wend_map *map, int64_t first, int32_t count, double cost) {
    int64_t costly = 0;
    int64_t unusual = 0;
    if (map->real_cost) {
        for (double *at = map->real_cost + first; at < map->real_cost + first + count; at++) {
            costly += *at != 1;
            unusual += !wn_is_byte_cost(*at);
            *at = cost;
        }
    } else {
        for (int64_t at = first; at < first + count; at++) costly += map->extra_cost[at] != 0;
    }
    memset(map->extra_cost + first, wn_nearest_byte_cost(cost) - 1, (size_t)count);
    map->costly_cells += (cost != 1 ? count : 0) - costly;
    map->unusual_cells += (!wn_is_byte_cost(cost) ? count : 0) - unusual;
}

wend_status wn_reserve_cost(wend_map *map, double cost, wend_error *error) {
    WN_ASSERT(wn_is_cost(cost));
    if (cost != 1) WN_TRY(need_bytes(map, error));
    if (wn_is_byte_cost(cost) || map->real_cost) return WEND_OK;
    WN_TRY(need_doubles(map, error));
    for (int64_t at = 0; at < cell_count(map); at++) map->real_cost[at] = 1 + map->extra_cost[at];
    return WEND_OK;
}

wend_status wend_map_fill_real_cost(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                                    double cost, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (!wn_is_cost(cost))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a cost must be a finite number from 0");
    WN_TRY(wn_check_rectangle(map, corner, rows, cols, error));
    WN_TRY(wn_reserve_cost(map, cost, error));
    if (!map->extra_cost) return WEND_OK;
    cost += 0.0; /* -0 becomes 0 */
    for (int64_t row = corner.row; row < corner.row + rows; row++)
        fill_run(map, row * map->cols + corner.col, cols, cost);
    if (wn_has_byte_costs(map)) map->least_cost = 1;
    else if (cost < map->least_cost || (rows == map->rows && cols == map->cols))
        map->least_cost = cost;
    return WEND_OK;
}

wend_status wend_map_fill_cost(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                               int32_t cost, wend_error *error) {
    if (map && (cost < 1 || cost > WEND_MAX_COST))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a cost must be from 1 to %d, not %" PRId32,
                       WEND_MAX_COST, cost);
    return wend_map_fill_real_cost(map, corner, rows, cols, cost, error);
}

wend_status wend_map_set_cost(wend_map *map, wend_cell cell, int32_t cost, wend_error *error) {
    return wend_map_fill_cost(map, cell, 1, 1, cost, error);
}

wend_status wend_map_set_costs(wend_map *map, const uint8_t *costs, ptrdiff_t row_stride,
                               ptrdiff_t col_stride, wend_error *error) {
    if (!map || !costs) return wn_fail_null(error);
    int64_t costly = 0;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            uint8_t cost = costs[row * row_stride + col * col_stride];
            if (cost == 0)
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a cost must be from 1 to %d, but row %" PRId32 " col %" PRId32
                               " has 0",
                               WEND_MAX_COST, row, col);
            costly += cost != 1;
        }
    WN_TRY(need_bytes(map, error));
    forget_costs(map);
    map->costly_cells = costly;
    uint8_t *extra = map->extra_cost;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++)
            *extra++ = (uint8_t)(costs[row * row_stride + col * col_stride] - 1);
    return WEND_OK;
}

wend_status wend_map_set_real_costs(wend_map *map, const double *costs, ptrdiff_t row_stride,
                                    ptrdiff_t col_stride, wend_error *error) {
    if (!map || !costs) return wn_fail_null(error);
    int64_t costly = 0;
    int64_t unusual = 0;
    double least = DBL_MAX;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            double cost = costs[row * row_stride + col * col_stride];
            if (!wn_is_cost(cost))
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a cost must be a finite number from 0, but that of row %" PRId32
                               " col %" PRId32 " is not",
                               row, col);
            costly += cost != 1;
            unusual += !wn_is_byte_cost(cost);
            least = cost < least ? cost : least;
        }
    WN_TRY(need_bytes(map, error));
    if (unusual) {
        WN_TRY(need_doubles(map, error));
        map->unusual_cells = unusual;
        map->least_cost = least + 0.0;
    } else {
        forget_costs(map);
    }
    map->costly_cells = costly;
    uint8_t *extra = map->extra_cost;
    double *real = map->real_cost;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++) {
            double cost = costs[row * row_stride + col * col_stride];
            *extra++ = (uint8_t)(wn_nearest_byte_cost(cost) - 1);
            if (real) *real++ = cost + 0.0;
        }
    return WEND_OK;
}
