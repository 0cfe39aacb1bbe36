#include "shortest/weighted/cost_grid.h"

#define UNREACHED (UINT64_MAX - WN_GRID_FLAGS)

static uint32_t number_of(const wn_cost_grid *grid, wend_cell cell) {
    return (uint32_t)cell.row * grid->width + (uint32_t)cell.col;
}

/* Each row ends in one solid cell, which comes from the clear bit after a row of the planes. */
static bool lay_out_row(const wn_cost_grid *grid, const wn_search *search, int32_t row) {
    const wend_map *map = search->map;
    uint64_t *states = grid->states + (size_t)row * grid->width;
    for (int64_t first = 0; first < grid->width; first += 64) {
        int64_t count = wn_min(64, grid->width - first);
        if (!wn_spend(search->run, 1 + (uint64_t)count / 2)) return false;
        uint64_t open = map->open[row * map->stride + first / 64];
        uint64_t passable = open | map->wall[row * map->stride + first / 64];
        for (int64_t bit = 0; bit < count; bit++)
            states[first + bit] = (-(passable >> bit & 1) & UNREACHED) | (~open >> bit & 1);
        if (!grid->costs) continue;
        for (wend_cell at = {row, (int32_t)first}; at.col < wn_min(first + 64, map->cols); at.col++)
            grid->costs[number_of(grid, at)] = (uint8_t)wn_cost(map, at);
    }
    return true;
}

bool wn_cost_grid_begin(wn_cost_grid *grid, const wn_search *search, wn_arrival *start) {
    const wend_map *map = search->map;
    const wend_query *query = &search->answer->query;
    *grid = (wn_cost_grid){.width = (uint32_t)map->cols + 1,
                           .diagonal = query->diagonal,
                           .goals = wn_box_around(query->goals.items, query->goals.count)};
    size_t margin = (size_t)grid->width + 1;
    size_t size = (size_t)map->rows * grid->width + 2 * margin;
    uint64_t *states = wn_take_zeroed(search->run, size, sizeof *states);
    if (!states) return false;
    grid->states = states + margin;
    if (map->costly_cells) {
        uint8_t *costs = wn_take_zeroed(search->run, size, 1);
        if (!costs) return false;
        grid->costs = costs + margin;
    }
    for (int32_t row = 0; row < map->rows; row++)
        if (!lay_out_row(grid, search, row)) return false;
    for (size_t i = 0; i < query->goals.count; i++)
        grid->states[number_of(grid, query->goals.items[i])] |= WN_GRID_GOAL;
    uint32_t cell = number_of(grid, query->start);
    grid->states[cell] &= WN_GRID_FLAGS;
    *start = (wn_arrival){grid->states[cell], cell, 0};
    return true;
}

/* Which steps improve cannot be predicted, so each is written down, and only those that do are
 * counted. `barred` is all ones for a step that is not allowed. Returns the state that it met. */
WN_INLINE uint64_t step(const wn_cost_grid *grid, wn_arrival from, int64_t offset, uint64_t length,
                        uint64_t barred, bool terrain, wn_arrival **improved) {
    int64_t cell = from.cell + offset;
    uint64_t old = grid->states[cell];
    uint64_t cost = from.state + (terrain ? length * grid->costs[cell] : length);
    uint64_t state = cost | (old & WN_GRID_FLAGS) | barred;
    grid->states[cell] = state < old ? state : old;
    **improved = (wn_arrival){state, (uint32_t)cell, from.before};
    *improved += state < old;
    return old;
}

WN_INLINE size_t spread(const wn_cost_grid *shared, const wn_arrival *from, size_t count,
                        wn_arrival *improved, bool diagonals, bool terrain) {
    const wn_cost_grid grid = *shared; /* a copy, which no store can change */
    const int64_t width = grid.width;
    const uint64_t barring = grid.diagonal == WEND_DIAGONAL_CLEAR ? WN_GRID_WALL : 0;
    wn_arrival *next = improved;
    for (size_t i = 0; i < count; i++) {
        wn_arrival at = from[i];
        at.state = wn_cost_in(at.state);
        uint64_t up = step(&grid, at, -width, WN_GRID_STRAIGHT, 0, terrain, &next);
        uint64_t left = step(&grid, at, -1, WN_GRID_STRAIGHT, 0, terrain, &next);
        uint64_t right = step(&grid, at, 1, WN_GRID_STRAIGHT, 0, terrain, &next);
        uint64_t down = step(&grid, at, width, WN_GRID_STRAIGHT, 0, terrain, &next);
        if (!diagonals) continue;
        step(&grid, at, -width - 1, WN_GRID_DIAGONAL, -((up | left) & barring), terrain, &next);
        step(&grid, at, -width + 1, WN_GRID_DIAGONAL, -((up | right) & barring), terrain, &next);
        step(&grid, at, width - 1, WN_GRID_DIAGONAL, -((down | left) & barring), terrain, &next);
        step(&grid, at, width + 1, WN_GRID_DIAGONAL, -((down | right) & barring), terrain, &next);
    }
    return (size_t)(next - improved);
}

size_t wn_cost_grid_spread(const wn_cost_grid *grid, const wn_arrival *from, size_t count,
                           wn_arrival *improved) {
    bool diagonals = grid->diagonal != WEND_DIAGONAL_NEVER;
    if (grid->costs) return spread(grid, from, count, improved, diagonals, true);
    return spread(grid, from, count, improved, diagonals, false);
}
