/* The reduced graph of a region, in a form in which both ends are fixed. Each free end becomes one
 * more vertex, a terminal, with an edge of no moves to each junction where that end may lie:
 *
 *     S---a---b        S---a---b
 *                 ->        \ /      if the goal may be a or b
 *                            T
 *
 * The vertices are the junctions and then the terminals. The edges are the corridors and then those
 * of the terminals. Where a route and its reverse are always both legal, the two free ends share a
 * terminal, so that the search meets only one of them. */
#pragma once

#include "exact/shared/graph.h"

typedef struct wn_network {
    wn_reduced_graph graph;
    bool has_order; /* as wn_has_order gives it */
    int32_t vertex_count;
    int32_t edge_count;
    int32_t ends[2];     /* the vertices of WN_START and WN_GOAL */
    int32_t (*edges)[2]; /* the two vertices of each, the lower first */
    int32_t *incident;   /* the edges of each vertex in turn */
    int32_t *firsts;     /* where those of each vertex begin, and at last where all end */
} wn_network;

bool wn_network_open(wn_network *network, wn_run *run, const wn_region *region);

typedef struct wn_edge_list {
    const int32_t *items;
    int32_t count;
} wn_edge_list;

WN_INLINE wn_edge_list wn_edges_at(const wn_network *network, int32_t vertex) {
    const int32_t *firsts = network->firsts;
    return (wn_edge_list){network->incident + firsts[vertex], firsts[vertex + 1] - firsts[vertex]};
}

WN_INLINE int32_t wn_across(const wn_network *network, int32_t edge, int32_t vertex) {
    return network->edges[edge][network->edges[edge][0] == vertex];
}

/* How many ends of the route lie at a vertex: 0, 1 or 2. */
WN_INLINE int32_t wn_ends_at(const wn_network *network, int32_t vertex) {
    return (network->ends[WN_START] == vertex) + (network->ends[WN_GOAL] == vertex);
}

WN_INLINE bool wn_is_corridor(const wn_network *network, int32_t edge) {
    return edge < network->graph.corridor_count;
}

WN_INLINE bool wn_is_terminal(const wn_network *network, int32_t vertex) {
    return vertex >= network->graph.junction_count;
}

/* The node of the lower vertex of an edge. */
WN_INLINE int32_t wn_first_node(const wn_network *network, int32_t edge) {
    return network->graph.junctions[network->edges[edge][0]].node;
}
