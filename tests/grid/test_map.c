#include "support/test.h"

#include <math.h>
#include <string.h>

#include "support/faults.h"

enum { ROWS = 5, MOST_COLS = 131 };

static void assert_kinds(const wend_map *map, uint8_t kinds[ROWS][MOST_COLS], int32_t cols) {
    int64_t counts[3] = {0};
    for (int32_t row = 0; row < ROWS; row++) {
        uint8_t copied[MOST_COLS];
        assert_ok(wend_map_copy_row(map, row, copied, NULL));
        assert_memory_equal(copied, kinds[row], cols);
        for (int32_t col = 0; col < cols; col++) {
            assert_int_equal(wend_map_kind(map, (wend_cell){row, col}), kinds[row][col]);
            counts[kinds[row][col]]++;
        }
    }
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        assert_int_equal(wend_map_count(map, kind), counts[kind]);
}

static void edits_match_a_plain_array(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int32_t cols = 1; cols <= MOST_COLS; cols++) {
        uint8_t kinds[ROWS][MOST_COLS] = {{0}};
        wend_map *map = NULL;
        assert_ok(wend_map_create(NULL, ROWS, cols, &map, NULL));
        for (int edit = 0; edit < 10; edit++) {
            wend_cell corner = random_cell(&random, map);
            int32_t height = wn_random_between(&random, 0, ROWS - corner.row);
            int32_t width = wn_random_between(&random, 0, cols - corner.col);
            wend_kind kind = (wend_kind)wn_random_below(&random, 3);
            assert_ok(wend_map_fill(map, corner, height, width, kind, NULL));
            for (int32_t row = 0; row < height; row++)
                memset(&kinds[corner.row + row][corner.col], (int)kind, width);
            assert_kinds(map, kinds, cols);
        }
        wend_map_destroy(map);
    }
}

static void bytes_are_read_at_any_stride(void **state) {
    (void)state;
    wn_random random = test_random(2);
    uint8_t legend[256];
    for (int value = 0; value < 256; value++) legend[value] = (uint8_t)(value % 3);
    for (int32_t cols = 1; cols <= MOST_COLS; cols++) {
        uint8_t bytes[ROWS][MOST_COLS];
        uint8_t plain[ROWS][MOST_COLS];
        uint8_t turned[ROWS][MOST_COLS];
        for (int32_t row = 0; row < ROWS; row++)
            for (int32_t col = 0; col < cols; col++) {
                uint8_t byte =
                    (uint8_t)(wn_random_below(&random, 2) << wn_random_below(&random, 8));
                bytes[row][col] = byte;
                plain[row][col] = byte != 0;
                turned[ROWS - 1 - row][cols - 1 - col] = legend[byte];
            }
        wend_map *map = NULL;
        assert_ok(wend_map_from_bytes(NULL, ROWS, cols, bytes[0], MOST_COLS, 1, NULL, &map, NULL));
        assert_kinds(map, plain, cols);
        wend_map_destroy(map);
        assert_ok(wend_map_from_bytes(NULL, ROWS, cols, &bytes[ROWS - 1][cols - 1], -MOST_COLS, -1,
                                      legend, &map, NULL));
        assert_kinds(map, turned, cols);
        wend_map_destroy(map);
    }
}

static void misuse_is_an_error_that_changes_nothing(void **state) {
    (void)state;
    wend_map *map = NULL;
    wend_error error;
    assert_int_equal(wend_map_create(NULL, 0, 3, &map, &error), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_create(NULL, 32769, 32768, &map, &error), WEND_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "32768 x 32768"));
    map = map_of("../..");
    wend_cell corner = {1, 1};
    assert_int_equal(wend_map_fill(map, corner, 1, 2, WEND_WALL, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set(map, (wend_cell){-1, 0}, WEND_WALL, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set(map, corner, (wend_kind)3, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_cost(map, corner, 0, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_cost(map, corner, 256, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_set_costs(map, (const uint8_t[]){2, 2, 2, 0}, 2, 1, NULL),
                     WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_count(map, WEND_OPEN), 4);
    assert_false(wend_map_has_costs(map));
    wend_map_destroy(map);
}

static void costs_come_and_go(void **state) {
    (void)state;
    wend_map *map = map_of("../..");
    assert_ok(wend_map_set_costs(map, (const uint8_t[]){1, 255, 1, 1}, 1, 2, NULL));
    assert_int_equal(wend_map_cost(map, (wend_cell){1, 0}), 255);
    assert_true(wend_map_has_costs(map));
    assert_ok(wend_map_fill_cost(map, (wend_cell){0, 0}, 2, 2, 1, NULL));
    assert_false(wend_map_has_costs(map));
    wend_map_destroy(map);
}

static void a_copy_is_whole_and_apart(void **state) {
    (void)state;
    const wend_cell corner = {1, 2};
    wend_map *map = map_of(".#%/..."), *copy = NULL;
    assert_ok(wend_map_set_cost(map, corner, 7, NULL));
    assert_ok(wend_map_set_start(map, corner, NULL));
    assert_ok(wend_map_add_goal(map, (wend_cell){0, 1}, NULL));
    assert_ok(wend_map_set_scale(map, 0.5, 10, 20, 1, NULL));
    faulty_memory memory = {.refuse = 0};
    wend_allocator allocator = faulty_allocator(&memory);
    while (wend_map_copy(&allocator, map, &copy, NULL) != WEND_OK) {
        assert_true(!copy && memory.bytes_held == 0);
        memory = (faulty_memory){.refuse = memory.refuse + 1};
    }
    assert_true(memory.refuse >= 4);
    wend_map_destroy(map);
    uint8_t kinds[3];
    assert_ok(wend_map_copy_row(copy, 0, kinds, NULL));
    assert_memory_equal(kinds, ((uint8_t[]){WEND_OPEN, WEND_WALL, WEND_SOLID}), sizeof kinds);
    assert_true(wend_map_has_costs(copy) && wend_map_cost(copy, corner) == 7);
    assert_true(wend_map_start(copy)->col == 2 && wend_map_goals(copy, NULL)->col == 1);
    assert_true(wend_map_scale(copy, WEND_SCALE_YAW) == 1);
    wend_map_destroy(copy);
}

static void metres_follow_the_origin_and_its_yaw(void **state) {
    (void)state;
    wend_map *map = map_of(".../...");
    double x = 0;
    double y = 0;
    wend_cell cell = {0, 2};
    assert_int_equal(wend_map_to_metres(map, cell, &x, &y, NULL), WEND_ERROR_ARGUMENT);
    assert_ok(wend_map_set_scale(map, 0.5, 10, 20, acos(0), NULL));
    assert_ok(wend_map_to_metres(map, cell, &x, &y, NULL));
    assert_true(fabs(x - 9.25) < 1e-9 && fabs(y - 21.25) < 1e-9);
    assert_ok(wend_map_from_metres(map, 9.9, 20.6, &cell, NULL));
    assert_true(cell.row == 1 && cell.col == 1);
    assert_int_equal(wend_map_from_metres(map, 10.1, 20.1, &cell, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_map_from_metres(map, NAN, 20.1, &cell, NULL), WEND_ERROR_ARGUMENT);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_match_a_plain_array),
        cmocka_unit_test(bytes_are_read_at_any_stride),
        cmocka_unit_test(misuse_is_an_error_that_changes_nothing),
        cmocka_unit_test(costs_come_and_go),
        cmocka_unit_test(a_copy_is_whole_and_apart),
        cmocka_unit_test(metres_follow_the_origin_and_its_yaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
