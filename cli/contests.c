/* The commands submit, stress, judge and gen, each of which is one call of wend/contest.h. */
#include "contests.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "arguments.h"
#include "finding.h"
#include "output.h"
#include "progress.h"
#include "stop.h"

/* A program that is named by one word is a file, so "a.out" is "./a.out" and is not looked for on
 * the PATH. Gives `path`. */
static char *as_path(const char *word, char path[PATH_MAX]) {
    bool is_here = !strchr(word, '/') && access(word, X_OK) == 0;
    (void)snprintf(path, PATH_MAX, "%s%s", is_here ? "./" : "", word);
    return path;
}

exit_code with_judge(const arguments *given, exit_code (*use)(const arguments *, wend_judge *)) {
    const char *id = operand(given, 0);
    wend_judge *judge = NULL;
    wend_error error;
    wend_host_allow_padding(16 << 20); /* enough for the few blocks of a judge's largest input */
    wend_status status = id ? wend_judge_create(wend_host_allocator(), id, &judge, &error)
                            : refuse(&error, "name a problem");
    if (status == WEND_ERROR_ARGUMENT)
        return report_failure(EXIT_BAD_INPUT, "%s; 'wend judge --list' lists them", error.message);
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++) {
        if (status != WEND_OK || !is_among(wend_judge_option, each->flag)) continue;
        char path[PATH_MAX];
        bool is_program = strcmp(each->flag->name, "reference") == 0;
        status = wend_judge_set(judge, each->flag->name,
                                is_program ? as_path(each->value, path) : each->value, &error);
    }
    wend_judge_set_command(judge, program_invocation_name);
    catch_interrupts();
    exit_code code = status == WEND_OK ? use(given, judge) : report_error(&error);
    wend_judge_destroy(judge);
    return code;
}

static const flag flag_list = {.name = "list", .help = "list the built-in problems"};
static const flag flag_show = {.name = "show",
                               .help = "print the problem's file, as a start for one of your own"};
static const flag flag_explain = {
    .name = "explain", .help = "after each answer, show the route or say why there is none"};
static const flag flag_whole_time = {
    .name = "time-limit",
    .value = "S",
    .help = "stop after S seconds in all, with exit code 3 and the answers so far"};

typedef struct explaining {
    bool has_begun;
    exit_code code;
} explaining;

/* A blank line parts each explanation from the next case's line. */
static bool write_apart(void *context, const void *line, size_t size) {
    if (((explaining *)context)->has_begun) output_text("\n");
    return output_write(NULL, line, size);
}

static bool explain(void *context, const wend_map *map, const wend_answer *answer) {
    explaining *state = context;
    *state = (explaining){true, print_explanation(map, answer)};
    return state->code == EXIT_YES;
}

/* For a file that could not be read as an input. */
static bool may_be_solution(const char *path) {
    static const char *const endings[] = {".c",  ".cc", ".cpp", ".cxx", ".java",
                                          ".py", ".js", ".rs",  ".out"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcmp(ending, endings[i]) == 0) return true;
    return access(path, X_OK) == 0;
}

static exit_code point_to_submit(const arguments *given, const char *cause) {
    return report_failure(
        EXIT_BAD_INPUT, "%s; judge answers an input, and 'wend submit %s SOURCE' tests a solution",
        cause, operand(given, 0));
}

static exit_code answer_file(const arguments *given, wend_judge *judge) {
    wend_limits limits = wend_request_limits(given->request);
    bool explains = flag_given(given, &flag_explain);
    const char *path = input_path(given, 1);
    explaining state = {0};
    wend_error error;
    const char *seconds = flag_text(given, &flag_whole_time);
    if (seconds &&
        wend_setting_amount(&flag_whole_time, seconds, &limits.seconds, &error) != WEND_OK)
        return report_error(&error);
    if (limits.bytes) wend_host_limit_process(limits.bytes);
    wend_judge_set_poll(judge, flush_and_poll, NULL);
    if (wend_judge_answer(judge, path, limits, explains ? write_apart : output_write,
                          explains ? explain : NULL, &state, &error) == WEND_OK)
        return state.code;
    if (wend_status_reason(error.status)) return report_failure(EXIT_UNKNOWN, "%s", error.message);
    if (exit_code_of(error.status) == EXIT_BAD_INPUT && path && may_be_solution(path))
        return point_to_submit(given, error.message);
    return report_error(&error);
}

static exit_code list_problems(void) {
    for (size_t i = 0; wend_problem_id(i); i++) {
        wend_judge *judge = NULL;
        wend_error error;
        if (wend_judge_create(NULL, wend_problem_id(i), &judge, &error) != WEND_OK)
            return report_error(&error);
        output_format("%-10s %-17s %s\n", wend_problem_id(i), wend_judge_title(judge),
                      wend_judge_summary(judge));
        wend_judge_destroy(judge);
    }
    return EXIT_YES;
}

static exit_code print_file(const arguments *given, wend_judge *judge) {
    (void)given;
    output_text(wend_judge_file(judge));
    return EXIT_YES;
}

static exit_code run_judge(const arguments *given) {
    if (given->operand_count > 2) return point_to_submit(given, "too many arguments");
    if (flag_given(given, &flag_list)) return list_problems();
    return with_judge(given, flag_given(given, &flag_show) ? print_file : answer_file);
}

const command command_judge = {
    .name = "judge",
    .usage = "ID [FILE]",
    .summary = "exactly what an online judge expects",
    .details = "Answers an input of the problem ID as its judge expects, and prints nothing "
               "else. " ABOUT_ID
               "After a header it reads the cells whatever white space lies between, and input "
               "past the judge's limits is answered too.",
    .example = "wend judge --list\nprintf '2 3\\n010\\n110\\n' | wend judge boj2206 --explain",
    .flags = FLAGS(&flag_list, &flag_show, &flag_explain, &flag_whole_time),
    .judge_options = WEND_FOR_ANSWER,
    .takes = TAKES_LIMITS | TAKES_JOBS,
    .most_operands = INT_MAX, /* so that run_judge sees "-- python3 mine.py" */
    .run = run_judge,
};

static exit_code generate(const arguments *given, wend_judge *judge) {
    (void)given;
    wend_finding *finding;
    wend_error error;
    wend_judge_set_poll(judge, flush_and_poll, NULL);
    wend_status status = wend_judge_generate(judge, output_write, NULL, &finding, &error);
    if (finding) print_finding(finding);
    wend_finding_destroy(finding);
    if (status == WEND_ERROR_CANCELLED) return report_failure(EXIT_UNKNOWN, "cancelled");
    if (status == WEND_ERROR_TIME_LIMIT) return report_failure(EXIT_UNKNOWN, "%s", error.message);
    return status == WEND_OK ? EXIT_YES : report_error(&error);
}

static exit_code run_gen(const arguments *given) { return with_judge(given, generate); }

const command command_gen = {
    .name = "gen",
    .usage = "ID [--seed N]",
    .summary = "a legal input for an online judge",
    .details =
        "Prints an input that keeps to the statement of the problem ID, and is the same for "
        "a seed on every machine. " ABOUT_ID
        "With --save it writes pairs of inputs and answers, as "
        "online-judge-tools tests against them. With --suite those are the tests of 'wend submit'.",
    .example = "wend gen boj2206 --kind maze --size 9x21\nwend gen boj14442 --suite --save test",
    .judge_options = WEND_FOR_GENERATE,
    .least_operands = 1,
    .most_operands = 1,
    .run = run_gen,
};

static wend_poll_result show_progress(void *context, const wend_progress *progress) {
    progress_line *line = context;
    double now = wend_host_seconds();
    bool shrinks = wend_progress_best(progress) != WEND_NONE;
    if (progress_is_due(line, now))
        progress_show(line, now, (double)wend_progress_work(progress), "runs",
                      shrinks ? -1 : wend_progress_fraction(progress), INFINITY,
                      shrinks ? ", shrinking a failure" : "");
    return was_interrupted() ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

static exit_code test_solution(const arguments *given, wend_judge *judge) {
    const char *name = given->command->name, *id = operand(given, 0), *file = operand(given, 1);
    if (!file == !given->program)
        return report_failure(EXIT_BAD_INPUT,
                              "name either a file, as in 'wend %s %s mine.cpp', or a program after "
                              "--, as in 'wend %s %s -- python3 mine.py'",
                              name, id, name, id);
    char path[PATH_MAX], *alone[] = {file ? as_path(file, path) : NULL, NULL};
    char *const *words = file ? alone : given->program;
    progress_line line = progress_begin(wend_host_seconds());
    wend_finding *finding;
    wend_error error;
    wend_judge_set_poll(judge, show_progress, &line);
    wend_status status = given->command->judge_options == WEND_FOR_SUBMIT
                             ? wend_judge_submit(judge, words, &finding, &error)
                             : wend_judge_stress(judge, words, &finding, &error);
    progress_clear(&line);
    if (!finding) return report_error(&error);
    exit_code code = wend_finding_text(finding, WEND_FINDING_INPUT) ? EXIT_NO : EXIT_YES;
    if (wend_finding_text(finding, WEND_FINDING_UNKNOWN)) code = EXIT_UNKNOWN;
    if (flag_given(given, &flag_json)) output_text(wend_finding_text(finding, WEND_FINDING_JSON));
    else code = worse(code, print_finding(finding));
    wend_finding_destroy(finding);
    return status == WEND_OK ? code : report_error(&error);
}

static exit_code run_tests(const arguments *given) { return with_judge(given, test_solution); }

#define ABOUT_SOURCE                                                                               \
    "SOURCE is a source file, which is built or run by its ending, or an executable. For a "       \
    "program with arguments, write '-- PROGRAM...' in its place. It is started without a shell, "  \
    "reads standard input, and runs with your own rights. "

const command command_submit = {
    .name = "submit",
    .usage = "ID SOURCE",
    .summary = "a verdict on a solution, as from an online judge",
    .details =
        "Runs a solution on a fixed suite for the problem ID, from the smallest inputs to "
        "the judge's limits, and shrinks the first on which it is wrong, crashes, or takes "
        "too much time or memory. The tests are wend's, not the site's. " ABOUT_ID ABOUT_SOURCE
        "The exit code is 0 if it is accepted, and 1 if it fails.",
    .example = "wend submit boj2206 mine.cpp\nwend submit hdu1010 --save failures -- java Main",
    .flags = FLAGS(&flag_json),
    .judge_options = WEND_FOR_SUBMIT,
    .least_operands = 1,
    .most_operands = 2,
    .takes_program = true,
    .run = run_tests,
};

const command command_stress = {
    .name = "stress",
    .usage = "ID SOURCE",
    .summary = "the smallest input found on which a solution is wrong",
    .details =
        "Like 'wend submit', but makes new inputs of the problem ID until the solution fails "
        "or the budget ends. " ABOUT_ID ABOUT_SOURCE
        "The exit code is 1 if it fails; 0 if nothing was found, which is not a proof; and 3 "
        "if the budget ended before the largest inputs had passed.",
    .example = "wend stress boj2206 mine.py\nwend stress hdu1010 --save failures -- ./a.out",
    .flags = FLAGS(&flag_json),
    .judge_options = WEND_FOR_STRESS,
    .least_operands = 1,
    .most_operands = 2,
    .takes_program = true,
    .run = run_tests,
};
