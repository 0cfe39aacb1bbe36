/* On maps with thin walls that are too large for the oracle, the tuned engines agree with the
 * general search and with the checker. */
#include "grid/map.h"
#include "support/checked.h"
#include "support/faults.h"

static wend_map *random_rooms(wn_random *random, int32_t most_rows, int32_t most_cols) {
    wend_map *map = random_map(random, wn_random_between(random, 1, most_rows),
                               wn_random_between(random, 2, most_cols), 3, 2);
    int32_t percent = wn_random_between(random, 5, 70);
    for (int i = 0; i < 2 * map->rows * map->cols; i++) {
        wend_cell cell = {i / 2 / map->cols, i / 2 % map->cols};
        wend_cell next = {cell.row + i % 2, cell.col + 1 - i % 2};
        if (wend_map_contains(map, next) && (!i || wn_random_percent(random, percent)))
            assert_ok(wend_map_set_thin_wall(map, cell, next, true, NULL));
    }
    return map;
}

static wend_query *random_query(wn_random *random, wend_map *map, wend_question question) {
    static const int64_t breaks[] = {0, 1, 3, 9, 20};
    wend_cell start = random_cell(random, map);
    assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
    wend_query *query = query_of(question, start, random_cell(random, map));
    assert_ok(wend_query_set_max_breaks(query, breaks[wn_random_below(random, 5)], NULL));
    if (wn_random_percent(random, 20))
        assert_ok(wend_query_add_goal(query, random_cell(random, map), NULL));
    if (wn_random_percent(random, 30)) assert_ok(wend_query_set(query, "no-route", "true", NULL));
    if (wn_random_percent(random, 20)) assert_ok(wend_query_set(query, "break-cost", "3", NULL));
    return query;
}

static void assert_alike(const wend_route *tuned, const wend_route *general) {
    assert_int_equal(wend_route_moves(tuned), wend_route_moves(general));
    assert_int_equal(wend_route_breaks(tuned), wend_route_breaks(general));
}

static void both_ways_find_the_same(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(40, 4000); round--;) {
        wend_map *map = random_rooms(&random, 40, 100);
        wend_query *query = random_query(&random, map, round % 3 ? WEND_SHORTEST : WEND_TRADEOFF);
        wend_answer *tuned = solve(map, query);
        /* This rule changes no route here, and only the general search knows it. */
        assert_ok(wend_query_set(query, "facing", "U", NULL));
        wend_answer *general = solve(map, query);
        assert_holds(map, tuned);
        assert_string_equal(wend_answer_reason_text(tuned), wend_answer_reason_text(general));
        assert_alike(wend_answer_route(tuned), wend_answer_route(general));
        for (size_t i = 0; i <= wend_answer_option_count(general); i++)
            assert_alike(wend_answer_option(tuned, i), wend_answer_option(general, i));
        wend_answer_destroy(tuned);
        wend_answer_destroy(general);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static void it_survives_faults(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(6, 200); round--;) {
        wend_map *map = random_rooms(&random, 6, 8);
        wend_query *query = random_query(&random, map, round % 2 ? WEND_SHORTEST : WEND_TRADEOFF);
        assert_survives_faults(map, query);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_ways_find_the_same),
                                       cmocka_unit_test(it_survives_faults)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
