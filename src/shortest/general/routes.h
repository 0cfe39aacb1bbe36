/* What the questions of this folder share. Each function that returns false or NULL has found the
 * run stopped. */
#pragma once

#include "shortest/general/search.h"

/* wn_search_states, by the quickest way. Labels multiply with the budgets, so where those are large
 * it first searches as if there were none. That stands if the best route to a goal keeps to them,
 * or without a goal, if every route does. */
bool wn_search_within_budgets(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                              wn_search_aim aim);

/* How far two sums of a route's costs may differ, as a share of them. It outgrows the usual
 * tolerance on routes of thousands of moves. */
WN_INLINE double wn_rounding_along(const wend_route *route) {
    return fmax(WN_COST_TOLERANCE, (double)route->moves * 2 * DBL_EPSILON);
}
