/* A question and its rules. It names no map, so one query can be asked of many.
 *
 * A route enters no cell twice, unless keys, checkpoints, turns or limited steps make that pay. Its
 * length is its moves, one fewer than its cells. Entering a wall, the goal included, is one break.
 */
#ifndef WEND_QUERY_H
#define WEND_QUERY_H

#include "wend/map.h"
#include "wend/setting.h"

WEND_BEGIN_C

/* As the most breaks: no cap. */
#define WEND_ANY_BREAKS INT64_MAX

/* The most that wend_query_set_break_cost takes. By name, a break may have any cost. */
#define WEND_MAX_BREAK_COST 1000000

typedef struct wend_query wend_query;

typedef enum wend_question {
    WEND_SHORTEST = 0,  /* the cheapest route; among those, the one with the fewest breaks */
    WEND_TRADEOFF = 1,  /* what each further break saves */
    WEND_EXACT = 2,     /* a route of exactly so many moves */
    WEND_LENGTHS = 3,   /* every number of moves that has a route */
    WEND_LONGEST = 4,   /* the longest route */
    WEND_COUNT = 5,     /* how many routes there are */
    WEND_DISTANCES = 6, /* the cost of every cell */
    WEND_WALLS = 7,     /* what breaking each wall would save */
    WEND_ROUTES = 8     /* the routes themselves: the first so many, or a uniform sample */
} wend_question;

/* A diagonal move costs the square root of 2 times what a straight one would, unless the rule
 * "diagonal-cost" gives another factor. */
typedef enum wend_diagonal {
    WEND_DIAGONAL_NEVER = 0,
    WEND_DIAGONAL_CLEAR = 1, /* only where both side cells are open on the map as given */
    WEND_DIAGONAL_ALWAYS = 2,
    WEND_DIAGONAL_ONE = 3 /* only where at least one of them is */
} wend_diagonal;

/* As the command spells them: "shortest", "clear". NULL for a value that is none. */
WEND_API const char *wend_question_name(wend_question question);
WEND_API const char *wend_diagonal_name(wend_diagonal diagonal);

WEND_API wend_status wend_query_create(const wend_allocator *allocator, wend_question question,
                                       wend_query **query, wend_error *error);
WEND_API void wend_query_destroy(wend_query *query);

/* Rules by name */

/* The table of rules, by rising `index`, and NULL past the last. `wend batch --help` prints it. */
WEND_API const wend_setting *wend_rule(size_t index);

/* Sets any rule: wend_query_set(query, "breaks", "any", &error). A cell that is given in metres or
 * by its character is looked up on each map that the query is asked of. A rule that repeats, such
 * as "from" or "link", gains one more value with each call.
 *
 * The questions about routes that enter no cell twice are WEND_EXACT, WEND_LENGTHS, WEND_LONGEST,
 * WEND_COUNT and WEND_ROUTES. For them, "from" and "to" may be "any", which leaves that end free,
 * and "moves" may be "all". For the last two, "moves" may also be "shortest" or a range: "3..9". */
WEND_API wend_status wend_query_set(wend_query *query, const char *name, const char *value,
                                    wend_error *error);

/* Lets the header of each map give the breaks or moves that were not set, as the command does. */
WEND_API void wend_query_use_header(wend_query *query);

/* WEND_ERROR_UNSUPPORTED if the question does not take one of the rules, unless that rule is at its
 * default. wend_solve checks this too, so call it only to find the mistake before there is a map.
 */
WEND_API wend_status wend_query_validate(const wend_query *query, wend_error *error);

/* Puts the start and the goals that the query names in the place of the map's own. */
WEND_API wend_status wend_query_mark(const wend_query *query, wend_map *map, wend_error *error);

/* The same rules, for programs that have the values as numbers */

/* Default: the map's marks, else top left and bottom right, unless wend_map_no_corners says why
 * not. A cheapest route joins the best of several starts and goals; the other questions take one of
 * each. Setting the start replaces all earlier ones, and "any". */
WEND_API wend_status wend_query_set_start(wend_query *query, wend_cell cell, wend_error *error);
WEND_API wend_status wend_query_add_start(wend_query *query, wend_cell cell, wend_error *error);
WEND_API wend_status wend_query_add_goal(wend_query *query, wend_cell cell, wend_error *error);

/* The rules "toward" and "via". */
WEND_API wend_status wend_query_add_toward(wend_query *query, wend_cell cell, wend_error *error);
WEND_API wend_status wend_query_add_via(wend_query *query, wend_cell cell, wend_error *error);

/* Forgets all four kinds of cells, and keeps their memory for the next ones. */
WEND_API void wend_query_clear_ends(wend_query *query);

/* For every question but WEND_WALLS. Default: 0, and WEND_ANY_BREAKS for a tradeoff. */
WEND_API wend_status wend_query_set_max_breaks(wend_query *query, int64_t breaks,
                                               wend_error *error);

/* WEND_EXACT needs this, and WEND_COUNT and WEND_ROUTES then take only routes of this length. */
WEND_API wend_status wend_query_set_moves(wend_query *query, int64_t moves, wend_error *error);

/* These two are for cheapest routes. Default: no diagonals, and breaks add 0. */
WEND_API wend_status wend_query_set_diagonal(wend_query *query, wend_diagonal diagonal,
                                             wend_error *error);
WEND_API wend_status wend_query_set_break_cost(wend_query *query, int64_t cost, wend_error *error);

/* WEND_SHORTEST: when there is no route, add one to the reachable cell closest to a goal. */
WEND_API wend_status wend_query_set_nearest(wend_query *query, bool nearest, wend_error *error);

/* WEND_COUNT: also count each length. */
WEND_API wend_status wend_query_set_by_moves(wend_query *query, bool by_moves, wend_error *error);

/* Reading a query */

/* In the query of an answer: the wend_assumption of each end or number that came from a default. */
WEND_API uint32_t wend_query_assumed(const wend_query *query);

/* As JSON spells one: "from". NULL for a value that is none. */
WEND_API const char *wend_assumption_name(wend_assumption assumption);

WEND_API wend_question wend_query_question(const wend_query *query);
WEND_API const wend_cell *wend_query_start(const wend_query *query); /* the first, or NULL */
WEND_API const wend_cell *wend_query_starts(const wend_query *query, size_t *count);
WEND_API const wend_cell *wend_query_goals(const wend_query *query, size_t *count);
WEND_API const wend_cell *wend_query_toward(const wend_query *query, size_t *count);
WEND_API const wend_cell *wend_query_via(const wend_query *query, size_t *count);
WEND_API int64_t wend_query_max_breaks(const wend_query *query);
WEND_API bool wend_query_free_start(const wend_query *query); /* these two: the end is "any" */
WEND_API bool wend_query_free_goal(const wend_query *query);
WEND_API int64_t wend_query_moves(const wend_query *query); /* WEND_NONE unless it is one number */
WEND_API wend_diagonal wend_query_diagonal(const wend_query *query);
WEND_API int64_t wend_query_break_cost(const wend_query *query); /* rounded down */
WEND_API bool wend_query_nearest(const wend_query *query);
WEND_API bool wend_query_by_moves(const wend_query *query);

WEND_END_C
#endif
