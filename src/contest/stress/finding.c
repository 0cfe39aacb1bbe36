/* Puts the result of a stress test into words and JSON, and saves its failing input. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/error.h"
#include "contest/stress/stress.h"
#include "write/json/writer.h"

enum { PARTS = WEND_FINDING_REPRODUCE + 1 };

struct wend_finding {
    wn_text parts[PARTS]; /* one that is not there has no bytes */
    wend_answer *answer;
    wend_map *map;
    int32_t place;
    wn_heap heap; /* holds the parts, and this struct */
};

/* Any fault on stray white space is of that kind. */
static const char *kind_of(const wn_test *test) {
    static const char *const names[] = {"none",    "wrong-answer", "crash",
                                        "timeout", "memory",       "output-limit"};
    return test->fault && test->input->layout != WN_LAYOUT_EXACT ? "white-space"
                                                                 : names[test->fault];
}

/* When nothing failed */

static const char *doubt_about(const wn_stress *stress) {
    if (wn_stopped(&stress->judge->run)) return "cancelled";
    if (stress->unconfirmed_timeout)
        return "one run passed the time limit, and the budget ended before it could be repeated "
               "alone; raise `budget`";
    if (stress->runs == 0 || stress->may_hang)
        return "the budget ended while the program was still running, and it may hang; raise "
               "`budget` or lower `time-limit`";
    return NULL;
}

static void sum_up_passes(const wn_stress *stress, wn_text *text, wn_text *unknown) {
    static const char *const stages[WN_STAGES] = {
        "of the smallest sizes", "chosen to show the usual mistakes",
        "small and random",      "with stray white space",
        "of medium size",        "at the judge's limits"};
    wn_usage used = stress->most_used, limits = stress->executable.limits;
    const char *doubt = doubt_about(stress);
    if (doubt) wn_text_add_string(unknown, doubt);
    if (doubt) wn_text_format(text, "Unknown: %s.\n", doubt);
    wn_text_format(
        text, "No failure found in %" PRId64 " run%s with seed %" PRId64 ". That is not a proof.\n",
        stress->runs, wn_plural(stress->runs), stress->judge->integers[WN_JUDGE_SEED]);
    for (wn_stage stage = 0; stage < WN_STAGES; stage++)
        wn_text_format(text, "%8" PRId64 "  %s\n", stress->passed_in[stage], stages[stage]);
    if (stress->runs == 0) return;
    if (stress->passed_in[WN_STAGE_LIMITS] < WN_INPUTS_AT_LIMITS)
        wn_text_format(
            text,
            "Not every kind of input at the limits was tried; a larger `budget` tries more.\n");
    wn_text_format(text,
                   "The largest maze had %" PRId64
                   " cells. The program took at most %.2f s of %g, and %.0f MB of %g.\n",
                   stress->most_cells, used.seconds, limits.seconds, used.megabytes,
                   limits.megabytes);
    if (stress->unfinished_seconds > used.seconds)
        wn_text_format(
            text, "A run on %" PRId64 " cells was cut short after %.2f s, and may be too slow.\n",
            stress->unfinished_cells, stress->unfinished_seconds);
}

/* When something did */

static void name_fault(const wn_test *failed, wn_usage limits, wn_text *text) {
    int status = failed->execution.status;
    if (failed->fault == WN_FAULT_WRONG_ANSWER) wn_text_format(text, "Wrong answer");
    else if (failed->fault == WN_FAULT_TIMEOUT)
        wn_text_format(text, "Timeout: more than %g s", limits.seconds);
    else if (failed->fault == WN_FAULT_MEMORY)
        wn_text_format(text, "Too much memory: %.0f MB or more, where %g MB are allowed,",
                       failed->execution.used.megabytes, limits.megabytes);
    else if (failed->fault == WN_FAULT_OUTPUT_LIMIT)
        wn_text_format(text, "Too much output: %d MB or more", WN_MOST_OUTPUT >> 20);
    else if (WIFSIGNALED(status))
        wn_text_format(text, "Crash: signal %d (%s)", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
    else wn_text_format(text, "Crash: exit code %d", WEXITSTATUS(status));
}

static void sum_up_failure(const wn_stress *stress, wn_text *text) {
    static const char *const layouts[WN_LAYOUTS] = {
        NULL, "a space at the end of each line", "lines that end in CR LF",
        "no newline after the last line", "a blank line after each case"};
    const wn_test *failed = &stress->smallest;
    const wn_input *input = failed->input;
    int64_t cells = wn_input_cells(input);
    if (input->layout != WN_LAYOUT_EXACT) wn_text_format(text, "Fails on stray white space only. ");
    name_fault(failed, stress->executable.limits, text);
    if (input->count > 1) wn_text_format(text, " on %" PRId32 " mazes in one input", input->count);
    else
        wn_text_format(text, " on a maze of %" PRId32 " x %" PRId32, input->mazes->rows,
                       input->mazes->cols);
    if (stress->first_cells > cells)
        wn_text_format(text, ", shrunk from %" PRId64 " cells to %" PRId64, stress->first_cells,
                       cells);
    wn_text_format(text, ".\n");
    if (input->layout != WN_LAYOUT_EXACT)
        wn_text_format(text,
                       "This input has %s. The statement does not promise that, and the program "
                       "passes without it, but judges' files are not always clean.\n",
                       layouts[input->layout]);
    /* On a small input a timeout is an endless loop or a wrong method, and needs no advice. */
    if (failed->fault != WN_FAULT_TIMEOUT || failed->input_size <= WN_READABLE_INPUT) return;
    wn_text_format(text,
                   "It passed mazes of up to %" PRId64
                   " cells, so it may be only slow: look for work that it repeats. To test just "
                   "its answers, raise `time-limit` and `budget`.\n",
                   stress->most_cells);
    if (stress->executable.interpreted)
        wn_text_format(text, "Near the judge's limits, an interpreter can be too slow even with "
                             "the right method. For Python, try PyPy.\n");
}

/* Explains the first case whose line is not in the output as it should be. */
static wend_status explain(wend_judge *judge, const wn_test *failed, wend_finding *made,
                           wend_error *error) {
    const char *expected = made->parts[WEND_FINDING_EXPECTED].bytes, *actual = failed->actual;
    int32_t place = 0;
    for (; place < failed->input->count - 1; place++) {
        size_t length = strcspn(expected, "\n");
        if (strncmp(expected, actual, length) != 0 || !strchr(actual, '\n')) break;
        expected += length + 1;
        actual = strchr(actual, '\n') + 1;
    }
    if (failed->input->count > 1) made->place = place;
    wn_case item;
    WN_TRY(wn_maze_to_case(judge, &failed->input->mazes[place], &item, error));
    made->map = item.map;
    WN_TRY(wn_explain_case(judge, &item, error));
    made->answer = judge->answer;
    judge->answer = NULL;
    return WEND_OK;
}

/* An input that is too long to read goes in a new temporary folder, unless one was named. */
static wend_status save_failure(const wend_judge *judge, const char *kind, wn_text *parts,
                                wend_error *error) {
    if (!judge->folder && parts[WEND_FINDING_INPUT].size <= WN_READABLE_INPUT) return WEND_OK;
    char temporary[PATH_MAX], path[PATH_MAX], stem[64];
    const char *parent = getenv("TMPDIR");
    (void)snprintf(temporary, sizeof temporary, "%s/wend-XXXXXX",
                   parent && *parent ? parent : P_tmpdir);
    const char *folder = judge->folder ? judge->folder : mkdtemp(temporary);
    if (!folder)
        return wn_fail(error, WEND_ERROR_IO,
                       "cannot make %s for the input; name a folder with `save`", temporary);
    (void)snprintf(stem, sizeof stem, "%s-%s", judge->problem->ids[0], kind);
    WN_TRY(wn_save_pair(folder, stem, &parts[WEND_FINDING_INPUT], &parts[WEND_FINDING_EXPECTED],
                        path, error));
    wn_text_add_string(&parts[WEND_FINDING_SAVED], path);
    return WEND_OK;
}

static void add_shell_word(wn_text *line, const char *before, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    const char *quote = *word && !word[strspn(word, plain)] ? "" : "'";
    wn_text_format(line, "%s%s", before, quote);
    for (; *word; word++)
        if (*word == '\'') wn_text_add_string(line, "'\\''");
        else wn_text_add(line, word, 1);
    wn_text_add_string(line, quote);
}

/* Either "./a.out < saved.in", or "printf '1 1\n0\n' | ./a.out". */
static void spell_command(char *const *words, const char *input, const char *saved, wn_text *line) {
    if (!saved) {
        wn_text_add_string(line, "printf '");
        for (; *input; input++)
            if (wn_is_line_end(*input)) wn_text_add_string(line, *input == '\n' ? "\\n" : "\\r");
            else wn_text_add(line, input, 1);
        wn_text_add_string(line, "' | ");
    }
    for (size_t i = 0; words[i]; i++) add_shell_word(line, i ? " " : "", words[i]);
    if (saved) add_shell_word(line, " < ", saved);
}

static wend_status describe_failure(const wn_stress *stress, wend_finding *made,
                                    wend_error *error) {
    const wn_test *failed = &stress->smallest;
    wn_text *parts = made->parts, *input = &parts[WEND_FINDING_INPUT];
    sum_up_failure(stress, &parts[WEND_FINDING_SUMMARY]);
    wn_text_add_string(&parts[WEND_FINDING_ACTUAL], failed->actual);
    wn_text_add_string(&parts[WEND_FINDING_STDERR], failed->execution.errors);
    WN_TRY(
        wn_write_input(stress->judge, failed->input, input, &parts[WEND_FINDING_EXPECTED], error));
    if (input->size <= WN_READABLE_INPUT) WN_TRY(explain(stress->judge, failed, made, error));
    wend_status status = save_failure(stress->judge, kind_of(failed), parts, error);
    spell_command(stress->executable.words, input->bytes, parts[WEND_FINDING_SAVED].bytes,
                  &parts[WEND_FINDING_REPRODUCE]);
    return status;
}

/* The whole finding */

static void put_usage(wn_json *json, const char *key, wn_usage usage) {
    wn_json_open(json, key, "{");
    wn_json_rounded(json, "seconds", usage.seconds, 3);
    wn_json_rounded(json, "megabytes", usage.megabytes, 1);
    wn_json_close(json, "}");
}

static void write_json(const wn_stress *stress, wn_text *parts) {
    static const char *const keys[PARTS] = {[WEND_FINDING_KIND] = "kind",
                                            "unknown",
                                            "input",
                                            "expected",
                                            "actual",
                                            "stderr",
                                            "saved",
                                            "reproduce"};
    const wn_test *failed = &stress->smallest;
    int status = failed->execution.status;
    wn_json json;
    wn_json_begin(&json, NULL, wn_text_write, &parts[WEND_FINDING_JSON]);
    wn_json_text(&json, "judge", stress->judge->problem->ids[0]);
    for (int part = WEND_FINDING_KIND; part < PARTS; part++)
        wn_json_text(&json, keys[part], parts[part].bytes);
    if (failed->fault == WN_FAULT_CRASH && WIFSIGNALED(status))
        wn_json_integer(&json, "signal", WTERMSIG(status));
    else if (failed->fault == WN_FAULT_CRASH)
        wn_json_integer(&json, "exit_code", WEXITSTATUS(status));
    if (failed->fault) wn_json_integer(&json, "cells", wn_input_cells(failed->input));
    put_usage(&json, "used", failed->fault ? failed->execution.used : stress->most_used);
    put_usage(&json, "limits", stress->executable.limits);
    wn_json_integer(&json, "seed", stress->judge->integers[WN_JUDGE_SEED]);
    wn_json_integer(&json, "runs", stress->runs);
    wn_json_bool(&json, "left_children", stress->left_children);
    (void)wn_json_end(&json, NULL); /* the text records a failure */
}

wend_status wn_make_finding(wn_stress *stress, wend_finding **finding, wend_error *error) {
    wend_finding *made = NULL;
    WN_TRY(WN_CREATE(wend_finding, &stress->judge->heap.allocator, &made, error));
    made->place = WEND_NONE;
    wn_text *parts = made->parts, *summary = &parts[WEND_FINDING_SUMMARY];
    for (int part = 0; part < PARTS; part++) parts[part].heap = &made->heap;
    wn_text_add_string(&parts[WEND_FINDING_KIND], kind_of(&stress->smallest));
    wend_status status = WEND_OK;
    if (!stress->smallest.fault) sum_up_passes(stress, summary, &parts[WEND_FINDING_UNKNOWN]);
    else status = describe_failure(stress, made, error);
    if (stress->left_children)
        wn_text_format(summary,
                       "Note: the program left child processes running, and they were ended.\n");
    write_json(stress, parts);
    for (int part = 0; part < PARTS; part++)
        if (parts[part].failed) status = wn_fail_memory(error);
    if (status == WEND_ERROR_MEMORY) wend_finding_destroy(made);
    else *finding = made;
    return status;
}

void wend_finding_destroy(wend_finding *finding) {
    if (!finding) return;
    wend_answer_destroy(finding->answer);
    wend_map_destroy(finding->map);
    wn_heap_destroy(&finding->heap);
}

const char *wend_finding_text(const wend_finding *finding, wend_finding_part part) {
    return finding && (size_t)part < PARTS ? finding->parts[part].bytes : NULL;
}

const wend_answer *wend_finding_answer(const wend_finding *finding, const wend_map **map,
                                       int32_t *place) {
    if (map) *map = finding ? finding->map : NULL;
    if (place) *place = finding ? finding->place : WEND_NONE;
    return finding ? finding->answer : NULL;
}
