/* The rules of movement, which every check takes from here: what a walk has come to so far, and the
 * walks that are one move longer.
 *
 * A backward walk is the end of a route, and grows at its front. Its moves are made forwards all
 * the same, so it costs what they do. */
#pragma once

#include <float.h>

#include "check/walks/ground.h"
#include "wend/check.h"

typedef struct wn_walk {
    double cost;
    wend_cell cell; /* where it grows */
    wend_cell last; /* the cell before that, or the same for a walk without moves */
    uint32_t moves;
    uint32_t breaks;
    uint32_t turns;  /* in eighths of a circle, under `fewest-turns` */
    uint32_t keys;   /* that it holds; backward, that it must be given */
    uint32_t passed; /* checkpoints; backward, they count from the last */
    int32_t heading; /* of its newest step, from 0 to 7; WEND_NONE if turns do not matter yet */
    uint32_t uses[WN_MOST_LIMITED_SETS];
} wn_walk;

typedef WN_LIST(wn_walk) wn_walks;

/* The walk that only stands on this cell. */
wn_walk wn_walk_begin(const wn_ground *ground, wend_cell cell, bool backward);

/* Replaces `longer` with each way to add one move, whatever the budgets of breaks and uses. With
 * `only`, the move must lead to that cell, and if there is none the result says why. The run stops
 * if memory fails. */
wend_fault wn_walk_extend(const wn_ground *ground, const wn_walk *walk, bool backward,
                          const wend_cell *only, wn_walks *longer);

/* Takes a forward walk to an open cell by other means than a move. False if that is a locked door.
 */
bool wn_walk_arrive(const wn_ground *ground, wn_walk *walk, wend_cell cell, double cost);

/* The cost of a forward walk followed by a backward one from the same cell, whatever the budgets.
 * WEND_NONE if together they lack a key or a checkpoint. */
double wn_walk_join(const wn_ground *ground, const wn_walk *first, const wn_walk *rest);

WN_INLINE bool wn_walk_passed_all(const wn_ground *ground, const wn_walk *walk) {
    return walk->passed == ground->query->via.count;
}

/* Two costs within one part in 10^12 are equal, and each of a walk's moves may add a rounding
 * error. The checker rejects only what is beyond doubt, so it has two tests with a gap between
 * them. */
WN_INLINE bool wn_is_clearly_less(double cost, double other, int64_t moves) {
    return cost < other * (1 - 2e-12 - (double)moves * DBL_EPSILON);
}

WN_INLINE bool wn_is_clearly_no_more(double cost, double other) {
    return cost * (1 - 0.5e-12) <= other;
}
