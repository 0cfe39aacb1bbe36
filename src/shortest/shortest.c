/* Picks the engine for `shortest` and `tradeoff` from the rules of the query. */
#include "shortest/engines.h"
#include "shortest/octile/graph.h"

static bool has_octile_rules(const wend_map *map, const wend_query *query) {
    return query->diagonal == WEND_DIAGONAL_CLEAR && !map->costly_cells && !query->max_breaks &&
           wn_query_keeps_to(query, WN_TUNED_RULES);
}

void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample) {
    if (sample->question != WEND_SHORTEST || !has_octile_rules(map, sample) || map->prepared)
        return;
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

void wn_solve_shortest(const wn_task *task) {
    if (task->query->goals.count == 1 && has_octile_rules(task->map, task->query)) {
        wn_shortest_octile(task);
    } else if (!wn_has_plain_rules(task) || !wn_shortest_plain(task)) {
        int64_t fewest_breaks = wn_check_reach(task);
        if (fewest_breaks != WEND_NONE) wn_answer_weighted(task, fewest_breaks);
    }
    if (task->query->nearest && task->answer->verdict == WEND_NO) add_nearest(task);
}

void wn_solve_tradeoff(const wn_task *task) {
    int64_t fewest_breaks = wn_check_reach(task);
    if (fewest_breaks == WEND_NONE) return;
    if (!wn_has_plain_rules(task) || !wn_tradeoff_plain(task, fewest_breaks))
        wn_answer_weighted(task, fewest_breaks);
}
