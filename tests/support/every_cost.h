/* The oracle for distance fields: it tries every move again until none improves a cell (Bellman and
 * Ford). It sees maps only through the public headers. */
#pragma once

#include "support/test.h"

/* straight + diagonal * sqrt(2). Both are WEND_NONE where there is no route. */
typedef struct exact_cost {
    int64_t straight;
    int64_t diagonal;
} exact_cost;

/* The cost of a move to a neighbour. It is WEND_NONE unless the move is legal without a break. */
exact_cost cost_of_move(const wend_map *map, wend_diagonal rule, wend_cell from, wend_cell to);

/* The least cost of each cell from any of the sources, or with `backward` to any, by
 * row * cols + col. The caller frees it. */
exact_cost *every_cost(const wend_map *map, wend_diagonal rule, const wend_cell *sources,
                       size_t count, bool backward);
