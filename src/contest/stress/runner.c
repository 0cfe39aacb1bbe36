/* Runs a series of inputs, several at a time, until the executable fails on one. */
#include <errno.h>
#include <math.h>
#include <poll.h>

#include "contest/stress/stress.h"

enum { SMALL_CELLS = 400, MILLISECONDS_BETWEEN_POLLS = 10 };

/* How long a failure waits for the runs before it, so that a seed gives the same one each time. */
static const double PATIENCE_SECONDS = 1;

/* The state of one wn_run_series. */
typedef struct runner {
    wn_stress *stress;
    wn_series series;
    bool exhausted;
    int busy; /* slots */
    const wn_test *failure;
    double patient_until;
} runner;

bool wn_stress_is_over(const wn_stress *stress) {
    return stress->error.status || wn_stopped(&stress->judge->run) ||
           wend_host_seconds() >= stress->deadline;
}

static void fail_to_run(wn_stress *stress, int cause) {
    bool is_users = cause == ENOEXEC || cause == ENOENT || cause == EACCES;
    wend_error_set(&stress->error, is_users ? WEND_ERROR_ARGUMENT : WEND_ERROR_IO,
                   "cannot run '%s': %s%s", stress->executable.words[0], strerror(cause),
                   is_users ? "; a script needs a good #! line, or its interpreter named before it"
                            : "");
}

static wn_next next_input(wn_stress *stress, const wn_series *series, wn_input *input) {
    if (!series->from) return wn_plan_next(&stress->plan, series->stage, input);
    if (!series->repeats) return wn_shrink(series->from, series->cut, series->turn, input);
    if (series->turn > 0) return WN_NEXT_END;
    wn_input_copy(input, series->from);
    input->layout = series->layout;
    return WN_NEXT_MADE;
}

static void start_next(runner *self) {
    wn_stress *stress = self->stress;
    wn_slot *idle = stress->slots;
    while (idle->server.busy) idle++;
    wn_test *test = &idle->test;
    wn_next made = next_input(stress, &self->series, test->input);
    test->turn = self->series.turn++;
    self->exhausted = made == WN_NEXT_END;
    if (made != WN_NEXT_MADE || wn_write_input(stress->judge, test->input, &stress->text,
                                               &idle->expected, &stress->error) != WEND_OK)
        return;
    test->hash = UINT64_C(0xcbf29ce484222325); /* FNV-1a */
    for (const char *at = stress->text.bytes; *at; at++)
        test->hash = (test->hash ^ (uint8_t)*at) * UINT64_C(0x100000001b3);
    if (stress->passed[test->hash % WN_PASSED_HASHES] == test->hash) return;
    test->input_size = stress->text.size;
    if (wn_server_start(&idle->server, &stress->text, self->series.limits)) self->busy++;
    else fail_to_run(stress, errno);
}

/* Compares line by line, without regard to white space at the end of a line or of the whole. */
static bool says_the_same(const char *expected, const char *at, const char *end) {
    for (; *expected; expected++) {
        while (*expected == '\n' && at < end && (wn_is_blank(*at) || *at == '\r')) at++;
        if (at < end ? *at++ != *expected : strcmp(expected, "\n") != 0) return false;
    }
    while (at < end && (wn_is_blank(*at) || wn_is_line_end(*at))) at++;
    return at == end;
}

static wn_fault find_fault(const char *expected, const wn_server_record *record) {
    const wn_execution *execution = &record->execution;
    if (execution->output_size == WN_MOST_OUTPUT) return WN_FAULT_OUTPUT_LIMIT;
    if (execution->used.megabytes > record->limits.megabytes) return WN_FAULT_MEMORY;
    if (execution->used.seconds > record->limits.seconds) return WN_FAULT_TIMEOUT;
    if (execution->status != 0) return WN_FAULT_CRASH;
    bool is_right =
        says_the_same(expected, record->output, record->output + execution->output_size);
    return is_right ? WN_FAULT_NONE : WN_FAULT_WRONG_ANSWER;
}

static void note_pass(wn_stress *stress, const wn_test *test) {
    stress->passed[test->hash % WN_PASSED_HASHES] = test->hash;
    stress->most_used.seconds = fmax(stress->most_used.seconds, test->execution.used.seconds);
    stress->most_used.megabytes = fmax(stress->most_used.megabytes, test->execution.used.megabytes);
    for (int32_t i = 0; i < test->input->count; i++)
        stress->most_cells = wn_max(stress->most_cells, wn_maze_cells(&test->input->mazes[i]));
}

static void note_unfinished(wn_stress *stress, int64_t cells, double seconds) {
    /* Far longer on a small input than any run that came to an end, it may well be endless. */
    stress->may_hang |= cells <= SMALL_CELLS && seconds > 1 + 4 * stress->most_used.seconds;
    if (seconds <= stress->unfinished_seconds) return;
    stress->unfinished_seconds = seconds;
    stress->unfinished_cells = cells;
}

static void note_failure(runner *self, wn_test *test, const char *output) {
    size_t kept = (size_t)wn_min((int64_t)test->execution.output_size, WN_KEPT_OUTPUT);
    memcpy(test->actual, output, kept);
    test->actual[kept] = '\0';
    bool timeout = test->fault == WN_FAULT_TIMEOUT;
    if (timeout && (self->series.ignores_timeouts || self->failure)) return;
    if (!self->failure)
        self->patient_until = wend_host_seconds() + (timeout ? 0 : PATIENCE_SECONDS);
    if (!self->failure || test->turn < self->failure->turn) self->failure = test;
}

static void collect(runner *self, wn_slot *ended) {
    wn_stress *stress = self->stress;
    const wn_server_record *record = ended->server.record;
    wn_test *test = &ended->test;
    self->busy--;
    if (!wn_server_collect(&ended->server)) {
        wend_error_set(&stress->error, WEND_ERROR_IO, "the process that watches '%s' was killed",
                       stress->executable.words[0]);
    } else if (record->execution.failure) {
        fail_to_run(stress, record->execution.failure);
    } else if (!ended->server.cancelled) {
        test->execution = record->execution;
        test->fault = find_fault(ended->expected.bytes, record);
        stress->runs++;
        stress->left_children |= test->execution.left_children;
        if (test->fault) note_failure(self, test, record->output);
        else note_pass(stress, test);
    } else if (!self->failure) {
        note_unfinished(stress, wn_input_cells(test->input), record->execution.used.seconds);
    }
}

static bool is_wanted(const runner *self, const wn_test *running) {
    if (wn_stress_is_over(self->stress)) return false;
    return !self->failure ||
           (running->turn < self->failure->turn && wend_host_seconds() < self->patient_until);
}

static void wait_for_runs(runner *self) {
    wn_slot *slots = self->stress->slots;
    int count = self->stress->slot_count;
    struct pollfd sockets[WN_MOST_SLOTS];
    for (int i = 0; i < count; i++) {
        wn_fork_server *server = &slots[i].server;
        sockets[i] = (struct pollfd){.fd = server->busy ? server->socket : -1, .events = POLLIN};
        if (server->busy && !is_wanted(self, &slots[i].test)) wn_server_cancel(server);
    }
    if (poll(sockets, (nfds_t)count, MILLISECONDS_BETWEEN_POLLS) <= 0) return;
    for (int i = 0; i < count; i++)
        if (sockets[i].revents) collect(self, &slots[i]);
}

const wn_test *wn_run_series(wn_stress *stress, wn_series series) {
    runner self = {.stress = stress, .series = series};
    wn_run *polled = &stress->judge->run;
    for (;;) {
        double now = wend_host_seconds();
        polled->progress.work = (uint64_t)stress->runs;
        polled->progress.fraction = fmin(1, (now - stress->began) / stress->budget);
        if (stress->first_cells) polled->progress.best = wn_input_cells(stress->current.input);
        wn_run_poll(polled);
        bool wants_more = !self.failure && !self.exhausted && now < series.last_start &&
                          !wn_stress_is_over(stress);
        if (wants_more && self.busy < (series.alone ? 1 : stress->slot_count)) start_next(&self);
        else if (self.busy > 0) wait_for_runs(&self);
        else return self.failure;
    }
}
