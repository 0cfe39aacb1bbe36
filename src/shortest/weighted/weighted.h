/* The general engine: any budget of breaks, goals, terrain costs, break cost and diagonals. */
#ifndef WN_SHORTEST_WEIGHTED_WEIGHTED_H
#define WN_SHORTEST_WEIGHTED_WEIGHTED_H

#include "query/task.h"

/* The fewest breaks that reach a goal, if the query allows so many. Otherwise it is WEND_NONE, and
 * the query has its no, with any nearest route, or the run has stopped. */
int64_t wn_check_reach(const wn_task *task);

/* Answers `shortest` or `tradeoff`, for a query that has passed that check. */
void wn_answer_weighted(const wn_task *task, int64_t fewest_breaks);

/* The route of `nearest`, for a query whose goals are out of reach. NULL if the run stops. */
wend_route *wn_nearest_route(const wn_task *task);

#endif
