/* Binds a query to a map, and checks that an engine can answer it there. */
#ifndef WN_QUERY_SOLVE_RESOLVE_H
#define WN_QUERY_SOLVE_RESOLVE_H

#include "query/query.h"

wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_bound_query *resolved, wend_error *error);

#endif
