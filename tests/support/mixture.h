/* A random mixture of all the rules of cheapest routes, as plain data. It is both spelled out as a
 * query and read by the oracle of every_state.h, so a mistake in parsing shows too. */
#pragma once

#include "support/test.h"

enum { MIXTURE_SIDE = 20, MIXTURE_CELLS = MIXTURE_SIDE * MIXTURE_SIDE, MIXTURE_LIST = 3 };

typedef struct cell_list {
    int count;
    wend_cell cells[MIXTURE_LIST];
} cell_list;

typedef struct step_set {
    int count;
    wend_cell offsets[8];
    double cost;
    int uses; /* WEND_NONE for any number */
} step_set;

typedef struct mixture {
    int32_t rows, cols;
    wend_kind kinds[MIXTURE_SIDE][MIXTURE_SIDE];
    double costs[MIXTURE_SIDE][MIXTURE_SIDE];
    char arrows[MIXTURE_SIDE][MIXTURE_SIDE]; /* one of ^ > v <, or 0 */
    bool has_thin_walls;
    bool thin_walls[MIXTURE_SIDE][MIXTURE_SIDE][2]; /* to the right of a cell, and below it */
    bool one_way;
    cell_list starts, goals, via;
    int64_t breaks;
    double break_cost;
    wend_diagonal diagonal;
    double diagonal_cost;
    int set_count;
    step_set sets[MIXTURE_LIST];
    cell_list link_starts, link_ends;
    double link_costs[MIXTURE_LIST];
    int key_count;
    cell_list keys[MIXTURE_LIST], doors[MIXTURE_LIST];
    double turn_cost;
    char facing; /* one of UDLR, or 0 */
    bool fewest_turns;
    int size;
    double keep_away;
} mixture;

/* Most maps have up to 6 cells a side. Each start is a place where the unit fits. */
mixture random_mixture(wn_random *random);

wend_map *map_of_mixture(const mixture *rules);

/* For `distances`, the goals become `toward` if `is_toward`, and are left out if not. */
wend_query *query_of_mixture(const mixture *rules, wend_question question, bool is_toward);
