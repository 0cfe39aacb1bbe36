/* Drops the nodes of a region that no route can use. Each takes linear time, and returns false once
 * the run has stopped. The region must hold a route that the trim allows. */
#ifndef WN_EXACT_TRIM_H
#define WN_EXACT_TRIM_H

#include "exact/region.h"

/* Those off the chain of blocks: the unreachable, and dead ends of any size. `at_most` receives the
 * colour count of the chain. */
bool wn_trim_to_chain(wn_run *run, wn_region *region, int32_t *at_most);

/* Those that take more breaks to visit than there are. */
bool wn_trim_to_breaks(wn_run *run, wn_region *region);

/* Those that take more than `moves` moves to visit within the breaks. On a large region with a
 * large budget, walls count as open. */
bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves);

#endif
