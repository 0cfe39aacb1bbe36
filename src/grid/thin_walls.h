/* Thin walls, for the code that makes maps. map.h says how they are kept. */
#pragma once

#include "base/error.h"
#include "grid/directions.h"
#include "grid/map.h"

#define wn_fail_thin_clearance(error)                                                              \
    wn_fail(error, WEND_ERROR_UNSUPPORTED,                                                         \
            "`clearance` grows whole cells, and is not supported on a map with thin walls")

/* Makes the two planes, if the map has none. Whoever then writes to them calls the second function
 * with the number of walls, which releases the planes if that is 0. */
wend_status wn_reserve_thin_walls(wend_map *map, wend_error *error);
void wn_count_thin_walls(wend_map *map, int64_t count);

/* WEND_ERROR_ARGUMENT unless both cells are on the map, and share a side. */
wend_status wn_check_neighbours(const wend_map *map, wend_cell a, wend_cell b, wend_error *error);

/* For a copy that has the map's size and no thin walls yet. */
wend_status wn_copy_thin_walls(const wend_map *map, wend_map *copy, wend_error *error);

/* For assertions: each wall lies between two cells of the map, and their count is right. */
bool wn_thin_walls_are_valid(const wend_map *map);
