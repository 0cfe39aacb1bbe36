#include "shortest/weighted/field.h"

#include "shortest/moves.h"

static bool has_diagonals(const wn_field *field) {
    return field->rules.diagonal != WEND_DIAGONAL_NEVER;
}

bool wn_field_reset(wn_field *field, wn_run *run, wn_heap *heap, wn_field_rules rules) {
    WN_ASSERT(!rules.enters_walls);
    field->rules = rules;
    return has_diagonals(field) ? wn_cost_grid_reset(&field->eight_moves, run, heap, rules)
                                : wn_first_touch_reset(&field->four_moves, run, heap, rules);
}

bool wn_field_add_source(wn_field *field, wend_cell cell) {
    WN_ASSERT(wn_is_open(field->rules.map, cell));
    return has_diagonals(field) ? wn_cost_grid_add_source(&field->eight_moves, cell)
                                : wn_first_touch_add_source(&field->four_moves, cell);
}

/* A whole number of straight moves comes out exactly. */
static double cost_of_state(uint64_t state) {
    return (double)(int64_t)(state / WN_GRID_STRAIGHT) +
           (double)(int64_t)(state % WN_GRID_STRAIGHT) / (double)WN_GRID_STRAIGHT;
}

static bool fill_grid(wn_cost_grid *grid, double within, double *costs) {
    const int64_t cols = grid->rules.map->cols;
    for (uint32_t front; (front = wn_cost_grid_front(grid)) != WN_NO_BUCKET;) {
        if (cost_of_state((uint64_t)front << 32) > within) break;
        if (front > WN_GRID_LAST_BUCKET || !wn_cost_grid_settle(grid, front)) return false;
        for (const wn_arrival *at = grid->open; costs && at < grid->open + grid->open_count; at++) {
            wend_cell cell = wn_grid_cell(grid, at->cell);
            double cost = cost_of_state(at->state);
            if (cost <= within) wn_write_cost(costs, cols, cell.row * cols + cell.col, cost);
        }
    }
    return true;
}

bool wn_field_fill(wn_field *field, double within, double *costs) {
    WN_ASSERT(within >= 0);
    if (has_diagonals(field)) return fill_grid(&field->eight_moves, within, costs);
    return wn_first_touch_fill(&field->four_moves, within < 0x1p63 ? (uint64_t)within : UINT64_MAX,
                               costs);
}

static uint64_t state_of(const wn_cost_grid *grid, wend_cell cell) {
    const uint64_t *state = wn_cost_grid_find(grid, wn_grid_number(grid, cell));
    return state ? *state : WN_GRID_UNREACHED;
}

/* A cost in the bucket of the front is final, as each move leaves its bucket. */
static bool reach_in_grid(wn_cost_grid *grid, wend_cell cell) {
    uint32_t number = wn_grid_number(grid, cell);
    if (!wn_cost_grid_tile_of(grid, number)) return false;
    const uint64_t *state = wn_cost_grid_find(grid, number);
    for (;;) {
        uint32_t front = wn_cost_grid_front(grid);
        if (front > WN_GRID_LAST_BUCKET) return false;
        if (wn_bucket_of(*state) <= front) return true;
        if (!wn_cost_grid_settle(grid, front)) return false;
    }
}

bool wn_field_reach(wn_field *field, wend_cell cell) {
    WN_ASSERT(wn_is_open(field->rules.map, cell));
    return has_diagonals(field) ? reach_in_grid(&field->eight_moves, cell)
                                : wn_first_touch_reach(&field->four_moves, cell);
}

/* Finds a neighbour that accounts for the cost. */
static bool step_in_grid(const wn_cost_grid *grid, wend_cell *cell) {
    const wend_map *map = grid->rules.map;
    uint64_t state = state_of(grid, *cell);
    WN_ASSERT(state != WN_GRID_UNREACHED);
    if (!state) return false;
    unsigned open = wn_neighbours(map, map->open, *cell);
    unsigned moves = open & wn_allowed_moves(grid->rules.diagonal, open);
    for (int heading = WN_HEADINGS - 1;; heading--) {
        WN_ASSERT(heading >= 0);
        if (!(moves >> heading & 1)) continue;
        wend_cell next = wn_toward(*cell, heading, 1);
        uint64_t length = heading & 1 ? WN_GRID_DIAGONAL : WN_GRID_STRAIGHT;
        uint64_t paid = (uint64_t)wn_cost(map, grid->rules.backward ? next : *cell);
        if (state_of(grid, next) + length * paid != state) continue;
        *cell = next;
        return true;
    }
}

bool wn_field_step(const wn_field *field, wend_cell *cell) {
    if (has_diagonals(field)) return step_in_grid(&field->eight_moves, cell);
    int mark = field->four_moves.cells[wn_first_touch_number(&field->four_moves, *cell)];
    WN_ASSERT(mark >= WN_TOUCHED);
    if (mark != WN_TOUCHED) *cell = wn_toward(*cell, 2 * (mark - WN_TOUCHED_FROM), 1);
    return mark != WN_TOUCHED;
}
