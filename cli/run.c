/* The command run, which shows what submit and stress saw of a source file. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "arguments.h"
#include "contests.h"
#include "stop.h"

/* A compiler quotes the source, which may hold anything. */
static bool print_complaint(void *context, const void *bytes, size_t size) {
    (void)context;
    for (const char *at = bytes, *end = at + size; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end) line_end = end;
        char line[1024];
        int length = (int)(line_end - at) - (line_end > at && line_end[-1] == '\r');
        (void)snprintf(line, sizeof line, "%.*s", length, at);
        for (char *tab = line; (tab = strchr(tab, '\t'));) *tab = ' ';
        wend_make_printable(line);
        (void)fprintf(stderr, "%s\n", line);
        at = line_end + (line_end < end);
    }
    return true;
}

static exit_code run_once(const arguments *given, wend_judge *judge) {
    enum { SIGNALLED = 128 }; /* a shell adds this to a signal's number */
    char *words[] = {(char *)operand(given, 1), NULL};
    int code = 0;
    wend_error error;
    wend_judge_set_poll(judge, poll_deadline, NULL);
    wend_status status = wend_judge_run(judge, words, print_complaint, NULL, &code, &error);
    if (status == WEND_ERROR_CANCELLED) return report_failure(EXIT_UNKNOWN, "cancelled");
    if (status != WEND_OK) return report_error(&error);
    if (code < 0 && -code != SIGPIPE)
        report("'%s' was ended by signal %d (%s)", words[0], -code, strsignal(-code));
    return (exit_code)(code < 0 ? SIGNALLED - code : code);
}

static exit_code run_source(const arguments *given) { return with_judge(given, run_once); }

const command command_run = {
    .name = "run",
    .usage = "ID SOURCE",
    .summary = "one run of a solution, built as a judge would",
    .details =
        "Builds SOURCE as 'wend submit' does for the problem ID, and runs it once on "
        "standard input. Its output and exit code are passed on, and nothing is judged. " ABOUT_ID
        "There is no limit on time, and the memory limit only sizes the stack and a JVM's "
        "heap. A source that does not compile gives exit code 2.",
    .example = "wend run boj2206 mine.cpp --sanitize < failure.in\n"
               "printf '[[0,1],[1,0]]\\n1\\n' | wend run lc1293 Solution.java",
    .judge_options = WEND_FOR_RUN,
    .least_operands = 2,
    .most_operands = 2,
    .run = run_source,
};
