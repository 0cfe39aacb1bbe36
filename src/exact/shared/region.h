/* The graph that the engines work on. Its nodes are a set of cells, numbered in reading order, and
 * a link joins two nodes that are side by side. A node with exactly two links lies inside a
 * corridor. Every other node is a junction, and so are the start and the goal. */
#pragma once

#include "base/run.h"
#include "grid/directions.h"
#include "grid/map.h"

enum { WN_NO_NODE = -1 };

typedef struct wn_region {
    int32_t count;
    wend_cell *cells;
    int32_t (*links)[WN_SIDES]; /* the neighbour on each side, or WN_NO_NODE */
    int32_t start;
    int32_t goal;
    bool *is_wall; /* NULL when no route here can run out of breaks */
    int32_t max_breaks;
} wn_region;

/* A route through a region, as its moves + 1 nodes. */
typedef struct wn_path {
    int32_t *nodes;
    int32_t moves;
} wn_path;

/* The cells that a route of at most `max_moves` could enter if nothing stood in its way: the open
 * ones, and with breaks the walls. Both ends must be among them. */
bool wn_region_of_map(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, int64_t max_moves, wn_region *region);

/* The same, but only the cells of a route and at least those within `margin` of it. */
bool wn_region_near_route(wn_run *run, const wend_map *map, const wend_cell *route, int64_t moves,
                          int64_t max_breaks, int32_t margin, wn_region *region);

/* A region without walls. It borrows `cells`, which are in reading order. */
bool wn_region_of_cells(wn_run *run, wend_cell *cells, int32_t count, wend_cell start,
                        wend_cell goal, wn_region *region);

/* Drops the nodes that `keep` does not mark, and numbers the rest afresh. The ends must stay. */
bool wn_region_keep(wn_run *run, wn_region *region, const bool *keep);

/* Not for a region that borrows its cells. */
void wn_region_release(wn_run *run, wn_region *region);

bool wn_region_is_valid(const wn_region *region);

/* Whether it leads from start to goal along links, within the breaks. Repeats are not sought. */
bool wn_path_is_valid(const wn_region *region, wn_path path);

/* These convert between the cells and the nodes of a route that begins at the start. */
bool wn_path_of_cells(wn_run *run, const wn_region *region, const wend_cell *cells, int32_t moves,
                      wn_path *path);
void wn_path_to_cells(const wn_region *region, wn_path path, wend_cell *cells);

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

WN_INLINE bool wn_is_end(const wn_region *region, int32_t node) {
    return node == region->start || node == region->goal;
}

WN_INLINE bool wn_is_junction(const wn_region *region, int32_t node) {
    return wn_is_end(region, node) || wn_popcount(wn_sides_from(region, node)) != 2;
}

WN_INLINE int wn_side_onward(const wn_region *region, int32_t node, int came_by) {
    return wn_lowest_bit(wn_sides_from(region, node) & ~(1U << wn_opposite_side(came_by)));
}

int32_t wn_junction_count(wn_run *run, const wn_region *region);

/* A walk along a corridor, from one junction to the next. */
typedef struct wn_passage {
    int32_t end; /* a junction, unless the run has stopped */
    int32_t moves;
    int32_t walls; /* among the nodes between its ends */
} wn_passage;

wn_passage wn_follow_corridor(wn_run *run, const wn_region *region, int32_t junction, int side);
