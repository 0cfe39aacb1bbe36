/* The fields of a query. */
#pragma once

#include "grid/map.h"
#include "query/cell_name.h"
#include "query/rules.h"

/* An end as wend_query_set was given it. */
typedef struct wn_named_end {
    wn_rule_id rule; /* from or to */
    wn_cell_name name;
} wn_named_end;

#define WN_RULE_FIELD(type, field, ...) type field;

struct wend_query {
    wend_question question;
    bool has_start;
    wend_cell start;
    wn_cells goals;
    WN_RULES(WN_RULE_FIELD)
    uint64_t given;   /* a bit for each numeric rule that was set, by wn_rule_id */
    uint32_t assumed; /* wend_assumption */
    bool uses_header;

    /* The ends that only a map can turn into cells. An answer's query has none left. */
    WN_LIST(wn_named_end) named;

    wn_heap heap; /* unused in the copy that an answer holds */
};

/* A query with every rule at its default, no ends, and no heap. */
wend_query wn_query_make(wend_question question);

/* Sets the start or adds a goal, from the text of a cell. */
wend_status wn_query_name_end(wend_query *query, wn_rule_id rule, const char *text,
                              wend_error *error);

/* Forgets the start, however it was given. */
void wn_query_drop_start(wend_query *query);

/* A copy of a query that fits one map: it has the header's numbers if it uses them, a start, and at
 * least one goal. Its goals lie in the map, the first query, the heap or `default_goal`. */
typedef struct wn_bound_query {
    wend_query query;
    wend_cell default_goal;
} wn_bound_query;

wend_status wn_query_bind(const wend_query *query, const wend_map *map, wn_heap *heap,
                          wn_bound_query *bound, wend_error *error);

/* For assertions: every rule is within its range, and no end waits for a map. */
bool wn_bound_query_is_valid(const wend_query *query);
