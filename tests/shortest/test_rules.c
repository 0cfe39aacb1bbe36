/* `shortest` and `tradeoff` under every combination of rules, against the oracle. */
#include "support/alone.h"
#include "support/cheapest.h"
#include "support/faults.h"

#define PICK(random, array) ((array)[wn_random_below(random, sizeof(array) / sizeof((array)[0]))])

static void scatter_costs(wn_random *random, wend_map *map) {
    static const int32_t highest[] = {1, 1, 1, 2, 9, WEND_MAX_COST};
    int32_t most = PICK(random, highest);
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        for (int32_t col = 0; col < wend_map_cols(map); col++)
            assert_ok(wend_map_set_cost(map, (wend_cell){row, col},
                                        wn_random_between(random, 1, most), NULL));
}

static wend_map *any_map(wn_random *random, int32_t most_rows, int32_t most_cols) {
    static const int32_t walls[] = {0, 10, 30, 45, 60, 90};
    static const int32_t solids[] = {0, 0, 5, 30};
    int32_t rows = wn_random_between(random, 1, most_rows);
    int32_t cols = wn_random_between(random, 1, most_cols);
    int32_t wall_percent = PICK(random, walls);
    wend_map *map = random_map(random, rows, cols, wall_percent, PICK(random, solids));
    scatter_costs(random, map);
    return map;
}

/* Opens its start. */
static wend_query *any_query(wn_random *random, wend_map *map, wend_question question) {
    static const int64_t budgets[] = {0, 0, 1, 2, 3, 5, 7, 12, 20, 40, WEND_ANY_BREAKS};
    static const int64_t break_costs[] = {0, 0, 0, 1, 3, 200, WEND_MAX_BREAK_COST};
    static const int32_t more_goals[] = {0, 0, 0, 0, 1, 3, 30};
    wend_cell start = random_cell(random, map);
    assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
    wend_query *query = query_of(question, start, random_cell(random, map));
    for (int32_t more = PICK(random, more_goals); more > 0; more--)
        assert_ok(wend_query_add_goal(query, random_cell(random, map), NULL));
    assert_ok(wend_query_set_max_breaks(query, PICK(random, budgets), NULL));
    assert_ok(wend_query_set_break_cost(query, PICK(random, break_costs), NULL));
    assert_ok(wend_query_set_diagonal(query, (wend_diagonal)wn_random_below(random, 3), NULL));
    if (question == WEND_SHORTEST)
        assert_ok(wend_query_set_nearest(query, wn_random_percent(random, 50), NULL));
    return query;
}

static wend_question any_question(wn_random *random) {
    return wn_random_percent(random, 60) ? WEND_SHORTEST : WEND_TRADEOFF;
}

/* One solver serves all the maps, so that whatever it keeps is put to the test. */
static void compare_with_oracle(uint64_t seed, int64_t rounds, int32_t rows, int32_t cols) {
    wn_random random = test_random(seed);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = 0; round < rounds; round++) {
        wend_map *map = any_map(&random, rows, cols);
        wend_query *query = any_query(&random, map, any_question(&random));
        assert_solves_cheapest(solver, map, query);
        wend_answer *answer = solve(map, query);
        assert_each_search_cheapest(map, answer);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
    wend_solver_destroy(solver);
}

static void small_maps_agree_with_the_oracle(void **state) {
    (void)state;
    compare_with_oracle(1, test_rounds(10000, 500000), 8, 8);
}

static void larger_maps_agree_with_the_oracle(void **state) {
    (void)state;
    compare_with_oracle(2, test_rounds(500, 20000), 36, 36);
}

static void maps_of_several_words_agree_with_the_oracle(void **state) {
    (void)state;
    compare_with_oracle(3, test_rounds(200, 10000), 6, 200);
}

static void assert_same_length(const wend_map *map, const wend_answer *bare,
                               const wend_answer *full) {
    const wend_route *route = wend_answer_route(bare), *expected = wend_answer_route(full);
    assert_int_equal(wend_answer_verdict(bare), wend_answer_verdict(full));
    assert_null(wend_route_cells(route, NULL));
    assert_int_equal(wend_route_moves(route), wend_route_moves(expected));
    assert_true(wend_route_cost(route) == wend_route_cost(expected));
    assert_int_equal(wend_route_end(route).row, wend_route_end(expected).row);
    assert_int_equal(wend_route_end(route).col, wend_route_end(expected).col);
    if (wend_route_breaks(route) != WEND_NONE)
        assert_int_equal(wend_route_breaks(route), wend_route_breaks(expected));
    assert_int_equal(wend_route_moves(wend_answer_nearest(bare)),
                     wend_route_moves(wend_answer_nearest(full)));
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, bare, &check, NULL));
    assert_int_equal(wend_check_verdict(check), WEND_YES);
    wend_check_destroy(check);
}

static void the_length_alone_agrees_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(9);
    for (int64_t round = 0; round < test_rounds(2000, 100000); round++) {
        wend_map *map = any_map(&random, 12, 12);
        wend_query *query = any_query(&random, map, WEND_SHORTEST);
        wend_answer *full = solve(map, query);
        assert_cheapest(map, full);
        assert_ok(wend_query_set(query, "length-only", "true", NULL));
        wend_answer *bare = solve(map, query);
        assert_same_length(map, bare, full);
        wend_answer_destroy(bare);
        wend_answer_destroy(full);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static void assert_option_is_shortest(const wend_map *map, const wend_answer *curve,
                                      wend_query *query, int64_t budget) {
    const wend_route *option = NULL;
    for (size_t i = 0; i < wend_answer_option_count(curve); i++)
        if (wend_route_breaks(wend_answer_option(curve, i)) <= budget)
            option = wend_answer_option(curve, i);
    assert_ok(wend_query_set_max_breaks(query, budget, NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(wend_answer_verdict(answer), option ? WEND_YES : WEND_NO);
    assert_true(wend_route_cost(wend_answer_route(answer)) == wend_route_cost(option));
    assert_int_equal(wend_route_breaks(wend_answer_route(answer)), wend_route_breaks(option));
    wend_answer_destroy(answer);
}

static void tradeoff_agrees_with_shortest_at_each_budget(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = 0; round < test_rounds(9, 300); round++) {
        wend_map *map = random_map(&random, 60, 70, wn_random_between(&random, 35, 60), 2);
        scatter_costs(&random, map);
        assert_ok(wend_map_fill(map, (wend_cell){0, 0}, 2, 2, WEND_OPEN, NULL));
        wend_query *queries[2];
        for (int question = WEND_SHORTEST; question <= WEND_TRADEOFF; question++) {
            queries[question] = query_of(question, (wend_cell){0, 0}, (wend_cell){59, 69});
            assert_ok(wend_query_set_diagonal(queries[question], (wend_diagonal)(round % 3), NULL));
        }
        wend_answer *curve = solve(map, queries[WEND_TRADEOFF]);
        for (int64_t budget = 0; budget < 60; budget++)
            assert_option_is_shortest(map, curve, queries[WEND_SHORTEST], budget);
        wend_answer_destroy(curve);
        wend_query_destroy(queries[WEND_SHORTEST]);
        wend_query_destroy(queries[WEND_TRADEOFF]);
        wend_map_destroy(map);
    }
}

static void every_rule_survives_faults(void **state) {
    (void)state;
    wn_random random = test_random(5);
    for (int64_t round = 0; round < test_rounds(40, 400); round++) {
        wend_map *map = any_map(&random, 14, 14);
        wend_query *query = any_query(&random, map, any_question(&random));
        assert_survives_faults(map, query);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* Large enough that the relaxation gives way to the layers. */
static void changing_searches_survives_faults(void **state) {
    (void)state;
    enum { SIDE = 30 };
    wn_random random = test_random(8);
    for (int64_t round = 0; round < test_rounds(2, 24); round++) {
        wend_map *map = random_map(&random, SIDE, SIDE, 30, 0);
        scatter_costs(&random, map);
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        wend_query *query = query_of(round % 2, (wend_cell){0, 0}, (wend_cell){SIDE - 1, SIDE - 1});
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)((round + 1) % 3), NULL));
        assert_ok(wend_query_set_max_breaks(query, 4, NULL));
        assert_survives_faults(map, query);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* Goals fill the column behind a solid one, so many cells are as near, and several as cheap. */
static void the_first_of_many_nearest_cells_is_chosen(void **state) {
    (void)state;
    wn_random random = test_random(6);
    for (int64_t round = 0; round < test_rounds(400, 20000); round++) {
        wend_map *map = random_map(&random, 12, 7, 0, 25);
        fill_clipped(map, (wend_cell){0, 5}, 12, 2, WEND_SOLID);
        wend_cell start = {wn_random_below(&random, 12), 0};
        assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
        wend_query *query = query_of(WEND_SHORTEST, start, (wend_cell){0, 6});
        for (int32_t row = 1; row < 12; row++)
            assert_ok(wend_query_add_goal(query, (wend_cell){row, 6}, NULL));
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(round % 3), NULL));
        assert_ok(wend_query_set_nearest(query, true, NULL));
        assert_right_answer(map, query);
    }
}

/* Thick barriers with far gaps: a break saves nothing until a whole barrier can be broken, so the
 * curve is far from convex and no multiplier finds all of it. */
static void barriers_of_many_thicknesses_agree_with_the_oracle(void **state) {
    (void)state;
    enum { ROWS = 40, COLS = 12 };
    wn_random random = test_random(7);
    for (int64_t round = 0; round < test_rounds(300, 10000); round++) {
        wend_map *map = random_map(&random, ROWS, COLS, 10, 0);
        for (int32_t row = 1; row < ROWS; row++) {
            int32_t thickness = wn_random_between(&random, 1, 5);
            wend_cell corner = {row, wn_random_below(&random, 4)};
            fill_clipped(map, corner, thickness, COLS - wn_random_between(&random, 1, 4),
                         WEND_WALL);
            row += thickness;
        }
        assert_ok(wend_map_set(map, (wend_cell){0, 5}, WEND_OPEN, NULL));
        wend_query *query = query_of(round % 2, (wend_cell){0, 5}, (wend_cell){ROWS - 1, 5});
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(round % 3), NULL));
        assert_ok(wend_query_set_max_breaks(query, wn_random_between(&random, 8, 30), NULL));
        assert_right_answer(map, query);
    }
}

/* A label-setting search here finds an option beyond budgets that it cannot prove. */
static void options_wait_for_their_proof(void **state) {
    (void)state;
    wend_map *map = map_of("..#........./#########.../.########.../.########.../.#########../"
                           "............/..##########/..##########/..##########/..##########/"
                           "...#...##.../..##########/..#########./.##########./#.#########./"
                           "............/...########./............/#########.../#########.../"
                           "#########.../#########.../#########.../.........#../###########./"
                           ".##########./.##########./.##########./.##########./.....#....../"
                           "...#########/...#########/...#########/.#.#########/.......#..../"
                           "###########./###########./############/###########./###########.");
    wend_query *query = query_of(WEND_TRADEOFF, (wend_cell){0, 5}, (wend_cell){39, 5});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    assert_ok(wend_query_set_max_breaks(query, 25, NULL));
    assert_right_answer(map, query);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_agree_with_the_oracle),
        cmocka_unit_test(larger_maps_agree_with_the_oracle),
        cmocka_unit_test(maps_of_several_words_agree_with_the_oracle),
        cmocka_unit_test(the_length_alone_agrees_with_the_oracle),
        cmocka_unit_test(tradeoff_agrees_with_shortest_at_each_budget),
        cmocka_unit_test(every_rule_survives_faults),
        cmocka_unit_test(changing_searches_survives_faults),
        cmocka_unit_test(the_first_of_many_nearest_cells_is_chosen),
        cmocka_unit_test(barriers_of_many_thicknesses_agree_with_the_oracle),
        cmocka_unit_test(options_wait_for_their_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
