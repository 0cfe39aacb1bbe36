/* Routes over terrain without breaks, where A* gives way to a field. */
#include "support/alone.h"
#include "support/faults.h"

/* One cell in `one_in` gets a cost from 2 to `most`. */
static wend_map *terrain(wn_random *random, int32_t side, int32_t wall_percent, int32_t one_in,
                         int32_t most) {
    wend_map *map = random_map(random, side, side, wall_percent, wall_percent / 5);
    for (wend_cell at = {0, 0}; at.row < side; at.row++)
        for (at.col = 0; at.col < side; at.col++)
            if (!wn_random_below(random, one_in))
                assert_ok(wend_map_set_cost(map, at, wn_random_between(random, 2, most), NULL));
    return map;
}

static wend_query *query_with(int64_t rule, wend_cell start, wend_cell goal) {
    wend_query *query = query_of(WEND_SHORTEST, start, goal);
    assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(rule % 3), NULL));
    return query;
}

static void routes_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(120, 5000); round++) {
        int32_t side = wn_random_between(&random, 20, 100);
        wend_map *map =
            terrain(&random, side, (int32_t)(round % 4 * 9), 1, round % 5 ? WEND_MAX_COST : 3);
        wend_cell start = random_cell(&random, map);
        assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
        wend_query *query = query_with(round, start, random_cell(&random, map));
        while (wn_random_percent(&random, 40))
            assert_ok(wend_query_add_goal(query, random_cell(&random, map), NULL));
        assert_ok(wend_query_set_nearest(query, true, NULL));
        assert_right_answer(map, query);
    }
}

static void changing_to_a_field_survives_faults(void **state) {
    (void)state;
    enum { SIDE = 24 };
    wn_random random = test_random(2);
    for (int64_t round = 0; round < test_rounds(3, 30); round++) {
        wend_map *map = terrain(&random, SIDE, 0, 1, 9);
        wend_query *query = query_with(round, (wend_cell){0, 0}, (wend_cell){SIDE - 1, SIDE - 1});
        assert_survives_faults(map, query);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static uint64_t work_between(const wend_map *map, int rule, wend_cell start, wend_cell goal) {
    wend_query *query = query_with(rule, start, goal);
    uint64_t work = work_to_solve(map, query);
    wend_query_destroy(query);
    return work;
}

/* A* alone takes over 20 steps of work a cell on dear ground, and a field at least 2 on any. */
static void each_search_gets_the_ground_that_suits_it(void **state) {
    (void)state;
    enum { SIDE = 700, CELLS = SIDE * SIDE };
    const wend_cell first = {0, 0}, last = {SIDE - 1, SIDE - 1};
    wn_random random = test_random(3);
    wend_map *dear = terrain(&random, SIDE, 0, 1, 9), *cheap = terrain(&random, SIDE, 0, 100, 9);
    for (int rule = 0; rule < 3; rule++) {
        assert_in_range(work_between(dear, rule, first, last), CELLS, (rule ? 7 : 3) * CELLS);
        assert_in_range(work_between(dear, rule, (wend_cell){300, 300}, (wend_cell){320, 330}), 1,
                        CELLS / 6);
        assert_in_range(work_between(cheap, rule, first, last), 1, CELLS);
    }
    wend_map_destroy(dear);
    wend_map_destroy(cheap);
}

/* One corridor that winds through the whole map, at a cost of over 1.8 billion. */
static void the_highest_costs_go_back_to_a_star(void **state) {
    (void)state;
    enum { SIDE = 3801 };
    if (!test_rounds(0, 1)) return;
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    assert_ok(wend_map_fill_cost(map, (wend_cell){0, 0}, SIDE, SIDE, WEND_MAX_COST, NULL));
    for (int32_t row = 1; row < SIDE; row += 2)
        assert_ok(wend_map_fill(map, (wend_cell){row, row / 2 % 2}, 1, SIDE - 1, WEND_SOLID, NULL));
    for (int rule = WEND_DIAGONAL_NEVER; rule <= WEND_DIAGONAL_CLEAR; rule++) {
        wend_query *query = query_with(rule, (wend_cell){0, 0}, (wend_cell){SIDE - 1, SIDE - 1});
        wend_answer *answer = solve(map, query);
        const int64_t lanes = SIDE / 2 + 1;
        double moves = (double)(lanes + 1) * (SIDE - 1);
        assert_true(wend_route_cost(wend_answer_route(answer)) == moves * WEND_MAX_COST);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_agree_with_the_oracle),
        cmocka_unit_test(changing_to_a_field_survives_faults),
        cmocka_unit_test(each_search_gets_the_ground_that_suits_it),
        cmocka_unit_test(the_highest_costs_go_back_to_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
