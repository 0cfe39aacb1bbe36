/* Runs several jobs at once, each with a run of its own.
 *
 * A worker counts its own work, so a job that ends on that count does the same on any number of
 * threads. Its work and memory are also the parent run's: the parent's limits stop it, and the
 * parent is polled only on its own thread. Without POSIX threads, the jobs take turns. */
#pragma once

#include "base/run.h"

typedef struct wn_thread_group wn_thread_group;

typedef struct wn_worker {
    wn_run run; /* its scratch memory lasts from job to job, and ends with the parent's */
    void (*job)(void *context);
    void *context;

    wn_run *parent;
    wn_thread_group *group; /* only while it runs on a thread of its own */
    uint64_t work_passed_on;
} wn_worker;

/* The worker must not move afterwards. */
void wn_worker_open(wn_worker *worker, wn_run *parent, void (*job)(void *context), void *context);

/* Does each worker's job once, on at most `threads` threads. Returns false if the parent has
 * stopped; then some of the jobs may not have begun. */
bool wn_workers_run(wn_run *parent, wn_worker *const *workers, size_t count, int32_t threads);

/* `next` is called whenever every job has ended, on any of the threads. It prepares another round
 * of the same jobs, or returns false. It must be quick, and may not use the parent run. */
typedef struct wn_rounds {
    bool (*next)(void *context);
    void *context;
} wn_rounds;

/* Like wn_workers_run again and again, but the threads are started only once. */
bool wn_workers_run_rounds(wn_run *parent, wn_worker *const *workers, size_t count, int32_t threads,
                           wn_rounds rounds);
