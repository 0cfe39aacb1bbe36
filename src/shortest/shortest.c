/* Picks the engine for `shortest`, `tradeoff` and `walls` from the rules of the query. */
#include "shortest/engines.h"
#include "shortest/general/general.h"
#include "shortest/octile/graph.h"

static bool has_tuned_rules(const wn_task *task) {
    const wend_query *query = task->query;
    bool has_whole_break_cost = query->break_cost <= WEND_MAX_BREAK_COST &&
                                query->break_cost == (double)(int32_t)query->break_cost;
    return wn_has_byte_costs(task->map) && !task->map->thin_wall_count &&
           query->diagonal != WEND_DIAGONAL_ONE && has_whole_break_cost &&
           wn_query_keeps_to(query, WN_TUNED_RULES);
}

wn_word_range wn_mark_reach(const wn_task *task, uint64_t *plane) {
    return has_tuned_rules(task) ? wn_flood_reach(task, plane) : wn_general_reach(task, plane);
}

static bool has_octile_rules(const wend_map *map, const wend_query *query) {
    return query->diagonal == WEND_DIAGONAL_CLEAR && !map->costly_cells && !query->max_breaks &&
           !map->thin_wall_count && wn_query_keeps_to(query, WN_TUNED_RULES);
}

void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample) {
    if (sample->question != WEND_SHORTEST || !has_octile_rules(map, sample) || map->prepared)
        return;
    if (sample->size > 1) return; /* such a query searches a derived map */
    map->prepared_heap = wn_heap_make(&map->heap.allocator, run->scratch.meter);
    map->prepared = wn_graph_make(run, &map->prepared_heap, map);
    wn_heap_leave_meter(&map->prepared_heap);
    if (!map->prepared) wn_map_unprepare(map);
}

/* A no that lacks the nearest route that was asked for is not yet an answer. */
static void add_nearest(const wn_task *task) {
    wend_answer *answer = task->answer;
    answer->nearest = wn_nearest_route(task);
    if (answer->nearest) return;
    answer->verdict = WEND_UNKNOWN;
    answer->breaks_needed = WEND_NONE;
}

static void solve_tuned_shortest(const wn_task *task) {
    if (task->query->goals.count == 1 && has_octile_rules(task->map, task->query)) {
        wn_shortest_octile(task);
    } else if (!wn_has_plain_rules(task) || !wn_shortest_plain(task)) {
        int64_t fewest_breaks = wn_check_reach(task);
        if (fewest_breaks != WEND_NONE) wn_answer_weighted(task, fewest_breaks);
    }
    if (task->query->nearest && task->answer->verdict == WEND_NO) add_nearest(task);
}

/* Nor is a route that lacks what was asked for beside it. */
static void take_back_route(wend_answer *answer) {
    answer->verdict = WEND_UNKNOWN;
    answer->route = NULL;
}

void wn_solve_shortest(const wn_task *task) {
    if (has_tuned_rules(task)) solve_tuned_shortest(task);
    else if (wn_can_double(task)) wn_solve_doubled(task, solve_tuned_shortest);
    else wn_general_shortest(task);
    if (task->query->all && task->answer->route && !wn_general_all(task))
        take_back_route(task->answer);
}

wend_answer *wn_shortest_walk(const wn_task *task) {
    const wend_query *asked = task->query;
    wn_run *run = task->run;
    wend_query query = wn_query_make(WEND_SHORTEST);
    query.has_start = true;
    query.start = asked->free_start ? asked->via.items[0] : asked->start;
    query.goals =
        asked->free_goal ? (wn_cells){asked->via.items + asked->via.count - 1, 1, 1} : asked->goals;
    query.via = asked->via;
    query.one_way = asked->one_way;
    query.max_breaks = asked->max_breaks;
    query.given = WN_RULE_BIT(via) | WN_RULE_BIT(one_way) | WN_RULE_BIT(max_breaks);
    wend_answer *found =
        wn_answer_make(wn_heap_make(&run->scratch.allocator, run->scratch.meter), &query);
    if (!wn_run_require(run, &run->scratch, found)) return NULL;
    wn_solve_shortest(&(wn_task){task->map, &found->query, found, run, task->keep, task->features});
    return found;
}

/* The search without a break also tells whether one would give a route, unless it ran out of memory
 * in counting them. */
void wn_solve_walls(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_solve_shortest(task);
    if (!answer->route && answer->breaks_needed != 1 && answer->reason != WEND_REASON_EXHAUSTED)
        return;
    bool is_done = wn_general_walls(task);
    if (is_done && !answer->route && !answer->walls.count) return;
    wn_answer_forget_no(answer);
    answer->verdict = WEND_YES;
    if (is_done) return;
    answer->walls.count = 0;
    take_back_route(answer);
}

static void solve_tuned_tradeoff(const wn_task *task) {
    int64_t fewest_breaks = wn_check_reach(task);
    if (fewest_breaks == WEND_NONE) return;
    if (!wn_has_plain_rules(task) || !wn_tradeoff_plain(task, fewest_breaks))
        wn_answer_weighted(task, fewest_breaks);
}

void wn_solve_tradeoff(const wn_task *task) {
    if (has_tuned_rules(task)) solve_tuned_tradeoff(task);
    else if (wn_can_double(task)) wn_solve_doubled(task, solve_tuned_tradeoff);
    else wn_general_tradeoff(task);
}
