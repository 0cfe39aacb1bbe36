/* What a search on buckets is asked for. */
#pragma once

#include "grid/map.h"
#include "wend/query.h"

typedef struct wn_dial_rules {
    const wend_map *map;
    wend_diagonal diagonal;
    bool backward;     /* costs are of routes to the sources, and not from them */
    bool enters_walls; /* at the cost of their terrain alone; only cost_grid.h takes this */
} wn_dial_rules;
