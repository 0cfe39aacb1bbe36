/* The weighted engine chooses between two searches by the work that they take, so small maps would
 * seldom reach the second. */
#pragma once

#include "support/test.h"

typedef enum general_search { BY_RELAXATION, BY_LAYERS } general_search;

/* For a query that has a route, and names its ends. */
wend_answer *solve_alone(const wend_map *map, const wend_query *query, general_search search);

/* The work of the whole engine for such a query, and of one search alone. */
uint64_t work_to_solve(const wend_map *map, const wend_query *query);
uint64_t work_alone(const wend_map *map, const wend_query *query, general_search search);

/* If `answer` is a yes, each of those searches must answer its query rightly by itself. */
void assert_each_search_cheapest(const wend_map *map, const wend_answer *answer);

/* Holds the whole engine and each search to the oracle, and destroys the map and the query. */
void assert_right_answer(wend_map *map, wend_query *query);
