/* What a query takes from each map that it is asked of: the header's numbers, the cells of
 * its named ends, and the ends that it leaves out. */
#include "base/error.h"
#include "query/query.h"

/* The header's number is a number of moves only for `exact`: a count takes every length. Its K
 * serves the questions of the problems that have such a header, which ask for one route. */
static void take_from_header(const wend_map *map, wend_query *query) {
    if (map->header_breaks != WEND_NONE && !(query->given & WN_RULE_BIT(max_breaks)) &&
        wn_takes_header_breaks(query->question) && query->moves != WN_MOVES_ALL) {
        query->max_breaks = map->header_breaks;
        query->assumed |= WEND_ASSUMED_BREAKS;
    }
    if (map->header_moves != WEND_NONE && query->moves == WEND_NONE &&
        query->question == WEND_EXACT) {
        query->moves = map->header_moves;
        query->assumed |= WEND_ASSUMED_MOVES;
    }
}

/* Adds the cells of each name to its rule. */
static wend_status add_named_cells(wend_query *query, const wend_map *map, wn_heap *heap,
                                   wend_error *error) {
    for (size_t i = 0; i < query->named.count; i++) {
        wn_named_end end = query->named.items[i];
        const char *rule = wend_rule(end.rule)->name;
        const wend_cell *cells = NULL;
        size_t count = 0;
        WN_TRY(wn_find_named_cells(rule, map, &end.name, &cells, &count, error));
        if (!count)
            return wn_fail(error, WEND_ERROR_ARGUMENT, "`%s` names '%s', which is not on the map",
                           rule, end.name.character);
        bool takes_one = end.rule == WN_RULE_via ||
                         (end.rule == WN_RULE_starts && !wn_asks_cheapest(query->question));
        if (count > 1 && takes_one)
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "`%s` names '%s', which is on the map %zu times; %s", rule,
                           end.name.character, count,
                           end.rule == WN_RULE_via ? "a checkpoint is one cell"
                                                   : "this question takes one start");
        for (size_t each = 0; each < count; each++)
            WN_TRY(wn_query_add_cell(query, heap, end.rule, cells[each], error));
    }
    return WEND_OK;
}

/* The query's lists are another's, so it first gets copies in the room of the bound query. */
static wend_status find_named_ends(wn_bound_query *bound, const wend_map *map, wn_heap *heap,
                                   wend_error *error) {
    wend_query *query = &bound->query;
    if (!query->named.count) return WEND_OK;
    wn_cells *lists[] = {&query->starts, &query->goals, &query->toward, &query->via};
    wn_cells *rooms[] = {&bound->starts, &bound->goals, &bound->toward, &bound->via};
    for (size_t i = 0; i < WN_COUNT_OF(lists); i++) {
        rooms[i]->count = 0;
        for (size_t each = 0; each < lists[i]->count; each++)
            if (!WN_PUSH(heap, rooms[i], lists[i]->items[each])) return wn_fail_memory(error);
        *lists[i] = *rooms[i];
    }
    wend_status status = add_named_cells(query, map, heap, error);
    for (size_t i = 0; i < WN_COUNT_OF(lists); i++) *rooms[i] = *lists[i];
    query->named.items = NULL;
    query->named.count = query->named.capacity = 0;
    return status;
}

static wend_status add_default_ends(const wend_map *map, wend_query *query, wend_cell *spare,
                                    wend_error *error) {
    if (query->toward.count) return WEND_OK;
    bool needs_start = !query->has_start && !query->free_start;
    bool needs_goal = !query->goals.count && !query->free_goal && query->question != WEND_DISTANCES;
    bool lacks_start = needs_start && !map->has_start;
    bool lacks_goal = needs_goal && !map->goals.count;
    if (map->no_corners && (lacks_start || lacks_goal))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%s; give %s", map->no_corners,
                       lacks_start ? (lacks_goal ? "`from` and `to`" : "`from`") : "`to`");
    /* Whoever names one of a maze's two gaps as an end means the other gap as the other end. */
    bool has_two_gaps = map->assumed == (WEND_ASSUMED_FROM | WEND_ASSUMED_TO);
    bool reversed =
        has_two_gaps && ((query->has_start && wn_same_cell(query->start, map->goals.items[0])) ||
                         (query->goals.count && wn_same_cell(query->goals.items[0], map->start)));
    if (needs_start) {
        query->has_start = true;
        query->start = lacks_start ? (wend_cell){0, 0} : map->start;
        if (reversed) query->start = map->goals.items[0];
        query->assumed |= lacks_start ? WEND_ASSUMED_FROM : map->assumed & WEND_ASSUMED_FROM;
    }
    if (needs_goal) {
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
    WN_TRY(find_named_ends(bound, map, heap, error));
    WN_TRY(wn_find_features(&bound->query, map, heap, &bound->features, error));
    return add_default_ends(map, &bound->query, &bound->default_goal, error);
}

static wend_status mark_ends(wn_bound_query *bound, wend_map *map, wn_heap *heap,
                             wend_error *error) {
    const wend_query *ends = &bound->query;
    WN_TRY(find_named_ends(bound, map, heap, error));
    if (ends->starts.count)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "`from` names %zu cells, and a map marks one start", ends->starts.count);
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
    wn_bound_query bound = {.query = *query};
    wn_heap heap = wn_heap_make(&map->heap.allocator, NULL);
    wend_status status = mark_ends(&bound, map, &heap, error);
    wn_heap_destroy(&heap);
    return status;
}
