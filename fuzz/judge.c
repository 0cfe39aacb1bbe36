/* The judges' inputs, read in all three ways. The flag "--ID" names the judge. */
#include <string.h>

#include "contest/judge/answer.h"
#include "contest/judge/read.h"
#include "support/fuzz.h"
#include "support/reading.h"

typedef struct outcome {
    wend_error error;
    byte_list answers;
    bool cut_short; /* by a limit */
} outcome;

static const wn_judge *judge_of(const fuzz_input *input) {
    const wn_judge *judge = NULL;
    for (size_t i = 0; (judge = wn_judge_at(i)); i++)
        if (strcmp(input->flags[0] + 2, judge->id) == 0) break;
    return judge;
}

static void answer_cases(wn_case_reader *reader, wn_answerer *answerer, outcome *got) {
    const wn_case *item = NULL;
    while (!got->cut_short && wn_read_case(reader, &item, &got->error) == WEND_OK && item) {
        const char *line = NULL;
        assert_ok(wn_answer_case(answerer, item, &line, NULL));
        got->cut_short = !line;
        if (line) append_bytes(&got->answers, line, strlen(line));
        append_bytes(&got->answers, " ", 1);
    }
}

static outcome judge_input(const wn_judge *judge, const fuzz_input *input, wn_reading way) {
    ration memory = {.refuse = WEND_NONE};
    wend_allocator allocator = rationed_allocator(&memory);
    wn_heap heap = wn_heap_make(&allocator, NULL);
    trickle source = {input->bytes, input->size, .most = 40, .random = {input->hash}};
    wn_stream stream = way == WN_READ_MAPS
                           ? wn_stream_make(&heap, "in", read_trickle, &source)
                           : wn_stream_from_memory(&heap, "in", input->bytes, input->size);
    wn_case_reader reader;
    wn_answerer answerer;
    wn_case_reader_start(&reader, judge, &stream, way);
    wn_answerer_start(&answerer, judge);
    answerer.run.poll = stop_after_a_while;
    answerer.meter.limit = 1 << 23;
    outcome got = {0};
    require(append_bytes(&got.answers, "", 0));
    answer_cases(&reader, &answerer, &got);
    wn_answerer_end(&answerer);
    wn_case_reader_end(&reader);
    wn_heap_destroy(&heap);
    assert_int_equal(memory.held, 0);
    got.cut_short |= memory.refused;
    if (got.error.status != WEND_OK && !memory.refused)
        assert_refusal(got.error.status, &got.error);
    return got;
}

static void assert_agree(const outcome *a, const outcome *b) {
    if (a->cut_short || b->cut_short) return;
    assert_string_equal(a->answers.bytes, b->answers.bytes);
    assert_string_equal(a->error.message, b->error.message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    const wn_judge *judge = judge_of(&input);
    if (!judge) return 0;
    outcome quick = judge_input(judge, &input, WN_READ_QUICKLY);
    outcome lenient = judge_input(judge, &input, WN_READ_MAPS);
    outcome strict = judge_input(judge, &input, WN_READ_STRICTLY);
    assert_agree(&quick, &lenient);
    if (strict.error.status == WEND_OK) assert_agree(&strict, &lenient);
    free(quick.answers.bytes);
    free(lenient.answers.bytes);
    free(strict.answers.bytes);
    return 0;
}
