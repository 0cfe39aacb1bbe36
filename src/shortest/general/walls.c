/* `walls`: a route whose one break is a given wall is a route into that wall and a route out of it,
 * neither of which breaks another. So one search from the starts and one from the goals, each of
 * which may end in a wall, give the best route through every wall at once. For a
 * thin wall, the move across it joins the two. */
#include "shortest/general/general.h"
#include "shortest/general/rest.h"

typedef struct lister {
    const wn_task *task;
    wn_state_search *forward;
    wn_rest rest;
    double limit;
    wend_cell from; /* the cell before a thin wall, or else the wall's own */
} lister;

/* The first of a wall's one or two cells in reading order. The result is 0 for a wall that is a
 * cell, 1 for a thin wall to the right of that cell, and 2 for one below it. */
static uint32_t locate(const wn_wall_route *wall, wend_cell *first) {
    *first = wn_box_around((wend_cell[]){wall->from, wall->wall}, 2).least;
    return (wall->from.col != wall->wall.col) + 2 * (wall->from.row != wall->wall.row);
}

/* Takes a state that has just broken its wall. Each wall has a spare slot, which holds its place in
 * the answer's list, from 1. */
static bool add_wall(void *context, const wn_route_state *state) {
    lister *l = context;
    wend_answer *answer = l->task->answer;
    double cost = wn_cost_through(&l->rest, state);
    if (cost < 0 || (cost >= l->limit && answer->route)) return true;
    wn_wall_route wall = {state->cell, cost, answer->route ? answer->route->cost - cost : WEND_NONE,
                          l->from};
    wend_cell first;
    uint32_t which = locate(&wall, &first);
    uint32_t slot = wn_slot_for(&l->forward->slots, first, which, WN_SPARE_SLOTS);
    if (!slot || !WN_RESERVE_IN(l->task->run, &answer->heap, &answer->walls, 1)) return false;
    uint32_t *place = &l->forward->slots.held.items[slot];
    if (!*place) *place = (uint32_t)++answer->walls.count;
    else if (answer->walls.items[*place - 1].cost <= cost) return true;
    answer->walls.items[*place - 1] = wall;
    return true;
}

/* `breaking` is the forward space with a break allowed, and no wall to enter. */
static bool add_thin_walls(lister *l, const wn_space *breaking, const wn_route_state *state) {
    const wn_special_cell *special = wn_special_at(breaking, wn_place(breaking->map, state->cell));
    const wn_move *moves = breaking->moves.items;
    for (const wn_move *move = moves; move < moves + breaking->moves.count; move++)
        if (wn_crosses_thin_wall(breaking->map, state->cell, move) &&
            !wn_give_move(breaking, special, state, move, add_wall, l))
            return false;
    return wn_spend(l->task->run, 4 * breaking->moves.count);
}

static bool list_walls(const wn_task *task, wn_state_search *forward) {
    const wend_route *route = task->answer->route;
    lister l = {task, forward,
                .limit = route ? route->cost * (1 - wn_rounding_along(route)) : INFINITY};
    wn_space_rules rules = {.ends_in_walls = true, .ignores_ties = true};
    if (!wn_search_states(forward, task, rules, (wn_search_aim){l.limit, WEND_NONE, NULL}) ||
        !wn_rest_make(&l.rest, task, rules, l.limit))
        return false;
    wn_space breaking = forward->space;
    breaking.rules.max_breaks = 1;
    breaking.enters_walls = false;
    for (uint32_t number = WN_FIRST_LABEL; number < forward->label_end; number++) {
        if (!wn_spend(task->run, 4)) return false;
        wn_route_state state = wn_state_at(forward, number);
        if (state.cost < 0) continue;
        l.from = state.cell;
        if (wn_is_wall(task->map, state.cell)
                ? !add_wall(&l, &state)
                : task->map->thin_wall_count && !add_thin_walls(&l, &breaking, &state))
            return false;
    }
    return true;
}

static uint64_t reading_order(const wend_map *map, const wn_wall_route *wall) {
    wend_cell first;
    uint32_t which = locate(wall, &first);
    return (uint64_t)wn_place(map, first) * 3 + which;
}

/* Sorts into reading order, or by cost. The queue keeps equal keys in order, and unlike qsort it
 * can be stopped. */
static bool sort_walls(const wn_task *task, wn_radix_heap *queue, bool by_cost) {
    wn_wall_route *walls = task->answer->walls.items;
    size_t count = task->answer->walls.count;
    wn_wall_route *before = wn_take(task->run, count, sizeof *before);
    wn_radix_reset(queue, task->run, &task->keep->heap);
    for (uint32_t i = 0; i < count; i++) {
        if (walls[i].cost >= DBL_MAX) wn_run_stop(task->run, WN_STOP_OVERFLOW);
        uint64_t key = by_cost ? wn_radix_key(walls[i].cost) : reading_order(task->map, &walls[i]);
        if (!wn_spend(task->run, 4) || !wn_radix_push(queue, key, i)) return false;
        before[i] = walls[i];
    }
    for (const wn_radix_chunk *chunk;
         (chunk = wn_radix_take(queue)) && wn_spend(task->run, 8 * (uint64_t)chunk->count);)
        for (uint32_t i = 0; i < chunk->count; i++) *walls++ = before[chunk->numbers[i]];
    wn_release(task->run, before);
    return !wn_stopped(task->run);
}

bool wn_general_walls(const wn_task *task) {
    wn_state_search *forward = wn_kept_search(task, 0);
    return forward && list_walls(task, forward) && sort_walls(task, &forward->order.queue, false) &&
           sort_walls(task, &forward->order.queue, true);
}
