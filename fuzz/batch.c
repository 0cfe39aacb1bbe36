/* The command's parsers, as `wend batch` uses them: flags and their values, cells, JSON queries and
 * scenario lines. */
#include <stdio.h>
#include <string.h>

#include "arguments.h"
#include "commands.h"
#include "read/json/tree.h"
#include "support/fuzz.h"
#include "support/scratch.h"
#include "wend/batch.h"

enum { LONGEST_PATH = 4096 };

/* The second has a scale, for cells in metres. */
static const char *save_map(bool scaled) {
    static const char text[] = "S.#.%.\n..#D%.\n....%.\n";
    static const char image[] = "P2 6 3 2  2 2 0 2 1 2  2 2 0 2 1 2  2 2 2 2 1 2\n";
    static const char yaml[] = "image: other\nresolution: 0.5\norigin: [-1, 0, 0.1]\n"
                               "occupied_thresh: 0.65\nfree_thresh: 0.2\n";
    if (!scaled) return save_scratch("map", text, strlen(text));
    save_scratch("other", image, strlen(image));
    return save_scratch("map", yaml, strlen(yaml));
}

/* Whatever a line's "id" holds, its answer must be a line of JSON. */
static void assert_json_lines(const byte_list *text, int64_t count) {
    for (size_t at = 0; at < text->size; count--) {
        size_t size = strcspn(text->bytes + at, "\n");
        const uint8_t *line = (const uint8_t *)text->bytes + at;
        wn_stream view = wn_stream_view((wn_span){line, line + size});
        wn_heap heap = wn_heap_make(NULL, NULL);
        const wn_json_value *root = NULL;
        if (wn_json_parse((wn_json_input){&view, .what = "it"}, &heap, &root, NULL) != WEND_OK)
            fail_msg("not a line of JSON: %s", text->bytes + at);
        wn_heap_destroy(&heap);
        at += size + 1;
    }
    assert_int_equal(count, 0);
}

static void answer_lines(const arguments *given) {
    wend_batch *batch = NULL;
    assert_ok(wend_batch_create(input_path(given, 0), (wend_limits){1, 64 << 20, 1}, &batch, NULL));
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (is_among(wend_rule, each->flag) || is_among(wend_read_option, each->flag))
            assert_ok(wend_batch_set(batch, each->flag->name, each->value, NULL));
    byte_list text = {0};
    wend_error error;
    wend_status status =
        wend_batch_answer(batch, input_path(given, 1), append_bytes, &text, &error);
    if (status != WEND_OK) assert_refusal(status, &error);
    assert_json_lines(&text, wend_batch_lines(batch));
    free(text.bytes);
    wend_batch_destroy(batch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    char map[LONGEST_PATH], queries[LONGEST_PATH];
    bool scaled = memmem(data, size, "m,", 2) != NULL;
    (void)snprintf(map, sizeof map, "%s", save_map(scaled));
    (void)snprintf(queries, sizeof queries, "%s", save_scratch("queries", input.bytes, input.size));
    /* The two operands come first, so no flag can name a file. */
    char *words[MOST_FLAGS + 3] = {map, queries};
    for (size_t i = 0; i < input.flag_count; i++) words[i + 2] = input.flags[i];
    arguments given;
    wend_error error;
    wend_status status = parse_arguments(find_command("batch"), commands, words, &given, &error);
    if (status == WEND_OK) answer_lines(&given);
    else assert_refusal(status, &error);
    release_arguments(&given);
    return 0;
}
