/* What the parts of the weighted engine share. weighted.c says how they fit together. A function in
 * this folder that returns false or NULL has found the run stopped, or has no visits left. */
#pragma once

#include "shortest/engines.h"
#include "shortest/moves.h"
#include "shortest/weighted/dial.h"
#include "shortest/weighted/queue.h"
#include "shortest/weighted/table.h"

/* A route to look for: the whole one, or a part of it. Its start is free, and may be a wall. */
typedef struct wn_leg {
    wend_cell start;
    const wend_cell *goals;
    size_t goal_count;
    int64_t max_breaks;
} wn_leg;

/* The solver keeps this from one query to the next. */
typedef struct wn_search {
    const wend_map *map;
    wend_answer *answer;
    wn_run *run;
    wn_heap *heap; /* the solver's kept heap, which holds this struct and its arrays */
    wend_diagonal diagonal;
    wn_key break_key;                   /* what a break adds */
    wn_key step_keys[WEND_MAX_COST][2]; /* by cost - 1, and whether the move is diagonal */

    int64_t visits_left; /* before the relaxation gives up */

    /* The backward bound: see bound.c. */
    wn_leg leg;
    uint64_t multiplier; /* in the units of a key's high word */
    bool through_walls;
    wn_key_table to_goal;
    wn_queue backward_queue;

    /* The label-setting search: see labels.c. */
    wn_key_table from_start;
    wn_queue forward_queue;

    wn_dial *dial; /* for no_breaks.c; NULL until it needs one */
} wn_search;

/* The solver's search, set to this task. */
wn_search *wn_search_for(const wn_task *task);

/* The two methods. Each answers `shortest` or `tradeoff`, for a query that has a route. The first
 * leaves the verdict unknown if it runs out of visits, and the second if costs pass 1.7 billion. */
void wn_answer_by_relaxation(wn_search *search, int64_t fewest_breaks);
void wn_answer_by_layers(wn_search *search);

WN_INLINE wn_leg wn_whole_leg(const wend_query *query) {
    return (wn_leg){query->start, query->goals.items, query->goals.count, query->max_breaks};
}

/* Counts one cell of the bound or of the label-setting search. The run's own work would not do as
 * their limit, since it includes clearing what earlier queries left. */
WN_INLINE bool wn_count_visit(wn_search *search) {
    enum { WORK_PER_VISIT = 14 };
    return wn_spend(search->run, WORK_PER_VISIT) && --search->visits_left >= 0;
}

WN_INLINE uint32_t wn_cell_number(const wend_map *map, wend_cell cell) {
    return (uint32_t)(cell.row * map->cols + cell.col);
}

/* What entering a cell adds, without any break: straight at [0], diagonally at [1]. */
WN_INLINE const wn_key *wn_step_keys(const wn_search *search, wend_cell cell) {
    return search->step_keys[wn_cost(search->map, cell) - 1];
}
