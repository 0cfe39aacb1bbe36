/* The cheapest route within a budget of breaks. */
#ifndef WN_SHORTEST_WEIGHTED_BUDGET_H
#define WN_SHORTEST_WEIGHTED_BUDGET_H

#include "shortest/weighted/sweep.h"

/* Up to so many layers cost less than the search for a good price would. */
enum { WN_FEW_BREAKS = 4 };

/* A span of budgets whose cheapest routes are wanted. */
typedef struct wn_budgets {
    int64_t first;
    int64_t last;
    int64_t at_most; /* later ones are welcome up to here */
    wn_key known;    /* of some route within the first budget, or WN_NO_KEY */
    uint64_t slack;  /* how far above the least value to look first */
} wn_budgets;

/* Sweeps under the present guide until, for each budget of the span, no route beats the better of
 * `known` and the finds. Returns the last budget for which that holds, or WEND_NONE. */
int64_t wn_prove_span(wn_search *search, wn_sweep *sweep, wn_budgets span);

/* The best route of a leg that has one, and its key. */
wend_route *wn_best_route(wn_search *search, const wn_leg *leg, wn_key *key);

/* The waypoint at which a find ends. */
wn_waypoint wn_end_of(const wn_search *search, const wn_label *find);

/* A best route to `end`, through the waypoints before it. It overwrites the guide. */
wend_route *wn_route_along(wn_search *search, const wn_trail *trail, wn_waypoint end);

#endif
