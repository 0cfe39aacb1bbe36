/* `tradeoff`: the Pareto curve of cost against breaks, from the fewest breaks upward.
 *
 * One label-setting search with a multiplier of 0 would find it all, but would visit each cell once
 * for every break that makes it cheaper. So the curve is proved a span of budgets at a time, as in
 * budget.c, under falling multipliers. Each keeps its search near the routes at which one more
 * break saves about that much. An option is added only once every budget up to its own is proved,
 * so a stopped run holds the start of the true curve. */
#include "shortest/weighted/relaxation.h"

enum { SLACK_IN_MULTIPLIERS = 7, MOST_TRIES = 3 };

typedef struct curve {
    wn_search *search;
    wn_leg leg;
    wn_label_search forward;
    int64_t proved; /* the last budget whose option is in the answer */
    int64_t last;   /* the last that can have one */
    wn_key best;    /* of the last option */
} curve;

/* Proves the budgets up to `last` under the present bound, and adds their options. */
static bool extend(curve *c, int64_t last, int64_t at_most, uint64_t slack) {
    wn_budgets span = {c->proved + 1, last, at_most, c->best, slack};
    int64_t proved = wn_prove_span(c->search, &c->forward, span);
    if (proved == WEND_NONE) return false;
    for (size_t i = 0; i < c->forward.at_goals.count; i++) {
        const wn_label *label = &c->forward.at_goals.items[i];
        int64_t breaks = wn_key_breaks(label->key);
        if (breaks <= c->proved || breaks > proved) continue;
        wend_route *route =
            wn_route_along(c->search, &c->forward.trail, wn_end_of(c->search, label));
        if (!wn_answer_add_option(c->search->answer, c->search->run, route)) return false;
        c->best = label->key;
    }
    c->proved = proved;
    c->search->run->progress.fraction = (double)proved / (double)(c->last + 1);
    return true;
}

/* A search's work grows about as the square of its slack divided by the multiplier. So when a
 * multiplier would need too much slack, the saving per break of the route that it favours is tried
 * in its place. */
static bool extend_by_multipliers(curve *c, wn_key cheapest) {
    const uint64_t highest = wn_highest_multiplier(c->search->map);
    uint64_t multiplier = (c->best.high - cheapest.high) / 8;
    for (int tries = 0; c->proved < c->last; tries++) {
        if (multiplier > highest) multiplier = highest;
        wn_key favoured;
        if (!wn_bound_begin(c->search, &c->leg, multiplier, &favoured)) return false;
        int64_t breaks = wn_key_breaks(favoured);
        if (breaks <= c->proved) {
            multiplier /= 2;
            continue;
        }
        uint64_t saving = c->best.high - favoured.high;
        uint64_t slack = saving - multiplier * (uint64_t)(breaks - c->proved - 1);
        uint64_t slope = saving / (uint64_t)(breaks - c->proved);
        bool wide = slack > SLACK_IN_MULTIPLIERS * multiplier + 2 * WN_KEY_UNIT;
        if (wide && slope > multiplier && tries < MOST_TRIES) {
            multiplier = slope;
            continue;
        }
        int64_t last = wn_min(breaks, c->last);
        if (!extend(c, last, wn_min(2 * last - c->proved, c->last), slack)) return false;
        multiplier = slack / 2 > multiplier ? multiplier / 3 * 2 : multiplier / 2;
        tries = 0;
    }
    return true;
}

bool wn_add_curve(wn_search *search, wn_leg leg, int64_t fewest_breaks) {
    curve c = {.search = search, .leg = leg, .proved = fewest_breaks - 1, .best = WN_NO_KEY};
    wn_key cheapest;
    if (!wn_bound_begin(search, &leg, 0, &cheapest)) return false;
    c.last = wn_min(wn_key_breaks(cheapest), leg.max_breaks);
    if (c.last > fewest_breaks && c.last <= WN_FEW_BREAKS) return extend(&c, c.last, c.last, 0);

    leg.max_breaks = c.proved = fewest_breaks;
    return wn_answer_add_option(search->answer, search->run,
                                wn_best_route(search, &leg, &c.best)) &&
           extend_by_multipliers(&c, cheapest);
}
