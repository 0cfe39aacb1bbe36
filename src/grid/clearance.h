/* Grows obstacles, so that a route for a point is a route for a round robot.
 *
 * A map with a clearance keeps its planes twice. Those from before the clearance hold the obstacles
 * themselves, and take the edits. `open` and `wall`, which the engines read, follow from them. */
#pragma once

#include "base/run.h"
#include "grid/map.h"

/* How a reader's note about the clearance begins. Another radius takes that note off the map. */
#define WN_CLEARANCE_NOTE "Obstacles were grown by a clearance of "

/* wend_map_set_clearance for a radius from 0, with a poll. After a stop by the poll, the map is
 * half done, and only fit to destroy. */
wend_status wn_set_clearance(wn_run *run, wend_map *map, double radius, wend_error *error);

/* Brings the cells round this box up to date, after it was edited. It cannot fail. */
void wn_update_clearance(wend_map *map, wn_bounding_box edited);

/* For a copy that has the map's size and no clearance yet. */
wend_status wn_copy_clearance(const wend_map *map, wend_map *copy, wend_error *error);

/* Whether a cell is closed only because it is near an obstacle. */
WN_INLINE bool wn_is_in_clearance(const wend_map *map, wend_cell cell) {
    WN_ASSERT(wn_is_within(map, cell, 0));
    return map->open_before_clearance && !wn_is_open(map, cell) &&
           wn_bit(map->open_before_clearance, wn_place(map, cell));
}
