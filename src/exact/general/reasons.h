/* Writes the reason for a no under any rules. Each function sets the verdict. Those that return a
 * value do so only if their argument holds, and return whether it does. */
#pragma once

#include "exact/general/general.h"

/* An end or a checkpoint lies where no route can have it. */
bool wn_rule_out_by_stops(const wn_task *task);

/* From the no of the shortest walk through the stops. */
void wn_explain_by_walk(const wn_task *task, const wend_answer *walk);

/* `fewest` is a bound on the moves, which are more than were asked for. */
void wn_explain_too_few_moves(const wn_prepared *prepared, int64_t fewest, bool is_of_walk);

bool wn_rule_out_by_parity(const wn_prepared *prepared);

/* For a fill: by cells that are cut off, by the colours, and by dead ends. */
bool wn_rule_out_fill(const wn_prepared *prepared);

/* No leg leads from this stop of the region to the next. */
void wn_explain_barred_leg(const wn_prepared *prepared, int32_t stop);

/* The order of the checkpoints would make the route cross itself. */
bool wn_rule_out_by_crossing(const wn_prepared *prepared);

/* From the bound of the blocks, which may be WEND_NONE. */
void wn_explain_by_blocks(const wn_prepared *prepared, int32_t at_most);

void wn_explain_by_search(const wn_prepared *prepared);
