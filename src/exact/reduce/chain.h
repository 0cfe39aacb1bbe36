/* The chain of blocks that every route passes through.
 *
 * A block (a biconnected component) is a largest set of cells that stays connected when any one of
 * them is taken away. Two blocks share at most one cell, a cut cell. A route that left a block by
 * any cut cell but the one towards the goal could not come back. So it uses only the blocks on the
 * chain from start to goal, in order, and crosses each from a known entry to a known exit:
 *
 *     S a # # #     The chain is the square S a b x, the moves x-y and y-z, and the
 *     b x y z c     square z c d G. The dead end e is a block too, but is not on
 *     e # # d G     the chain. */
#pragma once

#include "exact/shared/region.h"

typedef struct wn_chain_block {
    wend_cell *cells; /* in reading order, the entry and the exit included */
    int32_t count;    /* 2 for a single move */
    wend_cell entry;
    wend_cell exit; /* the entry of the next block */
} wn_chain_block;

typedef struct wn_chain {
    wn_chain_block *blocks; /* from start to goal */
    int32_t count;          /* 0 if the goal is the start, or cannot be reached */
} wn_chain;

/* Takes linear time. It releases the region, whose cells the blocks then hold. */
bool wn_chain_of_region(wn_run *run, wn_region *region, wn_chain *chain);

/* Finds the chain as nodes. Its memory can serve many searches of one region. */
typedef struct wn_chain_finder {
    const wn_region *region;
    int32_t block_count;
    int32_t *gates; /* block i lies between gates[i] and gates[i + 1] */
    int32_t reached_count;
    int32_t *reached; /* the nodes that were reached, beginning with `from` */
    int32_t *block;   /* for each of those but the first: the first block with it, or WN_NO_NODE */

    int32_t *rank; /* 1 + the place in `reached`, or 0 */
    int32_t *parent;
    uint8_t *next_side;
} wn_chain_finder;

bool wn_chain_finder_open(wn_run *run, const wn_region *region, wn_chain_finder *finder);

/* The chain from `from` to the goal over the nodes that `usable` marks, or over all with NULL. It
 * takes time linear in the nodes that it reaches. */
bool wn_chain_find(wn_run *run, wn_chain_finder *finder, int32_t from, const bool *usable);

/* The first steps of that. The second adds the nodes that it reaches to those of earlier calls, and
 * leaves in `block` the low point of each: the earliest place that its subtree has a link to. */
void wn_chain_forget(wn_chain_finder *finder);
bool wn_chain_explore(wn_run *run, wn_chain_finder *finder, int32_t from, const bool *usable);

/* The first block with this node, or WN_NO_NODE, which is also the answer for `from`. */
WN_INLINE int32_t wn_block_of(const wn_chain_finder *finder, int32_t node) {
    return finder->rank[node] ? finder->block[finder->rank[node] - 1] : WN_NO_NODE;
}
