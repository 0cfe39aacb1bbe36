/* Solves without the GIL. A poll written in Python would take it every millisecond, and ctypes
 * would swallow a KeyboardInterrupt raised there. */
#include "glue.h"
#include "machine.h"

/* Taking the GIL from a busy thread costs 5 ms, so look for signals only this often. */
static const double signal_interval = 0.05;

typedef struct watch {
    const glue_limits *limits;
    double deadline;
    double next_signal_check;
    PyThreadState *thread;
} watch;

static bool handler_raised(watch *watching) {
    PyEval_RestoreThread(watching->thread);
    bool raised = PyErr_CheckSignals() != 0;
    watching->thread = PyEval_SaveThread();
    return raised;
}

static wend_poll_result poll(void *context, const wend_progress *progress) {
    (void)progress;
    watch *watching = context;
    const glue_limits *limits = watching->limits;
    if (limits->cancelled && *limits->cancelled) return WEND_STOP_CANCELLED;
    double now = machine_seconds();
    if (now >= watching->deadline) return WEND_STOP_TIME_LIMIT;
    if (!limits->checks_signals || now < watching->next_signal_check) return WEND_CONTINUE;
    watching->next_signal_check = now + signal_interval;
    return handler_raised(watching) ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

static void begin(watch *watching, wend_solver *solver, const glue_limits *limits) {
    double now = machine_seconds();
    *watching = (watch){limits, now + limits->seconds, now + signal_interval, PyEval_SaveThread()};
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
                         wend_diagonal diagonal, wend_error *error) {
    watch watching;
    begin(&watching, solver, limits);
    wend_status status = wend_solver_prepare(solver, map, diagonal, error);
    end(&watching, solver);
    return status;
}

size_t glue_default_memory(void) { return machine_memory(); }

int glue_cores(void) { return machine_cores(); }
