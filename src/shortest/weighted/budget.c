/* Lagrangian relaxation, with a label-setting search to close the gap (after Handler and Zang,
 * 1980).
 *
 * If the cheapest route of all keeps to the budget K, it is the answer. Otherwise the budget is
 * dropped and each break is charged a multiplier m: a route's value is its cost + m * its breaks.
 * The multiplier is moved until the route of least value has about K breaks. Say K = 3, m = 10 and
 * the best route known within the budget costs 100. A cheaper one with at most 3 breaks has a value
 * below 100 + 10 * 3. So a search of all routes with values below 130 finds it, or proves that
 * there is none. That holds for any m: a good one only leaves few such routes. The work is a
 * handful of bounds, and at worst K + 1 layers of labels each time that the limit on the value is
 * raised. */
#include "shortest/weighted/relaxation.h"

#include <string.h>

enum { SLACK_GROWTH = 3, MULTIPLIER_GROWTH = 6, MOST_MULTIPLIERS = 16 };

/* The limit under which a search meets every route that is as good as `key` within the budget. */
static wn_key limit_for(const wn_search *search, wn_key key, int64_t budget) {
    if (!wn_key_exists(key)) return key;
    return wn_key_add(key, (wn_key){1, search->multiplier * (uint64_t)budget});
}

/* The last budget that this search proved, and a limit that would prove the whole span. */
static int64_t last_proved(const wn_search *search, const wn_label_search *forward,
                           const wn_budgets *span, wn_key limit, wn_key *enough) {
    const wn_labels *at_goals = &forward->at_goals;
    int64_t proved = span->first - 1;
    wn_key best = span->known;
    size_t next = 0;
    *enough = limit;
    for (int64_t budget = span->first; budget <= span->at_most; budget++) {
        for (; next < at_goals->count && wn_key_breaks(at_goals->items[next].key) <= budget; next++)
            best = wn_key_min(best, at_goals->items[next].key);
        wn_key needed = limit_for(search, best, budget);
        if (proved == budget - 1 && !wn_key_less(limit, needed)) proved = budget;
        if (budget <= span->last && wn_key_less(*enough, needed)) *enough = needed;
    }
    return proved;
}

int64_t wn_prove_span(wn_search *search, wn_label_search *forward, wn_budgets span) {
    wn_key least = wn_table_get(&search->to_goal, search->leg.start);
    wn_key enough = limit_for(search, span.known, span.last);
    for (uint64_t slack = span.slack + WN_KEY_UNIT;; slack *= SLACK_GROWTH) {
        wn_key limit = wn_key_min(wn_key_raise(least, slack), enough);
        if (!wn_set_labels(search, forward, limit, span.at_most)) return WEND_NONE;
        int64_t proved = last_proved(search, forward, &span, limit, &enough);
        if (proved >= span.last) return proved;
    }
}

/* Leaves the bound at a good multiplier. `best` comes in as the cheapest route, which is over the
 * budget, and goes out as the route of least value. `within` is the cheapest route met that keeps
 * to the budget. Once there is one, the next multiplier is that at which it ties with `over`. */
static bool find_multiplier(wn_search *search, const wn_leg *leg, wn_key *best, wn_key *within) {
    const uint64_t highest = wn_highest_multiplier(search->map);
    wn_key over = *best;
    uint64_t multiplier = over.high / (uint64_t)wn_key_breaks(over) / MULTIPLIER_GROWTH + 1;
    for (int round = 0; round < MOST_MULTIPLIERS; round++) {
        if (wn_key_exists(*within))
            multiplier = (within->high - over.high) /
                         (uint64_t)(wn_key_breaks(over) - wn_key_breaks(*within));
        else multiplier *= MULTIPLIER_GROWTH;
        if (multiplier > highest) multiplier = highest;
        if (multiplier == search->multiplier) break;
        if (!wn_bound_begin(search, leg, multiplier, best)) return false;
        int64_t breaks = wn_key_breaks(*best);
        *(breaks > leg->max_breaks ? &over : within) = *best;
        if (wn_abs(breaks - leg->max_breaks) <= leg->max_breaks / 16) break;
    }
    return true;
}

typedef struct leg_end {
    wend_cell cell;
    int64_t breaks; /* on the way from the end of the leg before */
} leg_end;

/* A route in the making: its cells so far, and the legs still ahead, the next one last. */
typedef struct plan {
    wn_cells cells;
    WN_LIST(leg_end) ahead;
} plan;

static bool plan_leg_ends(wn_run *run, plan *route, const wn_trail *trail, wn_milestone at) {
    for (;;) {
        wn_milestone before = trail->milestones.items[at.before];
        wend_cell cell = {(int32_t)(at.cell / trail->width), (int32_t)(at.cell % trail->width)};
        if (!wn_spend(run, 2) ||
            (at.cell != before.cell &&
             !WN_APPEND(run, &route->ahead, (leg_end){cell, at.breaks - before.breaks})))
            return false;
        if (!at.before) return true;
        at = before;
    }
}

/* Adds the cells of a leg to the plan, or else the shorter legs into which it splits. */
static bool plan_leg(wn_search *search, plan *route, const wn_leg *leg, wn_key *key) {
    if (!leg->max_breaks && wn_is_open(search->map, leg->start))
        return wn_plan_without_breaks(search, leg, &route->cells, key);
    wn_key within = WN_NO_KEY;
    if (!wn_bound_begin(search, leg, 0, key)) return false;
    if (wn_key_breaks(*key) <= leg->max_breaks) return wn_bound_follow(search, &route->cells);
    if (leg->max_breaks > WN_FEW_BREAKS && !find_multiplier(search, leg, key, &within))
        return false;
    if (wn_key_breaks(*key) == leg->max_breaks) return wn_bound_follow(search, &route->cells);

    wn_label_search forward = {0};
    wn_budgets span = {leg->max_breaks, leg->max_breaks, leg->max_breaks, within,
                       search->multiplier / 4};
    if (wn_prove_span(search, &forward, span) == WEND_NONE) return false;
    const wn_label *label = &forward.at_goals.items[forward.at_goals.count - 1];
    *key = label->key;
    bool planned = plan_leg_ends(search->run, route, &forward.trail, wn_end_of(search, label));
    wn_release(search->run, forward.at_goals.items);
    wn_release(search->run, forward.trail.milestones.items);
    wn_release(search->run, forward.walls.items);
    wn_release(search->run, forward.next_walls.items);
    return planned;
}

/* Each leg of a best route is a best route itself, so any best route can stand in for it. */
static wend_route *finish_plan(wn_search *search, plan *route) {
    while (route->ahead.count) {
        leg_end next = route->ahead.items[--route->ahead.count];
        wn_leg leg = {route->cells.items[route->cells.count - 1], &next.cell, 1, next.breaks};
        wn_key key;
        if (!plan_leg(search, route, &leg, &key)) return NULL;
    }
    wend_route *made = wn_route_begin(search->answer, search->run, (int64_t)route->cells.count - 1);
    if (!made) return NULL;
    memcpy(made->cells, route->cells.items, route->cells.count * sizeof *made->cells);
    wn_release(search->run, route->cells.items);
    wn_release(search->run, route->ahead.items);
    return wn_route_finish(search->answer, search->run, search->map, made) ? made : NULL;
}

wend_route *wn_best_route(wn_search *search, const wn_leg *leg, wn_key *key) {
    plan route = {0};
    bool planned =
        WN_APPEND(search->run, &route.cells, leg->start) && plan_leg(search, &route, leg, key);
    return planned ? finish_plan(search, &route) : NULL;
}

wend_route *wn_route_along(wn_search *search, const wn_trail *trail, wn_milestone end) {
    plan route = {0};
    bool planned = WN_APPEND(search->run, &route.cells, search->answer->query.start) &&
                   plan_leg_ends(search->run, &route, trail, end);
    return planned ? finish_plan(search, &route) : NULL;
}
