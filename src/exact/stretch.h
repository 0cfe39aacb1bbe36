/* Changes a route by two moves at a time: a move becomes the other three sides of a free square, or
 * three such sides become one. Every length on the way has a route, so one route proves a whole
 * range of lengths, in linear time. */
#ifndef WN_EXACT_STRETCH_H
#define WN_EXACT_STRETCH_H

#include "exact/region.h"

/* Makes a new route that is as near to `moves` as these steps can bring it, without passing it. The
 * steps do not depend on `moves`, so any length that was passed can be had by asking for it. False
 * means that the run has stopped. */
bool wn_stretch(wn_run *run, const wn_region *region, wn_path path, int64_t moves, wn_path *result);

#endif
