/* What can be reached with so many breaks, whatever it costs. */
#ifndef WN_SHORTEST_WEIGHTED_FLOOD_H
#define WN_SHORTEST_WEIGHTED_FLOOD_H

#include "shortest/weighted/search.h"

/* The fewest breaks that reach a goal. WEND_NONE if none do, or if the run stops. */
int64_t wn_flood_fewest_breaks(wn_search *search, const wn_leg *leg);

/* Floods from the start alone, as far as the leg's breaks reach. */
bool wn_flood_from_start(wn_search *search, const wn_leg *leg);

/* After that, the cells that it reached in one word of the map's planes, or of their margin. The
 * table's pages tell which words to ask for. */
WN_INLINE uint64_t wn_flooded_cells(const wn_search *search, int64_t word) {
    bool on_map = word >= 0 && word < search->map->rows * search->map->stride;
    return on_map ? ~wn_table_get(&search->from_start, word).low : 0;
}

#endif
