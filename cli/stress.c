#include <limits.h>
#include <string.h>

#include "as_flags.h"
#include "contests.h"
#include "output.h"
#include "progress.h"
#include "stop.h"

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
