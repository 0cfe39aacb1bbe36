#include "support/every_cost.h"

static const exact_cost no_cost = {WEND_NONE, WEND_NONE};

exact_cost cost_of_move(const wend_map *map, wend_diagonal rule, wend_cell from, wend_cell to) {
    int rows = abs(from.row - to.row), cols = abs(from.col - to.col);
    if (rows > 1 || cols > 1 || wend_map_kind(map, from) != WEND_OPEN ||
        wend_map_kind(map, to) != WEND_OPEN || !(rows + cols))
        return no_cost;
    if (rows + cols == 1) return (exact_cost){wend_map_cost(map, to), 0};
    bool is_clear = wend_map_kind(map, (wend_cell){from.row, to.col}) == WEND_OPEN &&
                    wend_map_kind(map, (wend_cell){to.row, from.col}) == WEND_OPEN;
    if (rule == WEND_DIAGONAL_NEVER || (rule == WEND_DIAGONAL_CLEAR && !is_clear)) return no_cost;
    return (exact_cost){0, wend_map_cost(map, to)};
}

/* Squaring with the sign kept leaves the order of two numbers as it was. */
static bool is_cheaper(exact_cost a, exact_cost b) {
    int64_t straight = a.straight - b.straight, diagonal = b.diagonal - a.diagonal;
    return b.straight == WEND_NONE || straight * llabs(straight) < 2 * diagonal * llabs(diagonal);
}

exact_cost *every_cost(const wend_map *map, wend_diagonal rule, const wend_cell *sources,
                       size_t count, bool backward) {
    const int32_t cols = wend_map_cols(map), cells = wend_map_rows(map) * cols;
    exact_cost *costs = calloc((size_t)cells, sizeof *costs);
    bool *is_new = calloc((size_t)cells, sizeof *is_new);
    require(costs && is_new);
    for (int32_t at = 0; at < cells; at++) costs[at] = no_cost;
    for (size_t i = 0; i < count; i++) {
        costs[sources[i].row * cols + sources[i].col] = (exact_cost){0, 0};
        is_new[sources[i].row * cols + sources[i].col] = true;
    }
    for (int32_t pass = 0, last_busy = 0; pass <= last_busy; pass++)
        for (int32_t i = 0; i < cells; i++) {
            int32_t at = pass % 2 ? cells - 1 - i : i;
            for (int32_t way = 0; is_new[at] && way < 9; way++) {
                wend_cell here = {at / cols, at % cols};
                wend_cell next = {here.row + way / 3 - 1, here.col + way % 3 - 1};
                exact_cost move =
                    cost_of_move(map, rule, backward ? next : here, backward ? here : next);
                exact_cost sum = {costs[at].straight + move.straight,
                                  costs[at].diagonal + move.diagonal};
                int32_t there = next.row * cols + next.col;
                if (move.straight == WEND_NONE || !is_cheaper(sum, costs[there])) continue;
                costs[there] = sum;
                is_new[there] = true;
                last_busy = pass + 1;
            }
            is_new[at] = false;
        }
    free(is_new);
    return costs;
}
