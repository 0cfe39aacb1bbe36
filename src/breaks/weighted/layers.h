/* Breadth-first layers, for four moves without terrain costs. They take several goals and a break
 * cost, and visit a cell many times faster than the sweep does, but hold the whole map. */
#ifndef WN_BREAKS_WEIGHTED_LAYERS_H
#define WN_BREAKS_WEIGHTED_LAYERS_H

#include "breaks/weighted/search.h"

/* Whether the rules allow it, and the query spans enough of the map to repay it. */
bool wn_layers_suit(const wn_search *search);

/* Answers `shortest` or `tradeoff`, for a query that has a route. */
void wn_answer_by_layers(wn_search *search);

#endif
