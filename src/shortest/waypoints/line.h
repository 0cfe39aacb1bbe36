/* Whether a straight line is clear, and what it costs, as waypoints.h defines both. */
#pragma once

#include "query/task.h"

typedef struct wn_line_rules {
    wn_run *run;
    const wend_map *map;
    const uint64_t *passable; /* a plane: the cells that a line may touch between its ends */
    const uint64_t *arrows;   /* a plane, or NULL */
    double diagonal_cost;     /* sqrt(2) where no move is diagonal */
} wn_line_rules;

/* The cost of the line between two cells of the map. It is infinite if the line is not clear, if
 * the cells are the same, or if it is more than `limit`. Takes time in proportion to the part of
 * the line that it has to look at. */
double wn_line_cost(const wn_line_rules *rules, wend_cell from, wend_cell to, double limit);
