/* Marks the cells that the rules make special, and lists a route's stops and bends. Those are right
 * as waypoints already, and choose.c then makes them few. */
#include "shortest/waypoints/waypoints.h"

#include <string.h>

#include "shortest/waypoints/choose.h"

typedef struct smoother {
    const wn_task *task;
    const wend_route *route;
    wn_line_rules rules;
    uint64_t *stops; /* a plane; NULL if the rules name no cells */
    wn_waypoints waypoints;
} smoother;

/* Sets or clears the positions at which the unit covers a cell. */
static void mark_covering(const wn_task *task, uint64_t *plane, wend_cell cell, bool value) {
    int32_t reach = (int32_t)task->query->size - 1;
    wend_cell first = wn_box_widened(task->map, (wn_bounding_box){cell, cell}, reach).least;
    int32_t cols = cell.col - first.col + 1;
    for (; first.row <= cell.row && wn_spend(task->run, 1 + (uint64_t)cols / 64); first.row++)
        wn_fill_bits(plane, wn_place(task->map, first), cols, value);
}

/* False means that the run has stopped. */
static bool mark_special_cells(smoother *s) {
    const wn_task *task = s->task;
    const wn_features *features = task->features;
    const wn_cells *via = &task->query->via;
    const wend_map *map = task->map;
    if (!via->count && !features->links.count && !features->locks.count && !features->arrows.count)
        return true;
    size_t words = wn_plane_words(map);
    s->stops = wn_take_zeroed(task->run, words, 3 * sizeof *s->stops);
    if (!s->stops) return false;
    uint64_t *arrows = s->stops + words;
    uint64_t *passable = memcpy(arrows + words, map->open, words * sizeof *passable);
    s->rules.arrows = arrows;
    s->rules.passable = passable;
    for (size_t i = 0; i < via->count; i++) wn_set_bit(s->stops, wn_place(map, via->items[i]));
    for (size_t i = 0; i < features->links.count && wn_spend(task->run, 2); i++) {
        wn_set_bit(s->stops, wn_place(map, features->links.items[i].from));
        wn_set_bit(s->stops, wn_place(map, features->links.items[i].to));
    }
    for (size_t i = 0; i < features->locks.count; i++) {
        wn_lock_cell lock = features->locks.items[i];
        mark_covering(task, s->stops, lock.cell, true);
        if (lock.is_door) mark_covering(task, passable, lock.cell, false);
    }
    for (size_t i = 0; i < features->arrows.count && wn_spend(task->run, 2); i++) {
        int64_t place = wn_place(map, features->arrows.items[i].cell);
        wn_set_bit(s->stops, place);
        wn_set_bit(arrows, place);
        wn_clear_bit(passable, place);
    }
    return !wn_stopped(task->run);
}

/* Of the move that ends at this place in the route. */
static wend_cell offset_of(const smoother *s, int64_t index) {
    const wend_cell *to = &s->route->cells[index];
    return (wend_cell){to->row - to[-1].row, to->col - to[-1].col};
}

static bool is_jump(wend_cell offset) { return wn_abs(offset.row) > 1 || wn_abs(offset.col) > 1; }

/* These two are for a cell that is neither the first nor the last. */

static bool is_stop(const smoother *s, int64_t index) {
    const wend_map *map = s->task->map;
    wend_cell cell = s->route->cells[index];
    return !wn_is_open(map, cell) || (s->stops && wn_bit(s->stops, wn_place(map, cell))) ||
           wend_map_has_thin_wall(map, s->route->cells[index - 1], cell) ||
           wend_map_has_thin_wall(map, cell, s->route->cells[index + 1]) ||
           is_jump(offset_of(s, index)) || is_jump(offset_of(s, index + 1));
}

static bool is_within_clear_run(const smoother *s, int64_t index) {
    const wend_cell *cell = &s->route->cells[index];
    return wn_same_cell(offset_of(s, index), offset_of(s, index + 1)) &&
           wn_line_cost(&s->rules, cell[-1], cell[1], INFINITY) < INFINITY;
}

static bool list_stops_and_bends(smoother *s) {
    wn_run *run = s->task->run;
    int64_t moves = s->route->moves;
    for (int64_t index = 0, last = 0; index <= moves; index++) {
        if (!wn_spend(run, 4)) return false;
        bool must_stay = index == 0 || index == moves || is_stop(s, index);
        if (!must_stay && is_within_clear_run(s, index)) continue;
        double cost = wn_cost_of_moves(&s->rules, s->route->cells, last, index);
        if (!WN_APPEND(run, &s->waypoints, (wn_waypoint){index, cost, must_stay})) return false;
        last = index;
    }
    return true;
}

/* What a waypoint must save: the cost of a few moves. With `keep-away` it grows with the radius, so
 * that a finer map of the same place gets no more waypoints. */
static double price_of_waypoint(const smoother *s) {
    double radius = fmin(s->task->features->keep_away, (double)s->route->moves);
    double per_move = s->route->cost / (double)s->route->moves;
    return per_move > 0 ? (2 + radius / 4) * per_move : 1;
}

bool wn_add_waypoints(const wn_task *task, const wend_route *route) {
    WN_ASSERT(route->cells && task->features);
    const wend_query *query = task->query;
    double diagonal = query->diagonal == WEND_DIAGONAL_NEVER ? WN_SQRT_2 : query->diagonal_cost;
    smoother s = {task, route, {task->run, task->map, task->map->open, NULL, diagonal}, NULL, {0}};
    if (!mark_special_cells(&s) || !list_stops_and_bends(&s)) return false;
    if (!query->steps.count && s.waypoints.count > 2 &&
        !wn_choose_waypoints(&s.rules, route->cells, price_of_waypoint(&s), &s.waypoints))
        return false;
    size_t count = s.waypoints.count;
    wend_cell *cells = wn_answer_take(task->answer, task->run, count, sizeof *cells);
    if (!cells) return false;
    for (size_t i = 0; i < count; i++) cells[i] = route->cells[s.waypoints.items[i].index];
    task->answer->waypoints = (wn_cells){cells, count, count};
    return true;
}
