/* The fields of a query. */
#pragma once

#include "grid/map.h"
#include "query/cell_name.h"
#include "query/features.h"
#include "query/rules.h"

/* A cell as wend_query_set was given it. */
typedef struct wn_named_end {
    wn_rule_id rule; /* of type CELL */
    wn_cell_name name;
} wn_named_end;

#define WN_RULE_FIELD(type, field, ...) type field;

struct wend_query {
    wend_question question;
    bool free_start; /* these two: the end is `any` */
    bool free_goal;
    bool has_start;
    wend_cell start; /* the first; `starts` lists it and the others, and is empty for one alone */
    WN_RULES(WN_RULE_FIELD)
    int64_t least_moves; /* these two are for WN_MOVES_RANGE */
    int64_t most_moves;
    uint64_t given;   /* a bit for each rule that was set, by wn_rule_id */
    uint32_t assumed; /* wend_assumption */
    bool uses_header;

    /* The ends that only a map can turn into cells. An answer's query has none left. */
    WN_LIST(wn_named_end) named;

    wn_heap heap; /* unused in the copy that an answer holds */
};

/* The defaults of the table. */
extern const wend_query wn_preset_query;

/* A query with every rule at its default, no ends, and no heap. */
wend_query wn_query_make(wend_question question);

/* Adds a cell to a rule of type CELL: as numbers, or from its text. Lists grow in `heap`. */
wend_status wn_query_add_cell(wend_query *query, wn_heap *heap, wn_rule_id rule, wend_cell cell,
                              wend_error *error);
wend_status wn_query_name_end(wend_query *query, wn_heap *heap, wn_rule_id rule, const char *text,
                              wend_error *error);

/* Where routes end: the targets of a field, or else the goals. */
WN_INLINE const wn_cells *wn_route_ends(const wend_query *query) {
    return query->toward.count ? &query->toward : &query->goals;
}

/* wend_query_set for the rule `moves`, which has more forms than a number. */
wend_status wn_query_set_moves(wend_query *query, const char *text, wend_error *error);

/* Whether its question takes that form of them. */
bool wn_takes_its_moves(const wend_query *query);

WN_INLINE bool wn_has_free_end(const wend_query *query) {
    return query->free_start || query->free_goal;
}

/* The least gap between the lengths of two routes. Between two cells, all have one parity. */
WN_INLINE int64_t wn_length_step(const wend_query *query) { return wn_has_free_end(query) ? 1 : 2; }

/* Whether a route's heading matters. */
WN_INLINE bool wn_minds_turns(const wend_query *query) {
    return query->turn_cost > 0 || query->fewest_turns;
}

/* Two costs within this share of each other are equal, as sums of the same fractions in another
 * order should be. */
#define WN_COST_TOLERANCE 1e-12

/* The largest cost that is equal to this one. */
WN_INLINE double wn_with_tolerance(double cost) { return cost * (1 + WN_COST_TOLERANCE); }

/* The heading of grid/directions.h that `facing` names, or WEND_NONE. */
WN_INLINE int wn_first_heading(const wend_query *query) {
    static const int headings[] = {6, 2, 4, 0};
    return query->facing == WEND_NONE ? WEND_NONE : headings[query->facing];
}

/* A copy of a query that fits one map: it has the header's numbers if it uses them, and its cells
 * are found. It has a start and a goal unless they are free, and `distances` has only starts or
 * `toward`. Its lists lie in the map, the first query, or the rest of this struct.
 *
 * Begin with all zeros. Binding it again with the same heap reuses its memory. */
typedef struct wn_bound_query {
    wend_query query;
    wn_features features;
    wend_cell default_goal;
    wn_cells starts, goals, toward, via;
} wn_bound_query;

wend_status wn_query_bind(const wend_query *query, const wend_map *map, wn_heap *heap,
                          wn_bound_query *bound, wend_error *error);

/* For assertions: it has the ends that its question needs, and none waits for a map. */
bool wn_bound_query_is_valid(const wend_query *query);
