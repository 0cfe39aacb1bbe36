#include "exact/branch/flow.h"

#include <string.h>

bool wn_flow_open(wn_flow *f, wn_run *run, const wn_network *network) {
    *f = (wn_flow){.run = run, .network = network};
    f->capacities = wn_take(run, network->edge_count, sizeof(int32_t));
    f->amounts = wn_take_zeroed(run, network->edge_count, sizeof(int32_t));
    f->touched = wn_take(run, network->edge_count, sizeof(int32_t));
    f->groups = wn_take(run, network->vertex_count, sizeof(int32_t));
    f->came_by = wn_take(run, network->vertex_count, sizeof(int32_t));
    f->shore = wn_take(run, network->vertex_count, sizeof(int32_t));
    if (wn_stopped(run)) return false;
    for (int32_t vertex = 0; vertex < network->vertex_count; vertex++)
        f->came_by[vertex] = WEND_NONE;
    return true;
}

static int32_t sign_from(const wn_flow *f, int32_t edge, int32_t vertex) {
    return f->network->edges[edge][0] == vertex ? 1 : -1;
}

static int32_t room_from(const wn_flow *f, int32_t edge, int32_t vertex) {
    return f->capacities[edge] - sign_from(f, edge, vertex) * f->amounts[edge];
}

int32_t wn_flow_find_sink(wn_flow *f, int32_t source) {
    while (f->shore_count) f->came_by[f->shore[--f->shore_count]] = WEND_NONE;
    f->shore[f->shore_count++] = source;
    f->came_by[source] = 0;
    for (int32_t at = 0; at < f->shore_count; at++) {
        int32_t vertex = f->shore[at];
        wn_edge_list edges = wn_edges_at(f->network, vertex);
        if (!wn_spend(f->run, wn_max(6, edges.count))) break;
        for (int32_t i = 0; i < edges.count; i++) {
            int32_t next = wn_across(f->network, edges.items[i], vertex);
            if (wn_is_on_shore(f, next) || room_from(f, edges.items[i], vertex) <= 0) continue;
            f->came_by[next] = edges.items[i];
            f->shore[f->shore_count++] = next;
            if (f->groups[next] == f->sinks) return next;
        }
    }
    return WEND_NONE;
}

static int32_t send(wn_flow *f, int32_t source, int32_t sink, int32_t amount) {
    for (int pass = 0; pass < 2; pass++)
        for (int32_t vertex = sink; vertex != source;) {
            int32_t edge = f->came_by[vertex];
            vertex = wn_across(f->network, edge, vertex);
            if (pass == 0) {
                amount = (int32_t)wn_min(amount, room_from(f, edge, vertex));
                continue;
            }
            f->amounts[edge] += sign_from(f, edge, vertex) * amount;
            if (f->touched_count < f->network->edge_count) f->touched[f->touched_count++] = edge;
        }
    return amount;
}

bool wn_flow_is_cut_off(wn_flow *f, int32_t source, int32_t needed) {
    while (needed > 0) {
        int32_t sink = wn_flow_find_sink(f, source);
        if (sink == WEND_NONE) break;
        needed -= send(f, source, sink, needed);
    }
    if (f->touched_count == f->network->edge_count)
        memset(f->amounts, 0, f->touched_count * sizeof *f->amounts);
    while (f->touched_count) f->amounts[f->touched[--f->touched_count]] = 0;
    return needed > 0;
}
