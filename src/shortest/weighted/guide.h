/* The guide: for each cell that matters, the least that the rest of a route can cost when each
 * break is charged a price, and their number is free. This sum is called the value of a route. */
#ifndef WN_SHORTEST_WEIGHTED_GUIDE_H
#define WN_SHORTEST_WEIGHTED_GUIDE_H

#include "shortest/weighted/search.h"

/* The highest price at which no value can overflow on this map. */
uint64_t wn_highest_price(const wend_map *map);

/* Makes the guide for a leg that has a route, as far as its start. Gives the key, without the
 * price, of a route of the least value. That route may have more breaks than the leg allows. */
bool wn_guide_begin(wn_search *search, const wn_leg *leg, uint64_t price, wn_key *best);

/* Makes it exact on every route whose value is below the limit. Elsewhere it may be too high. */
bool wn_guide_extend(wn_search *search, wn_key limit);

/* Appends that route, without its start. */
bool wn_guide_follow(wn_search *search, wn_cells *cells);

#endif
