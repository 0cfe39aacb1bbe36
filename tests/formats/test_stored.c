/* An answer comes back from its JSON as it was, and damaged JSON harms nothing. */
#include <stdio.h>
#include <string.h>

#include "query/answer.h"
#include "support/byte_list.h"
#include "support/faults.h"
#include "support/mixture.h"
#include "wend/formats.h"
#include "write/json/writer.h"

static byte_list json_of(const wend_answer *answer, uint32_t flags) {
    byte_list text = {0};
    assert_ok(wend_write_json(answer, NULL, NULL, NULL, flags, append_bytes, &text, NULL));
    return text;
}

static wend_answer *answer_under_mixed_rules(wn_random *random, wend_map **map) {
    static const wend_question questions[] = {WEND_SHORTEST, WEND_DISTANCES, WEND_WALLS};
    mixture rules = random_mixture(random);
    wend_question question = questions[wn_random_below(random, 3)];
    if (question == WEND_WALLS) rules.breaks = 0;
    *map = map_of_mixture(&rules);
    bool is_toward = question == WEND_DISTANCES && wn_random_percent(random, 50);
    wend_query *query = query_of_mixture(&rules, question, is_toward);
    if (question == WEND_SHORTEST) assert_ok(wend_query_set(query, "all", "true", NULL));
    wend_answer *answer = solve(*map, query);
    wend_query_destroy(query);
    return answer;
}

static wend_answer *random_answer(wn_random *random, wend_map **map) {
    if (wn_random_percent(random, 30)) return answer_under_mixed_rules(random, map);
    *map = random_map(random, wn_random_between(random, 1, 4), 5, 20, 10);
    wend_cell start = random_cell(random, *map);
    assert_ok(wend_map_set(*map, start, WEND_OPEN, NULL));
    wend_question question = (wend_question)wn_random_below(random, WEND_COUNT + 1);
    wend_query *query = query_of(question, start, random_cell(random, *map));
    if (question <= WEND_EXACT && wn_random_percent(random, 50)) query->max_breaks = 1;
    if (question == WEND_EXACT) query->moves = wn_random_below(random, 12);
    if (question <= WEND_TRADEOFF) {
        query->diagonal = (wend_diagonal)wn_random_below(random, 3);
        query->break_cost = (double)wn_random_below(random, 3);
        assert_ok(wend_map_set_cost(*map, random_cell(random, *map), 7, NULL));
        if (wn_random_percent(random, 30))
            assert_ok(wend_query_add_goal(query, random_cell(random, *map), NULL));
    }
    query->nearest = question == WEND_SHORTEST && wn_random_percent(random, 50);
    query->length_only = question == WEND_SHORTEST && wn_random_percent(random, 30);
    query->by_moves = question == WEND_COUNT && wn_random_percent(random, 50);
    if (question == WEND_SHORTEST && !query->max_breaks && !query->length_only &&
        wn_random_percent(random, 50))
        assert_ok(wend_query_set(query, "waypoints", "true", NULL));
    wend_answer *answer = solve(*map, query);
    wend_query_destroy(query);
    return answer;
}

static void assert_same_field(const wend_field *back, const wend_field *field) {
    assert_int_equal(wend_field_rows(back), wend_field_rows(field));
    assert_int_equal(wend_field_cols(back), wend_field_cols(field));
    for (wend_cell at = {0, 0}; at.row < wend_field_rows(field); at.row++)
        for (at.col = 0; at.col < wend_field_cols(field); at.col++) {
            assert_true(wend_field_cost(back, at) == wend_field_cost(field, at));
            assert_true(wn_same_cell(wend_field_next(back, at), wend_field_next(field, at)));
        }
}

static void assert_same_evidence(const wend_map *map, wend_answer *back, wend_answer *answer) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_explain(solver, map, back, NULL));
    assert_ok(wend_explain(solver, map, answer, NULL));
    assert_int_equal(wend_route_moves(back->shortest), wend_route_moves(answer->shortest));
    for (wend_cell at = {0, 0}; at.row < map->rows; at.row++)
        for (at.col = 0; at.col < map->cols; at.col++)
            assert_int_equal(wend_answer_reaches(back, at), wend_answer_reaches(answer, at));
    wend_solver_destroy(solver);
}

static void every_answer_comes_back_and_holds(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        wend_map *map = NULL;
        wend_answer *answer = random_answer(&random, &map), *back = NULL;
        uint32_t flags = round % 4 ? WEND_OUTPUT_NEXT : WEND_OUTPUT_NO_ROUTE;
        byte_list text = json_of(answer, flags);
        assert_ok(wend_answer_from_json(NULL, text.bytes, text.size, NULL, &back, NULL));
        byte_list again = json_of(back, WEND_OUTPUT_NEXT);
        assert_string_equal(again.bytes, text.bytes);
        if (round % 4) assert_same_answer(back, answer);
        if (round % 4) assert_same_field(wend_answer_field(back), wend_answer_field(answer));
        wend_check *check = NULL;
        assert_ok(wend_check_answer(NULL, map, back, &check, NULL));
        if (wend_check_verdict(check) == WEND_NO)
            fail_msg("%s%s", text.bytes, wend_check_text(check));
        if (round % 4 && (wend_route_cells(answer->route, NULL) || answer->options.count))
            assert_int_equal(wend_check_verdict(check), WEND_YES);
        wend_check_destroy(check);
        assert_same_evidence(map, back, answer);
        free(again.bytes);
        free(text.bytes);
        wend_answer_destroy(back);
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

static void use_in_every_way(const wend_map *map, const wend_answer *answer) {
    wend_check *check = NULL;
    byte_list text = json_of(answer, 0);
    /* A rule may now name a cell that is off the map. */
    assert_in_range(wend_check_answer(NULL, map, answer, &check, NULL), WEND_OK,
                    WEND_ERROR_ARGUMENT);
    assert_ok(wend_write_sentence(answer, append_bytes, &text, NULL));
    assert_ok(wend_write_assumptions(answer, map, append_bytes, &text, NULL));
    assert_ok(wend_write_details(answer, append_bytes, &text, NULL));
    assert_ok(
        wend_write_text_picture(NULL, map, answer, WEND_OUTPUT_WIDE, append_bytes, &text, NULL));
    wend_check_destroy(check);
    free(text.bytes);
}

static void damaged_json_is_refused_or_safe_to_use(void **state) {
    (void)state;
    static const char noise[] = "0123456789-,:[]{}\"\\ e.x";
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(5000, 500000); round > 0; round--) {
        wend_map *map = NULL;
        wend_answer *answer = random_answer(&random, &map), *back = NULL;
        byte_list text = json_of(answer, WEND_OUTPUT_NEXT);
        int32_t place = wn_random_below(&random, (int32_t)text.size - 1);
        text.bytes[place] = noise[wn_random_below(&random, sizeof noise - 1)];
        wend_status status = wend_answer_from_json(NULL, text.bytes, text.size, NULL, &back, NULL);
        assert_true(status == WEND_OK || (status == WEND_ERROR_INPUT && !back));
        if (back) use_in_every_way(map, back);
        wend_answer_destroy(back);
        assert_int_equal(wend_answer_from_json(NULL, text.bytes, (size_t)place, NULL, &back, NULL),
                         WEND_ERROR_INPUT);
        free(text.bytes);
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

static void reading_survives_each_failed_allocation(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int round = 0; round < 60; round++) {
        wend_map *map = NULL;
        wend_answer *answer = random_answer(&random, &map);
        byte_list text = json_of(answer, WEND_OUTPUT_NEXT);
        wend_status status = WEND_ERROR_MEMORY;
        for (int64_t refuse = 0; status != WEND_OK; refuse++) {
            faulty_memory memory = {.refuse = refuse};
            wend_allocator allocator = faulty_allocator(&memory);
            wend_answer *back = NULL;
            status = wend_answer_from_json(&allocator, text.bytes, text.size, NULL, &back, NULL);
            assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
            wend_answer_destroy(back);
            assert_int_equal(memory.bytes_held, 0);
        }
        free(text.bytes);
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

static bool refuse_to_write(void *context, const void *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return false;
}

static void a_failed_write_is_an_error(void **state) {
    (void)state;
    wn_random random = test_random(4);
    wend_map *map = NULL;
    wend_answer *answer = random_answer(&random, &map);
    assert_int_equal(wend_write_json(answer, map, NULL, NULL, 0, refuse_to_write, NULL, NULL),
                     WEND_ERROR_IO);
    assert_int_equal(wend_write_sentence(answer, refuse_to_write, NULL, NULL), WEND_ERROR_IO);
    assert_int_equal(wend_write_text_picture(NULL, map, answer, 0, refuse_to_write, NULL, NULL),
                     WEND_ERROR_IO);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void numbers_and_strings_are_spelled_as_json(void **state) {
    (void)state;
    byte_list text = {0};
    wn_json json;
    wn_json_begin(&json, NULL, append_bytes, &text);
    wn_json_open(&json, "all", "[");
    const double values[] = {0, -0.0000004, -1.05, 0.9999996, 12.000001, 1e300};
    for (size_t i = 0; i < WN_COUNT_OF(values); i++) wn_json_rounded(&json, NULL, values[i], 6);
    wn_json_key(&json, NULL);
    wn_put_real(&json.sink, 1.4142135623730951);
    wn_json_integer(&json, NULL, INT64_MIN);
    wn_json_text(&json, NULL, "\"\\\033\xc2\x9b\xff█");
    wn_json_close(&json, "]");
    assert_ok(wn_json_end(&json, NULL));
    assert_string_equal(text.bytes, "{\"format\":1,\"all\":[0,0,-1.05,1,12.000001,"
                                    "1e+300,1.4142135623730951,"
                                    "-9223372036854775808,\"\\\"\\\\\\u001b\\u009b\\ufffd█\"]}\n");
    free(text.bytes);
}

static wend_status draw_stored(const char *question, const char *members) {
    char text[512];
    (void)snprintf(text, sizeof text,
                   "{\"format\":1,\"question\":\"%s\",\"from\":[0,0],\"to\":[0,1],"
                   "\"verdict\":\"yes\",%s}",
                   question, members);
    wend_map *map = map_of("SD/..");
    wend_answer *answer = NULL;
    wend_picture *picture = NULL;
    assert_ok(wend_answer_from_json(NULL, text, strlen(text), NULL, &answer, NULL));
    wend_status status = wend_picture_create(NULL, map, answer, NULL, &picture, NULL);
    wend_picture_destroy(picture);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
    return status;
}

static void what_cannot_be_about_the_map_is_not_drawn(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"shortest", "\"route\":[[0,0],[0,1]],\"broken\":[[5,2]]"},
        {"tradeoff", "\"options\":[{\"breaks\":9000000000000000000,\"moves\":1,\"cost\":1}]"},
        {"tradeoff", "\"options\":[{\"breaks\":0,\"moves\":1,\"cost\":1},{\"breaks\":1,\"moves\":1,"
                     "\"cost\":9}]"},
        {"lengths", "\"lengths\":[1,9000000000000000001]"},
        {"lengths", "\"lengths\":[1],\"undecided\":[5]"},
        {"count", "\"count\":\"2\",\"by_moves\":{\"1\":\"1\",\"5\":\"1\"}"}};
    assert_ok(draw_stored("lengths", "\"lengths\":[1,3]"));
    assert_ok(draw_stored("tradeoff", "\"options\":[{\"breaks\":0,\"moves\":1,\"cost\":1e30}]"));
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++)
        assert_int_equal(draw_stored(cases[i][0], cases[i][1]), WEND_ERROR_ARGUMENT);
}

/* The members are written with ' for ". */
static wend_answer *read_members(const char *question, const char *members, wend_error *error) {
    char text[512];
    (void)snprintf(text, sizeof text,
                   "{'question':'%s','from':[0,0],'to':[0,1],'verdict':'yes',%s}", question,
                   members);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    wend_answer *answer = NULL;
    wend_status status = wend_answer_from_json(NULL, text, strlen(text), NULL, &answer, error);
    assert_int_equal(status, answer ? WEND_OK : WEND_ERROR_INPUT);
    return answer;
}

static void malformed_findings_are_named(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"distances", "'distances':7", "\"distances\" must be"},
        {"distances", "'distances':[]", "\"distances\" must be"},
        {"distances", "'distances':[[]]", "\"distances\" must be"},
        {"distances", "'distances':[0,1]", "\"distances\" must be"},
        {"distances", "'distances':[[0,1],[1]]", "rows of one length"},
        {"distances", "'distances':[[0,1],[1],[1,2,3]]", "rows of one length"},
        {"distances", "'distances':[[0,-1]]", "a number from 0"},
        {"distances", "'distances':[[0,1e999]]", "a number from 0"},
        {"distances", "'distances':[[0,[1]]]", "a number from 0"},
        {"distances", "'distances':[{'a':0}]", "\"distances\" must be"},
        {"distances", "'distances':[[0]],'distances':[[1]]", "duplicate"},
        {"distances", "'distances':[[0,1]],'next':[[0],[0]]", "\"next\" must be"},
        {"distances", "'distances':[[0,1]],'next':[[0,2]]", "\"next\" must be"},
        {"distances", "'distances':[[0,1]],'next':[[0,null]]", "\"next\" must be"},
        {"distances", "'distances':[[0,1]],'next':[[0,0.5]]", "\"next\" must be"},
        {"distances", "'reached':1,'next':[[0]]", "\"next\" must be"},
        {"distances", "'farthest':3", "\"reached\" must be there"},
        {"distances", "'reached':-2", "\"reached\" must be"},
        {"distances", "'reached':2,'waypoints':[[0,0]]", "is not shortest"},
        {"walls", "'walls':{}", "\"walls\" must be"},
        {"walls", "'walls':[[0,1]]", "\"walls\" must be"},
        {"walls", "'walls':[{'cost':1}]", "\"walls\" must be"},
        {"walls", "'walls':[{'wall':[0,1]},{'wall':[0,1],'cost':1}]", "\"walls\" must be"},
        {"walls", "'walls':[{'wall':[0,1,2],'cost':1}]", "\"walls\" must be"},
        {"walls", "'walls':[{'wall':[0],'wall':[1],'cost':1}]", "\"walls\" must be"},
        {"walls", "'walls':[{'wall':[[0,1]],'cost':1}]", "\"walls\" must be"},
        {"walls", "'walls':[{'wall':[0,1],'cost':1,'saves':-1}]", "\"walls\" must be"},
        {"shortest", "'walls':[{'wall':[0,1],'cost':1}]", "is not walls"},
        {"shortest", "'toward':[[0,1]]", "is not distances"},
        {"shortest", "'distances':[[0,1]]", "is not distances"},
        {"shortest", "'on_some':[0,1]", "\"on_some\" must be"}};
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++) {
        wend_error error = {0};
        assert_null(read_members(cases[i][0], cases[i][1], &error));
        if (!strstr(error.message, cases[i][2])) fail_msg("%s: %s", cases[i][1], error.message);
    }
}

static void a_field_needs_no_totals_and_other_members_are_passed_over(void **state) {
    (void)state;
    wend_answer *answer =
        read_members("distances", "'id':{'distances':[[9]]},'distances':[[0,2.5,null]]", NULL);
    assert_true(wend_answer_reached(answer) == 2 && wend_answer_farthest(answer) == 2.5);
    assert_false(wend_field_has_steps(wend_answer_field(answer)));
    wend_answer_destroy(answer);
    answer =
        read_members("walls", "'walls':[{'later':{'cost':[7]},'cost':3,'wall':[1e30,1]}]", NULL);
    require(answer && answer->walls.count == 1);
    assert_true(answer->walls.items->cost == 3 && answer->walls.items->wall.row == INT32_MAX);
    wend_answer_destroy(answer);
}

/* There are more values in it than the parser would keep in a tree. */
static void a_long_list_of_walls_comes_back(void **state) {
    (void)state;
    enum { WALLS = 550000 };
    static const char wall[] = ",{\"wall\":[0,1],\"cost\":2,\"saves\":4}";
    static const char head[] =
        "{\"question\":\"walls\",\"from\":[0,0],\"to\":[0,2],\"verdict\":\"yes\",\"walls\":[";
    byte_list text = {0};
    append_bytes(&text, head, strlen(head));
    for (int i = 0; i < WALLS; i++) append_bytes(&text, wall + !i, strlen(wall + !i));
    append_bytes(&text, "]}", 2);
    wend_answer *answer = NULL;
    assert_ok(wend_answer_from_json(NULL, text.bytes, text.size, NULL, &answer, NULL));
    assert_int_equal(wend_answer_wall_count(answer), WALLS);
    wend_answer_destroy(answer);
    free(text.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_comes_back_and_holds),
        cmocka_unit_test(damaged_json_is_refused_or_safe_to_use),
        cmocka_unit_test(reading_survives_each_failed_allocation),
        cmocka_unit_test(what_cannot_be_about_the_map_is_not_drawn),
        cmocka_unit_test(malformed_findings_are_named),
        cmocka_unit_test(a_field_needs_no_totals_and_other_members_are_passed_over),
        cmocka_unit_test(a_long_list_of_walls_comes_back),
        cmocka_unit_test(a_failed_write_is_an_error),
        cmocka_unit_test(numbers_and_strings_are_spelled_as_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
