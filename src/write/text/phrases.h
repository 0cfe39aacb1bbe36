/* The pieces that an answer's sentence and its details share. Lengths come in both moves and cells,
 * since judges differ on which count. */
#pragma once

#include "wend/answer.h"
#include "write/sink.h"

wn_numeral wn_say_amount(double amount);                 /* "16.5" */
wn_phrase wn_say_count(int64_t count, const char *noun); /* "2 walls" */
wn_phrase wn_say_cell(wend_cell cell);                   /* "3,5" */
wn_phrase wn_say_length(int64_t moves);                  /* "14 moves (15 cells)" */

/* Whether the route's cost is known, and is not just its moves. */
bool wn_has_own_cost(const wend_route *route);

/* The distance, and the cost if that differs: "14 moves (15 cells), costs 16.5" for a `link` of
 * ",". */
wn_phrase wn_say_distance_and_cost(const wend_route *route, const char *link);

/* "14 moves (15 cells), costs 16.5 and breaks 1 wall" */
wn_phrase wn_say_measures(const wend_answer *answer, const wend_route *route);

/* " from the start at 0,4" if there are several, and otherwise nothing. */
wn_phrase wn_say_start_taken(const wend_answer *answer, const wend_route *route);

/* "between 0,1 and 0,2" */
wn_phrase wn_say_thin_wall(wend_thin_wall wall);
