/* Searches within budgets that may be large. Labels multiply with those, so this avoids as many as
 * it can. Each function that returns false has found the run stopped. */
#pragma once

#include "shortest/general/search.h"

/* Below this sum, the budgets cost less than a search without them would. */
enum { WN_LARGE_BUDGETS = 8 };

#define WN_FIRST_GOAL ((wn_search_aim){INFINITY, WEND_ANY_BREAKS, NULL})

/* Like wn_search_states. A search for the first goal may leave out what leads to no best route,
 * unless it finds none and the query asks for the nearest cell. */
bool wn_search_within_budgets(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                              wn_search_aim aim);

/* The label of the best route to a goal with at most so many breaks, or 0. */
uint32_t wn_best_end(const wn_state_search *search, int64_t max_breaks);

/* The fewest breaks that reach a goal. It is WEND_NONE if none do, or the run has stopped. */
int64_t wn_fewest_breaks(const wn_task *task, wn_state_search *search);
