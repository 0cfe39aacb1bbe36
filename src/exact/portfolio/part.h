/* A part is one block of the chain, or the whole chain if its blocks share a budget of breaks.
 * Under rules, it is the whole region with one choice of colours for its ends. This holds what is
 * known about the lengths of the routes through it. */
#pragma once

#include "exact/carving/carving.h"
#include "exact/shared/subtask.h"

typedef struct wn_part {
    wend_question question; /* says which routes to keep: any length, the longest, or none */
    wn_region region;
    int32_t offset;   /* the moves of the map's shortest route before it enters this part */
    wn_path shortest; /* these two: the known ones; under rules, perhaps none, of 0 moves */
    wn_path longest;
    int32_t room;           /* a bound, up to which the three sets have room */
    wn_length_set found;    /* these lengths have a route */
    wn_length_set possible; /* and no others than these can have one */
    wn_length_set wanted;   /* the undecided lengths that bear on the question */
    wn_proof proof;         /* of the highest possible length */
    int32_t period;         /* as wn_period gives it */
    wn_witnesses witnesses; /* for exact: they cover each length found without a sweep */
    wn_carving carving;     /* for sweeps; all zero until first needed */
    uint64_t sweep_credit;
    uint64_t failed_sweep; /* the cap of the last sweep that ran out; UINT64_MAX bars any more */

    /* A free end is its only rule. One sweep then serves the ends of all colours, so it runs on a
     * part of its own, which gets the longest route and then wants nothing. */
    bool is_open_ended;
} wn_part;

/* Takes over the region. `shortest` is a shortest route through it. */
bool wn_part_open(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                  const wend_cell *shortest, int32_t moves);

/* The same for a region with rules, of which no route is known. Every route lies within `room`,
 * whose two lengths have the parity of the routes. */
bool wn_part_open_ruled(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                        wn_window room);

/* Whether no bound contradicts a route that was found. */
bool wn_part_is_valid(const wn_part *part);

/* Opens a subtask with the part's room. */
bool wn_part_open_subtask(const wn_part *part, wn_run *run, wn_subtask *task);

/* The first tells an engine what is known. The second takes in its reports, even after a stop. */
void wn_part_assign(const wn_part *part, wn_subtask *task);
bool wn_part_collect(wn_run *run, wn_part *part, wn_subtask *task);

/* Takes in one route, and the wanted lengths that it stretches to. */
bool wn_part_learn(wn_run *run, wn_part *part, wn_path path);

/* No route has more than `at_most` moves. */
void wn_part_cap(wn_part *part, int32_t at_most, wn_proof proof);

/* For exact: makes a route of a length that was found. The caller rewinds the scratch heap. */
bool wn_part_route(wn_run *run, const wn_part *part, int32_t moves, wn_path *path);

/* The work that wn_part_sweep is likely to take at most; UINT64_MAX if it is not to be tried yet.
 * It first searches for a better decomposition, with about `credit` work over all calls. */
uint64_t wn_part_sweep_work(wn_run *run, wn_part *part, uint64_t credit);

/* Runs the dynamic program, and returns whether it ended within `work_cap`. Some lengths below the
 * longest may then still be wanted. It must follow wn_part_sweep_work. */
bool wn_part_sweep(wn_run *run, wn_part *part, uint64_t work_cap);

/* Gives the sweep its share of a round, and runs it if its turn has come. */
void wn_part_try_sweep(wn_run *run, wn_part *part, int64_t slice);

/* Makes the route of a length that a sweep has found. */
bool wn_part_sweep_route(wn_run *run, const wn_part *part, int32_t moves, wn_path *path);
