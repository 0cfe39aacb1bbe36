/* Thin walls, for the code that makes maps. map.h says how they are kept. */
#pragma once

#include "base/error.h"
#include "grid/directions.h"
#include "grid/map.h"

#define wn_fail_thin_clearance(error)                                                              \
    wn_fail(error, WEND_ERROR_UNSUPPORTED,                                                         \
            "`clearance` grows whole cells, and is not supported on a map with thin walls")

/* Builds or removes the wall to the right of a cell (side 0) or below it (1), with a cell beyond.
 */
void wn_put_thin_wall(wend_map *map, wend_cell cell, int side, bool present);

/* For a copy that has the map's size and no thin walls yet. */
wend_status wn_copy_thin_walls(const wend_map *map, wend_map *copy, wend_error *error);

/* For assertions: each wall lies between two cells of the map, and their count is right. */
bool wn_thin_walls_are_valid(const wend_map *map);
