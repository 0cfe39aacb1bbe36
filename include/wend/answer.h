/* What a solver found. An answer stands alone: it outlives its map, query and solver, and every
 * pointer that it gives out lasts until it is destroyed. */
#ifndef WEND_ANSWER_H
#define WEND_ANSWER_H

#include "wend/field.h"
#include "wend/query.h"

WEND_BEGIN_C

typedef struct wend_answer wend_answer;
typedef struct wend_route wend_route;

/* A thin wall, by the cell that a route leaves through it and the cell that it enters. */
typedef struct wend_thin_wall {
    wend_cell from;
    wend_cell to;
} wend_thin_wall;

typedef enum wend_verdict {
    WEND_UNKNOWN = 0, /* a limit came first; the answer holds what was proved by then */
    WEND_YES = 1,
    WEND_NO = 2 /* proved */
} wend_verdict;

typedef enum wend_reason {
    WEND_REASON_NONE = 0, /* the verdict is yes */

    WEND_REASON_UNREACHABLE = 1,       /* no number of breaks reaches the goal */
    WEND_REASON_NEEDS_MORE_BREAKS = 2, /* some number does, but more than are allowed */
    WEND_REASON_TOO_SHORT = 3,         /* the shortest route is longer than was asked for */
    WEND_REASON_PARITY = 4,            /* every route has an odd length, or every one an even */
    WEND_REASON_TOO_LONG = 5,          /* no route is that long */
    WEND_REASON_GAP = 6,               /* there are shorter and longer routes, but not this one */
    WEND_REASON_EXHAUSTED = 7,         /* a complete search found none */

    WEND_REASON_TIME_LIMIT = 32,
    WEND_REASON_MEMORY_LIMIT = 33,
    WEND_REASON_CANCELLED = 34
} wend_reason;

/* As JSON spells them: "yes", "needs-more-breaks". NULL for a value that is none. */
WEND_API const char *wend_verdict_name(wend_verdict verdict);
WEND_API const char *wend_reason_name(wend_reason reason);

/* The reason for the unknown that a failed call amounts to: a lack of memory, the time limit or a
 * cancellation. WEND_REASON_NONE for any other status. */
WEND_API wend_reason wend_status_reason(wend_status status);

/* One of those three for people: "the time limit was reached". */
WEND_API const char *wend_limit_text(wend_reason reason);

WEND_API void wend_answer_destroy(wend_answer *answer);

/* The question as it was answered, with the start and goals filled in. */
WEND_API const wend_query *wend_answer_query(const wend_answer *answer);

/* The notes of the map that it was found on, and then any of the search (see wend_solve), by rising
 * `index`. NULL past the last. */
WEND_API const char *wend_answer_note(const wend_answer *answer, size_t index);

WEND_API wend_verdict wend_answer_verdict(const wend_answer *answer);
WEND_API wend_reason wend_answer_reason(const wend_answer *answer);

/* The reason for people, with its numbers; empty on yes. Its wording may change. */
WEND_API const char *wend_answer_reason_text(const wend_answer *answer);

/* The route of WEND_SHORTEST, WEND_EXACT or WEND_LONGEST, or NULL. An unknown of WEND_LONGEST has
 * the best so far, if any was found. An answer that lists routes gives the first of them. */
WEND_API const wend_route *wend_answer_route(const wend_answer *answer);

/* On WEND_REASON_NEEDS_MORE_BREAKS, the fewest breaks that reach a goal; else WEND_NONE. */
WEND_API int64_t wend_answer_breaks_needed(const wend_answer *answer);

/* The route that wend_query_set_nearest asks for, or NULL. */
WEND_API const wend_route *wend_answer_nearest(const wend_answer *answer);

/* WEND_TRADEOFF: routes by rising breaks, each cheaper than the one before. */
WEND_API size_t wend_answer_option_count(const wend_answer *answer);
WEND_API const wend_route *wend_answer_option(const wend_answer *answer, size_t index);

/* WEND_DISTANCES: the field, which is NULL under the rule "no-route", and its two totals as
 * wend/field.h gives them. The verdict is no if no cell is in reach. An unknown has none of the
 * three. */
WEND_API const wend_field *wend_answer_field(const wend_answer *answer);
WEND_API int64_t wend_answer_reached(const wend_answer *answer);
WEND_API double wend_answer_farthest(const wend_answer *answer);

/* WEND_WALLS: each wall that would make the route cheaper if it alone were broken, cheapest first.
 * `cost` is that of the route through it. `saves` is WEND_NONE if there is no route without a
 * break; otherwise wend_answer_route gives that route. False past the last. */
WEND_API size_t wend_answer_wall_count(const wend_answer *answer);
WEND_API bool wend_answer_wall(const wend_answer *answer, size_t index, wend_cell *wall,
                               double *cost, double *saves);

/* Whether that wall is a thin one, for which `wall` above is the cell that is entered through it.
 * Each is listed once, in the direction that is cheaper. */
WEND_API bool wend_answer_thin_wall(const wend_answer *answer, size_t index, wend_thin_wall *wall);

/* The rule "all": the cells on some cheapest route, and on every one, in reading order. */
WEND_API const wend_cell *wend_answer_on_some(const wend_answer *answer, size_t *count);
WEND_API const wend_cell *wend_answer_on_every(const wend_answer *answer, size_t *count);

/* The rule "waypoints": cells of the route from the start to the goal, joined by clear straight
 * lines. For a no, they are those of the nearest route, if it was asked for. */
WEND_API const wend_cell *wend_answer_waypoints(const wend_answer *answer, size_t *count);

/* The way that a waypoint faces, in radians from -pi to pi in the frame of the map's metres: along
 * the line that leaves it, or for the last the line that arrives. One alone keeps the rule
 * "facing", and otherwise faces the next column. Without a map, 0 is that way too, and pi / 2 the
 * row above. NaN past the last. */
WEND_API double wend_answer_waypoint_yaw(const wend_answer *answer, const wend_map *map,
                                         size_t index);

/* WEND_LENGTHS: the moves that have a route, and those that a limit left open. Both are sorted. */
WEND_API const int64_t *wend_answer_lengths(const wend_answer *answer, size_t *count);
WEND_API const int64_t *wend_answer_undecided(const wend_answer *answer, size_t *count);

/* WEND_LONGEST: no route has more moves than this. Else WEND_NONE. */
WEND_API int64_t wend_answer_at_most(const wend_answer *answer);

/* WEND_COUNT: the number of routes in decimal, or NULL. WEND_ROUTES: how many it lists, unless they
 * are a sample. */
WEND_API const char *wend_answer_count(const wend_answer *answer);

/* Whether it stopped at the rule "at-most" or "limit", so that there may be more routes. */
WEND_API bool wend_answer_at_least(const wend_answer *answer);

/* The routes of WEND_ROUTES, of which an unknown keeps those that were found. WEND_COUNT lists its
 * routes when the count is 1 or 2, except under the rule "no-route". NULL past the last. */
WEND_API size_t wend_answer_route_count(const wend_answer *answer);
WEND_API const wend_route *wend_answer_route_at(const wend_answer *answer, size_t index);

/* With wend_query_set_by_moves: the count of each length that has routes, by rising `index`, and
 * NULL past the last. */
WEND_API const char *wend_answer_count_by_moves(const wend_answer *answer, size_t index,
                                                int64_t *moves);

/* The evidence for a no, which only wend_explain adds.
 *
 * Where the goal is out of reach, it is the set of cells that a route from the start can enter
 * under the query's rules. wend_answer_reaches is false for every cell while the answer has no such
 * set. On WEND_REASON_TOO_SHORT it is the shortest route, with its cells; else that is NULL. */
WEND_API bool wend_answer_has_reach(const wend_answer *answer);
WEND_API bool wend_answer_reaches(const wend_answer *answer, wend_cell cell);
WEND_API const wend_route *wend_answer_shortest(const wend_answer *answer);

/* Routes. One that was read from JSON gives WEND_NONE for a number that the text left out, and
 * under the rule "length-only" the breaks may be WEND_NONE. */

WEND_API int64_t wend_route_moves(const wend_route *route);
WEND_API int64_t wend_route_breaks(const wend_route *route);

/* The costs of the cells entered, each times the factor of its move, plus those of the links, turns
 * and breaks. */
WEND_API double wend_route_cost(const wend_route *route);

/* The distance travelled, on a map with a scale; else WEND_NONE. */
WEND_API double wend_route_metres(const wend_route *route);

/* The first and the last cell: the start that was taken, and the goal that was reached. */
WEND_API wend_cell wend_route_start(const wend_route *route);
WEND_API wend_cell wend_route_end(const wend_route *route);

/* From start to goal, both included. NULL under the rules "no-route" and "length-only", and for a
 * route that was stored without its cells. */
WEND_API const wend_cell *wend_route_cells(const wend_route *route, size_t *count);

/* The walls to break, in the order that the route meets them. A route without cells lists none. A
 * thin wall is listed as the cell that is entered through it, so that cell comes twice if it is a
 * wall too. The second function gives the thin walls alone. */
WEND_API const wend_cell *wend_route_broken(const wend_route *route, size_t *count);
WEND_API const wend_thin_wall *wend_route_thin_walls(const wend_route *route, size_t *count);

WEND_END_C
#endif
