/* What a search on buckets is asked for. */
#pragma once

#include "grid/map.h"
#include "wend/query.h"

typedef struct wn_field_rules {
    const wend_map *map;
    wend_diagonal diagonal;
    bool backward;     /* costs are of routes to the sources, and not from them */
    bool enters_walls; /* at the cost of their terrain alone; only cost_grid.h takes this */
} wn_field_rules;

/* Writes a cost into the caller's array of a map's cells. The search will soon come to the cells
 * around it, so this asks the cache for theirs. */
WN_INLINE void wn_write_cost(double *costs, int64_t cols, int64_t index, double cost) {
    costs[index] = cost;
    wn_fetch_ahead(costs + index, -cols * (int64_t)sizeof *costs);
    wn_fetch_ahead(costs + index, cols * (int64_t)sizeof *costs);
    wn_fetch_ahead(costs + index, -32);
    wn_fetch_ahead(costs + index, 32);
}
