/* Taking away dead ends, again and again, leaves the core of a region, with a tree hanging from
 * some of its nodes. A route cannot come back out of a tree, so it enters one only to end there. */
#pragma once

#include "exact/shared/region.h"

enum { WN_NO_ARM = INT32_MIN / 2 };

/* A way to where an end may lie. */
typedef struct wn_arm {
    int32_t moves; /* WN_NO_ARM if there is none */
    int32_t tip;
} wn_arm;

/* An arm to each end. */
typedef struct wn_arm_pair {
    int64_t moves;
    int32_t tips[2]; /* WN_START and WN_GOAL, or WN_NO_NODE */
} wn_arm_pair;

#define WN_NO_ARM_PAIR ((wn_arm_pair){INT64_MIN, {WN_NO_NODE, WN_NO_NODE}})

typedef struct wn_core {
    const wn_region *region;
    int32_t count;     /* its nodes; 0 in a region without loops */
    bool *has;         /* by node */
    uint8_t *sides;    /* of each node: its links in the core, or in a tree that towards the core */
    wn_arm (*arms)[2]; /* of each node: the longest down its tree, to each end */
    wn_arm_pair best;  /* of the routes that lie in one tree */
    int32_t summit;    /* the node of that route which is nearest the core */
} wn_core;

/* It takes linear time, and knows nothing of arrows, checkpoints and breaks. */
bool wn_core_open(wn_core *core, wn_run *run, const wn_region *region);

/* Marks the nodes from a tip up to the first that is marked already. */
void wn_core_mark_stem(wn_run *run, const wn_core *core, int32_t tip, bool *marks);

/* For a node of a tree: the next towards the core, or WN_NO_NODE. */
WN_INLINE int32_t wn_core_parent(const wn_core *core, int32_t node) {
    const unsigned sides = core->sides[node];
    return sides ? core->region->links[node][wn_lowest_bit(sides)] : WN_NO_NODE;
}

WN_INLINE void wn_keep_longer_arm(wn_arm *best, wn_arm found, int32_t extra) {
    if (found.moves != WN_NO_ARM && found.moves + extra > best->moves)
        *best = (wn_arm){found.moves + extra, found.tip};
}

/* Pairs each arm of `these` with that of `those` to the other end. Returns whether one is better.
 */
WN_INLINE bool wn_keep_better_pair(wn_arm_pair *best, const wn_arm these[2], const wn_arm those[2],
                                   int32_t extra) {
    const int64_t before = best->moves;
    for (int end = WN_START; end <= WN_GOAL; end++) {
        const int64_t moves = (int64_t)these[end].moves + those[!end].moves + extra;
        if (these[end].moves == WN_NO_ARM || those[!end].moves == WN_NO_ARM || moves <= best->moves)
            continue;
        best->moves = moves;
        best->tips[end] = these[end].tip;
        best->tips[!end] = those[!end].tip;
    }
    return best->moves > before;
}
