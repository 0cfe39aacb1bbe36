#include "breaks/breaks.h"
#include "breaks/weighted/weighted.h"

void wn_solve_tradeoff(const wn_task *task) {
    int64_t fewest_breaks = wn_check_reach(task);
    if (fewest_breaks != WEND_NONE) wn_tradeoff_weighted(task, fewest_breaks);
}
