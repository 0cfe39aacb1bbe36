/* The questions about the lengths of routes. Each has one goal, four moves and no costs, and a
 * route enters no cell twice. docs/exact.md describes the folders and the methods.
 *
 * Everywhere in this folder, a function that takes a run returns false or NULL once the run has
 * stopped, unless its comment gives those another meaning. */
#pragma once

#include "query/task.h"

void wn_solve_exact(const wn_task *task);
void wn_solve_lengths(const wn_task *task);
void wn_solve_longest(const wn_task *task);
void wn_solve_count(const wn_task *task);
