/* Fills in a query's default ends, and checks it against a map. */
#ifndef WN_QUERY_SOLVE_RESOLVE_H
#define WN_QUERY_SOLVE_RESOLVE_H

#include "query/query.h"

typedef struct wn_resolved {
    wend_query query; /* its goals lie in the map, the first query, `heap` or `default_goal` */
    wend_cell default_goal;
} wn_resolved;

wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_resolved *resolved, wend_error *error);

#endif
