/* Adds the evidence for a no to an answer. The answer may have been read from a file, so nothing
 * that it says about the map is trusted. */
#include <string.h>

#include "base/error.h"
#include "exact/exact.h"
#include "query/solve/solver.h"
#include "shortest/shortest.h"

/* These two return whether the evidence was found and agrees with the answer. */

static bool add_reach(const wn_task *task) {
    const wend_map *map = task->map;
    wend_answer *answer = task->answer;
    uint64_t *plane = wn_heap_take_zeroed(&answer->heap, (size_t)(map->rows * map->stride), 8);
    bool agrees = wn_run_require(task->run, &answer->heap, plane) && wn_mark_reach(task, plane).end;
    /* A route that is stuck before a checkpoint may well cross a goal. */
    for (size_t i = 0; agrees && !answer->query.via.count && i < answer->query.goals.count; i++)
        agrees = !wn_bit(plane, wn_place(map, answer->query.goals.items[i]));
    if (agrees) answer->reach = (wn_reach){plane, map->rows, map->stride};
    else wn_heap_release(&answer->heap, plane);
    return agrees;
}

static bool add_shortest(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_run *run = task->run;
    wend_answer *found = wn_shortest_walk(task);
    if (!found) return false;

    wend_route *copy = NULL;
    if (found->route && found->route->moves > wn_lengths_asked(task).most)
        copy = wn_route_begin(answer, run, found->route->moves);
    if (copy)
        memcpy(copy->cells, found->route->cells, ((size_t)copy->moves + 1) * sizeof(wend_cell));
    wend_answer_destroy(found);
    if (copy && wn_route_finish(answer, run, task->map, copy)) answer->shortest = copy;
    else wn_route_release(answer, copy);
    return answer->shortest;
}

static bool add_evidence(const wn_task *task) {
    switch (task->answer->reason) {
    case WEND_REASON_UNREACHABLE:
    case WEND_REASON_NEEDS_MORE_BREAKS: return add_reach(task);
    case WEND_REASON_EXHAUSTED: return task->query->question != WEND_SHORTEST || add_reach(task);
    /* The questions that give this reason refuse a map with costs. */
    case WEND_REASON_TOO_SHORT: return !task->map->costly_cells && add_shortest(task);
    default: return true;
    }
}

/* Whether the query's cells are on this map, and each start is a place to start from. */
static bool suits_map(const wend_query *query, const wend_map *map) {
    size_t count = 0;
    const wend_cell *starts = wend_query_starts(query, &count);
    for (size_t i = 0; i < count; i++)
        if (wend_map_kind(map, starts[i]) != WEND_OPEN &&
            !(wn_asks_cheapest(query->question) && wend_map_in_clearance(map, starts[i])))
            return false;
    return count && wn_all_on_map(map, query->goals.items, query->goals.count) &&
           wn_all_on_map(map, query->via.items, query->via.count);
}

static bool find_evidence(wend_solver *solver, const wend_map *map, wend_answer *answer) {
    wn_run *run = &solver->run;
    wn_keep keep = {.heap = wn_heap_make(&solver->heap.allocator, &solver->meter)};
    answer->heap.meter = &solver->meter;
    solver->meter.used += answer->heap.used;
    wn_run_restart(run);
    /* The answer has its note about a way out already, so it joins the task only afterwards. */
    wn_task task = {map, &answer->query, NULL, run, &keep, &solver->resolved.bound.features};
    bool has_map = wn_derive_map(&task, NULL) == WEND_OK && !wn_stopped(run);
    task.answer = answer;
    bool agrees = has_map && add_evidence(&task);
    wn_heap_destroy(&keep.heap);
    wn_heap_destroy(&run->scratch);
    wn_heap_leave_meter(&answer->heap);
    return agrees;
}

wend_status wend_explain(wend_solver *solver, const wend_map *map, wend_answer *answer,
                         wend_error *error) {
    if (!solver || !map || !answer) return wn_fail_null(error);
    const wend_query *query = &answer->query;
    wn_end_listing(solver);
    if (query->question == WEND_DISTANCES || wn_has_free_end(query)) return WEND_OK;
    if (suits_map(query, map)) {
        if (answer->verdict != WEND_NO || answer->reach.plane || answer->shortest) return WEND_OK;
        WN_TRY(
            wn_find_features(query, map, &solver->heap, &solver->resolved.bound.features, error));
        if (find_evidence(solver, map, answer)) return WEND_OK;
        WN_TRY(wn_run_status(&solver->run, error));
    }
    return wn_fail(error, WEND_ERROR_ARGUMENT, "the answer is about another map");
}
