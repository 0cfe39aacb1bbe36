/* Verifies the answer of `distances`.
 *
 * Where a walk's cell is all that matters of it, a field is right if it meets its local
 * inequalities. Any other field is found again by the search. So is one that fails them, which
 * tells what a wrong cost should be and allows for costs that were rounded. */
#include "check/cell_costs.h"
#include "check/check.h"

typedef struct field_check {
    wn_checker *checker;
    const wend_field *field; /* NULL if the answer has only its totals */
    wn_walk_search search;
    wn_walks longer;
    wn_cell_costs found;

    /* The cells whose stated cost and next step are those of a walk, and the budgets that kept a
     * walk from showing that. */
    uint64_t *is_supported;
    uint32_t exceeded;
} field_check;

static bool has_no_state(const wn_checker *checker) {
    const wend_query *query = checker->query;
    return !query->max_breaks && !checker->ground.keys && !query->via.count &&
           !checker->ground.minds_turns && !checker->features->limited_sets;
}

/* What a walk gives its cell in the field, or WEND_NONE. A backward one must be a whole route. */
static double cost_in_field(const field_check *f, const wn_walk *walk) {
    const wn_ground *ground = &f->checker->ground;
    if (!wn_walk_passed_all(ground, walk)) return WEND_NONE;
    if (!f->search.backward) return walk->cost;
    if (wn_ground_kind(ground, walk->cell) != WEND_OPEN) return WEND_NONE;
    wn_walk start = wn_walk_begin(ground, walk->cell, false);
    return wn_walk_join(ground, &start, walk);
}

static bool takes_next_step(const field_check *f, const wn_walk *walk) {
    return !wend_field_has_steps(f->field) ||
           wn_same_cell(wend_field_next(f->field, walk->cell), walk->last);
}

/* Holds one walk against the cost of its cell, and adds the cell to `flood` if this is the first
 * walk to support it. False if it is cheaper, or the run has stopped. */
static bool meet(field_check *f, const double *costs, const wn_walk *walk, wn_cells *flood) {
    const wn_ground *ground = &f->checker->ground;
    if (walk->breaks || cost_in_field(f, walk) < 0) return true;
    size_t index = wn_ground_index(ground, walk->cell);
    if (costs[index] > DBL_MAX) return !wn_is_clearly_no_more(walk->cost, ground->query->within);
    if (wn_is_clearly_less(walk->cost, costs[index], 1)) return false;
    if (wn_bit(f->is_supported, (int64_t)index) ||
        wn_is_clearly_less(costs[index], walk->cost, 1) ||
        wn_is_clearly_less(ground->query->within, costs[index], f->found.most_moves) ||
        !takes_next_step(f, walk))
        return true;
    wn_set_bit(f->is_supported, (int64_t)index);
    return WN_APPEND(ground->run, flood, walk->cell);
}

/* Whether each source is 0, no move improves a cell, and no move leads to a cell that is left out.
 * A cell is supported by a move that gives exactly its cost from another that is supported. That
 * spreads from the sources, so cells of cost 0 cannot vouch for each other. */
static bool meets_inequalities(field_check *f, const double *costs) {
    const wn_ground *ground = &f->checker->ground;
    bool backward = f->search.backward;
    wn_cells flood = {0};
    f->is_supported = wn_ground_set(ground, NULL, 0);
    for (size_t i = 0; f->is_supported && i < f->search.source_count; i++) {
        wn_walk source = wn_walk_begin(ground, f->search.sources[i], backward);
        if (wn_ground_kind(ground, source.cell) == WEND_OPEN && !meet(f, costs, &source, &flood))
            return false;
    }
    while (flood.count && !wn_stopped(ground->run)) {
        wn_walk walk = wn_walk_begin(ground, flood.items[--flood.count], backward);
        walk.cost = costs[wn_ground_index(ground, walk.cell)];
        (void)wn_walk_extend(ground, &walk, backward, NULL, &f->longer);
        for (size_t i = 0; i < f->longer.count; i++)
            if (!meet(f, costs, &f->longer.items[i], &flood)) return false;
    }
    return !wn_stopped(ground->run);
}

/* The first cell in reach that has no support, or else the number of cells. */
static size_t first_unsupported(const field_check *f) {
    const wn_ground *ground = &f->checker->ground;
    const double *costs = wend_field_costs(f->field);
    size_t index = 0;
    while (index < wn_ground_size(ground) && wn_spend(ground->run, 1) &&
           (costs[index] > DBL_MAX || wn_bit(f->is_supported, (int64_t)index)))
        index++;
    return index;
}

static void note_support(field_check *f, const wn_walk *walk) {
    double cost = cost_in_field(f, walk);
    if (cost < 0 || !takes_next_step(f, walk) ||
        !wn_cost_agrees(wend_field_cost(f->field, walk->cell), cost, walk->moves))
        return;
    uint32_t exceeded = wn_budgets_exceeded(&f->search, walk, NULL);
    f->exceeded |= exceeded;
    if (!exceeded)
        wn_set_bit(f->is_supported, (int64_t)wn_ground_index(&f->checker->ground, walk->cell));
}

/* The search meets only one of the walks that tie, so the others are tried here as next steps. */
static wn_walk_fate note_cost(void *context, const wn_walk *walk) {
    field_check *f = context;
    const wn_ground *ground = &f->checker->ground;
    double within = ground->query->within, cost = cost_in_field(f, walk);
    if (wn_is_clearly_less(within, walk->cost, walk->moves)) return WN_WALK_STOP;
    size_t index = wn_ground_index(ground, walk->cell);
    if (cost >= 0 && !wn_is_clearly_less(within, cost, walk->moves)) {
        wn_lower_cell_cost(&f->found, index, cost, walk->moves);
        if (wn_cell_cost(&f->found, index) > DBL_MAX) wn_run_stop(ground->run, WN_STOP_OVERFLOW);
    }
    if (!wend_field_has_steps(f->field)) return WN_WALK_ON;
    if (!walk->moves) note_support(f, walk);
    (void)wn_walk_extend(ground, walk, f->search.backward, NULL, &f->longer);
    for (size_t i = 0; i < f->longer.count; i++) note_support(f, &f->longer.items[i]);
    return WN_WALK_ON;
}

static bool compare_costs(field_check *f) {
    wn_checker *checker = f->checker;
    const double *costs = wend_field_costs(f->field);
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        if (!wn_spend(&checker->run, 2)) return false;
        double found = wn_cell_cost(&f->found, i);
        bool is_left_out = costs[i] > DBL_MAX, is_out = found > DBL_MAX;
        if (is_left_out ? is_out || !wn_is_clearly_no_more(found, checker->query->within)
                        : wn_cost_agrees(costs[i], found, f->found.most_moves))
            continue;
        return wn_reject(checker, WEND_FAULT_WRONG_DISTANCE,
                         "the cell " WN_CELL_FORMAT " %s%s, and the answer says %s",
                         WN_CELL_PARTS(wn_ground_cell(&checker->ground, i)),
                         is_out ? "is out of reach" : "costs ", is_out ? "" : WN_COST_TEXT(found),
                         is_left_out ? "that it is out of reach" : WN_COST_TEXT(costs[i]));
    }
    return true;
}

/* Without state, the next steps must also lead all the way to a source. */
static bool check_steps(field_check *f) {
    wn_checker *checker = f->checker;
    size_t size = wn_ground_size(&checker->ground);
    if (has_no_state(checker)) {
        for (size_t i = 0; i < size && wn_spend(&checker->run, 1); i++)
            f->found.costs[i] = wn_cell_cost(&f->found, i);
        (void)meets_inequalities(f, f->found.costs);
    }
    while (!wn_stopped(&checker->run) && first_unsupported(f) < size &&
           f->exceeded & ~f->search.binding && !has_no_state(checker)) {
        f->search.binding |= f->exceeded;
        (void)wn_search_walks(&f->search);
    }
    size_t index = wn_stopped(&checker->run) ? size : first_unsupported(f);
    if (index == size || wn_stopped(&checker->run)) return !wn_stopped(&checker->run);
    wend_cell cell = wn_ground_cell(&checker->ground, index);
    return wn_reject(checker, WEND_FAULT_WRONG_DISTANCE,
                     "the next steps from " WN_CELL_FORMAT ", which begin with " WN_CELL_FORMAT
                     ", are not those of a cheapest route",
                     WN_CELL_PARTS(cell), WN_CELL_PARTS(wend_field_next(f->field, cell)));
}

/* A cell of the search whose cost is as near to `within` as rounding goes may count or not. */
static bool check_totals(const field_check *f, const wend_answer *answer) {
    wn_checker *checker = f->checker;
    const double *costs = wend_field_costs(f->field);
    int64_t least = 0, most = 0, moves = f->found.most_moves;
    double farthest[2] = {0, 0}, stated = wend_answer_farthest(answer);
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        if (!wn_spend(&checker->run, 1)) return false;
        double cost = costs ? costs[i] : wn_cell_cost(&f->found, i);
        if (cost > DBL_MAX) continue;
        bool is_sure = costs || wn_is_clearly_no_more(cost, checker->query->within);
        most++;
        least += is_sure;
        if (cost > farthest[is_sure]) farthest[is_sure] = cost;
    }
    int64_t reached = wn_max(0, wend_answer_reached(answer));
    if (reached < least || reached > most ||
        (wend_answer_verdict(answer) == WEND_YES) != (reached > 0))
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "%" PRId64 " cell%s in reach, and the answer says %s", least,
                         least == 1 ? " is" : "s are",
                         reached == least ? wend_verdict_name(wend_answer_verdict(answer))
                                          : wn_say("%" PRId64, reached).text);
    if (stated < 0 || wn_cost_agrees(stated, farthest[reached == least], moves)) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "the farthest cell costs %s, and the answer says %s",
                     WN_COST_TEXT(farthest[1]), WN_COST_TEXT(stated));
}

static bool recompute(field_check *f) {
    const wn_ground *ground = &f->checker->ground;
    f->is_supported = wn_ground_set(ground, NULL, 0);
    if (!f->is_supported || !wn_cell_costs_make(&f->found, ground, 1) ||
        !wn_search_walks(&f->search))
        return false;
    return !f->field || (compare_costs(f) && (!wend_field_has_steps(f->field) || check_steps(f)));
}

bool wn_check_field(wn_checker *checker, const wend_answer *answer) {
    field_check f = {checker, wend_answer_field(answer), .exceeded = 0};
    f.search = checker->query->toward.count ? wn_check_backward_search(checker, note_cost, &f)
                                            : wn_check_search(checker, note_cost, &f);
    int32_t rows = wend_field_rows(f.field), cols = wend_field_cols(f.field);
    if (f.field && (rows != checker->map->rows || cols != checker->map->cols))
        return wn_reject(checker, WEND_FAULT_WRONG_DISTANCE,
                         "the field has %" PRId32 " x %" PRId32 " cells, and the map %" PRId32
                         " x %" PRId32,
                         rows, cols, checker->map->rows, checker->map->cols);
    bool is_local = f.field && has_no_state(checker) &&
                    meets_inequalities(&f, wend_field_costs(f.field)) &&
                    first_unsupported(&f) == wn_ground_size(&checker->ground);
    if ((!is_local && !recompute(&f)) || !check_totals(&f, answer)) return false;
    int64_t reached = wend_answer_reached(answer);
    if (reached <= 0) return wn_conclude(checker, WEND_YES, "no cell is in reach");
    if (!f.field)
        return wn_conclude(checker, WEND_YES,
                           "the totals are right; the answer lists no distances");
    return wn_conclude(checker, WEND_YES,
                       "each cell has its least cost%s, and %" PRId64 " %s in reach",
                       wend_field_has_steps(f.field) ? " and a next step on a cheapest route" : "",
                       reached, reached == 1 ? "is" : "are");
}
