/* Growing obstacles, against a comparison of every pair of cells. */
#include "grid/clearance.h"
#include <math.h>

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

static void assert_grown(const wend_map *map, const wend_map *bare, int32_t halves) {
    int64_t counts[3] = {0};
    for (wend_cell cell = {0, 0}; cell.row < wend_map_rows(map); cell.row++)
        for (cell.col = 0; cell.col < wend_map_cols(map); cell.col++) {
            wend_kind expected = grown_kind(bare, cell, halves);
            assert_int_equal(wend_map_kind(map, cell), expected);
            assert_int_equal(wend_map_in_clearance(map, cell),
                             expected != WEND_OPEN && wend_map_kind(bare, cell) == WEND_OPEN);
            counts[expected]++;
        }
    assert_int_equal(wend_map_count(map, WEND_WALL), counts[WEND_WALL]);
    assert_true(wend_map_clearance(map) == halves / 2.0);
}

static void edit_both(wn_random *random, wend_map *map, wend_map *bare) {
    wend_cell corner = random_cell(random, map);
    wend_kind kind = (wend_kind)wn_random_below(random, 3);
    int32_t most = kind == WEND_OPEN ? 100 : 2;
    int32_t rows = wn_random_between(random, 1, most), cols = wn_random_between(random, 1, most);
    rows = (int32_t)wn_min(rows, wend_map_rows(map) - corner.row);
    cols = (int32_t)wn_min(cols, wend_map_cols(map) - corner.col);
    assert_ok(wend_map_fill(map, corner, rows, cols, kind, NULL));
    assert_ok(wend_map_fill(bare, corner, rows, cols, kind, NULL));
}

static void test_the_clearance_follows_edits_radii_and_copies(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(60, 3000); round++) {
        int32_t cols = wn_random_between(&random, 1, round % 2 ? 300 : 30);
        int32_t rows = wn_random_between(&random, 1, 1 + 400 / (cols + 10));
        wend_map *bare = random_map(&random, rows, cols, 0, 0);
        wend_map *map = random_map(&random, rows, cols, 0, 0);
        for (int radii = 0; radii < 2; radii++) {
            for (int i = 0; i < 3; i++) edit_both(&random, map, bare);
            int32_t halves = wn_random_between(&random, 0, round % 3 ? 14 : 2 * cols + 9);
            assert_ok(wend_map_set_clearance(map, halves / 2.0, NULL));
            assert_grown(map, bare, halves);
            wend_map *copy = NULL;
            assert_ok(wend_map_copy(NULL, map, &copy, NULL));
            wend_map_destroy(map);
            map = copy;
            for (int i = 0; i < 4; i++) edit_both(&random, map, bare);
            assert_grown(map, bare, halves);
        }
        assert_ok(wend_map_set_clearance(map, 0, NULL));
        assert_grown(map, bare, 0);
        wend_map_destroy(bare);
        wend_map_destroy(map);
    }
}

static void test_an_edit_heeds_the_obstacles_in_other_words(void **state) {
    (void)state;
    for (int32_t radius = 1; radius < 140; radius += 3)
        for (int32_t col = 0; col < 400; col += 7) {
            wend_map *map = NULL;
            assert_ok(wend_map_create(NULL, 1, 700, &map, NULL));
            assert_ok(wend_map_set(map, (wend_cell){0, 321}, WEND_WALL, NULL));
            assert_ok(wend_map_set_clearance(map, radius, NULL));
            assert_ok(wend_map_set(map, (wend_cell){0, col}, WEND_OPEN, NULL));
            assert_int_equal(wend_map_count(map, WEND_WALL), 2 * radius + 1);
            wend_map_destroy(map);
        }
}

static void test_a_radius_beyond_any_map(void **state) {
    (void)state;
    wend_map *map = map_of("#../.../...");
    assert_ok(wend_map_set_clearance(map, 1e300, NULL));
    assert_int_equal(wend_map_count(map, WEND_WALL), 9);
    wend_map_destroy(map);
}

static void test_another_radius_drops_only_the_note_about_the_old_one(void **state) {
    (void)state;
    wend_map *map = map_of("#..");
    const char *notes[] = {"First.", WN_CLEARANCE_NOTE "1 cell.", "Last."};
    for (size_t i = 0; i < WN_COUNT_OF(notes); i++)
        assert_ok(wend_map_add_note(map, notes[i], NULL));
    assert_ok(wend_map_set_clearance(map, 2, NULL));
    assert_string_equal(wend_map_note(map, 0), "First.");
    assert_string_equal(wend_map_note(map, 1), "Last.");
    assert_null(wend_map_note(map, 2));
    wend_map_destroy(map);
}

static void test_what_is_no_radius(void **state) {
    (void)state;
    wend_map *map = map_of("#..");
    const double wrong[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < WN_COUNT_OF(wrong); i++)
        assert_int_equal(wend_map_set_clearance(map, wrong[i], NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_clearance(NULL, 1, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_count(map, WEND_WALL), 1);
    assert_ok(wend_map_set_clearance(map, 1, NULL));
    assert_false(wend_map_in_clearance(map, (wend_cell){-1, 0}));
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_clearance_follows_edits_radii_and_copies),
        cmocka_unit_test(test_an_edit_heeds_the_obstacles_in_other_words),
        cmocka_unit_test(test_another_radius_drops_only_the_note_about_the_old_one),
        cmocka_unit_test(test_what_is_no_radius),
        cmocka_unit_test(test_a_radius_beyond_any_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
