/* Grows obstacles, so that a route for a point is a route for a round robot. */
#pragma once

#include "base/run.h"
#include "grid/map.h"

/* Each cell whose centre is at most `radius` cells from an obstacle's centre becomes that obstacle.
 * Solid wins over wall, and what lies off the map is no obstacle. After a stop by the poll, the map
 * is half done, and only fit to destroy. */
wend_status wn_grow_obstacles(wn_run *run, wend_map *map, double radius, wend_error *error);
