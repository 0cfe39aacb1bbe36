/* The questions about the lengths of routes. Each has one goal, four moves and no costs. */
#ifndef WN_EXACT_EXACT_H
#define WN_EXACT_EXACT_H

#include "query/task.h"

void wn_solve_exact(const wn_task *task);
void wn_solve_lengths(const wn_task *task);
void wn_solve_longest(const wn_task *task);
void wn_solve_count(const wn_task *task);

#endif
