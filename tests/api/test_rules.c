/* Rules that are set by name, and what a query takes from a map. */
#include <string.h>

#include "support/byte_list.h"
#include "support/reading.h"

static void assert_says(wend_error error, const char *phrase) {
    if (!strstr(error.message, phrase)) fail_msg("no '%s' in '%s'", phrase, error.message);
}

static wend_query *query_with(wend_question question, const char *name, const char *value) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    if (name) assert_ok(wend_query_set(query, name, value, NULL));
    return query;
}

static wend_map *read_map(const char *settings, const char *text) {
    wend_read_options *options = read_options_of(settings);
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    assert_ok(wend_reader_from_memory(NULL, "in", text, strlen(text), options, &reader, NULL));
    assert_ok(wend_reader_next(reader, &map, NULL));
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
    return map;
}

/* Takes over the query. */
static wend_error failure_on(const wend_map *map, wend_query *query) {
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_int_not_equal(wend_solve(solver, map, query, &answer, &error), WEND_OK);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return error;
}

static void assert_cell(wend_cell cell, int32_t row, int32_t col) {
    assert_int_equal(cell.row, row);
    assert_int_equal(cell.col, col);
}

static void a_name_sets_what_its_function_sets(void **state) {
    (void)state;
    wend_query *query = query_with(WEND_SHORTEST, "breaks", "any");
    assert_ok(wend_query_set(query, "break_cost", "+7", NULL));
    assert_ok(wend_query_set(query, "diagonal", "always", NULL));
    assert_ok(wend_query_set(query, "nearest", "true", NULL));
    assert_ok(wend_query_set(query, "from", "[ 3, 5 ]", NULL));
    assert_ok(wend_query_set(query, "to", "1,2", NULL));
    assert_ok(wend_query_set(query, "to", "(0,4)", NULL));
    assert_true(wend_query_max_breaks(query) == WEND_ANY_BREAKS);
    assert_int_equal(wend_query_break_cost(query), 7);
    assert_int_equal(wend_query_diagonal(query), WEND_DIAGONAL_ALWAYS);
    assert_true(wend_query_nearest(query));
    assert_cell(*wend_query_start(query), 3, 5);
    size_t count = 0;
    assert_cell(wend_query_goals(query, &count)[1], 0, 4);
    assert_int_equal(count, 2);
    wend_query_destroy(query);
}

static void a_bad_value_is_named_and_changes_nothing(void **state) {
    (void)state;
    static const char *const bad[][3] = {
        {"brakes", "1", "did you mean `breaks`?"},
        {"breaks", "-1", "0 or more"},
        {"breaks", "1.5", "a whole number or 'any'"},
        {"breaks", "", "a whole number"},
        {"breaks", "9223372036854775808", "from 0 to 9223372036854775807"},
        {"break-cost", "-1", "a number from 0"},
        {"turn-cost", "nan", "a number from 0"},
        {"diagonal-cost", "inf", "a number from 0"},
        {"size", "0", "from 1 to"},
        {"steps", "", "empty set"},
        {"steps", ":cost=2", "empty set"},
        {"steps", "0,0", "other than 0,0"},
        {"steps", "1,2/3", "offsets"},
        {"steps", "1,2000000000", "offsets"},
        {"steps", "rook", "four, knight"},
        {"steps", "four:cost=-1", ":cost=N"},
        {"steps", "four:uses=1.5", ":uses=K"},
        {"link", "1,2", "two cells"},
        {"link", "1,2:3,4:-1", "a number from 0"},
        {"link", "1,2:3,4:nan", "a number from 0"},
        {"key", "a", "such as a=A"},
        {"key", "ab=A", "such as a=A"},
        {"key", "", "such as a=A"},
        {"keep-away", "-1m", "a radius"},
        {"moves", "any", "a whole number, 'all'"},
        {"diagonal", "some", "never|clear|always"},
        {"nearest", "yes", "false|true"},
        {"from", "1,2,3", "needs a cell"},
        {"from", "1.5,2", "needs a cell"},
        {"from", "1.0,2.0", "needs a cell"},
        {"from", "x=1,2", "needs a cell"},
        {"from", "x=1,x=2", "needs a cell"},
        {"from", "x=1m,y=2", "needs a cell"},
        {"from", "1m,2m", "needs a cell"},
        {"from", "[1,2)", "needs a cell"},
        {"from", "x=infm,y=0m", "needs a cell"},
        {"from", "", "needs a cell"},
        {"to", "0,4294967296", "off the map"}};
    wend_query *query = query_with(WEND_SHORTEST, "breaks", "2");
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        wend_error error;
        assert_int_equal(wend_query_set(query, bad[i][0], bad[i][1], &error), WEND_ERROR_ARGUMENT);
        assert_says(error, bad[i][2]);
    }
    assert_int_equal(wend_query_max_breaks(query), 2);
    assert_null(wend_query_start(query));
    assert_null(wend_query_goals(query, NULL));
    wend_query_destroy(query);
}

/* A value that is not the rule's default, whatever the rule. */
static const char *other_value(const wend_setting *rule) {
    if (rule->type == WEND_TYPE_CHOICE) return strrchr(rule->value, '|') + 1;
    if (strcmp(rule->name, "link") == 0) return "0,0:0,1";
    if (strcmp(rule->name, "moves") == 0) return "all";
    if (strcmp(rule->name, "key") == 0) return "a=A";
    if (strcmp(rule->name, "steps") == 0) return "knight";
    return rule->type == WEND_TYPE_SWITCH ? "true" : rule->type == WEND_TYPE_CELL ? "0,0" : "2";
}

static void each_question_takes_the_rules_that_the_table_gives_it(void **state) {
    (void)state;
    const wend_setting *rule = NULL;
    for (size_t i = 0; (rule = wend_rule(i)); i++)
        for (wend_question question = WEND_SHORTEST; wend_question_name(question); question++) {
            wend_query *query = query_with(question, rule->name, other_value(rule));
            if (strcmp(rule->name, "seed") == 0)
                assert_ok(wend_query_set(query, "sample", "1", NULL));
            bool is_taken = rule->questions >> question & 1;
            assert_int_equal(wend_query_validate(query, NULL),
                             is_taken ? WEND_OK : WEND_ERROR_UNSUPPORTED);
            assert_ptr_equal(wend_setting_find(wend_rule, rule->name), rule);
            wend_query_destroy(query);
        }
}

static void named_ends_are_found_anew_on_each_map(void **state) {
    (void)state;
    wend_query *query = query_with(WEND_SHORTEST, "from", "a");
    assert_ok(wend_query_set(query, "to", "b", NULL));
    assert_ok(wend_query_set(query, "to", "0,5", NULL));
    const char *texts[] = {"a..b..\n", "b...a.\n"};
    for (int i = 0; i < 2; i++) {
        wend_map *map = read_map("locate=a|locate=b", texts[i]), *copy = NULL;
        assert_ok(wend_map_copy(NULL, map, &copy, NULL));
        wend_answer *answer = solve(copy, query);
        size_t count = 0;
        const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
        assert_int_equal(count, i ? 2 : 4);
        assert_cell(wend_query_goals(wend_answer_query(answer), NULL)[0], 0, i ? 0 : 3);
        wend_check *check = NULL;
        assert_ok(wend_check_route(NULL, map, query, cells, count, &check, NULL));
        assert_int_equal(wend_check_verdict(check), WEND_YES);
        assert_ok(wend_query_mark(query, map, NULL));
        assert_cell(*wend_map_start(map), 0, i ? 4 : 0);
        wend_check_destroy(check);
        wend_answer_destroy(answer);
        wend_map_destroy(copy);
        wend_map_destroy(map);
    }
    wend_query_destroy(query);
}

static void a_later_start_replaces_a_named_one(void **state) {
    (void)state;
    wend_map *map = read_map("locate=a", "a...\n");
    wend_query *query = query_with(WEND_SHORTEST, "from", "a");
    assert_ok(wend_query_set_start(query, (wend_cell){0, 2}, NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(wend_route_moves(wend_answer_route(answer)), 1);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

static void an_end_that_the_map_cannot_place_is_refused(void **state) {
    (void)state;
    wend_map *map = read_map("locate=a|locate=z", "a.a.\n");
    assert_says(failure_on(map, query_with(WEND_COUNT, "from", "a")), "on the map 2 times");
    assert_says(failure_on(map, query_with(WEND_SHORTEST, "via", "a")), "on the map 2 times");
    assert_says(failure_on(map, query_with(WEND_SHORTEST, "to", "z")), "not on the map");
    assert_says(failure_on(map, query_with(WEND_SHORTEST, "to", "q")), "`locate='q'`");
    assert_says(failure_on(map, query_with(WEND_SHORTEST, "to", "x=1m,y=0m")), "scale");
    assert_ok(wend_map_set_scale(map, 0.5, 0, 0, 0, NULL));
    assert_says(failure_on(map, query_with(WEND_SHORTEST, "to", "x=1,y=0")), "has no unit");
    wend_map_destroy(map);
}

static void a_header_gives_only_what_is_asked_for_and_unset(void **state) {
    (void)state;
    wend_map *map = read_map(NULL, "1 3 1\n010\n");
    wend_query *query = query_with(WEND_SHORTEST, NULL, NULL);
    const wend_verdict verdicts[] = {WEND_NO, WEND_YES, WEND_NO};
    for (int step = 0; step < 3; step++) {
        if (step == 1) wend_query_use_header(query);
        if (step == 2) assert_ok(wend_query_set_max_breaks(query, 0, NULL));
        wend_answer *answer = solve(map, query);
        assert_int_equal(wend_answer_verdict(answer), verdicts[step]);
        assert_int_equal(!!(wend_query_assumed(wend_answer_query(answer)) & WEND_ASSUMED_BREAKS),
                         step == 1);
        wend_answer_destroy(answer);
    }
    wend_query_destroy(query);
    wend_map_destroy(map);
}

static void a_failure_is_an_unknown_or_an_error_in_json(void **state) {
    (void)state;
    byte_list text = {0};
    wend_error error;
    wend_error_set(&error, WEND_ERROR_TIME_LIMIT, "late");
    assert_ok(wend_write_failure_json(&error, "\"id\":7", append_bytes, &text, NULL));
    wend_error_set_input(&error, "a\"b", 2, "%s", "bad\033");
    assert_ok(wend_write_failure_json(&error, NULL, append_bytes, &text, NULL));
    assert_string_equal(text.bytes,
                        "{\"format\":1,\"id\":7,\"verdict\":\"unknown\",\"reason\":{\"code\":"
                        "\"time-limit\",\"text\":\"the time limit was reached\"}}\n"
                        "{\"format\":1,\"error\":\"a\\\"b:2: bad?\"}\n");
    free(text.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_sets_what_its_function_sets),
        cmocka_unit_test(a_bad_value_is_named_and_changes_nothing),
        cmocka_unit_test(each_question_takes_the_rules_that_the_table_gives_it),
        cmocka_unit_test(named_ends_are_found_anew_on_each_map),
        cmocka_unit_test(a_later_start_replaces_a_named_one),
        cmocka_unit_test(an_end_that_the_map_cannot_place_is_refused),
        cmocka_unit_test(a_header_gives_only_what_is_asked_for_and_unset),
        cmocka_unit_test(a_failure_is_an_unknown_or_an_error_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
