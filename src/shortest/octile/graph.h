/* What preparing a map works out: the subgoal graph, in which corners that see each other are
 * joined, and how far each corner is from a few landmarks. If a landmark is 90 from one cell and 20
 * from another, a route between the two is at least 70 long (ALT: Goldberg and Harrelson, 2005). */
#pragma once

#include "shortest/octile/corners.h"

enum { WN_LANDMARKS = 6, WN_EDGES_A_LINE = 5 };

typedef struct wn_edge {
    uint32_t to;
    uint16_t straight; /* moves */
    uint16_t diagonal;
    uint8_t headings;
    uint8_t onward; /* see wn_onward */
} wn_edge;

typedef struct wn_landmark_distances {
    int64_t to[WN_LANDMARKS];
} wn_landmark_distances;

/* All that a search reads of a corner, in one cache line. */
typedef struct wn_node {
    wn_landmark_distances distances; /* all 0 outside the largest region */
    wend_cell cell;
    uint32_t first_edge;
    uint32_t edge_count;
} wn_node;

typedef struct wn_graph {
    wn_corners corners;
    wn_node *nodes; /* by corner */
    wn_edge *edges;
    uint32_t *region; /* by corner: the same just where a route joins them */
    uint32_t largest_region;
} wn_graph;

WN_INLINE int64_t wn_edge_length(const wn_edge *edge) {
    return edge->straight * WN_STRAIGHT + edge->diagonal * WN_DIAGONAL;
}

/* On a cluttered map the search waits for memory more than it works, so it asks ahead. */
WN_INLINE void wn_fetch_edges(const wn_graph *graph, uint32_t first) {
    __builtin_prefetch(graph->edges + first);
    __builtin_prefetch(graph->edges + first + WN_EDGES_A_LINE);
}

/* In `heap`. NULL if the run has stopped, or the map is too large for these fields. */
wn_graph *wn_graph_make(wn_run *run, wn_heap *heap, const wend_map *map);

/* Fills in the regions and the nodes. The edges of corner i run from `first_edge[i]` to the next
 * one's first. False means that the run has stopped. */
bool wn_place_landmarks(wn_graph *graph, wn_run *run, const uint32_t *first_edge);
