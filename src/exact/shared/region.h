/* The graph that the engines work on. Its nodes are a set of cells, numbered in reading order, and
 * a link joins two nodes that are side by side. A node with exactly two links lies inside a
 * corridor. Every other node is a junction, and so is each checkpoint and each node where a route
 * may start or end.
 *
 * A plain region has two fixed ends, and links all its neighbours. Any other has `rules`, and links
 * two neighbours only if a route may go from one of them to the other. A route through a region has
 * at least one move. */
#pragma once

#include "base/run.h"
#include "grid/directions.h"
#include "grid/map.h"

struct wn_task;

enum { WN_NO_NODE = -1, WN_ALL_SIDES = (1 << WN_SIDES) - 1 };

typedef struct wn_node_rules {
    uint8_t exits;      /* a bit for each side by which a route may leave */
    uint8_t thin_walls; /* and for each on which it would spend a break; both nodes have that bit */
    bool may_start;     /* these two hold for a fixed end as well */
    bool may_end;
    int32_t checkpoint; /* its place in their order, from 0; or WEND_NONE */
} wn_node_rules;

typedef struct wn_region {
    int32_t count;
    wend_cell *cells;
    int32_t (*links)[WN_SIDES]; /* the neighbour on each side, or WN_NO_NODE */
    int32_t start;              /* these two are WN_NO_NODE for a free end */
    int32_t goal;
    bool *is_wall; /* NULL when no route here can run out of breaks */
    int32_t max_breaks;

    wn_node_rules *rules; /* of each node; NULL in a plain region */
    int32_t *checkpoints; /* in order. None is a fixed end, but a free end may lie on one */
    int32_t checkpoint_count;
    bool fills; /* only a route through every node will do */

    /* The colour of every node where a route may start, and where it may end; or WEND_NONE if they
     * have both colours. It is read through wn_end_colour. */
    int8_t end_colours[2];
} wn_region;

enum { WN_START, WN_GOAL };

/* The lengths from `least` to `most` moves. */
typedef struct wn_window {
    int32_t least;
    int32_t most;
} wn_window;

/* A route through a region, as its moves + 1 nodes. */
typedef struct wn_path {
    int32_t *nodes;
    int32_t moves;
} wn_path;

/* The cells that a route of at most `max_moves` could enter if nothing stood in its way: the open
 * ones, and with breaks the walls. Both ends must be among them. */
bool wn_region_of_map(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, int64_t max_moves, wn_region *region);

/* The same with the rules of a task. Its fixed ends must be two cells that a route may enter, and
 * be no checkpoints, except that the start may be the first and the goal the last. A walk through
 * them all, with nothing in its way, must take at most `max_moves`. */
bool wn_region_of_task(const struct wn_task *task, int64_t max_moves, wn_region *region);

/* The same, but only the cells of a route and at least those within `margin` of it. */
bool wn_region_near_route(wn_run *run, const wend_map *map, const wend_cell *route, int64_t moves,
                          int64_t max_breaks, int32_t margin, wn_region *region);

/* A region without walls. It borrows `cells`, which are in reading order. */
bool wn_region_of_cells(wn_run *run, wend_cell *cells, int32_t count, wend_cell start,
                        wend_cell goal, wn_region *region);

/* Links the nodes afresh, and forgets the walls if the breaks would do for all of them. */
bool wn_region_link(wn_run *run, wn_region *region);

/* The node of a cell, or WN_NO_NODE. */
int32_t wn_node_at(const wn_region *region, wend_cell cell);

/* Drops the nodes that `keep` does not mark, and numbers the rest afresh. The fixed ends and the
 * checkpoints must stay. */
bool wn_region_keep(wn_run *run, wn_region *region, const bool *keep);

bool wn_region_copy(wn_run *run, const wn_region *region, wn_region *copy);

/* Makes its routes those that it had, each read backwards. Its goal must not be a wall. */
void wn_region_reverse(wn_region *region);

/* Leaves a free end only its nodes of one colour. Returns whether that end has any. */
bool wn_region_colour_end(wn_region *region, int end, int colour);

/* Not for a region that borrows its cells. */
void wn_region_release(wn_run *run, wn_region *region);

bool wn_region_is_valid(const wn_region *region);

/* Whether it goes along links, and keeps every rule but `fills`. Repeats are not sought. */
bool wn_path_is_valid(const wn_region *region, wn_path path);

/* These convert between the cells and the nodes of a route. */
bool wn_path_of_cells(wn_run *run, const wn_region *region, const wend_cell *cells, int32_t moves,
                      wn_path *path);
void wn_path_to_cells(const wn_region *region, wn_path path, wend_cell *cells);

/* The same route through another region. False also if that lacks one of its cells or links. */
bool wn_path_carry(wn_run *run, const wn_region *from, wn_path path, const wn_region *to,
                   wn_path *carried);

bool wn_path_copy(wn_run *run, wn_path path, wn_path *copy);
int32_t wn_path_breaks(const wn_region *region, wn_path path);

/* Makes a new route whose length is as near to `moves` as stretching can bring it, without passing
 * it. Any length on the way can be had by asking for it. stretch.c has the method. */
bool wn_stretch(wn_run *run, const wn_region *region, wn_path path, int64_t moves, wn_path *result);

/* A bit for each side on which a node has a neighbour. */
WN_INLINE unsigned wn_sides_from(const wn_region *region, int32_t node) {
    unsigned sides = 0;
    for (int side = 0; side < WN_SIDES; side++)
        sides |= (unsigned)(region->links[node][side] != WN_NO_NODE) << side;
    return sides;
}

/* On a chessboard: 0 for light, as the top left is, and 1 for dark. */
WN_INLINE int wn_node_colour(const wn_region *region, int32_t node) {
    return (region->cells[node].row ^ region->cells[node].col) & 1;
}

/* The breaks that entering a node spends. */
WN_INLINE int32_t wn_walls_at(const wn_region *region, int32_t node) {
    return region->is_wall && region->is_wall[node];
}

/* These two are about the move to a neighbour along a link. */
WN_INLINE bool wn_may_leave(const wn_region *region, int32_t node, int side) {
    return !region->rules || region->rules[node].exits >> side & 1;
}
WN_INLINE int32_t wn_thin_walls_at(const wn_region *region, int32_t node, int side) {
    return region->rules && region->rules[node].thin_walls >> side & 1;
}

/* The node that a route may move to on this side, or WN_NO_NODE. */
WN_INLINE int32_t wn_next_node(const wn_region *region, int32_t node, int side) {
    return wn_may_leave(region, node, side) ? region->links[node][side] : WN_NO_NODE;
}

/* The same towards WN_GOAL. Towards WN_START, it is the node that a route may have come from. */
WN_INLINE int32_t wn_node_toward(const wn_region *region, int32_t node, int side, int end) {
    const int32_t next = region->links[node][side];
    if (end == WN_GOAL || next == WN_NO_NODE) return wn_next_node(region, node, side);
    return wn_may_leave(region, next, wn_opposite_side(side)) ? next : WN_NO_NODE;
}

/* The breaks that a move along a link spends. */
WN_INLINE int32_t wn_move_breaks(const wn_region *region, int32_t node, int side) {
    return wn_walls_at(region, region->links[node][side]) + wn_thin_walls_at(region, node, side);
}

WN_INLINE bool wn_may_start(const wn_region *region, int32_t node) {
    return region->rules ? region->rules[node].may_start : node == region->start;
}
WN_INLINE bool wn_may_end(const wn_region *region, int32_t node) {
    return region->rules ? region->rules[node].may_end : node == region->goal;
}

WN_INLINE bool wn_may_be_end(const wn_region *region, int32_t node, int end) {
    return end == WN_START ? wn_may_start(region, node) : wn_may_end(region, node);
}

/* Its place among the checkpoints, or WEND_NONE. */
WN_INLINE int32_t wn_checkpoint_at(const wn_region *region, int32_t node) {
    return region->rules ? region->rules[node].checkpoint : WEND_NONE;
}

/* The colour of WN_START or WN_GOAL, or WEND_NONE if it may have either. */
WN_INLINE int wn_end_colour(const wn_region *region, int end) {
    int32_t node = end == WN_START ? region->start : region->goal;
    return node == WN_NO_NODE ? region->end_colours[end] : wn_node_colour(region, node);
}

/* How far apart the lengths of its routes are: 2 if each end has one colour, and else 1. */
WN_INLINE int32_t wn_region_step(const wn_region *region) {
    return 1 + (wn_end_colour(region, WN_START) != WEND_NONE &&
                wn_end_colour(region, WN_GOAL) != WEND_NONE);
}

/* Whether it is a fixed end. */
WN_INLINE bool wn_is_end(const wn_region *region, int32_t node) {
    return node == region->start || node == region->goal;
}

/* The stops of a route are its start, which is number 0, its checkpoints, and its goal. All but a
 * free end have a node. */
WN_INLINE int32_t wn_node_of_stop(const wn_region *region, int32_t stop) {
    if (stop == 0) return region->start;
    return stop > region->checkpoint_count ? region->goal : region->checkpoints[stop - 1];
}
WN_INLINE bool wn_is_fixed_stop(const wn_region *region, int32_t node) {
    return wn_is_end(region, node) || wn_checkpoint_at(region, node) != WEND_NONE;
}

WN_INLINE bool wn_is_junction(const wn_region *region, int32_t node) {
    const wn_node_rules *own = region->rules ? &region->rules[node] : NULL;
    if (own ? own->may_start || own->may_end || own->checkpoint != WEND_NONE
            : wn_is_end(region, node))
        return true;
    return wn_popcount(wn_sides_from(region, node)) != 2;
}

WN_INLINE int wn_side_onward(const wn_region *region, int32_t node, int came_by) {
    return wn_lowest_bit(wn_sides_from(region, node) & ~(1U << wn_opposite_side(came_by)));
}

int32_t wn_junction_count(wn_run *run, const wn_region *region);

/* A walk along a corridor, from one junction to the next. */
typedef struct wn_passage {
    int32_t end; /* a junction, unless the run has stopped */
    int32_t moves;
    int32_t walls;  /* among the nodes between its ends, and the thin ones on its links */
    bool passes[2]; /* whether a route may take it in this direction, and back */
} wn_passage;

wn_passage wn_follow_corridor(wn_run *run, const wn_region *region, int32_t junction, int side);
