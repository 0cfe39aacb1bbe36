/* `walls`: a route whose one break is a given wall is a route into that wall and a route out of it,
 * neither of which breaks another. So one search from the starts and one from the goals, each of
 * which may end in a wall, give the best route through every wall at once. */
#include "shortest/general/general.h"
#include "shortest/general/rest.h"

/* A wall's spare slot holds its place in the answer's list, from 1. */
static bool add_wall(const wn_task *task, wn_state_search *forward, wend_cell wall, double cost) {
    wend_answer *answer = task->answer;
    uint32_t *place = wn_spare_slot(forward, wall);
    if (!place || !WN_RESERVE_IN(task->run, &answer->heap, &answer->walls, 1)) return false;
    if (!*place) *place = (uint32_t)++answer->walls.count;
    else if (answer->walls.items[*place - 1].cost <= cost) return true;
    double saves = answer->route ? answer->route->cost - cost : WEND_NONE;
    answer->walls.items[*place - 1] = (wn_wall_route){wall, cost, saves};
    return true;
}

static bool list_walls(const wn_task *task, wn_state_search *forward) {
    const wend_route *route = task->answer->route;
    double limit = route ? route->cost * (1 - wn_rounding_along(route)) : INFINITY;
    wn_space_rules rules = {.ends_in_walls = true, .ignores_ties = true};
    wn_rest rest;
    if (!wn_search_states(forward, task, rules, (wn_search_aim){limit, WEND_NONE, NULL}) ||
        !wn_rest_make(&rest, task, rules, limit))
        return false;
    for (uint32_t number = WN_FIRST_LABEL; number < forward->label_end; number++) {
        if (!wn_spend(task->run, 4)) return false;
        wn_route_state state = wn_state_at(forward, number);
        if (state.cost < 0 || !wn_is_wall(task->map, state.cell)) continue;
        double cost = wn_cost_through(&rest, &state);
        if (cost >= 0 && (cost < limit || !route) && !add_wall(task, forward, state.cell, cost))
            return false;
    }
    return true;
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
        uint64_t key =
            by_cost ? wn_radix_key(walls[i].cost) : (uint64_t)wn_place(task->map, walls[i].wall);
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
