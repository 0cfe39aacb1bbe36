#include "stress/findings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "base/error.h"
#include "base/utf8.h"
#include "contests.h"
#include "output.h"
#include "write/json/writer.h"

enum { MOST_LINES = 40, LONGEST_LINE = 200 };

static void add_quoted(wn_text *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (*word && !word[strspn(word, plain)]) {
        wn_text_add_string(text, word);
        return;
    }
    wn_text_add_string(text, "'");
    for (; *word; word++)
        if (*word == '\'') wn_text_add_string(text, "'\\''");
        else wn_text_add(text, word, 1);
    wn_text_add_string(text, "'");
}

void spell_reproduction(const hunt *done, const char *saved, wn_text *line) {
    if (!saved) {
        wn_text_add_string(line, "printf '");
        for (const char *at = done->smallest.text.bytes; *at; at++)
            if (*at == '\n' || *at == '\r') wn_text_add_string(line, *at == '\n' ? "\\n" : "\\r");
            else wn_text_add(line, at, 1);
        wn_text_add_string(line, "' | ");
    }
    for (char **word = done->pool->tested->words; *word; word++) {
        add_quoted(line, *word);
        if (word[1]) wn_text_add_string(line, " ");
    }
    if (!saved) return;
    wn_text_add_string(line, " < ");
    add_quoted(line, saved);
}

/* Indented, safe for a terminal, and cut to so many lines of so many bytes. */
static void print_block(const char *title, const char *text, size_t size, int most_lines,
                        size_t longest) {
    output_format("\n%s:%s\n", title, size ? "" : " nothing");
    const char *end = text + size;
    for (int lines = 0; text < end; lines++) {
        if (lines == most_lines) {
            output_text("    ...\n");
            return;
        }
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        size_t length = (size_t)((newline ? newline : end) - text), shown = 0;
        char line[LONGEST_PRINTED_INPUT + 1];
        for (; shown < length && shown < longest; shown++)
            line[shown] = (char)(text[shown] == '\t' ? ' ' : text[shown]);
        line[shown - (shown && line[shown - 1] == '\r')] = '\0';
        wend_make_printable(line);
        output_format("    %s%s\n", line, shown < length ? "..." : "");
        text += length + 1;
    }
}

static void print_fault(const trial *failed, resources limits) {
    int status = failed->ending.status;
    if (failed->fault == FAULT_WRONG_ANSWER) output_text("Wrong answer");
    else if (failed->fault == FAULT_TIMEOUT)
        output_format("Timeout: more than %g s", limits.seconds);
    else if (failed->fault == FAULT_MEMORY)
        output_format("Too much memory: %.0f MB or more, where %g MB are allowed,",
                      failed->ending.used.megabytes, limits.megabytes);
    else if (failed->fault == FAULT_OUTPUT_LIMIT)
        output_format("Too much output: %d MB or more", MOST_OUTPUT >> 20);
    else if (WIFSIGNALED(status))
        output_format("Crash: signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    else output_format("Crash: exit code %d", WEXITSTATUS(status));
}

static void print_headline(const hunt *done) {
    const trial *failed = &done->smallest;
    const wn_input *input = failed->input;
    if (input->layout != WN_LAYOUT_EXACT) output_text("Fails on stray white space only. ");
    print_fault(failed, done->pool->tested->limits);
    if (input->count > 1) output_format(" on %" PRId32 " mazes in one input", input->count);
    else
        output_format(" on a maze of %" PRId32 " x %" PRId32, input->mazes->rows,
                      input->mazes->cols);
    if (done->first_cells > wn_input_cells(input))
        output_format(", shrunk from %" PRId64 " cells to %" PRId64, done->first_cells,
                      wn_input_cells(input));
    output_text(".\n");
    if (input->layout != WN_LAYOUT_EXACT)
        output_format("This input has %s. The statement does not promise that, and the program "
                      "passes without it, but judges' files are not always clean.\n",
                      wn_layout_name(input->layout));
}

/* On a small input a timeout is an endless loop or a wrong method, and needs no advice. */
static void print_advice_on_speed(const pool *runs) {
    output_format(
        "It passed mazes of up to %" PRId64 " cells, so it may be only slow: look for "
        "work that it repeats. To test just its answers, raise --time-limit and --budget.\n",
        runs->tally.most_cells);
    if (runs->tested->interpreted)
        output_text("Near the judge's limits, an interpreter can be too slow even with the right "
                    "method. For Python, try PyPy.\n");
}

/* The first case whose line is not in the output as it should be. */
static int32_t first_wrong_case(const trial *failed) {
    const char *expected = failed->expected.bytes, *actual = failed->actual.bytes;
    for (int32_t index = 0; index < failed->input->count - 1; index++) {
        size_t length = strcspn(expected, "\n");
        if (strncmp(expected, actual, length) != 0 || !strchr(actual, '\n')) return index;
        expected += length + 1;
        actual = strchr(actual, '\n') + 1;
    }
    return failed->input->count - 1;
}

static exit_code print_right_route(const hunt *done) {
    const trial *failed = &done->smallest;
    int32_t index = first_wrong_case(failed);
    wn_case item;
    wend_error error;
    if (wn_maze_to_case(&failed->input->mazes[index], &item, &error) != WEND_OK)
        return report_error(&error);
    if (failed->input->count > 1)
        output_format("\nThe right answer to maze %" PRId32 ":\n", index + 1);
    else output_text("\nThe right answer:\n");
    exit_code code = print_explanation(&done->pool->answerer, &item);
    wend_map_destroy(item.map);
    return code;
}

static exit_code print_failure(const findings *found) {
    const trial *failed = &found->hunt->smallest;
    const char *errors = failed->ending.errors;
    bool whole = failed->text.size <= LONGEST_PRINTED_INPUT;
    print_headline(found->hunt);
    if (failed->fault == FAULT_TIMEOUT && !whole) print_advice_on_speed(found->hunt->pool);
    print_block("Input", failed->text.bytes, failed->text.size, whole ? INT_MAX : 8,
                whole ? LONGEST_PRINTED_INPUT : 72);
    print_block("Expected", failed->expected.bytes, failed->expected.size, MOST_LINES,
                LONGEST_LINE);
    print_block("Printed", failed->actual.bytes, failed->actual.size, MOST_LINES, LONGEST_LINE);
    if (*errors) print_block("Standard error", errors, strlen(errors), MOST_LINES, LONGEST_LINE);
    exit_code code = whole ? print_right_route(found->hunt) : EXIT_YES;
    output_text("\nTo see it again:\n    ");
    for (const char *at = found->reproduce; *at; at++)
        output_write(NULL, ((uint8_t)*at < ' ' && *at != '\n' && *at != '\t') ? "?" : at, 1);
    output_text("\n");
    return code;
}

static void print_tally(const findings *found) {
    const hunt *done = found->hunt;
    const tally *sum = &done->pool->tally;
    const resources *limits = &done->pool->tested->limits;
    if (found->doubt) output_format("Unknown: %s.\n", found->doubt);
    output_format("No failure found in %" PRId64 " run%s with seed %" PRId64
                  ". That is not a proof.\n",
                  sum->runs, wn_plural(sum->runs), found->seed);
    for (wn_stage stage = 0; stage < WN_STAGES; stage++)
        output_format("%8" PRId64 "  %s\n", done->passed[stage], wn_stage_name(stage));
    if (sum->runs == 0) return;
    if (done->passed[WN_STAGE_LIMITS] < WN_INPUTS_AT_LIMITS)
        output_text(
            "Not every kind of input at the limits was tried; a larger --budget tries more.\n");
    output_format("The largest maze had %" PRId64 " cells. The program took at most %.2f s of %g, "
                  "and %.0f MB of %g.\n",
                  sum->most_cells, sum->most.seconds, limits->seconds, sum->most.megabytes,
                  limits->megabytes);
    if (sum->unfinished_seconds > sum->most.seconds)
        output_format("A run on %" PRId64
                      " cells was cut short after %.2f s, and may be too slow.\n",
                      sum->unfinished_cells, sum->unfinished_seconds);
}

exit_code print_findings(const findings *found) {
    exit_code code = EXIT_YES;
    if (found->hunt->smallest.fault) code = print_failure(found);
    else print_tally(found);
    if (found->hunt->pool->tally.left_children)
        output_text("Note: the program left child processes running, and they were ended.\n");
    return code;
}

static void put_resources(wn_json *json, const char *name, resources amount) {
    wn_json_open(json, name, "{");
    wn_json_rounded(json, "seconds", amount.seconds, 3);
    wn_json_rounded(json, "megabytes", amount.megabytes, 1);
    wn_json_close(json, "}");
}

static void put_failure(wn_json *json, const findings *found) {
    const trial *failed = &found->hunt->smallest;
    int status = failed->ending.status;
    wn_json_text(json, "input", failed->text.bytes);
    wn_json_text(json, "expected", failed->expected.bytes);
    wn_json_text(json, "actual", failed->actual.bytes);
    wn_json_text(json, "stderr", failed->ending.errors);
    if (failed->fault == FAULT_CRASH && WIFSIGNALED(status))
        wn_json_integer(json, "signal", WTERMSIG(status));
    else if (failed->fault == FAULT_CRASH) wn_json_integer(json, "exit_code", WEXITSTATUS(status));
    wn_json_integer(json, "cells", wn_input_cells(failed->input));
    wn_json_text(json, "saved", found->saved);
    wn_json_text(json, "reproduce", found->reproduce);
}

exit_code print_findings_json(const findings *found) {
    const hunt *done = found->hunt;
    const tally *sum = &done->pool->tally;
    wn_json json;
    wn_json_begin(&json, NULL, output_write, NULL);
    wn_json_text(&json, "judge", done->plan.judge->id);
    wn_json_text(&json, "kind", trial_kind(&done->smallest));
    wn_json_text(&json, "unknown", found->doubt);
    if (done->smallest.fault) put_failure(&json, found);
    put_resources(&json, "used", done->smallest.fault ? done->smallest.ending.used : sum->most);
    put_resources(&json, "limits", done->pool->tested->limits);
    wn_json_integer(&json, "seed", found->seed);
    wn_json_integer(&json, "runs", sum->runs);
    wn_json_bool(&json, "left_children", sum->left_children);
    return exit_code_of(wn_json_end(&json, NULL));
}
