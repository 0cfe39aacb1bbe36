#ifndef WN_WRITE_PICTURE_REACH_H
#define WN_WRITE_PICTURE_REACH_H

#include "base/heap.h"
#include "wend/map.h"
#include "wend/query.h"

/* The cells that a route from the query's start can enter under its rules, as a bit for each cell,
 * row by row. NULL when memory runs out. */
uint64_t *wn_cells_in_reach(wn_heap *heap, const wend_map *map, const wend_query *query);

#endif
