/* The counts of all states during one stage of a sweep, and what a step does to them.
 *
 * A state is a pattern, which has a bit for each column whose edge is used, and a word with a
 * letter for each of those bits. The counts of one pattern lie side by side, in the order of their
 * words, and are called a run.
 *
 * The cell that was visited last has two edges still to be decided, down and along the row. Its bit
 * means that exactly one of them is used, no matter which. If the cell has no edge so far, a piece
 * may also begin there and use both. So the states in which it has none are counted once more, as
 * `bare`, under the pattern without its bit. That halves the states, against a bit for each edge.
 */
#pragma once

#include "exact/count/ranked/plan.h"

typedef struct wn_sweep_stage {
    const wn_stage_plan *plan;
    wn_words words;
    double word_counts[WN_LONGEST_WORD + 1];
    uint32_t *offsets; /* by pattern, from the plan's first column on: the states before its run */
    /* Each state has room for the plan's width. A run packs narrower counts at its start. */
    uint64_t *counts;
    uint64_t *bare;
    const wn_rank_map *insert_pair, *join_two;
    /* For the steps that make a cell an end */
    const struct wn_sweep_stage *before;
    const wn_rank_map *insert_end, *stop_at_end;
} wn_sweep_stage;

/* `limbs` is room for the plan's states at its width. `before` is NULL for the first stage. It sets
 * no count. */
bool wn_stage_open(wn_sweep_stage *stage, const wn_stage_plan *plan, const wn_sweep_stage *before,
                   uint64_t *limbs, wn_run *run);

/* How many states, the bare ones aside, use so many given edges and any of `optional` more. */
double wn_stage_states(const wn_sweep_stage *stage, int used, int optional);

/* Takes a step in each of its stages, for the states whose pattern is `fixed` outside the columns
 * of `window`. The window holds the step's own columns, so no other state is read or written. */
bool wn_stage_step(const wn_sweep_stage *stages, wn_ranked_step step, uint32_t window,
                   uint32_t fixed, wn_run *run);

/* Asks the cache for the same states. Their runs are too short for the processor to foresee. */
void wn_stage_fetch(const wn_sweep_stage *stage, wn_ranked_step step, uint32_t window,
                    uint32_t fixed);

/* From 0, this goes through every subset of the mask and back to 0. */
WN_INLINE uint32_t wn_next_subset(uint32_t subset, uint32_t mask) { return (subset - mask) & mask; }
