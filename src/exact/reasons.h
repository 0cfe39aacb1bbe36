/* Words the noes of `exact`, with the numbers that a reader needs to follow each. */
#ifndef WN_EXACT_REASONS_H
#define WN_EXACT_REASONS_H

#include "exact/engines/hunt.h"
#include "query/answer.h"

void wn_explain_too_short(wend_answer *answer, int64_t shortest);
void wn_explain_parity(wend_answer *answer, int64_t shortest);
void wn_explain_standing_still(wend_answer *answer);

/* No route can use more than so many cells, however they lie. */
void wn_explain_small_map(wend_answer *answer, int64_t cells);

/* `region` holds the cells of the chain, whose colour count is `at_most`. */
void wn_explain_too_few_cells(wend_answer *answer, const wn_region *region, int32_t at_most);

void wn_explain_too_long(wend_answer *answer, int32_t at_most, wn_proof proof);

/* Two lengths that have routes. `longer` is WEND_NONE if only its existence is known. */
void wn_explain_gap(wend_answer *answer, int32_t shorter, int32_t longer);

/* Any two routes differ by a multiple of `period`. The reason is a gap or exhausted. */
void wn_explain_period(wend_answer *answer, wend_reason reason, int64_t shortest, int32_t period);

void wn_explain_exhausted(wend_answer *answer, int32_t shorter);

/* Exhausted, with no numbers: formatting them would take longer than the one-word engine does. */
void wn_explain_no_such_length(wend_answer *answer);

#endif
