/* Takes many steps of a sweep in one pass over the counts, on several threads.
 *
 * A step changes which edges are used only in its own columns. So while the steps stay within a
 * window of columns, the states fall into groups by their pattern outside it, and no count passes
 * from one group to another. A phase takes each group through all those steps at once. The group
 * then stays in the cache, and threads can take different groups without a lock. */
#pragma once

#include "exact/count/ranked/stage.h"

typedef struct wn_phase wn_phase;

/* With a worker for each of the run's jobs. It serves for every phase of a sweep. */
wn_phase *wn_phase_make(wn_run *run);

/* Takes the cursor's step, and as many after it as make one phase. They stop short of the next
 * stage. Afterwards the cursor is at the first that is left. Returns false if there is none, or
 * the run has stopped. */
bool wn_phase_run(wn_phase *phase, const wn_stage *stage, wn_step_cursor *cursor);
