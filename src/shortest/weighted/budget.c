/* Lagrangian relaxation, closed by a sweep (after Handler and Zang, 1980).
 *
 * If the cheapest route of all keeps to the budget, it is the answer. Otherwise breaks are given a
 * price, which is moved until the route of least value has about the allowed number. A route that
 * costs less than c with at most K breaks has a value below c + price * K. So a sweep up to that
 * limit proves c the best, whatever the price: a good one only makes the sweep narrow. That takes a
 * handful of guides, and at worst K + 1 layers for each widening of the limit. */
#include "shortest/weighted/budget.h"

#include <string.h>

#include "shortest/weighted/guide.h"

enum { SLACK_GROWTH = 3, PRICE_GROWTH = 6, MOST_PRICES = 16 };

/* The limit under which a sweep meets every route that is as good as `key` within the budget. */
static wn_key limit_for(const wn_search *search, wn_key key, int64_t budget) {
    if (!wn_key_exists(key)) return key;
    return wn_key_add(key, (wn_key){1, search->price * (uint64_t)budget});
}

/* The last budget that this sweep proved, and a limit that would prove the whole span. */
static int64_t last_proved(const wn_search *search, const wn_sweep *sweep, const wn_budgets *span,
                           wn_key limit, wn_key *enough) {
    const wn_labels *finds = &sweep->finds;
    int64_t proved = span->first - 1;
    wn_key best = span->known;
    size_t next = 0;
    *enough = limit;
    for (int64_t budget = span->first; budget <= span->at_most; budget++) {
        for (; next < finds->count && wn_key_breaks(finds->items[next].key) <= budget; next++)
            best = wn_key_min(best, finds->items[next].key);
        wn_key needed = limit_for(search, best, budget);
        if (proved == budget - 1 && !wn_key_less(limit, needed)) proved = budget;
        if (budget <= span->last && wn_key_less(*enough, needed)) *enough = needed;
    }
    return proved;
}

int64_t wn_prove_span(wn_search *search, wn_sweep *sweep, wn_budgets span) {
    wn_key least = wn_table_get(&search->to_goal, wn_index(search, search->leg.start));
    wn_key enough = limit_for(search, span.known, span.last);
    for (uint64_t slack = span.slack + WN_KEY_UNIT;; slack *= SLACK_GROWTH) {
        wn_key limit = wn_key_min(wn_key_raise(least, slack), enough);
        if (!wn_sweep_run(search, sweep, limit, span.at_most)) return WEND_NONE;
        int64_t proved = last_proved(search, sweep, &span, limit, &enough);
        if (proved >= span.last) return proved;
    }
}

/* Leaves a guide at a good price. `best` comes in as the cheapest route, which is over the budget,
 * and goes out as the guide's. `within` is the cheapest route met that keeps to the budget. */
static bool find_price(wn_search *search, const wn_leg *leg, wn_key *best, wn_key *within) {
    const uint64_t highest = wn_highest_price(search->map);
    wn_key over = *best;
    uint64_t price = over.high / (uint64_t)wn_key_breaks(over) / PRICE_GROWTH + 1;
    for (int round = 0; round < MOST_PRICES; round++) {
        if (wn_key_exists(*within))
            price = (within->high - over.high) /
                    (uint64_t)(wn_key_breaks(over) - wn_key_breaks(*within));
        else price *= PRICE_GROWTH;
        if (price > highest) price = highest;
        if (price == search->price) break;
        if (!wn_guide_begin(search, leg, price, best)) return false;
        int64_t breaks = wn_key_breaks(*best);
        *(breaks > leg->max_breaks ? &over : within) = *best;
        if (wn_abs(breaks - leg->max_breaks) <= leg->max_breaks / 16) break;
    }
    return true;
}

typedef struct stop {
    wend_cell cell;
    int64_t breaks; /* on the way from the stop before */
} stop;

/* A route in the making: its cells so far, and the stops still ahead, the next one last. */
typedef struct plan {
    wn_cells cells;
    struct {
        stop *items;
        size_t count;
        size_t capacity;
    } ahead;
} plan;

wn_waypoint wn_end_of(const wn_search *search, const wn_label *find) {
    return (wn_waypoint){wn_cell_number(search->map, find->cell),
                         (uint32_t)wn_key_breaks(find->key), find->before};
}

static bool plan_stops(wn_run *run, plan *route, const wn_trail *trail, wn_waypoint at) {
    for (;;) {
        if (!wn_spend(run, 2) || !WN_MAKE_ROOM(run, &route->ahead)) return false;
        wn_waypoint before = trail->waypoints.items[at.before];
        wend_cell cell = {(int32_t)(at.cell / trail->width), (int32_t)(at.cell % trail->width)};
        if (at.cell != before.cell)
            route->ahead.items[route->ahead.count++] = (stop){cell, at.breaks - before.breaks};
        if (!at.before) return true;
        at = before;
    }
}

/* Adds the cells of a leg to the plan, or else stops that split it. */
static bool plan_leg(wn_search *search, plan *route, const wn_leg *leg, wn_key *key) {
    wn_key within = WN_NO_KEY;
    if (!wn_guide_begin(search, leg, 0, key)) return false;
    if (wn_key_breaks(*key) <= leg->max_breaks) return wn_guide_follow(search, &route->cells);
    if (leg->max_breaks > WN_FEW_BREAKS && !find_price(search, leg, key, &within)) return false;
    if (wn_key_breaks(*key) == leg->max_breaks) return wn_guide_follow(search, &route->cells);

    wn_sweep sweep = {0};
    wn_budgets span = {leg->max_breaks, leg->max_breaks, leg->max_breaks, within,
                       search->price / 4};
    if (wn_prove_span(search, &sweep, span) == WEND_NONE) return false;
    const wn_label *find = &sweep.finds.items[sweep.finds.count - 1];
    *key = find->key;
    bool planned = plan_stops(search->run, route, &sweep.trail, wn_end_of(search, find));
    wn_sweep_release(search, &sweep);
    return planned;
}

static bool begin_plan(wn_search *search, plan *route) {
    *route = (plan){0};
    if (!WN_MAKE_ROOM(search->run, &route->cells)) return false;
    route->cells.items[route->cells.count++] = search->answer->query.start;
    return true;
}

/* Each leg of a best route is a best route itself, so any best route can stand in for it. */
static wend_route *finish_plan(wn_search *search, plan *route) {
    while (route->ahead.count) {
        stop next = route->ahead.items[--route->ahead.count];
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
    plan route;
    if (!begin_plan(search, &route) || !plan_leg(search, &route, leg, key)) return NULL;
    return finish_plan(search, &route);
}

wend_route *wn_route_along(wn_search *search, const wn_trail *trail, wn_waypoint end) {
    plan route;
    if (!begin_plan(search, &route) || !plan_stops(search->run, &route, trail, end)) return NULL;
    return finish_plan(search, &route);
}
