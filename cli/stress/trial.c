#include "stress/trial.h"

#include <string.h>

enum { KEPT_OUTPUT = 1 << 12 };

bool trial_start(trial *made, wn_heap *heap, const wn_judge *judge) {
    const wn_text empty = {.heap = heap};
    *made = (trial){wn_input_create(heap, judge), empty, empty, empty, .fault = FAULT_NONE};
    return made->input != NULL;
}

static bool set_text(wn_text *text, const char *bytes, size_t size) {
    text->size = 0;
    wn_text_add(text, bytes, size);
    return !text->failed;
}

bool trial_copy(trial *to, const trial *from) {
    wn_input_copy(to->input, from->input);
    to->ending = from->ending;
    to->fault = from->fault;
    to->turn = from->turn;
    return set_text(&to->text, from->text.bytes, from->text.size) &&
           set_text(&to->expected, from->expected.bytes, from->expected.size) &&
           set_text(&to->actual, from->actual.bytes, from->actual.size);
}

static bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

/* Line by line, without regard to white space at the end of a line or of the whole. */
static bool says_the_same(const char *expected, const char *at, const char *end) {
    for (; *expected; expected++) {
        while (*expected == '\n' && at < end && is_blank(*at)) at++;
        if (at < end ? *at++ != *expected : strcmp(expected, "\n") != 0) return false;
    }
    while (at < end && (is_blank(*at) || *at == '\n')) at++;
    return at == end;
}

static fault find_fault(const trial *self, const run_record *record) {
    const ending *end = &record->ending;
    if (end->output_size == MOST_OUTPUT) return FAULT_OUTPUT_LIMIT;
    if (end->used.megabytes > record->limits.megabytes) return FAULT_MEMORY;
    if (end->used.seconds > record->limits.seconds) return FAULT_TIMEOUT;
    if (end->status != 0) return FAULT_CRASH;
    return says_the_same(self->expected.bytes, record->output, record->output + end->output_size)
               ? FAULT_NONE
               : FAULT_WRONG_ANSWER;
}

bool trial_judge(trial *self, const run_record *record) {
    self->ending = record->ending;
    self->fault = find_fault(self, record);
    return set_text(&self->actual, record->output,
                    (size_t)wn_min((int64_t)record->ending.output_size, KEPT_OUTPUT));
}

const char *trial_kind(const trial *self) {
    static const char *const names[] = {"none",    "wrong-answer", "crash",
                                        "timeout", "memory",       "output-limit"};
    return self->fault && self->input->layout != WN_LAYOUT_EXACT ? "white-space"
                                                                 : names[self->fault];
}
