/* The oracle for `shortest` and `tradeoff`: Dijkstra's algorithm over (cell, breaks used). It sees
 * maps and queries only through the public headers. */
#pragma once

#include "support/test.h"

/* Fails the test unless all of the answer is right: its verdict, reason, options and nearest cell,
 * and that each route is legal and exactly as cheap as can be. The checker must agree. For maps of
 * up to 10,000 cells. */
void assert_cheapest(const wend_map *map, const wend_answer *answer);

/* Asks a solver that may have been used before. A new one must give the same, right answer. */
void assert_solves_cheapest(wend_solver *solver, const wend_map *map, const wend_query *query);
