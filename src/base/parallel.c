#include "base/parallel.h"

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__wasm__)
#define HAS_THREADS
#include <pthread.h>
#include <sched.h>

struct wn_thread_group {
    pthread_mutex_t lock; /* guards the fields below, and the parent run */
    pthread_cond_t news;  /* for the parent's thread */
    pthread_cond_t new_round;
    wn_run *parent;
    wn_worker *const *workers;
    size_t count;
    wn_rounds rounds;
    size_t begun, ended; /* jobs of this round */
    bool is_over;
    size_t threads_at_work;
    uint64_t work; /* done since the parent last looked */
};

static void lock(wn_thread_group *group) {
    if (group) pthread_mutex_lock(&group->lock);
}

static void unlock(wn_thread_group *group) {
    if (group) pthread_mutex_unlock(&group->lock);
}

/* Returns false if there is no group to tell. */
static bool tell_group(wn_thread_group *group, uint64_t work) {
    if (!group) return false;
    group->work += work;
    /* Waking the parent takes a core from some worker, so the first few share one poll. */
    const uint64_t sharing = (uint64_t)wn_min((int64_t)group->threads_at_work, 4);
    if (group->work >= group->parent->work_per_poll * sharing) pthread_cond_signal(&group->news);
    return true;
}

#else

static void lock(wn_thread_group *group) { (void)group; }
static void unlock(wn_thread_group *group) { (void)group; }
static bool tell_group(wn_thread_group *group, uint64_t work) {
    return (void)group, (void)work, false;
}

#endif

/* A worker's allocator is the parent's scratch heap, so one meter covers them all. */

static void *allocate(void *context, size_t size, bool zeroed) {
    wn_worker *worker = context;
    lock(worker->group);
    void *block = (zeroed ? wn_take_zeroed : wn_take)(worker->parent, size, 1);
    unlock(worker->group);
    return block;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    (void)old_size;
    wn_worker *worker = context;
    wn_heap *heap = &worker->parent->scratch;
    lock(worker->group);
    void *moved = wn_run_require(worker->parent, heap, wn_heap_resize(heap, block, new_size, 1));
    unlock(worker->group);
    return moved;
}

static void release(void *context, void *block, size_t size) {
    (void)size;
    wn_worker *worker = context;
    lock(worker->group);
    wn_release(worker->parent, block);
    unlock(worker->group);
}

static wend_poll_result pass_work_on(void *context, const wend_progress *progress) {
    wn_worker *worker = context;
    uint64_t work = progress->work - worker->work_passed_on;
    worker->work_passed_on = progress->work;
    lock(worker->group);
    if (!tell_group(worker->group, work)) wn_spend(worker->parent, work);
    bool stopped = wn_stopped(worker->parent);
    unlock(worker->group);
    return stopped ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

void wn_worker_open(wn_worker *worker, wn_run *parent, void (*job)(void *context), void *context) {
    wend_allocator allocator = {allocate, resize, release, worker};
    *worker = (wn_worker){.run = {.scratch = wn_heap_make(&allocator, NULL),
                                  .work_per_poll = parent->work_per_poll,
                                  .poll = pass_work_on,
                                  .poll_context = worker,
                                  .jobs = 1,
                                  .cpu = parent->cpu},
                          .job = job,
                          .context = context,
                          .parent = parent};
    wn_run_restart(&worker->run);
}

static void do_job(wn_worker *worker) {
    WN_ASSERT(worker->run.poll_context == worker); /* it has not moved */
    worker->job(worker->context);
    pass_work_on(worker, &worker->run.progress);
}

static bool has_next_round(const wn_run *parent, wn_rounds rounds) {
    return rounds.next && !wn_stopped(parent) && rounds.next(rounds.context);
}

#ifdef HAS_THREADS

/* Returns whether there is a job to begin, in this round or a later one. The wait for the other
 * jobs of a round is usually short. A thread that slept through it might be woken on a core that is
 * busy, so it first keeps its own for a while. */
static bool wait_for_a_job(wn_thread_group *group) {
    int turns_awake = 1000;
    while (group->begun == group->count && group->rounds.next && !group->is_over) {
        if (turns_awake) {
            turns_awake--;
            unlock(group);
            sched_yield();
            lock(group);
        } else {
            pthread_cond_wait(&group->new_round, &group->lock);
        }
    }
    return group->begun < group->count && !wn_stopped(group->parent);
}

static void end_job(wn_thread_group *group) {
    if (++group->ended < group->count) return;
    group->is_over = !has_next_round(group->parent, group->rounds);
    if (!group->is_over) group->begun = group->ended = 0;
    pthread_cond_broadcast(&group->new_round);
}

static void *take_jobs(void *context) {
    wn_thread_group *group = context;
    lock(group);
    while (wait_for_a_job(group)) {
        wn_worker *worker = group->workers[group->begun++];
        unlock(group);
        worker->group = group;
        do_job(worker);
        worker->group = NULL;
        lock(group);
        end_job(group);
    }
    group->threads_at_work--;
    tell_group(group, 0);
    unlock(group);
    return NULL;
}

/* The calling thread only polls. Returns false if not one thread could be started. */
static bool run_on_threads(wn_run *parent, wn_worker *const *workers, size_t count, size_t threads,
                           wn_rounds rounds) {
    enum { MOST_THREADS = 64 };
    wn_thread_group group = {.lock = PTHREAD_MUTEX_INITIALIZER,
                             .news = PTHREAD_COND_INITIALIZER,
                             .new_round = PTHREAD_COND_INITIALIZER,
                             .parent = parent,
                             .workers = workers,
                             .count = count,
                             .rounds = rounds};
    pthread_t ids[MOST_THREADS];
    size_t started = 0;
    lock(&group);
    while (started < threads && started < MOST_THREADS &&
           pthread_create(&ids[started], NULL, take_jobs, &group) == 0)
        started++;
    group.threads_at_work = started;
    while (group.threads_at_work) {
        pthread_cond_wait(&group.news, &group.lock);
        wn_spend(parent, group.work);
        group.work = 0;
    }
    unlock(&group);
    for (size_t i = 0; i < started; i++) pthread_join(ids[i], NULL);
    pthread_cond_destroy(&group.news);
    pthread_cond_destroy(&group.new_round);
    pthread_mutex_destroy(&group.lock);
    return started > 0;
}

#endif

bool wn_workers_run_rounds(wn_run *parent, wn_worker *const *workers, size_t count, int32_t threads,
                           wn_rounds rounds) {
#ifdef HAS_THREADS
    size_t useful = (size_t)wn_min(threads, (int64_t)count);
    if (useful > 1 && run_on_threads(parent, workers, count, useful, rounds))
        return !wn_stopped(parent);
#else
    (void)threads;
#endif
    do {
        for (size_t i = 0; i < count && !wn_stopped(parent); i++) do_job(workers[i]);
    } while (has_next_round(parent, rounds));
    return !wn_stopped(parent);
}

bool wn_workers_run(wn_run *parent, wn_worker *const *workers, size_t count, int32_t threads) {
    return wn_workers_run_rounds(parent, workers, count, threads, (wn_rounds){0});
}
