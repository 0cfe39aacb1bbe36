/* Picks the engine for `shortest` from the rules of the query. */
#include "shortest/shortest.h"
#include "shortest/octile/graph.h"
#include "shortest/octile/octile.h"
#include "shortest/plain.h"
#include "shortest/weighted/flood.h"
#include "shortest/weighted/weighted.h"

static bool has_octile_rules(const wend_map *map, const wend_query *query) {
    return query->diagonal == WEND_DIAGONAL_CLEAR && !map->costly_cells && !query->max_breaks;
}

void wn_prepare(wn_run *run, wend_map *map, const wend_query *sample) {
    if (sample->question != WEND_SHORTEST || !has_octile_rules(map, sample) || map->prepared)
        return;
    map->prepared_heap = wn_heap_make(&map->heap.allocator, run->scratch.meter);
    map->prepared = wn_graph_make(run, &map->prepared_heap, map);
    wn_heap_leave_meter(&map->prepared_heap);
    if (!map->prepared) wn_map_unprepare(map);
}

bool wn_mark_reach(const wn_task *task, uint64_t *plane) {
    wn_search *search = wn_search_for(task);
    wn_leg leg = wn_whole_leg(task->query);
    if (!search || !wn_flood_from_start(search, &leg)) return false;
    for (int64_t word = 0; word < task->map->rows * task->map->stride; word++) {
        if (!wn_spend(task->run, 1)) return false;
        plane[word] = wn_flooded_cells(search, word);
    }
    return true;
}

void wn_solve_shortest(const wn_task *task) {
    if (task->query->goals.count == 1 && has_octile_rules(task->map, task->query)) {
        wn_shortest_octile(task);
        return;
    }
    /* The plain engines prove a no by themselves, but find no nearest route for it. */
    bool plain = wn_has_plain_rules(task);
    if (plain && !task->query->nearest && wn_shortest_plain(task)) return;
    int64_t fewest_breaks = wn_check_reach(task);
    if (fewest_breaks == WEND_NONE) return;
    if (plain && task->query->nearest && wn_shortest_plain(task)) return;
    wn_answer_weighted(task, fewest_breaks);
}
