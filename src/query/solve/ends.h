/* The start and goals of a query: their defaults, and whether the map allows them. */
#ifndef WN_QUERY_SOLVE_ENDS_H
#define WN_QUERY_SOLVE_ENDS_H

#include "query/query.h"

/* Fills in the ends that the query lacks, and records those that the map does not mark as assumed.
 * A default goal is stored in `*spare`, or else the goals stay where they are. */
wend_status wn_resolve_ends(const wend_map *map, wend_query *query, wend_cell *spare,
                            wend_error *error);

#endif
