#include "carved.h"
#include "exact/small/small.h"
#include "routes.h"

static bool has_route(const wn_small *small, wn_cpu cpu) {
    wend_verdict verdict = wn_small_decide(small, UINT32_MAX, cpu);
    wend_verdict hurried = wn_small_decide(small, 0, cpu);
    assert_true(verdict != WEND_UNKNOWN && (hurried == verdict || hurried == WEND_UNKNOWN));
    return verdict == WEND_YES;
}

/* The map lies anywhere on the board, so that its edges meet the word's. */
static wn_small small_of(puzzle p, wend_cell corner) {
    int32_t offset = corner.row * WN_SMALL_SIDE + corner.col;
    wn_small small = {.start = offset + p.start.row * WN_SMALL_SIDE + p.start.col,
                      .goal = offset + p.goal.row * WN_SMALL_SIDE + p.goal.col};
    for (int32_t row = 0; row < wend_map_rows(p.map); row++)
        for (int32_t col = 0; col < wend_map_cols(p.map); col++)
            if (wend_map_kind(p.map, (wend_cell){row, col}) == WEND_OPEN)
                small.open |= UINT64_C(1) << (offset + row * WN_SMALL_SIDE + col);
    return small;
}

static void assert_decides(puzzle p, wend_cell corner, uint64_t lengths) {
    wn_cpu cpu = wn_cpu_level();
    wn_small small = small_of(p, corner);
    for (small.moves = 0; small.moves < WN_SMALL_CELLS; small.moves++)
        assert_int_equal(has_route(&small, cpu), lengths >> small.moves & 1);
}

static uint64_t lengths_by_brute_force(puzzle p) {
    census all = take_census(p, WN_SMALL_CELLS);
    uint64_t lengths = 0;
    for (int moves = 0; moves < WN_SMALL_CELLS; moves++)
        lengths |= (uint64_t)(all.by_moves[moves] > 0) << moves;
    return lengths;
}

static void agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(2000, 40000); round--;) {
        int32_t rows = wn_random_between(&random, 1, 8), cols = wn_random_between(&random, 2, 8);
        int32_t least_walls = (int32_t)wn_max(0, (rows * cols - 20) * 2 / 3);
        puzzle p = random_puzzle(&random, rows, cols, least_walls + wn_random_below(&random, 15));
        wend_cell corner = {wn_random_below(&random, 9 - rows), wn_random_below(&random, 9 - cols)};
        assert_decides(p, corner, lengths_by_brute_force(p));
        wend_map_destroy(p.map);
    }
}

static void agrees_on_every_map_of_four_by_four(void **state) {
    (void)state;
    puzzle p = {.map = map_of("..../..../..../....")};
    for (int64_t code = 0; code < 1 << 24; code += test_rounds(1009, 1)) {
        int32_t start = code >> 16 & 15, goal = (int32_t)(code >> 20);
        if (start == goal || !(code >> start & code >> goal & 1)) continue;
        for (int32_t i = 0; i < 16; i++)
            assert_ok(wend_map_set(p.map, (wend_cell){i / 4, i % 4},
                                   code >> i & 1 ? WEND_OPEN : WEND_WALL, NULL));
        p.start = (wend_cell){start / 4, start % 4};
        p.goal = (wend_cell){goal / 4, goal % 4};
        assert_decides(p, (wend_cell){0, 0}, lengths_by_brute_force(p));
    }
    wend_map_destroy(p.map);
}

static void agrees_with_the_dynamic_program_on_open_maps(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(200, 4000); round--;) {
        puzzle p = random_puzzle(&random, wn_random_between(&random, 6, 7),
                                 wn_random_between(&random, 6, 7), wn_random_below(&random, 15));
        uint64_t lengths = 0;
        lengths_by_carving(&p, &lengths);
        assert_decides(p, (wend_cell){1, 1}, lengths);
        wend_map_destroy(p.map);
    }
}

static void takes_any_number_of_moves(void **state) {
    (void)state;
    wn_cpu cpu = wn_cpu_level();
    assert_true(has_route(&(wn_small){0, 9, 9, 0}, cpu));
    assert_false(has_route(&(wn_small){UINT64_MAX, 9, 9, 4}, cpu));
    assert_true(has_route(&(wn_small){UINT64_MAX, 0, 7, 63}, cpu));
    assert_false(has_route(&(wn_small){UINT64_MAX, 0, 7, -1}, cpu));
    assert_false(has_route(&(wn_small){UINT64_MAX, 0, 7, (INT64_C(1) << 32) + 7}, cpu));
}

int main(void) {
    skip_missing_cpu_level();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(agrees_on_every_map_of_four_by_four),
        cmocka_unit_test(agrees_with_the_dynamic_program_on_open_maps),
        cmocka_unit_test(takes_any_number_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
