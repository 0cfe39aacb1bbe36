#include "exact/branch/model.h"

/* If a short search finds no cycle, it gives the depth that it reached. */
static int32_t girth_at(wn_run *run, const wn_reduced_graph *graph, int32_t corridor,
                        int32_t *seen_for) {
    enum { SIGHT = 160 };
    int32_t queue[SIGHT + WN_SIDES] = {graph->corridors[corridor].ends[0]};
    seen_for[queue[0]] = corridor + 1;
    int32_t girth = 1;
    for (int32_t at = 0, count = 1, layer_end = 0; at < count && count < SIGHT; at++) {
        if (at == layer_end) girth++, layer_end = count;
        const wn_junction *junction = &graph->junctions[queue[at]];
        wn_spend(run, 4);
        for (int32_t i = 0; i < junction->degree; i++) {
            int32_t next = wn_far_end(graph, junction->corridors[i], queue[at]);
            if (junction->corridors[i] == corridor || seen_for[next] == corridor + 1) continue;
            if (next == graph->corridors[corridor].ends[1]) return girth;
            seen_for[next] = corridor + 1;
            queue[count++] = next;
        }
    }
    return girth;
}

static bool measure_corridors(wn_lp_model *m, wn_run *run) {
    const wn_reduced_graph *graph = &m->network.graph;
    m->weights = wn_take_zeroed(run, wn_column_of(m, m->network.vertex_count), sizeof *m->weights);
    m->girths = wn_take(run, graph->corridor_count, sizeof *m->girths);
    int32_t *seen_for = wn_take_zeroed(run, graph->junction_count, sizeof *seen_for);
    for (int32_t corridor = 0; corridor < graph->corridor_count && !wn_stopped(run); corridor++) {
        m->weights[corridor] = graph->corridors[corridor].moves;
        m->girths[corridor] = girth_at(run, graph, corridor, seen_for);
    }
    wn_release(run, seen_for);
    return !wn_stopped(run);
}

static bool must_be_used(const wn_network *n, int32_t vertex) {
    const wn_region *region = n->graph.region;
    return wn_ends_at(n, vertex) || region->fills ||
           wn_checkpoint_at(region, n->graph.junctions[vertex].node) != WEND_NONE;
}

static void add_degree_row(wn_lp_model *m, int32_t vertex, wn_term *terms) {
    wn_edge_list edges = wn_edges_at(&m->network, vertex);
    for (int32_t i = 0; i < edges.count; i++) terms[i] = (wn_term){edges.items[i], 1};
    terms[edges.count] =
        (wn_term){wn_column_of(m, vertex), wn_ends_at(&m->network, vertex) == 1 ? -1 : -2};
    if (must_be_used(&m->network, vertex)) wn_lp_limit(&m->lp, wn_column_of(m, vertex), 1, 1);
    wn_lp_add_row(&m->lp, (wn_terms){terms, edges.count + 1}, 0, 0);
}

/* Whether the route may go on from a junction by this edge, towards one of its ends. */
static bool leads_to(const wn_network *n, int32_t junction, int32_t edge, int end) {
    if (!wn_is_corridor(n, edge)) return n->edges[edge][1] == n->ends[end];
    return n->graph.corridors[edge].passes[(n->edges[edge][0] == junction) != (end == WN_GOAL)];
}

/* A junction that is used, and is not this end, has an edge in use that leads towards it. */
static void add_direction_row(wn_lp_model *m, int32_t junction, int end, wn_term *terms) {
    wn_edge_list edges = wn_edges_at(&m->network, junction);
    int32_t count = 0;
    for (int32_t i = 0; i < edges.count; i++)
        if (leads_to(&m->network, junction, edges.items[i], end))
            terms[count++] = (wn_term){edges.items[i], 1};
    if (count == edges.count || junction == m->network.ends[end]) return;
    terms[count] = (wn_term){wn_column_of(m, junction), -1};
    wn_lp_add_row(&m->lp, (wn_terms){terms, count + 1}, 0, 1);
}

static void add_budget_row(wn_lp_model *m, wn_term *terms) {
    const wn_reduced_graph *graph = &m->network.graph;
    int32_t count = 0;
    /* Counting too few walls only loosens the row, and this many are exact as a float. */
    for (int32_t corridor = 0; corridor < graph->corridor_count; corridor++)
        if (graph->corridors[corridor].walls)
            terms[count++] =
                (wn_term){corridor, (float)wn_min(graph->corridors[corridor].walls, 1 << 10)};
    for (int32_t junction = 0; junction < graph->junction_count; junction++)
        if (wn_walls_at(graph->region, graph->junctions[junction].node))
            terms[count++] = (wn_term){wn_column_of(m, junction), 1};
    wn_lp_add_row(&m->lp, (wn_terms){terms, count}, 0, graph->region->max_breaks);
}

static void add_directions(wn_lp_model *m, wn_term *terms) {
    const wn_reduced_graph *graph = &m->network.graph;
    for (int32_t corridor = 0; corridor < graph->corridor_count; corridor++)
        if (!graph->corridors[corridor].passes[0] && !graph->corridors[corridor].passes[1])
            wn_lp_limit(&m->lp, corridor, 0, 0);
    for (int32_t junction = 0; junction < graph->junction_count; junction++)
        for (int end = WN_START; end <= WN_GOAL; end++) add_direction_row(m, junction, end, terms);
}

bool wn_model_open(wn_lp_model *m, wn_run *run, const wn_region *region) {
    const wn_network *n = &m->network;
    *m = (wn_lp_model){0};
    if (!wn_network_open(&m->network, run, region) || !measure_corridors(m, run) ||
        !wn_lp_open(&m->lp, run, m->weights, n->edge_count + n->vertex_count,
                    (n->has_order ? 6 : 4) * n->vertex_count + 64))
        return false;
    m->factors = wn_take_zeroed(run, n->edge_count, sizeof *m->factors);
    wn_term *terms = wn_take(run, m->lp.columns, sizeof *terms);
    if (wn_stopped(run)) return false;
    for (int32_t vertex = 0; vertex < n->vertex_count; vertex++) add_degree_row(m, vertex, terms);
    if (region->is_wall) add_budget_row(m, terms);
    if (n->has_order) add_directions(m, terms);
    m->first_cut = m->lp.rows;
    m->lacks_terminals = n->vertex_count > n->graph.junction_count;
    for (int32_t edge = n->graph.corridor_count; edge < n->edge_count; edge++)
        wn_lp_limit(&m->lp, edge, 0, 0);
    for (int32_t terminal = n->graph.junction_count; terminal < n->vertex_count; terminal++)
        wn_lp_limit(&m->lp, wn_column_of(m, terminal), 0, 0);
    wn_release(run, terms);
    return !wn_stopped(run);
}

void wn_model_admit_terminals(wn_lp_model *m) {
    const wn_network *n = &m->network;
    for (int32_t terminal = n->graph.junction_count; terminal < n->vertex_count; terminal++) {
        wn_edge_list edges = wn_edges_at(n, terminal);
        wn_lp_limit(&m->lp, wn_column_of(m, terminal), 1, 1);
        wn_lp_admit(&m->lp, terminal, edges.items, edges.count);
    }
    m->lacks_terminals = false;
}

/* A terminal's edges add up to a constant. So if a row has most of them, any multiple of that sum
 * can be taken from it: with a + b + c = 1, the row x + a + b >= 1 is x - c >= 0. Returns the
 * multiple that it took. */
static int32_t shorten(wn_lp_model *m, int32_t terminal, wn_term *terms, int32_t *count) {
    const wn_network *n = &m->network;
    wn_edge_list edges = wn_edges_at(n, terminal);
    if (*count <= edges.count / 2 + 1 || edges.count == 0) return 0;
    int32_t kept = 0;
    float common = 0;
    int32_t lead = 0; /* of the most common factor, by Boyer and Moore's vote */
    for (int32_t i = 0; i < *count; i++) {
        if (terms[i].index < n->edge_count && n->edges[terms[i].index][1] == terminal)
            m->factors[terms[i].index] = terms[i].value;
        else terms[kept++] = terms[i];
    }
    for (int32_t i = 0; i < edges.count; i++) {
        if (lead == 0) common = m->factors[edges.items[i]];
        lead += m->factors[edges.items[i]] == common ? 1 : -1;
    }
    for (int32_t i = 0; i < edges.count; i++) {
        float *factor = &m->factors[edges.items[i]];
        if (*factor != common) terms[kept++] = (wn_term){edges.items[i], *factor - common};
        *factor = 0;
    }
    *count = kept;
    wn_spend(m->lp.run, 2 * (uint64_t)edges.count);
    return (int32_t)common;
}

void wn_model_add_cut(wn_lp_model *m, wn_term *terms, int32_t count, int32_t low, int32_t high) {
    const wn_network *n = &m->network;
    int32_t taken = 0;
    for (int32_t terminal = n->graph.junction_count; terminal < n->vertex_count; terminal++)
        taken += shorten(m, terminal, terms, &count) * wn_ends_at(n, terminal);
    wn_lp_add_row(&m->lp, (wn_terms){terms, count}, low - taken, high - taken);
}

static double use_of(const wn_lp *lp, int32_t column) {
    return wn_is_fixed(lp, column) ? lp->vertex.variables[column].low : wn_value(lp, column);
}

/* Puts a free end where the solution has the most of it. */
static void lay_end(const wn_lp_model *m, int end, wn_cover *cover) {
    wn_edge_list edges = wn_edges_at(&m->network, m->network.ends[end]);
    int32_t best = WEND_NONE;
    for (int32_t i = 0; i < edges.count && wn_spend(cover->run, 1); i++)
        if (wn_may_hold_end(cover, wn_first_node(&m->network, edges.items[i]), end) &&
            (best == WEND_NONE || use_of(&m->lp, edges.items[i]) > use_of(&m->lp, best)))
            best = edges.items[i];
    if (best != WEND_NONE) wn_cover_flip(cover, wn_first_node(&m->network, best), WN_SIDES + end);
}

/* Joins the corridor's links, if both its ends have room. */
static void lay_corridor(const wn_reduced_graph *graph, const wn_corridor *laid, wn_cover *cover) {
    for (int which = 0; which < 2; which++)
        if (wn_is_full(cover->joins[graph->junctions[laid->ends[which]].node])) return;
    int32_t node = graph->junctions[laid->ends[0]].node;
    int side = laid->side;
    for (int32_t left = laid->moves; left > 0 && wn_spend(cover->run, 4); left--) {
        wn_cover_flip(cover, node, side);
        node = graph->region->links[node][side];
        if (left > 1) side = wn_side_onward(graph->region, node, side);
    }
}

void wn_model_lay(const wn_lp_model *m, wn_cover *cover) {
    const wn_reduced_graph *graph = &m->network.graph;
    wn_cover_clear(cover);
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (cover->ends[end] == WN_NO_NODE) lay_end(m, end, cover);
    for (int32_t corridor = 0; corridor < graph->corridor_count; corridor++)
        if (use_of(&m->lp, corridor) > 0.49)
            lay_corridor(graph, &graph->corridors[corridor], cover);
}

void wn_model_prefer(wn_lp_model *m, const wn_cover *cover) {
    const wn_network *n = &m->network;
    for (int32_t edge = 0; edge < n->edge_count; edge++) {
        int32_t node = wn_first_node(n, edge);
        bool is_used =
            wn_is_corridor(n, edge) && wn_is_joined(cover, node, n->graph.corridors[edge].side);
        for (int end = WN_START; end <= WN_GOAL && !wn_is_corridor(n, edge); end++)
            is_used |= n->edges[edge][1] == n->ends[end] && cover->ends[end] == node;
        wn_lp_prefer(&m->lp, edge, is_used);
    }
}
