/* The answer's fields, and the functions with which engines fill them in. */
#pragma once

#include "base/run.h"
#include "query/field.h"
#include "query/query.h"
#include "wend/answer.h"

/* What cannot be told from the cells of a route that lacks them. One that was read back from JSON
 * may also disagree with its own numbers. */
typedef struct wn_stored_route {
    size_t cell_count;
    size_t broken_count;
    wend_cell start;
    wend_cell end;
} wn_stored_route;

typedef WN_LIST(wend_thin_wall) wn_thin_walls;

struct wend_route {
    wend_cell *cells; /* moves + 1 of them */
    int64_t moves;
    wend_cell *broken;
    int64_t breaks;
    wn_thin_walls thin_walls; /* those of the broken that are thin */
    double cost;
    double metres;                 /* WEND_NONE on a map without a scale */
    const wn_stored_route *stored; /* NULL while it has the cells that an engine gave it */
};

typedef struct wn_lengths {
    int64_t *items;
    size_t count;
} wn_lengths;

typedef struct wn_length_count {
    int64_t moves;
    char *count;
} wn_length_count;

/* A set of cells, laid out as a plane of the map is, but with no margin. */
typedef struct wn_reach {
    uint64_t *plane; /* cell (row, col) is bit row * stride * 64 + col */
    int32_t rows;
    int64_t stride;
} wn_reach;

/* The cheapest route whose one break is this wall. */
typedef struct wn_wall_route {
    wend_cell wall;
    double cost;
    double saves;   /* WEND_NONE if there is no route without a break */
    wend_cell from; /* the cell from which a thin wall is crossed into `wall`; else `wall` too */
} wn_wall_route;

struct wend_answer {
    wend_query query; /* is bound, and has no start or goal twice */
    wend_verdict verdict;
    wend_reason reason;
    wn_notes notes;

    wend_route *route;
    wend_route *nearest;
    int64_t breaks_needed;
    WN_LIST(wend_route *) options;
    WN_LIST(wend_route *) routes; /* `route` is then the first of them */
    bool at_least;
    WN_LIST(wn_wall_route) walls;
    wn_cells on_some; /* these two are in reading order */
    wn_cells on_every;
    wn_cells waypoints;
    wend_field *field; /* NULL unless it is whole; without arrays under `no-route` */

    /* The evidence for a no. Both pointers are NULL until wend_explain sets one. */
    wn_reach reach;
    wend_route *shortest;

    wn_lengths lengths;
    wn_lengths undecided;
    int64_t at_most;
    char *count;
    wn_length_count *by_moves;
    size_t by_moves_count;

    wn_heap heap; /* holds all of the above, and this struct */

    /* A new answer does not clear the rest, which would take longer than a small search. */
    char reason_text[400];
    wend_route bare_route; /* what wn_route_without_cells gives */
    wn_stored_route bare_end;
};

/* An unknown that repeats `query` and takes over `heap`. On NULL, the heap has been released. */
wend_answer *wn_answer_make(wn_heap heap, const wend_query *query);

/* For assertions, on an answer that an engine gave: its verdict, reason and findings agree. */
bool wn_answer_is_valid(const wend_answer *answer);

/* Memory that stays with the answer. NULL means that the run has stopped. */
void *wn_answer_take(wend_answer *answer, wn_run *run, size_t count, size_t size);

/* A count in decimal, in that memory. */
char *wn_answer_count_text(wend_answer *answer, wn_run *run, int64_t count);

/* A route whose cells the engine fills in, and then hands to wn_route_finish. */
wend_route *wn_route_begin(wend_answer *answer, wn_run *run, int64_t moves);

/* A finished route for `length_only`, of straight moves that cost 1 each and break no wall. It
 * lies within the answer, which has room for one, and is never released. */
wend_route *wn_route_without_cells(wend_answer *answer, const wend_map *map, int64_t moves,
                                   wend_cell end);

/* A finished route for `no_route`, of straight moves that cost 1 each and breaks that cost nothing.
 * NULL means that the run has stopped. */
wend_route *wn_route_of_numbers(wend_answer *answer, wn_run *run, const wend_map *map,
                                int64_t moves, int64_t breaks, wend_cell end);

/* wn_spend for a tight loop over a route's cells, which may be a billion. Call it with each index.
 */
WN_INLINE bool wn_spend_on_route(wn_run *run, int64_t index) {
    enum { STRETCH = 1 << 16 };
    return WN_LIKELY((index & (STRETCH - 1)) != STRETCH - 1) || wn_spend(run, STRETCH);
}

/* Works out the cost and the broken walls from the cells. False means that the run has stopped. */
bool wn_route_finish(wend_answer *answer, wn_run *run, const wend_map *map, wend_route *route);

/* The same for a route that may take links, which cross no thin wall even between two cells that
 * touch. Bit i of `linked` is set if cell i is entered so. */
bool wn_route_finish_linked(wend_answer *answer, wn_run *run, const wend_map *map,
                            wend_route *route, const uint64_t *linked);

/* The second half of those, for an engine that has listed the broken walls itself. */
void wn_route_measure(const wend_query *query, const wend_map *map, wend_route *route);

void wn_route_release(wend_answer *answer, wend_route *route); /* NULL is fine */

/* Frees the cells and broken walls of a finished route, if the query does not want them. The route
 * may move, and NULL is fine. */
wend_route *wn_route_drop_unwanted(wend_answer *answer, wend_route *route);

/* Appends an option of a tradeoff, unless its breaks show that it is there already. A NULL route
 * gives false, as a stop does. */
bool wn_answer_add_option(wend_answer *answer, wn_run *run, wend_route *route);

/* Sets the verdict that goes with `reason`, and its text: lower case, with no full stop. */
void wn_answer_explain(wend_answer *answer, wend_reason reason, const char *format, ...)
    WEND_PRINTF(3, 4);

/* Makes it unknown again. */
void wn_answer_forget_no(wend_answer *answer);

/* The no for a goal that takes `breaks_needed` breaks to reach, or WEND_NONE if none do. */
void wn_answer_out_of_reach(wend_answer *answer, int64_t breaks_needed);
