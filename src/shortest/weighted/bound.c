/* The backward bound: A* from all the goals to the start. Its estimate is the cost of the way to
 * the start across open ground of cost 1, which changes by no more than a move costs. So each cell
 * leaves the queue once, with its exact value, and only if a route through it could be below the
 * limit. Time and memory are about linear in those cells, however many goals there are. */
#include "shortest/weighted/relaxation.h"

enum { WORK_PER_CELL = 12 };

uint64_t wn_highest_multiplier(const wend_map *map) {
    return (UINT64_C(1) << 58) / (uint64_t)((int64_t)map->rows * map->cols);
}

WN_INLINE wn_key estimate(const wn_search *search, wend_cell cell) {
    wn_move_counts moves = wn_moves_between(cell, search->leg.start, search->diagonal);
    return wn_key_of(moves.straight, moves.diagonal);
}

WN_INLINE bool offer(wn_search *search, wend_cell cell, wn_key value) {
    wn_key *slot = wn_table_slot(&search->to_goal, cell);
    if (!slot) return false;
    if (wn_key_less(value, *slot)) {
        *slot = value;
        wn_queue_push(&search->backward_queue, wn_key_add(value, estimate(search, cell)), cell, 0);
    }
    return true;
}

WN_INLINE wn_key with_break(const wn_search *search, wn_key value) {
    return wn_key_raise(wn_key_add(value, search->break_key), search->multiplier);
}

/* The move from a cell to the start, as a set of none or one. */
WN_INLINE unsigned move_to_start(const wn_search *search, wend_cell cell) {
    if (WN_LIKELY(wn_manhattan(cell, search->leg.start) > 2)) return 0;
    for (int heading = 0; heading < WN_HEADINGS; heading++)
        if (wn_same_cell(wn_toward(cell, heading, 1), search->leg.start))
            return wn_heading_set(heading);
    return 0;
}

WN_INLINE bool expand(wn_search *search, wend_cell cell, wn_key value) {
    const wend_map *map = search->map;
    unsigned open = wn_neighbours(map, map->open, cell);
    unsigned passable = open | (search->through_walls ? wn_neighbours(map, map->wall, cell)
                                                      : move_to_start(search, cell));
    if (!wn_is_open(map, cell)) value = with_break(search, value);
    const wn_key *steps = wn_step_keys(search, cell);
    const wn_key sums[2] = {wn_key_add(value, steps[0]), wn_key_add(value, steps[1])};
    for (unsigned moves = passable & wn_allowed_moves(search->diagonal, open); moves;
         moves &= moves - 1) {
        int heading = wn_lowest_bit(moves);
        if (!offer(search, wn_toward(cell, heading, 1), sums[heading & 1])) return false;
    }
    return true;
}

/* The limit may be a key of the table, which falls as the search goes on. */
bool wn_bound_extend(wn_search *search, const wn_key *limit) {
    wn_queue *queue = &search->backward_queue;
    wn_queue_entry entry;
    while (wn_queue_pop(queue, search->run, limit, &entry)) {
        if (!wn_count_visit(search)) return false;
        wn_key value = wn_table_get(&search->to_goal, entry.cell);
        if (!wn_key_equal(entry.key, wn_key_add(value, estimate(search, entry.cell)))) continue;
        if (!wn_queue_reserve(queue, search->run, search->heap, 8)) return false;
        if (!expand(search, entry.cell, value)) return false;
    }
    return !wn_stopped(search->run);
}

static bool offer_goals(wn_search *search) {
    const wn_leg *leg = &search->leg;
    for (size_t i = 0; i < leg->goal_count; i++) {
        wend_cell goal = leg->goals[i];
        if (!wn_is_open(search->map, goal) && !(leg->max_breaks && wn_is_wall(search->map, goal)))
            continue;
        if (!wn_spend(search->run, WORK_PER_CELL) ||
            !wn_queue_reserve(&search->backward_queue, search->run, search->heap, 1) ||
            !offer(search, goal, (wn_key){0, 0}))
            return false;
    }
    return true;
}

bool wn_bound_begin(wn_search *search, const wn_leg *leg, uint64_t multiplier, wn_key *best) {
    const wend_map *map = search->map;
    WN_ASSERT(multiplier <= wn_highest_multiplier(map));
    bool ends_in_a_break = leg->goal_count == 1 && wn_is_wall(map, leg->goals[0]);
    search->leg = *leg;
    search->multiplier = multiplier;
    search->through_walls = leg->max_breaks > ends_in_a_break;
    wn_queue_clear(&search->backward_queue);
    if (!wn_table_reset(&search->to_goal, search->run, search->heap, map)) return false;
    const wn_key *at_start = wn_table_slot(&search->to_goal, leg->start);
    if (!at_start || !offer_goals(search) || !wn_bound_extend(search, at_start)) return false;
    *best =
        (wn_key){at_start->low, at_start->high - multiplier * (uint64_t)wn_key_breaks(*at_start)};
    return true;
}

/* A neighbour that accounts for the value of a cell on a best route.  */
static wend_cell next_cell(const wn_search *search, wend_cell cell, wn_key *value) {
    const wend_map *map = search->map;
    unsigned open = wn_neighbours(map, map->open, cell);
    unsigned moves =
        (open | wn_neighbours(map, map->wall, cell)) & wn_allowed_moves(search->diagonal, open);
    for (int heading = WN_HEADINGS - 1;; heading--) {
        WN_ASSERT(heading >= 0);
        if (!(moves >> heading & 1)) continue;
        wend_cell next = wn_toward(cell, heading, 1);
        wn_key rest = wn_table_get(&search->to_goal, next);
        if (!wn_key_exists(rest)) continue;
        wn_key sum = wn_key_add(rest, wn_step_keys(search, next)[heading & 1]);
        if (!wn_key_equal(open >> heading & 1 ? sum : with_break(search, sum), *value)) continue;
        *value = rest;
        return next;
    }
}

bool wn_bound_follow(wn_search *search, wn_cells *cells) {
    wend_cell cell = search->leg.start;
    wn_key value = wn_table_get(&search->to_goal, cell);
    while (!wn_key_is_zero(value)) {
        cell = next_cell(search, cell, &value);
        if (!wn_spend(search->run, WORK_PER_CELL) || !WN_APPEND(search->run, cells, cell))
            return false;
    }
    return true;
}
