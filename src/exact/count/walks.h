/* Shortest walks under the rules of a region. A walk may enter a cell twice, so no route is
 * shorter. Leg k of a walk is its part after k checkpoints. */
#pragma once

#include "exact/reduce/reduce.h"

typedef struct wn_walks {
    int32_t legs;
    int32_t
        budgets; /* one more than the breaks; or 1 if that is too many, and walls are then free */
    int32_t *moves; /* for each node, leg and budget; or WN_NO_DISTANCE */
} wn_walks;

/* The fewest moves from a start to each node, with WN_START; or from each node to a goal. */
bool wn_walks_of(wn_run *run, const wn_region *region, int end, wn_walks *walks);

/* Within so many breaks, which do not include the node's own wall on the way to a goal. */
WN_INLINE int32_t wn_walk_moves(const wn_walks *walks, int32_t node, int32_t leg, int32_t breaks) {
    return walks
        ->moves[(node * walks->legs + leg) * walks->budgets + wn_min(breaks, walks->budgets - 1)];
}

/* The leg that a walk is in once it has entered a node; WEND_NONE if that is a checkpoint out of
 * turn. */
WN_INLINE int32_t wn_leg_after(const wn_region *region, int32_t node, int32_t leg) {
    const int32_t checkpoint = wn_checkpoint_at(region, node);
    return checkpoint == WEND_NONE ? leg : checkpoint == leg ? leg + 1 : WEND_NONE;
}

/* For each node, the last leg in which a walk of at most `most_moves` can enter it, or WEND_NONE.
 */
int32_t *wn_last_legs(wn_run *run, const wn_region *region, const wn_walks *to_goal,
                      int32_t most_moves);
