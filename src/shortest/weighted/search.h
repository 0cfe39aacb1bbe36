/* What the parts of the general engine share: the rules of movement, and the memory that the solver
 * keeps for them. Any function here that returns false or NULL has found the run stopped,
 * or has no visits left. */
#ifndef WN_SHORTEST_WEIGHTED_SEARCH_H
#define WN_SHORTEST_WEIGHTED_SEARCH_H

#include "query/task.h"
#include "shortest/weighted/queue.h"
#include "shortest/weighted/table.h"

/* One search for a route. The start is free, and may be a wall when the leg is part of a route. */
typedef struct wn_leg {
    wend_cell start;
    const wend_cell *goals;
    size_t goal_count;
    int64_t max_breaks;
} wn_leg;

typedef struct wn_search {
    const wend_map *map;
    wend_answer *answer;
    wn_run *run;
    wn_heap *heap; /* the solver's kept heap, which holds this struct and its arrays */
    wend_diagonal diagonal;
    int row_bits; /* a page of a table holds a block of 2^row_bits rows */
    int64_t blocks_across;
    wn_key break_key;                   /* what a break adds */
    wn_key step_keys[WEND_MAX_COST][2]; /* by cost - 1, and whether the move is diagonal */

    int64_t visits_left; /* before the guide and the sweep give up */

    /* The guide: see guide.h. */
    wn_leg leg;
    uint64_t price;
    bool through_walls;
    wn_table to_goal;
    wn_queue guide_queue;

    /* The sweep. The flood, which comes before it, uses its table too. */
    wn_table from_start;
    wn_queue sweep_queue;
} wn_search;

/* The solver's search, set to this task. */
wn_search *wn_search_for(const wn_task *task);

/* The leg that the query asks about. */
wn_leg wn_whole_leg(const wend_query *query);

/* For the guide and the sweep, at each cell. The run's own work would not do as their
 * limit, since it includes clearing what earlier queries left. */
WN_INLINE bool wn_count_visit(wn_search *search) {
    enum { WORK_PER_VISIT = 14 };
    return wn_spend(search->run, WORK_PER_VISIT) && --search->visits_left >= 0;
}

/* A cell's place in a table. Blocks keep the front of a search in few pages. */
WN_INLINE int64_t wn_index(const wn_search *search, wend_cell cell) {
    const int row_bits = search->row_bits;
    const int col_bits = WN_PAGE_BITS - row_bits;
    int64_t block = (cell.row >> row_bits) * search->blocks_across + (cell.col >> col_bits);
    return block << WN_PAGE_BITS | ((int64_t)cell.row << col_bits & (WN_PAGE_KEYS - 1)) |
           (cell.col & ((1 << col_bits) - 1));
}

/* Empties a table, with room for every cell. */
bool wn_reset_cells(wn_search *search, wn_table *table);

WN_INLINE uint32_t wn_cell_number(const wend_map *map, wend_cell cell) {
    return (uint32_t)(cell.row * map->cols + cell.col);
}

WN_INLINE void wn_widen_box(wend_cell *least, wend_cell *most, wend_cell cell) {
    if (cell.row < least->row) least->row = cell.row;
    if (cell.col < least->col) least->col = cell.col;
    if (cell.row > most->row) most->row = cell.row;
    if (cell.col > most->col) most->col = cell.col;
}

/* The rows and columns from a cell to the nearest one of a box. */
WN_INLINE wend_cell wn_gap_to_box(wend_cell cell, wend_cell least, wend_cell most) {
    return (wend_cell){(int32_t)wn_max(0, wn_max(least.row - cell.row, cell.row - most.row)),
                       (int32_t)wn_max(0, wn_max(least.col - cell.col, cell.col - most.col))};
}

typedef struct wn_moves {
    uint64_t straight;
    uint64_t diagonal;
} wn_moves;

/* The moves of the shortest way across so many rows and columns of open ground. */
WN_INLINE wn_moves wn_moves_across(wend_cell gap, wend_diagonal rule) {
    uint64_t diagonal = rule == WEND_DIAGONAL_NEVER ? 0 : (uint64_t)wn_min(gap.row, gap.col);
    return (wn_moves){(uint64_t)gap.row + (uint64_t)gap.col - 2 * diagonal, diagonal};
}

/* A move is a bit of a 3 x 3 block in reading order, so the even ones are diagonal. */
enum { WN_STRAIGHT_MOVES = 0252, WN_DIAGONAL_MOVES = 0505 };

WN_INLINE bool wn_is_diagonal(int move) { return !(move & 1); }

WN_INLINE wend_cell wn_moved(wend_cell cell, int move) {
    static const wend_cell by[9] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0},
                                    {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    return (wend_cell){cell.row + by[move].row, cell.col + by[move].col};
}

/* The 3 x 3 block of a plane around a cell. */
WN_INLINE unsigned wn_block_around(const wend_map *map, const uint64_t *plane, wend_cell cell) {
    int64_t left = wn_place(map, cell) - 1;
    const uint64_t *word = plane + (left >> 6) - map->stride;
    unsigned shift = left & 63;
    unsigned block = 0;
    for (int row = 0; row < 3; row++, word += map->stride) {
        uint64_t bits = word[0] >> shift;
        if (WN_UNLIKELY(shift > 61)) bits |= word[1] << (64 - shift);
        block |= (unsigned)(bits & 7) << 3 * row;
    }
    return block;
}

/* The moves that the rule allows, whatever they lead into, from the block of open cells. A move is
 * allowed just when its reverse is. */
WN_INLINE unsigned wn_allowed_moves(wend_diagonal diagonal, unsigned open) {
    if (diagonal == WEND_DIAGONAL_NEVER) return WN_STRAIGHT_MOVES;
    if (diagonal == WEND_DIAGONAL_ALWAYS) return WN_STRAIGHT_MOVES | WN_DIAGONAL_MOVES;
    unsigned upright = open & 0202;
    unsigned level = open & 0050;
    return WN_STRAIGHT_MOVES | ((upright << 1 | upright >> 1) & (level << 3 | level >> 3));
}

/* What entering a cell adds, without any break: straight at [0], diagonally at [1]. */
WN_INLINE const wn_key *wn_step_keys(const wn_search *search, wend_cell cell) {
    return search->step_keys[wn_cost(search->map, cell) - 1];
}

#endif
