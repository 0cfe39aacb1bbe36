/* Chooses among the searches for plain rules. Each is exact by itself, so the order affects only
 * the time, and which of the best routes comes back.
 *
 * A route's detour is its moves minus the Manhattan distance between its ends. A route with no
 * detour is tried first, and then one with little. After that the wave looks with a growing
 * allowance of detour, which keeps it near the ends. Before each try, a flood of about the same
 * cost looks for a proof that the breaks are too few, since the wave could show that only by
 * filling the map. On a map with few loops, the search for mazes takes the place of the last wave.
 */
#include "shortest/plain/maze/maze.h"

enum {
    CELLS_PER_FLOOD_WORK = 8,
    MAZE_CELLS_PER_FLOOD_WORK = 256,
    MAZE_CELLS_PER_WAVE_WORK = 32,
    /* In so few cells, the sweeps take less time than the tiles of a flood take to make. */
    SMALL_AREA = 1 << 16,
    /* A node of the merged grid costs about as much as this many cells cost the wave. */
    LEAST_MERGING_GAIN = 32,
    /* A search may take the larger of these, which is about what the weighted engine would. */
    MOST_BYTES = 52 << 20,
    MOST_BYTES_A_CELL = 52,
    /* A tradeoff runs one search for each budget, so its time grows as the square of this. */
    MOST_TRADEOFF_BREAKS = 24
};

typedef struct attempt {
    const wn_task *task;
    wn_plain search;
    uint64_t mark;
    bool counts_breaks_needed; /* or else `fewest_breaks` is counted only up to max_breaks + 1 */
    bool knows_breaks;
    int64_t fewest_breaks;
} attempt;

_Static_assert((int)WN_WAVE_MOST_BREAKS <= (int)WN_MAZE_MOST_BREAKS, "one test serves both");

static int64_t cells_of(const wend_map *map) { return (int64_t)map->rows * map->cols; }

bool wn_has_plain_rules(const wn_task *task) {
    const wend_query *query = task->query;
    return query->diagonal == WEND_DIAGONAL_NEVER && query->goals.count == 1 &&
           !task->map->thin_wall_count && !task->map->costly_cells &&
           (query->break_cost == 0 || !query->max_breaks) &&
           wn_query_keeps_to(query, WN_TUNED_RULES);
}

static attempt begin(const wn_task *task, int64_t max_breaks, bool with_route) {
    WN_ASSERT(wn_has_plain_rules(task) && wn_is_open(task->map, task->query->start));
    uint64_t bytes = (uint64_t)wn_max(MOST_BYTES, MOST_BYTES_A_CELL * cells_of(task->map));
    wn_plain search = {.run = task->run,
                       .map = task->map,
                       .start = task->query->start,
                       .goal = task->query->goals.items[0],
                       .max_breaks = wn_min(max_breaks, cells_of(task->map)),
                       .most_bytes = bytes > SIZE_MAX ? SIZE_MAX : (size_t)bytes,
                       .answer = with_route ? task->answer : NULL};
    return (attempt){task, search, .mark = wn_heap_mark(&task->run->scratch)};
}

/* Frees what the search that gave `outcome` has used. */
static wn_plain_outcome after(attempt *self, wn_plain_outcome outcome) {
    wn_heap_rewind(&self->search.run->scratch, self->mark);
    return wn_stopped(self->search.run) ? WN_DECLINED : outcome;
}

static bool proves_no_route(attempt *self, uint64_t most_work) {
    const wn_plain *search = &self->search;
    int64_t enough = self->counts_breaks_needed ? INT64_MAX : search->max_breaks + 1;
    if (!self->knows_breaks)
        self->knows_breaks = wn_flood(self->task, most_work, enough, &self->fewest_breaks);
    return self->knows_breaks &&
           (self->fewest_breaks == WEND_NONE || self->fewest_breaks > search->max_breaks);
}

/* About how many cells a route with so much detour can reach. */
static int64_t area_within(const wn_plain *search, int64_t detour) {
    return wn_min(search->map->rows, wn_abs(search->start.row - search->goal.row) + detour) *
           wn_min(search->map->cols, wn_abs(search->start.col - search->goal.col) + detour);
}

/* The search for mazes begins with a pass over the whole map, which a small search would not repay.
 * So where the ends are near each other, the wave first gets about as much work. It gets more where
 * no lattice fits, as the pass then costs more and the search gains less. The wave may also fit in
 * a memory limit that this search does not. */
static wn_plain_outcome try_maze(attempt *self, wn_lattice lattice, bool ends_are_near) {
    wn_plain *search = &self->search;
    int64_t shares = lattice.fits ? ends_are_near : search->max_breaks + 2;
    uint64_t most_work = (uint64_t)(shares * cells_of(search->map) / MAZE_CELLS_PER_WAVE_WORK);
    wn_plain_outcome outcome =
        shares ? after(self, wn_search_wave(search, INT32_MAX, most_work)) : WN_DECLINED;
    if (outcome != WN_DECLINED || wn_stopped(search->run)) return outcome;
    outcome = after(self, wn_search_maze(search, lattice));
    if (!search->route) (void)wn_run_resume_after_memory_limit(search->run);
    return outcome;
}

static bool finds_by_sweeps(attempt *self, int64_t detour) {
    return after(self, wn_search_detours(&self->search, detour / 2)) == WN_FOUND;
}

/* One try for a route with at most about so much detour. If such a route could cover a quarter of
 * the map, the allowance would save little, and the try is for any route. */
static wn_plain_outcome try_detour(attempt *self, int64_t detour, bool first) {
    wn_plain *search = &self->search;
    int64_t area = area_within(search, detour);
    bool spans_map = area >= cells_of(search->map) / 4;
    wn_plain_outcome outcome =
        spans_map ? after(self, wn_search_lines(search, LEAST_MERGING_GAIN)) : WN_DECLINED;
    if (outcome != WN_DECLINED) return outcome;
    bool sweeps = first && search->max_breaks <= WN_DETOUR_MOST_BREAKS;
    bool sweeps_at_once = sweeps && area <= SMALL_AREA;
    if (sweeps_at_once && finds_by_sweeps(self, detour)) return WN_FOUND;
    wn_lattice lattice;
    bool is_maze = spans_map && wn_survey(search->map, &lattice);
    if (proves_no_route(self, (uint64_t)area /
                                  (is_maze ? MAZE_CELLS_PER_FLOOD_WORK : CELLS_PER_FLOOD_WORK)))
        return WN_NO_ROUTE;
    if (search->max_breaks > WN_WAVE_MOST_BREAKS) return WN_DECLINED;
    if (sweeps && !sweeps_at_once && finds_by_sweeps(self, detour)) return WN_FOUND;
    if (is_maze && (outcome = try_maze(self, lattice, !first)) != WN_DECLINED) return outcome;
    int64_t most_moves = spans_map ? INT32_MAX : wn_manhattan(search->start, search->goal) + detour;
    return after(self, wn_search_wave(search, most_moves, UINT64_MAX));
}

static wn_plain_outcome find_route(attempt *self) {
    wn_plain *search = &self->search;
    if (wend_map_kind(search->map, search->goal) == WEND_SOLID) return WN_NO_ROUTE;
    wn_plain_outcome outcome = after(self, wn_search_direct(search));
    /* With more detour than this, the sweeps would cost more than the wave. */
    int64_t first = 32 + wn_manhattan(search->start, search->goal) / 80;
    for (int64_t detour = first; outcome == WN_NOT_THAT_SHORT; detour *= 4)
        outcome = try_detour(self, detour, detour == first);
    return outcome;
}

int64_t wn_fewest_moves(const wn_task *task) {
    attempt self = begin(task, task->query->max_breaks, false);
    wn_plain_outcome outcome = find_route(&self);
    /* With no route to keep, this search needs one number a cell for any budget. */
    if (outcome == WN_DECLINED) outcome = after(&self, wn_search_lines(&self.search, 1));
    return outcome == WN_FOUND ? self.search.moves : WEND_NONE;
}

/* Without a route to trace, the searches store less, and a no needs no count of the breaks. */
static void answer_length_only(const wn_task *task) {
    int64_t moves = wn_fewest_moves(task);
    if (moves == WEND_NONE && !wn_stopped(task->run))
        wn_answer_explain(task->answer, WEND_REASON_EXHAUSTED,
                          "the goal cannot be reached with the breaks allowed");
    if (moves == WEND_NONE) return;
    wend_route *route =
        wn_route_without_cells(task->answer, task->map, moves, task->query->goals.items[0]);
    route->breaks = task->query->max_breaks ? WEND_NONE : 0;
    task->answer->route = route;
    task->answer->verdict = WEND_YES;
}

/* Waypoints and the questions about lengths start from the shortest route, and need its cells. */
static bool wants_cells(const wend_query *query) {
    return !query->no_route || query->waypoints ||
           (query->question != WEND_SHORTEST && query->question != WEND_TRADEOFF);
}

static wend_route *numbers_of(const attempt *self) {
    const wn_plain *search = &self->search;
    return wn_route_of_numbers(self->task->answer, search->run, search->map, search->moves,
                               search->breaks, search->goal);
}

/* The finished route of a search with this outcome, or NULL. lines.c lists the walls itself. */
static wend_route *route_of(const attempt *self, wn_plain_outcome outcome) {
    const wn_plain *search = &self->search;
    if (!search->answer) return outcome == WN_FOUND ? numbers_of(self) : NULL;
    wend_route *route = search->route;
    if (outcome == WN_FOUND &&
        (route->broken || wn_route_finish(search->answer, search->run, search->map, route)))
        return route;
    wn_route_release(search->answer, route);
    return NULL;
}

bool wn_shortest_plain(const wn_task *task) {
    /* Waypoints and the questions about lengths start from the shortest route, and need its cells.
     */
    if (task->query->length_only && task->query->question == WEND_SHORTEST &&
        !task->query->waypoints) {
        answer_length_only(task);
        return true;
    }
    attempt self = begin(task, task->query->max_breaks, wants_cells(task->query));
    self.counts_breaks_needed = true;
    wn_plain_outcome outcome = find_route(&self);
    task->answer->route = route_of(&self, outcome);
    if (task->answer->route) task->answer->verdict = WEND_YES;
    if (outcome == WN_NO_ROUTE && proves_no_route(&self, UINT64_MAX))
        wn_answer_out_of_reach(task->answer, self.fewest_breaks);
    return outcome != WN_DECLINED || wn_stopped(task->run);
}

static wend_route *best_option(const wn_task *task, int64_t fewest_breaks, int64_t max_breaks) {
    WN_ASSERT(0 <= fewest_breaks && fewest_breaks <= max_breaks);
    attempt self = begin(task, max_breaks, wants_cells(task->query));
    self.knows_breaks = true;
    self.fewest_breaks = fewest_breaks;
    return route_of(&self, find_route(&self));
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
