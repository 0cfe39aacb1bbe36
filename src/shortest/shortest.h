/* The questions about the cheapest route, and what other folders need of their engines. */
#pragma once

#include "query/task.h"
#include "shortest/derived/derived.h"
#include "shortest/waypoints/waypoints.h"

/* The questions about lengths also call wn_solve_shortest, for their first route. */
void wn_solve_shortest(const wn_task *task);
void wn_solve_tradeoff(const wn_task *task);
void wn_solve_walls(const wn_task *task);
void wn_solve_distances(const wn_task *task);

/* For those questions: the answer of `shortest` from the task's first fixed stop to its last, under
 * its rules. That is a walk, which may enter a cell twice. The caller destroys it. NULL means that
 * the run has stopped. */
wend_answer *wn_shortest_walk(const wn_task *task);

/* Clears a field and fills it, without the task's answer. False means that the run has stopped, and
 * the field holds some of its cells. */
bool wn_fill_field(const wn_task *task, wend_field *field);

/* Works out what speeds up queries like `sample`, if anything does, and keeps it in the map. */
void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample);

/* The fewest moves within the query's breaks, which needs plain rules (engines.h). It is WEND_NONE
 * if there is no route or the run stops, and does not touch the answer. */
int64_t wn_fewest_moves(const wn_task *task);

/* The fewest breaks that reach a goal, if the query allows so many. Otherwise it is WEND_NONE, and
 * the answer has its no or the run has stopped. */
int64_t wn_check_reach(const wn_task *task);

/* Sets the bits of the cells that the start can reach within the query's breaks, in a cleared plane
 * with the map's rows and stride. Returns the words from `first` to before `end` that may hold any,
 * which are none if the run has stopped. */
typedef struct wn_word_range {
    int64_t first;
    int64_t end;
} wn_word_range;
wn_word_range wn_mark_reach(const wn_task *task, uint64_t *plane);
