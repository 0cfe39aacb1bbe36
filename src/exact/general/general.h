/* The questions about routes that enter no cell twice, under any rules: free ends, checkpoints,
 * arrows, thin walls, breaks and fills. The rules are part of the region, and every engine that
 * works on it obeys them.
 *
 *     prepare.c   settles what a cheap argument can, and reads and trims the region
 *     parts.c     finds routes of wanted lengths, or rules them out, with the portfolio
 *     open_ended.c  does that faster where a free end is the only rule
 *     census.c    lists and counts routes
 */
#pragma once

#include "exact/exact.h"
#include "exact/reduce/block_tree.h"

/* Whether the task has two fixed ends, and no other rule than breaks and a length. */
bool wn_is_plain(const wn_task *task);

/* Whether it asks for one length, all lengths or the longest, and has no rule but a free end. */
bool wn_is_open_ended(const wn_task *task);

/* A task that is ready for the engines. */
typedef struct wn_prepared {
    wn_task task;
    wn_asked_lengths asked;
    wn_region region; /* it holds every route of those lengths, and perhaps others */
    bool is_whole;    /* no cell was left out for being too far away */
    bool is_reversed; /* its routes lead from the task's goal to its start */
    int32_t fewest;   /* no route through it has fewer moves */
    int32_t at_most;  /* and none has more */
    wn_window window; /* the lengths asked that no cheap argument rules out */
    wn_path walk;     /* a shortest route, or without nodes */

    /* An open-ended task keeps less. Its region holds a longest route, or for `exact` one that is
     * long enough if any is, and its window has no upper end but the bound. */
    wn_path longest; /* that route, if the region has no loop; or without nodes */
} wn_prepared;

typedef enum wn_preparation {
    WN_IS_SETTLED,   /* the answer has its no, or the run has stopped */
    WN_STANDS_STILL, /* the start is the goal, and the route of no moves is the only one */
    WN_NEEDS_ENGINES
} wn_preparation;

wn_preparation wn_prepare_task(const wn_task *task, wn_asked_lengths asked, wn_prepared *prepared);

/* The same for the lengths that the query asks for. Where that is the shortest, it finds it. */
wn_preparation wn_prepare_query(const wn_task *task, wn_prepared *prepared);

/* A finished route of an answer. Under WN_STANDS_STILL, the path has no nodes and 0 moves. */
wend_route *wn_route_of_path(const wn_prepared *prepared, const wn_region *region, wn_path path,
                             wend_answer *answer);

/* Tries for a route in time near linear, with no proof if it fails. A free end is put at its node
 * of `ends`, or with NULL as near as can be. False also means that none was found. */
bool wn_lay_route(wn_run *run, const wn_region *region, const int32_t *ends, wn_path *route);

/* Tries for a route of so many moves over open cells, from `first` or with NULL from anywhere, and
 * writes its cells. False also means that none was found. */
bool wn_dive(wn_run *run, const wend_map *map, const wend_cell *first, int64_t moves,
             wend_cell *cells);

void wn_solve_open_ended(const wn_task *task);
void wn_general_exact(const wn_task *task);
void wn_general_lengths(const wn_task *task);
void wn_general_longest(const wn_task *task);
