/* Converts between cells and metres. */
#include <math.h>

#include "base/error.h"
#include "grid/map.h"

wend_status wend_map_set_scale(wend_map *map, double resolution, double origin_x, double origin_y,
                               double yaw, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (!(resolution > 0 && isfinite(resolution)))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "the resolution must be above 0, not %g",
                       resolution);
    if (!isfinite(origin_x) || !isfinite(origin_y) || !isfinite(yaw))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "the origin and its yaw must be finite");
    map->scale[WEND_SCALE_RESOLUTION] = resolution;
    map->scale[WEND_SCALE_ORIGIN_X] = origin_x;
    map->scale[WEND_SCALE_ORIGIN_Y] = origin_y;
    map->scale[WEND_SCALE_YAW] = yaw;
    return WEND_OK;
}

double wend_map_scale(const wend_map *map, wend_scale_part part) {
    return map && (size_t)part < WN_COUNT_OF(map->scale) ? map->scale[part] : 0;
}

static wend_status check_scale(const wend_map *map, wend_error *error) {
    if (map->scale[WEND_SCALE_RESOLUTION] > 0) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT, "this map has no scale, so it has no metres");
}

wend_status wend_map_to_metres(const wend_map *map, wend_cell cell, double *x, double *y,
                               wend_error *error) {
    if (!map || !x || !y) return wn_fail_null(error);
    WN_TRY(check_scale(map, error));
    WN_TRY(wn_check_cell(map, cell, "the cell", error));
    double yaw = map->scale[WEND_SCALE_YAW];
    double right = (cell.col + 0.5) * map->scale[WEND_SCALE_RESOLUTION];
    double up = (map->rows - cell.row - 0.5) * map->scale[WEND_SCALE_RESOLUTION];
    *x = map->scale[WEND_SCALE_ORIGIN_X] + right * cos(yaw) - up * sin(yaw);
    *y = map->scale[WEND_SCALE_ORIGIN_Y] + right * sin(yaw) + up * cos(yaw);
    return WEND_OK;
}

/* A point on a cell's edge belongs to the cell that starts there, even after rounding. */
static double whole_cells(const wend_map *map, double metres) {
    return floor(metres / map->scale[WEND_SCALE_RESOLUTION] + 1e-9);
}

wend_status wend_map_from_metres(const wend_map *map, double x, double y, wend_cell *cell,
                                 wend_error *error) {
    if (!map || !cell) return wn_fail_null(error);
    WN_TRY(check_scale(map, error));
    double yaw = map->scale[WEND_SCALE_YAW];
    double dx = x - map->scale[WEND_SCALE_ORIGIN_X];
    double dy = y - map->scale[WEND_SCALE_ORIGIN_Y];
    double right = whole_cells(map, dx * cos(yaw) + dy * sin(yaw));
    double up = whole_cells(map, dy * cos(yaw) - dx * sin(yaw));
    if (!(right >= 0 && right < map->cols && up >= 0 && up < map->rows))
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "x=%gm,y=%gm is off the map, which spans %g m by %g m from x=%gm,y=%gm", x,
                       y, map->cols * map->scale[WEND_SCALE_RESOLUTION],
                       map->rows * map->scale[WEND_SCALE_RESOLUTION],
                       map->scale[WEND_SCALE_ORIGIN_X], map->scale[WEND_SCALE_ORIGIN_Y]);
    *cell = (wend_cell){map->rows - 1 - (int32_t)up, (int32_t)right};
    return WEND_OK;
}
