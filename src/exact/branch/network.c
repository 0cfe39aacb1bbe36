#include "exact/branch/network.h"

#include "exact/cover/cover.h"

static bool is_reversible(const wn_network *n) {
    const wn_region *region = n->graph.region;
    bool same =
        !n->has_order && wn_is_free_end(region, WN_START) && wn_is_free_end(region, WN_GOAL);
    for (int32_t node = 0; same && node < region->count; node++)
        same = wn_may_start(region, node) == wn_may_end(region, node);
    return same;
}

static void add_edge(wn_network *n, int32_t lower, int32_t higher) {
    n->edges[n->edge_count][0] = lower;
    n->edges[n->edge_count++][1] = higher;
}

/* Returns the new vertex. A route has a move, so a free end cannot lie on a fixed one. */
static int32_t add_terminal(wn_network *n, int end) {
    const wn_region *region = n->graph.region;
    for (int32_t junction = 0; junction < n->graph.junction_count; junction++) {
        int32_t node = n->graph.junctions[junction].node;
        if (wn_may_be_end(region, node, end) && !wn_is_end(region, node))
            add_edge(n, junction, n->vertex_count);
    }
    return n->vertex_count++;
}

/* A counting sort of the edges by vertex. */
static bool list_incident(wn_network *n, wn_run *run) {
    n->firsts = wn_take_zeroed(run, (size_t)n->vertex_count + 2, sizeof *n->firsts);
    n->incident = wn_take(run, n->edge_count, 2 * sizeof *n->incident);
    if (wn_stopped(run)) return false;
    for (int32_t at = 0; at < 2 * n->edge_count; at++) n->firsts[n->edges[at / 2][at % 2] + 2]++;
    for (int32_t vertex = 0; vertex < n->vertex_count; vertex++)
        n->firsts[vertex + 2] += n->firsts[vertex + 1];
    for (int32_t at = 0; at < 2 * n->edge_count; at++)
        n->incident[n->firsts[n->edges[at / 2][at % 2] + 1]++] = at / 2;
    return true;
}

bool wn_network_open(wn_network *n, wn_run *run, const wn_region *region) {
    *n = (wn_network){.has_order = wn_has_order(run, region)};
    if (!wn_graph_of_region(run, region, &n->graph)) return false;
    n->vertex_count = n->graph.junction_count;
    n->edges =
        wn_take(run, n->graph.corridor_count + 2 * (size_t)n->vertex_count, sizeof *n->edges);
    if (!n->edges) return false;
    for (int32_t corridor = 0; corridor < n->graph.corridor_count; corridor++)
        add_edge(n, n->graph.corridors[corridor].ends[0], n->graph.corridors[corridor].ends[1]);
    int32_t fixed = 0;
    for (int end = WN_START; end <= WN_GOAL; end++) {
        if (!wn_is_free_end(region, end)) n->ends[end] = fixed++;
        else if (end == WN_GOAL && is_reversible(n)) n->ends[end] = n->ends[WN_START];
        else n->ends[end] = add_terminal(n, end);
    }
    return list_incident(n, run);
}
