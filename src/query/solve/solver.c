/* Runs one query: checks it, hands it to its engines, and turns a stop into an answer. */
#include "query/solve/solver.h"

#include <inttypes.h>

#include "base/error.h"
#include "exact/exact.h"
#include "shortest/shortest.h"

wend_status wend_solver_create(const wend_allocator *allocator, wend_solver **solver,
                               wend_error *error) {
    if (!solver) return wn_fail_null(error);
    *solver = NULL;
    WN_TRY(WN_CREATE(wend_solver, allocator, solver, error));
    (*solver)->run = wn_run_make(allocator, &(*solver)->meter);
    (*solver)->keep.heap = wn_heap_make(allocator, &(*solver)->meter);
    return WEND_OK;
}

void wn_drop_kept_memory(wend_solver *solver) {
    wn_heap_destroy(&solver->keep.heap);
    solver->keep = (wn_keep){.heap = solver->keep.heap};
}

void wend_solver_destroy(wend_solver *solver) {
    if (!solver) return;
    wn_end_listing(solver);
    wn_drop_kept_memory(solver);
    wn_heap_destroy(&solver->heap);
}

void wend_solver_set_memory_limit(wend_solver *solver, size_t bytes) {
    if (!solver || bytes == solver->meter.limit) return;
    wn_drop_kept_memory(solver);
    solver->meter.limit = bytes;
}

void wend_solver_set_jobs(wend_solver *solver, int32_t jobs) {
    if (solver) solver->run.jobs = jobs < 1 ? 1 : jobs;
}

void wend_solver_set_poll(wend_solver *solver, wend_poll_fn poll, void *context) {
    if (!solver) return;
    solver->run.poll = poll;
    solver->run.poll_context = context;
}

static void dispatch(const wn_task *task) {
    switch (task->query->question) {
    case WEND_SHORTEST: wn_solve_shortest(task); break;
    case WEND_TRADEOFF: wn_solve_tradeoff(task); break;
    case WEND_EXACT: wn_solve_exact(task); break;
    case WEND_LENGTHS: wn_solve_lengths(task); break;
    case WEND_LONGEST: wn_solve_longest(task); break;
    case WEND_COUNT: wn_solve_count(task); break;
    case WEND_ROUTES: wn_solve_routes(task); break;
    case WEND_DISTANCES: wn_solve_distances(task); break;
    case WEND_WALLS: wn_solve_walls(task); break;
    }
}

/* An answer that lacks the waypoints that were asked for is not yet one. */
static void add_waypoints(const wn_task *task) {
    wend_answer *answer = task->answer;
    const wend_route *route = answer->route ? answer->route : answer->nearest;
    if (answer->verdict == WEND_UNKNOWN || !route) return;
    wn_heap_rewind(&task->run->scratch, 0);
    if (wn_add_waypoints(task, route)) return;
    answer->verdict = WEND_UNKNOWN;
    answer->route = answer->nearest = NULL;
    answer->on_some.count = answer->on_every.count = 0;
    answer->breaks_needed = WEND_NONE;
}

static void note_idle_rules(const wn_task *task) {
    wend_answer *answer = task->answer;
    if (task->query->diagonal == WEND_DIAGONAL_NEVER && task->query->diagonal_cost != WN_SQRT_2 &&
        !wn_notes_add(&answer->notes, &answer->heap,
                      "No move is diagonal, so `diagonal-cost` changes nothing; "
                      "`diagonal='always'` allows them."))
        (void)wn_run_require(task->run, &answer->heap, NULL);
}

static wend_status run_task(wn_task *task, wend_error *error) {
    note_idle_rules(task);
    WN_TRY(wn_resolve_map(task, error));
    if (wn_stopped(task->run)) return WEND_OK;
    dispatch(task);
    if (task->query->size > 1 && task->answer->verdict == WEND_NO) wn_explain_by_size(task);
    if (task->query->waypoints) add_waypoints(task);
    return WEND_OK;
}

static void explain_stop(wend_answer *answer, const wn_run *run) {
    wend_reason reason = wend_status_reason(wn_run_status(run, NULL));
    bool of_memory = reason == WEND_REASON_MEMORY_LIMIT;
    const char *text = of_memory && run->stop_text ? run->stop_text : wend_limit_text(reason);
    if (!of_memory || run->bytes_needed <= 0) {
        wn_answer_explain(answer, reason, "%s", text);
        return;
    }
    static const char *const units[] = {"KB", "MB", "GB", "TB", "PB"};
    size_t unit = 0;
    double need = run->bytes_needed / 1024;
    for (; need >= 10000 && unit + 1 < WN_COUNT_OF(units); unit++) need /= 1024;
    wn_answer_explain(answer, reason, "%s; it needs at least %d %s", text,
                      need < 10000 ? (int)need : 10000, units[unit]);
}

/* A route that was found although a limit got in the way may not be the usual one, so the answer
 * says that. False when the allocator fails. */
static bool note_limit(wend_answer *answer, const wn_run *run) {
    bool has_cells = answer->verdict == WEND_YES && answer->route && answer->route->cells;
    return !has_cells || !(run->was_resumed || wn_stopped(run)) ||
           wn_notes_add(&answer->notes, &answer->heap,
                        "A limit was reached on the way, so another run may give another route of "
                        "this length.");
}

wend_status wn_finish_answer(wend_answer *answer, const wn_run *run, wend_error *error) {
    bool is_unknown = answer->verdict == WEND_UNKNOWN;
    if (run->stop == WN_STOP_OVERFLOW || (is_unknown && run->stop == WN_STOP_OUT_OF_MEMORY))
        return wn_run_status(run, error);
    if (is_unknown) explain_stop(answer, run);
    else if (!note_limit(answer, run)) return wn_fail_memory(error);
    WN_ASSERT(wn_answer_is_valid(answer));
    return WEND_OK;
}

wend_status wn_begin_answer(wend_solver *solver, const wend_query *query, const wn_notes *notes,
                            wend_answer **answer, wend_error *error) {
    wend_answer *made = wn_answer_make(wn_heap_make(&solver->heap.allocator, NULL), query);
    if (!made || !wn_notes_copy(&made->notes, &made->heap, notes)) {
        wend_answer_destroy(made);
        return wn_fail_memory(error);
    }
    *answer = made;
    return WEND_OK;
}

static wend_status fill_answer(wend_solver *solver, const wend_map *map, wend_answer *answer,
                               wend_error *error) {
    /* The answer joins the meter once made, so that even the lowest limit gets an unknown. */
    answer->heap.meter = &solver->meter;
    solver->meter.used += answer->heap.used;

    wn_run *run = &solver->run;
    wn_run_restart(run);
    const wn_features *features = &solver->resolved.bound.features;
    wend_status status =
        run_task(&(wn_task){map, &answer->query, answer, run, &solver->keep, features}, error);
    wn_heap_rewind(&run->scratch, 0);
    if (answer->route) answer->route = wn_route_drop_unwanted(answer, answer->route);
    if (answer->nearest) answer->nearest = wn_route_drop_unwanted(answer, answer->nearest);
    wn_heap_leave_meter(&answer->heap);
    if (wn_stopped(run)) wn_drop_kept_memory(solver);
    return status == WEND_OK ? wn_finish_answer(answer, run, error) : status;
}

wend_status wend_solver_prepare(wend_solver *solver, wend_map *map, const wend_query *sample,
                                wend_error *error) {
    if (!solver || !map || !sample) return wn_fail_null(error);
    wn_end_listing(solver);
    wn_run_restart(&solver->run);
    wn_prepare(&solver->run, map, sample);
    wn_heap_destroy(&solver->run.scratch);
    return solver->run.stop == WN_STOP_OUT_OF_MEMORY ? wn_fail_memory(error) : WEND_OK;
}

wend_status wend_solve(wend_solver *solver, const wend_map *map, const wend_query *query,
                       wend_answer **answer, wend_error *error) {
    if (answer) *answer = NULL;
    if (!solver || !map || !query || !answer) return wn_fail_null(error);
    wend_answer *made = NULL;
    wn_end_listing(solver);
    WN_TRY(wn_resolve(map, query, &solver->heap, &solver->resolved, error));
    WN_TRY(wn_begin_answer(solver, &solver->resolved.bound.query, &map->notes, &made, error));
    wend_status status = fill_answer(solver, map, made, error);
    if (status == WEND_OK) *answer = made;
    else wend_answer_destroy(made);
    return status;
}

/* A field from other ends may need a little more memory than this one did. So a solver that had to
 * grow for it takes room to grow on, and a game's later frames call no allocator. Under a limit it
 * takes only what it needs. */
static void take_room_to_grow(wend_solver *solver) {
    enum { LEAST = 64 << 10, MOST = 32 << 20, TIMES_THE_USE = 3 };
    wn_heap *heap = &solver->keep.heap;
    if (!wn_heap_has_limit(heap))
        wn_heap_reserve(heap, (size_t)wn_min(LEAST + TIMES_THE_USE * (int64_t)heap->used, MOST));
}

static wend_status fill_field(wend_solver *solver, const wend_map *map, const wend_query *query,
                              wend_field *field, wend_error *error) {
    if (query->question != WEND_DISTANCES)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a field answers distances, not %s",
                       wend_question_name(query->question));
    if (field->rows != map->rows || field->cols != map->cols)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "the field has %" PRId32 " x %" PRId32 " cells, and the map %" PRId32
                       " x %" PRId32,
                       field->rows, field->cols, map->rows, map->cols);
    wn_end_listing(solver);
    WN_TRY(wn_resolve(map, query, &solver->heap, &solver->resolved, error));
    const wn_bound_query *bound = &solver->resolved.bound;
    wn_run *run = &solver->run;
    wn_run_restart(run);
    const size_t kept_before = solver->keep.heap.used;
    wn_task task = {map, &bound->query, NULL, run, &solver->keep, &bound->features};
    WN_TRY(wn_resolve_map(&task, error));
    if (!wn_stopped(run)) wn_fill_field(&task, field);
    wn_heap_rewind(&run->scratch, 0);
    if (wn_stopped(run)) wn_drop_kept_memory(solver);
    else if (solver->keep.heap.used > kept_before || !solver->keep.heap.reserve)
        take_room_to_grow(solver);
    return wn_run_status(run, error);
}

wend_status wend_solve_field(wend_solver *solver, const wend_map *map, const wend_query *query,
                             wend_field *field, wend_error *error) {
    wend_status status = solver && map && query && field
                             ? fill_field(solver, map, query, field, error)
                             : wn_fail_null(error);
    if (status != WEND_OK && field) wn_field_clear(field);
    return status;
}
