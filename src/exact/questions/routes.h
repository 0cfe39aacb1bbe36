/* What `count` needs of `routes`. */
#pragma once

#include "query/task.h"

/* Lists at most `most` routes, adds the first `most_kept` to the answer, and returns how many there
 * were. With 0, the answer has its no or the run has stopped. */
int64_t wn_collect_routes(const wn_task *task, int64_t most, int64_t most_kept);

/* The same for a fill whose open cells fit in one word, with no arrows and at most two routes kept.
 * For any other, or one that takes long, it does nothing and returns WEND_NONE. */
int64_t wn_collect_small_fills(const wn_task *task, int64_t most, int64_t most_kept);

/* Adds one to the answer's list. A NULL route gives false, as a stop does. */
bool wn_add_route(const wn_task *task, wend_route *route);

/* Sets the answer's count. If that fails, it has no verdict. */
bool wn_give_count(const wn_task *task, int64_t count);
