#include "host/batch/pool.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "host/host.h"

enum { MOST_PARKED_BYTES = 8 << 20 };

/* The most that a solver may hold for this job, when it has all the memory. */
static size_t memory_for(const wn_pool *pool, const wn_job *job) {
    size_t own = wend_request_limits(job->request).bytes, limit = own ? own : pool->limits.bytes;
    return limit > pool->map_bytes ? limit - pool->map_bytes : 1;
}

/* An eighth is left for the program, its stacks and the results that wait to be written. */
static size_t share_of_memory(const wn_pool *pool) {
    size_t left = pool->limits.bytes > pool->map_bytes ? pool->limits.bytes - pool->map_bytes : 0;
    return left / 8 * 7 / (size_t)pool->limits.jobs + 1;
}

/* A solver lets go of its memory when its limit changes. */
static void empty_solver(wend_solver *solver) { wend_solver_set_memory_limit(solver, 1); }

static bool drop_idle(const wn_pool *pool) {
    return pool->source.drop_idle && pool->source.drop_idle(pool->source.context);
}

/* Only while no solver is at work. */
static void drop_kept_memory(wn_pool *pool) {
    for (int32_t i = 0; i < pool->started; i++) empty_solver(pool->workers[i].solver);
    drop_idle(pool);
}

void wn_pool_drain(wn_pool *pool) { wn_reorder_wait_for(&pool->order, pool->taken); }

void wn_pool_make_room(wn_pool *pool) {
    wn_pool_drain(pool);
    drop_kept_memory(pool);
}

void wn_pool_prepare(wn_pool_worker *worker, wend_map *map) {
    wn_pool_drain(worker->pool);
    worker->deadline = INFINITY;
    wend_solver_set_memory_limit(worker->solver, memory_for(worker->pool, &worker->job));
    /* If it fails, the queries are only slower. */
    (void)wend_solver_prepare(worker->solver, map, wend_request_query(worker->job.request), NULL);
}

static wend_status make_levels(wn_job *job, wend_solver *solver) {
    const wend_level *level = NULL;
    do WN_TRY(wend_puzzle_next(job->puzzle, solver, &level, &job->failure));
    while (level);
    return WEND_OK;
}

/* NULL for a puzzle, or if the job's failure says why. */
static wend_answer *solve_within(wn_pool_worker *self, size_t bytes) {
    wn_job *job = &self->job;
    double own = wend_request_limits(job->request).seconds;
    double seconds = own > 0 ? own : self->pool->limits.seconds;
    self->deadline = seconds > 0 ? wend_host_seconds() + seconds : INFINITY;
    wend_solver_set_memory_limit(self->solver, bytes);
    wend_answer *answer = NULL;
    job->failure.status = job->puzzle
                              ? make_levels(job, self->solver)
                              : wend_solve(self->solver, job->map, wend_request_query(job->request),
                                           &answer, &job->failure);
    return answer;
}

static bool ran_out(const wn_job *job, const wend_answer *answer) {
    return job->failure.status == WEND_ERROR_MEMORY ||
           wend_answer_reason(answer) == WEND_REASON_MEMORY_LIMIT;
}

static bool add_to_reply(void *context, const void *bytes, size_t size) {
    wn_pool_worker *self = context;
    size_t longest = self->pool->limits.bytes / 64 / (size_t)self->pool->limits.jobs;
    return self->reply.size + size <= longest && wn_text_write(&self->reply, bytes, size);
}

/* False, with the reply left empty, if it is too long to hold. */
static bool hold_reply(wn_pool_worker *self, wend_answer **answer) {
    const wn_job_source *source = &self->pool->source;
    if (source->reply(source->context, &self->job, answer, add_to_reply, self) == WEND_OK)
        return true;
    wn_heap_release(&self->heap, self->reply.bytes);
    self->reply = (wn_text){.heap = &self->heap};
    return false;
}

/* Straight to the output, for a job whose turn it is. */
static void write_reply(wn_pool_worker *self, wend_answer **answer) {
    wn_pool *pool = self->pool;
    pool->source.reply(pool->source.context, &self->job, answer, wn_reorder_write, &pool->order);
}

/* False if the job must run again alone: it outgrew its share, or its long reply was still waiting
 * when an earlier job needed the memory. */
static bool answer_beside_others(wn_pool_worker *self) {
    wn_pool *pool = self->pool;
    size_t share = share_of_memory(pool), most = memory_for(pool, &self->job);
    wn_reorder_take_share(&pool->order);
    wend_answer *answer = solve_within(self, most < share ? most : share);
    bool is_final = !ran_out(&self->job, answer) || (answer && most <= share);
    if (is_final && answer && !hold_reply(self, &answer)) {
        is_final = wn_reorder_await_turn(&pool->order, self->job.number);
        if (is_final) write_reply(self, &answer);
    }
    wend_answer_destroy(answer);
    wn_reorder_return_share(&pool->order);
    return is_final;
}

static void answer_alone(wn_pool_worker *self) {
    wn_pool *pool = self->pool;
    const wn_job *job = &self->job;
    size_t own_bytes = wend_request_limits(job->request).bytes;
    bool asks_for_more = own_bytes > pool->limits.bytes;
    wn_reorder_claim_turn(&pool->order, job->number);
    if (pool->limits.jobs > 1) drop_kept_memory(pool);
    if (asks_for_more) wn_move_process_limit(own_bytes);
    wend_answer *answer = solve_within(self, memory_for(pool, job));
    if (ran_out(job, answer) && drop_idle(pool)) {
        wend_answer_destroy(answer);
        answer = solve_within(self, memory_for(pool, job));
    }
    if (answer) write_reply(self, &answer);
    wend_answer_destroy(answer);
    if (pool->limits.jobs > 1 || asks_for_more) empty_solver(self->solver);
    if (asks_for_more) wn_move_process_limit(pool->limits.bytes);
}

static void answer_job(wn_pool_worker *self) {
    wn_pool *pool = self->pool;
    wn_job *job = &self->job;
    self->reply.size = 0;
    if (job->failure.status == WEND_OK && !job->asks_nothing &&
        (pool->limits.jobs == 1 || !answer_beside_others(self)))
        answer_alone(self);
    wend_answer *none = NULL;
    bool has_no_answer = job->failure.status != WEND_OK || job->asks_nothing || job->puzzle;
    if (has_no_answer && !hold_reply(self, &none)) {
        wn_reorder_wait_for(&pool->order, job->number);
        write_reply(self, &none);
    }
    if (pool->source.release) pool->source.release(pool->source.context, job);
    job->result.bytes = self->reply.bytes;
    job->result.size = self->reply.size;
    wn_reorder_send(&pool->order, job->number, job->result);
}

static wend_poll_result poll_worker(void *context, const wend_progress *progress) {
    (void)progress;
    wn_pool_worker *self = context;
    wend_poll_result stop = wn_reorder_poll(&self->pool->order);
    return stop == WEND_CONTINUE && wend_host_seconds() >= self->deadline ? WEND_STOP_TIME_LIMIT
                                                                          : stop;
}

static bool equip(wn_pool *pool, wn_pool_worker *self) {
    if (self->solver) return true;
    self->pool = pool;
    self->heap = wn_heap_make(NULL, NULL);
    self->reply.heap = self->job.members.heap = &self->heap;
    if (wend_solver_create(pool->allocator, &self->solver, NULL) != WEND_OK) return false;
    wend_solver_set_jobs(self->solver, pool->threads_per_job);
    wend_solver_set_poll(self->solver, poll_worker, self);
    return true;
}

static void *work(void *context);

/* Also starts one more thread, if there may be another. Without it, the batch is only slower. */
static bool take_job(wn_pool_worker *self) {
    wn_pool *pool = self->pool;
    pthread_mutex_lock(&pool->input);
    self->job.number = pool->taken;
    self->job.failure.status = WEND_OK;
    bool found = !pool->has_ended && pool->order.stop == WEND_CONTINUE &&
                 pool->source.take(pool->source.context, self);
    if (found) pool->taken++;
    else pool->has_ended = true;
    if (found && pool->started < pool->limits.jobs) {
        wn_pool_worker *next = &pool->workers[pool->started];
        if (equip(pool, next) && pthread_create(&next->thread, NULL, work, next) == 0)
            pool->started++;
    }
    pthread_mutex_unlock(&pool->input);
    return found;
}

static void *work(void *context) {
    while (take_job(context)) answer_job(context);
    return NULL;
}

wend_status wn_pool_run(wn_pool *pool, wn_client client, int64_t window, wend_error *error) {
    WN_ASSERT(pool->limits.bytes > 0 && pool->limits.jobs > 0 && window > 0);
    size_t spare_bytes = (size_t)wn_min((int64_t)(pool->limits.bytes / 64), MOST_PARKED_BYTES);
    pool->workers = calloc((size_t)pool->limits.jobs, sizeof *pool->workers);
    pool->input = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    pool->started = 1;
    bool is_ready = wn_reorder_begin(&pool->order, client, window, spare_bytes) && pool->workers &&
                    equip(pool, pool->workers);
    if (is_ready) {
        /* Once a worker has found no job, `taken` and `started` are final. */
        work(pool->workers);
        wn_pool_drain(pool);
        for (int32_t i = 1; i < pool->started; i++) pthread_join(pool->workers[i].thread, NULL);
    }
    for (int32_t i = 0; pool->workers && i < pool->limits.jobs; i++) {
        wend_solver_destroy(pool->workers[i].solver);
        wn_heap_destroy(&pool->workers[i].heap);
    }
    free(pool->workers);
    wn_reorder_end(&pool->order);
    if (!is_ready) return wn_fail_memory(error);
    return pool->order.write_failed
               ? wn_fail(error, WEND_ERROR_IO, "the output could not be written")
               : WEND_OK;
}
