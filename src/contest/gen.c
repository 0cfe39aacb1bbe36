/* wend_judge_generate: makes the inputs that the options ask for, and writes or saves them. */
#include <inttypes.h>

#include "base/error.h"
#include "contest/judge.h"

enum { USUAL_MOST_CELLS = 400, USUAL_MOST_CASES = 10 };

static void fill_input(const wend_judge *judge, uint64_t seed, wn_input *input) {
    const wend_problem *problem = judge->problem;
    wn_pattern pattern = (wn_pattern)judge->integers[WN_JUDGE_KIND];
    /* The worst case is at the limits, unless a size is given. */
    bool at_limits = judge->at_limits || (pattern == WN_PATTERN_WORST && !judge->size.rows);
    wn_random random = {seed};
    int64_t cases = judge->integers[WN_JUDGE_CASES];
    if (!cases) cases = problem->repeats ? wn_random_between(&random, 1, USUAL_MOST_CASES) : 1;
    int32_t most = (int32_t)wn_min(USUAL_MOST_CELLS, problem->cells.most * 5 / 4);
    for (input->count = 0; input->count < cases;) {
        wn_size size = at_limits ? wn_largest_size(problem) : judge->size;
        if (!size.rows) size = wn_pick_size(problem, wn_random_between(&random, 1, most), &random);
        wn_generate(input, size, pattern, at_limits, &random);
    }
}

static wend_status emit_inputs(wend_judge *judge, wend_write_fn write, void *context,
                               wend_error *error) {
    wn_text text = {.heap = &judge->run.scratch}, expected = text;
    wn_input *input = wn_input_create(text.heap, judge->problem);
    if (!input) return wn_fail_memory(error);
    for (int64_t i = 0; i < judge->integers[WN_JUDGE_COUNT] && wn_run_poll(&judge->run); i++) {
        uint64_t seed = (uint64_t)judge->integers[WN_JUDGE_SEED] + (uint64_t)i;
        char path[PATH_MAX];
        wn_phrase stem = wn_say("%s-%03" PRIu64, judge->problem->ids[0], seed);
        fill_input(judge, seed, input);
        WN_TRY(wn_write_input(judge, input, &text, &expected, error));
        if (judge->folder)
            WN_TRY(wn_save_pair(judge->folder, stem.text, &text, &expected, path, error));
        else if (!write(context, text.bytes, text.size))
            return wn_fail(error, WEND_ERROR_IO, "cannot write the input");
    }
    return wn_run_status(&judge->run, error);
}

wend_status wend_judge_generate(wend_judge *judge, wend_write_fn write, void *context,
                                wend_error *error) {
    if (!judge || (!write && !judge->folder)) return wn_fail_null(error);
    if (judge->integers[WN_JUDGE_CASES] > 1 && !judge->problem->repeats)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "an input of %s holds one case; for several inputs, use `count` and `save`",
                       judge->problem->ids[0]);
    if (judge->integers[WN_JUDGE_COUNT] > 1 && !judge->folder)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "`count` needs `save`, a folder for its files");
    WN_TRY(wn_prepare_folder(judge->folder, error));
    wn_run_restart(&judge->run);
    wend_status status = emit_inputs(judge, write, context, error);
    wn_heap_destroy(&judge->run.scratch);
    return status;
}
