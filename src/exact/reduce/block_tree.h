/* The bound and the trim of chain.h, for routes with a free end or checkpoints.
 *
 * Blocks and the cut cells between them form a tree. A route never returns through a cut cell, so
 * its blocks lie along one path of that tree. With two fixed ends that path is the chain. With a
 * free end it may lead down any branch:
 *
 *     S a b c     A route from S has the square S a d e, and then either the branch
 *     d e # f     b c f or the branch g, but never both. So it has at most 3 + 3 moves.
 *     g # # #
 *
 * Each block is worth its colour bound between the cells at which the path enters and leaves it. A
 * checkpoint is worth more than all moves together, so the best path passes every checkpoint if any
 * path does. Arrows and the order of the checkpoints are ignored, which only loosens the bound. */
#pragma once

#include "exact/reduce/reduce.h"

typedef struct wn_block_tree {
    wn_chain_finder finder; /* its `block` numbers every block here, parents first */
    WN_LIST(struct wn_tree_block) blocks;
    int32_t breaks;
} wn_block_tree;

/* Its memory can serve many searches of one region. */
bool wn_block_tree_open(wn_run *run, const wn_region *region, wn_block_tree *tree);

/* Finds the blocks that `from` reaches over the nodes that `usable` marks, for a route that has so
 * many breaks left. */
bool wn_block_tree_grow(wn_run *run, wn_block_tree *tree, int32_t from, const bool *usable,
                        int32_t breaks);

/* After that: the most moves of a route from there that begins with the move to `next`, and passes
 * so many more checkpoints. It is WEND_NONE if there is no such route. */
int32_t wn_block_tree_onward(const wn_block_tree *tree, int32_t next, int32_t checkpoints);

typedef struct wn_survey {
    int32_t at_most; /* no route is longer; WEND_NONE if there is none at all */
    int32_t ends[2]; /* the start and the goal with which the bound is that high */
} wn_survey;

/* Bounds the routes of a region, in linear time. If the bound is at least `least_moves`, it also
 * drops each block that lies on no path of the tree that is worth so much. */
bool wn_trim_to_blocks(wn_run *run, wn_region *region, int32_t least_moves, wn_survey *survey);
