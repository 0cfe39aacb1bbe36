#include "exact/branch/model.h"

/* Each corridor is met from both ends, and kept at the first. No route takes one that loops. */
static void add_corridor(wn_lp_model *m, wn_run *run, const int32_t *junction_at, int32_t junction,
                         int side) {
    int32_t node = m->junctions[junction].node;
    wn_passage passage = wn_follow_corridor(run, m->region, node, side);
    if (junction_at[passage.end] <= junction) return;
    wn_corridor corridor = {.ends = {junction, junction_at[passage.end]},
                            .first = {node, side},
                            .walls = passage.walls};
    for (int which = 0; which < 2; which++) {
        wn_junction *end = &m->junctions[corridor.ends[which]];
        end->corridors[end->degree++] = m->corridor_count;
    }
    m->weights[m->corridor_count] = passage.moves;
    m->corridors[m->corridor_count++] = corridor;
}

static bool find_corridors(wn_lp_model *m, wn_run *run) {
    const wn_region *region = m->region;
    size_t count = wn_junction_count(run, region);
    int32_t *junction_at = wn_take(run, region->count, sizeof *junction_at);
    m->junctions = wn_take_zeroed(run, count, sizeof *m->junctions);
    m->corridors = wn_take(run, 2 * count, sizeof *m->corridors);
    m->weights = wn_take_zeroed(run, 3 * count, sizeof *m->weights);
    m->junction_count = WN_END_JUNCTIONS;
    for (int32_t node = 0; node < region->count && wn_spend(run, 3); node++) {
        if (wn_is_end(region, node)) junction_at[node] = node == region->goal;
        else junction_at[node] = wn_is_junction(region, node) ? m->junction_count++ : WN_NO_NODE;
        if (junction_at[node] != WN_NO_NODE) m->junctions[junction_at[node]].node = node;
    }
    for (int32_t junction = 0; junction < m->junction_count && wn_spend(run, 20); junction++)
        for (int side = 0; side < WN_SIDES; side++)
            if (region->links[m->junctions[junction].node][side] != WN_NO_NODE)
                add_corridor(m, run, junction_at, junction, side);
    wn_release(run, junction_at);
    return !wn_stopped(run);
}

/* If a short search finds no cycle, it gives the depth that it reached. */
static int32_t girth_at(wn_run *run, const wn_lp_model *m, int32_t corridor, int32_t *seen_for) {
    enum { SIGHT = 160 };
    int32_t queue[SIGHT + WN_SIDES] = {m->corridors[corridor].ends[0]};
    seen_for[queue[0]] = corridor + 1;
    int32_t girth = 1;
    for (int32_t at = 0, count = 1, layer_end = 0; at < count && count < SIGHT; at++) {
        if (at == layer_end) girth++, layer_end = count;
        const wn_junction *junction = &m->junctions[queue[at]];
        wn_spend(run, 4);
        for (int32_t i = 0; i < junction->degree; i++) {
            int32_t next = wn_far_end(m, junction->corridors[i], queue[at]);
            if (junction->corridors[i] == corridor || seen_for[next] == corridor + 1) continue;
            if (next == m->corridors[corridor].ends[1]) return girth;
            seen_for[next] = corridor + 1;
            queue[count++] = next;
        }
    }
    return girth;
}

static bool measure_girths(wn_lp_model *m, wn_run *run) {
    int32_t *seen_for = wn_take_zeroed(run, m->junction_count, sizeof *seen_for);
    for (int32_t corridor = 0; corridor < m->corridor_count && !wn_stopped(run); corridor++)
        m->corridors[corridor].girth = girth_at(run, m, corridor, seen_for);
    wn_release(run, seen_for);
    return !wn_stopped(run);
}

static bool add_degree_row(wn_lp_model *m, int32_t junction) {
    wn_term terms[WN_SIDES + 1];
    int32_t count = m->junctions[junction].degree;
    for (int32_t i = 0; i < count; i++)
        terms[i] = (wn_term){m->junctions[junction].corridors[i], 1};
    terms[count] = (wn_term){wn_column_of(m, junction), junction < WN_END_JUNCTIONS ? -1 : -2};
    if (junction < WN_END_JUNCTIONS) wn_lp_limit(&m->lp, wn_column_of(m, junction), 1, 1);
    return wn_lp_add_row(&m->lp, (wn_terms){terms, count + 1}, 0, 0);
}

static bool add_budget_row(wn_lp_model *m, wn_run *run) {
    wn_term *terms = wn_take(run, m->lp.columns, sizeof *terms);
    if (!terms) return false;
    int32_t count = 0;
    for (int32_t column = 0; column < m->lp.columns; column++) {
        int32_t junction = column - m->corridor_count;
        int32_t walls = junction < 0 ? m->corridors[column].walls
                                     : wn_walls_at(m->region, m->junctions[junction].node);
        /* Counting too few walls only loosens the row, and this many are exact as a float. */
        if (walls) terms[count++] = (wn_term){column, (float)wn_min(walls, 1 << 10)};
    }
    bool added = wn_lp_add_row(&m->lp, (wn_terms){terms, count}, 0, m->region->max_breaks);
    wn_release(run, terms);
    return added;
}

bool wn_model_open(wn_lp_model *m, wn_run *run, const wn_region *region) {
    *m = (wn_lp_model){.region = region};
    if (!find_corridors(m, run) || !measure_girths(m, run) ||
        !wn_lp_open(&m->lp, run, m->weights, m->corridor_count + m->junction_count,
                    4 * m->junction_count + 64))
        return false;
    for (int32_t junction = 0; junction < m->junction_count; junction++)
        if (!add_degree_row(m, junction)) return false;
    if (region->is_wall && !add_budget_row(m, run)) return false;
    m->first_cut = m->lp.rows;
    return true;
}

void wn_model_lay(const wn_lp_model *m, int32_t corridor, wn_cover *cover) {
    const wn_corridor *laid = &m->corridors[corridor];
    for (int which = 0; which < 2; which++)
        if (wn_is_full(cover->joins[m->junctions[laid->ends[which]].node])) return;
    int32_t node = laid->first.node;
    int side = laid->first.side;
    for (int32_t left = m->weights[corridor]; left > 0 && wn_spend(cover->run, 4); left--) {
        wn_cover_flip(cover, node, side);
        node = m->region->links[node][side];
        if (left > 1) side = wn_side_onward(m->region, node, side);
    }
}
