/* Dijkstra's search under any moves, on Dial's buckets. Each cell has one word, which holds the
 * cost of the cheapest arrival so far. Costs are sums of WN_STRAIGHT and WN_DIAGONAL (key.h), which
 * compare exactly up to WN_GRID_LAST_BUCKET.
 *
 * The words lie in tiles of 64 x 64 cells, at nine bytes a cell, which are laid out when the search
 * first reaches them. A cell's number is that of its tile times WN_GRID_TILE_CELLS, plus its place
 * in the tile.
 *
 * A search that `enters_walls` keeps a trail, so each arrival inherits `before`, its last
 * milestone. In any other, that is 1 plus the heading back to where it came from, or 0 at a source.
 *
 * False or NULL means that the run has stopped. */
#pragma once

#include "shortest/weighted/buckets.h"
#include "shortest/weighted/dial_rules.h"
#include "shortest/weighted/key.h"
#include "shortest/weighted/pages.h"

/* A state is a cost above these flags. A cell that may not be entered is a wall at cost 0, which
 * nothing improves. The goal flag is for the caller to set, and is only passed along. */
enum { WN_GRID_WALL = 1, WN_GRID_GOAL = 2, WN_GRID_FLAGS = 3 };

#define WN_GRID_STRAIGHT ((uint64_t)WN_STRAIGHT << 2)
#define WN_GRID_DIAGONAL ((uint64_t)WN_DIAGONAL << 2)
#define WN_GRID_UNREACHED ((uint64_t)INT64_MAX - WN_GRID_FLAGS)
#define WN_GRID_LAST_BUCKET ((UINT32_C(1) << 31) - 2 * WN_BUCKETS)

enum { WN_GRID_TILE_BITS = 12, WN_GRID_TILE_CELLS = 1 << WN_GRID_TILE_BITS };

typedef struct wn_grid_tile {
    uint64_t states[WN_GRID_TILE_CELLS + 8]; /* a vector may reach past the last */
    uint8_t extra_costs[WN_GRID_TILE_CELLS + 64];
} wn_grid_tile;

/* All zero is a grid that needs wn_cost_grid_reset. */
typedef struct wn_cost_grid {
    wn_dial_rules rules;
    wn_pages tiles;
    wn_buckets queue;
    wn_grid_tile *finished; /* all zero, and stands in for tiles that are; or NULL */
    uint32_t passed;        /* no arrival waits in a bucket before this one */

    /* The last batch that was settled. The search does not go on from its walls. */
    size_t open_count;
    size_t wall_count;
    wn_arrival open[WN_BATCH_SIZE];
    wn_arrival walls[WN_BATCH_SIZE];
} wn_cost_grid;

WN_INLINE uint64_t wn_cost_in(uint64_t state) { return state & ~(uint64_t)WN_GRID_FLAGS; }

WN_INLINE uint32_t wn_grid_number(const wn_cost_grid *grid, wend_cell cell) {
    return (uint32_t)wn_page_of(&grid->tiles, cell) * WN_GRID_TILE_CELLS +
           wn_place_in_page(&grid->tiles, cell) % WN_GRID_TILE_CELLS;
}

WN_INLINE wend_cell wn_grid_cell(const wn_cost_grid *grid, uint32_t number) {
    wend_cell origin = wn_page_origin(&grid->tiles, number / WN_GRID_TILE_CELLS);
    int32_t place = (int32_t)(number % WN_GRID_TILE_CELLS), bits = grid->tiles.col_bits;
    return (wend_cell){origin.row + (place >> bits), origin.col + (place & ((1 << bits) - 1))};
}

/* The state of a cell, or NULL if its tile is not laid out. */
WN_INLINE uint64_t *wn_cost_grid_find(const wn_cost_grid *grid, uint32_t number) {
    wn_grid_tile *tile = grid->tiles.directory[number / WN_GRID_TILE_CELLS];
    return tile ? &tile->states[number % WN_GRID_TILE_CELLS] : NULL;
}

/* Asks the cache for what a step from this cell reads, and for the lines beyond, which the search
 * will soon run into. */
WN_INLINE void wn_fetch_around_cell(const wn_grid_tile *tile, uint32_t number, int col_bits) {
    const uint64_t *state = &tile->states[number % WN_GRID_TILE_CELLS];
    const int64_t row = (int64_t)sizeof *state << col_bits;
    for (int64_t down = -2; down <= 2; down++) wn_fetch_ahead(state, down * row);
    wn_fetch_ahead(state, -64);
    wn_fetch_ahead(state, 64);
    wn_fetch_ahead(tile->extra_costs, number % WN_GRID_TILE_CELLS);
}

/* Makes every cell unreached. The heap must be the same each time. */
bool wn_cost_grid_reset(wn_cost_grid *grid, wn_run *run, wn_heap *heap, wn_dial_rules rules);

/* Drops all that waits and keeps the costs, so that another search can improve on them. */
void wn_cost_grid_clear_queue(wn_cost_grid *grid);

/* Lays out a tile that is not. */
wn_grid_tile *wn_cost_grid_add_tile(wn_cost_grid *grid, uint32_t page);

WN_INLINE wn_grid_tile *wn_cost_grid_tile_of(wn_cost_grid *grid, uint32_t number) {
    wn_grid_tile *tile = grid->tiles.directory[number / WN_GRID_TILE_CELLS];
    return WN_LIKELY(tile) ? tile : wn_cost_grid_add_tile(grid, number / WN_GRID_TILE_CELLS);
}

/* Forgets the costs of a tile whose open cells are all settled, so that its memory serves again. */
bool wn_cost_grid_finish_tile(wn_cost_grid *grid, uint32_t page);

/* Gives an open cell the cost 0, before any is settled. */
bool wn_cost_grid_add_source(wn_cost_grid *grid, wend_cell cell);

/* The first bucket in which an arrival waits, or WN_NO_BUCKET. */
WN_INLINE uint32_t wn_cost_grid_front(const wn_cost_grid *grid) {
    return wn_buckets_first(&grid->queue, grid->passed);
}

/* Settles one batch of the front, which must be at most WN_GRID_LAST_BUCKET. */
bool wn_cost_grid_settle(wn_cost_grid *grid, uint32_t front);

/* Steps on from at most WN_BATCH_SIZE arrivals, whose costs are final and lie in the bucket
 * `passed` or the next, and queues those steps that improve a cell. See spread.c. */
bool wn_cost_grid_spread(wn_cost_grid *grid, const wn_arrival *from, size_t count);
