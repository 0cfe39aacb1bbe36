/* The questions about the cheapest route. */
#ifndef WN_BREAKS_BREAKS_H
#define WN_BREAKS_BREAKS_H

#include "model/task.h"

void wn_solve_shortest(const wn_task *task);
void wn_solve_tradeoff(const wn_task *task);

#endif
