#include "exact/branch/cuts.h"

#include <string.h>

/* Values are scaled to whole numbers, so that flows are exact. */
enum { ONE = 1 << 16, WORTHWHILE = ONE / 50, NONE = -1 };

/* A blossom is broken below ONE, but one that is nearly kept does more harm than good. */
enum { WIDEST_BLOSSOM = ONE * 7 / 10 };

struct wn_cutter {
    wn_run *run;
    wn_forks *forks;
    int32_t *values;     /* by column */
    int32_t *capacities; /* by corridor */
    int32_t *flows;      /* by corridor, from its first end. All 0 between uses */
    int32_t *touched;    /* corridors with a flow, some more than once */
    int32_t touched_count;

    int32_t *groups; /* by fork. Flow may end at any fork of the group `sinks` */
    int32_t sinks;
    int32_t *came_by; /* the corridor by which a search reached each fork; NONE outside `side` */
    int32_t *side;    /* the forks that the last search reached */
    int32_t side_count;
    int32_t *parents;
    wn_term *terms;
};

wn_cutter *wn_cutter_open(wn_run *run, wn_forks *forks) {
    size_t columns = forks->programme.columns;
    wn_cutter *c = wn_take(run, 1, sizeof *c);
    if (!c) return NULL;
    *c = (wn_cutter){.run = run, .forks = forks};
    c->values = wn_take(run, columns, sizeof(int32_t));
    c->capacities = wn_take(run, columns, sizeof(int32_t));
    c->flows = wn_take_zeroed(run, columns, sizeof(int32_t));
    c->touched = wn_take(run, columns, sizeof(int32_t));
    c->groups = wn_take(run, forks->fork_count, sizeof(int32_t));
    c->came_by = wn_take(run, forks->fork_count, sizeof(int32_t));
    c->side = wn_take(run, forks->fork_count, sizeof(int32_t));
    c->parents = wn_take(run, forks->fork_count, sizeof(int32_t));
    c->terms = wn_take(run, columns, sizeof(wn_term));
    if (wn_stopped(run)) return NULL;
    for (int32_t fork = 0; fork < forks->fork_count; fork++) c->came_by[fork] = NONE;
    return c;
}

/* Minimum cuts */

static int32_t sign_from(const wn_cutter *c, int32_t corridor, int32_t fork) {
    return c->forks->corridors[corridor].ends[0] == fork ? 1 : -1;
}

static int32_t room_from(const wn_cutter *c, int32_t corridor, int32_t fork) {
    return c->capacities[corridor] - sign_from(c, corridor, fork) * c->flows[corridor];
}

/* The nearest sink that more flow can reach, or NONE. */
static int32_t find_sink(wn_cutter *c, int32_t source) {
    while (c->side_count) c->came_by[c->side[--c->side_count]] = NONE;
    c->side[c->side_count++] = source;
    c->came_by[source] = 0;
    for (int32_t at = 0; at < c->side_count && wn_spend(c->run, 6); at++) {
        const wn_fork *fork = &c->forks->forks[c->side[at]];
        for (int32_t i = 0; i < fork->degree; i++) {
            int32_t next = wn_far_end(c->forks, fork->corridors[i], c->side[at]);
            if (c->came_by[next] != NONE || room_from(c, fork->corridors[i], c->side[at]) <= 0)
                continue;
            c->came_by[next] = fork->corridors[i];
            c->side[c->side_count++] = next;
            if (c->groups[next] == c->sinks) return next;
        }
    }
    return NONE;
}

static int32_t send(wn_cutter *c, int32_t source, int32_t sink, int32_t amount) {
    for (int pass = 0; pass < 2; pass++)
        for (int32_t fork = sink; fork != source;) {
            int32_t corridor = c->came_by[fork];
            fork = wn_far_end(c->forks, corridor, fork);
            if (pass == 0) {
                amount = (int32_t)wn_min(amount, room_from(c, corridor, fork));
                continue;
            }
            c->flows[corridor] += sign_from(c, corridor, fork) * amount;
            if (c->touched_count < c->forks->corridor_count)
                c->touched[c->touched_count++] = corridor;
        }
    return amount;
}

/* Whether less than `needed` can flow to the sinks. If so, `side` is a set with so little capacity
 * leaving it, which holds the source and no sink. */
static bool is_cut_off(wn_cutter *c, int32_t source, int32_t needed) {
    while (needed > 0) {
        int32_t sink = find_sink(c, source);
        if (sink == NONE) break;
        needed -= send(c, source, sink, needed);
    }
    if (c->touched_count == c->forks->corridor_count)
        memset(c->flows, 0, c->touched_count * sizeof *c->flows);
    while (c->touched_count) c->flows[c->touched[--c->touched_count]] = 0;
    return needed > 0;
}

/* Lists the corridors that leave `side` as terms of 1, and returns their number. */
static int32_t list_leaving(wn_cutter *c) {
    int32_t count = 0;
    for (int32_t at = 0; at < c->side_count; at++) {
        const wn_fork *fork = &c->forks->forks[c->side[at]];
        for (int32_t i = 0; i < fork->degree; i++)
            if (c->came_by[wn_far_end(c->forks, fork->corridors[i], c->side[at])] == NONE)
                c->terms[count++] = (wn_term){fork->corridors[i], 1};
    }
    return count;
}

/* Whether `side` holds a cycle. The rows of a set without one follow from those of its ends. */
static bool holds_cycle(wn_cutter *c) {
    int32_t inner_ends = -list_leaving(c);
    for (int32_t at = 0; at < c->side_count; at++)
        inner_ends += c->forks->forks[c->side[at]].degree;
    return inner_ends >= 2 * c->side_count;
}

static void add_row(wn_cutter *c, int32_t count, int32_t low, int32_t high) {
    wn_programme_add_row(&c->forks->programme, (wn_terms){c->terms, count}, low, high);
}

/* The three kinds */

static void cut_ends(wn_cutter *c) {
    const wn_forks *f = c->forks;
    for (int32_t corridor = 0; corridor < f->corridor_count; corridor++)
        for (int side = 0; side < 2; side++) {
            int32_t column = wn_fork_column(f, f->corridors[corridor].ends[side]);
            if (c->values[corridor] < c->values[column] + WORTHWHILE) continue;
            c->terms[0] = (wn_term){column, 1};
            c->terms[1] = (wn_term){corridor, -1};
            add_row(c, 2, 0, 1);
        }
}

/* The row for one fork of `side`, and the sum of the rows for all its forks that are used about as
 * much. Without the sum, the solution would only give up one fork after another. */
static void add_subtour(wn_cutter *c, int32_t fork) {
    int32_t count = list_leaving(c);
    int64_t crossing = 0;
    for (int32_t i = 0; i < count; i++) crossing += c->values[c->terms[i].index];
    if (crossing + 2 * (int64_t)WORTHWHILE > 2 * (int64_t)c->values[wn_fork_column(c->forks, fork)])
        return;
    int32_t summed = 0;
    for (int32_t at = 0; at < c->side_count; at++) {
        int32_t column = wn_fork_column(c->forks, c->side[at]);
        if (2 * c->values[column] > crossing) c->terms[count + summed++] = (wn_term){column, -2};
    }
    if (summed < 3 || count > 12) {
        summed = 1;
        c->terms[count] = (wn_term){wn_fork_column(c->forks, fork), -2};
    }
    for (int32_t i = 0; i < count; i++) c->terms[i].value = (float)summed;
    add_row(c, count + summed, 0, count * summed);
}

/* A fork that has been tried becomes a sink: any set with it and a fork that is used no more than
 * it has been dealt with. So the searches are short, in a scattered order. */
static void cut_subtours(wn_cutter *c) {
    enum { LEVELS = 8, SCATTER = 40507 /* a prime, and more than the forks */ };
    const wn_forks *f = c->forks;
    memcpy(c->capacities, c->values, f->corridor_count * sizeof *c->values);
    for (int32_t fork = 0; fork < f->fork_count; fork++) c->groups[fork] = fork < WN_END_FORKS;
    c->sinks = true;
    for (int32_t level = LEVELS; level > 0; level--)
        for (int32_t i = 0; i < f->fork_count && wn_spend(c->run, 1); i++) {
            int32_t fork = i * SCATTER % f->fork_count;
            int32_t used = c->values[wn_fork_column(f, fork)];
            if (c->groups[fork] || used + WORTHWHILE < level * (ONE / LEVELS)) continue;
            if (is_cut_off(c, fork, 2 * used - 2 * WORTHWHILE) && holds_cycle(c))
                add_subtour(c, fork);
            c->groups[fork] = true;
        }
}

static int32_t doubt(const wn_cutter *c, int32_t corridor) {
    return (int32_t)wn_min(c->values[corridor], ONE - c->values[corridor]);
}

/* Rounds the corridors that leave `side`, and gives them the wrong parity at the least cost. */
static void try_blossom(wn_cutter *c) {
    int32_t count = list_leaving(c);
    int32_t chosen = 0;
    int64_t distance = 0;
    int32_t least_sure = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t corridor = c->terms[i].index;
        if (c->values[corridor] > ONE / 2) c->terms[i].value = -1;
        chosen += c->terms[i].value < 0;
        distance += doubt(c, corridor);
        if (doubt(c, corridor) > doubt(c, c->terms[least_sure].index)) least_sure = i;
    }
    int32_t ends = (c->came_by[0] != NONE) + (c->came_by[1] != NONE);
    if (count > 0 && (chosen + ends) % 2 == 0) {
        chosen += (int32_t)c->terms[least_sure].value;
        c->terms[least_sure].value *= -1;
        distance += ONE - 2 * doubt(c, c->terms[least_sure].index);
    }
    if (count > 0 && distance < WIDEST_BLOSSOM) add_row(c, count, 1 - chosen, count - chosen);
}

static bool is_undecided(const wn_cutter *c, int32_t fork) {
    const wn_fork *at = &c->forks->forks[fork];
    for (int32_t i = 0; i < at->degree; i++)
        if (c->capacities[at->corridors[i]] > 0) return true;
    return false;
}

/* Tries each part of the graph of fractional corridors, and the cuts of its Gomory-Hu tree, by
 * Gusfield's method. */
static void cut_blossoms(wn_cutter *c) {
    const wn_forks *f = c->forks;
    for (int32_t corridor = 0; corridor < f->corridor_count; corridor++)
        c->capacities[corridor] = doubt(c, corridor);
    for (int32_t fork = 0; fork < f->fork_count; fork++) c->groups[fork] = c->parents[fork] = NONE;
    for (int32_t fork = 0; fork < f->fork_count && wn_spend(c->run, 3); fork++) {
        if (!is_undecided(c, fork)) continue;
        int32_t parent = c->parents[fork];
        c->sinks = parent == NONE ? fork : parent;
        if (!is_cut_off(c, fork, WIDEST_BLOSSOM)) {
            c->groups[fork] = parent; /* no cut of use can part them */
            continue;
        }
        if (holds_cycle(c)) try_blossom(c);
        c->groups[fork] = fork;
        for (int32_t at = 1; at < c->side_count; at++)
            if (c->parents[c->side[at]] == parent) c->parents[c->side[at]] = fork;
    }
}

/* Rooms are what is left when the corridors of more than this girth are closed. Their few doors
 * give the strongest rows, which the minimum cuts tend to miss for weaker ones inside. */
static void cut_rooms(wn_cutter *c, int32_t girth) {
    const wn_forks *f = c->forks;
    for (int32_t corridor = 0; corridor < f->corridor_count; corridor++)
        c->capacities[corridor] = f->corridors[corridor].girth <= girth;
    for (int32_t fork = 0; fork < f->fork_count; fork++) c->groups[fork] = NONE;
    for (int32_t fork = 0; fork < f->fork_count; fork++) {
        if (c->groups[fork] != NONE) continue;
        c->sinks = fork;
        find_sink(c, fork);
        int32_t most_used = fork;
        for (int32_t at = 0; at < c->side_count; at++) {
            c->groups[c->side[at]] = fork;
            if (c->values[wn_fork_column(f, c->side[at])] > c->values[wn_fork_column(f, most_used)])
                most_used = c->side[at];
        }
        if (c->side_count == 1) continue;
        try_blossom(c);
        if (fork >= WN_END_FORKS) add_subtour(c, most_used);
    }
}

int32_t wn_cutter_cut(wn_cutter *c) {
    const wn_programme *programme = &c->forks->programme;
    int32_t before = programme->rows;
    for (int32_t column = 0; column < programme->columns; column++) {
        double value = wn_value(programme, column);
        c->values[column] = value > 0 ? (value < 1 ? (int32_t)(value * ONE + 0.5) : ONE) : 0;
    }
    cut_ends(c);
    cut_rooms(c, 4);
    cut_rooms(c, 8);
    cut_subtours(c);
    cut_blossoms(c);
    return programme->rows - before;
}
