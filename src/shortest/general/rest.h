/* What the rest of a route costs from any state, by one search backward from the goals. */
#pragma once

#include "shortest/general/routes.h"

typedef struct wn_rest {
    wn_state_search *search;
    uint32_t *next; /* by label: another of the same cell. The cell's spare slot has the first */
} wn_rest;

/* Finds the rests that cost at most `limit`. False means that the run has stopped. */
bool wn_rest_make(wn_rest *rest, const wn_task *task, wn_space_rules rules, double limit);

/* The least cost of a whole route that begins as `state` did, in a forward space with the same
 * rules. It is negative if there is none. */
double wn_cost_through(const wn_rest *rest, const wn_route_state *state);
