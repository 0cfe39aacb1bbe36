/* The questions about routes that enter no cell twice. Each has four moves and no costs.
 * docs/exact.md describes the folders and the methods.
 *
 * Everywhere in this folder, a function that takes a run returns false or NULL once the run has
 * stopped, unless its comment gives those another meaning. */
#pragma once

#include "query/task.h"

void wn_solve_exact(const wn_task *task);
void wn_solve_lengths(const wn_task *task);
void wn_solve_longest(const wn_task *task);
void wn_solve_count(const wn_task *task);
void wn_solve_routes(const wn_task *task);

/* The routes of that question, one at a time. A listing lies in the run's scratch memory. Where
 * there is no route, either call gives NULL, and the task's answer has its no. */
typedef struct wn_listing wn_listing;
wn_listing *wn_listing_open(const wn_task *task);

/* The next route, in the memory of `answer`, whose `at_least` it also sets. NULL after the last. */
wend_route *wn_listing_next(wn_listing *listing, wend_answer *answer);

/* The lengths from `least` to `most`, as a query may ask for them. */
typedef struct wn_asked_lengths {
    int64_t least;
    int64_t most;
} wn_asked_lengths;

/* All lengths, unless the rule `moves` is a number, a range or 'all'. */
wn_asked_lengths wn_lengths_asked(const wn_task *task);
