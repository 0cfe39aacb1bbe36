/* Checks that an engine can answer a query on a map. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "grid/clearance.h"
#include "query/solve/solver.h"
#include "shortest/shortest.h"

static wend_status fail_clearance(const char *role, wend_cell cell, const char *advice,
                                  wend_error *error) {
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "%s, row %" PRId32 " col %" PRId32
                   ", is open, but within the `clearance` of an obstacle%s",
                   role, cell.row, cell.col, advice);
}

static wend_status check_start(const wend_map *map, const wend_query *query, wend_cell start,
                               wend_error *error) {
    wend_error fault;
    if (wn_check_cell(map, start, "the start", &fault) == WEND_OK) {
        if (wn_is_open(map, start)) return WEND_OK;
        if (wn_is_in_clearance(map, start))
            return wn_asks_cheapest(query->question)
                       ? WEND_OK
                       : fail_clearance("the start", start, "", error);
        const char *obstacle = wn_is_wall(map, start) ? "a wall" : "a solid cell";
        if (!map->has_start && query->assumed & WEND_ASSUMED_FROM)
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "the map marks no start, and the default, row 0 col 0, is inside %s; "
                           "give `from` %s",
                           obstacle,
                           query->question == WEND_DISTANCES ? "or `toward`" : "and `to`");
        (void)wn_fail(&fault, WEND_ERROR_ARGUMENT,
                      "the start, row %" PRId32 " col %" PRId32 ", is inside %s", start.row,
                      start.col, obstacle);
    }
    if (wend_map_kind(map, (wend_cell){start.col, start.row}) != WEND_OPEN)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%s", fault.message);
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "%s; row %" PRId32 " col %" PRId32
                   " is open, so are the coordinates swapped? The row comes first",
                   fault.message, start.col, start.row);
}

static wend_status check_cells(const wend_map *map, const wn_cells *cells, const char *role,
                               wend_error *error) {
    for (size_t i = 0; i < cells->count; i++)
        WN_TRY(wn_check_cell(map, cells->items[i], role, error));
    return WEND_OK;
}

/* Keeps the first of each cell, in order. The list then lies in `kept`. */
static wend_status drop_repeats(wn_cells *cells, wn_cells *kept, wn_resolved_query *room,
                                wn_heap *heap, wend_error *error) {
    if (cells->count < 2) return WEND_OK;
    int bits = wn_highest_bit(cells->count) + 2;
    size_t slots = (size_t)1 << bits;
    uint64_t *seen =
        wn_heap_grow(heap, room->seen.items, &room->seen.capacity, slots, sizeof *seen);
    if (!seen) return wn_fail_memory(error);
    room->seen.items = memset(seen, 0, slots * sizeof *seen);
    kept->count = 0;
    for (const wend_cell *cell = cells->items; cell < cells->items + cells->count; cell++) {
        uint64_t key = ((uint64_t)cell->row << 32 | (uint64_t)cell->col) + 1;
        size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits));
        while (seen[slot] && seen[slot] != key) slot = (slot + 1) % slots;
        if (!seen[slot] && !WN_PUSH(heap, kept, *cell)) return wn_fail_memory(error);
        seen[slot] = key;
    }
    *cells = *kept;
    return WEND_OK;
}

/* A route that enters no cell twice cannot pass a checkpoint twice. */
static wend_status check_checkpoints(const wend_map *map, const wn_cells *via, wn_heap *heap,
                                     wn_resolved_query *room, wend_error *error) {
    wn_cells distinct = *via;
    WN_TRY(drop_repeats(&distinct, &room->via, room, heap, error));
    for (size_t i = 0; i < via->count; i++) {
        wend_cell cell = via->items[i];
        const char *fault = NULL;
        if (wn_is_in_clearance(map, cell)) return fail_clearance("the checkpoint", cell, "", error);
        if (!wn_is_open(map, cell))
            fault = wn_is_wall(map, cell) ? "is inside a wall" : "is inside a solid cell";
        else if (i == distinct.count || !wn_same_cell(cell, distinct.items[i]))
            fault = "is given twice, and a route enters no cell twice";
        if (fault)
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "checkpoint %zu, row %" PRId32 " col %" PRId32 ", %s", i + 1, cell.row,
                           cell.col, fault);
    }
    return WEND_OK;
}

/* What a question cannot do, beyond the rules that the table denies it. */
static wend_status check_supported(const wend_map *map, const wend_query *query,
                                   wend_error *error) {
    if (wn_asks_cheapest(query->question)) return WEND_OK;
    const char *lacking = map->costly_cells ? "terrain costs" : NULL;
    if (query->goals.count > 1) lacking = "several goals; name one";
    if (query->starts.count) lacking = "several starts; name one";
    if (lacking)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support %s",
                       wend_question_name(query->question), lacking);
    if (query->question == WEND_EXACT && query->moves == WEND_NONE)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "exact needs `moves`%s",
                       query->uses_header ? ", since the map has no header that gives it" : "");
    return WEND_OK;
}

static wend_status check_budgets(const wend_query *query, const wn_features *features,
                                 wend_error *error) {
    /* A tradeoff without a limit sets itself one, which may be of any size. */
    int bits = wn_budget_bits(query->question == WEND_TRADEOFF ? wn_min(query->max_breaks, 1 << 28)
                                                               : query->max_breaks);
    for (int32_t set = 0; set < features->limited_sets; set++)
        bits += wn_budget_bits(features->uses[set]);
    if (bits <= 64) return WEND_OK;
    return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                   "`breaks` and the uses of `steps` are not supported at such sizes together; "
                   "lower one, or leave out a limit that is never reached");
}

wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_resolved_query *resolved, wend_error *error) {
    WN_TRY(wend_query_validate(query, error));
    wend_query *full = &resolved->bound.query;
    WN_TRY(wn_query_bind(query, map, heap, &resolved->bound, error));
    WN_TRY(check_budgets(full, &resolved->bound.features, error));
    size_t count = 0;
    const wend_cell *starts = wend_query_starts(full, &count);
    for (size_t i = 0; i < count; i++) WN_TRY(check_start(map, full, starts[i], error));
    wn_cells *goals = full->toward.count ? &full->toward : &full->goals;
    WN_TRY(check_cells(map, goals, "the goal", error));
    WN_TRY(check_cells(map, &full->via, "the checkpoint", error));
    WN_TRY(drop_repeats(&full->starts, &resolved->starts, resolved, heap, error));
    if (full->starts.count == 1) full->starts.count = 0;
    WN_TRY(drop_repeats(goals, &resolved->goals, resolved, heap, error));
    if (!wn_asks_cheapest(full->question))
        WN_TRY(check_checkpoints(map, &full->via, heap, resolved, error));
    WN_ASSERT(wn_map_is_valid(map) && wn_bound_query_is_valid(full));
    return check_supported(map, full, error);
}

static bool is_closed_by_clearance(const wend_map *given, const wn_task *task, wend_cell cell) {
    return wn_is_in_clearance(given, cell) && !wn_is_open(task->map, cell);
}

/* A plain "no" for a goal or a checkpoint within the clearance would blame a wall that the file
 * does not have. The way out of the clearance may have opened it, so this waits for the derived
 * map. */
static wend_status check_targets_are_clear(const wend_map *given, const wn_task *task,
                                           wend_error *error) {
    const wend_query *query = task->query;
    if (query->nearest || query->max_breaks) return WEND_OK;
    for (size_t i = 0; i < query->via.count; i++)
        if (is_closed_by_clearance(given, task, query->via.items[i]))
            return fail_clearance("the checkpoint", query->via.items[i], "", error);
    const wn_cells *goals = wn_route_ends(query);
    if (!goals->count) return WEND_OK;
    for (size_t i = 0; i < goals->count; i++)
        if (!is_closed_by_clearance(given, task, goals->items[i])) return WEND_OK;
    return fail_clearance("the goal", goals->items[0],
                          "; shortest with `nearest` goes as close as it can", error);
}

wend_status wn_resolve_map(wn_task *task, wend_error *error) {
    const wend_map *given = task->map;
    WN_TRY(wn_derive_map(task, error));
    if (!given->open_before_clearance || wn_stopped(task->run)) return WEND_OK;
    return check_targets_are_clear(given, task, error);
}
