/* The judges' inputs, read in all three ways. The flag "--ID" names the judge. */
#include <string.h>

#include "contest/judge.h"
#include "support/fuzz.h"
#include "support/reading.h"

typedef struct outcome {
    wend_error error;
    byte_list answers;
    bool cut_short; /* by a limit */
} outcome;

static bool go_on(void *context, const wend_map *map, const wend_answer *answer) {
    (void)context;
    assert_true(map && wend_answer_verdict(answer) != WEND_UNKNOWN);
    return true;
}

/* Explaining makes the judge read every case into a map. */
static outcome judge_input(const fuzz_input *input, wn_reading way) {
    ration memory = {.refuse = WEND_NONE};
    wend_allocator allocator = rationed_allocator(&memory);
    wend_judge *judge = NULL;
    outcome got = {0};
    require(append_bytes(&got.answers, "", 0));
    if (wend_judge_create(&allocator, input->flags[0] + 2, &judge, NULL) != WEND_OK) return got;
    assert_ok(wend_judge_set(judge, "strict", way == WN_READ_STRICTLY ? "true" : "false", NULL));
    wend_judge_set_poll(judge, stop_after_a_while, NULL);
    wn_heap *heap = &judge->run.scratch;
    trickle source = {input->bytes, input->size, .most = 40, .random = {input->hash}};
    wn_stream stream = way == WN_READ_MAPS
                           ? wn_stream_make(heap, "in", read_trickle, &source)
                           : wn_stream_from_memory(heap, "in", input->bytes, input->size);
    stream.run = &judge->run;
    wend_status status =
        wn_answer_stream(judge, &stream, (wend_limits){.bytes = 1 << 23, .jobs = 1}, append_bytes,
                         way == WN_READ_MAPS ? go_on : NULL, &got.answers, &got.error);
    wend_judge_destroy(judge);
    assert_int_equal(memory.held, 0);
    got.cut_short = wend_status_reason(status) != WEND_REASON_NONE;
    got.cut_short |= memory.refused;
    if (status != WEND_OK && !got.cut_short) assert_refusal(got.error.status, &got.error);
    return got;
}

static void assert_agree(const outcome *a, const outcome *b) {
    if (a->cut_short || b->cut_short) return;
    assert_string_equal(a->answers.bytes, b->answers.bytes);
    assert_string_equal(a->error.message, b->error.message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    outcome quick = judge_input(&input, WN_READ_QUICKLY);
    outcome lenient = judge_input(&input, WN_READ_MAPS);
    outcome strict = judge_input(&input, WN_READ_STRICTLY);
    assert_agree(&quick, &lenient);
    if (strict.error.status == WEND_OK) assert_agree(&strict, &lenient);
    free(quick.answers.bytes);
    free(lenient.answers.bytes);
    free(strict.answers.bytes);
    return 0;
}
