/* Verifies routes and answers against a map, with code that no engine shares. It shows that a route
 * is legal and is what it claims to be, and by a plain search of its own that none is better. */
#ifndef WEND_CHECK_H
#define WEND_CHECK_H

#include "wend/solver.h"

WEND_BEGIN_C

typedef struct wend_check wend_check;

typedef enum wend_fault {
    WEND_FAULT_NONE = 0,
    WEND_FAULT_EMPTY = 1,           /* the route has no cells */
    WEND_FAULT_OFF_MAP = 2,         /* a cell is not on the map */
    WEND_FAULT_WRONG_START = 3,     /* it begins elsewhere, or the start is not open */
    WEND_FAULT_WRONG_GOAL = 4,      /* it ends at no goal */
    WEND_FAULT_JUMP = 5,            /* no step or link joins two cells in a row */
    WEND_FAULT_DIAGONAL = 6,        /* a diagonal move that the rules forbid */
    WEND_FAULT_SOLID = 7,           /* it enters a solid cell */
    WEND_FAULT_REPEAT = 8,          /* it enters a cell twice, where no rule allows that */
    WEND_FAULT_TOO_MANY_BREAKS = 9, /* it breaks more walls than are allowed */
    WEND_FAULT_WRONG_LENGTH = 10,   /* it does not have the moves that were asked for */
    WEND_FAULT_MISSTATED = 11,      /* the answer says something else of its routes than is so */
    WEND_FAULT_FALSE_REASON = 12,   /* the reason for a no does not hold */
    WEND_FAULT_LOCKED = 13,         /* it enters a door without the key */
    WEND_FAULT_ONE_WAY = 14,        /* it leaves a one-way cell in another direction */
    WEND_FAULT_MISSED_CHECKPOINT = 15,
    WEND_FAULT_TOO_MANY_USES = 16,  /* it takes more steps from a set than are allowed */
    WEND_FAULT_NO_ROOM = 17,        /* a unit of several cells does not fit */
    WEND_FAULT_NOT_BEST = 18,       /* a route is legal, but another is better */
    WEND_FAULT_WRONG_DISTANCE = 19, /* a field has a wrong cost or next step */
    WEND_FAULT_WRONG_LIST = 20,     /* of walls, or of the cells on some or every best route */
    WEND_FAULT_WRONG_WAYPOINTS =
        21 /* they have other ends, a line is not clear, or they cost more */
} wend_fault;

/* As JSON spells it: "off-map". NULL for WEND_FAULT_NONE, or a value that is no fault. */
WEND_API const char *wend_fault_name(wend_fault fault);

/* Checks that any cells are a legal route under the query's rules, whose ends default as in
 * wend_solve. It does not ask whether another is better. A bad route is WEND_OK, with the fault in
 * `*check`, which is the caller's to destroy. Where several steps or links make the same move, the
 * cost is the least that the budgets allow.
 *
 * Takes time in proportion to the route, and a bit for each cell of its bounding box. Rules that
 * tell cells apart, such as "key", "size" and "keep-away", add a pass over the map. */
WEND_API wend_status wend_check_route(const wend_allocator *allocator, const wend_map *map,
                                      const wend_query *query, const wend_cell *cells, size_t count,
                                      wend_check **check, wend_error *error);

/* Checks each route of an answer with its stated moves, cost and breaks. For the questions about
 * cheapest routes it verifies all the findings, and that no route is better. It also recomputes a
 * no whose reason is too-short or parity, where the rules make that plain, and holds a count
 * against the routes that it lists. wend_check_text says what was and was not verified.
 *
 * The search is far slower than the solver's, and its memory follows the states that it reaches. It
 * is an error if a link, key or arrow of the answer's rules cannot be found on this map. */
WEND_API wend_status wend_check_answer(const wend_allocator *allocator, const wend_map *map,
                                       const wend_answer *answer, wend_check **check,
                                       wend_error *error);

/* The same with a poll, which may be NULL. A stop gives WEND_ERROR_TIME_LIMIT or
 * WEND_ERROR_CANCELLED. */
WEND_API wend_status wend_check_answer_polled(const wend_allocator *allocator, const wend_map *map,
                                              const wend_answer *answer, wend_poll_fn poll,
                                              void *context, wend_check **check, wend_error *error);

WEND_API void wend_check_destroy(wend_check *check);

/* WEND_YES if it holds, WEND_NO if not, and WEND_UNKNOWN if there was nothing to verify. */
WEND_API wend_verdict wend_check_verdict(const wend_check *check);
WEND_API wend_fault wend_check_fault(const wend_check *check);

/* For people: the fault, or what was and was not verified. Its wording may change. */
WEND_API const char *wend_check_text(const wend_check *check);

/* As measured on the map, for the last route that was found legal; else WEND_NONE. */
WEND_API int64_t wend_check_moves(const wend_check *check);
WEND_API int64_t wend_check_breaks(const wend_check *check);
WEND_API double wend_check_cost(const wend_check *check);

WEND_END_C
#endif
