#include "exact/branch/model.h"

/* If a short search finds no cycle, it gives the depth that it reached. */
static int32_t girth_at(wn_run *run, const wn_lp_model *m, int32_t corridor, int32_t *seen_for) {
    enum { SIGHT = 160 };
    int32_t queue[SIGHT + WN_SIDES] = {m->graph.corridors[corridor].ends[0]};
    seen_for[queue[0]] = corridor + 1;
    int32_t girth = 1;
    for (int32_t at = 0, count = 1, layer_end = 0; at < count && count < SIGHT; at++) {
        if (at == layer_end) girth++, layer_end = count;
        const wn_junction *junction = &m->graph.junctions[queue[at]];
        wn_spend(run, 4);
        for (int32_t i = 0; i < junction->degree; i++) {
            int32_t next = wn_far_end(&m->graph, junction->corridors[i], queue[at]);
            if (junction->corridors[i] == corridor || seen_for[next] == corridor + 1) continue;
            if (next == m->graph.corridors[corridor].ends[1]) return girth;
            seen_for[next] = corridor + 1;
            queue[count++] = next;
        }
    }
    return girth;
}

static bool measure_corridors(wn_lp_model *m, wn_run *run) {
    m->weights = wn_take_zeroed(run, wn_column_of(m, m->graph.junction_count), sizeof *m->weights);
    m->girths = wn_take(run, m->graph.corridor_count, sizeof *m->girths);
    int32_t *seen_for = wn_take_zeroed(run, m->graph.junction_count, sizeof *seen_for);
    for (int32_t corridor = 0; corridor < m->graph.corridor_count && !wn_stopped(run); corridor++) {
        m->weights[corridor] = m->graph.corridors[corridor].moves;
        m->girths[corridor] = girth_at(run, m, corridor, seen_for);
    }
    wn_release(run, seen_for);
    return !wn_stopped(run);
}

static bool add_degree_row(wn_lp_model *m, int32_t junction) {
    wn_term terms[WN_SIDES + 1];
    int32_t count = m->graph.junctions[junction].degree;
    for (int32_t i = 0; i < count; i++)
        terms[i] = (wn_term){m->graph.junctions[junction].corridors[i], 1};
    terms[count] = (wn_term){wn_column_of(m, junction), junction < WN_END_JUNCTIONS ? -1 : -2};
    if (junction < WN_END_JUNCTIONS) wn_lp_limit(&m->lp, wn_column_of(m, junction), 1, 1);
    return wn_lp_add_row(&m->lp, (wn_terms){terms, count + 1}, 0, 0);
}

static bool add_budget_row(wn_lp_model *m, wn_run *run) {
    wn_term *terms = wn_take(run, m->lp.columns, sizeof *terms);
    if (!terms) return false;
    int32_t count = 0;
    for (int32_t column = 0; column < m->lp.columns; column++) {
        int32_t junction = column - m->graph.corridor_count;
        int32_t walls = junction < 0
                            ? m->graph.corridors[column].walls
                            : wn_walls_at(m->graph.region, m->graph.junctions[junction].node);
        /* Counting too few walls only loosens the row, and this many are exact as a float. */
        if (walls) terms[count++] = (wn_term){column, (float)wn_min(walls, 1 << 10)};
    }
    bool added = wn_lp_add_row(&m->lp, (wn_terms){terms, count}, 0, m->graph.region->max_breaks);
    wn_release(run, terms);
    return added;
}

bool wn_model_open(wn_lp_model *m, wn_run *run, const wn_region *region) {
    *m = (wn_lp_model){0};
    if (!wn_graph_of_region(run, region, &m->graph) || !measure_corridors(m, run) ||
        !wn_lp_open(&m->lp, run, m->weights, m->graph.corridor_count + m->graph.junction_count,
                    4 * m->graph.junction_count + 64))
        return false;
    for (int32_t junction = 0; junction < m->graph.junction_count; junction++)
        if (!add_degree_row(m, junction)) return false;
    if (region->is_wall && !add_budget_row(m, run)) return false;
    m->first_cut = m->lp.rows;
    return true;
}

void wn_model_lay(const wn_lp_model *m, int32_t corridor, wn_cover *cover) {
    const wn_corridor *laid = &m->graph.corridors[corridor];
    for (int which = 0; which < 2; which++)
        if (wn_is_full(cover->joins[m->graph.junctions[laid->ends[which]].node])) return;
    int32_t node = m->graph.junctions[laid->ends[0]].node;
    int side = laid->side;
    for (int32_t left = m->weights[corridor]; left > 0 && wn_spend(cover->run, 4); left--) {
        wn_cover_flip(cover, node, side);
        node = m->graph.region->links[node][side];
        if (left > 1) side = wn_side_onward(m->graph.region, node, side);
    }
}
