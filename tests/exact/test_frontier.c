#include "exact/frontier/frontier.h"
#include "routes.h"
#include "support/faults.h"

enum { MOST_CELLS = 4096 };

static wn_frontier *plan_of(puzzle p, wn_run *run) {
    wn_region region;
    if (!wn_region_of_map(run, p.map, p.start, p.goal, p.breaks, INT64_MAX, &region)) return NULL;
    return wn_frontier_plan(&region, run);
}

static void assert_matches_census(puzzle p) {
    census all = take_census(p, CENSUS_CELLS);
    wn_run run = wn_run_make(NULL, NULL);
    wn_frontier *plan = plan_of(p, &run);
    wend_verdict any = all.total ? WEND_YES : WEND_NO;
    uint64_t lengths[1];
    wend_cell route[CENSUS_CELLS];
    int64_t longest = WEND_NONE;
    assert_int_equal(wn_frontier_lengths(plan, &run, UINT64_MAX, lengths), any);
    assert_int_equal(wn_frontier_longest(plan, &run, UINT64_MAX, &longest, route), any);
    assert_int_equal(longest, all.longest);
    if (all.total) assert_legal_cells(&p, route, longest);
    for (int64_t moves = 0; moves < 64; moves++) {
        bool possible = all.by_moves[moves] > 0;
        assert_int_equal(wn_bit(lengths, moves), possible);
        assert_int_equal(wn_frontier_route(plan, &run, UINT64_MAX, moves, route),
                         possible ? WEND_YES : WEND_NO);
        if (possible) assert_legal_cells(&p, route, moves);
    }
    wn_heap_destroy(&run.scratch);
}

static void agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(600, 60000); round--;) {
        int32_t rows = wn_random_between(&random, 1, 7), cols = wn_random_between(&random, 2, 7);
        int32_t least_walls = (int32_t)wn_max(0, rows * cols - 20);
        puzzle p = random_puzzle(&random, rows, cols, least_walls + wn_random_below(&random, 20));
        p.breaks = round % 2 || rows * cols > 30 ? 0 : wn_random_below(&random, 4);
        assert_matches_census(p);
        wend_map_destroy(p.map);
    }
}

/* Long enough for bit sets of several words, and for layers to be worked out twice. */
static void finds_routes_along_strips(void **state) {
    (void)state;
    wn_random random = test_random(2);
    static wend_cell route[MOST_CELLS];
    for (int64_t round = test_rounds(2, 60); round--;) {
        wend_cell far = round % 2 ? (wend_cell){149, 6} : (wend_cell){6, 149};
        puzzle p = {random_map(&random, far.row + 1, far.col + 1, 6, 0), {0, 0}, far, 0};
        assert_ok(wend_map_fill(p.map, p.start, far.row + 1, 1, WEND_OPEN, NULL));
        assert_ok(wend_map_fill(p.map, (wend_cell){far.row, 0}, 1, far.col + 1, WEND_OPEN, NULL));
        wn_run run = wn_run_make(NULL, NULL);
        wn_frontier *plan = plan_of(p, &run);
        uint64_t lengths[MOST_CELLS / 64] = {0};
        int64_t longest;
        assert_int_equal(wn_frontier_lengths(plan, &run, UINT64_MAX, lengths), WEND_YES);
        assert_int_equal(wn_frontier_longest(plan, &run, UINT64_MAX, &longest, route), WEND_YES);
        assert_legal_cells(&p, route, longest);
        const int64_t asked[] = {153, 155, 156, 255, 411, 701, longest, longest + 2};
        for (size_t i = 0; i < WN_COUNT_OF(asked); i++) {
            bool possible = asked[i] % 2 && asked[i] >= 155 && asked[i] <= longest;
            assert_int_equal(wn_bit(lengths, asked[i]), possible);
            assert_int_equal(wn_frontier_route(plan, &run, UINT64_MAX, asked[i], route),
                             possible ? WEND_YES : WEND_NO);
            if (possible) assert_legal_cells(&p, route, asked[i]);
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(p.map);
    }
}

static void width_is_in_edges_and_not_in_columns(void **state) {
    (void)state;
    puzzle p = {.start = {0, 0}, .goal = {0, 1}};
    assert_ok(wend_map_create(NULL, 60, 60, &p.map, NULL));
    wn_run run = wn_run_make(NULL, NULL);
    int64_t longest;
    static wend_cell route[MOST_CELLS];
    wn_frontier *plan = plan_of(p, &run);
    assert_int_equal(plan->work, UINT64_MAX);
    assert_int_equal(wn_frontier_longest(plan, &run, UINT64_MAX, &longest, route), WEND_UNKNOWN);

    assert_ok(wend_map_fill(p.map, (wend_cell){1, 1}, 58, 58, WEND_SOLID, NULL));
    plan = plan_of(p, &run);
    assert_int_equal(wn_frontier_longest(plan, &run, 100000, &longest, route), WEND_YES);
    assert_int_equal(longest, 4 * 59 - 1);
    wn_heap_destroy(&run.scratch);
    wend_map_destroy(p.map);
}

static void gives_unknown_at_any_limit(void **state) {
    (void)state;
    puzzle p = {map_of("..../..#./..../...."), {0, 0}, {3, 3}, 0};
    wend_cell route[16];
    for (int limit = 0; limit < 2; limit++)
        for (int64_t at = 0;; at++) {
            faulty_memory memory = {.refuse = limit ? at : WEND_NONE};
            wend_allocator allocator = faulty_allocator(&memory);
            wn_run run = wn_run_make(&allocator, NULL);
            wn_frontier *plan = plan_of(p, &run);
            uint64_t cap = limit ? UINT64_MAX : (uint64_t)at * 10;
            wend_verdict verdict =
                plan ? wn_frontier_route(plan, &run, cap, 12, route) : WEND_UNKNOWN;
            wn_heap_destroy(&run.scratch);
            assert_int_equal(wn_stopped(&run), limit && verdict == WEND_UNKNOWN);
            if (verdict == WEND_UNKNOWN) continue;
            assert_int_equal(verdict, WEND_YES);
            assert_true(at > 16);
            assert_legal_cells(&p, route, 12);
            break;
        }
    wend_map_destroy(p.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(finds_routes_along_strips),
        cmocka_unit_test(width_is_in_edges_and_not_in_columns),
        cmocka_unit_test(gives_unknown_at_any_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
