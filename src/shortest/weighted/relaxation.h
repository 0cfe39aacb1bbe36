/* Lagrangian relaxation of the budget of breaks: budget.c explains the method. The value of a route
 * is its cost, plus the Lagrange multiplier for each break. */
#pragma once

#include "shortest/weighted/search.h"
#include "shortest/weighted/trail.h"

/* The highest multiplier at which no value can overflow on this map. */
uint64_t wn_highest_multiplier(const wend_map *map);

/* The bound of a cell is the least value of any route from there to a goal, with no limit on the
 * breaks. This makes it for a leg that has a route, as far as its start. It gives the key, without
 * the multiplier, of a route of the least value, which may have more breaks than the leg allows. */
bool wn_bound_begin(wn_search *search, const wn_leg *leg, uint64_t multiplier, wn_key *best);

/* Makes it exact on every route whose value is below the limit. Elsewhere it may be too high. */
bool wn_bound_extend(wn_search *search, const wn_key *limit);

/* Appends the cells of a route of the least value, without its start. */
bool wn_bound_follow(wn_search *search, wn_cells *cells);

/* For a leg without breaks that has a route and an open start, this appends the cells of a best
 * route in the same way, and gives its key: see no_breaks.c. It overwrites the bound. */
bool wn_plan_without_breaks(wn_search *search, const wn_leg *leg, wn_cells *cells, wn_key *key);

/* An arrival at a wall or a goal. */
typedef struct wn_label {
    wn_key key;
    wend_cell cell;
    uint32_t before; /* its last milestone */
} wn_label;

typedef WN_LIST(wn_label) wn_labels;

/* Start it all zero. Its arrays are scratch, and serve one search after another. */
typedef struct wn_label_search {
    wn_labels at_goals; /* by rising breaks and falling cost */
    wn_trail trail;

    wn_labels walls;      /* that this layer starts from */
    wn_labels next_walls; /* that the next one will */
    int64_t layer;
    int64_t max_breaks;
    wn_key limit; /* on the key so far plus the bound, in this layer */
} wn_label_search;

/* Finds every route that no other beats in both cost and breaks, among those whose value is below
 * the limit. It needs a bound through walls. Between two milestones of such a route lie at most
 * half of `max_breaks` breaks, or one. */
bool wn_set_labels(wn_search *search, wn_label_search *forward, wn_key limit, int64_t max_breaks);

WN_INLINE wn_milestone wn_end_of(const wn_search *search, const wn_label *label) {
    return (wn_milestone){wn_cell_number(search->map, label->cell),
                          (uint32_t)wn_key_breaks(label->key), label->before};
}

/* With at most so many breaks, looking for a good multiplier takes longer than it saves. */
enum { WN_FEW_BREAKS = 4 };

/* A span of budgets whose cheapest routes are wanted. */
typedef struct wn_budgets {
    int64_t first;
    int64_t last;
    int64_t at_most; /* the search may prove later budgets too, up to this one */
    wn_key known;    /* of some route within the first budget, or WN_NO_KEY */
    uint64_t slack;  /* how far above the least value to look first */
} wn_budgets;

/* Sets labels under the present bound until, for each budget of the span, no route beats the better
 * of `known` and the labels at the goals. Returns the last budget for which that holds, or
 * WEND_NONE. */
int64_t wn_prove_span(wn_search *search, wn_label_search *forward, wn_budgets span);

/* The best route of a leg that has one, and its key. */
wend_route *wn_best_route(wn_search *search, const wn_leg *leg, wn_key *key);

/* A best route to `end`, through the milestones before it. It overwrites the bound. */
wend_route *wn_route_along(wn_search *search, const wn_trail *trail, wn_milestone end);

/* Adds the options of a tradeoff to the answer: see curve.c. */
bool wn_add_curve(wn_search *search, wn_leg leg, int64_t fewest_breaks);
