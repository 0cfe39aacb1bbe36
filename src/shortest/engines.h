/* The engines among which shortest.c chooses. Each folder serves one set of rules:
 *
 *   plain/      four moves of cost 1 to one goal, with breaks that cost nothing; and fields in
 *               which every move costs 1
 *   octile/     `clear` diagonals to one goal, without breaks or terrain costs
 *   weighted/   whole costs from 1 to 255, breaks, diagonals and several goals
 *   general/    any rules */
#pragma once

#include "shortest/shortest.h"

/* The rules that the first three know. A query with any other goes to general/, as does a
 * map with thin walls unless it can be doubled. */
#define WN_TUNED_RULES                                                                             \
    (WN_RULE_BIT(goals) | WN_RULE_BIT(max_breaks) | WN_RULE_BIT(diagonal) |                        \
     WN_RULE_BIT(break_cost) | WN_RULE_BIT(nearest) | WN_RULE_BIT(no_route) |                      \
     WN_RULE_BIT(length_only) | WN_RULE_BIT(moves) | WN_RULE_BIT(by_moves) | WN_RULE_BIT(all) |    \
     WN_RULE_BIT(waypoints) | WN_RULE_BIT(at_most) | WN_RULE_BIT(limit) | WN_RULE_BIT(sample) |    \
     WN_RULE_BIT(seed) | WN_DERIVED_RULES)

/* Whether the task's map has thin walls, and the tuned engines can answer on a copy in which those
 * are cells. The second function has `solve` do that, and gives the task the answer. */
bool wn_can_double(const wn_task *task);
void wn_solve_doubled(const wn_task *task, void (*solve)(const wn_task *task));

/* As wn_mark_reach, under those rules. */
wn_word_range wn_flood_reach(const wn_task *task, uint64_t *plane);

/* The plain engines return false, with nothing answered, where the budget is too large for them.
 * Here and below, `fewest_breaks` is what wn_check_reach gave. */
bool wn_has_plain_rules(const wn_task *task);
bool wn_shortest_plain(const wn_task *task);
bool wn_tradeoff_plain(const wn_task *task, int64_t fewest_breaks);

/* Fills an empty field where every move costs 1, also a diagonal one, and nothing is broken. The
 * sources are the starts or the targets. False means that the run has stopped. */
bool wn_field_by_rays(const wn_task *task, const wend_cell *sources, size_t count,
                      wend_field *field);

void wn_shortest_octile(const wn_task *task);

/* Answers `shortest` or `tradeoff`. */
void wn_answer_weighted(const wn_task *task, int64_t fewest_breaks);

/* The route of `nearest`, for a query whose goals are out of reach. NULL if the run stops. */
wend_route *wn_nearest_route(const wn_task *task);
