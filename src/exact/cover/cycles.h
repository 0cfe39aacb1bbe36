/* Finds the cycles of a whole cover, and merges them. Where a join of a cycle faces a join of
 * anything else across a square, using the square's other two sides instead makes the two one, with
 * no move lost. A cycle without such a square is stuck. */
#ifndef WN_EXACT_COVER_CYCLES_H
#define WN_EXACT_COVER_CYCLES_H

#include "exact/cover/cover.h"

typedef struct wn_cycle {
    int32_t node; /* any one of it */
    int32_t size;
} wn_cycle;

typedef struct wn_cycles {
    wn_cycle *items;
    size_t count;
    size_t capacity;
} wn_cycles;

/* Merges all that can be merged, in near linear time, and lists the stuck cycles. False
 * means that the run has stopped. */
bool wn_cover_merge_all(wn_cover *cover, wn_cycles *stuck);

/* The size of the cycle through a node, whose nodes are then in the cover's queue; or 0 if it lies
 * on no cycle of at most `limit` nodes. */
int32_t wn_cover_cycle_at(wn_cover *cover, int32_t node, int32_t limit);

/* Adds up the cycles of at most `limit` nodes that pass along a changed link, each as its size or
 * `price`, whichever is less. With `stuck` (which may be NULL), it first merges those that it can,
 * as further changes, and adds the others to the list. */
int32_t wn_cover_charge_cycles(wn_cover *cover, int32_t limit, int32_t price, wn_cycles *stuck);

#endif
