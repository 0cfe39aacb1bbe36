#include "support/test.h"

#include <math.h>

#include "grid/map.h"
#include "support/faults.h"

enum { ROWS = 3, COLS = 4 };

static const double some_costs[] = {1, 1, 1, 1, 2, 255, 0, -0.0, 0.25, 1.2, 2.5, 256, DBL_MAX};

static void assert_costs(const wend_map *map, double costs[ROWS][COLS]) {
    int64_t costly = 0;
    bool bytes = true;
    for (wend_cell cell = {0}; cell.row < ROWS; cell.row++)
        for (cell.col = 0; cell.col < COLS; cell.col++) {
            double cost = costs[cell.row][cell.col];
            double nearest = fmin(fmax(round(cost), 1), WEND_MAX_COST);
            assert_true(wend_map_real_cost(map, cell) == cost && map->least_cost <= cost);
            assert_false(signbit(wend_map_real_cost(map, cell)));
            assert_true(wend_map_cost(map, cell) == nearest);
            costly += cost != 1;
            bytes &= cost == nearest;
        }
    assert_int_equal(map->costly_cells, costly);
    assert_true(wn_has_byte_costs(map) == bytes && wn_map_is_valid(map));
}

static void edit_at_random(wn_random *random, wend_map *map, double costs[ROWS][COLS]) {
    int32_t choices = wn_random_percent(random, 50) ? 6 : (int32_t)WN_COUNT_OF(some_costs);
    if (wn_random_percent(random, 10)) {
        double by_column[COLS][ROWS];
        for (int at = 0; at < ROWS * COLS; at++)
            by_column[at % COLS][at / COLS] = costs[at / COLS][at % COLS] =
                some_costs[wn_random_below(random, choices)];
        assert_ok(wend_map_set_real_costs(map, (const double *)by_column, 1, ROWS, NULL));
        assert_true(wn_has_byte_costs(map) == !map->real_cost);
    } else if (wn_random_percent(random, 5)) {
        for (int at = 0; at < ROWS * COLS; at++) costs[at / COLS][at % COLS] = 7;
        assert_ok(wend_map_set_costs(map, (const uint8_t[]){7}, 0, 0, NULL));
    } else {
        double cost = some_costs[wn_random_below(random, choices)];
        int32_t top = wn_random_below(random, ROWS);
        int32_t left = wn_random_below(random, COLS);
        int32_t rows = wn_random_between(random, 0, ROWS - top);
        int32_t cols = wn_random_between(random, 0, COLS - left);
        for (int at = 0; at < rows * cols; at++) costs[top + at / cols][left + at % cols] = cost;
        assert_ok(wend_map_fill_real_cost(map, (wend_cell){top, left}, rows, cols, cost, NULL));
    }
}

static void edits_and_copies_match_a_plain_array(void **state) {
    (void)state;
    wn_random random = test_random(1);
    wend_map *map = map_of("..../..../....");
    double costs[ROWS][COLS] = {{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}};
    for (int64_t round = 0; round < test_rounds(5000, 500000); round++) {
        edit_at_random(&random, map, costs);
        assert_costs(map, costs);
        wend_map *copy = NULL;
        assert_ok(wend_map_copy(NULL, map, &copy, NULL));
        assert_costs(copy, costs);
        wend_map_destroy(copy);
    }
    wend_map_destroy(map);
}

static void a_failed_edit_changes_nothing(void **state) {
    (void)state;
    const wend_cell corner = {0, 0};
    const double bad[] = {-1, -DBL_MIN, NAN, INFINITY};
    for (int64_t refused = 0; refused < 4; refused++) {
        faulty_memory memory = {.refuse = WEND_NONE};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_map *map = NULL;
        assert_ok(wend_map_create(&allocator, 1, 2, &map, NULL));
        assert_int_equal(wend_map_fill_real_cost(map, corner, 1, 1, bad[refused], NULL),
                         WEND_ERROR_ARGUMENT);
        assert_int_equal(wend_map_set_real_costs(map, (double[]){2, bad[refused]}, 2, 1, NULL),
                         WEND_ERROR_ARGUMENT);
        memory.refuse = memory.requests + refused % 2;
        assert_int_equal(refused < 2 ? wend_map_fill_real_cost(map, corner, 1, 1, 0.5, NULL)
                                     : wend_map_set_real_costs(map, (double[]){0.5}, 0, 0, NULL),
                         WEND_ERROR_MEMORY);
        assert_true(!wend_map_has_costs(map) && wend_map_real_cost(map, corner) == 1);
        wend_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_copies_match_a_plain_array),
        cmocka_unit_test(a_failed_edit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
