/* Parity, taken further. In a maze drawn with walls between its cells, every loop is a multiple of
 * 4 moves long, and so any two routes differ by a multiple of 4. */
#ifndef WN_EXACT_PERIOD_H
#define WN_EXACT_PERIOD_H

#include "exact/region.h"

/* An even number that divides the difference between any two routes; 0 if they are all equally
 * long. It takes linear time, and gives 2 if the run stops. */
int32_t wn_period(wn_run *run, const wn_region *region);

int32_t wn_common_divisor(int32_t a, int32_t b);

#endif
