/* The engine that learns clauses, alone, against the oracle. */
#include "exact/learning/learning.h"
#include "support/faults.h"
#include "support/ruled_region.h"

enum { ROOMY_STORE = 1 << 20 };

/* How an engine is driven. A store of 8 words forgets after every clause. */
typedef struct pace {
    size_t store_words;
    uint64_t slice;
} pace;

static pace random_pace(wn_random *random) {
    static const size_t stores[] = {8, 200, ROOMY_STORE};
    return (pace){stores[wn_random_below(random, 3)], wn_random_percent(random, 50) ? 1 : 100000};
}

static wn_window random_window(wn_random *random, const wn_region *region,
                               const ruled_truth *truth) {
    int32_t top = region->count - 1;
    if (region->fills) return (wn_window){top, top};
    if (wn_random_percent(random, 40)) return (wn_window){1, top};
    int32_t least = wn_random_between(random, 1, top);
    if (truth->total && wn_random_percent(random, 50))
        least = (int32_t)wn_max(1, wn_min(top, truth->longest + wn_random_between(random, -3, 1)));
    return (wn_window){
        least, wn_random_percent(random, 50) ? least : wn_random_between(random, least, top)};
}

/* Returns whether it gave them all, and not that the run stopped. */
static bool list_routes(wn_run *run, const ruled_case *given, const wn_region *region,
                        wn_window window, pace how, ruled_truth *listed) {
    void *state = wn_learning_lister_open(run, region, window, how.store_words);
    while (!wn_stopped(run)) {
        wn_path route;
        wn_listed outcome = wn_learning_lister.next(state, run->progress.work + how.slice, &route);
        require(outcome != WN_LISTER_DECLINES);
        if (outcome == WN_LISTED_ALL) return true;
        if (outcome != WN_LISTED_ROUTE) continue;
        listed->digests[route.moves] += assert_ruled_path(given, region, route);
        listed->by_moves[route.moves]++;
        listed->total++;
    }
    return false;
}

static void assert_listed(const ruled_case *given, wn_window window, const ruled_truth *listed,
                          const ruled_truth *truth) {
    for (int32_t moves = 0; moves < RULED_CELLS; moves++) {
        bool inside = moves >= window.least && moves <= window.most;
        if (listed->by_moves[moves] != (inside ? truth->by_moves[moves] : 0) ||
            listed->digests[moves] != (inside ? truth->digests[moves] : 0))
            fail_on_case(given, "the routes listed", moves);
    }
}

static void check_lister(wn_random *random, ruled_case given) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region region;
    if (region_of_case(&run, &given, &region)) {
        ruled_truth truth = truth_of(&given);
        ruled_truth listed = {0};
        wn_window window = random_window(random, &region, &truth);
        require(list_routes(&run, &given, &region, window, random_pace(random), &listed));
        assert_listed(&given, window, &listed, &truth);
    }
    wn_heap_destroy(&run.scratch);
    wend_map_destroy(given.map);
}

static void lists_each_route_once(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(1000, 200000); round > 0; round--)
        check_lister(&random, random_ruled_case(&random, WITH_ALL_RULES, round % 16 ? 16 : 22));
}

static void check_engine(wn_random *random, const ruled_case *given, wn_subtask *task) {
    ruled_truth truth = truth_of_region(given, task->region);
    pace how = random_pace(random);
    bool is_open[RULED_CELLS] = {false};
    int32_t dropped = wn_random_below(random, 2) * 40;
    for (int32_t moves = 0; moves <= task->at_most; moves++) {
        if (wn_random_percent(random, dropped)) wn_set_remove(&task->wanted, moves, moves);
        is_open[moves] = wn_set_has(&task->wanted, moves);
    }
    void *state = wn_learning_engine_open(task, how.store_words);
    while (!wn_set_is_empty(&task->wanted)) {
        task->until = task->run->progress.work + how.slice;
        wn_learning_engine.work(state, task);
        /* As if another engine had settled a length. */
        int32_t settled = wn_random_below(random, 20 * task->region->count);
        if (settled >= task->region->count) continue;
        wn_set_remove(&task->wanted, settled, settled);
        is_open[settled] = false;
    }
    for (size_t i = 0; i < task->witnesses.count; i++)
        assert_ruled_path(given, task->region, task->witnesses.items[i].path);
    for (int32_t moves = 0; moves < task->region->count; moves++) {
        bool is_ruled_out = wn_set_has(&task->ruled_out, moves);
        if (truth.by_moves[moves] ? is_ruled_out : is_open[moves] && !is_ruled_out)
            fail_on_case(given, "the lengths ruled out", moves);
    }
}

static void decides_each_length(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(1000, 200000); round > 0; round--) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, round % 8 ? 18 : 24);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        wn_subtask task;
        if (region_of_case(&run, &given, &region) &&
            subtask_of_region(&run, &random, &region, &task))
            check_engine(&random, &given, &task);
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_each_route_once),
        cmocka_unit_test(decides_each_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
