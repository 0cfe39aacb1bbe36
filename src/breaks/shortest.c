/* Picks the engine for `shortest` from the rules of the query. */
#include "breaks/breaks.h"
#include "breaks/octile/graph.h"
#include "breaks/octile/octile.h"
#include "breaks/plain.h"
#include "breaks/weighted/weighted.h"

static bool has_octile_rules(const wn_task *task) {
    const wend_query *query = task->query;
    return query->diagonal == WEND_DIAGONAL_CLEAR && query->goals.count == 1 &&
           !task->map->costly_cells && !query->max_breaks;
}

void wn_prepare(wn_run *run, wend_map *map, wend_diagonal diagonal) {
    if (diagonal != WEND_DIAGONAL_CLEAR || map->costly_cells || map->prepared) return;
    map->prepared_heap = wn_heap_make(&map->heap.allocator, run->scratch.meter);
    map->prepared = wn_graph_make(run, &map->prepared_heap, map);
    wn_heap_leave_meter(&map->prepared_heap);
    if (!map->prepared) wn_map_unprepare(map);
}

void wn_solve_shortest(const wn_task *task) {
    if (has_octile_rules(task)) {
        wn_shortest_octile(task);
        return;
    }
    bool plain = wn_has_plain_rules(task);
    if (task->query->nearest && wn_check_reach(task) == WEND_NONE) return;
    if (plain && wn_shortest_plain(task)) return;
    if (task->query->nearest || wn_check_reach(task) != WEND_NONE) wn_shortest_weighted(task);
}
