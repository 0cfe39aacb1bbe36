/* Finds cuts: rows that every route obeys and the current solution breaks. There are four kinds.
 *
 * Ends: an edge is in use only if the vertex at each end is. Subtours: if a set of vertices holds
 * neither end of the route, and one of them is used, the route goes in and comes out, so at least
 * two of the edges that leave the set are in use. Blossoms: of the edges that leave any set, an odd
 * number are in use just when the set holds one end of the route. So no choice of them with the
 * wrong parity is exactly those in use. Islands: a route that comes into a set of junctions from a
 * terminal, and does not end there, leaves by another edge.
 *
 * The last three are found as minimum cuts (Padberg and Rao, 1982; Letchford, Reinelt and Theis,
 * 2008). Rounding can make it miss a cut, but a row is valid for whatever set it was built from. */
#include <string.h>

#include "exact/branch/flow.h"
#include "exact/branch/model.h"

/* Values are scaled to whole numbers, so that flows are exact. */
enum { ONE = 1 << 16, WORTHWHILE = ONE / 50 };

/* A blossom's row is broken below ONE, but one that is barely broken does more harm than good. */
enum { WIDEST_BLOSSOM = ONE * 7 / 10 };

struct wn_cutter {
    wn_run *run;
    wn_lp_model *model;
    const wn_network *network;
    wn_flow flow;
    int32_t *values; /* by column */
    int32_t *parents;
    wn_term *terms;
};

wn_cutter *wn_cutter_open(wn_run *run, wn_lp_model *model) {
    wn_cutter *c = wn_take(run, 1, sizeof *c);
    if (!c) return NULL;
    *c = (wn_cutter){.run = run, .model = model, .network = &model->network};
    c->values = wn_take(run, model->lp.columns, sizeof *c->values);
    c->parents = wn_take(run, c->network->vertex_count, sizeof *c->parents);
    c->terms = wn_take(run, model->lp.columns, sizeof *c->terms);
    return wn_flow_open(&c->flow, run, c->network) ? c : NULL;
}

static int32_t use_of(const wn_cutter *c, int32_t vertex) {
    return c->values[wn_column_of(c->model, vertex)];
}

/* Lists the edges that leave the shore as terms of 1, and returns their number. */
static int32_t list_leaving(wn_cutter *c) {
    int32_t count = 0;
    for (int32_t at = 0; at < c->flow.shore_count; at++) {
        wn_edge_list edges = wn_edges_at(c->network, c->flow.shore[at]);
        for (int32_t i = 0; i < edges.count; i++)
            if (!wn_is_on_shore(&c->flow, wn_across(c->network, edges.items[i], c->flow.shore[at])))
                c->terms[count++] = (wn_term){edges.items[i], 1};
    }
    return count;
}

/* Whether the shore holds a cycle. The rows of a set without one follow from those of its ends. */
static bool holds_cycle(wn_cutter *c) {
    int32_t inner_ends = -list_leaving(c);
    for (int32_t at = 0; at < c->flow.shore_count; at++)
        inner_ends += wn_edges_at(c->network, c->flow.shore[at]).count;
    return inner_ends >= 2 * c->flow.shore_count;
}

static void add_row(wn_cutter *c, int32_t count, int32_t low, int32_t high) {
    wn_model_add_cut(c->model, c->terms, count, low, high);
}

static void cut_ends(wn_cutter *c) {
    for (int32_t edge = 0; edge < c->network->edge_count; edge++)
        for (int end = 0; end < 2; end++) {
            int32_t column = wn_column_of(c->model, c->network->edges[edge][end]);
            if (c->values[edge] < c->values[column] + WORTHWHILE) continue;
            c->terms[0] = (wn_term){column, 1};
            c->terms[1] = (wn_term){edge, -1};
            add_row(c, 2, 0, 1);
        }
}

/* The row for one junction of the shore, and the sum of the rows for all its junctions that are
 * used about as much. Without the sum, the solution would only give up one junction after another.
 */
static void add_subtour(wn_cutter *c, int32_t junction) {
    int32_t count = list_leaving(c);
    int64_t crossing = 0;
    int32_t corridors = 0;
    for (int32_t i = 0; i < count; i++) {
        crossing += c->values[c->terms[i].index];
        corridors += wn_is_corridor(c->network, c->terms[i].index);
    }
    if (crossing + 2 * (int64_t)WORTHWHILE > 2 * (int64_t)use_of(c, junction)) return;
    int32_t summed = 0;
    for (int32_t at = 0; at < c->flow.shore_count; at++) {
        int32_t column = wn_column_of(c->model, c->flow.shore[at]);
        if (2 * c->values[column] > crossing) c->terms[count + summed++] = (wn_term){column, -2};
    }
    if (summed < 3 || corridors > 12) {
        summed = 1;
        c->terms[count] = (wn_term){wn_column_of(c->model, junction), -2};
    }
    for (int32_t i = 0; i < count; i++) c->terms[i].value = (float)summed;
    add_row(c, count + summed, 0, count * summed);
}

/* A junction that has been tried becomes a sink, since any set that holds both it and a less used
 * junction has been dealt with. Trying them in a scattered order then keeps the searches short. */
static void cut_subtours(wn_cutter *c) {
    enum { LEVELS = 8, SCATTER = 40507 /* a prime, and above their count */ };
    const int32_t count = c->network->vertex_count;
    wn_flow *flow = &c->flow;
    memcpy(flow->capacities, c->values, c->network->edge_count * sizeof *c->values);
    WN_ASSERT(count < SCATTER);
    for (int32_t vertex = 0; vertex < count; vertex++)
        flow->groups[vertex] = wn_ends_at(c->network, vertex) > 0;
    flow->sinks = true;
    for (int32_t level = LEVELS; level > 0; level--)
        for (int32_t i = 0; i < count && wn_spend(c->run, 1); i++) {
            int32_t vertex = i * SCATTER % count;
            int32_t used = use_of(c, vertex);
            if (flow->groups[vertex] || used + WORTHWHILE < level * (ONE / LEVELS)) continue;
            if (wn_flow_is_cut_off(flow, vertex, 2 * used - 2 * WORTHWHILE) && holds_cycle(c))
                add_subtour(c, vertex);
            flow->groups[vertex] = true;
        }
}

static int32_t fraction(const wn_cutter *c, int32_t edge) {
    return (int32_t)wn_min(c->values[edge], ONE - c->values[edge]);
}

/* Rounds the edges that leave the shore, and gives them the wrong parity at the least cost. */
static void try_blossom(wn_cutter *c) {
    int32_t count = list_leaving(c);
    int32_t chosen = 0;
    int64_t distance = 0;
    int32_t least_sure = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t edge = c->terms[i].index;
        if (c->values[edge] > ONE / 2) c->terms[i].value = -1;
        chosen += c->terms[i].value < 0;
        distance += fraction(c, edge);
        if (fraction(c, edge) > fraction(c, c->terms[least_sure].index)) least_sure = i;
    }
    int32_t ends = wn_is_on_shore(&c->flow, c->network->ends[WN_START]) +
                   wn_is_on_shore(&c->flow, c->network->ends[WN_GOAL]);
    if (count > 0 && (chosen + ends) % 2 == 0) {
        chosen += (int32_t)c->terms[least_sure].value;
        c->terms[least_sure].value *= -1;
        distance += ONE - 2 * fraction(c, c->terms[least_sure].index);
    }
    if (count > 0 && distance < WIDEST_BLOSSOM) add_row(c, count, 1 - chosen, count - chosen);
}

static bool is_undecided(const wn_cutter *c, int32_t vertex) {
    wn_edge_list edges = wn_edges_at(c->network, vertex);
    for (int32_t i = 0; i < edges.count; i++)
        if (c->flow.capacities[edges.items[i]] > 0) return true;
    return false;
}

/* Tries each part of the graph of fractional edges, and the cuts of its Gomory-Hu tree, by
 * Gusfield's method. */
static void cut_blossoms(wn_cutter *c) {
    wn_flow *flow = &c->flow;
    for (int32_t edge = 0; edge < c->network->edge_count; edge++)
        flow->capacities[edge] = fraction(c, edge);
    for (int32_t vertex = 0; vertex < c->network->vertex_count; vertex++)
        flow->groups[vertex] = c->parents[vertex] = WEND_NONE;
    for (int32_t vertex = 0; vertex < c->network->vertex_count && wn_spend(c->run, 3); vertex++) {
        if (!is_undecided(c, vertex)) continue;
        int32_t parent = c->parents[vertex];
        flow->sinks = parent == WEND_NONE ? vertex : parent;
        if (!wn_flow_is_cut_off(flow, vertex, WIDEST_BLOSSOM)) {
            flow->groups[vertex] = parent; /* no cut of use can part them */
            continue;
        }
        if (holds_cycle(c)) try_blossom(c);
        flow->groups[vertex] = vertex;
        for (int32_t at = 1; at < flow->shore_count; at++)
            if (c->parents[flow->shore[at]] == parent) c->parents[flow->shore[at]] = vertex;
    }
}

/* Rooms are what is left when the corridors of more than this girth are closed. Their few doors
 * give the strongest rows, which the minimum cuts tend to miss for weaker ones inside. */
static void cut_rooms(wn_cutter *c, int32_t girth) {
    wn_flow *flow = &c->flow;
    for (int32_t edge = 0; edge < c->network->edge_count; edge++)
        flow->capacities[edge] =
            wn_is_corridor(c->network, edge) && c->model->girths[edge] <= girth;
    for (int32_t vertex = 0; vertex < c->network->vertex_count; vertex++)
        flow->groups[vertex] = WEND_NONE;
    for (int32_t junction = 0; junction < c->network->graph.junction_count; junction++) {
        if (flow->groups[junction] != WEND_NONE) continue;
        flow->sinks = junction;
        wn_flow_find_sink(flow, junction);
        int32_t most_used = junction;
        for (int32_t at = 0; at < flow->shore_count; at++) {
            flow->groups[flow->shore[at]] = junction;
            if (use_of(c, flow->shore[at]) > use_of(c, most_used)) most_used = flow->shore[at];
        }
        if (flow->shore_count == 1) continue;
        try_blossom(c);
        /* A fixed end has the lowest number, so its room is met there. */
        if (!wn_ends_at(c->network, junction)) add_subtour(c, most_used);
    }
}

static void try_island(wn_cutter *c, int32_t terminal) {
    int32_t count = list_leaving(c);
    int64_t balance = 0;
    for (int32_t i = 0; i < count; i++) {
        if (c->network->edges[c->terms[i].index][1] == terminal) c->terms[i].value = -1;
        balance += (int64_t)c->terms[i].value * c->values[c->terms[i].index];
    }
    if (balance < -WORTHWHILE) add_row(c, count, 0, count);
}

/* The islands are the pieces of a minimum cut between a terminal and the other end. */
static void cut_islands(wn_cutter *c, int end) {
    const wn_network *n = c->network;
    const int32_t terminal = n->ends[end];
    wn_flow *flow = &c->flow;
    if (!wn_is_terminal(n, terminal) || terminal == n->ends[!end]) return;
    memcpy(flow->capacities, c->values, n->edge_count * sizeof *c->values);
    for (int32_t vertex = 0; vertex < n->vertex_count; vertex++)
        flow->groups[vertex] = vertex == n->ends[!end];
    flow->sinks = true;
    if (!wn_flow_is_cut_off(flow, terminal, ONE - WORTHWHILE)) return;
    int32_t *is_due = c->parents;
    for (int32_t vertex = 0; vertex < n->vertex_count; vertex++)
        is_due[vertex] = vertex != terminal && wn_is_on_shore(flow, vertex);
    for (int32_t edge = 0; edge < n->edge_count; edge++)
        flow->capacities[edge] *= is_due[n->edges[edge][0]] && is_due[n->edges[edge][1]];
    for (int32_t vertex = 0; vertex < n->vertex_count && wn_spend(c->run, 4); vertex++) {
        if (!is_due[vertex]) continue;
        wn_flow_find_sink(flow, vertex);
        for (int32_t at = 0; at < flow->shore_count; at++) is_due[flow->shore[at]] = false;
        try_island(c, terminal);
    }
}

int32_t wn_cutter_cut(wn_cutter *c) {
    const wn_lp *lp = &c->model->lp;
    int32_t before = lp->rows;
    for (int32_t column = 0; column < lp->columns; column++) {
        double value = wn_value(lp, column);
        c->values[column] = value > 0 ? (value < 1 ? (int32_t)(value * ONE + 0.5) : ONE) : 0;
    }
    cut_ends(c);
    cut_islands(c, WN_START);
    cut_islands(c, WN_GOAL);
    cut_rooms(c, 4);
    cut_rooms(c, 8);
    cut_subtours(c);
    cut_blossoms(c);
    return lp->rows - before;
}
