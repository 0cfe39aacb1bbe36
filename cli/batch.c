/* wend batch and wend check: a map, and a file of queries or of answers about it. */
#include "wend/batch.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "arguments.h"
#include "output.h"
#include "progress.h"
#include "stop.h"
#include "wend/output.h"

typedef struct batch_run {
    progress_line progress;
    bool json;
    exit_code code; /* the highest of the checks */
} batch_run;

static wend_poll_result poll_batch(void *context, const wend_progress *progress) {
    batch_run *self = context;
    double now = wend_host_seconds();
    uint64_t answered = wend_progress_work(progress);
    bool is_open = output_flush();
    if (answered && progress_is_due(&self->progress, now)) {
        char remark[48];
        (void)snprintf(remark, sizeof remark, ", %" PRIu64 " answered", answered);
        progress_show(&self->progress, now, (double)answered, "queries",
                      wend_progress_fraction(progress), INFINITY, remark);
    }
    return is_open && !was_interrupted() ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

/* Destroy the batch whatever comes back. */
static wend_status make_batch(const arguments *given, batch_run *self, wend_batch **batch,
                              wend_error *error) {
    *self = (batch_run){progress_begin(wend_host_seconds()), .json = flag_given(given, &flag_json)};
    wend_limits limits = wend_request_limits(given->request);
    catch_interrupts();
    limits.bytes = wend_host_limit_process(limits.bytes);
    TRY(wend_batch_create(input_path(given, 0), limits, batch, error));
    wend_batch_set_poll(*batch, poll_batch, self);
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (is_among(wend_rule, each->flag) || is_among(wend_read_option, each->flag))
            TRY(wend_batch_set(*batch, each->flag->name, each->value, error));
    return WEND_OK;
}

static bool print_answers(void *context, const void *bytes, size_t size) {
    batch_run *self = context;
    if (self->progress.shown && isatty(STDOUT_FILENO)) progress_clear(&self->progress);
    return output_write(NULL, bytes, size);
}

static exit_code run_batch(const arguments *given) {
    batch_run self;
    wend_batch *batch = NULL;
    wend_error error;
    wend_status status = make_batch(given, &self, &batch, &error);
    if (status == WEND_OK)
        status = wend_batch_answer(batch, input_path(given, 1), print_answers, &self, &error);
    progress_clear(&self.progress);
    exit_code code = was_interrupted() ? EXIT_UNKNOWN : EXIT_YES;
    if (wend_batch_bad_lines(batch))
        code = worse(code, report_error(wend_batch_first_bad_line(batch)));
    if (wend_batch_bad_lines(batch) > 1)
        report("%" PRId64 " of %" PRId64 " queries were bad", wend_batch_bad_lines(batch),
               wend_batch_lines(batch));
    wend_batch_destroy(batch);
    return status == WEND_OK ? code : worse(code, report_error_or_unknown(NULL, true, &error));
}

static bool print_check(void *context, const wend_check *check) {
    static const struct {
        const char *words;
        exit_code code;
    } outcomes[] = {[WEND_YES] = {"Holds", EXIT_YES},
                    [WEND_NO] = {"Does not hold", EXIT_NO},
                    [WEND_UNKNOWN] = {"Nothing to verify", EXIT_UNKNOWN}};
    batch_run *self = context;
    wend_verdict verdict = wend_check_verdict(check);
    if (self->json) wend_write_check_json(check, output_write, NULL, NULL);
    else
        output_format("%s: %s.\n", outcomes[verdict].words,
                      check ? wend_check_text(check) : "the question was never asked");
    self->code = worse(self->code, was_interrupted() ? EXIT_UNKNOWN : outcomes[verdict].code);
    return !output_failure() && !was_interrupted();
}

static exit_code run_check(const arguments *given) {
    batch_run self;
    wend_batch *batch = NULL;
    wend_error error;
    wend_status status = make_batch(given, &self, &batch, &error);
    if (status == WEND_OK)
        status = wend_batch_check(batch, input_path(given, 1), print_check, &self, &error);
    wend_batch_destroy(batch);
    if (status == WEND_OK) return self.code;
    return worse(self.code, report_error_or_unknown(NULL, self.json, &error));
}

const command command_batch = {
    .name = "batch",
    .usage = "MAP [QUERIES] [--jobs N]",
    .summary = "many questions about one map: JSON Lines or a Moving AI .scen",
    .details =
        "Answers each line of QUERIES with a line of JSON, in order and as soon as it can. A query "
        "is an object with \"question\", members named as the flags are, and an \"id\" that is "
        "echoed. \"edit\":[{\"at\":[3,4],\"kind\":\"wall\"}] changes cells for this line and all "
        "later ones; an edit may have \"to\", for a rectangle, and \"cost\". Flags given here are "
        "the defaults of each query that takes them, and limits apply "
        "to reading the map and to each query. The jobs share the memory limit. A bad line gets an "
        "\"error\", the rest are answered, and the exit code is 2.",
    .example = "wend batch examples/walls.txt examples/queries.jsonl --no-route\n"
               "echo '{\"question\":\"shortest\",\"breaks\":2}' | wend batch examples/walls.txt",
    .takes = TAKES_ALL_RULES | TAKES_LIMITS | TAKES_JOBS | TAKES_READ_OPTIONS,
    .flags = FLAGS(&flag_json),
    .least_operands = 1,
    .most_operands = 2,
    .run = run_batch,
};

const command command_check = {
    .name = "check",
    .usage = "MAP [ANSWER]",
    .summary = "whether an answer's JSON holds for this map",
    .details = "Verifies that each route in ANSWER is legal under the answer's own rules and has "
               "the stated moves, cost and breaks. For shortest, tradeoff, distances and walls, a "
               "plain search of its own verifies all the findings, and that no route is better. "
               "Each line says what was verified. ANSWER may hold the output of batch or routes, "
               "or an answer "
               "for each case of MAP. Exit code 1 is a fault, and 3 a limit or an answer with "
               "nothing to verify.",
    .example = "wend shortest examples/walls.txt --breaks 1 --json | wend check examples/walls.txt",
    .takes = TAKES_LIMITS | TAKES_READ_OPTIONS,
    .flags = FLAGS(&flag_json),
    .least_operands = 1,
    .most_operands = 2,
    .run = run_check,
};
