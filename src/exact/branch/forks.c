#include "exact/branch/forks.h"

/* Each corridor is met from both ends, and kept at the first. No route takes one that loops. */
static void add_corridor(wn_forks *f, wn_run *run, const int32_t *fork_at, int32_t fork, int way) {
    int32_t node = f->forks[fork].node;
    wn_passage passage = wn_follow_corridor(run, f->region, node, way);
    if (fork_at[passage.end] <= fork) return;
    wn_corridor corridor = {.ends = {fork, fork_at[passage.end]},
                            .first = (wn_link)node * WN_WAYS + way,
                            .toll = passage.toll};
    for (int side = 0; side < 2; side++) {
        wn_fork *end = &f->forks[corridor.ends[side]];
        end->corridors[end->degree++] = f->corridor_count;
    }
    f->weights[f->corridor_count] = passage.moves;
    f->corridors[f->corridor_count++] = corridor;
}

static bool find_corridors(wn_forks *f, wn_run *run) {
    const wn_region *region = f->region;
    size_t count = wn_count_forks(run, region);
    int32_t *fork_at = wn_take(run, region->count, sizeof *fork_at);
    f->forks = wn_take_zeroed(run, count, sizeof *f->forks);
    f->corridors = wn_take(run, 2 * count, sizeof *f->corridors);
    f->weights = wn_take_zeroed(run, 3 * count, sizeof *f->weights);
    f->fork_count = WN_END_FORKS;
    for (int32_t node = 0; node < region->count && wn_spend(run, 3); node++) {
        if (wn_is_end(region, node)) fork_at[node] = node == region->goal;
        else fork_at[node] = wn_is_fork(region, node) ? f->fork_count++ : WN_NO_NODE;
        if (fork_at[node] != WN_NO_NODE) f->forks[fork_at[node]].node = node;
    }
    for (int32_t fork = 0; fork < f->fork_count && wn_spend(run, 20); fork++)
        for (int way = 0; way < WN_WAYS; way++)
            if (region->links[f->forks[fork].node][way] != WN_NO_NODE)
                add_corridor(f, run, fork_at, fork, way);
    wn_release(run, fork_at);
    return !wn_stopped(run);
}

/* If a short search finds no cycle, it gives the depth that it reached. */
static int32_t girth_at(wn_run *run, const wn_forks *f, int32_t corridor, int32_t *seen_for) {
    enum { SIGHT = 160 };
    int32_t queue[SIGHT + WN_WAYS] = {f->corridors[corridor].ends[0]};
    seen_for[queue[0]] = corridor + 1;
    int32_t girth = 1;
    for (int32_t at = 0, count = 1, layer_end = 0; at < count && count < SIGHT; at++) {
        if (at == layer_end) girth++, layer_end = count;
        const wn_fork *fork = &f->forks[queue[at]];
        wn_spend(run, 4);
        for (int32_t i = 0; i < fork->degree; i++) {
            int32_t next = wn_far_end(f, fork->corridors[i], queue[at]);
            if (fork->corridors[i] == corridor || seen_for[next] == corridor + 1) continue;
            if (next == f->corridors[corridor].ends[1]) return girth;
            seen_for[next] = corridor + 1;
            queue[count++] = next;
        }
    }
    return girth;
}

static bool measure_girths(wn_forks *f, wn_run *run) {
    int32_t *seen_for = wn_take_zeroed(run, f->fork_count, sizeof *seen_for);
    for (int32_t corridor = 0; corridor < f->corridor_count && !wn_stopped(run); corridor++)
        f->corridors[corridor].girth = girth_at(run, f, corridor, seen_for);
    wn_release(run, seen_for);
    return !wn_stopped(run);
}

static bool add_degree_row(wn_forks *f, int32_t fork) {
    wn_term terms[WN_WAYS + 1];
    int32_t count = f->forks[fork].degree;
    for (int32_t i = 0; i < count; i++) terms[i] = (wn_term){f->forks[fork].corridors[i], 1};
    terms[count] = (wn_term){wn_fork_column(f, fork), fork < WN_END_FORKS ? -1 : -2};
    if (fork < WN_END_FORKS) wn_programme_limit(&f->programme, wn_fork_column(f, fork), 1, 1);
    return wn_programme_add_row(&f->programme, (wn_terms){terms, count + 1}, 0, 0);
}

static bool add_budget_row(wn_forks *f, wn_run *run) {
    wn_term *terms = wn_take(run, f->programme.columns, sizeof *terms);
    if (!terms) return false;
    int32_t count = 0;
    for (int32_t column = 0; column < f->programme.columns; column++) {
        int32_t fork = column - f->corridor_count;
        int32_t toll =
            fork < 0 ? f->corridors[column].toll : wn_toll(f->region, f->forks[fork].node);
        /* A smaller toll only loosens the row, and this one is exact as a term. */
        if (toll) terms[count++] = (wn_term){column, (float)wn_min(toll, 1 << 10)};
    }
    bool added =
        wn_programme_add_row(&f->programme, (wn_terms){terms, count}, 0, f->region->max_breaks);
    wn_release(run, terms);
    return added;
}

bool wn_forks_open(wn_forks *f, wn_run *run, const wn_region *region) {
    *f = (wn_forks){.region = region};
    if (!find_corridors(f, run) || !measure_girths(f, run) ||
        !wn_programme_open(&f->programme, run, f->weights, f->corridor_count + f->fork_count,
                           4 * f->fork_count + 64))
        return false;
    for (int32_t fork = 0; fork < f->fork_count; fork++)
        if (!add_degree_row(f, fork)) return false;
    if (region->is_wall && !add_budget_row(f, run)) return false;
    f->first_cut = f->programme.rows;
    return true;
}

void wn_forks_lay(const wn_forks *f, int32_t corridor, wn_cover *cover) {
    const wn_corridor *laid = &f->corridors[corridor];
    for (int side = 0; side < 2; side++)
        if (wn_is_full(cover->joins[f->forks[laid->ends[side]].node])) return;
    int32_t node = (int32_t)(laid->first / WN_WAYS);
    int way = laid->first % WN_WAYS;
    for (int32_t left = f->weights[corridor]; left > 0 && wn_spend(cover->run, 4); left--) {
        wn_cover_flip(cover, node, way);
        node = f->region->links[node][way];
        if (left > 1) way = wn_way_onward(f->region, node, way);
    }
}
