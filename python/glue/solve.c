/* Solves without the GIL. A poll written in Python would take it every millisecond, and ctypes
 * would swallow a KeyboardInterrupt raised there. */
#include "glue.h"
#include "wend/host.h"

/* Taking the GIL from a busy thread costs 5 ms, so turn to Python only this often. */
static const double python_interval = 0.05;

typedef struct watch {
    const glue_limits *limits;
    double deadline;
    double next_turn;
    PyThreadState *thread;
} watch;

static bool python_goes_on(const glue_limits *limits, const wend_progress *progress) {
    if (PyErr_CheckSignals() != 0) return false;
    if (!limits->goes_on) return true;
    PyObject *reply = PyObject_CallFunction(limits->goes_on, "n", (ptrdiff_t)progress);
    bool goes_on = reply && PyObject_IsTrue(reply) > 0;
    Py_DecRef(reply);
    return goes_on;
}

static wend_poll_result poll(void *context, const wend_progress *progress) {
    watch *watching = context;
    const glue_limits *limits = watching->limits;
    if (limits->cancelled && *limits->cancelled) return WEND_STOP_CANCELLED;
    double now = wend_host_seconds();
    if (now >= watching->deadline) return WEND_STOP_TIME_LIMIT;
    bool needs_python = limits->checks_signals || limits->goes_on;
    if (!needs_python || now < watching->next_turn) return WEND_CONTINUE;
    PyEval_RestoreThread(watching->thread);
    bool goes_on = python_goes_on(limits, progress);
    watching->thread = PyEval_SaveThread();
    watching->next_turn = wend_host_seconds() + python_interval;
    return goes_on ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static void begin(watch *watching, wend_solver *solver, const glue_limits *limits) {
    double now = wend_host_seconds();
    *watching = (watch){limits, now + limits->seconds, now + python_interval, PyEval_SaveThread()};
    wend_solver_set_memory_limit(solver, limits->bytes);
    wend_solver_set_jobs(solver, limits->jobs);
    wend_solver_set_poll(solver, poll, watching);
}

static void end(const watch *watching, wend_solver *solver) {
    wend_solver_set_poll(solver, NULL, NULL);
    PyEval_RestoreThread(watching->thread);
}

wend_status glue_solve(wend_solver *solver, const glue_limits *limits, const wend_map *map,
                       const wend_query *query, wend_answer **answer, wend_error *error) {
    watch watching;
    begin(&watching, solver, limits);
    wend_status status = wend_solve(solver, map, query, answer, error);
    end(&watching, solver);
    return status;
}

wend_status glue_prepare(wend_solver *solver, const glue_limits *limits, wend_map *map,
                         const wend_query *sample, wend_error *error) {
    watch watching;
    begin(&watching, solver, limits);
    wend_status status = wend_solver_prepare(solver, map, sample, error);
    end(&watching, solver);
    return status;
}

const wend_allocator *glue_tight_allocator(void) { return wend_host_allocator(); }

size_t glue_default_memory(void) { return wend_host_memory(); }

int glue_cores(void) { return wend_host_cores(); }
