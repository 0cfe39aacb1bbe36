/* Decides when a batch prepares its map: once the queries that an index serves have, by estimate,
 * searched about as much as making it costs. So a few short queries on a huge map never pay for
 * one. A prepared map may give other routes, so the rule looks at the queries alone, never at a
 * clock. */
#pragma once

#include "wend/map.h"
#include "wend/query.h"

typedef struct wn_index_savings {
    int64_t cells; /* that an index would have spared so far */
    bool fell_due;
} wn_index_savings;

/* Give it each query in order. It returns true at most once. */
bool wn_index_falls_due(wn_index_savings *savings, const wend_map *map, const wend_query *query);
