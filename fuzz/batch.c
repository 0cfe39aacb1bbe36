/* The command's parsers, as `wend batch` uses them: flags and their values, cells, JSON queries and
 * scenario lines. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "batch/queries.h"
#include "request.h"
#include "support/fuzz.h"
#include "support/scratch.h"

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

/* Whatever a line's "id" holds, its answer must be JSON. */
static void answer_query(wend_solver *solver, const batch_query *next) {
    wend_answer *answer = NULL;
    wend_error error;
    wend_status status = wend_solve(solver, next->from->map, next->query, &answer, &error);
    if (status != WEND_OK) {
        assert_refusal(status, &error);
        return;
    }
    byte_list text = {0};
    assert_ok(wend_write_json(answer, next->from->map, next->from->options,
                              next->members.size ? next->members.bytes : NULL, 0, append_bytes,
                              &text, NULL));
    json_t *parsed =
        json_loadb(text.bytes, text.size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
    if (!parsed || strchr(text.bytes, '\n') != text.bytes + text.size - 1)
        fail_msg("not a line of JSON: %s", text.bytes);
    json_decref(parsed);
    free(text.bytes);
    wend_answer_destroy(answer);
}

static void answer_lines(const arguments *given) {
    static const atomic_bool abandoned = false;
    ration memory = {.refuse = WEND_NONE};
    query_source source = {
        .given = given, .abandoned = &abandoned, .scratch = wn_heap_make(NULL, NULL)};
    shelf_begin(&source.maps, rationed_allocator(&memory), input_path(given, 0), true);
    assert_ok(intake_open(&source.in, NULL, input_path(given, 1), NULL));
    wend_solver *solver = impatient_solver();
    batch_query next = {0};
    while (next_query(&source, &next)) {
        if (next.status == WEND_OK) answer_query(solver, &next);
        else assert_refusal(next.status, &next.error);
        release_query(&source, &next);
    }
    free(next.members.bytes);
    wend_solver_destroy(solver);
    intake_close(&source.in);
    shelf_end(&source.maps);
    assert_int_equal(memory.held, 0);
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
    wend_status status = parse_arguments(&command_batch, words, &given, &error);
    if (status == WEND_OK) status = check_query_flags(&given, &error);
    if (status == WEND_OK) answer_lines(&given);
    else assert_refusal(status, &error);
    release_arguments(&given);
    return 0;
}
