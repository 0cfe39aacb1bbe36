/* Minimum cuts of a network, by augmenting paths. */
#pragma once

#include "exact/branch/network.h"

typedef struct wn_flow {
    wn_run *run;
    const wn_network *network;
    int32_t *capacities; /* by edge */
    int32_t *groups;     /* by vertex. Flow may end at any vertex of the group `sinks` */
    int32_t sinks;

    int32_t *shore; /* one side of a cut: the vertices that the last search reached */
    int32_t shore_count;
    int32_t *came_by; /* the edge by which it reached each; WEND_NONE off the shore */

    int32_t *amounts; /* by edge, from its lower vertex. All 0 between uses */
    int32_t *touched; /* edges with an amount, some more than once */
    int32_t touched_count;
} wn_flow;

bool wn_flow_open(wn_flow *flow, wn_run *run, const wn_network *network);

/* The nearest sink that more flow can reach, or WEND_NONE. */
int32_t wn_flow_find_sink(wn_flow *flow, int32_t source);

/* Whether less than `needed` can flow to the sinks. If so, `shore` is a set with so little capacity
 * leaving it, which holds the source and no sink. */
bool wn_flow_is_cut_off(wn_flow *flow, int32_t source, int32_t needed);

WN_INLINE bool wn_is_on_shore(const wn_flow *flow, int32_t vertex) {
    return flow->came_by[vertex] != WEND_NONE;
}
