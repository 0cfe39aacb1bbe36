/* The thread pool of a batch. Each worker takes the next job from a source, solves it on its own
 * solver, and sends the result to the reorder buffer. Threads start only as jobs arrive, and the
 * calling thread is the first worker. */
#pragma once

#include "base/text.h"
#include "host/batch/reorder.h"
#include "wend/host.h"
#include "wend/puzzle.h"

typedef struct wn_pool wn_pool;

typedef struct wn_job {
    int64_t number;     /* from 0 */
    wend_error failure; /* if its status is not WEND_OK, the job has no answer */
    const wend_map *map;
    wend_request *request;
    wn_result result; /* the source sets its fraction, and whether it ends a burst */

    /* For a source of lines */
    int64_t line;
    struct wn_cached_map *cached;
    bool asks_nothing;   /* it only edits the map */
    wend_puzzle *puzzle; /* or NULL. Its levels take the place of an answer */
    wn_text members;     /* JSON to repeat in the answer */
} wn_job;

typedef struct wn_pool_worker {
    wn_pool *pool;
    pthread_t thread;
    wend_solver *solver;
    double deadline;
    wn_job job;
    wn_text reply;
    wn_heap heap; /* holds both texts */
} wn_pool_worker;

/* Where the jobs come from and how they are answered. The last two functions may be NULL. */
typedef struct wn_job_source {
    void *context;

    /* Fills in the worker's job, or returns false at the end. One thread at a time calls it. */
    bool (*take)(void *context, wn_pool_worker *worker);

    /* Writes the reply to a job, whose answer may be NULL. It may take the answer and leave NULL.
     * If a write fails, it is called again. */
    wend_status (*reply)(void *context, const wn_job *job, wend_answer **answer,
                         wend_write_fn write, void *write_context);

    void (*release)(void *context, wn_job *job);

    /* Frees what the source keeps only for speed, and says whether there was any. */
    bool (*drop_idle)(void *context);
} wn_job_source;

/* The caller fills in the first group. */
struct wn_pool {
    wn_job_source source;
    wend_limits limits; /* with its bytes and jobs not 0 */
    size_t map_bytes;   /* what the map takes of that memory, or of a job's own limit */
    int32_t threads_per_job;
    const wend_allocator *allocator; /* of the solvers */

    wn_reorder order;
    wn_pool_worker *workers;
    pthread_mutex_t input; /* held while a job is taken, and guards changes to these: */
    _Atomic int32_t started;
    int64_t taken;
    bool has_ended;
};

/* Answers every job. At most `window` results wait for an earlier one. */
wend_status wn_pool_run(wn_pool *pool, wn_client client, int64_t window, wend_error *error);

/* These are for the source's `take`. Each first waits until all earlier jobs are answered. */

void wn_pool_drain(wn_pool *pool);

/* Frees the memory that solvers and the source keep. */
void wn_pool_make_room(wn_pool *pool);

/* Prepares the map for queries like that of the worker's job. */
void wn_pool_prepare(wn_pool_worker *worker, wend_map *map);
