/* A search of the whole map for each number of breaks. It takes every rule, and visits a cell about
 * four times as fast as the guide and the sweep do, but it cannot aim. */
#ifndef WN_SHORTEST_WEIGHTED_LAYERS_H
#define WN_SHORTEST_WEIGHTED_LAYERS_H

#include "shortest/weighted/search.h"

/* Answers `shortest` or `tradeoff`, for a query that has a route. It leaves the verdict unknown if
 * costs grow past about 1.7 billion. */
void wn_answer_by_layers(wn_search *search);

#endif
