#include "shortest/weighted/cost_grid.h"

#include <string.h>

bool wn_cost_grid_reset(wn_cost_grid *grid, wn_run *run, wn_heap *heap, wn_dial_rules rules) {
    grid->rules = rules;
    grid->passed = 0;
    wn_buckets_reset(&grid->queue, run, heap);
    return wn_pages_reset(&grid->tiles, run, heap, rules.map, WN_GRID_TILE_BITS);
}

void wn_cost_grid_clear_queue(wn_cost_grid *grid) {
    grid->passed = 0;
    wn_buckets_reset(&grid->queue, grid->queue.run, grid->queue.heap);
}

/* Lays out at most 64 cells of a row, from a multiple of 64 columns on. */
WN_INLINE void lay_out_cells(const wn_dial_rules *rules, wend_cell first, int count,
                             uint64_t *states, uint8_t *extra_costs) {
    const wend_map *map = rules->map;
    int64_t word = wn_place(map, first) / 64;
    uint64_t walls = rules->enters_walls ? map->wall[word] : 0;
    for (int i = 0; i < count; i++) states[i] = WN_GRID_UNREACHED;
    for (uint64_t closed = ~map->open[word] & wn_low_bits(count); closed; closed &= closed - 1) {
        int i = wn_lowest_bit(closed);
        states[i] = (-(walls >> i & 1) & WN_GRID_UNREACHED) | WN_GRID_WALL;
    }
    memset(extra_costs, 0, 64);
    if (!map->costly_cells || first.row == map->rows) return;
    const uint8_t *costs = &map->extra_cost[(int64_t)first.row * map->cols + first.col];
    wn_fetch_ahead(costs, 8 * (int64_t)map->cols);
    wn_fetch_ahead(costs, 8 * (int64_t)map->cols + 63);
    memcpy(extra_costs, costs, (size_t)wn_min(count, map->cols - first.col));
}

/* Where the tile overhangs the map, it gets one row and column of the solid cells around that. The
 * rest is never used. */
wn_grid_tile *wn_cost_grid_add_tile(wn_cost_grid *grid, uint32_t page) {
    const wend_map *map = grid->rules.map;
    wn_grid_tile *tile = wn_pages_add(&grid->tiles, page, sizeof *tile);
    wend_cell origin = wn_page_origin(&grid->tiles, page);
    const int32_t width = 1 << grid->tiles.col_bits;
    int32_t rows = (int32_t)wn_min(1 << grid->tiles.row_bits, map->rows + 1 - origin.row);
    int32_t cols = (int32_t)wn_min(width, map->cols + 1 - origin.col);
    for (int32_t row = 0; tile && row < rows; row++)
        for (int32_t col = 0; col < cols; col += 64)
            lay_out_cells(&grid->rules, (wend_cell){origin.row + row, origin.col + col},
                          (int)wn_min(64, cols - col), &tile->states[row * width + col],
                          &tile->extra_costs[row * width + col]);
    return tile;
}

/* Nothing improves a state of 0, and no arrival that still waits has it. */
bool wn_cost_grid_finish_tile(wn_cost_grid *grid, uint32_t page) {
    WN_ASSERT(!grid->rules.enters_walls);
    wn_pages *tiles = &grid->tiles;
    if (!grid->finished) grid->finished = wn_heap_take_zeroed(tiles->heap, 1, sizeof(wn_grid_tile));
    if (grid->finished) wn_pages_give_back(tiles, page, grid->finished);
    return wn_run_require(tiles->run, tiles->heap, grid->finished);
}

bool wn_cost_grid_add_source(wn_cost_grid *grid, wend_cell cell) {
    WN_ASSERT(!grid->passed && wn_is_open(grid->rules.map, cell));
    uint32_t number = wn_grid_number(grid, cell);
    if (!wn_cost_grid_tile_of(grid, number)) return false;
    uint64_t *state = wn_cost_grid_find(grid, number);
    *state &= WN_GRID_FLAGS;
    grid->queue.waiting++;
    return wn_buckets_add(&grid->queue, (wn_arrival){*state, number, 0});
}

/* An arrival that was improved on stays in the queue, and is dropped here. This pass also asks the
 * cache for all that the next one will read. */
WN_INLINE void sift(wn_cost_grid *grid, const wn_batch *batch, bool enters_walls) {
    void *const *directory = grid->tiles.directory;
    const int col_bits = grid->tiles.col_bits;
    size_t open = 0, walls = 0;
    for (const wn_arrival *at = batch->items, *end = at + batch->count; at < end; at++) {
        const wn_grid_tile *tile = directory[at->cell / WN_GRID_TILE_CELLS];
        wn_fetch_around_cell(tile, at->cell, col_bits);
        size_t stands = tile->states[at->cell % WN_GRID_TILE_CELLS] == at->state;
        size_t is_wall = enters_walls ? at->state & WN_GRID_WALL : 0;
        if (enters_walls) grid->walls[walls] = *at;
        grid->open[open] = *at;
        open += stands & ~is_wall;
        walls += stands & is_wall;
    }
    grid->open_count = open;
    grid->wall_count = walls;
}

bool wn_cost_grid_settle(wn_cost_grid *grid, uint32_t front) {
    WN_ASSERT(front == wn_cost_grid_front(grid) && front <= WN_GRID_LAST_BUCKET);
    grid->passed = front;
    const wn_batch *batch = wn_buckets_take(&grid->queue, front);
    if (grid->rules.enters_walls) sift(grid, batch, true);
    else sift(grid, batch, false);
    return wn_cost_grid_spread(grid, grid->open, grid->open_count);
}
