/* The JSON parser: its tree, its packed arrays, and input that arrives in pieces. */
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "read/answer/read.h"
#include "read/json/tree.h"
#include "support/faults.h"

static wn_heap heap;
static wend_error error;

/* NULL if the text is refused. */
static const wn_json_value *parse(const char *text, bool is_map) {
    wn_heap_destroy(&heap);
    heap = wn_heap_make(NULL, NULL);
    wn_stream view = wn_stream_view(wn_span_of(text));
    const wn_json_value *root = NULL;
    wn_json_input input = {&view, "it", .packed_keys = "p", .is_map = is_map};
    wend_status status = wn_json_parse(input, &heap, &root, &error);
    assert_int_equal(status, root ? WEND_OK : WEND_ERROR_INPUT);
    return root;
}

static void assert_source(const wn_json_value *member, const char *expected) {
    assert_int_equal(wn_span_size(wn_json_source(member)), strlen(expected));
    assert_memory_equal(wn_json_source(member).at, expected, strlen(expected));
}

static void values_keep_their_order_text_and_line(void **state) {
    (void)state;
    const wn_json_value *root =
        parse("{\"z\" : 1.50,\n\"a\":[\"\\u00e9\", true, null],\"s\":\"\\u0000\"}", false);
    const wn_json_value *list = wn_json_get(root, "a");
    assert_string_equal(root->first->text, "1.50");
    assert_source(root->first, "1.50");
    assert_source(list, "[\"\\u00e9\", true, null]");
    assert_int_equal(list->line, 2);
    assert_int_equal(list->size, 3);
    assert_string_equal(wn_json_string(list->first), "é");
    assert_null(wn_json_string(wn_json_get(root, "s")));
    assert_false(wn_json_has(wn_json_get(root, "b"), "c"));
}

static void a_packed_array_knows_what_it_holds(void **state) {
    (void)state;
    const wn_json_value *pairs = parse("{\"p\":[[1,-2],[3.0,4e1]]}", false)->first;
    assert_int_equal(pairs->holds, WN_HOLDS_PAIRS);
    assert_int_equal(pairs->size, 2);
    assert_memory_equal(pairs->numbers, ((int64_t[]){1, -2, 3, 40}), 4 * sizeof(int64_t));
    assert_int_equal(parse("{\"p\":[1,2,3]}", false)->first->holds, WN_HOLDS_NUMBERS);
    static const char *const others[] = {"[[1],[2,3,4]]",       "[[1,2,3]]", "[[]]",
                                         "[[1,2.5]]",           "[[[1,2]]]", "[[1,\"2\"]]",
                                         "[{\"a\":1,\"b\":2}]", "[null]",    "[[1,2],3]"};
    for (size_t i = 0; i < WN_COUNT_OF(others); i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "{\"p\":%s,\"q\":7}", others[i]);
        const wn_json_value *array = parse(text, false)->first;
        assert_true(array->holds != WN_HOLDS_PAIRS && array->holds != WN_HOLDS_NUMBERS);
        assert_string_equal(array->next->text, "7");
    }
}

static void the_grids_of_a_map_stay_as_text(void **state) {
    (void)state;
    const wn_json_value *root =
        parse("{\"s\":\"[1,2]\",\"g\":[[0,\n1],[\"]\"]],\"o\":[{\"d\":[ 5,6 ]}]}", true);
    assert_string_equal(root->first->text, "[1,2]");
    assert_source(wn_json_get(root, "g"), "[[0,\n1],[\"]\"]]");
    assert_source(wn_json_get(root, "o")->first->first, "[ 5,6 ]");
    assert_int_equal(wn_json_get(root, "o")->line, 2);
}

static void faults_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"", "truncated"},
                                           {"{\"a\":[1,2", "truncated"},
                                           {"[]", "object"},
                                           {"{} {}", "more follows"},
                                           {"{\"a\":1,\"b\":2,\"a\":3}", "duplicate"},
                                           {"{\"a\\u0000\":1}", "NUL"},
                                           {"{\"a\":01}", "not valid"}};
    for (size_t i = 0; i < 2 * WN_COUNT_OF(cases); i++) {
        assert_null(parse(cases[i / 2][0], i % 2));
        assert_non_null(strstr(error.message, cases[i / 2][1]));
    }
}

static void every_double_comes_back_from_its_digits(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(20000, 2000000); round > 0; round--) {
        double value =
            ldexp(sqrt(wn_random_below(&random, 1 << 30)), wn_random_between(&random, -90, 90));
        double back = 0;
        char text[40];
        (void)snprintf(text, sizeof text, "%.17g", value);
        assert_true(wn_parse_real(wn_span_of(text), &back) && back == value);
    }
}

static ptrdiff_t read_few_bytes(void *text, void *buffer, size_t capacity) {
    const char **rest = text;
    size_t size = strnlen(*rest, capacity < 3 ? capacity : 3);
    memcpy(buffer, *rest, size);
    *rest += size;
    return (ptrdiff_t)size;
}

static wend_poll_result stop_at_zero(void *polls_left, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)polls_left)-- ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static void an_answer_arrives_in_pieces_and_stops_at_every_poll(void **state) {
    (void)state;
    wend_status status = WEND_ERROR_TIME_LIMIT;
    for (int64_t polls = 0; status != WEND_OK; polls++) {
        const char *text = "{\"question\":\"shortest\",\"from\":[1234,0],\"to\":[1234,1],"
                           "\n\"verdict\":\"yes\",\"route\":[[1234,0],[1234,1]]}{";
        int64_t left = polls;
        wn_run run = wn_run_make(NULL, NULL);
        run.poll = stop_at_zero, run.poll_context = &left, run.work_per_poll = run.next_poll = 1;
        wn_stream stream = wn_stream_make(&run.scratch, "in", read_few_bytes, &text);
        stream.run = &run;
        wend_answer *answer = NULL;
        status = wn_stream_result(
            &stream, wn_read_answer(NULL, &stream, &(wn_member_reader){0}, NULL, &answer, NULL),
            NULL);
        assert_int_equal(status, left < 0 ? WEND_ERROR_TIME_LIMIT : WEND_OK);
        assert_int_equal(answer != NULL, status == WEND_OK);
        if (answer)
            assert_int_equal(wend_route_cells(wend_answer_route(answer), NULL)[1].row, 1234);
        left = INT64_MAX;
        if (answer) assert_true(stream.line == 2 && wn_stream_byte(&stream) == '{');
        wend_answer_destroy(answer);
        wn_heap_destroy(&run.scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_keep_their_order_text_and_line),
        cmocka_unit_test(a_packed_array_knows_what_it_holds),
        cmocka_unit_test(the_grids_of_a_map_stay_as_text),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(every_double_comes_back_from_its_digits),
        cmocka_unit_test(an_answer_arrives_in_pieces_and_stops_at_every_poll),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    wn_heap_destroy(&heap);
    return failures;
}
