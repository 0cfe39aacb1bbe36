#include "shortest/weighted/dial.h"

#include <string.h>

/* All that a field with diagonals keeps of a tile for good. The costs take nine times as much, and
 * are given up once no cell is left to settle. So only the tiles along the front hold them, and
 * those with cells out of reach. */
typedef struct ways_back {
    uint8_t marks[WN_GRID_TILE_CELLS]; /* 1 plus `before` of the cell's best arrival, or 0 */
    int64_t unsettled;                 /* open cells */
} ways_back;

static bool has_diagonals(const wn_dial *dial) {
    return dial->rules.diagonal != WEND_DIAGONAL_NEVER;
}

bool wn_dial_reset(wn_dial *dial, wn_run *run, wn_heap *heap, wn_dial_rules rules) {
    WN_ASSERT(!rules.enters_walls);
    dial->rules = rules;
    if (!has_diagonals(dial)) return wn_first_touch_reset(&dial->four_moves, run, heap, rules);
    return wn_cost_grid_reset(&dial->eight_moves, run, heap, rules) &&
           wn_pages_reset(&dial->ways_back, run, heap, rules.map, WN_GRID_TILE_BITS);
}

bool wn_dial_add_source(wn_dial *dial, wend_cell cell) {
    WN_ASSERT(wn_is_open(dial->rules.map, cell));
    return has_diagonals(dial) ? wn_cost_grid_add_source(&dial->eight_moves, cell)
                               : wn_first_touch_add_source(&dial->four_moves, cell);
}

static ways_back *add_ways_back(wn_dial *dial, uint32_t page) {
    const wend_map *map = dial->rules.map;
    const wn_pages *pages = &dial->ways_back;
    ways_back *tile = wn_pages_add(&dial->ways_back, page, sizeof *tile);
    if (!tile) return NULL;
    memset(tile, 0, sizeof *tile);
    wend_cell first = wn_page_origin(pages, page);
    int64_t end_row = wn_min(first.row + (1 << pages->row_bits), map->rows);
    int64_t end_col = wn_min(first.col + (1 << pages->col_bits), map->cols);
    for (int64_t row = first.row; row < end_row; row++)
        for (int64_t col = first.col; col < end_col; col += 64)
            tile->unsettled += wn_popcount(map->open[row * map->stride + col / 64]);
    return tile;
}

/* NULL means that the run has stopped. */
WN_INLINE ways_back *ways_back_of(wn_dial *dial, uint32_t number) {
    ways_back *tile = dial->ways_back.directory[number / WN_GRID_TILE_CELLS];
    return WN_LIKELY(tile) ? tile : add_ways_back(dial, number / WN_GRID_TILE_CELLS);
}

WN_INLINE bool settle_in_grid(wn_dial *dial, uint32_t front) {
    wn_cost_grid *grid = &dial->eight_moves;
    if (front > WN_GRID_LAST_BUCKET || !wn_cost_grid_settle(grid, front)) return false;
    for (const wn_arrival *at = grid->open, *end = at + grid->open_count; at < end; at++) {
        ways_back *tile = ways_back_of(dial, at->cell);
        if (!tile) return false;
        WN_ASSERT(!tile->marks[at->cell % WN_GRID_TILE_CELLS]);
        tile->marks[at->cell % WN_GRID_TILE_CELLS] = (uint8_t)(1 + at->before);
        if (WN_UNLIKELY(!--tile->unsettled) &&
            !wn_cost_grid_finish_tile(grid, at->cell / WN_GRID_TILE_CELLS))
            return false;
    }
    return true;
}

/* A whole number of straight moves comes out exactly. */
static double cost_of_state(uint64_t state) {
    return (double)(int64_t)(state / WN_GRID_STRAIGHT) +
           (double)(int64_t)(state % WN_GRID_STRAIGHT) / (double)WN_GRID_STRAIGHT;
}

static void add_settled(const wn_cost_grid *grid, double within, wend_field *field) {
    for (const wn_arrival *at = grid->open; at < grid->open + grid->open_count; at++) {
        wend_cell cell = wn_grid_cell(grid, at->cell);
        double cost = cost_of_state(at->state);
        if (cost <= within)
            wn_field_add(field, cell, cost, wn_toward(cell, (int)at->before - 1, at->before != 0));
    }
}

static bool fill_grid(wn_dial *dial, double within, wend_field *field) {
    const wn_cost_grid *grid = &dial->eight_moves;
    for (uint32_t front; (front = wn_cost_grid_front(grid)) != WN_NO_BUCKET;) {
        if (cost_of_state((uint64_t)front << 32) > within) break;
        if (!settle_in_grid(dial, front)) return false;
        add_settled(grid, within, field);
    }
    return true;
}

bool wn_dial_fill(wn_dial *dial, double within, wend_field *field) {
    WN_ASSERT(within >= 0 && !field->reached);
    if (has_diagonals(dial)) return fill_grid(dial, within, field);
    return wn_first_touch_fill(&dial->four_moves, within < 0x1p63 ? (uint64_t)within : UINT64_MAX,
                               field);
}

bool wn_dial_reach(wn_dial *dial, wend_cell cell) {
    WN_ASSERT(wn_is_open(dial->rules.map, cell));
    if (!has_diagonals(dial)) return wn_first_touch_reach(&dial->four_moves, cell);
    uint32_t number = wn_grid_number(&dial->eight_moves, cell);
    const ways_back *tile = ways_back_of(dial, number);
    while (tile && !tile->marks[number % WN_GRID_TILE_CELLS])
        if (!settle_in_grid(dial, wn_cost_grid_front(&dial->eight_moves))) return false;
    return tile;
}

/* The heading toward the source, or less than 0 at one. */
static int way_back(const wn_dial *dial, wend_cell cell) {
    if (!has_diagonals(dial)) {
        int mark = dial->four_moves.cells[wn_first_touch_number(&dial->four_moves, cell)];
        WN_ASSERT(mark >= WN_TOUCHED);
        return 2 * (mark - WN_TOUCHED_FROM);
    }
    uint32_t number = wn_grid_number(&dial->eight_moves, cell);
    const ways_back *tile = dial->ways_back.directory[number / WN_GRID_TILE_CELLS];
    WN_ASSERT(tile && tile->marks[number % WN_GRID_TILE_CELLS]);
    return tile->marks[number % WN_GRID_TILE_CELLS] - 2;
}

bool wn_dial_step(const wn_dial *dial, wend_cell *cell) {
    int heading = way_back(dial, *cell);
    if (heading >= 0) *cell = wn_toward(*cell, heading, 1);
    return heading >= 0;
}
