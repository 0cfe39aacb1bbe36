/* What the checks of `walls` and of the rule `all` both start from. */
#pragma once

#include "check/cell_costs.h"
#include "check/check.h"

/* Gives each cell the cost of the cheapest route through it, if that is about `most` or less. With
 * `of_walls`, it gives that to each wall, at wn_wall_index, as its route's one break. False means
 * that the run has stopped. */
bool wn_find_costs_through(wn_checker *checker, double most, bool of_walls, wn_cell_costs *through);

/* The table of walls has a layer for those that are cells. On a map with thin walls it has four
 * more, by the way in which one is crossed into the cell: up, left, right and down. */
WN_INLINE size_t wn_wall_layers(const wn_ground *ground) {
    return ground->map->thin_wall_count ? 5 : 1;
}

/* `from` is `to` itself for a wall that is a cell. */
WN_INLINE size_t wn_wall_index(const wn_ground *ground, wend_cell from, wend_cell to) {
    static const size_t layers[3][3] = {{0, 1, 0}, {2, 0, 3}, {0, 4, 0}};
    WN_ASSERT(wn_manhattan(from, to) <= 1);
    return layers[to.row - from.row + 1][to.col - from.col + 1] * wn_ground_size(ground) +
           wn_ground_index(ground, to);
}
