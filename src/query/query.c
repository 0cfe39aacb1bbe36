/* Making a query, and the setters and getters that take and give C values. */
#include "query/query.h"

#include "base/error.h"

const char *wend_question_name(wend_question question) {
    static const char *const names[] = {"shortest", "tradeoff", "exact",
                                        "lengths",  "longest",  "count"};
    return (size_t)question < WN_COUNT_OF(names) ? names[question] : NULL;
}

const char *wend_diagonal_name(wend_diagonal diagonal) {
    static const char *const names[] = {"never", "clear", "always"};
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
#define PRESET(type, field, value, ...) .field = (value),
    wend_query query = {WN_RULES(PRESET).question = question};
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

wend_status wend_query_set_start(wend_query *query, wend_cell cell, wend_error *error) {
    if (!query) return wn_fail_null(error);
    wn_query_drop_start(query);
    query->has_start = true;
    query->start = cell;
    return WEND_OK;
}

wend_status wend_query_add_goal(wend_query *query, wend_cell cell, wend_error *error) {
    if (!query) return wn_fail_null(error);
    return WN_PUSH(&query->heap, &query->goals, cell) ? WEND_OK : wn_fail_memory(error);
}

void wend_query_clear_ends(wend_query *query) {
    if (!query) return;
    query->has_start = false;
    query->goals.count = query->named.count = 0;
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
    return query ? wn_query_put(query, WN_RULE_break_cost, cost, error) : wn_fail_null(error);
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

const wend_cell *wend_query_goals(const wend_query *query, size_t *count) {
    if (count) *count = query ? query->goals.count : 0;
    return query && query->goals.count ? query->goals.items : NULL;
}

int64_t wend_query_max_breaks(const wend_query *query) { return query ? query->max_breaks : 0; }
int64_t wend_query_moves(const wend_query *query) { return query ? query->moves : WEND_NONE; }

wend_diagonal wend_query_diagonal(const wend_query *query) {
    return query ? query->diagonal : WEND_DIAGONAL_NEVER;
}

int64_t wend_query_break_cost(const wend_query *query) { return query ? query->break_cost : 0; }
bool wend_query_nearest(const wend_query *query) { return query && query->nearest; }
bool wend_query_by_moves(const wend_query *query) { return query && query->by_moves; }
uint32_t wend_query_assumed(const wend_query *query) { return query ? query->assumed : 0; }
