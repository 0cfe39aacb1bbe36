#include "exact/exact.h"

/* Placeholder: no engine yet. */
void wn_solve_count(const wn_task *task) { wn_run_stop(task->run, WN_STOP_CANCELLED); }
