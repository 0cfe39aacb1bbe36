/* A move keeps to a cheapest route if the cost so far, and the least cost of the rest, add up to no
 * more than the best. No state is dropped for having less of a budget left than another, since both
 * may be on a cheapest route. */
#include "shortest/general/cheapest_graph.h"

#include <string.h>

typedef struct builder {
    wn_cheapest_graph *graph;
    wn_run *run;
    const wn_space *space;
    wn_rest rest;
    double limit;
    wn_state_set numbers; /* of the states, by all that the graph does not keep of them */
    wn_queue *queue;
    uint32_t from;
} builder;

static bool add_move(void *context, const wn_route_state *state) {
    builder *b = context;
    double cost = wn_cost_through(&b->rest, state);
    if (cost < 0 || cost > b->limit) return wn_spend(b->run, 4);
    uint64_t cell = (uint64_t)state->cell.row * b->space->map->cols + state->cell.col;
    wn_state name = {{(cell * WN_HEADINGS + state->heading) << 31 | state->passed, state->left},
                     .tag = state->keys};
    if (!wn_states_reserve(b->run, &b->numbers, 1)) return false;
    uint32_t number = wn_states_add(&b->numbers, &name);
    if (number == b->graph->states.count) {
        wn_graph_state made = {state->cell, state->cost, b->from,
                               .is_at_goal = wn_is_at_goal(b->space, state)};
        if (!WN_APPEND(b->run, &b->graph->states, made) ||
            !wn_queue_reserve(b->queue, b->run, b->rest.search->heap, 1))
            return false;
        wn_key key = {0, 0};
        memcpy(&key.high, &state->cost, sizeof key.high); /* these bits rise with the cost */
        wn_queue_push(b->queue, key, state->cell, number);
    }
    if (b->graph->moves.count == UINT32_MAX)
        wn_run_give_up(b->run, "the routes have too many moves");
    return wn_spend(b->run, 16) &&
           (b->from == WN_NO_NUMBER || WN_APPEND(b->run, &b->graph->moves, number));
}

bool wn_cheapest_graph_make(wn_cheapest_graph *graph, const wn_task *task) {
    const wend_route *route = task->answer->route;
    wn_state_search *forward = wn_kept_search(task, 0); /* for its space and its queue */
    wn_space_rules rules = {task->query->max_breaks, .ignores_ties = true};
    builder b = {graph, task->run, .limit = route->cost * (1 + wn_rounding_along(route)),
                 .from = WN_NO_NUMBER};
    *graph = (wn_cheapest_graph){0};
    if (!forward || !wn_space_make(&forward->space, task, &task->keep->heap, rules) ||
        !wn_rest_make(&b.rest, task, rules, b.limit))
        return false;
    b.space = &forward->space;
    b.queue = &forward->queue;
    wn_queue_clear(b.queue);
    if (!wn_each_source(b.space, add_move, &b)) return false;
    graph->start_count = (uint32_t)graph->states.count;
    for (wn_queue_entry entry; wn_queue_pop(b.queue, b.run, &WN_NO_KEY, &entry);) {
        b.from = entry.note;
        wn_state name = b.numbers.states.items[b.from];
        wn_route_state state = {entry.cell,
                                name.tag,
                                name.code[0] & INT32_MAX,
                                (name.code[0] >> 31) % WN_HEADINGS,
                                .left = name.code[1],
                                .cost = graph->states.items[b.from].cost};
        graph->states.items[b.from].first_move = (uint32_t)graph->moves.count;
        if (!WN_APPEND(b.run, &graph->by_cost, b.from) ||
            !wn_each_move(b.space, state, false, false, add_move, &b))
            return false;
        graph->states.items[b.from].end_move = (uint32_t)graph->moves.count;
    }
    wn_release(b.run, b.numbers.states.items);
    wn_release(b.run, b.numbers.index.items);
    return !wn_stopped(b.run);
}
