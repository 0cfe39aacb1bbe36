#include "support/fuzz.h"

#include <string.h>

#include "base/utf8.h"
#include "wend/formats.h"

enum { MOST_BYTES_HELD = 8 << 20, MOST_WORK = 1 << 21 };

fuzz_input split_input(const uint8_t *data, size_t size) {
    fuzz_input input = {.bytes = (const char *)data, .size = size};
    for (size_t i = 0; i < size; i++) input.hash = input.hash * 1000003 + data[i];
    while (input.flag_count < MOST_FLAGS && input.size > 2 && memcmp(input.bytes, "--", 2) == 0) {
        const char *end = memchr(input.bytes, '\n', input.size);
        size_t length = end ? (size_t)(end - input.bytes) : SIZE_MAX;
        if (length >= LONGEST_FLAG) break;
        memcpy(input.flags[input.flag_count++], input.bytes, length);
        input.bytes += length + 1;
        input.size -= length + 1;
    }
    return input;
}

wend_read_options *options_of(const fuzz_input *input) {
    wend_read_options *options = NULL;
    assert_ok(wend_read_options_create(NULL, &options, NULL));
    for (size_t i = 0; i < input->flag_count; i++) {
        char flag[LONGEST_FLAG];
        memcpy(flag, input->flags[i], sizeof flag);
        char *value = strchr(flag, '=');
        if (!value) continue;
        *value++ = '\0';
        wend_error error;
        wend_status status = wend_read_options_set(options, flag + 2, value, &error);
        if (status != WEND_OK) assert_refusal(status, &error);
    }
    return options;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    ration *memory = context;
    if (memory->requests++ == memory->refuse ||
        new_size > MOST_BYTES_HELD - (memory->held - old_size)) {
        memory->refused = true;
        return NULL;
    }
    memory->held += new_size - old_size;
    return realloc(block, new_size);
}

static void *allocate(void *context, size_t size, bool zeroed) {
    void *block = resize(context, NULL, 0, size);
    return block && zeroed ? memset(block, 0, size) : block;
}

static void release(void *context, void *block, size_t size) {
    ration *memory = context;
    memory->held -= size;
    free(block);
}

wend_allocator rationed_allocator(ration *memory) {
    return (wend_allocator){allocate, resize, release, memory};
}

wend_poll_result stop_after_a_while(void *context, const wend_progress *progress) {
    (void)context;
    return wend_progress_work(progress) < MOST_WORK ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

wend_solver *impatient_solver(void) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_poll(solver, stop_after_a_while, NULL);
    wend_solver_set_memory_limit(solver, MOST_BYTES_HELD);
    return solver;
}

void assert_printable(const char *text) {
    require(text && *text);
    char *copy = strdup(text);
    require(copy);
    wend_make_printable(copy);
    assert_string_equal(copy, text);
    free(copy);
}

void assert_refusal(wend_status status, const wend_error *error) {
    assert_int_equal(error->status, status);
    assert_in_range(status, WEND_ERROR_ARGUMENT, WEND_ERROR_UNSUPPORTED);
    assert_true(error->line >= 0);
    assert_printable(error->message);
}

static bool discard(void *context, const void *bytes, size_t size) {
    (void)context;
    return memchr(bytes, 0, size) == NULL;
}

static byte_list json_of(const wend_map *map, const wend_answer *answer) {
    byte_list text = {0};
    assert_ok(wend_write_json(answer, map, NULL, NULL, 0, append_bytes, &text, NULL));
    return text;
}

void write_every_way(const wend_map *map, const wend_answer *answer) {
    assert_ok(wend_write_sentence(answer, discard, NULL, NULL));
    assert_ok(wend_write_details(answer, discard, NULL, NULL));
    byte_list text = json_of(map, answer);
    wend_answer *back = NULL;
    wend_error error;
    if (wend_answer_from_json(NULL, text.bytes, text.size, NULL, &back, &error) != WEND_OK)
        fail_msg("%s%s", text.bytes, error.message);
    byte_list again = json_of(map, back);
    assert_string_equal(again.bytes, text.bytes);
    free(again.bytes);
    free(text.bytes);
    wend_answer_destroy(back);
}
