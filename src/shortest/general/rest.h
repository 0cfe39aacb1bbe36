/* What the rest of a route costs from any state, by one search backward from the goals. */
#pragma once

#include "shortest/general/search.h"

typedef struct wn_rest {
    wn_state_search *search;
    uint32_t *next; /* by label: another of the same cell. The cell's spare slot has the first */
} wn_rest;

/* Finds the rests that cost at most `limit`. False means that the run has stopped. */
bool wn_rest_make(wn_rest *rest, const wn_task *task, wn_space_rules rules, double limit);

/* The least cost of a whole route that begins as `state` did, in a forward space with the same
 * rules. It is negative if there is none. */
double wn_cost_through(const wn_rest *rest, const wn_route_state *state);

/* See budgets.c. `rest` has the multiplier charged for each break. */
typedef struct wn_break_bound {
    wn_rest rest;
    double multiplier;
    double most_value;
} wn_break_bound;

WN_INLINE bool wn_is_beyond(const wn_break_bound *bound, wn_route_state state) {
    double cost = wn_cost_through(&bound->rest, &state);
    return cost < 0 || cost + bound->multiplier * state.breaks > bound->most_value;
}

/* How far two sums of a route's costs may differ, as a share of them. It outgrows the usual
 * tolerance on routes of thousands of moves. */
WN_INLINE double wn_rounding_along(const wend_route *route) {
    return fmax(WN_COST_TOLERANCE, (double)route->moves * 2 * DBL_EPSILON);
}
