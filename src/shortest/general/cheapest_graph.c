/* A move keeps to a cheapest route if the cost so far, and the least cost of the rest, add up to no
 * more than the best. No state is dropped for having less of a budget left than another, since both
 * may be on a cheapest route. */
#include "shortest/general/cheapest_graph.h"

typedef struct builder {
    wn_cheapest_graph *graph;
    wn_run *run;
    const wn_space *space;
    wn_rest rest;
    double limit;
    wn_state_set numbers; /* of the states, by all that the graph does not keep of them */
    wn_radix_heap *queue;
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
            !wn_radix_push(b->queue, wn_radix_key(state->cost), number))
            return false;
    }
    if (b->graph->moves.count == UINT32_MAX)
        wn_run_give_up(b->run, "the routes have too many moves");
    return wn_spend(b->run, 16) &&
           (b->from == WN_NO_NUMBER || WN_APPEND(b->run, &b->graph->moves, number));
}

static bool add_moves_from(builder *b, uint32_t turn) {
    wn_cheapest_graph *graph = b->graph;
    uint32_t from = graph->by_cost.items[turn];
    graph->states.items[from].turn = turn;
    wn_state name = b->numbers.states.items[from];
    wn_route_state state = {graph->states.items[from].cell, name.tag,
                            name.code[0] & INT32_MAX,       (name.code[0] >> 31) % WN_HEADINGS,
                            .left = name.code[1],           .cost = graph->states.items[from].cost};
    b->from = from;
    graph->states.items[from].first_move = (uint32_t)graph->moves.count;
    if (!wn_each_move(b->space, state, add_move, b)) return false;
    graph->states.items[from].end_move = (uint32_t)graph->moves.count;
    return true;
}

bool wn_cheapest_graph_make(wn_cheapest_graph *graph, const wn_task *task) {
    const wend_route *route = task->answer->route;
    wn_state_search *forward = wn_kept_search(task, 0); /* for its space and its queue */
    wn_space_rules rules = {task->query->max_breaks, .ignores_ties = true};
    builder b = {graph, task->run, .limit = route->cost * (1 + wn_rounding_along(route)),
                 .from = WN_NO_NUMBER};
    *graph = (wn_cheapest_graph){.slack = 2 * (b.limit - route->cost)};
    if (!forward || !wn_space_make(&forward->space, task, &task->keep->heap, rules) ||
        !wn_rest_make(&b.rest, task, rules, b.limit))
        return false;
    b.space = &forward->space;
    b.queue = &forward->order.queue;
    wn_radix_reset(b.queue, b.run, &task->keep->heap);
    if (!wn_each_source(b.space, add_move, &b)) return false;
    graph->start_count = (uint32_t)graph->states.count;
    for (const wn_radix_chunk *chunk; (chunk = wn_radix_take(b.queue));) {
        size_t turn = graph->by_cost.count;
        for (uint32_t i = 0; i < chunk->count; i++)
            if (!WN_APPEND(b.run, &graph->by_cost, chunk->numbers[i])) return false;
        for (; turn < graph->by_cost.count; turn++)
            if (!add_moves_from(&b, (uint32_t)turn)) return false;
    }
    wn_release(b.run, b.numbers.states.items);
    wn_release(b.run, b.numbers.index.items);
    return !wn_stopped(b.run);
}
