/* The argument that a route would cross itself, alone and against the oracle. */
#include <string.h>

#include "exact/reduce/reduce.h"
#include "support/faults.h"
#include "support/ruled_region.h"

static void shuffle_checkpoints(wn_random *random, ruled_case *given) {
    for (int32_t i = 1; i < given->via_count; i++) {
        int32_t other = wn_random_below(random, i + 1);
        wend_cell cell = given->via[i];
        given->via[i] = given->via[other];
        given->via[other] = cell;
    }
}

static void finds_a_crossing_only_where_there_is_no_route(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t rounds = test_rounds(3000, 300000), crossings = 0;
    for (int64_t round = 0; round < rounds; round++) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, 20);
        if (round % 2) shuffle_checkpoints(&random, &given);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        int32_t stops[4];
        if (region_of_case(&run, &given, &region) && wn_find_crossing(&run, &region, stops)) {
            crossings++;
            assert_true(wn_min(stops[0], stops[2]) > wn_max(stops[1], stops[3]));
            if (truth_of(&given).total) fail_on_case(&given, "a false crossing", 0);
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
    assert_true(crossings > rounds / 200);
}

/* Destroys the map. */
static void assert_crossing(ruled_case given, const char *stops) {
    wend_query *query = ruled_query(&given, WEND_LONGEST, NULL);
    wend_answer *answer = solve(given.map, query);
    assert_int_equal(wend_answer_verdict(answer), WEND_NO);
    assert_non_null(strstr(wend_answer_reason_text(answer), stops));
    assert_non_null(strstr(wend_answer_reason_text(answer), "the other two"));
    assert_survives_faults(given.map, query);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(given.map);
}

static void names_four_stops_round_the_edge_or_an_island(void **state) {
    (void)state;
    ruled_case edge = {.start = {0, 0}, .goal = {0, 6}, .via_count = 2, .via = {{6, 6}, {6, 0}}};
    assert_ok(wend_map_create(NULL, 7, 7, &edge.map, NULL));
    assert_crossing(edge, "the goal, the start, checkpoint 2 and checkpoint 1 lie");

    ruled_case island = {.free_start = true,
                         .goal = {0, 0},
                         .via_count = 4,
                         .via = {{2, 3}, {4, 3}, {3, 2}, {3, 4}}};
    assert_ok(wend_map_create(NULL, 7, 7, &island.map, NULL));
    assert_ok(wend_map_set(island.map, (wend_cell){3, 3}, WEND_WALL, NULL));
    assert_crossing(island, "checkpoint 1, checkpoint 4, checkpoint 2 and checkpoint 3 lie");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_a_crossing_only_where_there_is_no_route),
        cmocka_unit_test(names_four_stops_round_the_edge_or_an_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
