/* wend_judge_stress: turns the options into a wn_stress, and starts and ends its fork servers. */
#include "contest/stress/stress.h"

#include <errno.h>
#include <math.h>

#include "base/error.h"

static wend_status apply_options(wn_stress *self, char *const *words, wend_error *error) {
    const wend_judge *judge = self->judge;
    wn_usage *limits = &self->executable.limits;
    WN_TRY(wn_find_executable(words, judge->problem, &self->executable, error));
    if (judge->amounts[WN_JUDGE_TIME_LIMIT] > 0)
        limits->seconds = judge->amounts[WN_JUDGE_TIME_LIMIT];
    if (judge->amounts[WN_JUDGE_MEMORY_LIMIT] > 0)
        limits->megabytes = judge->amounts[WN_JUDGE_MEMORY_LIMIT];
    self->plan = wn_plan_make(judge->problem, (uint64_t)judge->integers[WN_JUDGE_SEED],
                              self->executable.interpreted);
    self->budget = judge->amounts[WN_JUDGE_BUDGET];
    /* The rest of the budget is for ending the last runs and reporting. */
    self->deadline = self->began + self->budget - fmin(self->budget / 10, 0.5);
    return wn_prepare_folder(judge->folder, error);
}

static wend_status run_stress(wn_stress *self, char *const *words, wend_error *error) {
    const wend_problem *problem = self->judge->problem;
    wn_heap *heap = self->text.heap = &self->judge->run.scratch;
    WN_TRY(apply_options(self, words, error));
    double copies_that_fit = (double)(wend_host_memory() >> 20) / self->executable.limits.megabytes;
    int64_t jobs = self->judge->integers[WN_JUDGE_JOBS];
    if (!jobs) jobs = (int64_t)fmax(1, fmin(wend_host_cores(), copies_that_fit));
    jobs = wn_min(jobs, WN_MOST_SLOTS);
    if (!(self->slots = wn_heap_take_zeroed(heap, (size_t)jobs, sizeof *self->slots)))
        return wn_fail_memory(error);
    while (self->slot_count < jobs)
        if (!wn_server_open(&self->slots[self->slot_count++].server, &self->executable))
            return wn_fail(error, WEND_ERROR_IO, "cannot run '%s': %s", words[0], strerror(errno));
    /* The large blocks come after the forks, so that they are no part of the servers. */
    for (wn_slot *slot = self->slots; slot < self->slots + jobs; slot++) {
        slot->expected.heap = heap;
        if (!(slot->test.input = wn_input_create(heap, problem))) return wn_fail_memory(error);
    }
    if (!(self->passed = wn_heap_take_zeroed(heap, WN_PASSED_HASHES, sizeof *self->passed)) ||
        !(self->smallest.input = wn_input_create(heap, problem)) ||
        !(self->current.input = wn_input_create(heap, problem)) ||
        !(self->suspect.input = wn_input_create(heap, problem)))
        return wn_fail_memory(error);
    wn_search_for_failure(self);
    if (self->error.status && error) *error = self->error;
    return self->error.status;
}

wend_status wend_judge_stress(wend_judge *judge, char *const *words, wend_finding **finding,
                              wend_error *error) {
    if (finding) *finding = NULL;
    if (!judge || !words || !words[0] || !finding) return wn_fail_null(error);
    wn_run_restart(&judge->run);
    wn_stress self = {.judge = judge, .began = wend_host_seconds()};
    wend_status status = run_stress(&self, words, error);
    while (self.slot_count > 0) wn_server_close(&self.slots[--self.slot_count].server);
    if (status == WEND_OK) status = wn_make_finding(&self, finding, error);
    wn_heap_destroy(&judge->run.scratch);
    return status;
}
