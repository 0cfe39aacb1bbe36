/* What a query takes from each map that it is asked of: the header's numbers, the cells of
 * its named ends, and the ends that it leaves out. */
#include "base/error.h"
#include "query/query.h"

wend_status wn_query_name_end(wend_query *query, wn_rule_id rule, const char *text,
                              wend_error *error) {
    wn_named_end end = {.rule = rule};
    WN_TRY(wn_parse_cell_name(wend_rule(rule)->name, text, &end.name, error));
    /* Once an end waits for a map, later ones wait behind it, so that they keep their order. */
    if (end.name.form == WN_CELL_INDICES && !query->named.count)
        return rule == WN_RULE_from ? wend_query_set_start(query, end.name.cell, error)
                                    : wend_query_add_goal(query, end.name.cell, error);
    if (!WN_PUSH_ROOM(&query->heap, &query->named)) return wn_fail_memory(error);
    if (rule == WN_RULE_from) wn_query_drop_start(query);
    query->named.items[query->named.count++] = end;
    return WEND_OK;
}

void wn_query_drop_start(wend_query *query) {
    size_t kept = 0;
    for (size_t i = 0; i < query->named.count; i++)
        if (query->named.items[i].rule != WN_RULE_from)
            query->named.items[kept++] = query->named.items[i];
    query->named.count = kept;
    query->has_start = false;
}

static wend_status add_goals(wn_cells *goals, wn_heap *heap, const wend_cell *cells, size_t count,
                             wend_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!WN_PUSH(heap, goals, cells[i])) return wn_fail_memory(error);
    return WEND_OK;
}

/* The header's number is a number of moves only for `exact`: a count takes every length. */
static void take_from_header(const wend_map *map, wend_query *query) {
    if (map->header_breaks != WEND_NONE && !(query->given & WN_RULE_BIT(max_breaks)) &&
        wn_question_takes(query->question, WN_RULE_max_breaks)) {
        query->max_breaks = map->header_breaks;
        query->assumed |= WEND_ASSUMED_BREAKS;
    }
    if (map->header_moves != WEND_NONE && query->moves == WEND_NONE &&
        query->question == WEND_EXACT) {
        query->moves = map->header_moves;
        query->assumed |= WEND_ASSUMED_MOVES;
    }
}

static wend_status find_named_ends(wend_query *query, const wend_map *map, wn_heap *heap,
                                   wend_error *error) {
    if (!query->named.count) return WEND_OK;
    wn_cells goals = {0};
    WN_TRY(add_goals(&goals, heap, query->goals.items, query->goals.count, error));
    for (size_t i = 0; i < query->named.count; i++) {
        wn_named_end end = query->named.items[i];
        const wend_cell *cells = NULL;
        size_t count = 0;
        WN_TRY(
            wn_find_named_cells(wend_rule(end.rule)->name, map, &end.name, &cells, &count, error));
        if (end.rule == WN_RULE_to) {
            WN_TRY(add_goals(&goals, heap, cells, count, error));
        } else if (count > 1) {
            return wn_fail(
                error, WEND_ERROR_ARGUMENT,
                "`from` names '%s', which is on the map %zu times; a route has one start",
                end.name.character, count);
        } else {
            query->has_start = true;
            query->start = cells[0];
        }
    }
    query->goals = goals;
    query->named.items = NULL;
    query->named.count = query->named.capacity = 0;
    return WEND_OK;
}

static wend_status add_default_ends(const wend_map *map, wend_query *query, wend_cell *spare,
                                    wend_error *error) {
    bool lacks_start = !query->has_start && !map->has_start;
    bool lacks_goal = !query->goals.count && !map->goals.count;
    if (map->no_corners && (lacks_start || lacks_goal))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%s; give %s", map->no_corners,
                       lacks_start ? (lacks_goal ? "`from` and `to`" : "`from`") : "`to`");
    /* Whoever names one of a maze's two gaps as an end means the other gap as the other end. */
    bool has_two_gaps = map->assumed == (WEND_ASSUMED_FROM | WEND_ASSUMED_TO);
    bool reversed =
        has_two_gaps && ((query->has_start && wn_same_cell(query->start, map->goals.items[0])) ||
                         (query->goals.count && wn_same_cell(query->goals.items[0], map->start)));
    if (!query->has_start) {
        query->has_start = true;
        query->start = lacks_start ? (wend_cell){0, 0} : map->start;
        if (reversed) query->start = map->goals.items[0];
        query->assumed |= lacks_start ? WEND_ASSUMED_FROM : map->assumed & WEND_ASSUMED_FROM;
    }
    if (!query->goals.count) {
        *spare = reversed ? map->start : (wend_cell){map->rows - 1, map->cols - 1};
        query->goals = lacks_goal || reversed ? (wn_cells){spare, 1, 1} : map->goals;
        query->assumed |= lacks_goal ? WEND_ASSUMED_TO : map->assumed & WEND_ASSUMED_TO;
    }
    return WEND_OK;
}

wend_status wn_query_bind(const wend_query *query, const wend_map *map, wn_heap *heap,
                          wn_bound_query *bound, wend_error *error) {
    bound->query = *query;
    if (query->uses_header) take_from_header(map, &bound->query);
    WN_TRY(find_named_ends(&bound->query, map, heap, error));
    return add_default_ends(map, &bound->query, &bound->default_goal, error);
}

static wend_status mark_ends(wend_query *ends, wend_map *map, wn_heap *heap, wend_error *error) {
    WN_TRY(find_named_ends(ends, map, heap, error));
    for (size_t i = 0; i < ends->goals.count; i++)
        WN_TRY(wn_check_cell(map, ends->goals.items[i], "the goal", error));
    if (ends->has_start) WN_TRY(wend_map_set_start(map, ends->start, error));
    if (ends->goals.count) map->goals.count = 0;
    for (size_t i = 0; i < ends->goals.count; i++)
        WN_TRY(wend_map_add_goal(map, ends->goals.items[i], error));
    return WEND_OK;
}

wend_status wend_query_mark(const wend_query *query, wend_map *map, wend_error *error) {
    if (!query || !map) return wn_fail_null(error);
    wend_query ends = *query;
    wn_heap heap = wn_heap_make(&map->heap.allocator, NULL);
    wend_status status = mark_ends(&ends, map, &heap, error);
    wn_heap_destroy(&heap);
    return status;
}
