#include "base/run.h"

#include "base/error.h"

wn_run wn_run_make(const wend_allocator *allocator, wn_meter *meter) {
    wn_run run = {.scratch = wn_heap_make(allocator, meter),
                  .work_per_poll = WN_WORK_PER_POLL,
                  .jobs = 1,
                  .cpu = wn_cpu_level()};
    wn_run_restart(&run);
    return run;
}

void wn_run_restart(wn_run *run) {
    run->stop = WN_RUNNING;
    run->stop_text = NULL;
    run->bytes_needed = 0;
    run->was_resumed = false;
    run->share = (wn_share){.size = 1};
    run->progress = (wend_progress){
        .fraction = -1, .best = WEND_NONE, .at_most = WEND_NONE, .undecided = WEND_NONE};
    run->next_poll = run->work_per_poll;
}

void wn_run_stop(wn_run *run, wn_stop cause) {
    if (!wn_stopped(run)) run->stop = cause;
    run->next_poll = 0;
}

void wn_run_give_up(wn_run *run, const char *text) {
    wn_run_stop(run, WN_STOP_MEMORY_LIMIT);
    if (!run->stop_text) run->stop_text = text;
}

bool wn_run_has_room(wn_run *run, double bytes) {
    if (wn_stopped(run)) return false;
    if (!wn_heap_has_limit(&run->scratch)) return true;
    double total = (double)run->scratch.meter->used + bytes;
    if (total <= (double)run->scratch.meter->limit) return true;
    run->bytes_needed = total;
    wn_run_stop(run, WN_STOP_MEMORY_LIMIT);
    return false;
}

bool wn_run_resume_after_memory_limit(wn_run *run) {
    run->stop_text = NULL;
    run->bytes_needed = 0;
    run->was_resumed |= run->stop == WN_STOP_MEMORY_LIMIT;
    if (run->stop == WN_STOP_MEMORY_LIMIT) run->stop = WN_RUNNING;
    return !wn_stopped(run);
}

wend_status wn_run_status(const wn_run *run, wend_error *error) {
    if (run->stop == WN_STOP_TIME_LIMIT)
        return wn_fail(error, WEND_ERROR_TIME_LIMIT, "the time limit was reached");
    if (run->stop == WN_STOP_CANCELLED)
        return wn_fail(error, WEND_ERROR_CANCELLED, "it was cancelled");
    if (run->stop == WN_STOP_OVERFLOW)
        return wn_fail(
            error, WEND_ERROR_ARGUMENT,
            "the costs add up to more than 1.7e308, the largest number; use smaller ones");
    return run->stop == WN_RUNNING ? WEND_OK : wn_fail_memory(error);
}

bool wn_run_poll(wn_run *run) {
    if (wn_stopped(run)) return false;
    run->next_poll = run->progress.work + run->work_per_poll;
    if (run->share.work > 0)
        wn_report_done(run,
                       (double)(run->progress.work - run->share.work_before) / run->share.work);
    wend_poll_result result =
        run->poll ? run->poll(run->poll_context, &run->progress) : WEND_CONTINUE;
    if (result == WEND_CONTINUE) return true;
    wn_run_stop(run, result == WEND_STOP_TIME_LIMIT ? WN_STOP_TIME_LIMIT : WN_STOP_CANCELLED);
    return false;
}

void wn_report_done(wn_run *run, double done) {
    WN_ASSERT(done >= 0);
    double fraction = run->share.first + run->share.size * (done < 1 ? done : 1);
    if (fraction > run->progress.fraction) run->progress.fraction = fraction < 1 ? fraction : 1;
}

wn_share wn_share_begin(wn_run *run, double from, double to) {
    WN_ASSERT(0 <= from && from <= to);
    const wn_share outer = run->share;
    run->share =
        (wn_share){.first = outer.first + outer.size * from, .size = outer.size * (to - from)};
    return outer;
}

wn_share wn_share_by_work(wn_run *run, double work) {
    const wn_share outer = run->share;
    run->share.work_before = run->progress.work;
    run->share.work = work;
    return outer;
}

void *wn_run_require(wn_run *run, const wn_heap *heap, void *block) {
    if (!block)
        wn_run_stop(run, wn_heap_has_limit(heap) ? WN_STOP_MEMORY_LIMIT : WN_STOP_OUT_OF_MEMORY);
    return block;
}

void *wn_take(wn_run *run, size_t count, size_t size) {
    return wn_run_require(run, &run->scratch, wn_heap_take(&run->scratch, count, size));
}

void *wn_take_zeroed(wn_run *run, size_t count, size_t size) {
    return wn_run_require(run, &run->scratch, wn_heap_take_zeroed(&run->scratch, count, size));
}

void *wn_grow(wn_run *run, void *block, size_t *capacity, size_t needed, size_t size) {
    void *grown = wn_heap_grow(&run->scratch, block, capacity, needed, size);
    return wn_run_require(run, &run->scratch, grown);
}

void *wn_try_grow(wn_run *run, wn_heap *heap, void *block, size_t *capacity, size_t needed,
                  size_t size) {
    void *grown = wn_run_require(run, heap, wn_heap_grow(heap, block, capacity, needed, size));
    return grown ? grown : block;
}

void wn_release(wn_run *run, void *block) { wn_heap_release(&run->scratch, block); }

uint64_t wend_progress_work(const wend_progress *progress) { return progress ? progress->work : 0; }

double wend_progress_fraction(const wend_progress *progress) {
    return progress ? progress->fraction : -1;
}

int64_t wend_progress_best(const wend_progress *progress) {
    return progress ? progress->best : WEND_NONE;
}

int64_t wend_progress_at_most(const wend_progress *progress) {
    return progress ? progress->at_most : WEND_NONE;
}

int64_t wend_progress_undecided(const wend_progress *progress) {
    return progress ? progress->undecided : WEND_NONE;
}
