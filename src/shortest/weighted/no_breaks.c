/* The best route of a leg without breaks. A* (bound.c) gets a limited number of visits, as it goes
 * almost straight across ground of cost 1. Then a field (dial.h) grows from the goals until it
 * reaches the start. It covers more cells, at a tenth of the time for each. */
#include "shortest/weighted/relaxation.h"

enum { WORK_PER_CELL = 12 };

static wend_cell closest_goal(const wn_leg *leg) {
    wend_cell closest = leg->goals[0];
    for (size_t i = 1; i < leg->goal_count; i++)
        if (wn_manhattan(leg->start, leg->goals[i]) < wn_manhattan(leg->start, closest))
            closest = leg->goals[i];
    return closest;
}

/* A* should get about as long as the field would take: a visit for every few cells within the
 * distance of the goal, or for every tenth of the map. But its estimate counts every cell as open
 * ground of cost 1, and is of little use where few are. So that allowance falls with the square of
 * their share among samples of the straight line to the goal. It always gets enough for a road
 * straight there, and for the memory that a field takes before it begins. */
static int64_t visits_worth_trying(const wn_search *search, const wn_leg *leg) {
    enum { SAMPLES = 32, VISITS_A_MOVE = 4, VISITS_A_GOAL = 32 };
    enum { LEAST_VISITS = 192, CELLS_A_FIRST_VISIT = 16384 };
    const wend_map *map = search->map;
    wend_cell start = leg->start, goal = closest_goal(leg);
    int64_t rows = goal.row - start.row, cols = goal.col - start.col, cheap = 0;
    for (int64_t i = 0; i < SAMPLES; i++) {
        wend_cell cell = {start.row + (int32_t)(rows * i / SAMPLES),
                          start.col + (int32_t)(cols * i / SAMPLES)};
        cheap += wn_is_open(map, cell) && wn_cost(map, cell) == 1;
    }
    int64_t moves = wn_manhattan(start, goal), cells = (int64_t)map->rows * map->cols;
    int64_t as_long = wn_min(moves * moves, cells / 10) * cheap * cheap / SAMPLES / SAMPLES;
    return wn_min(as_long + VISITS_A_MOVE * moves, cells / 10) +
           VISITS_A_GOAL * (int64_t)leg->goal_count +
           wn_max(LEAST_VISITS, cells / CELLS_A_FIRST_VISIT);
}

/* With nothing appended, it also returns false if the costs are too high for a field. */
static bool follow_field(wn_search *search, const wn_leg *leg, wn_cells *cells, wn_key *key) {
    WN_ASSERT(!leg->max_breaks && wn_is_open(search->map, leg->start));
    wn_run *run = search->run;
    if (!search->dial) search->dial = wn_heap_take_zeroed(search->heap, 1, sizeof(wn_dial));
    wn_dial *dial = wn_run_require(run, search->heap, search->dial);
    wn_dial_rules rules = {search->map, search->diagonal, .backward = true};
    if (!dial || !wn_dial_reset(dial, run, search->heap, rules)) return false;
    for (const wend_cell *goal = leg->goals; goal < leg->goals + leg->goal_count; goal++)
        if (!wn_spend(run, WORK_PER_CELL) ||
            (wn_is_open(search->map, *goal) && !wn_dial_add_source(dial, *goal)))
            return false;
    if (!wn_dial_reach(dial, leg->start)) return false;
    *key = (wn_key){0, 0};
    for (wend_cell from = leg->start, to = from; wn_dial_step(dial, &to); from = to) {
        *key = wn_key_add(*key, wn_step_keys(search, to)[wn_manhattan(from, to) == 2]);
        if (!wn_spend(run, WORK_PER_CELL) || !WN_APPEND(run, cells, to)) return false;
    }
    return true;
}

static bool follow_bound(wn_search *search, const wn_leg *leg, int64_t visits, wn_cells *cells,
                         wn_key *key) {
    int64_t visits_left = search->visits_left;
    search->visits_left = visits;
    bool found = wn_bound_begin(search, leg, 0, key) && wn_bound_follow(search, cells);
    search->visits_left = visits_left;
    return found;
}

/* A* comes last again for costs that are too high for a field. None of its visits count against the
 * relaxation, as the layers would do no better. */
bool wn_plan_without_breaks(wn_search *search, const wn_leg *leg, wn_cells *cells, wn_key *key) {
    return follow_bound(search, leg, visits_worth_trying(search, leg), cells, key) ||
           (!wn_stopped(search->run) && follow_field(search, leg, cells, key)) ||
           (!wn_stopped(search->run) && follow_bound(search, leg, INT64_MAX, cells, key));
}
