/* Layered Dijkstra: one search for each number of breaks, over the cells that it makes cheaper.
 *
 * A layer starts from the walls that the one before it reached. Those were met in order of cost, so
 * each joins the search when its bucket comes up, with no sorting. An arrival with more breaks
 * helps only if it is cheaper. So after layer k each open cell that matters holds its least cost
 * with at most k breaks, and a cheaper arrival at a goal is an option of the tradeoff at once.
 *
 * No predecessors are stored. Every so often, all that waits in the queue becomes a waypoint
 * (trail.h), and the route is found again in short legs between those. Time is at worst one visit a
 * cell and layer. Memory is eight bytes a cell, and sixteen for each wall that a layer reaches. */
#include "shortest/weighted/cost_grid.h"
#include "shortest/weighted/relaxation.h"

enum { BATCH = 128, LOOK_AHEAD = 32, MOVES_A_LEG = 32, WORK_PER_CELL = 4 };

typedef struct layers {
    wn_search *search;
    wn_cost_grid grid;
    wn_trail trail;
    wn_buckets queue;
    size_t waiting;    /* in the queue */
    size_t unrecorded; /* arrivals taken from it since it was last added to the trail */
    wn_arrivals walls;
    size_t walls_left; /* the last so many have yet to join this layer */
    wn_arrivals next_walls;
    int64_t breaks;
    uint64_t break_cost; /* what the break of each of this layer's walls costs */
    wn_arrival best;
    int64_t best_breaks;
    wn_arrival improved[8 * BATCH];
} layers;

static bool could_beat_best(const layers *l, wn_arrival at) {
    return wn_cost_grid_estimate(&l->grid, at) < l->best.state;
}

/* Steps on from at most BATCH arrivals, whose costs are final. */
static bool spread(layers *l, const wn_arrival *from, size_t count) {
    WN_ASSERT(count <= BATCH);
    wn_run *run = l->search->run;
    for (size_t i = 0; i < count; i++)
        if (WN_UNLIKELY(from[i].state & WN_GRID_GOAL) && could_beat_best(l, from[i])) {
            l->best = (wn_arrival){wn_cost_in(from[i].state), from[i].cell, from[i].before};
            l->best_breaks = l->breaks;
        }
    size_t improved = wn_cost_grid_spread(&l->grid, from, count, l->improved);
    l->waiting += improved;
    for (size_t i = 0; i < improved; i++)
        if (!wn_buckets_add(&l->queue, run, l->improved[i])) return false;
    return wn_spend(run, WORK_PER_CELL * (count + 1));
}

/* Drops the arrivals that were improved on, and sets the walls aside for the next layer. */
static bool sift_and_spread(layers *l, wn_arrival *from, size_t count) {
    wn_arrivals *walls = &l->next_walls;
    if (!WN_RESERVE(l->search->run, walls, count)) return false;
    wn_arrival *wall = walls->items + walls->count;
    wn_arrival *open = from;
    for (size_t i = 0; i < count; i++) {
        wn_arrival at = from[i];
        wn_cost_grid_fetch_around(&l->grid, at.cell);
        uint64_t stands = l->grid.states[at.cell] == at.state;
        *open = *wall = at;
        open += stands & ~at.state;
        wall += stands & at.state;
    }
    if (l->breaks < l->search->answer->query.max_breaks)
        walls->count = (size_t)(wall - walls->items);
    return spread(l, from, (size_t)(open - from));
}

static bool take_bucket(layers *l, uint32_t number) {
    const wn_arrivals bucket = *wn_bucket_at(&l->queue, number);
    for (size_t first = 0; first < bucket.count; first += BATCH)
        if (!sift_and_spread(l, bucket.items + first,
                             bucket.count - first < BATCH ? bucket.count - first : BATCH))
            return false;
    l->waiting -= bucket.count;
    l->unrecorded += bucket.count;
    wn_buckets_empty(&l->queue, number);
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
    while (turn_of_next_wall(l) == number) {
        const wn_arrival *first = l->walls.items + (l->walls.count - l->walls_left);
        size_t count = 0;
        for (; count < BATCH && turn_of_next_wall(l) == number; count++, l->walls_left--)
            if (l->walls_left > LOOK_AHEAD)
                wn_cost_grid_fetch_around(&l->grid, first[count + LOOK_AHEAD].cell);
        if (!spread(l, first, count)) return false;
    }
    return true;
}

/* Drops the arrivals from which no cheaper route can go on, and adds the others to the trail. */
static bool record_bucket(layers *l, wn_arrivals *bucket) {
    size_t kept = 0;
    for (size_t i = 0; i < bucket->count; i++) {
        wn_arrival at = bucket->items[i];
        if (!wn_spend(l->search->run, 2)) return false;
        if (!could_beat_best(l, at)) continue;
        int64_t breaks = l->breaks + (int64_t)(at.state & WN_GRID_WALL);
        if (!wn_trail_add(l->search->run, &l->trail, at.cell, breaks, &at.before)) return false;
        bucket->items[kept++] = at;
    }
    l->waiting -= bucket->count - kept;
    bucket->count = kept;
    return true;
}

static bool record_queue(layers *l) {
    l->unrecorded = 0;
    for (int word = 0; word < WN_BUCKETS / 64; word++)
        for (uint64_t left = l->queue.in_use[word]; left; left &= left - 1)
            if (!record_bucket(l, &l->queue.ring[64 * word + wn_lowest_bit(left)])) return false;
    return true;
}

static bool run_layer(layers *l) {
    for (uint32_t number = 0;;) {
        number = (uint32_t)wn_min(wn_buckets_first(&l->queue, number), turn_of_next_wall(l));
        if (number == WN_NO_BUCKET || number > wn_bucket_of(l->best.state)) break;
        if (number > WN_GRID_LAST_BUCKET || !join_walls(l, number) || !take_bucket(l, number))
            return false;
        if (l->unrecorded > MOVES_A_LEG * l->waiting && !record_queue(l)) return false;
    }
    wn_buckets_clear(&l->queue);
    l->waiting = 0;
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
    size_t room = (size_t)l->search->map->rows * l->grid.width / 4;
    return wn_trail_tidy(run, &l->trail, roots, room, l->breaks);
}

static wend_route *best_route(const layers *l) {
    wn_waypoint end = {l->best.cell, (uint32_t)l->best_breaks, l->best.before};
    return wn_route_along(l->search, &l->trail, end);
}

static layers *begin(wn_search *search) {
    layers *l = wn_take_zeroed(search->run, 1, sizeof *l);
    wn_arrival start;
    if (!l || !wn_cost_grid_begin(&l->grid, search, &start)) return NULL;
    l->search = search;
    l->best.state = UINT64_MAX;
    l->best_breaks = WEND_NONE;
    wn_trail_restart(&l->trail, l->grid.width);
    if (!wn_trail_add(search->run, &l->trail, start.cell, 0, &start.before) ||
        !WN_APPEND(search->run, &l->next_walls, start))
        return NULL;
    return l;
}

void wn_answer_by_layers(wn_search *search) {
    wend_answer *answer = search->answer;
    bool tradeoff = answer->query.question == WEND_TRADEOFF;
    layers *l = begin(search);
    if (!l) return;
    for (; l->next_walls.count; l->breaks++) {
        if (!begin_layer(l) || !run_layer(l)) return;
        if (tradeoff && l->best_breaks == l->breaks &&
            !wn_answer_add_option(answer, search->run, best_route(l)))
            return;
    }
    if (!tradeoff) answer->route = best_route(l);
    if (!wn_stopped(search->run)) answer->verdict = WEND_YES;
}
