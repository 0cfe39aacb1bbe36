/* The search that puts a price on breaks, and so keeps near the best routes. */
#ifndef WN_SHORTEST_WEIGHTED_PRICES_H
#define WN_SHORTEST_WEIGHTED_PRICES_H

#include "shortest/weighted/search.h"

/* Answers `shortest` or `tradeoff`, for a query that has a route. It leaves the verdict unknown if
 * it runs out of visits. */
void wn_answer_by_prices(wn_search *search, int64_t fewest_breaks);

#endif
