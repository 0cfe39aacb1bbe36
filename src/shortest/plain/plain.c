/* Chooses among the searches for plain rules. Each is exact by itself, so the order affects only
 * the time, and which of the best routes comes back.
 *
 * A route with no detour is tried first, and then one with little. After that the wave looks with a
 * growing allowance of detour, which keeps it near the ends. Before each try, a flood of about the
 * same cost looks for a proof that the breaks are too few, since the wave could show that only by
 * filling the map. */
#include "shortest/plain.h"

#include "shortest/plain/flood.h"
#include "shortest/plain/search.h"

enum {
    CELLS_PER_FLOOD_WORK = 8,
    /* A node of the merged grid costs about as much as this many cells cost the wave. */
    LEAST_MERGING_GAIN = 32,
    /* A search may take the larger of these, which is about what the general engine would. */
    MOST_BYTES = 52 << 20,
    MOST_BYTES_A_CELL = 52,
    /* A search for each budget takes time as the square of this. */
    MOST_TRADEOFF_BREAKS = 24
};

typedef struct attempt {
    wn_plain search;
    uint64_t mark;
    bool knows_breaks;
    int64_t fewest_breaks; /* without an answer, only up to max_breaks + 1 */
} attempt;

static int64_t cells_of(const wend_map *map) { return (int64_t)map->rows * map->cols; }

static attempt begin(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                     int64_t max_breaks) {
    uint64_t bytes = (uint64_t)wn_max(MOST_BYTES, MOST_BYTES_A_CELL * cells_of(map));
    wn_plain search = {.run = run,
                       .map = map,
                       .start = start,
                       .goal = goal,
                       .max_breaks = wn_min(max_breaks, cells_of(map)),
                       .most_bytes = bytes > SIZE_MAX ? SIZE_MAX : (size_t)bytes};
    return (attempt){.search = search, .mark = wn_heap_mark(&run->scratch)};
}

/* Frees what the search that gave `outcome` has used. */
static wn_outcome after(attempt *self, wn_outcome outcome) {
    wn_heap_rewind(&self->search.run->scratch, self->mark);
    return outcome;
}

static bool proves_no_route(attempt *self, uint64_t most_work) {
    const wn_plain *search = &self->search;
    if (!self->knows_breaks) {
        wn_flood_query query = {search->start,
                                &search->goal,
                                1,
                                most_work,
                                search->answer ? INT64_MAX : search->max_breaks + 1,
                                search->max_breaks};
        self->knows_breaks = wn_flood(search->run, search->map, &query, &self->fewest_breaks);
        wn_heap_rewind(&search->run->scratch, self->mark);
    }
    return self->knows_breaks &&
           (self->fewest_breaks == WEND_NONE || self->fewest_breaks > search->max_breaks);
}

/* About how many cells a route with so much detour can reach. */
static int64_t area_within(const wn_plain *search, int64_t detour) {
    return wn_min(search->map->rows, wn_abs(search->start.row - search->goal.row) + detour) *
           wn_min(search->map->cols, wn_abs(search->start.col - search->goal.col) + detour);
}

/* One try, for a route with about so many moves more than the distance, or for any if that would
 * rule out little. */
static wn_outcome try_detour(attempt *self, int64_t detour, bool first) {
    wn_plain *search = &self->search;
    int64_t area = area_within(search, detour);
    bool spans_map = area >= cells_of(search->map) / 4;
    wn_outcome outcome =
        spans_map ? after(self, wn_search_lines(search, LEAST_MERGING_GAIN)) : WN_DECLINED;
    if (outcome != WN_DECLINED) return outcome;
    if (proves_no_route(self, (uint64_t)area / CELLS_PER_FLOOD_WORK)) return WN_NO_ROUTE;
    if (search->max_breaks > WN_WAVE_MOST_BREAKS) return WN_DECLINED;
    if (first && search->max_breaks <= WN_DETOUR_MOST_BREAKS &&
        after(self, wn_search_detours(search, detour / 2)) == WN_FOUND)
        return WN_FOUND;
    int64_t most_moves = spans_map ? INT32_MAX : wn_manhattan(search->start, search->goal) + detour;
    return after(self, wn_search_wave(search, most_moves));
}

static wn_outcome find_route(attempt *self) {
    wn_plain *search = &self->search;
    if (wend_map_kind(search->map, search->goal) == WEND_SOLID) return WN_NO_ROUTE;
    wn_outcome outcome = after(self, wn_search_direct(search));
    /* With more detour than this, the sweeps would cost more than the wave. */
    int64_t first = 32 + wn_manhattan(search->start, search->goal) / 80;
    for (int64_t detour = first; outcome == WN_NOT_THAT_SHORT; detour *= 4)
        outcome = try_detour(self, detour, detour == first);
    return outcome;
}

int64_t wn_fewest_breaks(wn_run *run, const wend_map *map, wend_cell start, const wend_cell *goals,
                         size_t goal_count) {
    uint64_t mark = wn_heap_mark(&run->scratch);
    int64_t breaks = WEND_NONE;
    wn_flood_query query = {start, goals, goal_count, UINT64_MAX, INT64_MAX, 0};
    bool finished = wn_flood(run, map, &query, &breaks);
    wn_heap_rewind(&run->scratch, mark);
    return finished ? breaks : WEND_NONE;
}

int64_t wn_fewest_moves(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                        int64_t max_breaks) {
    if (wn_same_cell(start, goal)) return 0;
    attempt self = begin(run, map, start, goal, max_breaks);
    wn_outcome outcome = find_route(&self);
    /* With no route to keep, this search needs one number a cell for any budget. */
    if (outcome == WN_DECLINED) outcome = after(&self, wn_search_lines(&self.search, 1));
    return outcome == WN_FOUND ? self.search.moves : WEND_NONE;
}

bool wn_has_plain_rules(const wn_task *task) {
    const wend_query *query = task->query;
    return query->diagonal == WEND_DIAGONAL_NEVER && query->goals.count == 1 &&
           !task->map->costly_cells && (!query->break_cost || !query->max_breaks);
}

static attempt begin_task(const wn_task *task, int64_t max_breaks) {
    const wend_query *query = task->query;
    attempt self = begin(task->run, task->map, query->start, query->goals.items[0], max_breaks);
    self.search.answer = task->answer;
    return self;
}

/* The best route, or NULL if there is none, the searches decline or the run stops. */
static wend_route *best_route(attempt *self, wn_outcome *outcome) {
    *outcome = find_route(self);
    if (*outcome == WN_FOUND) return self->search.route;
    wn_route_release(self->search.answer, self->search.route);
    return NULL;
}

/* Without a route to trace, the searches store less, and a no needs no count of the breaks. */
static void answer_length_only(const wn_task *task) {
    const wend_query *query = task->query;
    wend_cell goal = query->goals.items[0];
    int64_t moves = wn_fewest_moves(task->run, task->map, query->start, goal, query->max_breaks);
    if (wn_stopped(task->run)) return;
    if (moves == WEND_NONE) {
        wn_answer_explain(task->answer, WEND_REASON_EXHAUSTED,
                          "the goal cannot be reached with the breaks allowed");
        return;
    }
    wend_route *route = wn_route_begin(task->answer, task->run, 0);
    if (!route) return;
    route->cells[0] = goal;
    route = wn_route_drop_unwanted(task->answer, route);
    route->moves = moves;
    route->breaks = query->max_breaks ? WEND_NONE : 0;
    wn_route_measure(query, task->map, route);
    task->answer->route = route;
    task->answer->verdict = WEND_YES;
}

bool wn_shortest_plain(const wn_task *task) {
    /* The questions about lengths start from the shortest route, and need its cells. */
    if (task->query->length_only && task->query->question == WEND_SHORTEST) {
        answer_length_only(task);
        return true;
    }
    attempt self = begin_task(task, task->query->max_breaks);
    wn_outcome outcome;
    task->answer->route = best_route(&self, &outcome);
    if (task->answer->route) task->answer->verdict = WEND_YES;
    if (outcome == WN_NO_ROUTE && proves_no_route(&self, UINT64_MAX))
        wn_answer_out_of_reach(task->answer, self.fewest_breaks);
    return outcome != WN_DECLINED || wn_stopped(task->run);
}

static wend_route *best_option(const wn_task *task, int64_t fewest_breaks, int64_t max_breaks) {
    attempt self = begin_task(task, max_breaks);
    self.knows_breaks = true;
    self.fewest_breaks = fewest_breaks;
    wn_outcome outcome;
    return best_route(&self, &outcome);
}

/* Adds the options with fewer breaks than the last has, and then that one. */
static bool add_options(const wn_task *task, int64_t fewest_breaks, wend_route *last) {
    for (int64_t breaks = fewest_breaks; breaks < last->breaks; breaks++)
        if (!wn_answer_add_option(task->answer, task->run,
                                  best_option(task, fewest_breaks, breaks)))
            return false;
    return wn_answer_add_option(task->answer, task->run, last);
}

/* The last option comes first, since only it tells how many there can be. */
bool wn_tradeoff_plain(const wn_task *task, int64_t fewest_breaks) {
    wend_route *last = best_option(task, fewest_breaks, task->query->max_breaks);
    if (last && last->breaks <= MOST_TRADEOFF_BREAKS && add_options(task, fewest_breaks, last)) {
        task->answer->verdict = WEND_YES;
        return true;
    }
    wn_route_release(task->answer, last);
    return wn_stopped(task->run);
}
