#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "contest/inputs/generate.h"
#include "contests.h"
#include "output.h"
#include "stop.h"

enum { USUAL_MOST_CELLS = 400, USUAL_MOST_CASES = 10 };

static const flag flag_size = {
    .name = "size",
    .value = "SIZE",
    .help = "ROWSxCOLS, one number for a square, or 'max' (default: random, up to 400 cells)"};
static const flag flag_kind = {.name = "kind",
                               .value = WN_PATTERN_NAMES,
                               .help = "how the walls are laid (default: any)",
                               .type = WEND_TYPE_CHOICE};
static const flag flag_cases = {.name = "cases",
                                .value = "N",
                                .help = "hdu1010: the mazes in one input (default: 1 to 10)",
                                .type = WEND_TYPE_INTEGER,
                                .least = 1,
                                .most = WN_MOST_MAZES};
static const flag flag_count = {.name = "count",
                                .value = "N",
                                .help = "with --save: N inputs, one for each seed from --seed on",
                                .type = WEND_TYPE_INTEGER,
                                .least = 1,
                                .most = INT32_MAX};
static const flag flag_save = {
    .name = "save",
    .value = "DIR",
    .help = "write each input and its answer to NAME.in and NAME.out, overwriting nothing"};

typedef struct order {
    const wn_judge *judge;
    int64_t seed;
    wn_size size; /* zero for a random one */
    bool at_limits;
    int pattern;
    int64_t cases; /* 0 for a random number */
    int64_t count;
    const char *folder;
} order;

static int32_t take_side(char **text) {
    if (**text < '0' || **text > '9') return 0;
    return (int32_t)wn_min(strtoll(*text, text, 10), INT32_MAX);
}

static wend_status read_size(const char *text, order *wanted, wend_error *error) {
    const wn_judge *judge = wanted->judge;
    wanted->at_limits = strcmp(text, "max") == 0;
    if (wanted->at_limits) {
        wanted->size = wn_largest_size(judge);
        return WEND_OK;
    }
    char *rest = (char *)text;
    wanted->size.rows = wanted->size.cols = take_side(&rest);
    if (*rest && strchr("xX,", *rest)) {
        rest++;
        wanted->size.cols = take_side(&rest);
    }
    if (!*rest && wn_judge_allows_size(judge, wanted->size.rows, wanted->size.cols)) return WEND_OK;
    return wn_fail(
        error, WEND_ERROR_ARGUMENT,
        "--size must be ROWSxCOLS, one number or 'max', and %s allows %ssides of %" PRId32
        " to %" PRId32 " and %" PRId32 " to %" PRId32 " cells; not '%s'",
        judge->id, wn_judge_is_square(judge) ? "equal " : "", judge->side.least, judge->side.most,
        judge->cells.least, judge->cells.most, text);
}

static wend_status read_order(const arguments *given, order *wanted, wend_error *error) {
    *wanted =
        (order){.pattern = WN_PATTERN_ANY, .count = 1, .folder = flag_text(given, &flag_save)};
    WN_TRY(choose_judge(given, &wanted->judge, error));
    WN_TRY(read_seed(given, &wanted->seed, error));
    int64_t pattern = WN_PATTERN_ANY;
    WN_TRY(flag_integer(given, &flag_kind, &pattern, error));
    wanted->pattern = (int)pattern;
    WN_TRY(flag_integer(given, &flag_cases, &wanted->cases, error));
    if (wanted->cases > 1 && !wanted->judge->repeats)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "an input of %s holds one case; for several inputs, use --count and --save",
                       wanted->judge->id);
    WN_TRY(flag_integer(given, &flag_count, &wanted->count, error));
    if (flag_given(given, &flag_size))
        WN_TRY(read_size(flag_text(given, &flag_size), wanted, error));
    if (wanted->count > 1 && !wanted->folder)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "--count needs --save DIR to write its files in");
    /* The worst case is at the limits, unless the user says otherwise. */
    if (wanted->pattern == WN_PATTERN_WORST && !wanted->size.rows)
        WN_TRY(read_size("max", wanted, error));
    return wanted->folder ? prepare_folder(wanted->folder, error) : WEND_OK;
}

static void fill_input(const order *wanted, uint64_t seed, wn_input *input) {
    const wn_judge *judge = wanted->judge;
    wn_random random = {seed};
    int64_t cases = wanted->cases;
    if (!cases) cases = judge->repeats ? wn_random_between(&random, 1, USUAL_MOST_CASES) : 1;
    int32_t most = (int32_t)wn_min(USUAL_MOST_CELLS, judge->cells.most * 5 / 4);
    wn_input_clear(input);
    while (input->count < cases) {
        wn_size size = wanted->size;
        if (!size.rows) size = wn_pick_size(judge, wn_random_between(&random, 1, most), &random);
        wn_generate(input, size, (wn_pattern)wanted->pattern, wanted->at_limits, &random);
    }
}

static wend_status emit_inputs(const order *wanted, wn_heap *heap, wn_answerer *answerer,
                               wend_error *error) {
    wn_input *input = wn_input_create(heap, wanted->judge);
    if (!input) return wn_fail_memory(error);
    wn_text text = {.heap = heap}, expected = {.heap = heap};
    for (int64_t i = 0; i < wanted->count && !was_interrupted(); i++) {
        uint64_t seed = (uint64_t)wanted->seed + (uint64_t)i;
        char stem[64], path[PATH_MAX];
        (void)snprintf(stem, sizeof stem, "%s-%03" PRIu64, wanted->judge->id, seed);
        fill_input(wanted, seed, input);
        WN_TRY(wn_input_write(input, answerer, &text, &expected, error));
        if (wanted->folder) WN_TRY(save_pair(wanted->folder, stem, &text, &expected, path, error));
        else output_write(NULL, text.bytes, text.size);
    }
    return WEND_OK;
}

static exit_code run_gen(const arguments *given) {
    order wanted;
    wend_error error;
    if (read_order(given, &wanted, &error) != WEND_OK) return report_error(&error);
    wn_heap heap = wn_heap_make(NULL, NULL);
    wn_answerer answerer;
    wn_answerer_start(&answerer, wanted.judge);
    catch_interrupts();
    wend_status status = emit_inputs(&wanted, &heap, &answerer, &error);
    wn_answerer_end(&answerer);
    wn_heap_destroy(&heap);
    if (status != WEND_OK) return report_error(&error);
    return was_interrupted() ? report_failure(EXIT_UNKNOWN, "cancelled") : EXIT_YES;
}

const command command_gen = {
    .name = "gen",
    .usage = "ID [--seed N]",
    .summary = "a legal input for an online judge",
    .details = "Prints an input that keeps to the statement of the problem ID, and is the same for "
               "a seed on every machine. With --save it writes pairs of inputs and answers, as "
               "online-judge-tools tests against them.",
    .example = "wend gen boj2206 --kind maze --size 9x21\nwend gen boj14442 --count 20 --save test",
    .flags = FLAGS(&flag_seed, &flag_size, &flag_kind, &flag_cases, &flag_count, &flag_save),
    .least_operands = 1,
    .most_operands = 1,
    .run = run_gen,
};
