/* An unknown says what was proved before the stop. */
#include <string.h>

#include "base/text.h"
#include "model/answer.h"
#include "support/test.h"

static bool add_to_text(void *context, const void *bytes, size_t size) {
    wn_text_add(context, bytes, size);
    return true;
}

/* Turns a finished answer into one that was stopped, and destroys it. */
static void assert_unknown_says(wend_answer *answer, const char *words) {
    wn_heap heap = wn_heap_make(NULL, NULL);
    wn_text text = {.heap = &heap};
    answer->verdict = WEND_UNKNOWN;
    assert_ok(wend_write_sentence(answer, add_to_text, &text, NULL));
    require(text.bytes);
    assert_memory_equal(text.bytes, "Unknown: ", 9);
    if (!strstr(text.bytes, words)) fail_msg("\"%s\" lacks \"%s\"", text.bytes, words);
    wn_heap_destroy(&heap);
    wend_answer_destroy(answer);
}

static wend_answer *ask(wend_question question) {
    wend_map *map = map_of(".#./.../...");
    wend_query *query = query_of(question, (wend_cell){0, 0}, (wend_cell){0, 2});
    if (question == WEND_EXACT) assert_ok(wend_query_set_moves(query, 6, NULL));
    wend_answer *answer = solve(map, query);
    wend_query_destroy(query);
    wend_map_destroy(map);
    return answer;
}

static void each_question_tells_how_far_it_got(void **state) {
    (void)state;
    assert_unknown_says(ask(WEND_EXACT),
                        "before a route of exactly 6 moves (7 cells) was found or ruled out");
    assert_unknown_says(ask(WEND_TRADEOFF), "so far, with the fewest breaks a route takes 4 moves");

    wend_answer *answer = ask(WEND_LONGEST);
    answer->at_most = 8;
    assert_unknown_says(answer, "so far takes 6 moves (7 cells); no route is longer than 8 moves");

    answer = ask(WEND_LENGTHS);
    answer->undecided = (wn_lengths){(int64_t[]){8}, 1};
    assert_unknown_says(
        answer,
        "2 lengths have a route, from 4 moves (5 cells) to 6 moves (7 cells), and 1 is undecided");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_question_tells_how_far_it_got)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
