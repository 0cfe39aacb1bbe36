/* What wend_solve does before and after its engines. */
#include "support/faults.h"

#include <string.h>

static void assert_refused(const wend_map *map, wend_query *query, wend_status status,
                           const char *phrase) {
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_int_equal(wend_solve(solver, map, query, &answer, &error), status);
    assert_null(answer);
    if (!strstr(error.message, phrase)) fail_msg("no '%s' in '%s'", phrase, error.message);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
}

static wend_query *bare(wend_question question) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    return query;
}

static int64_t moves_on(const char *rows, const wend_query *query) {
    wend_map *map = map_of(rows);
    wend_answer *answer = solve(map, query);
    wend_map_destroy(map);
    int64_t moves = wend_route_moves(wend_answer_route(answer));
    wend_answer_destroy(answer);
    return moves;
}

static void ends_default_to_marks_and_then_corners(void **state) {
    (void)state;
    wend_query *query = bare(WEND_SHORTEST);
    assert_int_equal(moves_on("..../....", query), 4);
    assert_int_equal(moves_on(".S.D/....", query), 2);
    assert_ok(wend_query_add_goal(query, (wend_cell){1, 1}, NULL));
    assert_int_equal(moves_on(".S.D/....", query), 1);
    wend_query_clear_ends(query);
    assert_int_equal(moves_on(".S.D/....", query), 2);
    wend_query_destroy(query);
}

static void a_goal_named_twice_is_one_goal(void **state) {
    (void)state;
    wend_cell goal = {1, 0};
    wend_query *query = query_of(WEND_LONGEST, (wend_cell){0, 0}, goal);
    for (int i = 0; i < 20; i++) assert_ok(wend_query_add_goal(query, goal, NULL));
    assert_int_equal(moves_on(".../...", query), 5);
    wend_query_destroy(query);
}

static void bad_ends_are_named(void **state) {
    (void)state;
    wend_map *map = map_of(".#%/...");
    const wend_cell open = {0, 0};
    const wend_status bad = WEND_ERROR_ARGUMENT;
    assert_refused(map, query_of(WEND_SHORTEST, (wend_cell){0, 1}, open), bad, "swapped");
    assert_refused(map, query_of(WEND_SHORTEST, (wend_cell){0, 2}, open), bad, "a solid cell");
    assert_refused(map, query_of(WEND_SHORTEST, (wend_cell){2, 0}, open), bad, "start, row 2");
    assert_refused(map, query_of(WEND_SHORTEST, (wend_cell){2, 1}, open), bad, "swapped");
    assert_refused(map, query_of(WEND_SHORTEST, open, (wend_cell){0, -1}), bad, "off the map");
    assert_refused(map, bare(WEND_EXACT), bad, "needs `moves`");
    assert_refused(NULL, bare(WEND_SHORTEST), bad, "NULL");
    wend_map_destroy(map);
}

static void rules_without_an_engine_are_errors(void **state) {
    (void)state;
    static const char *const phrases[] = {"`nearest`", "`by-moves`", "`moves='2'`",
                                          "`diagonal='clear'`", "`break-cost`"};
    wend_map *map = map_of("../..");
    for (int rule = 0; rule < 5; rule++) {
        wend_query *query = bare(WEND_LONGEST);
        assert_ok(wend_query_set_nearest(query, rule == 0, NULL));
        assert_ok(wend_query_set_by_moves(query, rule == 1, NULL));
        if (rule == 2) assert_ok(wend_query_set_moves(query, 2, NULL));
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(rule == 3), NULL));
        assert_ok(wend_query_set_break_cost(query, rule == 4, NULL));
        assert_refused(map, query, WEND_ERROR_UNSUPPORTED, phrases[rule]);
    }
    wend_map_destroy(map);
    map = map_of("S2/.D");
    assert_refused(map, bare(WEND_COUNT), WEND_ERROR_UNSUPPORTED, "terrain costs");
    wend_map_destroy(map);
    map = map_of("SD/.D");
    assert_refused(map, bare(WEND_LENGTHS), WEND_ERROR_UNSUPPORTED, "several goals");
    wend_map_destroy(map);
}

static void setters_refuse_nonsense_and_keep_the_old_value(void **state) {
    (void)state;
    wend_query *query = NULL;
    const wend_status bad = WEND_ERROR_ARGUMENT;
    assert_int_equal(wend_query_create(NULL, (wend_question)99, &query, NULL), bad);
    assert_int_equal(wend_query_create(&(wend_allocator){0}, WEND_COUNT, &query, NULL), bad);
    query = bare(WEND_TRADEOFF);
    assert_int_equal(wend_query_set_max_breaks(query, -1, NULL), bad);
    assert_int_equal(wend_query_set_moves(query, -1, NULL), bad);
    assert_int_equal(wend_query_set_diagonal(query, (wend_diagonal)4, NULL), bad);
    assert_int_equal(wend_query_set_break_cost(query, WEND_MAX_BREAK_COST + 1, NULL), bad);
    assert_true(wend_query_max_breaks(query) == WEND_ANY_BREAKS);
    assert_true(wend_query_moves(query) == WEND_NONE);
    wend_query_destroy(query);
}

static void null_handles_are_errors_or_none(void **state) {
    (void)state;
    const wend_cell cell = {0, 0};
    const wend_status refused[] = {wend_query_set_start(NULL, cell, NULL),
                                   wend_query_add_goal(NULL, cell, NULL),
                                   wend_query_set_max_breaks(NULL, 0, NULL),
                                   wend_query_set_moves(NULL, 0, NULL),
                                   wend_query_set_diagonal(NULL, WEND_DIAGONAL_CLEAR, NULL),
                                   wend_query_set_break_cost(NULL, 0, NULL),
                                   wend_query_set_nearest(NULL, true, NULL),
                                   wend_query_set_by_moves(NULL, true, NULL),
                                   wend_map_create(NULL, 1, 1, NULL, NULL),
                                   wend_map_set(NULL, cell, WEND_WALL, NULL),
                                   wend_map_set_cost(NULL, cell, 2, NULL),
                                   wend_map_set_start(NULL, cell, NULL),
                                   wend_map_add_goal(NULL, cell, NULL),
                                   wend_map_set_scale(NULL, 1, 0, 0, 0, NULL),
                                   wend_solver_create(NULL, NULL, NULL)};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_int_equal(refused[i], WEND_ERROR_ARGUMENT);
    size_t count = 1;
    assert_null(wend_route_cells(wend_answer_route(NULL), &count));
    assert_int_equal(count, 0);
    assert_int_equal(wend_answer_verdict(NULL), WEND_UNKNOWN);
    assert_true(wend_answer_breaks_needed(NULL) == WEND_NONE);
    assert_null(wend_answer_option(NULL, 0));
    assert_null(wend_query_start(NULL));
    assert_null(wend_map_goals(NULL, NULL));
    assert_int_equal(wend_map_kind(NULL, cell), WEND_SOLID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ends_default_to_marks_and_then_corners),
        cmocka_unit_test(a_goal_named_twice_is_one_goal),
        cmocka_unit_test(bad_ends_are_named),
        cmocka_unit_test(rules_without_an_engine_are_errors),
        cmocka_unit_test(setters_refuse_nonsense_and_keep_the_old_value),
        cmocka_unit_test(null_handles_are_errors_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
