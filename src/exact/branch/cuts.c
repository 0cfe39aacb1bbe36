/* Finds cuts: rows that every route obeys and the current solution breaks. There are three kinds.
 *
 * Ends: a corridor is in use only if the junction at each end is. Subtours: if a set of junctions
 * holds neither start nor goal, and one of them is used, the route goes in and comes out, so at
 * least two of the corridors that leave the set are in use. Blossoms: of the corridors that leave
 * any set, an odd number are in use just when the set holds one end of the route. So no choice of
 * them with the wrong parity is exactly those in use.
 *
 * The last two are found as minimum cuts (Padberg and Rao, 1982; Letchford, Reinelt and Theis,
 * 2008). Rounding can make it miss a cut, but a row is valid for whatever set it was built from. */
#include "exact/branch/model.h"

#include <string.h>

/* Values are scaled to whole numbers, so that flows are exact. */
enum { ONE = 1 << 16, WORTHWHILE = ONE / 50, NONE = -1 };

/* A blossom's row is broken below ONE, but one that is barely broken does more harm than good. */
enum { WIDEST_BLOSSOM = ONE * 7 / 10 };

struct wn_cutter {
    wn_run *run;
    wn_lp_model *model;
    int32_t *values;     /* by column */
    int32_t *capacities; /* by corridor */
    int32_t *flows;      /* by corridor, from its first end. All 0 between uses */
    int32_t *touched;    /* corridors with a flow, some more than once */
    int32_t touched_count;

    int32_t *groups; /* by junction. Flow may end at any junction of the group `sinks` */
    int32_t sinks;
    int32_t *came_by; /* the corridor by which the search reached each; NONE off the shore */
    int32_t *shore;   /* one side of a cut: the junctions that the last search reached */
    int32_t shore_count;
    int32_t *parents;
    wn_term *terms;
};

wn_cutter *wn_cutter_open(wn_run *run, wn_lp_model *model) {
    size_t columns = model->lp.columns;
    wn_cutter *c = wn_take(run, 1, sizeof *c);
    if (!c) return NULL;
    *c = (wn_cutter){.run = run, .model = model};
    c->values = wn_take(run, columns, sizeof(int32_t));
    c->capacities = wn_take(run, columns, sizeof(int32_t));
    c->flows = wn_take_zeroed(run, columns, sizeof(int32_t));
    c->touched = wn_take(run, columns, sizeof(int32_t));
    c->groups = wn_take(run, model->graph.junction_count, sizeof(int32_t));
    c->came_by = wn_take(run, model->graph.junction_count, sizeof(int32_t));
    c->shore = wn_take(run, model->graph.junction_count, sizeof(int32_t));
    c->parents = wn_take(run, model->graph.junction_count, sizeof(int32_t));
    c->terms = wn_take(run, columns, sizeof(wn_term));
    if (wn_stopped(run)) return NULL;
    for (int32_t junction = 0; junction < model->graph.junction_count; junction++)
        c->came_by[junction] = NONE;
    return c;
}

/* Minimum cuts */

static int32_t sign_from(const wn_cutter *c, int32_t corridor, int32_t junction) {
    return c->model->graph.corridors[corridor].ends[0] == junction ? 1 : -1;
}

static int32_t room_from(const wn_cutter *c, int32_t corridor, int32_t junction) {
    return c->capacities[corridor] - sign_from(c, corridor, junction) * c->flows[corridor];
}

/* The nearest sink that more flow can reach, or NONE. */
static int32_t find_sink(wn_cutter *c, int32_t source) {
    while (c->shore_count) c->came_by[c->shore[--c->shore_count]] = NONE;
    c->shore[c->shore_count++] = source;
    c->came_by[source] = 0;
    for (int32_t at = 0; at < c->shore_count && wn_spend(c->run, 6); at++) {
        const wn_junction *junction = &c->model->graph.junctions[c->shore[at]];
        for (int32_t i = 0; i < junction->degree; i++) {
            int32_t next = wn_far_end(&c->model->graph, junction->corridors[i], c->shore[at]);
            if (c->came_by[next] != NONE || room_from(c, junction->corridors[i], c->shore[at]) <= 0)
                continue;
            c->came_by[next] = junction->corridors[i];
            c->shore[c->shore_count++] = next;
            if (c->groups[next] == c->sinks) return next;
        }
    }
    return NONE;
}

static int32_t send(wn_cutter *c, int32_t source, int32_t sink, int32_t amount) {
    for (int pass = 0; pass < 2; pass++)
        for (int32_t junction = sink; junction != source;) {
            int32_t corridor = c->came_by[junction];
            junction = wn_far_end(&c->model->graph, corridor, junction);
            if (pass == 0) {
                amount = (int32_t)wn_min(amount, room_from(c, corridor, junction));
                continue;
            }
            c->flows[corridor] += sign_from(c, corridor, junction) * amount;
            if (c->touched_count < c->model->graph.corridor_count)
                c->touched[c->touched_count++] = corridor;
        }
    return amount;
}

/* Whether less than `needed` can flow to the sinks. If so, `shore` is a set with so little capacity
 * leaving it, which holds the source and no sink. */
static bool is_cut_off(wn_cutter *c, int32_t source, int32_t needed) {
    while (needed > 0) {
        int32_t sink = find_sink(c, source);
        if (sink == NONE) break;
        needed -= send(c, source, sink, needed);
    }
    if (c->touched_count == c->model->graph.corridor_count)
        memset(c->flows, 0, c->touched_count * sizeof *c->flows);
    while (c->touched_count) c->flows[c->touched[--c->touched_count]] = 0;
    return needed > 0;
}

/* Lists the corridors that leave `shore` as terms of 1, and returns their number. */
static int32_t list_leaving(wn_cutter *c) {
    int32_t count = 0;
    for (int32_t at = 0; at < c->shore_count; at++) {
        const wn_junction *junction = &c->model->graph.junctions[c->shore[at]];
        for (int32_t i = 0; i < junction->degree; i++)
            if (c->came_by[wn_far_end(&c->model->graph, junction->corridors[i], c->shore[at])] ==
                NONE)
                c->terms[count++] = (wn_term){junction->corridors[i], 1};
    }
    return count;
}

/* Whether `shore` holds a cycle. The rows of a set without one follow from those of its ends. */
static bool holds_cycle(wn_cutter *c) {
    int32_t inner_ends = -list_leaving(c);
    for (int32_t at = 0; at < c->shore_count; at++)
        inner_ends += c->model->graph.junctions[c->shore[at]].degree;
    return inner_ends >= 2 * c->shore_count;
}

static void add_row(wn_cutter *c, int32_t count, int32_t low, int32_t high) {
    wn_lp_add_row(&c->model->lp, (wn_terms){c->terms, count}, low, high);
}

/* The three kinds */

static void cut_ends(wn_cutter *c) {
    const wn_lp_model *m = c->model;
    for (int32_t corridor = 0; corridor < m->graph.corridor_count; corridor++)
        for (int end = 0; end < 2; end++) {
            int32_t column = wn_column_of(m, m->graph.corridors[corridor].ends[end]);
            if (c->values[corridor] < c->values[column] + WORTHWHILE) continue;
            c->terms[0] = (wn_term){column, 1};
            c->terms[1] = (wn_term){corridor, -1};
            add_row(c, 2, 0, 1);
        }
}

/* The row for one junction of `shore`, and the sum of the rows for all its junctions that are used
 * about as much. Without the sum, the solution would only give up one junction after another. */
static void add_subtour(wn_cutter *c, int32_t junction) {
    int32_t count = list_leaving(c);
    int64_t crossing = 0;
    for (int32_t i = 0; i < count; i++) crossing += c->values[c->terms[i].index];
    if (crossing + 2 * (int64_t)WORTHWHILE >
        2 * (int64_t)c->values[wn_column_of(c->model, junction)])
        return;
    int32_t summed = 0;
    for (int32_t at = 0; at < c->shore_count; at++) {
        int32_t column = wn_column_of(c->model, c->shore[at]);
        if (2 * c->values[column] > crossing) c->terms[count + summed++] = (wn_term){column, -2};
    }
    if (summed < 3 || count > 12) {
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
    const wn_lp_model *m = c->model;
    memcpy(c->capacities, c->values, m->graph.corridor_count * sizeof *c->values);
    WN_ASSERT(m->graph.junction_count < SCATTER);
    for (int32_t junction = 0; junction < m->graph.junction_count; junction++)
        c->groups[junction] = junction < WN_END_JUNCTIONS;
    c->sinks = true;
    for (int32_t level = LEVELS; level > 0; level--)
        for (int32_t i = 0; i < m->graph.junction_count && wn_spend(c->run, 1); i++) {
            int32_t junction = i * SCATTER % m->graph.junction_count;
            int32_t used = c->values[wn_column_of(m, junction)];
            if (c->groups[junction] || used + WORTHWHILE < level * (ONE / LEVELS)) continue;
            if (is_cut_off(c, junction, 2 * used - 2 * WORTHWHILE) && holds_cycle(c))
                add_subtour(c, junction);
            c->groups[junction] = true;
        }
}

static int32_t fraction(const wn_cutter *c, int32_t corridor) {
    return (int32_t)wn_min(c->values[corridor], ONE - c->values[corridor]);
}

/* Rounds the corridors that leave `shore`, and gives them the wrong parity at the least cost. */
static void try_blossom(wn_cutter *c) {
    int32_t count = list_leaving(c);
    int32_t chosen = 0;
    int64_t distance = 0;
    int32_t least_sure = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t corridor = c->terms[i].index;
        if (c->values[corridor] > ONE / 2) c->terms[i].value = -1;
        chosen += c->terms[i].value < 0;
        distance += fraction(c, corridor);
        if (fraction(c, corridor) > fraction(c, c->terms[least_sure].index)) least_sure = i;
    }
    int32_t ends = (c->came_by[0] != NONE) + (c->came_by[1] != NONE);
    if (count > 0 && (chosen + ends) % 2 == 0) {
        chosen += (int32_t)c->terms[least_sure].value;
        c->terms[least_sure].value *= -1;
        distance += ONE - 2 * fraction(c, c->terms[least_sure].index);
    }
    if (count > 0 && distance < WIDEST_BLOSSOM) add_row(c, count, 1 - chosen, count - chosen);
}

static bool is_undecided(const wn_cutter *c, int32_t junction) {
    const wn_junction *at = &c->model->graph.junctions[junction];
    for (int32_t i = 0; i < at->degree; i++)
        if (c->capacities[at->corridors[i]] > 0) return true;
    return false;
}

/* Tries each part of the graph of fractional corridors, and the cuts of its Gomory-Hu tree, by
 * Gusfield's method. */
static void cut_blossoms(wn_cutter *c) {
    const wn_lp_model *m = c->model;
    for (int32_t corridor = 0; corridor < m->graph.corridor_count; corridor++)
        c->capacities[corridor] = fraction(c, corridor);
    for (int32_t junction = 0; junction < m->graph.junction_count; junction++)
        c->groups[junction] = c->parents[junction] = NONE;
    for (int32_t junction = 0; junction < m->graph.junction_count && wn_spend(c->run, 3);
         junction++) {
        if (!is_undecided(c, junction)) continue;
        int32_t parent = c->parents[junction];
        c->sinks = parent == NONE ? junction : parent;
        if (!is_cut_off(c, junction, WIDEST_BLOSSOM)) {
            c->groups[junction] = parent; /* no cut of use can part them */
            continue;
        }
        if (holds_cycle(c)) try_blossom(c);
        c->groups[junction] = junction;
        for (int32_t at = 1; at < c->shore_count; at++)
            if (c->parents[c->shore[at]] == parent) c->parents[c->shore[at]] = junction;
    }
}

/* Rooms are what is left when the corridors of more than this girth are closed. Their few doors
 * give the strongest rows, which the minimum cuts tend to miss for weaker ones inside. */
static void cut_rooms(wn_cutter *c, int32_t girth) {
    const wn_lp_model *m = c->model;
    for (int32_t corridor = 0; corridor < m->graph.corridor_count; corridor++)
        c->capacities[corridor] = m->girths[corridor] <= girth;
    for (int32_t junction = 0; junction < m->graph.junction_count; junction++)
        c->groups[junction] = NONE;
    for (int32_t junction = 0; junction < m->graph.junction_count; junction++) {
        if (c->groups[junction] != NONE) continue;
        c->sinks = junction;
        find_sink(c, junction);
        int32_t most_used = junction;
        for (int32_t at = 0; at < c->shore_count; at++) {
            c->groups[c->shore[at]] = junction;
            if (c->values[wn_column_of(m, c->shore[at])] > c->values[wn_column_of(m, most_used)])
                most_used = c->shore[at];
        }
        if (c->shore_count == 1) continue;
        try_blossom(c);
        if (junction >= WN_END_JUNCTIONS) add_subtour(c, most_used);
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
    cut_rooms(c, 4);
    cut_rooms(c, 8);
    cut_subtours(c);
    cut_blossoms(c);
    return lp->rows - before;
}
