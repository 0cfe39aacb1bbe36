/* Growing obstacles, against a comparison of every pair of cells. */
#include "grid/clearance.h"
#include "support/test.h"

static wend_kind grown_kind(const wend_map *map, wend_cell cell, int64_t radius_in_halves) {
    wend_kind worst = WEND_OPEN;
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        for (int32_t col = 0; col < wend_map_cols(map); col++) {
            int64_t down = 2 * (row - cell.row);
            int64_t across = 2 * (col - cell.col);
            if (down * down + across * across > radius_in_halves * radius_in_halves) continue;
            wend_kind kind = wend_map_kind(map, (wend_cell){row, col});
            if (kind > worst) worst = kind;
        }
    return worst;
}

static void test_cells_within_the_radius_become_the_obstacle(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(120, 5000); round++) {
        int32_t cols = wn_random_between(&random, 1, round % 2 ? 200 : 30);
        int32_t rows = wn_random_between(&random, 1, 1 + 400 / (cols + 10));
        wend_map *before = random_map(&random, rows, cols, 0, 0);
        wend_map *after = random_map(&random, rows, cols, 0, 0);
        for (int32_t left = wn_random_below(&random, 5); left > 0; left--) {
            wend_cell cell = random_cell(&random, before);
            wend_kind kind = wn_random_percent(&random, 30) ? WEND_SOLID : WEND_WALL;
            assert_ok(wend_map_set(before, cell, kind, NULL));
            assert_ok(wend_map_set(after, cell, kind, NULL));
        }
        int32_t halves = wn_random_between(&random, 1, round % 3 ? 14 : 2 * cols + 9);
        wn_run run = wn_run_make(NULL, NULL);
        assert_ok(wn_grow_obstacles(&run, after, halves / 2.0, NULL));
        int64_t counts[3] = {0};
        for (wend_cell cell = {0, 0}; cell.row < rows; cell.row++)
            for (cell.col = 0; cell.col < cols; cell.col++) {
                wend_kind expected = grown_kind(before, cell, halves);
                assert_int_equal(wend_map_kind(after, cell), expected);
                counts[expected]++;
            }
        assert_int_equal(wend_map_count(after, WEND_WALL), counts[WEND_WALL]);
        wend_map_destroy(before);
        wend_map_destroy(after);
    }
}

static void test_a_radius_beyond_any_map(void **state) {
    (void)state;
    wend_map *map = map_of("#../.../...");
    wn_run run = wn_run_make(NULL, NULL);
    assert_ok(wn_grow_obstacles(&run, map, 1e300, NULL));
    assert_int_equal(wend_map_count(map, WEND_WALL), 9);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_cells_within_the_radius_become_the_obstacle),
        cmocka_unit_test(test_a_radius_beyond_any_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
