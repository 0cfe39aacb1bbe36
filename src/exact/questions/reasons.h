/* Writes the reason for a no of `exact` or `count`, with the numbers that a reader needs. */
#pragma once

#include "exact/shared/subtask.h"
#include "query/answer.h"

/* "1 move", and " with at most 2 breaks" or nothing where breaks play no part. */
wn_phrase wn_say_moves(int64_t moves);
wn_phrase wn_say_budget(const wend_answer *answer);

void wn_explain_standing_still(wend_answer *answer);

/* No route has the parity of `moves`. */
void wn_explain_parity(wend_answer *answer, int64_t moves);

/* These two return whether they said no. The first goes by the shortest route, whose length is not
 * the one asked for, and by parity. The second goes by the most cells that a route could use. */
bool wn_rule_out_by_shortest(wend_answer *answer, int64_t shortest);
bool wn_rule_out_by_cells(wend_answer *answer, int64_t cells);

/* `region` holds the cells of the chain, and `at_most` is its colour bound. */
void wn_explain_too_few_cells(wend_answer *answer, const wn_region *region, int32_t at_most);

void wn_explain_too_long(wend_answer *answer, int32_t at_most, wn_proof proof);

/* The asked length lies between two that have routes. `longer` may be unknown: WEND_NONE. */
void wn_explain_gap(wend_answer *answer, int32_t shorter, int32_t longer);

/* Any two routes differ by a multiple of `period`. The reason is a gap or exhausted. */
void wn_explain_period(wend_answer *answer, wend_reason reason, int64_t shortest, int32_t period);

void wn_explain_exhausted(wend_answer *answer, int32_t shorter);

/* Exhausted, with no numbers: formatting them would take longer than the one-word engine does. */
void wn_explain_no_such_length(wend_answer *answer);
