/* A depth-first search over routes, one move at a time from the start. It serves the portfolio as
 * an engine, and lists routes.
 *
 * Where there is a choice of moves, prune.c bounds the rest of the route from below and from above.
 * A branch is left only when no wanted length lies between the two, so a search that ends has met
 * every route of a wanted length. A choice costs time linear in the cells, and the number of
 * choices can be exponential. */
#pragma once

#include "exact/reduce/block_tree.h"
#include "exact/shared/length_set.h"

/* The moves from one node of the route that are still to be tried. */
typedef struct wn_choices {
    uint8_t count;
    uint8_t sides[WN_SIDES]; /* tried from the last */
    bool is_pruned;
    uint8_t breaks; /* that the move into this node spent */
} wn_choices;

typedef struct wn_depth_search {
    wn_run *run;
    const wn_region *region;
    const wn_length_set *wanted; /* or NULL, for all the lengths of `window` */
    wn_window window;

    wn_path route;       /* so far; it has -1 moves between two starts */
    int32_t first_start; /* the nodes are tried as starts from this one on, and then from 0 */
    int32_t starts_tried;
    int32_t breaks_left;
    int32_t passed;      /* checkpoints */
    wn_choices *untried; /* at each node of the route */
    bool *is_free;       /* off the route */
    int32_t
        *moves_after; /* for each stop: the moves from it to the last, with nothing in the way */

    /* The search back from the next stop. The two arrays after `marked` hold only where it is set.
     */
    bool *marked;
    int32_t *distance;
    int32_t *walls; /* the fewest breaks yet from a node to that stop, both included */
    int32_t *marks;
    int32_t mark_count;
    int32_t *layers[2];
    bool *queued;

    wn_block_tree tree; /* its finder also gives the chain to a fixed goal */
    wn_colour_count *tallies;
} wn_depth_search;

WN_INLINE int32_t wn_head_of(const wn_depth_search *s) { return s->route.nodes[s->route.moves]; }

/* The next checkpoint, or else the goal, which may be WN_NO_NODE. */
WN_INLINE int32_t wn_next_stop(const wn_depth_search *s) {
    return wn_node_of_stop(s->region, s->passed + 1);
}

bool wn_search_open(wn_run *run, const wn_region *region, wn_depth_search *s);

/* Puts the next node where a route may start on the empty route. False if none is left. */
bool wn_search_start(wn_depth_search *s);

/* These make the last untried move of the head, and take the head off the route. */
void wn_search_advance(wn_depth_search *s);
void wn_search_retreat(wn_depth_search *s);

/* Whether the route so far is a whole one, of any length. */
WN_INLINE bool wn_search_has_route(const wn_depth_search *s) {
    return s->route.moves > 0 && s->passed == s->region->checkpoint_count &&
           wn_may_end(s->region, wn_head_of(s));
}

/* Drops the head's untried moves that lead to no wanted length, and puts the likeliest last.
 * Returns whether the shortest way on from here may have a wanted length. */
bool wn_search_prune(wn_depth_search *s);

/* Orders them so that the one nearest to the next stop is last, by the distances of the last
 * pruning. It takes constant time. */
void wn_search_hurry(wn_depth_search *s);
