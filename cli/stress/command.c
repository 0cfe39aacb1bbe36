#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "contests.h"
#include "stop.h"
#include "stress/findings.h"
#include "wend/host.h"

static const flag flag_budget = {.name = "budget",
                                 .value = "S",
                                 .help =
                                     "seconds for the whole run, shrinking included (default: 30)"};
static const flag flag_program_time = {
    .name = "time-limit",
    .value = "S",
    .help = "the program's seconds for one input (default: the judge's; for an interpreter or a "
            "JVM, three times that plus 2)"};
static const flag flag_program_memory = {
    .name = "memory-limit",
    .value = "MB",
    .help = "the program's peak memory (default: the judge's; for an interpreter or a JVM, twice "
            "that plus 32)"};
static const flag flag_copies = {.name = "jobs",
                                 .value = "N",
                                 .help = "the most inputs to run at once (default: all cores)",
                                 .type = WEND_TYPE_INTEGER,
                                 .least = 1,
                                 .most = INT64_MAX};
static const flag flag_save = {
    .name = "save",
    .value = "DIR",
    .help = "write the failing input and its answer to NAME.in and NAME.out, overwriting nothing"};
static const flag flag_no_white_space = {.name = "no-white-space",
                                         .help = "try no input with stray white space"};

typedef struct request {
    const wn_judge *judge;
    program tested;
    int64_t seed;
    double budget;
    int64_t jobs;
    const char *folder;
} request;

static wend_status read_request(const arguments *given, request *asked, wend_error *error) {
    *asked = (request){.budget = 30, .folder = flag_text(given, &flag_save)};
    WN_TRY(choose_judge(given, &asked->judge, error));
    if (!given->program || !given->program[0])
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "name the program after --, as in 'wend stress %s -- python3 mine.py'",
                       asked->judge->id);
    WN_TRY(find_program(given->program, asked->judge, &asked->tested, error));
    resources *allowed = &asked->tested.limits;
    WN_TRY(read_seed(given, &asked->seed, error));
    WN_TRY(flag_amount(given, &flag_budget, &asked->budget, error));
    WN_TRY(flag_amount(given, &flag_program_time, &allowed->seconds, error));
    WN_TRY(flag_amount(given, &flag_program_memory, &allowed->megabytes, error));
    double copies_that_fit = (double)(wend_host_memory() >> 20) / allowed->megabytes;
    asked->jobs = (int64_t)fmax(1, fmin(wend_host_cores(), copies_that_fit));
    WN_TRY(flag_integer(given, &flag_copies, &asked->jobs, error));
    return asked->folder ? prepare_folder(asked->folder, error) : WEND_OK;
}

/* An input that is too long to print goes in a new temporary folder, unless one was named. */
static wend_status save_failure(const request *asked, const trial *failed, char path[PATH_MAX],
                                wend_error *error) {
    char temporary[PATH_MAX], stem[64];
    const char *folder = asked->folder, *parent = getenv("TMPDIR");
    if (!folder) {
        (void)snprintf(temporary, sizeof temporary, "%s/wend-XXXXXX",
                       parent && *parent ? parent : P_tmpdir);
        folder = mkdtemp(temporary);
    }
    if (!folder)
        return wn_fail(error, WEND_ERROR_IO, "cannot make %s for the input; use --save DIR",
                       temporary);
    (void)snprintf(stem, sizeof stem, "%s-%s", asked->judge->id, trial_kind(failed));
    return save_pair(folder, stem, &failed->text, &failed->expected, path, error);
}

static const char *doubt_about(const hunt *done) {
    const tally *sum = &done->pool->tally;
    if (was_interrupted()) return "cancelled";
    if (done->unconfirmed_timeout)
        return "one run passed the time limit, and the budget ended before it could be repeated "
               "alone; raise --budget";
    if (sum->runs == 0 || sum->may_hang)
        return "the budget ended while the program was still running, and it may hang; raise "
               "--budget or lower --time-limit";
    return NULL;
}

static exit_code conclude(const request *asked, const hunt *done, bool json) {
    const trial *failed = &done->smallest;
    findings found = {.hunt = done, .seed = asked->seed};
    wn_text reproduction = {.heap = &done->pool->heap};
    char path[PATH_MAX];
    wend_error error = {0};
    if (failed->fault) {
        bool saves = asked->folder || failed->text.size > LONGEST_PRINTED_INPUT;
        if (saves && save_failure(asked, failed, path, &error) == WEND_OK) found.saved = path;
        spell_reproduction(done, found.saved, &reproduction);
        if (reproduction.failed) return report_failure(EXIT_SYSTEM, "out of memory");
        found.reproduce = reproduction.bytes;
    } else {
        found.doubt = doubt_about(done);
    }
    exit_code code = json ? print_findings_json(&found) : print_findings(&found);
    if (error.status) return report_error(&error);
    if (found.doubt) return worse(code, EXIT_UNKNOWN);
    return worse(code, failed->fault ? EXIT_NO : EXIT_YES);
}

static exit_code run_stress(const arguments *given) {
    double began = wend_host_seconds();
    request asked;
    wend_error error;
    if (read_request(given, &asked, &error) != WEND_OK) return report_error(&error);
    catch_interrupts();
    /* The rest of the budget is for ending the last runs and printing. */
    double deadline = began + asked.budget - fmin(asked.budget / 10, 0.5);
    pool runs;
    hunt chase = {.pool = &runs,
                  .plan = wn_plan_make(asked.judge, (uint64_t)asked.seed, asked.tested.interpreted),
                  .budget = asked.budget,
                  .tries_white_space = !flag_given(given, &flag_no_white_space)};
    if (pool_open(&runs, asked.judge, &asked.tested, asked.jobs, deadline) == WEND_OK)
        hunt_for_failure(&chase);
    progress_clear(&runs.progress);
    exit_code code = runs.error.status ? report_error(&runs.error)
                                       : conclude(&asked, &chase, flag_given(given, &flag_json));
    pool_close(&runs);
    return code;
}

const command command_stress = {
    .name = "stress",
    .usage = "ID -- PROGRAM...",
    .summary = "the smallest input found on which a solution is wrong",
    .details = "Runs PROGRAM on generated inputs of the problem ID, from the smallest to the "
               "judge's limits, and shrinks the first on which it is wrong, crashes, or takes too "
               "much time or memory. PROGRAM is started without a shell, reads standard input, and "
               "runs with your own rights. The exit code is 1 if it fails, and 0 if nothing was "
               "found, which is not a proof.",
    .example =
        "wend stress boj2206 -- python3 mine.py\nwend stress hdu1010 --save failures -- ./a.out",
    .flags = FLAGS(&flag_seed, &flag_budget, &flag_program_time, &flag_program_memory, &flag_copies,
                   &flag_save, &flag_no_white_space, &flag_json),
    .least_operands = 1,
    .most_operands = 1,
    .takes_program = true,
    .run = run_stress,
};
