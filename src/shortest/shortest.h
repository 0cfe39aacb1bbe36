/* The questions about the cheapest route. */
#ifndef WN_SHORTEST_SHORTEST_H
#define WN_SHORTEST_SHORTEST_H

#include "query/task.h"

/* The questions about lengths also begin with the first. */
void wn_solve_shortest(const wn_task *task);
void wn_solve_tradeoff(const wn_task *task);

/* Sets the bits of the cells that the start can reach under the query's rules, in a cleared plane
 * with the map's rows and stride. False means that the run has stopped. */
bool wn_mark_reach(const wn_task *task, uint64_t *plane);

/* Works out what speeds up queries like `sample`, if anything does, and keeps it in the map. */
void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample);

#endif
