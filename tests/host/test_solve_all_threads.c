/* Requests, and batches of them in memory. */
#include "support/faults.h"
#include "wend/batch.h"

enum { COUNT = 300, SIDE = 40 };

typedef struct results {
    wend_answer *answers[COUNT];
    wend_status statuses[COUNT];
    atomic_int given;
    int stop_after; /* results; 0 is never */
} results;

static void keep(void *context, size_t index, wend_answer *answer, const wend_error *failure) {
    results *all = context;
    all->answers[index] = answer;
    all->statuses[index] = failure ? failure->status : WEND_OK;
    all->given++;
}

static wend_poll_result poll_results(void *context, const wend_progress *progress) {
    const results *all = context;
    bool stops = all->stop_after && wend_progress_work(progress) >= (uint64_t)all->stop_after;
    return stops ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

/* Some start in a wall, and so are refused. */
static void make_requests(wn_random *random, const wend_map *map, wend_request **requests) {
    for (int i = 0; i < COUNT; i++) {
        assert_ok(
            wend_request_create(NULL, i % 3 ? WEND_SHORTEST : WEND_TRADEOFF, &requests[i], NULL));
        assert_ok(wend_request_set(requests[i], "breaks", i % 2 ? "1" : "3", NULL));
        wend_query *query = wend_request_query(requests[i]);
        assert_ok(wend_query_set_start(query, random_cell(random, map), NULL));
        assert_ok(wend_query_add_goal(query, random_cell(random, map), NULL));
    }
}

static void assert_as_alone(const wend_map *map, wend_request **requests, wend_limits limits,
                            int stop_after) {
    results all = {.stop_after = stop_after};
    assert_ok(wend_solve_all(map, requests, COUNT, limits, keep, poll_results, &all, NULL));
    if (stop_after) assert_in_range(all.given, stop_after, COUNT - (limits.jobs == 1));
    else assert_int_equal(all.given, COUNT);
    for (int i = 0; i < all.given; i++) {
        const wend_query *query = wend_request_query(requests[i]);
        bool is_good = wend_map_kind(map, *wend_query_start(query)) == WEND_OPEN;
        assert_int_equal(all.statuses[i], is_good ? WEND_OK : WEND_ERROR_ARGUMENT);
        wend_answer *expected = is_good ? solve(map, query) : NULL;
        if (is_good && wend_answer_reason(all.answers[i]) != WEND_REASON_CANCELLED)
            assert_same_answer(all.answers[i], expected);
        wend_answer_destroy(expected);
        wend_answer_destroy(all.answers[i]);
    }
}

static void the_answers_are_those_of_one_solver(void **state) {
    (void)state;
    wn_random random = test_random(13);
    wend_map *map = random_map(&random, SIDE, SIDE, 30, 5);
    wend_request *requests[COUNT];
    make_requests(&random, map, requests);
    assert_as_alone(map, requests, (wend_limits){.jobs = 1}, 0);
    assert_as_alone(map, requests, (wend_limits){.jobs = 4}, 0);
    /* A share of this is too little for many of them, which then run again alone. */
    assert_as_alone(map, requests, (wend_limits){.bytes = 1 << 20, .jobs = 64}, 0);
    assert_as_alone(map, requests, (wend_limits){.jobs = 1}, 64);
    assert_as_alone(map, requests, (wend_limits){.jobs = 3}, 64);
    for (int i = 0; i < COUNT; i++) wend_request_destroy(requests[i]);
    wend_map_destroy(map);
}

static void a_request_sends_each_name_to_its_part(void **state) {
    (void)state;
    wend_request *request = NULL;
    assert_ok(wend_request_create(NULL, WEND_EXACT, &request, NULL));
    assert_ok(wend_request_set(request, "moves", "12", NULL));
    assert_ok(wend_request_set(request, "time_limit", "0.5", NULL));
    assert_ok(wend_request_set(request, "memory-limit", "2", NULL));
    assert_ok(wend_request_set(request, "to", "k", NULL));
    assert_int_equal(wend_request_set(request, "time-limit", "1,5", NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_request_set(request, "picture", "a.svg", NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_query_moves(wend_request_query(request)), 12);
    assert_true(wend_request_limits(request).seconds == 0.5);
    assert_int_equal(wend_request_limits(request).bytes, 2 << 20);
    const char *name = NULL, *value = NULL;
    assert_true(wend_read_options_get(wend_request_read_options(request), 0, &name, &value));
    assert_string_equal(name, "locate");
    assert_string_equal(value, "k");
    wend_request_destroy(request);
}

static void no_two_settings_share_a_name(void **state) {
    (void)state;
    for (size_t i = 0; wend_request_setting(i); i++)
        assert_ptr_equal(wend_setting_find(wend_request_setting, wend_request_setting(i)->name),
                         wend_request_setting(i));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_are_those_of_one_solver),
        cmocka_unit_test(a_request_sends_each_name_to_its_part),
        cmocka_unit_test(no_two_settings_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
