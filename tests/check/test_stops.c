/* A check that is cut short is an error, and one of a small part of a map stays small. */
#include "support/checked.h"
#include "support/faults.h"

static void a_failed_allocation_is_an_error_and_never_a_verdict(void **state) {
    (void)state;
    wn_random random = test_random(9);
    for (int64_t round = test_rounds(150, 5000); round > 0; round--) {
        mixture rules = random_mixture(&random);
        wend_map *map = map_of_mixture(&rules);
        wend_query *query = random_question(&random, &rules);
        wend_answer *answer = solve(map, query);
        int64_t refuse = 0;
        while (check_meets_refusal(map, answer, refuse, WEND_YES)) refuse += 1 + refuse / 32;
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static wend_poll_result cancel_after(void *polls, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)polls)-- > 0 ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static wend_query *query_with(wend_question question, wend_cell goal, const char *name,
                              const char *value) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    if (question != WEND_DISTANCES) assert_ok(wend_query_add_goal(query, goal, NULL));
    assert_ok(wend_query_set(query, name, value, NULL));
    return query;
}

static void every_check_can_be_cancelled_at_each_poll(void **state) {
    (void)state;
    static const struct {
        wend_question question;
        const char *name, *value;
    } cases[] = {{WEND_SHORTEST, "all", "true"},  {WEND_SHORTEST, "keep-away", "9"},
                 {WEND_TRADEOFF, "breaks", "2"},  {WEND_DISTANCES, "breaks", "0"},
                 {WEND_DISTANCES, "breaks", "1"}, {WEND_WALLS, "diagonal", "clear"}};
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 130, 130, &map, NULL));
    fill_clipped(map, (wend_cell){0, 99}, 120, 1, WEND_WALL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        wend_query *query =
            query_with(cases[i].question, (wend_cell){0, 129}, cases[i].name, cases[i].value);
        wend_answer *answer = solve(map, query);
        wend_check *check = NULL;
        for (int64_t allowed = 0; !check; allowed += 1 + allowed / 2) {
            int64_t polls = allowed;
            wend_status status =
                wend_check_answer_polled(NULL, map, answer, cancel_after, &polls, &check, NULL);
            assert_int_equal(status, polls < 0 ? WEND_ERROR_CANCELLED : WEND_OK);
            assert_true(allowed > 0 || !check);
        }
        assert_int_equal(wend_check_verdict(check), WEND_YES);
        wend_check_destroy(check);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

/* Under a turn cost, each of the four million cells has four states. */
static void a_short_route_on_a_large_map_needs_no_poll(void **state) {
    (void)state;
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 2000, 2000, &map, NULL));
    wend_query *query = query_with(WEND_SHORTEST, (wend_cell){9, 9}, "turn-cost", "3");
    wend_answer *answer = solve(map, query);
    wend_check *check = NULL;
    int64_t polls = 0;
    assert_ok(wend_check_answer_polled(NULL, map, answer, cancel_after, &polls, &check, NULL));
    assert_int_equal(wend_check_verdict(check), WEND_YES);
    wend_check_destroy(check);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_is_an_error_and_never_a_verdict),
        cmocka_unit_test(every_check_can_be_cancelled_at_each_poll),
        cmocka_unit_test(a_short_route_on_a_large_map_needs_no_poll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
