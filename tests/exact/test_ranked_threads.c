/* Counts on several threads: their results, their progress, and stopping them. */
#include <pthread.h>

#include "ranked.h"
#include "support/faults.h"

enum { MOST_POLLS = 4096 };

typedef struct watcher {
    pthread_t thread;
    uint64_t work_limit;
    bool polled_elsewhere;
    size_t polls;
    double work[MOST_POLLS], fraction[MOST_POLLS];
} watcher;

static wend_poll_result watch(void *context, const wend_progress *progress) {
    watcher *w = context;
    w->polled_elsewhere |= !pthread_equal(w->thread, pthread_self());
    if (w->polls < MOST_POLLS) {
        w->work[w->polls] = (double)wend_progress_work(progress);
        w->fraction[w->polls++] = wend_progress_fraction(progress);
    }
    return wend_progress_work(progress) < w->work_limit ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static wend_answer *count_watched(puzzle p, int32_t jobs, size_t memory_limit, watcher *w) {
    wend_query *query = query_of(WEND_COUNT, p.start, p.goal);
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    w->thread = pthread_self();
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_jobs(solver, jobs);
    wend_solver_set_memory_limit(solver, memory_limit);
    wend_solver_set_poll(solver, watch, w);
    assert_ok(wend_solve(solver, p.map, query, &answer, NULL));
    assert_false(w->polled_elsewhere);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return answer;
}

/* Open squares along the diagonal, each joined to the next by one cell. */
static puzzle rooms(const int32_t *sides, size_t count) {
    int32_t side = 0;
    for (size_t i = 0; i < count; i++) side += sides[i];
    puzzle p = open_square(side);
    fill_clipped(p.map, p.start, side, side, WEND_WALL);
    for (int32_t i = 0, at = 0; at < side; at += sides[i++]) {
        fill_clipped(p.map, (wend_cell){at, at}, sides[i], sides[i], WEND_OPEN);
        if (at) fill_clipped(p.map, (wend_cell){at - 1, at}, 1, 1, WEND_OPEN);
    }
    return p;
}

/* Frequent polls make even a small count worth its threads. */
static void any_number_of_threads_gives_the_same_count_and_work(void **state) {
    (void)state;
    wn_random random = test_random(1);
    mpz_t alone, together;
    mpz_inits(alone, together, NULL);
    for (int64_t round = test_rounds(3, 60); round--;) {
        puzzle p = random_puzzle(&random, 11, 10, 0);
        for (int walls = wn_random_below(&random, 4); walls--;) {
            wend_cell wall = {wn_random_between(&random, 1, 9), wn_random_between(&random, 1, 8)};
            if (!wn_same_cell(wall, p.start) && !wn_same_cell(wall, p.goal))
                fill_clipped(p.map, wall, 1, 1, WEND_WALL);
        }
        wn_run one = wn_run_make(NULL, NULL), many = one;
        many.jobs = wn_random_between(&random, 2, 5);
        many.work_per_poll = 1000;
        require(count_ranked(p, &one, alone) && count_ranked(p, &many, together));
        assert_int_equal(mpz_cmp(alone, together), 0);
        assert_int_equal(one.progress.work, many.progress.work);
        wend_map_destroy(p.map);
    }
    mpz_clears(alone, together, NULL);
}

static void the_share_done_follows_the_work(void **state) {
    (void)state;
    puzzle p = rooms((int32_t[]){12, 3, 13, 12}, 4);
    mpz_t expected, count;
    mpz_init_set_str(expected, "182413291514248049241470885236", 10); /* OEIS A007764 */
    mpz_init_set_str(count, "64528039343270018963357185158482118", 10);
    mpz_mul(expected, expected, expected);
    mpz_mul(expected, expected, count);
    mpz_mul_ui(expected, expected, 12);
    for (int32_t jobs = 1; jobs <= 3; jobs += 2) {
        watcher w = {.work_limit = UINT64_MAX};
        wend_answer *answer = count_watched(p, jobs, 0, &w);
        assert_int_equal(mpz_set_str(count, wend_answer_count(answer), 10), 0);
        assert_int_equal(mpz_cmp(count, expected), 0);
        require(w.polls >= 4 && w.polls < MOST_POLLS);
        for (size_t i = 1; i < w.polls; i++) {
            double error = w.fraction[i] - w.work[i] / w.work[w.polls - 1];
            assert_true(w.fraction[i] >= w.fraction[i - 1] && w.fraction[i] <= 1);
            assert_true(w.fraction[i] < 0 ? error > -1.25 : error > -0.25 && error < 0.25);
        }
        wend_answer_destroy(answer);
    }
    mpz_clears(expected, count, NULL);
    wend_map_destroy(p.map);
}

/* How far the threads get before they hear of it depends on the system, but not that they stop. */
static void a_stop_ends_every_thread(void **state) {
    (void)state;
    puzzle p = open_square(16);
    wn_run run = wn_run_make(NULL, NULL);
    watcher w = {.thread = pthread_self(), .work_limit = 5000000};
    run.jobs = 3;
    run.poll = watch;
    run.poll_context = &w;
    mpz_t count;
    mpz_init(count);
    assert_false(count_ranked(p, &run, count));
    assert_int_equal(run.stop, WN_STOP_CANCELLED);
    assert_true(run.progress.fraction > 0 && run.progress.fraction < 0.25);
    mpz_clear(count);
    wend_map_destroy(p.map);
}

static void a_room_that_cannot_fit_is_found_before_the_others(void **state) {
    (void)state;
    puzzle p = rooms((int32_t[]){15, 18, 15}, 3);
    watcher w = {.work_limit = 20000000};
    wend_answer *answer = count_watched(p, 2, 100 << 20, &w);
    assert_int_equal(wend_answer_reason(answer), WEND_REASON_MEMORY_LIMIT);
    assert_non_null(strstr(wend_answer_reason_text(answer), "it needs at least 6"));
    wend_answer_destroy(answer);
    wend_map_destroy(p.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_count_and_work),
        cmocka_unit_test(the_share_done_follows_the_work),
        cmocka_unit_test(a_stop_ends_every_thread),
        cmocka_unit_test(a_room_that_cannot_fit_is_found_before_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
