/* A set of cells as a graph. Its nodes are numbered in reading order. */
#ifndef WN_EXACT_REGION_H
#define WN_EXACT_REGION_H

#include "base/run.h"
#include "grid/map.h"

enum { WN_NO_NODE = -1 };

/* Right, down, left and up, in that order. */
enum { WN_WAYS = 4 };
WN_INLINE int wn_opposite(int way) { return way ^ 2; }

typedef struct wn_region {
    int32_t count;
    wend_cell *cells;
    int32_t (*links)[WN_WAYS]; /* the neighbour each way, or WN_NO_NODE */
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
 * ones, and with breaks the walls. Both ends must be among them. Like every function here that
 * takes a run, it returns false once the run has stopped. */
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

/* For a region that was read from a map. */
void wn_region_release(wn_run *run, wn_region *region);

/* Between a route's cells and its nodes. The route begins at the region's start. */
bool wn_path_of_cells(wn_run *run, const wn_region *region, const wend_cell *cells, int32_t moves,
                      wn_path *path);
void wn_path_to_cells(const wn_region *region, wn_path path, wend_cell *cells);

bool wn_path_copy(wn_run *run, wn_path path, wn_path *copy);
int32_t wn_path_breaks(const wn_region *region, wn_path path);

/* The way from a cell to its neighbour. */
WN_INLINE int wn_way_between(wend_cell from, wend_cell to) {
    return from.row == to.row ? (to.col > from.col ? 0 : 2) : (to.row > from.row ? 1 : 3);
}

/* A bit for each way in which a node has a neighbour. */
WN_INLINE unsigned wn_ways_from(const wn_region *region, int32_t node) {
    unsigned ways = 0;
    for (int way = 0; way < WN_WAYS; way++)
        ways |= (unsigned)(region->links[node][way] != WN_NO_NODE) << way;
    return ways;
}

/* On a chessboard: 0 for light, as the top left is, and 1 for dark. */
WN_INLINE int wn_colour(const wn_region *region, int32_t node) {
    return (region->cells[node].row ^ region->cells[node].col) & 1;
}

/* The breaks that entering a node spends. */
WN_INLINE int32_t wn_toll(const wn_region *region, int32_t node) {
    return region->is_wall && region->is_wall[node];
}

WN_INLINE bool wn_is_end(const wn_region *region, int32_t node) {
    return node == region->start || node == region->goal;
}

/* Every node but a fork lies inside a corridor, with one way in and one way on. */
WN_INLINE bool wn_is_fork(const wn_region *region, int32_t node) {
    return wn_is_end(region, node) || wn_popcount(wn_ways_from(region, node)) != 2;
}

WN_INLINE int wn_way_onward(const wn_region *region, int32_t node, int came_by) {
    return wn_lowest_bit(wn_ways_from(region, node) & ~(1U << wn_opposite(came_by)));
}

int32_t wn_count_forks(wn_run *run, const wn_region *region);

/* A corridor, from a fork to the next. */
typedef struct wn_passage {
    int32_t end; /* a fork, unless the run has stopped */
    int32_t moves;
    int32_t toll; /* of the nodes between the ends */
} wn_passage;

/* The fork must have a neighbour that way. */
wn_passage wn_follow_corridor(wn_run *run, const wn_region *region, int32_t fork, int way);

#endif
