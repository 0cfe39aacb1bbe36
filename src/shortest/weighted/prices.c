/* `shortest` is one best route (budget.c). `tradeoff` is the whole curve of cost against breaks,
 * from the fewest breaks upward.
 *
 * One sweep without a price would find it, but would visit each cell once for every break that
 * makes it cheaper. So the curve is proved a span at a time, under falling prices: each guide keeps
 * its sweep near the routes at which a further break saves about that price. An option is added
 * only once every budget up to its own is proved, so a stopped run holds the start of the true
 * curve. */
#include "shortest/weighted/prices.h"

#include "shortest/weighted/budget.h"
#include "shortest/weighted/guide.h"

enum { SLACK_IN_PRICES = 7, MOST_TRIES = 3 };

typedef struct curve {
    wn_search *search;
    wn_leg leg;
    wn_sweep sweep;
    int64_t proved; /* the last budget whose option is in the answer */
    int64_t last;   /* the last that can have one */
    wn_key best;    /* of the last option */
} curve;

/* Proves the budgets up to `last` under the present guide, and adds their options. */
static bool extend(curve *c, int64_t last, int64_t at_most, uint64_t slack) {
    wn_budgets span = {c->proved + 1, last, at_most, c->best, slack};
    int64_t proved = wn_prove_span(c->search, &c->sweep, span);
    if (proved == WEND_NONE) return false;
    for (size_t i = 0; i < c->sweep.finds.count; i++) {
        const wn_label *find = &c->sweep.finds.items[i];
        int64_t breaks = wn_key_breaks(find->key);
        if (breaks <= c->proved || breaks > proved) continue;
        wend_route *route = wn_route_along(c->search, &c->sweep.trail, wn_end_of(c->search, find));
        if (!wn_answer_add_option(c->search->answer, c->search->run, route)) return false;
        c->best = find->key;
    }
    c->proved = proved;
    c->search->run->progress.fraction = (double)proved / (double)(c->last + 1);
    return true;
}

/* A sweep's work grows about as the square of its slack, counted in prices. So when a price would
 * need too much slack, the slope of the line to the route that it favours is tried in its place. */
static bool extend_by_prices(curve *c, wn_key cheapest) {
    const uint64_t highest = wn_highest_price(c->search->map);
    uint64_t price = (c->best.high - cheapest.high) / 8;
    for (int tries = 0; c->proved < c->last; tries++) {
        if (price > highest) price = highest;
        wn_key favoured;
        if (!wn_guide_begin(c->search, &c->leg, price, &favoured)) return false;
        int64_t breaks = wn_key_breaks(favoured);
        if (breaks <= c->proved) {
            price /= 2;
            continue;
        }
        uint64_t saving = c->best.high - favoured.high;
        uint64_t slack = saving - price * (uint64_t)(breaks - c->proved - 1);
        uint64_t slope = saving / (uint64_t)(breaks - c->proved);
        bool wide = slack > SLACK_IN_PRICES * price + 2 * WN_KEY_UNIT;
        if (wide && slope > price && tries < MOST_TRIES) {
            price = slope;
            continue;
        }
        int64_t last = wn_min(breaks, c->last);
        if (!extend(c, last, wn_min(2 * last - c->proved, c->last), slack)) return false;
        price = slack / 2 > price ? price / 3 * 2 : price / 2;
        tries = 0;
    }
    return true;
}

static bool add_curve(wn_search *search, wn_leg leg, int64_t fewest_breaks) {
    curve c = {.search = search, .leg = leg, .proved = fewest_breaks - 1, .best = WN_NO_KEY};
    wn_key cheapest;
    if (!wn_guide_begin(search, &leg, 0, &cheapest)) return false;
    c.last = wn_min(wn_key_breaks(cheapest), leg.max_breaks);
    if (c.last > fewest_breaks && c.last <= WN_FEW_BREAKS) return extend(&c, c.last, c.last, 0);

    leg.max_breaks = c.proved = fewest_breaks;
    return wn_answer_add_option(search->answer, search->run,
                                wn_best_route(search, &leg, &c.best)) &&
           extend_by_prices(&c, cheapest);
}

void wn_answer_by_prices(wn_search *search, int64_t fewest_breaks) {
    wend_answer *answer = search->answer;
    wn_leg leg = wn_whole_leg(&answer->query);
    if (answer->query.question == WEND_TRADEOFF) {
        if (add_curve(search, leg, fewest_breaks)) answer->verdict = WEND_YES;
        return;
    }
    wn_key key;
    answer->route = wn_best_route(search, &leg, &key);
    if (answer->route) answer->verdict = WEND_YES;
}
