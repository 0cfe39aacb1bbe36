#include "support/test.h"

#include "base/parallel.h"

enum { MOST_JOBS = 6, WORK_PER_JOB = 100 };

typedef struct counting_job {
    wn_worker worker;
    int rounds;
} counting_job;

typedef struct team {
    counting_job jobs[MOST_JOBS];
    size_t count;
    int rounds, most_rounds;
    bool fell_out_of_step;
} team;

static void count_a_round(void *context) {
    counting_job *job = context;
    job->rounds++;
    wn_spend(&job->worker.run, WORK_PER_JOB);
}

static bool next_round(void *context) {
    team *t = context;
    t->rounds++;
    for (size_t i = 0; i < t->count; i++) t->fell_out_of_step |= t->jobs[i].rounds != t->rounds;
    return t->rounds < t->most_rounds;
}

static bool run_team(team *t, wn_run *run, int32_t threads) {
    wn_worker *workers[MOST_JOBS];
    run->work_per_poll = (uint64_t)3 * WORK_PER_JOB;
    wn_run_restart(run);
    for (size_t i = 0; i < t->count; i++) {
        workers[i] = &t->jobs[i].worker;
        wn_worker_open(workers[i], run, count_a_round, &t->jobs[i]);
    }
    return wn_workers_run_rounds(run, workers, t->count, threads, (wn_rounds){next_round, t});
}

/* The jobs are so short that a thread often finds them all taken. */
static void each_job_is_done_once_in_each_round(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(100, 2000); round--;) {
        team t = {.count = (size_t)wn_random_between(&random, 1, MOST_JOBS),
                  .most_rounds = wn_random_between(&random, 1, 1000)};
        wn_run run = wn_run_make(NULL, NULL);
        assert_true(run_team(&t, &run, wn_random_between(&random, 1, MOST_JOBS)));
        assert_false(t.fell_out_of_step);
        assert_int_equal(t.rounds, t.most_rounds);
        assert_int_equal(run.progress.work, t.count * t.most_rounds * WORK_PER_JOB);
    }
}

static wend_poll_result stop_after(void *limit, const wend_progress *progress) {
    return wend_progress_work(progress) < *(uint64_t *)limit ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static void a_stop_ends_the_rounds_and_every_wait(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(100, 2000); round--;) {
        team t = {.count = (size_t)wn_random_between(&random, 1, MOST_JOBS),
                  .most_rounds = INT32_MAX};
        uint64_t limit = (uint64_t)wn_random_below(&random, 20000);
        wn_run run = wn_run_make(NULL, NULL);
        run.poll = stop_after;
        run.poll_context = &limit;
        assert_false(run_team(&t, &run, wn_random_between(&random, 1, MOST_JOBS)));
        assert_false(t.fell_out_of_step);
        assert_true(t.rounds < t.most_rounds);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_is_done_once_in_each_round),
        cmocka_unit_test(a_stop_ends_the_rounds_and_every_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
