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

static void add_route(const ruled_case *given, const wn_region *region, wn_path route,
                      ruled_truth *listed) {
    listed->digests[route.moves] += assert_ruled_path(given, region, route);
    listed->by_moves[route.moves]++;
    listed->total++;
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
        if (outcome == WN_LISTED_ROUTE) add_route(given, region, route, listed);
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
        check_lister(&random, random_ruled_case(&random, WITH_ALL_RULES, round % 32 ? 14 : 20));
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

static void check_first_route(wn_random *random, const ruled_case *given, wn_subtask *task) {
    ruled_truth truth = truth_of_region(given, task->region);
    pace how = random_pace(random);
    wn_set_remove(&task->wanted, 0, task->wanted.least);
    void *state = wn_learning_engine_open(task, how.store_words);
    if (wn_set_is_empty(&task->wanted)) return;
    while (!task->record.nodes && !wn_set_is_empty(&task->wanted)) {
        task->until = task->run->progress.work + how.slice;
        wn_first_route_engine.work(state, task);
    }
    if (task->record.nodes) assert_ruled_path(given, task->region, task->record);
    else if (truth.total) fail_on_case(given, "no first route", truth.shortest);
}

static void decides_each_length(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(1000, 200000); round > 0; round--) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, round % 16 ? 16 : 22);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        wn_subtask task;
        if (region_of_case(&run, &given, &region) &&
            subtask_of_region(&run, &random, &region, &task))
            (round % 4 ? check_engine : check_first_route)(&random, &given, &task);
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* These are too large for the oracle, and large enough for restarts and deep jumps. */
static void agrees_with_the_search_on_larger_maps(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(40, 4000); round > 0; round--) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES & ~WITH_BREAKS, 40);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        if (region_of_case(&run, &given, &region)) {
            int32_t top = region.count - 1;
            wn_window window = {
                region.fills ? top : (int32_t)wn_max(1, top - wn_random_below(&random, 8)), top};
            void *search = wn_search_lister.open(&run, &region, window);
            ruled_truth truth = {0}, listed = {0};
            wn_listed outcome = WN_LISTED_ROUTE;
            wn_path route;
            while (truth.total < 500 &&
                   (outcome = wn_search_lister.next(search, 1 << 21, &route)) == WN_LISTED_ROUTE)
                add_route(&given, &region, route, &truth);
            if (outcome == WN_LISTED_ALL) {
                require(list_routes(&run, &given, &region, window, random_pace(&random), &listed));
                assert_listed(&given, window, &listed, &truth);
            }
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* The work to find that a fill has no route. */
static uint64_t work_to_refute(ruled_case given) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region region;
    wn_path route;
    require(region_of_case(&run, &given, &region));
    void *state =
        wn_learning_lister.open(&run, &region, (wn_window){region.count - 1, region.count - 1});
    assert_int_equal(wn_learning_lister.next(state, 1 << 24, &route), WN_LISTED_ALL);
    wn_heap_destroy(&run.scratch);
    wend_map_destroy(given.map);
    return run.progress.work;
}

/* Two rooms and a door three cells wide. The colours are even in all, but not in either room. */
static void counts_the_colours_of_each_room(void **state) {
    (void)state;
    ruled_case given = {.start = {0, 0}, .goal = {0, 21}, .fills = true};
    assert_ok(wend_map_create(NULL, 22, 22, &given.map, NULL));
    fill_clipped(given.map, (wend_cell){0, 10}, 19, 2, WEND_WALL);
    for (int32_t row = 2; row < 18; row += 4) {
        assert_ok(wend_map_set(given.map, (wend_cell){row, 4}, WEND_WALL, NULL));
        assert_ok(wend_map_set(given.map, (wend_cell){row, 15}, WEND_WALL, NULL));
    }
    assert_in_range(work_to_refute(given), 1, 200000);
}

/* The first checkpoint is hemmed into the corner that is furthest from the start. */
static void finds_a_small_conflict_on_a_large_map(void **state) {
    (void)state;
    ruled_case given = {.start = {0, 0},
                        .free_goal = true,
                        .fills = true,
                        .via_count = 4,
                        .via = {{19, 19}, {5, 5}, {18, 18}, {19, 17}}};
    assert_ok(wend_map_create(NULL, 20, 20, &given.map, NULL));
    assert_in_range(work_to_refute(given), 1, 200000);
}

static wend_poll_result counts_down(void *context, const wend_progress *progress) {
    (void)progress;
    return --*(int64_t *)context > 0 ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

/* Whichever allocation fails, and wherever it is stopped, it gives no wrong route and no wrong end.
 */
static void survives_faults(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = test_rounds(12, 400); round > 0; round--) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, 14);
        wn_run outer = wn_run_make(NULL, NULL);
        wn_region region;
        ruled_truth truth = truth_of(&given);
        bool is_done = !region_of_case(&outer, &given, &region);
        for (int64_t fault = 0; !is_done; fault++) {
            faulty_memory memory = {.refuse = round % 4 ? fault : WEND_NONE};
            wend_allocator allocator = faulty_allocator(&memory);
            wn_run run = wn_run_make(&allocator, NULL);
            int64_t polls_left = fault * fault;
            run.poll = round % 4 ? NULL : counts_down;
            run.poll_context = &polls_left;
            run.work_per_poll = 1;
            wn_run_restart(&run);
            wn_window window = {region.fills ? region.count - 1 : 1, region.count - 1};
            ruled_truth listed = {0};
            is_done = list_routes(&run, &given, &region, window, (pace){200, 1000}, &listed);
            if (is_done) assert_listed(&given, window, &listed, &truth);
            wn_heap_destroy(&run.scratch);
            assert_int_equal(memory.bytes_held, 0);
        }
        wn_heap_destroy(&outer.scratch);
        wend_map_destroy(given.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_each_route_once),
        cmocka_unit_test(decides_each_length),
        cmocka_unit_test(agrees_with_the_search_on_larger_maps),
        cmocka_unit_test(counts_the_colours_of_each_room),
        cmocka_unit_test(finds_a_small_conflict_on_a_large_map),
        cmocka_unit_test(survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
