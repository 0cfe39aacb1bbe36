/* Breadth-first search on 512 cells at a time.
 *
 * After t steps, layer k holds the cells that a walk reaches in at most t moves with at most k
 * breaks. A step adds to each layer the open cells next to it, and to the layer above it the walls.
 * So the first step that puts the goal in the top layer gives the fewest moves, and the lowest
 * layer that then holds it gives the fewest breaks. Such a walk repeats no cell, or it could be
 * shortened.
 *
 * Only a layer of a tile that has just gained cells, or lies next to some, can gain more: those are
 * the fronts. A tile is also passed over once the goal is too far from it to be reached within the
 * bound, which loses no route that keeps the bound. Time is one step of a few nanoseconds for each
 * front, at worst one a cell and layer; memory is one bit a cell and layer, or three with a route.
 */
#include <string.h>

#include "breaks/plain/kernels.h"
#include "breaks/plain/search.h"

typedef struct wave {
    wn_plain *search;
    wn_tiles tiles;
    int64_t layers;
    int64_t most_moves;
    wn_wave_step step;
    wn_front *fronts;
    size_t capacity; /* of `fronts`, and the step's `next` and `crossings` */
} wave;

static wn_half *layer_of(const wave *self, wn_tile *tile, int64_t layer) {
    return &tile->state[layer * self->step.layer_halves];
}

static int64_t gap(int32_t first, int32_t to) {
    return wn_max(0, wn_max((int64_t)first - to, (int64_t)to - first - (WN_TILE_SIDE - 1)));
}

static void prepare_tile(const wave *self, wn_tile *tile) {
    wend_cell goal = self->search->goal;
    tile->note =
        self->most_moves - gap(tile->corner.row, goal.row) - gap(tile->corner.col, goal.col);
    memset(layer_of(self, tile, self->layers), 0xff, 2 * sizeof(wn_half));
}

/* Each front can queue two layers of its own tile and of the four beside it. */
static bool make_room(wave *self, size_t fronts) {
    if (fronts * 10 < self->capacity) return true;
    wn_run *run = self->search->run;
    self->capacity = fronts * 20;
    wn_release(run, self->step.next);
    wn_release(run, self->step.crossings);
    self->step.next = wn_take(run, self->capacity, sizeof(wn_front));
    self->step.crossings = wn_take(run, self->capacity / 4, sizeof(wn_crossing));
    wn_front *moved = wn_heap_resize(&run->scratch, self->fronts, self->capacity, sizeof *moved);
    self->fronts = wn_run_require(run, &run->scratch, moved);
    return !wn_stopped(run);
}

/* Queues the tiles next to the cells that the step has added, and makes the queue the fronts. */
static void cross_edges(wave *self) {
    const wn_wave_step step = self->step;
    wn_tile *blank = self->tiles.blank;
    wn_front *next = step.next + step.next_count;
    for (size_t i = 0; i < step.crossing_count; i++) {
        wn_front from = step.crossings[i].front;
        for (unsigned sides = wn_sides_of(step.crossings[i].edges); sides; sides &= sides - 1) {
            wn_side side = (wn_side)wn_lowest_bit(sides);
            wn_front to = {from.tile->beside[side], from.layer};
            if (WN_UNLIKELY(to.tile == blank)) {
                to.tile = wn_tile_extend(&self->tiles, from.tile, side);
                if (to.tile == blank) continue;
                prepare_tile(self, to.tile);
            }
            next = wn_queue_front(next, to, step.queued_at, step.moves, true);
        }
    }
    self->step.front_count = (size_t)(next - step.next);
    self->step.next = self->fronts;
    self->fronts = step.next;
}

/* Step 0: the start is in every layer. */
static bool launch(wave *self, wn_tile *tile) {
    if (!make_room(self, (size_t)self->layers)) return false;
    wn_wave_step *step = &self->step;
    step->colour = wn_colour(self->search->start);
    for (int64_t layer = 0; layer < self->layers; layer++) {
        wn_halves_add(layer_of(self, tile, layer) + WN_REACHED, self->search->start);
        step->next[step->next_count++] = (wn_front){tile, layer};
        step->crossings[step->crossing_count++] = (wn_crossing){{tile, layer}, UINT64_MAX};
    }
    return true;
}

static wn_outcome spread(wave *self, wn_tile *goal_tile) {
    wn_plain *search = self->search;
    void (*step_wave)(wn_wave_step *) = WN_BY_LEVEL(search->run->cpu, wn_step_wave);
    const wn_half *top = layer_of(self, goal_tile, self->layers - 1) + WN_REACHED;
    size_t most_tiles = search->most_bytes / self->tiles.tile_bytes;
    wn_wave_step *step = &self->step;
    while (!wn_halves_have(top, search->goal)) {
        cross_edges(self);
        if (!wn_spend(search->run, 2 * step->front_count) || self->tiles.count > most_tiles)
            return WN_DECLINED;
        if (!step->front_count) return step->cut_short ? WN_NOT_THAT_SHORT : WN_NO_ROUTE;
        if (!make_room(self, step->front_count)) return WN_DECLINED;
        step->fronts = self->fronts;
        step->moves++;
        step->colour ^= 1;
        step_wave(step);
    }
    return WN_FOUND;
}

/* The layer that entered a wall is the one below the layer that holds it. */
static bool trace(const wave *self, wn_tile *tile, wend_route *route) {
    wend_cell cell = self->search->goal;
    int64_t layer = 0;
    while (!wn_halves_have(layer_of(self, tile, layer) + WN_REACHED, cell)) layer++;
    for (int64_t i = route->moves; i > 0; i--) {
        if (!wn_spend(self->search->run, 2)) return false;
        route->cells[i] = cell;
        layer -= wn_halves_have(tile->wall, cell);
        const wn_half *halves = layer_of(self, tile, layer);
        int32_t along_row = wn_halves_have(halves + WN_ALONG_ROW, cell);
        int32_t left_or_pair = wn_halves_have(halves + WN_FROM_LEFT_OR_PAIR, cell);
        /* The pair of an odd row is above it. */
        int32_t back = along_row ? left_or_pair : left_or_pair == (cell.row & 1);
        int32_t step = 1 - 2 * back;
        wend_cell to = {cell.row + step * !along_row, cell.col + step * along_row};
        if (((to.row ^ cell.row) | (to.col ^ cell.col)) >= WN_TILE_SIDE)
            tile = tile->beside[(along_row ? WN_RIGHT : WN_BELOW) - back];
        cell = to;
    }
    route->cells[0] = cell;
    return true;
}

wn_outcome wn_search_wave(wn_plain *search, int64_t most_moves) {
    wave self = {.search = search, .layers = search->max_breaks + 1, .most_moves = most_moves};
    self.step.layer_halves = search->answer ? WN_LAYER_WITH_ROUTE : WN_ALONG_ROW;
    self.step.queued_at = self.layers * self.step.layer_halves + 2;
    size_t halves = (size_t)(self.step.queued_at + self.layers / WN_HALF_LANES + 1);
    if (!wn_tiles_begin(&self.tiles, search->run, search->map, halves)) return WN_DECLINED;
    wn_tile *start_tile = wn_tile_at(&self.tiles, search->start);
    wn_tile *goal_tile = wn_tile_at(&self.tiles, search->goal);
    if (!start_tile || !goal_tile || !launch(&self, start_tile)) return WN_DECLINED;
    prepare_tile(&self, start_tile);
    prepare_tile(&self, goal_tile);

    wn_outcome outcome = spread(&self, goal_tile);
    if (outcome != WN_FOUND) return outcome;
    search->moves = self.step.moves;
    if (!search->answer) return WN_FOUND;
    search->route = wn_route_begin(search->answer, search->run, search->moves);
    return search->route && trace(&self, goal_tile, search->route) ? WN_FOUND : WN_DECLINED;
}
