/* Answers as text. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "query/answer.h"
#include "support/test.h"
#include "write/sink.h"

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

static void lists_of_numbers_match_printf(void **state) {
    (void)state;
    enum { COUNT = 5000 };
    static int64_t values[COUNT];
    wn_random random = test_random(1);
    wn_heap heap = wn_heap_make(NULL, NULL);
    wn_text written = {.heap = &heap}, expected = {.heap = &heap};
    for (int i = 0; i < COUNT; i++) {
        int64_t anywhere = (INT64_MAX >> wn_random_below(&random, 63)) - 500;
        bool goes_on = i % 100 && values[i - 1] < INT64_MAX - 100;
        values[i] = goes_on ? values[i - 1] + (int64_t)wn_random_below(&random, 50) - 5 : anywhere;
        char text[24];
        int size = snprintf(text, sizeof text, "%s%" PRId64, i ? "," : "", values[i]);
        wn_text_add(&expected, text, (size_t)size);
    }
    wn_sink sink;
    wn_sink_begin(&sink, add_to_text, &written);
    wn_put_integers(&sink, values, COUNT);
    assert_ok(wn_sink_end(&sink, NULL));
    assert_string_equal(written.bytes, expected.bytes);
    wn_heap_destroy(&heap);
}

static void an_unknown_flag_is_refused(void **state) {
    (void)state;
    wend_map *map = map_of("..");
    wend_answer *answer = ask(WEND_SHORTEST);
    assert_int_equal(wend_write_json(answer, NULL, NULL, NULL, 32, add_to_text, NULL, NULL),
                     WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_write_text_picture(NULL, map, NULL, 32, add_to_text, NULL, NULL),
                     WEND_ERROR_ARGUMENT);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void rounding_drops_only_trailing_zeros(void **state) {
    (void)state;
    static const struct {
        double value;
        int places;
        const char *text;
    } cases[] = {{0, 2, "0"},           {-0.004, 2, "0"},         {-0.05, 2, "-0.05"},
                 {100, 3, "100"},       {9.996, 2, "10"},         {10.5, 0, "11"},
                 {20.301, 3, "20.301"}, {1e-9, 9, "0.000000001"}, {-2.5e20, 2, "-2.5e+20"}};
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++)
        assert_string_equal(wn_rounded(cases[i].value, cases[i].places).text, cases[i].text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_question_tells_how_far_it_got),
        cmocka_unit_test(lists_of_numbers_match_printf),
        cmocka_unit_test(rounding_drops_only_trailing_zeros),
        cmocka_unit_test(an_unknown_flag_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
