/* The sites and pillars of a map (lattice.h), as one array. They are the cells of one chessboard
 * colour, so every other cell of a route is one of them. A hop is the two moves from one to the
 * next: straight to one of its own kind, or round a corner to one of the other.
 *
 * All the sites come first and then all the pillars, so that a search that needs no pillars does
 * not touch their memory. Each kind has a row of solid nodes above and below. */
#pragma once

#include "grid/directions.h"
#include "shortest/plain/maze/lattice.h"

typedef struct wn_maze_node {
    /* From the start, and from the goal: an arrival is of use only with fewer breaks than this, not
     * counting the node's own. It is 0 for a node that is solid or left out. */
    uint8_t breaks_to_beat[2];
    uint8_t links; /* two bits for each side, from the lowest: 0 solid, 1 open, 2 wall */
    uint8_t flags;
} wn_maze_node;

enum { WN_IS_WALL = 1, WN_HAS_CORNERS = 2 /* a hop round a corner may lead to a node */ };

typedef struct wn_nodes {
    wn_maze_node *items;
    wend_cell origin; /* of the lattice */
    int64_t stride;
    int64_t first_pillar;
} wn_nodes;

/* Returns false if the run stops, or if they would take more than the search's `most_bytes`. */
bool wn_nodes_make(wn_nodes *nodes, const wn_plain *search, wn_lattice lattice);

WN_INLINE bool wn_has_node(const wn_nodes *nodes, wend_cell cell) {
    return !((cell.row ^ cell.col ^ nodes->origin.row ^ nodes->origin.col) & 1);
}

/* The cell may lie up to two moves off the map. */
WN_INLINE int64_t wn_node_index(const wn_nodes *nodes, wend_cell cell) {
    WN_ASSERT(wn_has_node(nodes, cell));
    return ((cell.row ^ nodes->origin.row) & 1) * nodes->first_pillar +
           (cell.row + 2) / 2 * nodes->stride + (cell.col + 2) / 2;
}

WN_INLINE wend_cell wn_cell_of_node(const wn_nodes *nodes, int64_t index) {
    int32_t is_pillar = index >= nodes->first_pillar;
    index -= is_pillar * nodes->first_pillar;
    return (wend_cell){2 * (int32_t)(index / nodes->stride) - 2 + (nodes->origin.row ^ is_pillar),
                       2 * (int32_t)(index % nodes->stride) - 2 + (nodes->origin.col ^ is_pillar)};
}
