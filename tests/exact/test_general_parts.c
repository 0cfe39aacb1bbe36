/* Under every mixture of rules, each alone against the oracle: the trims, the first route,
 * stretching, rerouting, and the depth-first search as an engine and as a lister. */
#include <string.h>

#include "exact/general/general.h"
#include "exact/search/lister.h"
#include "support/ruled_region.h"

typedef struct bench {
    ruled_case given;
    wn_run run;
    wn_region region;
    wn_subtask task;
    ruled_truth truth;
} bench;

static wn_random random_numbers;

static void close_bench(bench *b) {
    wn_heap_destroy(&b->run.scratch);
    wend_map_destroy(b->given.map);
}

/* With a subtask, each free end has one colour. */
static void open_bench(bench *b, int32_t most_cells, bool with_subtask) {
    for (;; close_bench(b)) {
        b->given = random_ruled_case(&random_numbers, WITH_ALL_RULES, most_cells);
        b->run = wn_run_make(NULL, NULL);
        if (region_of_case(&b->run, &b->given, &b->region) &&
            (!with_subtask || subtask_of_region(&b->run, &random_numbers, &b->region, &b->task)))
            break;
    }
    b->truth = truth_of_region(&b->given, &b->region);
}

static wn_window random_window(const bench *b) {
    const int32_t top = b->region.count - 1;
    if (b->region.fills) return (wn_window){top, top};
    const int32_t least = wn_random_between(&random_numbers, 1, top);
    return (wn_window){least, wn_random_percent(&random_numbers, 40)
                                  ? least
                                  : wn_random_between(&random_numbers, least, top)};
}

typedef struct witness {
    const bench *b;
    wn_window window;
} witness;

static void assert_still_there(void *context, const wend_cell *cells, int32_t moves) {
    const witness *w = context;
    for (int32_t i = 0; i <= moves && w->window.least <= moves && moves <= w->window.most; i++)
        if (wn_node_at(&w->b->region, cells[i]) == WN_NO_NODE)
            fail_on_case(&w->b->given, "a trim lost a route", moves);
}

static void trims_lose_no_route_and_bounds_hold(void **state) {
    (void)state;
    int64_t tight = 0, dropped = 0, rounds = test_rounds(3000, 300000);
    for (int64_t round = 0; round < rounds; round++) {
        bench b;
        open_bench(&b, 18, false);
        witness w = {&b, random_window(&b)};
        const int32_t count = b.region.count;
        wn_legs legs = {WEND_NONE, 0};
        wn_survey survey = {.at_most = INT32_MAX};
        if (round % 3 == 0) require(wn_trim_to_breaks(&b.run, &b.region));
        if (round % 3 == 1) require(wn_trim_to_legs(&b.run, &b.region, w.window.most, &legs));
        if (round % 3 == 2) require(wn_trim_to_blocks(&b.run, &b.region, w.window.least, &survey));
        if (b.truth.total && (legs.barred != WEND_NONE || legs.fewest > b.truth.shortest ||
                              survey.at_most < b.truth.longest))
            fail_on_case(&b.given, "a false bound", round % 3);
        walk_ruled_routes(&b.given, assert_still_there, &w);
        tight += survey.at_most == b.truth.longest;
        dropped += count - b.region.count;
        close_bench(&b);
    }
    assert_true(tight > rounds / 8 && dropped > rounds / 2);
}

static void check_stretches(bench *b, wn_path path) {
    for (int32_t target = path.moves % 2 ? 1 : 2; target < b->region.count; target += 2) {
        wn_path stretched;
        require(wn_stretch(&b->run, &b->region, path, target, &stretched));
        assert_in_range(stretched.moves, wn_min(target, path.moves), wn_max(target, path.moves));
        assert_ruled_path(&b->given, &b->region, stretched);
    }
}

static void first_routes_are_legal_and_stretch(void **state) {
    (void)state;
    int64_t laid = 0, possible = 0;
    for (int64_t round = test_rounds(1500, 150000); round > 0; round--) {
        bench b;
        open_bench(&b, 20, false);
        b.given.fills = false;
        b.truth = truth_of(&b.given);
        wn_survey survey;
        wn_path path;
        require(wn_trim_to_blocks(&b.run, &b.region, 1, &survey));
        const bool is_far = round % 2 || (b.given.free_start && b.given.free_goal);
        possible += b.truth.total > 0;
        if (survey.at_most > 0 &&
            wn_lay_route(&b.run, &b.region, is_far ? survey.ends : NULL, &path)) {
            assert_ruled_path(&b.given, &b.region, path);
            check_stretches(&b, path);
            laid++;
        }
        close_bench(&b);
    }
    assert_true(laid > possible * 3 / 4);
}

/* Returns how many wanted lengths that have a route the engine did not find. */
static int32_t run_engine(bench *b, const wn_engine *engine, uint64_t work) {
    wn_subtask *task = &b->task;
    const wn_window window = random_window(b);
    wn_set_remove(&task->wanted, 0, window.least - 1);
    wn_set_remove(&task->wanted, window.most + 1, INT32_MAX);
    void *state = engine->open(task);
    require(state);
    for (uint64_t given = b->run.progress.work; given < work && !wn_set_is_empty(&task->wanted);) {
        task->until = given += 50 + given / 4;
        engine->work(state, task);
    }
    bool found[RULED_CELLS] = {false};
    for (size_t i = 0; i < task->witnesses.count; i++) {
        const wn_witness each = task->witnesses.items[i];
        for (int32_t moves = (int32_t)wn_max(each.least, task->wanted.least); moves <= each.most;
             moves += 2) {
            wn_path path;
            require(wn_stretch(&b->run, &b->region, each.path, moves, &path) &&
                    path.moves == moves);
            assert_ruled_path(&b->given, &b->region, path);
            found[moves] = true;
        }
    }
    int32_t missed = 0;
    for (int32_t moves = window.least; moves <= window.most; moves++) {
        if (b->truth.by_moves[moves] && wn_set_has(&task->ruled_out, moves))
            fail_on_case(&b->given, "a false no", moves);
        missed += b->truth.by_moves[moves] && !found[moves];
    }
    return missed;
}

static void search_alone_decides_every_length(void **state) {
    (void)state;
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        bench b;
        open_bench(&b, 20, true);
        if (run_engine(&b, &wn_search_engine, UINT64_MAX))
            fail_on_case(&b.given, "a length was missed", 0);
        close_bench(&b);
    }
}

static void rerouting_alone_finds_most_lengths(void **state) {
    (void)state;
    int64_t missed = 0, tried = 0;
    for (int64_t round = test_rounds(600, 30000); round > 0; round--) {
        bench b;
        open_bench(&b, 20, true);
        wn_path path;
        if (!b.region.fills && wn_lay_route(&b.run, &b.region, NULL, &path)) {
            b.task.shortest = b.task.longest = path;
            b.task.best = path.moves;
            missed += run_engine(&b, &wn_reroute_engine, 30000) > 0;
            tried++;
        }
        close_bench(&b);
    }
    assert_true(missed < tried / 3);
}

/* Returns the last route, whose nodes lie in `last`. */
static wn_path list_all(bench *b, void *lister, wn_window window, int32_t *last) {
    uint64_t count = 0, digest = 0;
    wn_path route, kept = {last, 0};
    for (wn_listed listed = WN_LISTED_ROUTE; listed != WN_LISTED_ALL;) {
        listed = wn_search_lister.next(lister, b->run.progress.work + 40, &route);
        if (listed != WN_LISTED_ROUTE) continue;
        assert_in_range(route.moves, window.least, window.most);
        digest += assert_ruled_path(&b->given, &b->region, route);
        count++;
        kept = (wn_path){memcpy(last, route.nodes, ((size_t)route.moves + 1) * sizeof *last),
                         route.moves};
    }
    for (int32_t moves = window.least; moves <= window.most; moves++) {
        count -= b->truth.by_moves[moves];
        digest -= b->truth.digests[moves];
    }
    if (count || digest) fail_on_case(&b->given, "the list is wrong", (int64_t)count);
    return kept;
}

static void search_alone_lists_each_route_once_with_or_without_a_guide(void **state) {
    (void)state;
    for (int64_t round = test_rounds(1200, 100000); round > 0; round--) {
        bench b;
        open_bench(&b, 17, false);
        const wn_window window = random_window(&b);
        int32_t last[RULED_CELLS];
        void *lister = wn_search_lister.open(&b.run, &b.region, window);
        const wn_path guide = list_all(&b, lister, window, last);
        if (guide.moves) {
            wn_search_lister_follow(lister, guide);
            list_all(&b, lister, window, last);
        }
        close_bench(&b);
    }
}

int main(void) {
    random_numbers = test_random(1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trims_lose_no_route_and_bounds_hold),
        cmocka_unit_test(first_routes_are_legal_and_stretch),
        cmocka_unit_test(search_alone_decides_every_length),
        cmocka_unit_test(rerouting_alone_finds_most_lengths),
        cmocka_unit_test(search_alone_lists_each_route_once_with_or_without_a_guide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
