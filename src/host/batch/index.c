#include "host/batch/index.h"

#include "base/bits.h"

enum {
    CELLS_INDEXED_PER_CELL_SEARCHED = 4,
    FEWEST_QUERIES = 12,
    LEAST_SEARCHED = 256 /* even near ends may lie on two sides of a long wall */
};

static int64_t cells_searched(const wend_query *query, const wend_cell *goal) {
    const wend_cell *start = wend_query_start(query);
    if (!start || !goal) return WEND_MAX_CELLS;
    int64_t apart =
        wn_abs((int64_t)start->row - goal->row) + wn_abs((int64_t)start->col - goal->col);
    apart = wn_min(apart, WEND_MAX_CELLS);
    return LEAST_SEARCHED + apart * apart;
}

bool wn_index_falls_due(wn_index_savings *savings, const wend_map *map, const wend_query *query) {
    size_t goal_count = 0;
    const wend_cell *goal = wend_query_goals(query, &goal_count);
    if (savings->fell_due || wend_query_question(query) != WEND_SHORTEST || goal_count > 1 ||
        wend_query_diagonal(query) != WEND_DIAGONAL_CLEAR || wend_query_max_breaks(query) > 0)
        return false;
    int64_t cells = (int64_t)wend_map_rows(map) * wend_map_cols(map);
    int64_t share = cells / CELLS_INDEXED_PER_CELL_SEARCHED / FEWEST_QUERIES + 1;
    savings->cells += wn_min(cells_searched(query, goal), share);
    savings->fell_due = savings->cells >= share * FEWEST_QUERIES;
    return savings->fell_due;
}
