/* The map as one query's rules see it: where the unit can stand, what that costs, and what it finds
 * there. Under `size`, a cell stands for the unit whose top left corner is on it. */
#pragma once

#include "base/run.h"
#include "query/query.h"

typedef struct wn_ground {
    wn_run *run;
    const wend_map *map;
    const wend_query *query;
    const wn_features *features;

    const wn_step *steps; /* the usual four or eight, unless the query has its own */
    size_t step_count;
    const uint64_t *open; /* laid out as the map's plane is */

    /* These hold a cell at wn_ground_index, and are NULL without their rule. */
    double *keep_away; /* the factor of the cell's cost */
    uint32_t *keys;    /* a bit for each key that lies here and has a door */
    uint32_t *doors;   /* a bit for each key that it takes to enter */
    uint8_t *arrows;   /* the one side that the cell can be left by, plus 1; or 0 */

    /* The links that leave a cell, and those that enter it, as chains of their numbers from 1. */
    const uint32_t *first_link[2];
    const uint32_t *next_link[2];

    bool minds_turns;
    bool has_plain_moves; /* four moves, whose cost and breaks depend only on the cell entered */
} wn_ground;

/* The query's starts are on the map. False means that the run has stopped. */
bool wn_ground_make(wn_ground *ground, wn_run *run, const wend_map *map, const wend_query *query,
                    const wn_features *features);

/* The steps of that which change the map. Each leaves the ground as it is without its rule. */
bool wn_ground_open_ways_out(wn_ground *ground);
bool wn_ground_keep_away(wn_ground *ground);
bool wn_ground_fit_unit(wn_ground *ground);

WN_INLINE size_t wn_ground_size(const wn_ground *ground) {
    return (size_t)ground->map->rows * (size_t)ground->map->cols;
}

WN_INLINE size_t wn_ground_index(const wn_ground *ground, wend_cell cell) {
    WN_ASSERT(wn_is_within(ground->map, cell, 0));
    return (size_t)cell.row * (size_t)ground->map->cols + (size_t)cell.col;
}

WN_INLINE wend_cell wn_ground_cell(const wn_ground *ground, size_t index) {
    size_t cols = (size_t)ground->map->cols;
    return (wend_cell){(int32_t)(index / cols), (int32_t)(index % cols)};
}

/* Of any cell. What is off the map is solid, and so is a place where a large unit does not fit. */
WN_INLINE wend_kind wn_ground_kind(const wn_ground *ground, wend_cell cell) {
    if (!wn_is_within(ground->map, cell, 0)) return WEND_SOLID;
    if (wn_bit(ground->open, wn_place(ground->map, cell))) return WEND_OPEN;
    return ground->query->size == 1 && wn_is_wall(ground->map, cell) ? WEND_WALL : WEND_SOLID;
}

/* Whether a thin wall parts two cells, which may be any. A large unit meets none as it moves, since
 * it does not fit where one is inside it. */
WN_INLINE bool wn_ground_is_parted(const wn_ground *ground, wend_cell a, wend_cell b) {
    return ground->map->thin_wall_count && ground->query->size == 1 &&
           wend_map_has_thin_wall(ground->map, a, b);
}

/* Whether no thin wall lies between `from` and `beside`, or between that and `to`. */
WN_INLINE bool wn_ground_leads_round(const wn_ground *ground, wend_cell from, wend_cell beside,
                                     wend_cell to) {
    return !wn_ground_is_parted(ground, from, beside) && !wn_ground_is_parted(ground, beside, to);
}

/* What it costs to enter a cell by a step with this factor, apart from any break or turn. */
WN_INLINE double wn_ground_cost(const wn_ground *ground, wend_cell cell, double factor) {
    double cost = factor * wn_real_cost(ground->map, cell);
    return ground->keep_away ? cost * ground->keep_away[wn_ground_index(ground, cell)] : cost;
}

/* A set with a bit for each cell, at wn_ground_index. NULL means that the run has stopped. */
uint64_t *wn_ground_set(const wn_ground *ground, const wend_cell *cells, size_t count);

WN_INLINE bool wn_ground_set_has(const wn_ground *ground, const uint64_t *set, wend_cell cell) {
    return wn_bit(set, (int64_t)wn_ground_index(ground, cell));
}
