#include "stress/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "stop.h"
#include "wend/host.h"

enum { SMALL_CELLS = 400, PASSED_HASHES = 1 << 17, MILLISECONDS_BETWEEN_POLLS = 10 };

/* How long a failure waits for the runs before it, so that a seed gives the same one each time. */
static const double PATIENCE_SECONDS = 1;

static void fail_system(pool *self) {
    wend_error_set(&self->error, WEND_ERROR_IO, "cannot run '%s': %s", self->tested->words[0],
                   strerror(errno));
}

bool pool_require_memory(pool *self, bool enough) {
    if (!enough) (void)wn_fail_memory(&self->error);
    return enough;
}

/* Else a keeper's own files could take the numbers that it gives the program. */
static void occupy_standard_files(void) {
    int file;
    do file = open("/dev/null", O_RDONLY);
    while (file >= 0 && file <= STDERR_FILENO);
    if (file >= 0) close(file);
}

wend_status pool_open(pool *self, const wn_judge *judge, const program *tested, int64_t jobs,
                      double deadline) {
    *self = (pool){.tested = tested,
                   .deadline = deadline,
                   .heap = wn_heap_make(NULL, NULL),
                   .progress = progress_begin(wend_host_seconds()),
                   .remark = ""};
    wn_answerer_start(&self->answerer, judge);
    occupy_standard_files();
    while (self->slot_count < wn_min(jobs, MOST_SLOTS) && !self->error.status)
        if (!keeper_open(&self->slots[self->slot_count++].keeper, tested)) fail_system(self);
    self->passed = wn_heap_take_zeroed(&self->heap, PASSED_HASHES, sizeof *self->passed);
    pool_require_memory(self, self->passed != NULL);
    for (int i = 0; i < self->slot_count; i++)
        pool_require_memory(self, trial_start(&self->slots[i].trial, &self->heap, judge));
    return self->error.status;
}

void pool_close(pool *self) {
    while (self->slot_count > 0) keeper_close(&self->slots[--self->slot_count].keeper);
    wn_answerer_end(&self->answerer);
    wn_heap_destroy(&self->heap);
}

bool pool_is_over(const pool *self) {
    return self->error.status || was_interrupted() || wend_host_seconds() >= self->deadline;
}

/* The state of one pool_find_failure. */
typedef struct search {
    pool *pool;
    const series *inputs;
    int64_t turn;
    bool exhausted;
    int busy;
    const trial *failure;
    double patient_until;
} search;

static void start_next(search *run) {
    pool *self = run->pool;
    slot *idle = self->slots;
    while (idle->busy) idle++;
    trial *next = &idle->trial;
    next->turn = run->turn++;
    wn_next made = run->inputs->next(run->inputs->context, next->turn, next->input);
    run->exhausted = made == WN_NEXT_END;
    if (made != WN_NEXT_MADE) return;
    uint64_t hash = wn_input_hash(next->input);
    if (self->passed[hash % PASSED_HASHES] == hash ||
        wn_input_write(next->input, &self->answerer, &next->text, &next->expected, &self->error))
        return;
    idle->busy = keeper_run(&idle->keeper, next->text.bytes, next->text.size, run->inputs->limits);
    idle->cancelled = false;
    run->busy += idle->busy;
    if (!idle->busy) fail_system(self);
}

static void note_pass(pool *self, const trial *passed) {
    uint64_t hash = wn_input_hash(passed->input);
    self->passed[hash % PASSED_HASHES] = hash;
    tally *sum = &self->tally;
    sum->most.seconds = fmax(sum->most.seconds, passed->ending.used.seconds);
    sum->most.megabytes = fmax(sum->most.megabytes, passed->ending.used.megabytes);
    for (int32_t i = 0; i < passed->input->count; i++)
        sum->most_cells = wn_max(sum->most_cells, wn_maze_cells(&passed->input->mazes[i]));
}

static void note_unfinished(pool *self, const trial *cut_short, double seconds) {
    tally *sum = &self->tally;
    int64_t cells = wn_input_cells(cut_short->input);
    /* Far longer on a small input than any run that came to an end, it may well be endless. */
    sum->may_hang |= cells <= SMALL_CELLS && seconds > 1 + 4 * sum->most.seconds;
    if (seconds <= sum->unfinished_seconds) return;
    sum->unfinished_seconds = seconds;
    sum->unfinished_cells = cells;
}

static void note_failure(search *run, const trial *failed) {
    bool timeout = failed->fault == FAULT_TIMEOUT;
    if (timeout && (run->inputs->ignores_timeouts || run->failure)) return;
    if (!run->failure) run->patient_until = wend_host_seconds() + (timeout ? 0 : PATIENCE_SECONDS);
    if (!run->failure || failed->turn < run->failure->turn) run->failure = failed;
}

static void collect(search *run, slot *ended) {
    pool *self = run->pool;
    const run_record *record = ended->keeper.record;
    ended->busy = false;
    run->busy--;
    if (!keeper_collect(&ended->keeper)) {
        wend_error_set(&self->error, WEND_ERROR_IO, "the process that watches '%s' was killed",
                       self->tested->words[0]);
    } else if (record->ending.failure) {
        errno = record->ending.failure;
        fail_system(self);
        if (errno == ENOEXEC || errno == ENOENT || errno == EACCES)
            wend_error_set(&self->error, WEND_ERROR_ARGUMENT,
                           "cannot run '%s': %s; a script needs a good #! line, or its interpreter "
                           "named before it",
                           self->tested->words[0], strerror(record->ending.failure));
    } else if (ended->cancelled) {
        if (!run->failure) note_unfinished(self, &ended->trial, record->ending.used.seconds);
    } else if (pool_require_memory(self, trial_judge(&ended->trial, record))) {
        self->tally.runs++;
        self->tally.left_children |= record->ending.left_children;
        if (ended->trial.fault) note_failure(run, &ended->trial);
        else note_pass(self, &ended->trial);
    }
}

static bool is_wanted(const search *run, const trial *running) {
    if (pool_is_over(run->pool)) return false;
    return !run->failure ||
           (running->turn < run->failure->turn && wend_host_seconds() < run->patient_until);
}

static void wait_for_runs(search *run) {
    pool *self = run->pool;
    struct pollfd lines[MOST_SLOTS];
    for (int i = 0; i < self->slot_count; i++) {
        slot *each = &self->slots[i];
        lines[i] = (struct pollfd){.fd = each->busy ? each->keeper.line : -1, .events = POLLIN};
        if (!each->busy || each->cancelled || is_wanted(run, &each->trial)) continue;
        keeper_cancel(&each->keeper);
        each->cancelled = true;
    }
    if (poll(lines, (nfds_t)self->slot_count, MILLISECONDS_BETWEEN_POLLS) <= 0) return;
    for (int i = 0; i < self->slot_count; i++)
        if (lines[i].revents) collect(run, &self->slots[i]);
}

const trial *pool_find_failure(pool *self, const series *inputs) {
    search run = {.pool = self, .inputs = inputs};
    for (;;) {
        double now = wend_host_seconds();
        if (progress_is_due(&self->progress, now))
            progress_show(&self->progress, now, (double)self->tally.runs, "runs", -1,
                          self->deadline, self->remark);
        bool wants_more =
            !run.failure && !run.exhausted && now < inputs->last_start && !pool_is_over(self);
        if (wants_more && run.busy < (inputs->alone ? 1 : self->slot_count)) start_next(&run);
        else if (run.busy > 0) wait_for_runs(&run);
        else return run.failure;
    }
}
