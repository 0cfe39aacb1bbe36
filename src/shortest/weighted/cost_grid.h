/* The whole map as one word a cell, which holds the cost of the cheapest arrival so far. It takes a
 * pass to lay out, and then a move costs a few instructions and no branch. Costs are sums of
 * WN_STRAIGHT and WN_DIAGONAL (key.h), which compare exactly up to WN_GRID_LAST_BUCKET. */
#pragma once

#include "shortest/weighted/buckets.h"
#include "shortest/weighted/search.h"

/* A state is a cost above these flags. A solid cell is a wall at cost 0, which nothing improves. */
enum { WN_GRID_WALL = 1, WN_GRID_GOAL = 2, WN_GRID_FLAGS = 3 };

#define WN_GRID_STRAIGHT ((uint64_t)WN_STRAIGHT << 2)
#define WN_GRID_DIAGONAL ((uint64_t)WN_DIAGONAL << 2)
#define WN_GRID_LAST_BUCKET (UINT32_C(1) << 31)

typedef struct wn_cost_grid {
    uint64_t *states; /* by row * width + col, with solid cells all around */
    uint8_t *costs;   /* the same; NULL if all are 1 */
    uint32_t width;
    wend_diagonal diagonal;
    wn_bounding_box goals;
} wn_cost_grid;

WN_INLINE uint64_t wn_cost_in(uint64_t state) { return state & ~(uint64_t)WN_GRID_FLAGS; }

/* Lays it out in scratch memory, and gives the arrival at the start. */
bool wn_cost_grid_begin(wn_cost_grid *grid, const wn_search *search, wn_arrival *start);

/* The cost of an arrival, plus the least that the rest of a route can cost. */
WN_INLINE uint64_t wn_cost_grid_estimate(const wn_cost_grid *grid, wn_arrival at) {
    wend_cell cell = {(int32_t)(at.cell / grid->width), (int32_t)(at.cell % grid->width)};
    wn_move_counts moves =
        wn_moves_between(cell, wn_closest_in_box(grid->goals, cell), grid->diagonal);
    return wn_cost_in(at.state) + moves.straight * WN_GRID_STRAIGHT +
           moves.diagonal * WN_GRID_DIAGONAL;
}

/* The cells to the left and right may lie in different cache lines. */
WN_INLINE void wn_cost_grid_fetch_around(const wn_cost_grid *grid, uint32_t cell) {
    for (int64_t row = -1; row <= 1; row++)
        for (int64_t col = -1; col <= 1; col += 2)
            __builtin_prefetch(grid->states + cell + row * grid->width + col);
}

/* Steps on from each arrival, and writes down those steps that improve a cell. `improved` needs
 * room for 8 each. Returns how many it holds. */
size_t wn_cost_grid_spread(const wn_cost_grid *grid, const wn_arrival *from, size_t count,
                           wn_arrival *improved);
