/* Gives the routes of a query one answer at a time. Between two calls, the listing waits in the
 * solver's scratch memory, and `head` is an answer without a route that holds the query. */
#include "base/error.h"
#include "exact/exact.h"
#include "query/solve/solver.h"

/* Returns the head, which is then the caller's. */
static wend_answer *close_listing(wend_solver *solver) {
    wend_answer *head = solver->head;
    wn_heap_rewind(&solver->run.scratch, 0);
    if (wn_stopped(&solver->run)) wn_drop_kept_memory(solver);
    solver->head = NULL;
    solver->listing = NULL;
    return head;
}

void wn_end_listing(wend_solver *solver) {
    if (solver->head) wend_answer_destroy(close_listing(solver));
}

wend_status wend_routes_begin(wend_solver *solver, const wend_map *map, const wend_query *query,
                              wend_error *error) {
    if (!solver || !map || !query) return wn_fail_null(error);
    wn_end_listing(solver);
    if (query->question != WEND_ROUTES)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a listing answers routes, not %s",
                       wend_question_name(query->question));
    WN_TRY(wn_resolve(map, query, &solver->heap, &solver->resolved, error));
    WN_TRY(
        wn_begin_answer(solver, &solver->resolved.bound.query, &map->notes, &solver->head, error));
    wn_run_restart(&solver->run);
    solver->listed =
        (wn_task){map,          &solver->head->query, solver->head,
                  &solver->run, &solver->keep,        &solver->resolved.bound.features};
    const wend_status status = wn_resolve_map(&solver->listed, error);
    if (status != WEND_OK) wn_end_listing(solver);
    return status;
}

/* The head becomes the last answer, if it has anything to say. */
static wend_status finish(wend_solver *solver, wend_answer **answer, wend_error *error) {
    wend_answer *head = close_listing(solver);
    const bool has_news = head->verdict == WEND_NO || wn_stopped(&solver->run);
    const wend_status status = has_news ? wn_finish_answer(head, &solver->run, error) : WEND_OK;
    if (has_news && status == WEND_OK) *answer = head;
    else wend_answer_destroy(head);
    return status;
}

wend_status wend_routes_next(wend_solver *solver, wend_answer **answer, wend_error *error) {
    if (answer) *answer = NULL;
    if (!solver || !answer) return wn_fail_null(error);
    if (!solver->head) return WEND_OK;
    wend_answer *made = NULL;
    if (!solver->listing && !wn_stopped(&solver->run))
        solver->listing = wn_listing_open(&solver->listed);
    if (!solver->listing) return finish(solver, answer, error);
    if (wn_begin_answer(solver, &solver->head->query, &solver->head->notes, &made, error) !=
        WEND_OK) {
        wn_end_listing(solver);
        return wn_fail_memory(error);
    }
    made->route = wn_listing_next(solver->listing, made);
    if (!made->route) {
        wend_answer_destroy(made);
        return finish(solver, answer, error);
    }
    made->verdict = WEND_YES;
    *answer = made;
    return WEND_OK;
}
