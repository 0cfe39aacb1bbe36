/* The weighted engine at its extremes: near ties, huge costs, many breaks and goals, and huge maps.
 */
#include "query/solve/solver.h"
#include "shortest/weighted/cost_grid.h"
#include "support/alone.h"
#include "support/cheapest.h"

static wn_key times(wn_key key, uint64_t count) {
    wn_key sum = {0, 0};
    for (; count; count /= 2, key = wn_key_add(key, key))
        if (count & 1) sum = wn_key_add(sum, key);
    return sum;
}

/* The closest ties are p against q * sqrt(2) where p^2 - 2q^2 is -1 or 1, and those alternate. */
static void keys_order_the_closest_ties(void **state) {
    (void)state;
    const wn_key most_breaks = {UINT64_C(1) << 30, 0};
    const wn_key dearest = times(wn_key_of(WEND_MAX_BREAK_COST, 0), WEND_MAX_CELLS);
    bool straight_is_less = true;
    for (uint64_t p = 1, q = 1; q < (WEND_MAX_COST + 1) * WEND_MAX_CELLS; p += 2 * q, q = p - q) {
        wn_key straight = wn_key_add(dearest, times(wn_key_of(1, 0), p));
        wn_key diagonal = wn_key_add(dearest, times(wn_key_of(0, 1), q));
        wn_key less = straight_is_less ? straight : diagonal;
        assert_true(
            wn_key_less(wn_key_add(less, most_breaks), straight_is_less ? diagonal : straight));
        straight_is_less = !straight_is_less;
    }
    assert_true(dearest.high < UINT64_C(1) << 57);
    wn_key parts = wn_key_add(times(wn_key_of(1, 0), INT32_MAX), times(wn_key_of(0, 1), INT32_MAX));
    assert_true(wn_key_equal(wn_key_of(INT32_MAX, INT32_MAX), parts));
}

static void the_cost_grid_orders_the_closest_ties(void **state) {
    (void)state;
    const uint64_t most = (uint64_t)(WN_GRID_LAST_BUCKET + WN_BUCKETS) << 32;
    bool straight_is_less = true;
    for (uint64_t p = 1, q = 1; q <= most / WN_GRID_DIAGONAL; p += 2 * q, q = p - q) {
        uint64_t straight = p * WN_GRID_STRAIGHT, diagonal = q * WN_GRID_DIAGONAL;
        assert_true(straight_is_less ? straight < diagonal : diagonal < straight);
        straight_is_less = !straight_is_less;
    }
    /* A move leaves its bucket, and stays within the ring even from a wall that joins early. */
    assert_true(wn_bucket_of(WN_GRID_STRAIGHT) >= 1);
    assert_true(wn_bucket_of(WEND_MAX_COST * WN_GRID_DIAGONAL) + 3 < WN_BUCKETS);
}

static wend_map *filled(int32_t rows, int32_t cols, wend_kind kind) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, rows, cols, &map, NULL));
    assert_ok(wend_map_fill(map, (wend_cell){0, 0}, rows, cols, kind, NULL));
    assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
    return map;
}

static void the_highest_costs_add_up(void **state) {
    (void)state;
    enum { LENGTH = 50000 };
    wend_map *map = filled(2, LENGTH + 1, WEND_WALL);
    assert_ok(wend_map_fill_cost(map, (wend_cell){0, 0}, 2, LENGTH + 1, WEND_MAX_COST, NULL));
    wend_query *query = query_of(WEND_TRADEOFF, (wend_cell){0, 0}, (wend_cell){0, LENGTH});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_ALWAYS, NULL));
    assert_ok(wend_query_set_break_cost(query, WEND_MAX_BREAK_COST, NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(wend_answer_option_count(answer), 1);
    assert_true(wend_route_cost(wend_answer_option(answer, 0)) ==
                (double)LENGTH * (WEND_MAX_COST + WEND_MAX_BREAK_COST));
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

static void costs_too_high_for_the_layers_go_back_to_the_relaxation(void **state) {
    (void)state;
    wend_map *map = filled(1, 2000, WEND_WALL);
    for (int32_t walls = 1700; walls <= 1800; walls += 100) {
        wend_query *query = query_of(WEND_TRADEOFF, (wend_cell){0, 0}, (wend_cell){0, walls});
        assert_ok(wend_query_set_break_cost(query, WEND_MAX_BREAK_COST, NULL));
        wend_answer *answer = solve_alone(map, query, BY_LAYERS);
        assert_int_equal(wend_answer_verdict(answer), walls == 1700 ? WEND_YES : WEND_UNKNOWN);
        wend_answer_destroy(answer);
        answer = solve(map, query);
        assert_int_equal(wend_answer_verdict(answer), WEND_YES);
        assert_int_equal(wend_route_breaks(wend_answer_option(answer, 0)), walls);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

static void thousands_of_goals_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(6, 60); round++) {
        wend_map *map = random_map(&random, 90, 100, 35, 5);
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        assert_ok(wend_map_fill(map, (wend_cell){20, 0}, 1, 100, round % 2 ? WEND_SOLID : WEND_WALL,
                                NULL));
        wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){89, 99});
        for (int goals = 0; goals < 4000; goals++) {
            wend_cell goal = random_cell(&random, map);
            if (goal.row > 25) assert_ok(wend_query_add_goal(query, goal, NULL));
        }
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(round % 3), NULL));
        assert_ok(wend_query_set_max_breaks(query, 6, NULL));
        assert_ok(wend_query_set_nearest(query, true, NULL));
        assert_right_answer(map, query);
    }
}

/* Walls across the whole map, with a gap at each end by turns. Every break saves about the same, so
 * no multiplier narrows the search, and routes do not merge. */
static wend_map *serpentine(int32_t rows, int32_t cols) {
    wend_map *map = filled(rows, cols, WEND_OPEN);
    for (int32_t row = 1; row < rows - 1; row += 2)
        assert_ok(wend_map_fill(map, (wend_cell){row, row / 2 % 2}, 1, cols - 1, WEND_WALL, NULL));
    return map;
}

static void long_trails_agree_with_the_oracle(void **state) {
    (void)state;
    for (int round = 0; round < 12; round++) {
        wend_map *map = serpentine(121, 20);
        if (round % 2) assert_ok(wend_map_set_cost(map, (wend_cell){0, 0}, 2, NULL));
        wend_query *query =
            query_of((wend_question)(round / 6), (wend_cell){0, 0}, (wend_cell){120, 9});
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(round % 3), NULL));
        assert_ok(wend_query_set_max_breaks(query, 23 + round, NULL));
        assert_right_answer(map, query);
    }
}

static void memory_does_not_grow_with_the_breaks(void **state) {
    (void)state;
    enum { ROWS = 1201, COLS = 16, BYTES_A_CELL = 150 };
    wend_map *map = serpentine(ROWS, COLS);
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){ROWS - 1, 0});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    assert_ok(wend_query_set_max_breaks(query, 211, NULL));
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, ROWS * COLS * BYTES_A_CELL);
    assert_ok(wend_solve(solver, map, query, &answer, NULL));
    assert_int_equal(wend_answer_verdict(answer), WEND_YES);
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

static uint64_t work_across(int32_t side, wend_question question) {
    wn_random random = test_random(2);
    wend_map *map = random_map(&random, side, side, 30, 0);
    assert_ok(wend_map_fill(map, (wend_cell){0, 0}, 1, 30, WEND_OPEN, NULL));
    assert_ok(wend_map_fill(map, (wend_cell){side - 1, side - 30}, 1, 30, WEND_OPEN, NULL));
    assert_ok(wend_map_fill_cost(map, (wend_cell){0, 0}, side, side, 2, NULL));
    wend_query *query = query_of(question, (wend_cell){0, 0}, (wend_cell){side - 1, side - 1});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    assert_ok(wend_query_set_max_breaks(query, 3, NULL));
    uint64_t work = work_to_solve(map, query);
    wend_query_destroy(query);
    wend_map_destroy(map);
    return work;
}

static void work_grows_as_the_map_for_a_few_breaks(void **state) {
    (void)state;
    for (wend_question question = WEND_SHORTEST; question <= WEND_TRADEOFF; question++)
        assert_in_range(work_across(506, question), 1, 12 * work_across(160, question));
}

/* The walls are cheaper than the ground, so each break improves all that lies behind it. */
static void a_whole_curve_on_terrain_keeps_near_its_routes(void **state) {
    (void)state;
    enum { SIDE = 200 };
    wn_random random = test_random(3);
    wend_map *map = random_map(&random, SIDE, SIDE, 20, 0);
    assert_ok(wend_map_set(map, (wend_cell){70, 70}, WEND_OPEN, NULL));
    for (wend_cell at = {0, 0}; at.row < SIDE; at.row++)
        for (at.col = 0; at.col < SIDE; at.col++)
            if (wend_map_kind(map, at) == WEND_OPEN)
                assert_ok(wend_map_set_cost(map, at, wn_random_between(&random, 1, 9), NULL));
    wend_query *query = query_of(WEND_TRADEOFF, (wend_cell){70, 70}, (wend_cell){120, 130});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    assert_in_range(work_to_solve(map, query), 1, work_alone(map, query, BY_LAYERS) / 2);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

/* The goal is behind a short wall, or in a sealed room, in the middle of 64 million cells. */
static void short_queries_stay_local(void **state) {
    (void)state;
    wend_map *map = filled(8000, 8000, WEND_OPEN);
    assert_ok(wend_map_fill(map, (wend_cell){3990, 4005}, 20, 2, WEND_WALL, NULL));
    assert_ok(wend_map_fill(map, (wend_cell){4020, 4000}, 5, 5, WEND_WALL, NULL));
    assert_ok(wend_map_set(map, (wend_cell){4022, 4002}, WEND_OPEN, NULL));
    const wend_cell goals[] = {{4000, 4010}, {4022, 4002}};
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int rules = 0; rules < 2 * 2 * 3 * 3; rules++) {
        int64_t budget = rules / 12;
        bool sealed = rules / 2 % 2;
        wend_query *query =
            query_of((wend_question)(rules % 2), (wend_cell){4000, 4000}, goals[sealed]);
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(rules / 4 % 3), NULL));
        assert_ok(wend_query_set_max_breaks(query, budget, NULL));
        assert_ok(wend_query_set_break_cost(query, 1, NULL));
        wend_answer *answer = NULL;
        assert_ok(wend_solve(solver, map, query, &answer, NULL));
        assert_int_equal(wend_answer_verdict(answer), sealed && budget < 2 ? WEND_NO : WEND_YES);
        assert_in_range(solver->run.progress.work, 1, 200000);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

static wend_poll_result count_poll(void *polls, const wend_progress *progress) {
    (void)progress;
    ++*(int64_t *)polls;
    return WEND_CONTINUE;
}

/* The search itself is over in a few words a thousand cells. */
static void writing_a_long_route_can_be_stopped(void **state) {
    (void)state;
    enum { COLS = 8 * WN_WORK_PER_POLL };
    wend_map *map = NULL;
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    int64_t polls = 0;
    assert_ok(wend_map_create(NULL, 1, COLS, &map, NULL));
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){0, COLS - 1});
    assert_ok(wend_query_set_max_breaks(query, 1, NULL));
    wend_solver_set_poll(solver, count_poll, &polls);
    assert_ok(wend_solve(solver, map, query, &answer, NULL));
    assert_true(polls >= 12);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_order_the_closest_ties),
        cmocka_unit_test(the_cost_grid_orders_the_closest_ties),
        cmocka_unit_test(the_highest_costs_add_up),
        cmocka_unit_test(costs_too_high_for_the_layers_go_back_to_the_relaxation),
        cmocka_unit_test(thousands_of_goals_agree_with_the_oracle),
        cmocka_unit_test(long_trails_agree_with_the_oracle),
        cmocka_unit_test(memory_does_not_grow_with_the_breaks),
        cmocka_unit_test(work_grows_as_the_map_for_a_few_breaks),
        cmocka_unit_test(a_whole_curve_on_terrain_keeps_near_its_routes),
        cmocka_unit_test(short_queries_stay_local),
        cmocka_unit_test(writing_a_long_route_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
