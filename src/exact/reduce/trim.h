/* Drops the nodes of a region that no route can use, in linear time. The region must hold a route
 * that the trim allows. */
#ifndef WN_EXACT_REDUCE_TRIM_H
#define WN_EXACT_REDUCE_TRIM_H

#include "exact/shared/region.h"

/* Drops those off the chain of blocks: the unreachable, and dead ends of any size. `at_most`
 * receives the colour bound of the chain. */
bool wn_trim_to_chain(wn_run *run, wn_region *region, int32_t *at_most);

/* Drops those that take more breaks to visit than are allowed. */
bool wn_trim_to_breaks(wn_run *run, wn_region *region);

/* Drops those that take more than `moves` moves to visit within the breaks. On a large region with
 * a large budget, walls count as open. */
bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves);

enum { WN_NO_DISTANCE = INT32_MAX };

/* The fewest moves from one node to each, or WN_NO_DISTANCE, for each number of breaks below
 * `budgets`: item node * budgets + breaks. Walls at both ends count. With one budget, walls are
 * free. There must be fewer than 2^31 items. */
int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from, int32_t budgets);

/* For each node, 1 + the fewest breaks from `source` to it, or 0 if that is over the budget. */
int32_t *wn_breaks_from(wn_run *run, const wn_region *region, int32_t source);

#endif
