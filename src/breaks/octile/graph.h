/* What preparing a map works out: which corners see each other, and how far each is from a few
 * landmarks. A route between two cells is at least as long as their distances to any landmark
 * differ (Goldberg and Harrelson, 2005). */
#ifndef WN_BREAKS_OCTILE_GRAPH_H
#define WN_BREAKS_OCTILE_GRAPH_H

#include "breaks/octile/corners.h"

enum { WN_LANDMARKS = 8 };

typedef struct wn_edge {
    uint32_t to;
    uint16_t straight; /* moves */
    uint16_t diagonal;
    uint8_t headings;
    uint8_t onward; /* see wn_onward */
} wn_edge;

typedef struct wn_bearings {
    int64_t to[WN_LANDMARKS];
} wn_bearings;

typedef struct wn_graph {
    wn_corners corners;
    uint32_t *first_edge; /* by corner, and one past the last */
    wn_edge *edges;
    uint32_t *region; /* by corner: the same just where a route joins them */
    uint32_t largest_region;
    wn_bearings *bearings; /* by corner; all 0 outside the largest region */
} wn_graph;

WN_INLINE int64_t wn_edge_length(const wn_edge *edge) {
    return edge->straight * WN_STRAIGHT + edge->diagonal * WN_DIAGONAL;
}

/* In `heap`. NULL if the run has stopped, or the map is too large for these fields. */
wn_graph *wn_graph_make(wn_run *run, wn_heap *heap, const wend_map *map);

/* Fills in `region` and `bearings`. False means that the run has stopped. */
bool wn_place_landmarks(wn_graph *graph, wn_run *run);

#endif
