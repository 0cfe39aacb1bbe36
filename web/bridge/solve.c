/* Answers one question for the page. */
#include "host.h"

/* A phone's browser may end a page that takes much more. */
enum { MEMORY_LIMIT = 512 << 20 };

/* The places of the 32-bit numbers in a request. WEND_NONE leaves BREAKS or MOVES at its default.
 * The row and column of each goal follow from GOALS on. */
enum {
    ROWS,
    COLS,
    QUESTION,
    BREAKS,
    MOVES,
    DIAGONAL,
    BREAK_COST,
    NEAREST,
    BY_MOVES,
    NO_ROUTE,
    START_ROW,
    START_COL,
    GOAL_COUNT,
    GOALS
};

/* `cells` holds a wend_kind a byte. Writes the streams "json", "sentence" and "details", or else
 * "error". */
EXPORT("solve") void bridge_solve(const uint8_t *cells, const int32_t *request);

static bool write_stream(void *stream, const void *bytes, size_t size) {
    host_write(stream, bytes, size);
    return true;
}

static wend_poll_result poll_host(void *context, const wend_progress *progress) {
    (void)context;
    bool in_time = host_poll(
        wend_progress_fraction(progress), (int32_t)wend_progress_best(progress),
        (int32_t)wend_progress_at_most(progress), (int32_t)wend_progress_undecided(progress));
    return in_time ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static bool set_ends(wend_query *query, const int32_t *request, wend_error *error) {
    wend_cell start = {request[START_ROW], request[START_COL]};
    wend_status status = wend_query_set_start(query, start, error);
    const int32_t *goal = request + GOALS;
    for (int32_t i = 0; status == WEND_OK && i < request[GOAL_COUNT]; i++, goal += 2)
        status = wend_query_add_goal(query, (wend_cell){goal[0], goal[1]}, error);
    return status == WEND_OK;
}

static bool set_rules(wend_query *query, const int32_t *request, wend_error *error) {
    return (request[BREAKS] == WEND_NONE ||
            wend_query_set_max_breaks(query, request[BREAKS], error) == WEND_OK) &&
           (request[MOVES] == WEND_NONE ||
            wend_query_set_moves(query, request[MOVES], error) == WEND_OK) &&
           wend_query_set_diagonal(query, (wend_diagonal)request[DIAGONAL], error) == WEND_OK &&
           wend_query_set_break_cost(query, request[BREAK_COST], error) == WEND_OK &&
           wend_query_set_nearest(query, request[NEAREST], error) == WEND_OK &&
           wend_query_set_by_moves(query, request[BY_MOVES], error) == WEND_OK;
}

static bool solve(const wend_map *map, const wend_query *query, wend_answer **answer,
                  wend_error *error) {
    wend_solver *solver = NULL;
    if (wend_solver_create(NULL, &solver, error) != WEND_OK) return false;
    wend_solver_set_memory_limit(solver, MEMORY_LIMIT);
    wend_solver_set_poll(solver, poll_host, NULL);
    wend_status status = wend_solve(solver, map, query, answer, error);
    wend_solver_destroy(solver);
    return status == WEND_OK;
}

static bool write_answer(const wend_answer *answer, bool no_route, wend_error *error) {
    return wend_write_json(answer, NULL, NULL, NULL, no_route ? WEND_OUTPUT_NO_ROUTE : 0,
                           write_stream, "json", error) == WEND_OK &&
           wend_write_sentence(answer, write_stream, "sentence", error) == WEND_OK &&
           wend_write_details(answer, write_stream, "details", error) == WEND_OK;
}

void bridge_solve(const uint8_t *cells, const int32_t *request) {
    static const uint8_t kinds[256] = {WEND_OPEN, WEND_WALL, WEND_SOLID};
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    bool done =
        wend_map_from_bytes(NULL, request[ROWS], request[COLS], cells, request[COLS], 1, kinds,
                            &map, &error) == WEND_OK &&
        wend_query_create(NULL, (wend_question)request[QUESTION], &query, &error) == WEND_OK &&
        set_ends(query, request, &error) && set_rules(query, request, &error) &&
        solve(map, query, &answer, &error) && write_answer(answer, request[NO_ROUTE], &error);
    if (!done) write_text("error", error.message);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}
