/* The same answer on any number of threads and under any memory limit, and limits that hold on all
 * threads. */
#include <pthread.h>

#include "base/parallel.h"
#include "support/every_route.h"
#include "support/faults.h"

typedef struct watcher {
    pthread_t thread;
    uint64_t work_limit;
    size_t memory_limit;
    bool polled_elsewhere;
    int64_t best;
    int64_t at_most;
} watcher;

static wend_poll_result watch(void *context, const wend_progress *progress) {
    watcher *w = context;
    w->polled_elsewhere |= !pthread_equal(w->thread, pthread_self());
    w->best = wend_progress_best(progress);
    w->at_most = wend_progress_at_most(progress);
    return wend_progress_work(progress) < w->work_limit ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static watcher watcher_until(uint64_t work) {
    return (watcher){.thread = pthread_self(), .work_limit = work};
}

static wend_answer *ask_with(const puzzle *given, wend_question question, int64_t moves,
                             int32_t jobs, watcher *w) {
    wend_query *query = puzzle_query(given, question, moves);
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_jobs(solver, jobs);
    wend_solver_set_memory_limit(solver, w->memory_limit);
    wend_solver_set_poll(solver, watch, w);
    assert_ok(wend_solve(solver, given->map, query, &answer, NULL));
    assert_false(w->polled_elsewhere);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return answer;
}

/* Returns the answer's bound. A question that is too hard for a test is passed over. */
static int64_t compare_jobs(const puzzle *given, wend_question question, int64_t moves,
                            int32_t *compared) {
    watcher w = watcher_until(10000000);
    wend_answer *alone = ask_with(given, question, moves, 1, &w);
    w.work_limit = UINT64_MAX;
    for (int32_t jobs = 2; jobs <= 5 && wend_answer_verdict(alone) != WEND_UNKNOWN; jobs += 3) {
        wend_answer *together = ask_with(given, question, moves, jobs, &w);
        assert_same_answer(together, alone);
        wend_answer_destroy(together);
        ++*compared;
    }
    int64_t at_most = wend_answer_at_most(alone);
    wend_answer_destroy(alone);
    return at_most;
}

static void jobs_change_no_answer(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int32_t compared = 0;
    for (int64_t round = test_rounds(1, 100); round > 0 || compared == 0; round--) {
        puzzle given = scattered_puzzle(&random, 24, 24, 20);
        int64_t top = compare_jobs(&given, WEND_LONGEST, WEND_NONE, &compared);
        if (top > 0) {
            compare_jobs(&given, WEND_EXACT, top, &compared);
            compare_jobs(&given, WEND_LENGTHS, WEND_NONE, &compared);
            given.breaks = 2;
            compare_jobs(&given, WEND_EXACT, top + 8, &compared);
        }
        wend_map_destroy(given.map);
    }
}

typedef struct outcomes {
    int32_t same, noted, unknown;
} outcomes;

/* Asks under memory limits that rise from nothing to plenty, on one thread and on several. */
static void compare_limits(const puzzle *given, wend_question question, int64_t moves,
                           outcomes *seen) {
    watcher w = watcher_until(4000000);
    wend_answer *usual = ask_with(given, question, moves, 1, &w);
    assert_null(wend_answer_note(usual, 0));
    bool is_yes = wend_answer_verdict(usual) == WEND_YES;
    int32_t jobs = 1;
    for (w.memory_limit = 1 << 15; is_yes && w.memory_limit < 1 << 23;
         w.memory_limit += w.memory_limit / 2) {
        wend_answer *answer = ask_with(given, question, moves, jobs = jobs % 3 + 1, &w);
        if (wend_answer_verdict(answer) == WEND_UNKNOWN) {
            seen->unknown++;
        } else if (wend_answer_note(answer, 0)) {
            assert_legal_route(given, wend_answer_route(answer),
                               wend_route_moves(wend_answer_route(usual)));
            seen->noted++;
        } else {
            assert_same_answer(answer, usual);
            seen->same++;
        }
        wend_answer_destroy(answer);
    }
    wend_answer_destroy(usual);
}

static void a_route_is_the_usual_one_or_has_a_note(void **state) {
    (void)state;
    wn_random random = test_random(3);
    outcomes seen = {0};
    for (int64_t round = test_rounds(2, 200); round > 0 || !seen.noted; round--) {
        require(round > -200);
        puzzle given = scattered_puzzle(&random, 30, wn_random_between(&random, 7, 11), 12);
        watcher w = watcher_until(4000000);
        wend_answer *longest = ask_with(&given, WEND_LONGEST, WEND_NONE, 1, &w);
        if (wend_answer_verdict(longest) == WEND_YES) {
            compare_limits(&given, WEND_LONGEST, WEND_NONE, &seen);
            compare_limits(&given, WEND_EXACT, wend_answer_at_most(longest), &seen);
        }
        wend_answer_destroy(longest);
        wend_map_destroy(given.map);
    }
    assert_true(seen.same > 0 && seen.unknown > 0);
}

static void a_limit_keeps_what_was_proved(void **state) {
    (void)state;
    wn_random random = {2};
    puzzle given = scattered_puzzle(&random, 70, 70, 20);
    for (int32_t jobs = 1; jobs <= 3; jobs += 2) {
        watcher w = watcher_until(8000000);
        wend_answer *answer = ask_with(&given, WEND_LONGEST, WEND_NONE, jobs, &w);
        int64_t moves = wend_route_moves(wend_answer_route(answer));
        int64_t at_most = wend_answer_at_most(answer);
        assert_int_equal(wend_answer_reason(answer), WEND_REASON_TIME_LIMIT);
        assert_legal_route(&given, wend_answer_route(answer), moves);
        assert_in_range(moves, at_most * 9 / 10, at_most - 1);
        assert_in_range(w.best, at_most * 9 / 10, moves);
        assert_in_range(w.at_most, at_most, 70 * 70);
        wend_answer_destroy(answer);

        answer = ask_with(&given, WEND_LENGTHS, WEND_NONE, jobs, &w);
        size_t found = 0;
        size_t open = 0;
        const int64_t *lengths = wend_answer_lengths(answer, &found);
        const int64_t *undecided = wend_answer_undecided(answer, &open);
        require(open > 0 && found > 10 * open);
        assert_true(lengths[found - 1] <= at_most && undecided[open - 1] >= moves);
        wend_answer_destroy(answer);
    }
    wend_map_destroy(given.map);
}

typedef struct hoarder {
    wn_worker worker;
    size_t taken;
} hoarder;

static void hoard(void *context) {
    hoarder *h = context;
    while (wn_spend(&h->worker.run, 100000) && wn_take(&h->worker.run, 1000, 1)) h->taken += 1000;
}

static void workers_share_one_memory_limit(void **state) {
    (void)state;
    enum { WORKERS = 4, LIMIT = 1 << 20 };
    for (int32_t threads = 1; threads <= WORKERS; threads++) {
        wn_meter meter = {.limit = LIMIT};
        wn_run run = wn_run_make(NULL, &meter);
        hoarder hoarders[WORKERS] = {0};
        wn_worker *workers[WORKERS];
        for (int i = 0; i < WORKERS; i++)
            wn_worker_open(workers[i] = &hoarders[i].worker, &run, hoard, &hoarders[i]);
        assert_false(wn_workers_run(&run, workers, WORKERS, threads));
        assert_int_equal(run.stop, WN_STOP_MEMORY_LIMIT);
        size_t taken = 0;
        for (int i = 0; i < WORKERS; i++) taken += hoarders[i].taken;
        assert_in_range(taken, LIMIT / 2, LIMIT);
        wn_heap_destroy(&run.scratch);
        assert_int_equal(meter.used, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_change_no_answer),
        cmocka_unit_test(a_route_is_the_usual_one_or_has_a_note),
        cmocka_unit_test(a_limit_keeps_what_was_proved),
        cmocka_unit_test(workers_share_one_memory_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
