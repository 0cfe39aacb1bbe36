/* A batch of requests that are in memory. */
#include "base/error.h"
#include "host/batch/pool.h"
#include "wend/batch.h"

typedef struct request_list {
    const wend_map *map;
    wend_request *const *requests;
    size_t count;
    wend_result_fn result;
    void *context;
} request_list;

static bool take_request(void *context, wn_pool_worker *worker) {
    const request_list *list = context;
    wn_job *job = &worker->job;
    if ((size_t)job->number == list->count) return false;
    job->map = list->map;
    job->request = list->requests[job->number];
    job->result.fraction = (double)(job->number + 1) / (double)list->count;
    return true;
}

static wend_status hand_over(void *context, const wn_job *job, wend_answer **answer,
                             wend_write_fn write, void *write_context) {
    (void)write, (void)write_context;
    const request_list *list = context;
    list->result(list->context, (size_t)job->number, *answer, *answer ? NULL : &job->failure);
    *answer = NULL;
    return WEND_OK;
}

wend_status wend_solve_all(const wend_map *map, wend_request *const *requests, size_t count,
                           wend_limits limits, wend_result_fn result, wend_poll_fn poll,
                           void *context, wend_error *error) {
    if (!map || (!requests && count) || !result) return wn_fail_null(error);
    if (!count) return WEND_OK;
    request_list list = {map, requests, count, result, context};
    int32_t threads = wend_host_jobs(limits.jobs);
    int32_t workers = (int32_t)wn_min(threads, (int64_t)count);
    /* malloc is faster for many small queries, but keeps freed blocks, and so would take the
     * process well past a limit that the caller has named. */
    wn_pool pool = {
        .source = {&list, .take = take_request, .reply = hand_over},
        .limits = {limits.seconds, limits.bytes ? limits.bytes : wend_host_memory(), workers},
        .threads_per_job = threads / workers,
        .allocator = limits.bytes ? wend_host_allocator() : NULL};
    return wn_pool_run(&pool, (wn_client){.poll = poll, .poll_context = context}, (int64_t)count,
                       error);
}
