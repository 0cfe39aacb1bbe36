/* The commands judge, gen and stress, each of which is one call of wend/contest.h. */
#include <limits.h>
#include <string.h>

#include "arguments.h"
#include "as_flags.h"
#include "output.h"
#include "progress.h"
#include "stop.h"
#include "text_picture.h"
#include "wend/output.h"

/* Runs `use` on the judge that the first operand names, with the options that were given. */
static exit_code with_judge(const arguments *given,
                            exit_code (*use)(const arguments *, wend_judge *)) {
    const char *id = operand(given, 0);
    wend_judge *judge = NULL;
    wend_error error;
    wend_host_allow_padding(16 << 20); /* enough for the few blocks of a judge's largest input */
    wend_status status = id ? wend_judge_create(wend_host_allocator(), id, &judge, &error)
                            : refuse(&error, "name a judge");
    if (status == WEND_ERROR_ARGUMENT)
        return report_failure(EXIT_BAD_INPUT, "%s; 'wend judge --list' lists them", error.message);
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (status == WEND_OK && is_among(wend_judge_option, each->flag))
            status = wend_judge_set(judge, each->flag->name, each->value, &error);
    catch_interrupts();
    exit_code code = status == WEND_OK ? use(given, judge) : report_error(&error);
    wend_judge_destroy(judge);
    return code;
}

/* Prints the route behind a case's answer, with its picture, or the reason that there is none. */
static exit_code print_explanation(const wend_map *map, const wend_answer *answer) {
    wend_write_sentence(answer, output_write, NULL, NULL);
    output_text("\n");
    wend_write_details(answer, output_write, NULL, NULL);
    return print_text_picture(map, answer, false);
}

static const flag flag_list = {.name = "list", .help = "list the judges"};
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

static exit_code answer_file(const arguments *given, wend_judge *judge) {
    wend_limits limits = wend_request_limits(given->request);
    bool explains = flag_given(given, &flag_explain);
    explaining state = {0};
    wend_error error;
    const char *seconds = flag_text(given, &flag_whole_time);
    if (seconds &&
        wend_setting_amount(&flag_whole_time, seconds, &limits.seconds, &error) != WEND_OK)
        return report_error(&error);
    if (limits.bytes) wend_host_limit_process(limits.bytes);
    wend_judge_set_poll(judge, flush_and_poll, NULL);
    if (wend_judge_answer(judge, input_path(given, 1), limits,
                          explains ? write_apart : output_write, explains ? explain : NULL, &state,
                          &error) == WEND_OK)
        return state.code;
    return wend_status_reason(error.status) ? report_failure(EXIT_UNKNOWN, "%s", error.message)
                                            : report_error(&error);
}

static exit_code run_judge(const arguments *given) {
    if (!flag_given(given, &flag_list)) return with_judge(given, answer_file);
    const wend_problem *each;
    for (size_t i = 0; (each = wend_problem_at(i)); i++)
        output_format("%-9s %-19s %s\n", wend_problem_id(each, 0), wend_problem_title(each),
                      wend_problem_summary(each));
    return EXIT_YES;
}

const command command_judge = {
    .name = "judge",
    .usage = "ID [FILE]",
    .summary = "exactly what an online judge expects",
    .details = "Answers an input of the problem ID as its judge expects, and prints nothing else. "
               "After a header it reads the cells whatever white space lies between, and input "
               "past the judge's limits is answered too.",
    .example = "wend judge --list\nprintf '2 3\\n010\\n110\\n' | wend judge boj2206 --explain",
    .flags = FLAGS(&flag_list, &flag_explain, &flag_whole_time),
    .judge_options = WEND_FOR_ANSWER,
    .takes = TAKES_LIMITS | TAKES_JOBS,
    .most_operands = 2,
    .run = run_judge,
};

static exit_code generate(const arguments *given, wend_judge *judge) {
    (void)given;
    wend_error error;
    wend_judge_set_poll(judge, flush_and_poll, NULL);
    wend_status status = wend_judge_generate(judge, output_write, NULL, &error);
    if (status == WEND_ERROR_CANCELLED) return report_failure(EXIT_UNKNOWN, "cancelled");
    return status == WEND_OK ? EXIT_YES : report_error(&error);
}

static exit_code run_gen(const arguments *given) { return with_judge(given, generate); }

const command command_gen = {
    .name = "gen",
    .usage = "ID [--seed N]",
    .summary = "a legal input for an online judge",
    .details = "Prints an input that keeps to the statement of the problem ID, and is the same for "
               "a seed on every machine. With --save it writes pairs of inputs and answers, as "
               "online-judge-tools tests against them.",
    .example = "wend gen boj2206 --kind maze --size 9x21\nwend gen boj14442 --count 20 --save test",
    .judge_options = WEND_FOR_GENERATE,
    .least_operands = 1,
    .most_operands = 1,
    .run = run_gen,
};

enum { MOST_LINES = 40, LONGEST_LINE = 200, LONGEST_INPUT_LINE = 4000 };

/* Indented, safe for a terminal, and cut to so many lines of so many bytes. */
static void print_block(const char *title, const char *text, int most_lines, size_t longest) {
    output_format("\n%s:%s\n", title, *text ? "" : " nothing");
    for (; *text && most_lines > 0; most_lines--) {
        size_t length = strcspn(text, "\n"), shown = 0;
        char line[LONGEST_INPUT_LINE + 1];
        for (; shown < length && shown < longest; shown++)
            line[shown] = (char)(text[shown] == '\t' ? ' ' : text[shown]);
        line[shown - (shown && line[shown - 1] == '\r')] = '\0';
        wend_make_printable(line);
        output_format("    %s%s\n", line, shown < length ? "..." : "");
        text += length + (text[length] == '\n');
    }
    if (*text) output_text("    ...\n");
}

static exit_code print_finding(const wend_finding *finding) {
    const char *input = wend_finding_text(finding, WEND_FINDING_INPUT);
    const char *errors = wend_finding_text(finding, WEND_FINDING_STDERR);
    output_text(as_flags(wend_finding_text(finding, WEND_FINDING_SUMMARY)).text);
    if (!input) return EXIT_YES;
    const wend_map *map;
    int32_t place;
    const wend_answer *answer = wend_finding_answer(finding, &map, &place);
    print_block("Input", input, answer ? INT_MAX : 8, answer ? LONGEST_INPUT_LINE : 72);
    print_block("Expected", wend_finding_text(finding, WEND_FINDING_EXPECTED), MOST_LINES,
                LONGEST_LINE);
    print_block("Printed", wend_finding_text(finding, WEND_FINDING_ACTUAL), MOST_LINES,
                LONGEST_LINE);
    if (*errors) print_block("Standard error", errors, MOST_LINES, LONGEST_LINE);
    if (place != WEND_NONE) output_format("\nThe right answer to maze %d:\n", (int)place + 1);
    else if (answer) output_text("\nThe right answer:\n");
    exit_code code = answer ? print_explanation(map, answer) : EXIT_YES;
    output_text("\nTo see it again:\n    ");
    for (const char *at = wend_finding_text(finding, WEND_FINDING_REPRODUCE); *at; at++)
        output_write(NULL, ((uint8_t)*at < ' ' && *at != '\n' && *at != '\t') ? "?" : at, 1);
    output_text("\n");
    return code;
}

static wend_poll_result show_progress(void *context, const wend_progress *progress) {
    progress_line *line = context;
    double now = wend_host_seconds();
    if (progress_is_due(line, now))
        progress_show(line, now, (double)wend_progress_work(progress), "runs", -1,
                      line->began + (now - line->began) / wend_progress_fraction(progress),
                      wend_progress_best(progress) == WEND_NONE ? "" : ", shrinking a failure");
    return was_interrupted() ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

static exit_code stress(const arguments *given, wend_judge *judge) {
    if (!given->program)
        return report_failure(
            EXIT_BAD_INPUT, "name the program after --, as in 'wend stress %s -- python3 mine.py'",
            operand(given, 0));
    progress_line line = progress_begin(wend_host_seconds());
    wend_finding *finding;
    wend_error error;
    wend_judge_set_poll(judge, show_progress, &line);
    wend_status status = wend_judge_stress(judge, given->program, &finding, &error);
    progress_clear(&line);
    if (!finding) return report_error(&error);
    exit_code code = wend_finding_text(finding, WEND_FINDING_INPUT) ? EXIT_NO : EXIT_YES;
    if (wend_finding_text(finding, WEND_FINDING_UNKNOWN)) code = EXIT_UNKNOWN;
    if (flag_given(given, &flag_json)) output_text(wend_finding_text(finding, WEND_FINDING_JSON));
    else code = worse(code, print_finding(finding));
    wend_finding_destroy(finding);
    return status == WEND_OK ? code : report_error(&error);
}

static exit_code run_stress(const arguments *given) { return with_judge(given, stress); }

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
    .flags = FLAGS(&flag_json),
    .judge_options = WEND_FOR_STRESS,
    .least_operands = 1,
    .most_operands = 1,
    .takes_program = true,
    .run = run_stress,
};
