/* Answers queries. A solver keeps its scratch memory from one query to the next, works on any map,
 * and belongs to one thread at a time. */
#ifndef WEND_SOLVER_H
#define WEND_SOLVER_H

#include "wend/answer.h"
#include "wend/map.h"

WEND_BEGIN_C

typedef struct wend_solver wend_solver;
typedef struct wend_progress wend_progress;

typedef enum wend_poll_result {
    WEND_CONTINUE = 0,
    WEND_STOP_TIME_LIMIT = 1,
    WEND_STOP_CANCELLED = 2
} wend_poll_result;

/* Called about once a millisecond of work, on the thread that called wend_solve. Stopping ends the
 * query in WEND_UNKNOWN. `progress` lasts for the call. */
typedef wend_poll_result (*wend_poll_fn)(void *context, const wend_progress *progress);

WEND_API wend_status wend_solver_create(const wend_allocator *allocator, wend_solver **solver,
                                        wend_error *error);
WEND_API void wend_solver_destroy(wend_solver *solver);

/* The most bytes that the solver may hold, the answer included and the map not. Past it, the
 * verdict is WEND_UNKNOWN. With a limit, so it is when the allocator fails during the search.
 * Default: 0, which is no limit, and leaves such a failure WEND_ERROR_MEMORY. */
WEND_API void wend_solver_set_memory_limit(wend_solver *solver, size_t bytes);

/* The most threads that one query may use. Default: 1. wend_solve says what stays the same. */
WEND_API void wend_solver_set_jobs(wend_solver *solver, int32_t jobs);

/* Default: NULL, so that nothing stops a query. */
WEND_API void wend_solver_set_poll(wend_solver *solver, wend_poll_fn poll, void *context);

/* On WEND_OK, `*answer` is the caller's to destroy, whatever its verdict; otherwise it is NULL.
 *
 * The optimum is promised, and no limit changes a verdict except to WEND_UNKNOWN. Which optimal
 * route comes back is not promised, but within one version it is the same on every run, processor,
 * number of jobs and memory limit, unless a limit is reached on the way. WEND_EXACT and
 * WEND_LONGEST may still say yes then, by a method that needs less memory or with a route found
 * just before the stop. Such an answer has a note (wend_answer_note) that its route may differ. */
WEND_API wend_status wend_solve(wend_solver *solver, const wend_map *map, const wend_query *query,
                                wend_answer **answer, wend_error *error);

/* Answers a query of WEND_ROUTES a route at a time, in memory that does not grow with their number.
 *
 * Each call of wend_routes_next gives an answer with one route (wend_answer_route), which is the
 * caller's to destroy, and NULL after the last. If there is no route, the only answer is a no with
 * its reason. At a limit, the last is an unknown. The answer with which the rule "limit" is reached
 * has wend_answer_at_least. The routes and their order are those that wend_solve would list.
 *
 * Until then the map must stay as it is; the query may go. Any other question to the solver ends
 * the listing, and so does an error. */
WEND_API wend_status wend_routes_begin(wend_solver *solver, const wend_map *map,
                                       const wend_query *query, wend_error *error);
WEND_API wend_status wend_routes_next(wend_solver *solver, wend_answer **answer, wend_error *error);

/* Answers a query of WEND_DISTANCES into a field of the map's size, and makes no answer.
 *
 * After the first call it allocates only for a search that needs several times the memory of any
 * before it, or under a memory limit any more at all. Under the rule "within" its time follows the
 * cells that it reaches now and reached last time, and not the map. Only "size", "keep-away" and a
 * start within the clearance still cost a pass over the map.
 *
 * The solver's poll and memory limit apply, and give WEND_ERROR_TIME_LIMIT, WEND_ERROR_CANCELLED or
 * WEND_ERROR_MEMORY. After any error, every cell is out of reach and wend_field_reached is
 * WEND_NONE. */
WEND_API wend_status wend_solve_field(wend_solver *solver, const wend_map *map,
                                      const wend_query *query, wend_field *field,
                                      wend_error *error);

/* Adds the evidence for a no to an answer that was solved or read from JSON, for pictures and for
 * wend_answer_reaches and wend_answer_shortest. Any other answer, and one that has its evidence,
 * stays as it is. It counts as an edit: nothing else may use the answer meanwhile.
 *
 * WEND_ERROR_ARGUMENT if the answer is about another map: its cells are not on this one, or the
 * evidence contradicts it. The solver's poll and memory limit apply, and give
 * WEND_ERROR_TIME_LIMIT, WEND_ERROR_CANCELLED or WEND_ERROR_MEMORY. After any error the answer is
 * as it was. */
WEND_API wend_status wend_explain(wend_solver *solver, const wend_map *map, wend_answer *answer,
                                  wend_error *error);

/* Makes many queries like `sample` faster, by work that is done once and kept in the map for every
 * solver and thread. It is never needed. Only the sample's question and rules matter, not its ends.
 * This version serves WEND_SHORTEST to one goal with WEND_DIAGONAL_CLEAR, without breaks or terrain
 * costs, and does nothing for the rest.
 *
 * It counts as an edit: nothing else may use the map meanwhile. Setting a cell's kind undoes it.
 * The solver's poll and memory limit apply; if they stop it, the result is WEND_OK and the map is
 * as it was. A prepared map may give another of the optimal routes. */
WEND_API wend_status wend_solver_prepare(wend_solver *solver, wend_map *map,
                                         const wend_query *sample, wend_error *error);

/* Steps of work so far, of a few nanoseconds each. Stopping on this gives a limit that does not
 * depend on the clock. */
WEND_API uint64_t wend_progress_work(const wend_progress *progress);

/* From 0 to 1 where the engine can tell; else negative. */
WEND_API double wend_progress_fraction(const wend_progress *progress);

/* What the questions about lengths have proved so far, or WEND_NONE: the moves of the longest route
 * found, the upper bound, and how many lengths are still undecided. */
WEND_API int64_t wend_progress_best(const wend_progress *progress);
WEND_API int64_t wend_progress_at_most(const wend_progress *progress);
WEND_API int64_t wend_progress_undecided(const wend_progress *progress);

WEND_END_C
#endif
