/* wend check: whether answers hold for a map. */
#include <inttypes.h>

#include "allowance.h"
#include "base/error.h"
#include "base/limits.h"
#include "ceiling.h"
#include "flags.h"
#include "intake.h"
#include "output.h"
#include "read/answer/span.h"
#include "render/sink.h"
#include "shelf.h"
#include "stop.h"
#include "wend/check.h"
#include "wend/formats.h"

typedef struct checking {
    const arguments *given;
    allowance memory;
    wend_allocator allocator;
    intake answers;
    shelf maps;
    int64_t number; /* of the answer in hand, from 1 */
} checking;

/* Reads until one whole object is held. `*size` is 0 at the end of the input. */
static wend_status hold_object(intake *in, size_t *size, wend_error *error) {
    *size = 0;
    for (intake_skip_space(in); !intake_held(in); intake_skip_space(in)) {
        if (in->at_end) return WEND_OK;
        WN_TRY(intake_fill(in, error));
    }
    if (*intake_text(in) != '{')
        return wn_fail_input(error, in->name, in->line,
                             "an answer is a JSON object, as a question prints with --json");
    wn_json_scan span = {0};
    while (!wn_json_scan_on(&span, intake_text(in), intake_held(in))) {
        if (in->at_end) return wn_fail_input(error, in->name, in->line, "the answer is cut short");
        if (span.depth > WN_DEEPEST)
            return wn_fail_input(error, in->name, in->line,
                                 "the answer is nested more than %d deep", WN_DEEPEST);
        if (span.size >= (in->size ? WN_LARGEST_FILE : WN_STRETCH))
            return wn_fail_input(
                error, in->name, in->line,
                "an answer must be under %d MB through a pipe, and %d MB in a file",
                WN_STRETCH_IN_MB, WN_LARGEST_FILE_IN_MB);
        WN_TRY(intake_fill(in, error));
    }
    *size = span.size;
    return WEND_OK;
}

/* The command's own reading flags come after the answer's, and so prevail. */
static wend_status parse_answer(checking *work, size_t size, wend_read_options *options,
                                wend_answer **answer, wend_error *error) {
    intake *in = &work->answers;
    wend_error cause;
    wend_status status =
        wend_answer_from_json(&work->allocator, intake_text(in), size, options, answer, &cause);
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(error);
    if (status != WEND_OK) return wn_fail_input(error, in->name, in->line, "%s", cause.message);
    intake_take(in, size);
    for (size_t i = 0; i < work->given->setting_count; i++) {
        setting each = work->given->settings[i];
        if (is_reading_flag(each.flag))
            WN_TRY(wend_read_options_set(options, each.flag->name, each.value, error));
    }
    return WEND_OK;
}

/* A file of one map serves every answer, and a file of several has one for each. */
static wend_status turn_to_case(const checking *work, reading *from, wend_error *error) {
    while (from->number < work->number) {
        wend_map *next = NULL;
        WN_TRY(wend_reader_next(from->reader, &next, error));
        if (!next && from->number == 1) return WEND_OK;
        if (!next)
            return wn_fail_input(error, work->maps.name, 0,
                                 "it has %" PRId64 " cases, and there are more answers than that",
                                 from->number);
        wend_map_destroy(from->map);
        from->map = next;
        from->number++;
    }
    return WEND_OK;
}

/* Answers that stop short, as from a run that failed, must not pass for a whole file's. */
static wend_status refuse_unanswered_case(const checking *work, wend_error *error) {
    const reading *last = work->maps.newest;
    if (!last || last->number != work->number - 1) return WEND_OK;
    wend_map *next = NULL;
    WN_TRY(wend_reader_next(last->reader, &next, error));
    if (!next) return WEND_OK;
    wend_map_destroy(next);
    return wn_fail_input(error, work->maps.name, wend_reader_line(last->reader),
                         "case %" PRId64 " has no answer", work->number);
}

/* `*check` stays NULL for the record of a question that was never asked. */
static wend_status check_object(checking *work, size_t size, wend_check **check,
                                wend_error *error) {
    wend_read_options *options = NULL;
    wend_answer *answer = NULL;
    reading *from = NULL;
    WN_TRY(wend_read_options_create(NULL, &options, error));
    wend_status status = parse_answer(work, size, options, &answer, error);
    if (status == WEND_OK && answer) status = shelf_borrow(&work->maps, options, &from, error);
    else wend_read_options_destroy(options);
    if (from) status = turn_to_case(work, from, error);
    if (from && status == WEND_OK)
        status = wend_check_answer(&work->allocator, from->map, answer, check, error);
    shelf_return(&work->maps, from);
    wend_answer_destroy(answer);
    return status;
}

static exit_code print_check(const wend_check *check, bool json) {
    static const struct {
        const char *words;
        exit_code code;
    } outcomes[] = {[WEND_YES] = {"Holds", EXIT_YES},
                    [WEND_NO] = {"Does not hold", EXIT_NO},
                    [WEND_UNKNOWN] = {"Nothing to verify", EXIT_UNKNOWN}};
    wend_verdict verdict = wend_check_verdict(check);
    const char *text = check ? wend_check_text(check) : "the question was never asked";
    if (json) {
        wn_sink sink;
        wn_sink_begin(&sink, output_write, NULL);
        wn_put_format(&sink,
                      "{\"format\":1,\"verdict\":\"%s\",\"text\":", wend_verdict_name(verdict));
        wn_put_json_string(&sink, text);
        const char *fault = wend_fault_name(wend_check_fault(check));
        if (fault) wn_put_format(&sink, ",\"fault\":\"%s\"", fault);
        wn_put(&sink, "}\n");
        wn_sink_end(&sink, NULL);
    } else {
        output_format("%s: %s.\n", outcomes[verdict].words, text);
    }
    return outcomes[verdict].code;
}

static exit_code check_all(checking *work, last_words words, double seconds) {
    exit_code code = EXIT_YES;
    for (work->number = 1; !output_failed(); work->number++) {
        wend_check *check = NULL;
        wend_error error;
        size_t size = 0;
        guard_begin(words, seconds);
        wend_status status = hold_object(&work->answers, &size, &error);
        if (size) status = check_object(work, size, &check, &error);
        else if (status == WEND_OK) status = refuse_unanswered_case(work, &error);
        guard_end();
        if (status != WEND_OK) return worse(code, report_error_or_unknown(words, &error));
        if (!size && work->number == 1)
            return report_failure(EXIT_BAD_INPUT, "%s: there is no answer in it",
                                  work->answers.name);
        if (!size) break;
        code = worse(code, print_check(check, words.json));
        wend_check_destroy(check);
    }
    return code;
}

static exit_code run_check(const arguments *given) {
    if (!input_path(given, 0) && !input_path(given, 1))
        return report_failure(EXIT_BAD_INPUT, "MAP and ANSWER cannot both be standard input");
    limits bounds;
    wend_error error;
    if (read_limits(given, &bounds, &error) != WEND_OK) return report_error(&error);
    checking work = {.given = given, .memory.limit = ceiling_begin(bounds.bytes)};
    work.allocator = allocator_within(&work.memory);
    catch_interrupts();
    shelf_begin(&work.maps, work.allocator, input_path(given, 0), false);
    wend_status status = intake_open(&work.answers, &work.allocator, input_path(given, 1), &error);
    const last_words words = {.json = flag_given(given, &flag_json)};
    exit_code code = status == WEND_OK ? check_all(&work, words, bounds.seconds)
                                       : report_error_or_unknown(words, &error);
    intake_close(&work.answers);
    shelf_end(&work.maps);
    return code;
}

const command command_check = {
    .name = "check",
    .usage = "MAP [ANSWER]",
    .summary = "whether an answer's JSON holds for this map",
    .details = "Verifies that each route in ANSWER is legal under the answer's own rules and has "
               "the stated moves, cost and breaks. It does not verify that none is better. It "
               "recomputes a no whose reason is unreachable, needs-more-breaks, too-short or "
               "parity. ANSWER may hold the answers of a batch, or one for each case of MAP. Exit "
               "code 1 is a fault, and 3 an answer with nothing to verify.",
    .example = "wend shortest examples/walls.txt --breaks 1 --json | wend check examples/walls.txt",
    .flags = FLAGS(&flag_json, &flag_time_limit, &flag_memory_limit, READING_FLAGS),
    .idle_flags = FLAGS(&flag_jobs),
    .least_operands = 1,
    .most_operands = 2,
    .run = run_check,
};
