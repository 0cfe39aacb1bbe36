/* Decides the wanted lengths of a part at one stroke, by a frontier program. */
#ifndef WN_EXACT_SWEEP_H
#define WN_EXACT_SWEEP_H

#include "exact/part.h"

/* The work that wn_part_sweep is likely to take at most; UINT64_MAX if it is not to be tried. */
uint64_t wn_part_sweep_work(wn_run *run, wn_part *part);

/* Returns whether it answered within `work_cap`. Some lengths may then still be wanted, for their
 * routes. It must follow wn_part_sweep_work. */
bool wn_part_sweep(wn_run *run, wn_part *part, uint64_t work_cap);

#endif
