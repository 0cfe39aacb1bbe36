/* Finds rows that every route obeys and the programme's solution breaks. There are three kinds.
 *
 * Ends: a corridor is in use only if the fork at each end is.
 * Subtours: if a set of forks holds neither start nor goal, and one of them is used, then the route
 * goes in and comes out: two of the corridors that leave the set are in use.
 * Blossoms: of the corridors that leave any set, the number in use is odd just when the set holds
 * one of the start and the goal. So no choice of them with the wrong parity is exactly those in
 * use.
 *
 * The last two are found as minimum cuts (Padberg and Rao, 1982; Letchford, Reinelt and Theis,
 * 2008). Rounding can make it miss a row, but a row is valid for whatever set it was built from. */
#ifndef WN_EXACT_BRANCH_CUTS_H
#define WN_EXACT_BRANCH_CUTS_H

#include "exact/branch/forks.h"

typedef struct wn_cutter wn_cutter;

/* NULL means that the run has stopped. */
wn_cutter *wn_cutter_open(wn_run *run, wn_forks *forks);

/* Returns how many rows it added. */
int32_t wn_cutter_cut(wn_cutter *cutter);

#endif
