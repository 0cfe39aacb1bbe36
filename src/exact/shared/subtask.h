/* The interface of the portfolio's engines. An engine gets a subtask: a region, the lengths that
 * are wanted there, and a slice of work. In the same struct it reports the routes that it finds and
 * the lengths that it rules out.
 *
 * Each end of the region has one colour, so all its routes have one parity. A region with rules
 * may have no route, or none that is known yet. */
#pragma once

#include "exact/shared/length_set.h"
#include "exact/shared/region.h"

/* A route that proves a range of lengths, because wn_stretch can bring it to each of them. */
typedef struct wn_witness {
    wn_path path;
    int32_t least;
    int32_t most;
} wn_witness;

typedef WN_LIST(wn_witness) wn_witnesses;

/* The kinds of argument that bound a length, from the plainest. */
typedef enum wn_proof { WN_BY_COLOURS, WN_BY_MATCHING, WN_BY_SEARCH } wn_proof;

typedef struct wn_subtask {
    wn_run *run;
    const wn_region *region;
    wn_path shortest; /* these two: those known when the slice began, or without nodes */
    wn_path longest;
    wn_length_set wanted; /* only ever loses members, within a slice and from one to the next */
    uint64_t until;       /* the work of `run` at which the slice ends */

    int32_t best;   /* the moves of the longest route known; without one, `wanted.least` - 2 */
    wn_path record; /* that route, if it was found since wn_subtask_clear */
    wn_witnesses witnesses;
    int32_t at_most; /* no route is longer */
    wn_proof proof;  /* of that */
    wn_length_set ruled_out;
} wn_subtask;

typedef struct wn_engine {
    /* Makes its state, in the scratch memory of the subtask's run. */
    void *(*open)(wn_subtask *task);

    /* Works while wn_subtask_goes_on, or a little longer. The next call resumes from there. */
    void (*work)(void *state, wn_subtask *task);
} wn_engine;

extern const wn_engine wn_reroute_engine;     /* finds any length, and rules out none */
extern const wn_engine wn_cover_engine;       /* finds long routes, and gives a bound */
extern const wn_engine wn_branch_engine;      /* decides lengths from the top down */
extern const wn_engine wn_learning_engine;    /* decides tight questions */
extern const wn_engine wn_first_route_engine; /* finds one route, or that there is none */
extern const wn_engine wn_search_engine;      /* decides any length */

/* It wants nothing yet, has room up to `at_most`, and borrows the region and the route. If that has
 * no nodes, its moves are a length that no route is under, and of the routes' parity. */
bool wn_subtask_open(wn_subtask *task, wn_run *run, const wn_region *region, wn_path shortest,
                     int32_t at_most);

/* Drops the witnesses and the record. */
void wn_subtask_clear(wn_subtask *task);

WN_INLINE bool wn_subtask_goes_on(const wn_subtask *task) {
    return task->run->progress.work < task->until && !wn_stopped(task->run) &&
           !wn_set_is_empty(&task->wanted);
}

/* The least wanted length that is longer than every known route, or WEND_NONE. */
WN_INLINE int32_t wn_subtask_next_record(const wn_subtask *task) {
    return wn_set_at_least(&task->wanted, (int64_t)task->best + 1);
}

/* Reports a route, which is copied if it proves anything new. */
bool wn_subtask_offer(wn_subtask *task, wn_path path);

/* Reports that no route has more than `moves` moves. With 0, there is none at all. */
void wn_subtask_cap(wn_subtask *task, int32_t moves, wn_proof proof);

/* Reports that no length from `moves` up that is still wanted has a route. */
void wn_subtask_exhaust(wn_subtask *task, int32_t moves);

/* Appends a witness with a copy of its route. */
bool wn_witnesses_add(wn_run *run, wn_witnesses *witnesses, wn_witness witness);
