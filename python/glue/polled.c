/* Runs the library's long calls without the GIL. The poll is in C, because one written in Python
 * would take the GIL every millisecond, and ctypes would swallow a KeyboardInterrupt raised there.
 */
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "glue.h"

/* In seconds. Taking the GIL from a busy thread costs 5 ms, so turn to Python only this often. */
static const double python_interval = 0.05;

typedef struct long_call {
    PyObject *goes_on;
    double began;
    double deadline;
    double next_turn;      /* of Python */
    pthread_t caller;      /* a batch polls on all its threads, and only this one is Python's */
    PyThreadState *thread; /* the caller's, while the GIL is released */
    atomic_bool is_cancelled;
} long_call;

/* With `seconds` of 0 there is no time limit. */
static long_call release_gil(PyObject *goes_on, double seconds) {
    double now = wend_host_seconds();
    return (long_call){.goes_on = goes_on,
                       .began = now,
                       .deadline = seconds > 0 ? now + seconds : INFINITY,
                       .next_turn = now + python_interval,
                       .caller = pthread_self(),
                       .thread = PyEval_SaveThread()};
}

static wend_status retake_gil(const long_call *call, wend_status status) {
    PyEval_RestoreThread(call->thread);
    return status;
}

static void turn_to_python(long_call *call, const wend_progress *progress) {
    PyEval_RestoreThread(call->thread);
    PyObject *reply = NULL;
    if (PyErr_CheckSignals() == 0)
        reply = PyObject_CallFunction(call->goes_on, "n", (ptrdiff_t)progress);
    bool is_last_turn = reply == &_Py_NoneStruct;
    if (!reply || (!is_last_turn && PyObject_IsTrue(reply) <= 0)) call->is_cancelled = true;
    Py_DecRef(reply);
    call->thread = PyEval_SaveThread();
    call->next_turn = is_last_turn ? INFINITY : wend_host_seconds() + python_interval;
}

static wend_poll_result poll(void *context, const wend_progress *progress) {
    long_call *call = context;
    double now = wend_host_seconds();
    if (now >= call->deadline) return WEND_STOP_TIME_LIMIT;
    if (!call->is_cancelled && pthread_equal(pthread_self(), call->caller) &&
        now >= call->next_turn)
        turn_to_python(call, progress);
    return call->is_cancelled ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

static size_t memory_limit(wend_limits limits) {
    static atomic_size_t default_bytes; /* measured once, as that takes longer than a small query */
    if (!default_bytes) default_bytes = wend_host_memory();
    return limits.bytes ? limits.bytes : default_bytes;
}

/* Asking the system for the usable cores takes as long as a small search, so a thread asks again
 * only after a while. */
static int32_t usable_jobs(int32_t wanted, double now) {
    static _Thread_local int32_t cores;
    static _Thread_local double good_until = -INFINITY;
    if (wanted) return wend_host_jobs(wanted);
    if (now >= good_until) {
        cores = wend_host_jobs(0);
        good_until = now + python_interval;
    }
    return cores;
}

/* The solver keeps the pointer to `call` after that has ended, so every use of it begins here. */
static void limit_solver(wend_solver *solver, wend_limits limits, long_call *call) {
    wend_solver_set_memory_limit(solver, memory_limit(limits));
    wend_solver_set_jobs(solver, usable_jobs(limits.jobs, call->began));
    wend_solver_set_poll(solver, poll, call);
}

wend_status glue_solve(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                       wend_request *request, wend_answer **answer, wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(request).seconds);
    limit_solver(solver, wend_request_limits(request), &call);
    return retake_gil(&call, wend_solve(solver, map, wend_request_query(request), answer, error));
}

wend_status glue_solve_field(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                             wend_request *request, wend_field *field, wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(request).seconds);
    limit_solver(solver, wend_request_limits(request), &call);
    const wend_query *query = wend_request_query(request);
    return retake_gil(&call, wend_solve_field(solver, map, query, field, error));
}

wend_status glue_begin_routes(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                              wend_request *request, wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(request).seconds);
    limit_solver(solver, wend_request_limits(request), &call);
    return retake_gil(&call, wend_routes_begin(solver, map, wend_request_query(request), error));
}

wend_status glue_next_route(PyObject *goes_on, wend_solver *solver, const wend_request *request,
                            double began, wend_answer **answer, wend_error *error) {
    double seconds = wend_request_limits(request).seconds;
    long_call call = release_gil(goes_on, 0);
    if (seconds > 0) call.deadline = began + seconds;
    if (call.began >= call.deadline) { /* routes that come at once are not polled for long */
        wend_error_set(error, WEND_ERROR_TIME_LIMIT, "%s", wend_limit_text(WEND_REASON_TIME_LIMIT));
        return retake_gil(&call, WEND_ERROR_TIME_LIMIT);
    }
    wend_solver_set_poll(solver, poll, &call);
    return retake_gil(&call, wend_routes_next(solver, answer, error));
}

wend_status glue_prepare(PyObject *goes_on, wend_solver *solver, wend_map *map,
                         wend_request *sample, wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(sample).seconds);
    limit_solver(solver, wend_request_limits(sample), &call);
    return retake_gil(&call, wend_solver_prepare(solver, map, wend_request_query(sample), error));
}

wend_status glue_make_levels(PyObject *goes_on, wend_solver *solver, wend_puzzle *puzzle,
                             const wend_request *request, const char **reason, wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(request).seconds);
    limit_solver(solver, wend_request_limits(request), &call);
    const wend_level *level = NULL;
    wend_status status = WEND_OK;
    do status = wend_puzzle_next(puzzle, solver, &level, error);
    while (level);
    wend_reason limit = wend_status_reason(status);
    *reason = limit ? wend_reason_name(limit) : NULL;
    return retake_gil(&call, limit ? WEND_OK : status);
}

wend_status glue_picture(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                         wend_answer *answer, const char *name, wend_picture **picture,
                         wend_error *error) {
    long_call call = release_gil(goes_on, 0);
    limit_solver(solver, (wend_limits){0}, &call);
    wend_status status = answer ? wend_explain(solver, map, answer, error) : WEND_OK;
    if (status == WEND_OK)
        status = wend_picture_create_polled(NULL, map, answer, name, poll, &call, picture, error);
    return retake_gil(&call, status);
}

wend_status glue_check(PyObject *goes_on, const wend_map *map, const wend_answer *answer,
                       const wend_request *request, wend_memory_cap *cap, wend_check **check,
                       wend_error *error) {
    long_call call = release_gil(goes_on, wend_request_limits(request).seconds);
    *cap = (wend_memory_cap){.limit = memory_limit(wend_request_limits(request))};
    wend_allocator capped = wend_capped_allocator(cap);
    return retake_gil(&call,
                      wend_check_answer_polled(&capped, map, answer, poll, &call, check, error));
}

wend_status glue_read(PyObject *goes_on, wend_reader *reader, wend_map **map, wend_error *error) {
    long_call call = release_gil(goes_on, 0);
    wend_reader_set_poll(reader, poll, &call);
    return retake_gil(&call, wend_reader_next(reader, map, error));
}

typedef struct batch_call {
    long_call call; /* first, so that `poll` can take the same context */
    bool skips_bad;
    wend_answer **answers;
} batch_call;

static void keep_result(void *context, size_t index, wend_answer *answer,
                        const wend_error *failure) {
    batch_call *batch = context;
    batch->answers[index] = answer;
    if (!answer && !batch->skips_bad && failure->status != WEND_ERROR_MEMORY)
        batch->call.is_cancelled = true;
}

wend_status glue_solve_all(PyObject *goes_on, const wend_map *map, const wend_request *whole,
                           wend_request *const *requests, size_t count, bool skips_bad,
                           wend_answer **answers, wend_error *error) {
    batch_call batch = {release_gil(goes_on, 0), skips_bad, answers};
    return retake_gil(&batch.call, wend_solve_all(map, requests, count, wend_request_limits(whole),
                                                  keep_result, poll, &batch, error));
}
