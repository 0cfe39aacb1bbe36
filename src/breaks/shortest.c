#include "breaks/breaks.h"

/* Placeholder: no engine yet. */
void wn_solve_shortest(const wn_task *task) { wn_run_stop(task->run, WN_STOP_CANCELLED); }
