/* Thin walls as a part of the map. */
#include <string.h>

#include "grid/map.h"
#include "support/faults.h"

enum { ROWS = 5, MOST_COLS = 130 };

static void assert_has(const wend_map *map, uint8_t sides[ROWS][MOST_COLS]) {
    int64_t count = 0;
    assert_true(wn_map_is_valid(map));
    for (int32_t row = 0; row < ROWS; row++) {
        uint8_t line[MOST_COLS];
        assert_ok(wend_map_copy_thin_row(map, row, line, NULL));
        assert_memory_equal(line, sides[row], (size_t)map->cols);
        for (wend_cell at = {row, 0}; at.col < map->cols; at.col++) {
            wend_cell right = {row, at.col + 1}, below = {row + 1, at.col};
            assert_int_equal(wend_map_has_thin_wall(map, right, at) * WEND_THIN_RIGHT |
                                 wend_map_has_thin_wall(map, at, below) * WEND_THIN_BELOW,
                             sides[row][at.col]);
            count += wn_popcount(sides[row][at.col]);
        }
    }
    assert_int_equal(wend_map_thin_wall_count(map), count);
}

static void edits_and_copies_agree_with_an_array(void **state) {
    (void)state;
    static const int32_t widths[] = {1, 2, 63, 64, 65, MOST_COLS};
    wn_random random = test_random(1);
    for (size_t i = 0; i < WN_COUNT_OF(widths); i++) {
        uint8_t sides[ROWS][MOST_COLS] = {{0}};
        wend_map *map = random_map(&random, ROWS, widths[i], 20, 5), *copy = NULL;
        for (int edit = 0; edit < 600; edit++) {
            wend_cell a = random_cell(&random, map);
            int below = wn_random_below(&random, 2), present = wn_random_below(&random, 2);
            wend_cell b = {a.row + below, a.col + !below};
            wend_status status = edit % 2 ? wend_map_set_thin_wall(map, a, b, present, NULL)
                                          : wend_map_set_thin_wall(map, b, a, present, NULL);
            assert_int_equal(status, wend_map_contains(map, b) ? WEND_OK : WEND_ERROR_ARGUMENT);
            uint8_t *own = &sides[a.row][a.col];
            if (status == WEND_OK) *own = (uint8_t)((*own & ~(1 << below)) | present << below);
        }
        assert_has(map, sides);
        assert_ok(wend_map_copy(NULL, map, &copy, NULL));
        assert_ok(wend_map_set_thin_walls(map, (uint8_t[]){3}, 0, 0, NULL));
        assert_int_equal(wend_map_thin_wall_count(map), 2 * ROWS * widths[i] - ROWS - widths[i]);
        assert_has(copy, sides);
        assert_ok(wend_map_set_thin_walls(map, *sides, MOST_COLS, 1, NULL));
        assert_has(map, sides);
        assert_ok(wend_map_set_thin_walls(map, (uint8_t[]){0}, 0, 0, NULL));
        assert_has(map, memset(sides, 0, sizeof sides));
        wend_map_destroy(map);
        wend_map_destroy(copy);
    }
}

static void misuse_is_an_error_that_changes_nothing(void **state) {
    (void)state;
    wend_map *map = map_of("../..");
    wend_cell corner = {0, 0}, beside = {0, 1};
    assert_int_equal(wend_map_set_thin_wall(map, corner, (wend_cell){1, 1}, true, NULL),
                     WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_thin_wall(map, corner, corner, true, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_thin_wall(NULL, corner, beside, true, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_thin_walls(map, (uint8_t[]){1, 0, 0, 4}, 2, 1, NULL),
                     WEND_ERROR_ARGUMENT);
    assert_false(wend_map_has_thin_wall(map, corner, (wend_cell){INT32_MIN, INT32_MAX}));
    assert_false(wend_map_has_thin_wall(NULL, corner, beside));

    assert_ok(wend_map_set_clearance(map, 1, NULL));
    assert_int_equal(wend_map_set_thin_wall(map, corner, beside, true, NULL),
                     WEND_ERROR_UNSUPPORTED);
    assert_int_equal(wend_map_thin_wall_count(map), 0);
    assert_ok(wend_map_set_clearance(map, 0, NULL));
    assert_ok(wend_map_set_thin_wall(map, corner, beside, true, NULL));
    assert_int_equal(wend_map_set_clearance(map, 1, NULL), WEND_ERROR_UNSUPPORTED);
    assert_ok(wend_map_set_thin_wall(map, corner, beside, false, NULL));
    assert_ok(wend_map_set_clearance(map, 1, NULL));
    wend_map_destroy(map);
}

static void each_failed_allocation_leaves_no_wall(void **state) {
    (void)state;
    wend_status status = WEND_ERROR_MEMORY;
    for (int64_t refuse = 0; status != WEND_OK; refuse++) {
        faulty_memory memory = {.refuse = refuse};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_map *map = NULL, *copy = NULL;
        status = wend_map_create(&allocator, 2, 2, &map, NULL);
        if (map) status = wend_map_set_thin_walls(map, (uint8_t[]){1}, 0, 0, NULL);
        assert_int_equal(wend_map_thin_wall_count(map), status == WEND_OK ? 2 : 0);
        if (status == WEND_OK) status = wend_map_copy(&allocator, map, &copy, NULL);
        assert_int_equal(wend_map_thin_wall_count(copy), status == WEND_OK ? 2 : 0);
        wend_map_destroy(map);
        wend_map_destroy(copy);
        assert_int_equal(memory.bytes_held, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(edits_and_copies_agree_with_an_array),
                                       cmocka_unit_test(misuse_is_an_error_that_changes_nothing),
                                       cmocka_unit_test(each_failed_allocation_leaves_no_wall)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
