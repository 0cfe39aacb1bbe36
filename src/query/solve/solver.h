#pragma once

#include "query/task.h"

/* A query that an engine can answer on one map. Its memory serves from one query to the next. */
typedef struct wn_resolved_query {
    wn_bound_query bound;
    wn_cells starts; /* these three hold each cell once */
    wn_cells goals;
    wn_cells via;
    WN_LIST(uint64_t) seen; /* the hash table that finds the repeats */
} wn_resolved_query;

struct wend_solver {
    wn_resolved_query resolved;
    wn_run run;
    wn_keep keep;
    wn_meter meter;

    /* For routes.c. `head` is NULL except during a listing. */
    wend_answer *head;
    wn_task listed;
    struct wn_listing *listing;

    wn_heap heap; /* holds this struct, and the lists of `resolved` */
};

/* Every call that uses the solver's run begins with this. */
void wn_end_listing(wend_solver *solver);

void wn_drop_kept_memory(wend_solver *solver);

/* The first makes an unknown with these notes. The second completes it after its run has ended. */
wend_status wn_begin_answer(wend_solver *solver, const wend_query *query, const wn_notes *notes,
                            wend_answer **answer, wend_error *error);
wend_status wn_finish_answer(wend_answer *answer, const wn_run *run, wend_error *error);

/* Binds a query to a map, and refuses it if no engine can answer it there. */
wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_resolved_query *resolved, wend_error *error);

/* The rest of that, which takes a run: gives the task its derived map, and refuses the ends that do
 * not suit it. After WEND_OK the run may have stopped, and no engine may then be called. */
wend_status wn_resolve_map(wn_task *task, wend_error *error);
