/* The least cost that a search has found for each cell. It touches memory only where there is one.
 */
#pragma once

#include "check/walks/walk.h"

typedef struct wn_cell_costs {
    double *costs; /* these two hold a cell at wn_ground_index */
    uint64_t *is_set;
    int64_t most_moves; /* of any walk that set one, which bounds the rounding errors */
} wn_cell_costs;

/* With several layers, cell i of layer k is at k * wn_ground_size + i. False means that the run has
 * stopped. */
static inline bool wn_cell_costs_make(wn_cell_costs *table, const wn_ground *ground,
                                      size_t layers) {
    size_t size = wn_ground_size(ground);
    *table =
        (wn_cell_costs){wn_take_zeroed(ground->run, size, layers * sizeof(double)),
                        wn_take_zeroed(ground->run, wn_words_for((int64_t)size), layers * 8), 0};
    return table->costs && table->is_set;
}

/* INFINITY for a cell that has none. */
static inline double wn_cell_cost(const wn_cell_costs *table, size_t index) {
    return wn_bit(table->is_set, (int64_t)index) ? table->costs[index] : INFINITY;
}

static inline void wn_lower_cell_cost(wn_cell_costs *table, size_t index, double cost,
                                      int64_t moves) {
    if (cost >= wn_cell_cost(table, index)) return;
    table->costs[index] = cost;
    wn_set_bit(table->is_set, (int64_t)index);
    table->most_moves = wn_max(table->most_moves, moves);
}
