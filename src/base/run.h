/* One run of an engine: its scratch memory, its work so far, and why it must stop, if it must.
 *
 * An engine calls wn_spend as it works and takes memory with wn_take. When either fails it returns
 * at once, and need free nothing: the solver reads `stop` and releases the scratch heap. */
#pragma once

#include "base/bits.h"
#include "base/cpu.h"
#include "base/heap.h"
#include "wend/solver.h"

typedef enum wn_stop {
    WN_RUNNING,
    WN_STOP_TIME_LIMIT,
    WN_STOP_CANCELLED,
    WN_STOP_MEMORY_LIMIT,
    WN_STOP_OUT_OF_MEMORY,
    WN_STOP_OVERFLOW /* a cost that the answer needs is too large for a double */
} wn_stop;

struct wend_progress {
    uint64_t work;
    double fraction;
    int64_t best;
    int64_t at_most;
    int64_t undecided;
};

/* The part of the whole query that is being worked on: from `first` to `first` + `size` of 1. */
typedef struct wn_share {
    double first, size;
    uint64_t work_before; /* these two are from wn_share_by_work, or 0 */
    double work;
} wn_share;

/* About a millisecond. Tests lower it to stop at every point where a run can be stopped. */
enum { WN_WORK_PER_POLL = 1 << 18 };

typedef struct wn_run {
    wn_heap scratch;
    wn_stop stop;
    const char *stop_text;  /* from wn_run_give_up, or NULL */
    double bytes_needed;    /* from wn_run_has_room, or 0 */
    bool was_resumed;       /* after a stop at the memory limit */
    wend_progress progress; /* engines keep this up to date */
    wn_share share;
    uint64_t next_poll;
    uint64_t work_per_poll;
    wend_poll_fn poll;
    void *poll_context;
    int32_t jobs;
    wn_cpu cpu;
} wn_run;

/* A run on one thread that nothing stops but memory. End it with wn_heap_destroy on `scratch`. */
wn_run wn_run_make(const wend_allocator *allocator, wn_meter *meter);

/* Forgets the work, progress and stop of the last query. */
void wn_run_restart(wn_run *run);

/* Keeps the first cause, and makes every later wn_spend fail. */
void wn_run_stop(wn_run *run, wn_stop cause);

/* Stops at the memory limit, unless the run has stopped already. `text` is a constant that says
 * more, and becomes the reason of an unknown at that limit. */
void wn_run_give_up(wn_run *run, const char *text);

/* For an engine that knows beforehand how many more bytes it will need, at the least. If the limit
 * does not leave so many, the run stops at it, and the reason of the unknown gives the need. */
bool wn_run_has_room(wn_run *run, double bytes);

/* Takes back a stop at the memory limit, so that a method that needs less can be tried. Returns
 * whether the run goes on. */
bool wn_run_resume_after_memory_limit(wn_run *run);

/* Passes `block` through. If it is NULL, stops the run. On a heap with a limit that is a stop at
 * the limit, even if the allocator gave out first: either way, what was proved so far is wanted. */
void *wn_run_require(wn_run *run, const wn_heap *heap, void *block);

/* For a call that has no answer to record a stop in: WEND_OK, or the stop as an error. */
wend_status wn_run_status(const wn_run *run, wend_error *error);

bool wn_run_poll(wn_run *run);

/* Counts steps of a few nanoseconds each. Returns false once the run must stop. */
WN_INLINE bool wn_spend(wn_run *run, uint64_t work) {
    run->progress.work += work;
    return WN_LIKELY(run->progress.work < run->next_poll) || wn_run_poll(run);
}

/* Where a cap on more work ends, in the run's own count. */
WN_INLINE uint64_t wn_work_deadline(const wn_run *run, uint64_t work_cap) {
    uint64_t work = run->progress.work;
    return work_cap > UINT64_MAX - work ? UINT64_MAX : work + work_cap;
}

WN_INLINE bool wn_spend_until(wn_run *run, uint64_t work, uint64_t deadline) {
    return wn_spend(run, work) && run->progress.work <= deadline;
}

WN_INLINE bool wn_stopped(const wn_run *run) { return run->stop != WN_RUNNING; }

/* Says how much of the present share is done, from 0 to 1. What the user sees never falls. */
void wn_report_done(wn_run *run, double done);

/* Narrows the present share to its part between `from` and `to`, so that a step can report from 0
 * to 1 without knowing what else there is to do. Within (0.5, 1), a report of 0.5 shows as 75%.
 * Returns the share as it was, for wn_share_end to put back. Neither call reports anything. */
wn_share wn_share_begin(wn_run *run, double from, double to);
WN_INLINE void wn_share_end(wn_run *run, wn_share outer) { run->share = outer; }

/* For a step that knows how much it will spend, on whichever threads: until wn_share_end, each poll
 * reports how much of that is spent. */
wn_share wn_share_by_work(wn_run *run, double work);

/* Scratch memory, as in base/heap.h. NULL means that the run has stopped. */
void *wn_take(wn_run *run, size_t count, size_t size);
void *wn_take_zeroed(wn_run *run, size_t count, size_t size);
void *wn_grow(wn_run *run, void *block, size_t *capacity, size_t needed, size_t size);
void wn_release(wn_run *run, void *block);

/* Like wn_grow, in any heap, except that after a failure it gives back the block as it was. */
void *wn_try_grow(wn_run *run, wn_heap *heap, void *block, size_t *capacity, size_t needed,
                  size_t size);

/* These make room in a WN_LIST for `more` items, make room for one, and add one. False means that
 * the run has stopped, and the list is as it was. The first is for a list outside the scratch heap.
 */
#define WN_RESERVE_IN(run, heap, list, more)                                                       \
    (WN_LIKELY((list)->count + (more) <= (list)->capacity) ||                                      \
     ((list)->items = wn_try_grow(run, heap, (list)->items, &(list)->capacity,                     \
                                  (list)->count + (more), sizeof *(list)->items),                  \
      (list)->count + (more) <= (list)->capacity))
#define WN_RESERVE(run, list, more) WN_RESERVE_IN(run, &(run)->scratch, list, more)
#define WN_MAKE_ROOM(run, list)                                                                    \
    (WN_LIKELY((list)->count < (list)->capacity) || WN_RESERVE(run, list, 1))
#define WN_APPEND(run, list, ...)                                                                  \
    (WN_MAKE_ROOM(run, list) && ((list)->items[(list)->count++] = (__VA_ARGS__), true))
