/* The oracle for plain rules: breadth-first search over (cell, breaks used), for maps of any size.
 */
#pragma once

#include "support/test.h"

typedef struct puzzle {
    wend_map *map;
    wend_cell start;
    wend_cell goal;
    int32_t max_breaks;
} puzzle;

/* The fewest moves, and the fewest breaks with those. Both are WEND_NONE without a route. */
typedef struct truth {
    int64_t moves;
    int64_t breaks;
} truth;

truth fewest_moves(const puzzle *p);

wend_query *query_for(const puzzle *p);

/* The checker must pass the route, and find these numbers. */
void assert_best_route(const puzzle *p, const wend_query *query, const wend_route *route,
                       truth best);

/* A maze of so many rooms, in twice as many rows and columns. It is carved out of a random map by a
 * walk that opens a passage to each room that it is the first to visit. */
wend_map *random_maze(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent);
