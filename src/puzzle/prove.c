/* The proof that a level has one solution. It is of the very text and rules that the user gets. */
#include <string.h>

#include "base/error.h"
#include "puzzle/level.h"
#include "query/solve/solver.h"
#include "wend/reader.h"

/* Many seconds of it, and far more than a level that the plain solver can solve should need. A
 * level whose proof needs more is passed over. */
static const uint64_t most_work = UINT64_C(1) << 33;

typedef struct capped_poll {
    wend_poll_fn poll; /* the solver's own, or NULL */
    void *context;
    bool is_over_cap;
} capped_poll;

static wend_poll_result poll_within_cap(void *context, const wend_progress *progress) {
    capped_poll *self = context;
    self->is_over_cap = progress->work > most_work;
    if (self->is_over_cap) return WEND_STOP_CANCELLED;
    return self->poll ? self->poll(self->context, progress) : WEND_CONTINUE;
}

static wend_status read_map(const wend_allocator *allocator, const wend_level *level,
                            wend_map **map, wend_error *error) {
    wend_reader *reader = NULL;
    WN_TRY(wend_reader_from_memory(allocator, "the level", level->map, strlen(level->map), NULL,
                                   &reader, error));
    wend_status status = wend_reader_next(reader, map, error);
    wend_reader_destroy(reader);
    return status;
}

static wend_status make_query(const wend_allocator *allocator, const wend_level *level,
                              wend_query **query, wend_error *error) {
    WN_TRY(wend_query_create(allocator, WEND_COUNT, query, error));
    for (int i = 0; i < level->rule_count; i++)
        WN_TRY(wend_query_set(*query, level->rules[i].name, level->rules[i].value, error));
    return wend_query_set(*query, "at-most", "2", error);
}

static bool has_only_route_of(const wend_answer *answer, const wend_level *level) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
    return wend_answer_route_count(answer) == 1 && count == (size_t)level->moves + 1 &&
           memcmp(cells, level->route, count * sizeof *cells) == 0;
}

static wend_status fail_at_limit(wend_reason reason, wend_error *error) {
    wend_status status = reason == WEND_REASON_TIME_LIMIT  ? WEND_ERROR_TIME_LIMIT
                         : reason == WEND_REASON_CANCELLED ? WEND_ERROR_CANCELLED
                                                           : WEND_ERROR_MEMORY;
    return wn_fail(error, status, "%s", wend_limit_text(reason));
}

wend_status wn_prove_level(wend_solver *solver, const wend_level *level, bool *is_proved,
                           wend_error *error) {
    const wend_allocator *allocator = &solver->heap.allocator;
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_answer *answer = NULL;
    capped_poll capped = {solver->run.poll, solver->run.poll_context, false};
    wend_solver_set_poll(solver, poll_within_cap, &capped);
    wend_status status = read_map(allocator, level, &map, error);
    if (status == WEND_OK) status = make_query(allocator, level, &query, error);
    if (status == WEND_OK) status = wend_solve(solver, map, query, &answer, error);
    wend_solver_set_poll(solver, capped.poll, capped.context);

    bool is_decided = status == WEND_OK && wend_answer_verdict(answer) != WEND_UNKNOWN;
    *is_proved = is_decided && has_only_route_of(answer, level);
    WN_ASSERT(*is_proved == is_decided);
    if (status == WEND_OK && !is_decided && !capped.is_over_cap)
        status = fail_at_limit(wend_answer_reason(answer), error);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
    return status;
}
