/* The oracle for a mixture of rules: a plain Dijkstra's search in which the keys, checkpoints,
 * heading, breaks and uses are all spelled out in the state, and nothing is pruned. */
#pragma once

#include "support/mixture.h"

typedef struct route_value {
    double cost; /* negative for no route */
    int breaks;
    int turning; /* in eighths of a circle; 0 unless the rules ask for the fewest turns */
} route_value;

/* Which routes to look at. All zero but for `breaks` is all of them. */
typedef struct route_filter {
    int64_t breaks;
    bool counts_breaks;     /* a break costs 1, and nothing else costs anything */
    const wend_cell *start; /* in place of the rules' own */
    const wend_cell *avoided;
    const wend_cell *required;
    const wend_cell *only_wall;  /* no other may be broken */
    const wend_cell *only_after; /* that is the thin wall between this cell and that one */

    /* If there are any, the route must have just these cells. */
    const wend_cell *cells;
    size_t cell_count;
} route_filter;

typedef struct best_routes {
    route_value to_goal;
    int passed; /* the most checkpoints that any route passes */
    route_value to_cell[MIXTURE_SIDE][MIXTURE_SIDE]; /* after that many */
} best_routes;

/* The result lasts until the next call. */
const best_routes *search_every_state(const mixture *rules, route_filter filter);

/* Whether two cells, which may be any, have a thin wall between them. */
bool are_parted(const mixture *rules, wend_cell a, wend_cell b);

bool unit_fits(const mixture *rules, wend_cell cell);
bool is_same_cost(double a, double b);

/* By cost, then breaks, then turning. No route comes last. */
bool is_better_value(route_value a, route_value b);
