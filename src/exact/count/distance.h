#ifndef WN_EXACT_COUNT_DISTANCE_H
#define WN_EXACT_COUNT_DISTANCE_H

#include "exact/region.h"

/* The fewest moves from one node to each, or INT32_MAX. NULL means that the run has stopped. */
int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from);

#endif
