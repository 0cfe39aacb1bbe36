/* The derived map. Three things that a query can ask for are each a change of the map, after which
 * no engine needs to know of them. They are made in this order:
 *
 *   way_out.c     a start within the clearance opens the shortest ways out of it
 *   size.c        `size`: a cell is open if the unit fits there, and solid otherwise
 *   keep_away.c   `keep-away`: cells cost more near obstacles
 *
 * Only the doors and keys that a large unit covers are left to the general search. */
#pragma once

#include "query/task.h"

/* Gives the task the map that its engines are to search. That is the same map if nothing changes
 * it. Otherwise it lies in the task's kept memory until the next call, and shares the scale, marks
 * and located cells of the first. The answer, if the task has one, gets a note about a way out.
 *
 * It is an error if a start has no way out, or the unit does not fit there. After WEND_OK the run
 * may have stopped, and the task then has the map that it had. */
wend_status wn_derive_map(wn_task *task, wend_error *error);

/* The rules that are worked into that map, and so are known to every engine. */
#define WN_DERIVED_RULES (WN_RULE_BIT(size) | WN_RULE_BIT(keep_away))

/* An engine blames a no on the solid cells of the derived map, which the user never saw. This gives
 * the task's answer a reason text that speaks of the unit's `size` instead. */
void wn_explain_by_size(const wn_task *task);
