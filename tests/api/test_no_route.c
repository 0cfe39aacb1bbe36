/* A query that wants no cells gets the same numbers, and holds one route at a time. */
#include "support/faults.h"

static void assert_same_numbers(const wend_route *bare, const wend_route *full) {
    assert_int_equal(wend_route_moves(bare), wend_route_moves(full));
    assert_int_equal(wend_route_breaks(bare), wend_route_breaks(full));
    assert_true(wend_route_cost(bare) == wend_route_cost(full));
    assert_int_equal(wend_route_end(bare).row, wend_route_end(full).row);
    assert_int_equal(wend_route_end(bare).col, wend_route_end(full).col);
    size_t cells = 1, walls = 1;
    assert_null(wend_route_cells(bare, &cells));
    assert_null(wend_route_broken(bare, &walls));
    assert_int_equal(cells + walls, 0);
}

static wend_query *random_query(wn_random *random, wend_map *map, wend_question question) {
    wend_cell start = random_cell(random, map);
    assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
    wend_query *query = query_of(question, start, random_cell(random, map));
    if (question == WEND_EXACT) assert_ok(wend_query_set_moves(query, 8, NULL));
    if (question == WEND_SHORTEST) assert_ok(wend_query_set_nearest(query, true, NULL));
    if (question > WEND_TRADEOFF) return query;
    if (wn_random_percent(random, 30))
        assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    if (wn_random_percent(random, 30))
        assert_ok(wend_query_add_goal(query, random_cell(random, map), NULL));
    return query;
}

static void every_question_keeps_its_numbers(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(1200, 60000); round++) {
        wend_question question = (wend_question)(round % (WEND_COUNT + 1));
        int32_t side = question > WEND_TRADEOFF ? 6 : 25;
        wend_map *map = random_map(&random, side, side, 35, 3);
        wend_query *query = random_query(&random, map, question);
        wend_answer *full = solve(map, query);
        assert_ok(wend_query_set(query, "no-route", "true", NULL));
        wend_answer *bare = solve(map, query);
        assert_int_equal(wend_answer_verdict(bare), wend_answer_verdict(full));
        if (question == WEND_COUNT) assert_null(wend_answer_route(bare));
        else assert_same_numbers(wend_answer_route(bare), wend_answer_route(full));
        assert_same_numbers(wend_answer_nearest(bare), wend_answer_nearest(full));
        assert_int_equal(wend_answer_option_count(bare), wend_answer_option_count(full));
        for (size_t i = 0; i < wend_answer_option_count(full); i++)
            assert_same_numbers(wend_answer_option(bare, i), wend_answer_option(full, i));
        wend_answer_destroy(bare);
        wend_answer_destroy(full);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* One corridor that winds through the map. Each break cuts off one of its bends. */
static wend_map *serpentine(int32_t rows, int32_t cols) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, rows, cols, &map, NULL));
    for (int32_t row = 1; row < rows; row += 2)
        fill_clipped(map, (wend_cell){row, row % 4 == 3}, 1, cols - 1, WEND_WALL);
    return map;
}

static wend_query *tradeoff_across(const wend_map *map, wend_diagonal diagonal) {
    wend_cell corner = {wend_map_rows(map) - 1, wend_map_cols(map) - 1};
    wend_query *query = query_of(WEND_TRADEOFF, (wend_cell){0, 0}, corner);
    assert_ok(wend_query_set_diagonal(query, diagonal, NULL));
    assert_ok(wend_query_set(query, "no-route", "true", NULL));
    return query;
}

/* The plain engines serve the first map, and the weighted ones the others. */
static void an_option_takes_a_few_bytes(void **state) {
    (void)state;
    for (int round = 0; round < 3; round++) {
        wend_map *map = serpentine(round ? 121 : 13, 200);
        wend_query *query = tradeoff_across(map, (wend_diagonal)round);
        faulty_memory memory = {.refuse = WEND_NONE};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_solver *solver = NULL;
        wend_answer *answer = NULL;
        assert_ok(wend_solver_create(&allocator, &solver, NULL));
        assert_ok(wend_solve(solver, map, query, &answer, NULL));
        wend_solver_destroy(solver);
        assert_true(wend_answer_option_count(answer) > 3);
        assert_in_range(memory.bytes_held, 1, 2000 + 300 * wend_answer_option_count(answer));
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static void it_survives_faults(void **state) {
    (void)state;
    wend_map *map = serpentine(13, 9);
    for (wend_diagonal rule = WEND_DIAGONAL_NEVER; rule <= WEND_DIAGONAL_CLEAR; rule++) {
        wend_query *query = tradeoff_across(map, rule);
        assert_survives_faults(map, query);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_question_keeps_its_numbers),
        cmocka_unit_test(an_option_takes_a_few_bytes),
        cmocka_unit_test(it_survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
