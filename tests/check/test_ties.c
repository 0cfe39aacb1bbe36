/* Ties that random maps seldom have. */
#include "query/answer.h"
#include "support/checked.h"

static void next_steps_may_not_go_round_in_a_circle(void **state) {
    (void)state;
    wend_map *map = map_of("S...");
    assert_ok(wend_map_fill_real_cost(map, (wend_cell){0, 0}, 1, 4, 0, NULL));
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, WEND_DISTANCES, &query, NULL));
    wend_answer *answer = solve(map, query);
    assert_holds(map, answer);
    answer->field->steps[2] = 3;
    assert_int_equal(fault_of(map, answer), WEND_FAULT_WRONG_DISTANCE);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

/* In doubles the lower route, 0.1 + 0.2, costs a little more than the upper, which turns more. */
static void rounding_does_not_hide_a_route_that_turns_less(void **state) {
    (void)state;
    static const double costs[] = {0, 0.3, 0, 0, 0.1, 0.2, 0, 0};
    wend_map *map = map_of("S..%/...D");
    for (int32_t i = 0; i < 8; i++)
        assert_ok(wend_map_fill_real_cost(map, (wend_cell){i / 4, i % 4}, 1, 1, costs[i], NULL));
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){1, 3});
    assert_ok(wend_query_set(query, "fewest-turns", "true", NULL));
    wend_answer *answer = solve(map, query);
    assert_holds(map, answer);
    answer->route->cells[1] = (wend_cell){0, 1};
    answer->route->cells[2] = (wend_cell){0, 2};
    assert_int_equal(fault_of(map, answer), WEND_FAULT_NOT_BEST);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

/* The cheapest way to the middle cell takes the one free step, and so does the cheapest from it. */
static void two_halves_of_a_route_share_its_budgets(void **state) {
    (void)state;
    wend_map *map = map_of("S%.D");
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){0, 3});
    assert_ok(wend_query_set(query, "steps", "0,1/0,2:cost=0:uses=1", NULL));
    assert_ok(wend_query_set(query, "steps", "R", NULL));
    assert_ok(wend_query_set(query, "all", "true", NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(answer->on_some.count, 3);
    assert_holds(map, answer);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_steps_may_not_go_round_in_a_circle),
        cmocka_unit_test(rounding_does_not_hide_a_route_that_turns_less),
        cmocka_unit_test(two_halves_of_a_route_share_its_budgets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
