#ifndef WN_BREAKS_WEIGHTED_CURVE_H
#define WN_BREAKS_WEIGHTED_CURVE_H

#include "breaks/weighted/search.h"

/* Answers `tradeoff` under any rules, for a query that has a route. */
void wn_answer_by_prices(wn_search *search, int64_t fewest_breaks);

#endif
