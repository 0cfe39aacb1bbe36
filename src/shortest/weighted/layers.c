/* Layered Dijkstra: one search for each number of breaks, over the cells that it makes cheaper.
 *
 * A layer starts from the walls that the one before it reached. Those were met in order of cost, so
 * each joins the search when its bucket comes up, with no sorting. An arrival with more breaks
 * helps only if it is cheaper. So after layer k each open cell that matters holds its least cost
 * with at most k breaks, and a cheaper arrival at a goal is an option of the tradeoff at once.
 *
 * No predecessors are stored. Every so often, all that waits in the queue becomes a milestone
 * (trail.h), and the route is found again in short legs between those. Time is at worst one visit a
 * cell and layer. Memory is that of one grid (cost_grid.h), and sixteen bytes for each wall that a
 * layer reaches. */
#include "shortest/weighted/relaxation.h"

enum { LOOK_AHEAD = 32, MOVES_A_LEG = 32 };

typedef struct layers {
    wn_search *search;
    wn_cost_grid grid;
    wn_bounding_box goals;
    wn_trail trail;
    size_t unrecorded; /* arrivals settled since the queue was last added to the trail */
    wn_arrivals walls;
    size_t walls_left; /* the last so many have yet to join this layer */
    wn_arrivals next_walls;
    int64_t breaks;
    uint64_t break_cost; /* what the break of each of this layer's walls costs */
    wn_arrival best;
    int64_t best_breaks;
} layers;

/* The cost of an arrival, plus the least that the rest of a route can cost. */
static uint64_t estimate(const layers *l, wn_arrival at) {
    wend_cell cell = wn_grid_cell(&l->grid, at.cell);
    wn_move_counts moves =
        wn_moves_between(cell, wn_closest_in_box(l->goals, cell), l->search->diagonal);
    return wn_cost_in(at.state) + moves.straight * WN_GRID_STRAIGHT +
           moves.diagonal * WN_GRID_DIAGONAL;
}

static bool could_beat_best(const layers *l, wn_arrival at) {
    return estimate(l, at) < l->best.state;
}

static uint32_t number_in_trail(const layers *l, wn_arrival at) {
    return wn_cell_number(l->search->map, wn_grid_cell(&l->grid, at.cell));
}

/* For arrivals whose costs are final. */
static void look_for_goals(layers *l, const wn_arrival *arrivals, size_t count) {
    for (const wn_arrival *at = arrivals; at < arrivals + count; at++)
        if (WN_UNLIKELY(at->state & WN_GRID_GOAL) && could_beat_best(l, *at)) {
            l->best = (wn_arrival){wn_cost_in(at->state), at->cell, at->before};
            l->best_breaks = l->breaks;
        }
}

/* Settles a batch, and sets its walls aside for the next layer. */
static bool settle(layers *l, uint32_t front) {
    wn_cost_grid *grid = &l->grid;
    if (!wn_cost_grid_settle(grid, front)) return false;
    look_for_goals(l, grid->open, grid->open_count);
    l->unrecorded += grid->open_count + grid->wall_count;
    wn_arrivals *walls = &l->next_walls;
    if (grid->wall_count && l->breaks < l->search->answer->query.max_breaks) {
        if (!WN_RESERVE(l->search->run, walls, grid->wall_count)) return false;
        memcpy(walls->items + walls->count, grid->walls, grid->wall_count * sizeof *walls->items);
        walls->count += grid->wall_count;
    }
    return true;
}

/* The bucket with which the next wall joins: that of its cost with the break_cost, or the one
 * before. */
static uint32_t turn_of_next_wall(const layers *l) {
    if (!l->walls_left) return WN_NO_BUCKET;
    uint64_t state = l->walls.items[l->walls.count - l->walls_left].state;
    return wn_bucket_of(state - l->break_cost) + wn_bucket_of(l->break_cost);
}

static bool join_walls(layers *l, uint32_t number) {
    wn_cost_grid *grid = &l->grid;
    while (turn_of_next_wall(l) == number) {
        const wn_arrival *first = l->walls.items + (l->walls.count - l->walls_left);
        size_t count = 0;
        for (; count < WN_BATCH_SIZE && turn_of_next_wall(l) == number; count++, l->walls_left--) {
            if (l->walls_left <= LOOK_AHEAD) continue;
            uint32_t ahead = first[count + LOOK_AHEAD].cell;
            wn_fetch_around_cell(wn_cost_grid_tile_of(grid, ahead), ahead, grid->tiles.col_bits);
        }
        look_for_goals(l, first, count);
        if (!wn_cost_grid_spread(grid, first, count)) return false;
    }
    return true;
}

/* Drops the arrivals from which no cheaper route can go on, and adds the others to the trail. */
static bool record_batch(layers *l, wn_batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < batch->count; i++) {
        wn_arrival at = batch->items[i];
        if (!could_beat_best(l, at)) continue;
        int64_t breaks = l->breaks + (int64_t)(at.state & WN_GRID_WALL);
        if (!wn_trail_add(l->search->run, &l->trail, number_in_trail(l, at), breaks, &at.before))
            return false;
        batch->items[kept++] = at;
    }
    l->grid.queue.waiting -= batch->count - kept;
    batch->count = kept;
    return wn_spend(l->search->run, 2 * kept + 2);
}

static bool record_queue(layers *l) {
    const wn_buckets *queue = &l->grid.queue;
    l->unrecorded = 0;
    for (int word = 0; word < WN_BUCKETS / 64; word++)
        for (uint64_t left = queue->in_use[word]; left; left &= left - 1)
            for (wn_batch *at = queue->ring[64 * word + wn_lowest_bit(left)]; at; at = at->next)
                if (!record_batch(l, at)) return false;
    return true;
}

static bool run_layer(layers *l) {
    wn_cost_grid *grid = &l->grid;
    for (;;) {
        uint32_t front = wn_cost_grid_front(grid);
        uint32_t number = (uint32_t)wn_min(front, turn_of_next_wall(l));
        if (number == WN_NO_BUCKET || number > wn_bucket_of(l->best.state)) break;
        grid->passed = number;
        if (number > WN_GRID_LAST_BUCKET || !join_walls(l, number)) return false;
        if (front == number && !settle(l, front)) return false;
        if (l->unrecorded > MOVES_A_LEG * grid->queue.waiting && !record_queue(l)) return false;
    }
    wn_cost_grid_clear_queue(grid);
    return true;
}

/* Charges the walls for their break, and drops those from which no cheaper route can go on. */
static bool begin_layer(layers *l) {
    wn_run *run = l->search->run;
    wn_arrivals walls = l->next_walls;
    l->next_walls = (wn_arrivals){l->walls.items, 0, l->walls.capacity};
    l->break_cost =
        l->breaks ? (uint64_t)l->search->answer->query.break_cost * WN_GRID_STRAIGHT : 0;
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        if (!wn_spend(run, 1)) return false;
        wn_arrival wall = walls.items[i];
        wall.state += l->break_cost;
        walls.items[kept] = wall;
        kept += could_beat_best(l, wall);
    }
    l->walls_left = walls.count = kept;
    l->walls = walls;
    const wn_roots roots[] = {WN_ROOTS(wn_arrival, walls.items, walls.count),
                              WN_ROOTS(wn_arrival, &l->best, 1)};
    size_t room = (size_t)l->search->map->rows * l->search->map->cols / 4;
    return wn_trail_tidy(run, &l->trail, roots, room, l->breaks);
}

static wend_route *best_route(const layers *l) {
    wn_milestone end = {number_in_trail(l, l->best), (uint32_t)l->best_breaks, l->best.before};
    return wn_route_along(l->search, &l->trail, end);
}

static bool mark_goals(layers *l, const wn_cells *goals) {
    wn_cost_grid *grid = &l->grid;
    l->goals = wn_box_around(goals->items, goals->count);
    for (size_t i = 0; i < goals->count && wn_spend(l->search->run, 4); i++) {
        uint32_t number = wn_grid_number(grid, goals->items[i]);
        if (wn_cost_grid_tile_of(grid, number)) *wn_cost_grid_find(grid, number) |= WN_GRID_GOAL;
    }
    return !wn_stopped(l->search->run);
}

static layers *begin(wn_search *search) {
    const wend_query *query = &search->answer->query;
    wn_run *run = search->run;
    layers *l = wn_take_zeroed(run, 1, sizeof *l);
    if (!l) return NULL;
    l->search = search;
    l->best.state = UINT64_MAX;
    l->best_breaks = WEND_NONE;
    wn_trail_restart(&l->trail, (uint32_t)search->map->cols);
    wn_dial_rules rules = {search->map, search->diagonal, .enters_walls = true};
    uint32_t first = 0;
    bool ready = wn_cost_grid_reset(&l->grid, run, &run->scratch, rules) &&
                 mark_goals(l, &query->goals) && wn_cost_grid_add_source(&l->grid, query->start) &&
                 wn_trail_add(run, &l->trail, wn_cell_number(search->map, query->start), 0, &first);
    return ready ? l : NULL;
}

void wn_answer_by_layers(wn_search *search) {
    wend_answer *answer = search->answer;
    bool tradeoff = answer->query.question == WEND_TRADEOFF;
    layers *l = begin(search);
    if (!l) return;
    for (; !l->breaks || l->next_walls.count; l->breaks++) {
        if (!begin_layer(l) || !run_layer(l)) return;
        if (tradeoff && l->best_breaks == l->breaks &&
            !wn_answer_add_option(answer, search->run, best_route(l)))
            return;
    }
    if (!tradeoff) answer->route = best_route(l);
    if (!wn_stopped(search->run)) answer->verdict = WEND_YES;
}
