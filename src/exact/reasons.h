/* Words the noes of `exact`, with the numbers that a reader needs to follow each. */
#ifndef WN_EXACT_REASONS_H
#define WN_EXACT_REASONS_H

#include "exact/engines/hunt.h"
#include "model/answer.h"

void wn_explain_too_short(wend_answer *answer, int64_t shortest);
void wn_explain_parity(wend_answer *answer, int64_t shortest);
void wn_explain_standing_still(wend_answer *answer);

/* `region` holds the cells of the chain, whose colour count is `at_most`. */
void wn_explain_too_few_cells(wend_answer *answer, const wn_region *region, int32_t at_most);

void wn_explain_too_long(wend_answer *answer, int32_t at_most, wn_proof proof);

/* Two lengths that have routes. `longer` is WEND_NONE if only its existence is known. */
void wn_explain_gap(wend_answer *answer, int32_t shorter, int32_t longer);

void wn_explain_exhausted(wend_answer *answer, int32_t shorter);

#endif
