/* The reduced graph of a region: its junctions, and the corridors between them. A route takes a
 * corridor whole or not at all. A corridor that leads back to its own junction is left out, since
 * no route can take it. */
#pragma once

#include "exact/shared/region.h"

typedef struct wn_corridor {
    int32_t ends[2]; /* two junctions, the lower first */
    int32_t side;    /* by which it leaves the node of ends[0] */
    int32_t moves;
    int32_t walls;  /* among the nodes between the ends, and the thin ones on its links */
    bool passes[2]; /* whether a route may take it from ends[0], and from ends[1] */
} wn_corridor;

typedef struct wn_junction {
    int32_t node;
    int32_t degree;
    int32_t corridors[WN_SIDES];
} wn_junction;

/* The fixed ends come first, so in a plain region the start and the goal are junctions 0 and 1. The
 * others follow in reading order. */
enum { WN_END_JUNCTIONS = 2 };

typedef struct wn_reduced_graph {
    const wn_region *region;
    wn_junction *junctions;
    int32_t junction_count;
    wn_corridor *corridors;
    int32_t corridor_count;
} wn_reduced_graph;

/* It borrows the region, whose start is not its goal. */
bool wn_graph_of_region(wn_run *run, const wn_region *region, wn_reduced_graph *graph);

/* Writes the route that takes just the corridors that `taken` marks, from the junction `first`
 * and with so many moves. The path must have room for its nodes. */
bool wn_path_of_corridors(wn_run *run, const wn_reduced_graph *graph, const bool *taken,
                          int32_t first, int32_t moves, wn_path *path);

WN_INLINE int32_t wn_far_end(const wn_reduced_graph *graph, int32_t corridor, int32_t junction) {
    const int32_t *ends = graph->corridors[corridor].ends;
    return ends[ends[0] == junction];
}
