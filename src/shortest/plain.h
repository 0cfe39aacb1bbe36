/* The tuned engines for plain rules: four moves, each of cost 1, and breaks that add nothing.
 * Terrain costs on the map are not looked at. The start may be a wall or solid, and is free. */
#ifndef WN_SHORTEST_PLAIN_H
#define WN_SHORTEST_PLAIN_H

#include "query/task.h"

/* The fewest breaks that reach any of the goals. WEND_NONE if none do, or if the run stops. */
int64_t wn_fewest_breaks(wn_run *run, const wend_map *map, wend_cell start, const wend_cell *goals,
                         size_t goal_count);

/* The fewest moves with at most so many breaks. WEND_NONE if there is no route, or if the run
 * stops. It finds no route, which saves time and memory. */
int64_t wn_fewest_moves(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                        int64_t max_breaks);

/* Whether a query has those rules, and one goal. */
bool wn_has_plain_rules(const wn_task *task);

/* These answer such a query. They return false, with nothing answered, where it has too many breaks
 * for them: that is for the general engine. `fewest_breaks` must be within the budget. */
bool wn_shortest_plain(const wn_task *task);
bool wn_tradeoff_plain(const wn_task *task, int64_t fewest_breaks);

#endif
