#ifndef WN_EXACT_DISTANCE_H
#define WN_EXACT_DISTANCE_H

#include "exact/region.h"

enum { WN_NO_WAY = INT32_MAX };

/* The fewest moves from one node to each, or WN_NO_WAY, for so many budgets of breaks from 0 up:
 * item node * budgets + budget. The walls at both ends count. With one budget, walls are free.
 * The items must number less than 2^31. NULL means that the run has stopped. */
int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from, int32_t budgets);

#endif
