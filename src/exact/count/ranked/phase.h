/* Takes many steps of a sweep in one pass over the counts, on several threads.
 *
 * A step changes which edges are used only in its own columns. So while the steps stay within a
 * window of columns, the states fall into groups by their pattern outside it, and no count passes
 * from one group to another. A phase takes each group through all those steps at once. The group
 * then stays in the cache, and threads can take different groups without a lock. */
#pragma once

#include "exact/count/ranked/stage.h"

/* Takes every step of the plan, and reports the share that is done. The stages must be open,
 * and the plan's limbs must begin with the first stage's. */
bool wn_run_phases(const wn_sweep_plan *plan, const wn_sweep_stage *stages, wn_run *run);
