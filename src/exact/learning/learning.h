/* The engine for tight questions: fills, checkpoints, arrows and lengths near the top. It searches
 * over links and not over moves, and learns a clause from each conflict. model.h has the rules, and
 * sat/sat.h the search. Its faces are wn_learning_lister, wn_learning_engine and
 * wn_first_route_engine. */
#pragma once

#include "exact/shared/lister.h"
#include "exact/shared/subtask.h"

/* Whether a region is small enough. The lister declines any other, and the engine is not given it.
 */
bool wn_learning_fits(const wn_region *region);

/* Whether some link may be taken in only one direction. It takes linear time. */
bool wn_has_arrows(const wn_region *region);

/* What their `open` functions call, with room for so many words of learned clauses. */
void *wn_learning_lister_open(wn_run *run, const wn_region *region, wn_window window,
                              size_t store_words);
void *wn_learning_engine_open(wn_subtask *task, size_t store_words);
