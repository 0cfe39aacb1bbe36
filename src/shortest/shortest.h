/* The questions about the cheapest route. */
#ifndef WN_SHORTEST_SHORTEST_H
#define WN_SHORTEST_SHORTEST_H

#include "query/task.h"

/* The questions about lengths also begin with the first. */
void wn_solve_shortest(const wn_task *task);
void wn_solve_tradeoff(const wn_task *task);

/* Works out what speeds up queries like `sample`, if anything does, and keeps it in the map. */
void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample);

#endif
