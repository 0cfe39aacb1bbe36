/* Search by detour number, for maps on which the route heads mostly towards the goal.
 *
 * Say the goal lies below and to the right. A route's moves are then the distance plus twice its
 * steps up or left, so the shortest route is the one with the fewest of those. After sweep d, layer
 * k holds the cells that a walk reaches with at most d such steps and k walls. A sweep takes the
 * rows downwards. A row gains the cells below those that the row above has just gained, the cells
 * one step up or left from those of the last sweep, and the open cells that follow any of these to
 * the right. The first sweep that puts the goal in the top layer gives the fewest moves, and the
 * lowest layer that holds it gives the fewest breaks.
 *
 * A route of d steps away stays within d cells of the box around its ends, so only that window is
 * swept, and in it only the stale blocks, which are those next to new cells. Time is a few
 * nanoseconds for each such block and layer; memory is one bit a cell and layer, or three with a
 * route. */
#include <string.h>

#include "shortest/plain/kernels.h"

/* Runs rightwards, from whichever end lies further left. That end's own wall counts. */
typedef struct detours {
    wn_window sweep;
    wn_plain *search;
    bool reversed;
    wend_cell origin; /* of the window, on the map */
    int32_t row_step;
    wend_cell from; /* these two are in the window */
    wend_cell to;
    int64_t first_stale; /* no row outside these is stale */
    int64_t last_stale;
} detours;

static uint32_t *lane_of(wn_half *half, wend_cell cell) {
    return &half->lanes[cell.col % WN_BLOCK_CELLS / 32];
}

static bool holds(wn_half *half, wend_cell cell) {
    return *lane_of(half, cell) >> cell.col % 32 & 1;
}

static int64_t index_of(const wn_window *sweep, wend_cell cell, int64_t layer) {
    return wn_block_index(sweep, cell.row, cell.col / WN_BLOCK_CELLS, layer);
}

static bool is_reached(const wn_window *sweep, wend_cell cell, int64_t layer) {
    return holds(&sweep->reached[index_of(sweep, cell, layer)], cell);
}

static wend_cell in_window(const detours *self, wend_cell cell) {
    return (wend_cell){(cell.row - self->origin.row) * self->row_step, cell.col - self->origin.col};
}

static wend_cell on_map(const detours *self, wend_cell cell) {
    return (wend_cell){self->origin.row + cell.row * self->row_step, self->origin.col + cell.col};
}

static void place_window(detours *self, int64_t margin) {
    const wend_map *map = self->search->map;
    wend_cell from = self->reversed ? self->search->goal : self->search->start;
    wend_cell to = self->reversed ? self->search->start : self->search->goal;
    int64_t top = wn_max(0, wn_min(from.row, to.row) - margin);
    int64_t bottom = wn_min(map->rows - 1, wn_max(from.row, to.row) + margin);
    self->row_step = to.row < from.row ? -1 : 1;
    self->sweep.rows = bottom - top + 1;
    self->origin = (wend_cell){(int32_t)(self->row_step > 0 ? top : bottom),
                               (int32_t)wn_max(0, from.col - margin) / 64 * 64};
    self->from = in_window(self, from);
    self->to = in_window(self, to);

    wn_window *sweep = &self->sweep;
    int64_t cols = wn_min(map->cols, to.col + margin + 1) - self->origin.col;
    sweep->blocks = (cols + WN_BLOCK_CELLS - 1) / WN_BLOCK_CELLS;
    sweep->row_words = self->row_step * map->stride;
    sweep->open = map->open + wn_place(map, self->origin) / 64;
    sweep->wall = map->wall + wn_place(map, self->origin) / 64;
    memset(&sweep->all, 0xff, sizeof sweep->all);
    int64_t in_last_block = cols - (sweep->blocks - 1) * WN_BLOCK_CELLS;
    for (int64_t lane = 0; lane < WN_HALF_LANES; lane++)
        sweep->last_block.lanes[lane] = (uint32_t)wn_low_bits(wn_max(0, in_last_block - 32 * lane));
}

static bool take_memory(detours *self) {
    wn_run *run = self->search->run;
    wn_window *sweep = &self->sweep;
    size_t rows = (size_t)self->sweep.rows;
    size_t row_bytes = (size_t)(sweep->blocks * sweep->layers) * sizeof(wn_half);
    bool with_route = self->search->answer;
    if (sweep->blocks > WN_MOST_BLOCKS ||
        rows > self->search->most_bytes / row_bytes / (with_route ? 3 : 1))
        return false;
    wn_half *reached = wn_take_zeroed(run, rows + 2, row_bytes);
    uint64_t *stale = wn_take_zeroed(run, rows + 1, (size_t)sweep->layers * sizeof *stale);
    sweep->handed = wn_take_zeroed(run, 2, row_bytes);
    if (with_route) sweep->entered = wn_take_zeroed(run, rows, 2 * row_bytes);
    if (wn_stopped(run)) return false;
    sweep->reached = reached + wn_block_index(sweep, 1, 0, 0);
    sweep->stale = stale + sweep->layers;
    return true;
}

static bool sweep_rows(detours *self) {
    wn_run *run = self->search->run;
    wn_window *sweep = &self->sweep;
    bool (*sweep_at)(wn_window *, int64_t) = WN_BY_LEVEL(run->cpu, wn_sweep_rows);
    int64_t lag = sweep->layers - 1;
    int64_t row = wn_max(0, self->first_stale);
    int64_t end = self->last_stale + lag;
    self->first_stale = sweep->rows;
    self->last_stale = -1;
    memset(sweep->pending, 0, sizeof sweep->pending);
    for (bool gained = false; row < sweep->rows + lag && (row <= end || gained); row++) {
        if (!wn_spend(run, (uint64_t)(sweep->layers * (sweep->blocks / 2 + 1)))) return false;
        gained = sweep_at(sweep, row);
        if (!gained) continue;
        self->first_stale = wn_min(self->first_stale, row - lag - 1);
        self->last_stale = wn_min(row, sweep->rows - 1);
    }
    return true;
}

/* The first cell is handed to each layer that can afford it. */
static bool sweep_first(detours *self) {
    wn_window *sweep = &self->sweep;
    wend_cell from = self->from;
    int64_t block = from.col / WN_BLOCK_CELLS;
    bool is_wall = wn_is_wall(self->search->map, on_map(self, from));
    for (int64_t layer = is_wall; layer < sweep->layers; layer++) {
        wn_half *handed = &sweep->handed[layer * sweep->blocks + block];
        *lane_of(handed, from) = UINT32_C(1) << from.col % 32;
        sweep->stale[from.row * sweep->layers + layer] = UINT64_C(1) << block;
    }
    self->first_stale = self->last_stale = from.row;
    return sweep_rows(self);
}

static void trace(const detours *self, wend_route *route) {
    const wn_window *sweep = &self->sweep;
    const wn_plain *search = self->search;
    wend_cell cell = self->to;
    int64_t layer = search->breaks;
    for (int64_t i = route->moves; i >= 0 && wn_spend(search->run, 2); i--) {
        route->cells[self->reversed ? route->moves - i : i] = on_map(self, cell);
        layer -= wn_is_wall(search->map, on_map(self, cell));
        wn_half *entered = &sweep->entered[2 * index_of(sweep, cell, layer)];
        int32_t before_or_right = holds(entered + 1, cell) ? 1 : -1;
        if (holds(entered, cell)) cell.row -= before_or_right;
        else cell.col += before_or_right;
    }
}

wn_plain_outcome wn_search_detours(wn_plain *search, int64_t most_steps_away) {
    WN_ASSERT(search->max_breaks <= WN_DETOUR_MOST_BREAKS);
    /* The kernel reads the words of the map as lanes of half the size. */
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__) return WN_DECLINED;
    detours self = {.search = search, .reversed = search->goal.col < search->start.col};
    self.sweep.layers = search->max_breaks + 1;
    place_window(&self, most_steps_away);
    if (!take_memory(&self) || !sweep_first(&self)) return WN_DECLINED;

    int64_t away = 0;
    while (!is_reached(&self.sweep, self.to, self.sweep.layers - 1)) {
        if (away++ == most_steps_away || self.last_stale < 0) return WN_NOT_THAT_SHORT;
        if (!sweep_rows(&self)) return WN_DECLINED;
    }
    int64_t breaks = 0;
    while (!is_reached(&self.sweep, self.to, breaks)) breaks++;
    if (wn_begin_trace(search, wn_manhattan(search->start, search->goal) + 2 * away, breaks))
        trace(&self, search->route);
    return WN_FOUND;
}
