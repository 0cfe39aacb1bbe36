/* Making a query, and the setters and getters that take and give C values. */
#include "query/query.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

const char *wend_question_name(wend_question question) {
    static const char *const names[] = {"shortest", "tradeoff",  "exact", "lengths", "longest",
                                        "count",    "distances", "walls", "routes"};
    return (size_t)question < WN_COUNT_OF(names) ? names[question] : NULL;
}

const char *wend_diagonal_name(wend_diagonal diagonal) {
    static const char *const names[] = {"never", "clear", "always", "one"};
    return (size_t)diagonal < WN_COUNT_OF(names) ? names[diagonal] : NULL;
}

const char *wend_assumption_name(wend_assumption assumption) {
    switch (assumption) {
    case WEND_ASSUMED_FROM: return "from";
    case WEND_ASSUMED_TO: return "to";
    case WEND_ASSUMED_BREAKS: return "breaks";
    case WEND_ASSUMED_MOVES: return "moves";
    }
    return NULL;
}

wend_query wn_query_make(wend_question question) {
    wend_query query = wn_preset_query;
    query.question = question;
    if (question == WEND_TRADEOFF) query.max_breaks = WEND_ANY_BREAKS;
    return query;
}

wend_status wend_query_create(const wend_allocator *allocator, wend_question question,
                              wend_query **query, wend_error *error) {
    if (!query) return wn_fail_null(error);
    *query = NULL;
    if (!wend_question_name(question))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%d is no wend_question", (int)question);
    WN_TRY(WN_CREATE(wend_query, allocator, query, error));
    wn_heap heap = (*query)->heap;
    **query = wn_query_make(question);
    (*query)->heap = heap;
    return WEND_OK;
}

void wend_query_destroy(wend_query *query) {
    if (query) wn_heap_destroy(&query->heap);
}

wend_status wn_query_add_cell(wend_query *query, wn_heap *heap, wn_rule_id rule, wend_cell cell,
                              wend_error *error) {
    if (rule == WN_RULE_starts && !query->has_start) {
        query->has_start = true;
        query->start = cell;
        return WEND_OK;
    }
    wn_cells *cells = wn_rule_field(query, rule);
    size_t before = cells->count;
    bool is_second_start = rule == WN_RULE_starts && !before;
    if ((is_second_start && !WN_PUSH(heap, cells, query->start)) || !WN_PUSH(heap, cells, cell)) {
        cells->count = before;
        return wn_fail_memory(error);
    }
    query->given |= UINT64_C(1) << rule;
    return WEND_OK;
}

wend_status wend_query_set_start(wend_query *query, wend_cell cell, wend_error *error) {
    if (!query) return wn_fail_null(error);
    size_t kept = 0;
    for (size_t i = 0; i < query->named.count; i++)
        if (query->named.items[i].rule != WN_RULE_starts)
            query->named.items[kept++] = query->named.items[i];
    query->named.count = kept;
    query->starts.count = 0;
    query->free_start = false;
    query->has_start = true;
    query->start = cell;
    return WEND_OK;
}

/* Once a cell waits for a map, later ones wait behind it, so that they keep their order. */
static wend_status add_name(wend_query *query, wn_heap *heap, wn_named_end end, wend_error *error) {
    if (end.name.form == WN_CELL_INDICES && !query->named.count)
        return wn_query_add_cell(query, heap, end.rule, end.name.cell, error);
    if (!WN_PUSH(heap, &query->named, end)) return wn_fail_memory(error);
    query->given |= UINT64_C(1) << end.rule;
    return WEND_OK;
}

wend_status wn_query_name_end(wend_query *query, wn_heap *heap, wn_rule_id rule, const char *text,
                              wend_error *error) {
    if ((rule == WN_RULE_starts || rule == WN_RULE_goals) && strcmp(text, "any") == 0) {
        *(rule == WN_RULE_starts ? &query->free_start : &query->free_goal) = true;
        query->given |= UINT64_C(1) << rule;
        return WEND_OK;
    }
    wn_named_end end = {.rule = rule};
    WN_TRY(wn_parse_cell_name(wend_rule(rule)->name, text, &end.name, error));
    return add_name(query, heap, end, error);
}

#define ADD(rule)                                                                                  \
    query ? add_name(query, &query->heap, (wn_named_end){rule, {.cell = cell}}, error)             \
          : wn_fail_null(error)

wend_status wend_query_add_start(wend_query *query, wend_cell cell, wend_error *error) {
    return ADD(WN_RULE_starts);
}

wend_status wend_query_add_goal(wend_query *query, wend_cell cell, wend_error *error) {
    return ADD(WN_RULE_goals);
}

wend_status wend_query_add_toward(wend_query *query, wend_cell cell, wend_error *error) {
    return ADD(WN_RULE_toward);
}

wend_status wend_query_add_via(wend_query *query, wend_cell cell, wend_error *error) {
    return ADD(WN_RULE_via);
}

void wend_query_clear_ends(wend_query *query) {
    if (!query) return;
    query->has_start = query->free_start = query->free_goal = false;
    query->starts.count = query->goals.count = query->toward.count = query->via.count = 0;
    query->named.count = 0;
}

void wend_query_use_header(wend_query *query) {
    if (query) query->uses_header = true;
}

wend_status wend_query_set_max_breaks(wend_query *query, int64_t breaks, wend_error *error) {
    return query ? wn_query_put(query, WN_RULE_max_breaks, breaks, error) : wn_fail_null(error);
}

wend_status wend_query_set_moves(wend_query *query, int64_t moves, wend_error *error) {
    return query ? wn_query_put(query, WN_RULE_moves, moves, error) : wn_fail_null(error);
}

wend_status wend_query_set_diagonal(wend_query *query, wend_diagonal diagonal, wend_error *error) {
    return query ? wn_query_put(query, WN_RULE_diagonal, diagonal, error) : wn_fail_null(error);
}

wend_status wend_query_set_break_cost(wend_query *query, int64_t cost, wend_error *error) {
    if (!query) return wn_fail_null(error);
    if (cost < 0 || cost > WEND_MAX_BREAK_COST)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "`break-cost` must be from 0 to %d, not %" PRId64, WEND_MAX_BREAK_COST,
                       cost);
    query->break_cost = (double)cost;
    query->given |= WN_RULE_BIT(break_cost);
    return WEND_OK;
}

wend_status wend_query_set_nearest(wend_query *query, bool nearest, wend_error *error) {
    return query ? wn_query_put(query, WN_RULE_nearest, nearest, error) : wn_fail_null(error);
}

wend_status wend_query_set_by_moves(wend_query *query, bool by_moves, wend_error *error) {
    return query ? wn_query_put(query, WN_RULE_by_moves, by_moves, error) : wn_fail_null(error);
}

wend_question wend_query_question(const wend_query *query) {
    return query ? query->question : WEND_SHORTEST;
}

const wend_cell *wend_query_start(const wend_query *query) {
    return query && query->has_start ? &query->start : NULL;
}

static const wend_cell *cells_of(const wend_query *query, wn_rule_id rule, size_t *count) {
    const wn_cells *cells = query ? wn_rule_value(query, rule) : &(wn_cells){0};
    if (count) *count = cells->count;
    return cells->count ? cells->items : NULL;
}

const wend_cell *wend_query_starts(const wend_query *query, size_t *count) {
    if (!query || !query->has_start || query->starts.count)
        return cells_of(query, WN_RULE_starts, count);
    if (count) *count = 1;
    return &query->start;
}

const wend_cell *wend_query_goals(const wend_query *query, size_t *count) {
    return cells_of(query, WN_RULE_goals, count);
}

const wend_cell *wend_query_toward(const wend_query *query, size_t *count) {
    return cells_of(query, WN_RULE_toward, count);
}

const wend_cell *wend_query_via(const wend_query *query, size_t *count) {
    return cells_of(query, WN_RULE_via, count);
}

int64_t wend_query_max_breaks(const wend_query *query) { return query ? query->max_breaks : 0; }
bool wend_query_free_start(const wend_query *query) { return query && query->free_start; }
bool wend_query_free_goal(const wend_query *query) { return query && query->free_goal; }

int64_t wend_query_moves(const wend_query *query) {
    return query && query->moves >= 0 ? query->moves : WEND_NONE;
}

wend_diagonal wend_query_diagonal(const wend_query *query) {
    return query ? query->diagonal : WEND_DIAGONAL_NEVER;
}

int64_t wend_query_break_cost(const wend_query *query) {
    return query ? (int64_t)fmin(query->break_cost, 0x1p62) : 0;
}

bool wend_query_nearest(const wend_query *query) { return query && query->nearest; }
bool wend_query_by_moves(const wend_query *query) { return query && query->by_moves; }
uint32_t wend_query_assumed(const wend_query *query) { return query ? query->assumed : 0; }
