/* Eight moves without breaks or costs, on maps that are prepared, not prepared, and edited. */
#include "grid/map.h"
#include "support/cheapest.h"
#include "support/faults.h"

static void add_block(wn_random *random, wend_map *map, int32_t longest, wend_kind kind) {
    wend_cell corner = random_cell(random, map);
    int32_t rows = wn_random_between(random, 1, wn_random_between(random, 1, longest));
    int32_t cols = wn_random_between(random, 1, wn_random_between(random, 1, longest));
    fill_clipped(map, corner, rows, cols, kind);
}

/* Noise, blocks or both. */
static wend_map *any_map(wn_random *random, int32_t most_rows, int32_t most_cols) {
    int32_t rows = wn_random_between(random, 1, most_rows);
    int32_t cols = wn_random_between(random, 1, most_cols);
    int32_t noise = wn_random_percent(random, 40) ? 0 : wn_random_below(random, 6);
    wend_map *map = random_map(random, rows, cols, noise * noise, noise);
    for (int32_t blocks = wn_random_below(random, 2 + rows * cols / 60); blocks > 0; blocks--)
        add_block(random, map, 12, wn_random_percent(random, 50) ? WEND_WALL : WEND_SOLID);
    return map;
}

static wend_query *octile_query(wend_cell start, wend_cell goal) {
    wend_query *query = query_of(WEND_SHORTEST, start, goal);
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, NULL));
    return query;
}

static void ask_some(wn_random *random, wend_solver *solver, const wend_map *map) {
    for (int tries = 0; tries < 5; tries++) {
        wend_cell start = random_cell(random, map);
        if (wend_map_kind(map, start) != WEND_OPEN) continue;
        wend_query *query = octile_query(start, random_cell(random, map));
        assert_ok(wend_query_set_nearest(query, tries == 0, NULL));
        assert_solves_cheapest(solver, map, query);
        wend_query_destroy(query);
    }
}

static wend_status prepare(wend_solver *solver, wend_map *map) {
    wend_query *sample = octile_query((wend_cell){0, 0}, (wend_cell){0, 0});
    wend_status status = wend_solver_prepare(solver, map, sample, NULL);
    wend_query_destroy(sample);
    return status;
}

static void compare_with_oracle(uint64_t seed, int64_t rounds, int32_t rows, int32_t cols) {
    wn_random random = test_random(seed);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = 0; round < rounds; round++) {
        wend_map *map = any_map(&random, rows, cols);
        for (int edits = 0; edits < 2; edits++) {
            ask_some(&random, solver, map);
            assert_ok(prepare(solver, map));
            assert_non_null(map->prepared);
            ask_some(&random, solver, map);
            add_block(&random, map, 6, (wend_kind)wn_random_below(&random, 3));
        }
        wend_map_destroy(map);
    }
    wend_solver_destroy(solver);
}

static void small_maps_agree_with_the_oracle(void **state) {
    (void)state;
    compare_with_oracle(1, test_rounds(600, 40000), 16, 16);
}

static void maps_of_several_tiles_agree_with_the_oracle(void **state) {
    (void)state;
    compare_with_oracle(2, test_rounds(10, 500), 100, 100);
    compare_with_oracle(3, test_rounds(20, 1000), 12, 200);
    compare_with_oracle(4, test_rounds(20, 1000), 200, 12);
}

/* The way round is longer than the first range, and than the second. */
static void a_long_way_round_is_found(void **state) {
    (void)state;
    for (int32_t length = 100; length < 2000; length += 91) {
        wend_map *map = NULL;
        assert_ok(wend_map_create(NULL, 5, 2000, &map, NULL));
        assert_ok(wend_map_fill(map, (wend_cell){2, 0}, 1, length, WEND_WALL, NULL));
        wend_query *query = octile_query((wend_cell){0, 0}, (wend_cell){4, 0});
        wend_answer *answer = solve(map, query);
        assert_cheapest(map, answer);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* A solver numbers its searches in 16 bits. */
static void a_solver_stays_right_past_65536_queries(void **state) {
    (void)state;
    wend_map *map = map_of(".....#.../.###...#./...#.#...");
    wend_query *queries[] = {octile_query((wend_cell){2, 2}, (wend_cell){2, 8}),
                             octile_query((wend_cell){2, 8}, (wend_cell){0, 6})};
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = 0; round < 65538; round++) {
        bool far = round % 65535 == 0;
        wend_answer *answer = NULL;
        assert_ok(wend_solve(solver, map, queries[!far], &answer, NULL));
        assert_int_equal(wend_route_moves(wend_answer_route(answer)), far ? 14 : 4);
        wend_answer_destroy(answer);
    }
    wend_solver_destroy(solver);
    wend_query_destroy(queries[0]);
    wend_query_destroy(queries[1]);
    wend_map_destroy(map);
}

static void queries_survive_faults(void **state) {
    (void)state;
    wn_random random = test_random(5);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = 0; round < test_rounds(12, 200); round++) {
        wend_map *map = random_map(&random, 10, 70, 15, 0);
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        if (round % 2) assert_ok(prepare(solver, map));
        wend_query *query = octile_query((wend_cell){0, 0}, random_cell(&random, map));
        assert_survives_faults(map, query);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
    wend_solver_destroy(solver);
}

static wend_map *pillars(const wend_allocator *allocator, int32_t side) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(allocator, side, side, &map, NULL));
    for (int32_t row = 1; row < side; row += 3)
        for (int32_t col = 1 + row % 2; col < side; col += 4)
            assert_ok(wend_map_set(map, (wend_cell){row, col}, WEND_WALL, NULL));
    return map;
}

static void failed_preparation_leaves_the_map_as_it_was(void **state) {
    (void)state;
    wn_random random = test_random(6);
    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_map *map = pillars(&allocator, 20);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(&allocator, &solver, NULL));
    int64_t held = memory.bytes_held;
    int64_t failures = 0;
    for (;; failures++) {
        memory.refuse = memory.requests + failures;
        wend_status status = prepare(solver, map);
        if (status == WEND_OK) break;
        assert_int_equal(status, WEND_ERROR_MEMORY);
        assert_int_equal(memory.bytes_held, held);
    }
    assert_true(failures > 10);
    assert_non_null(map->prepared);
    memory.refuse = WEND_NONE;
    ask_some(&random, solver, map);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
    assert_int_equal(memory.bytes_held, 0);
}

static wend_poll_result cancel_at_zero(void *context, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)context)-- ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static void limits_stop_preparation(void **state) {
    (void)state;
    wend_map *map = pillars(NULL, 200);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, 500000);
    assert_ok(prepare(solver, map));
    assert_null(map->prepared);
    wend_solver_set_memory_limit(solver, 0);
    int64_t stops = 0;
    for (int64_t polls_left = -1; polls_left < 0; stops++) {
        assert_null(map->prepared);
        polls_left = stops;
        wend_solver_set_poll(solver, cancel_at_zero, &polls_left);
        assert_ok(prepare(solver, map));
    }
    assert_true(stops > 2);
    assert_non_null(map->prepared);
    assert_int_equal(wend_solver_prepare(solver, map, NULL, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(prepare(solver, NULL), WEND_ERROR_ARGUMENT);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

static double cost_between(const wend_map *map, wend_cell start, wend_cell goal) {
    wend_query *query = octile_query(start, goal);
    wend_answer *answer = solve(map, query);
    double cost = wend_route_cost(wend_answer_route(answer));
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    return cost;
}

/* For maps beyond the oracle: only an unprepared search has a range, and only a prepared one has
 * edges. `ends` holds pairs. Destroys the map. */
static void assert_preparing_changes_no_cost(wend_map *map, const wend_cell *ends, size_t pairs) {
    double costs[256];
    for (size_t i = 0; i < pairs; i++) costs[i] = cost_between(map, ends[2 * i], ends[2 * i + 1]);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(prepare(solver, map));
    for (size_t i = 0; i < pairs; i++)
        assert_true(cost_between(map, ends[2 * i], ends[2 * i + 1]) == costs[i]);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

/* The best way round a long diagonal wall is one sight from its thick top to its thick bottom. A
 * longer way follows the wall by short sights. */
static void a_route_within_the_range_may_not_be_the_best(void **state) {
    (void)state;
    enum { SIDE = 420 };
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    for (wend_cell at = {0, 0}; at.row < SIDE; at.row++)
        for (at.col = 0; at.col < SIDE; at.col++) {
            int64_t off = wn_abs(at.row - at.col);
            int32_t half_wall = at.row > 400 ? 0 : at.row < 20 || at.row > 380 ? 5 : 2;
            if (off < half_wall || off > 12) assert_ok(wend_map_set(map, at, WEND_WALL, NULL));
        }
    assert_preparing_changes_no_cost(map, (wend_cell[]){{0, 6}, {6, 0}}, 1);
}

/* The rim of a diamond is all corners, and the ends of the walls inside see much of it. */
static void corners_with_many_edges(void **state) {
    (void)state;
    enum { RADIUS = 60, PAIRS = 200 };
    wn_random random = test_random(7);
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 2 * RADIUS, 2 * RADIUS, &map, NULL));
    for (wend_cell at = {0, 0}; at.row < map->rows; at.row++)
        for (at.col = 0; at.col < map->cols; at.col++)
            if (wn_manhattan(at, (wend_cell){RADIUS, RADIUS}) > RADIUS)
                assert_ok(wend_map_set(map, at, WEND_WALL, NULL));
    for (int blocks = 0; blocks < 12; blocks++) add_block(&random, map, 50, WEND_WALL);
    wend_cell ends[2 * PAIRS];
    for (size_t i = 0; i < WN_COUNT_OF(ends); i += wn_is_open(map, ends[i]))
        ends[i] = random_cell(&random, map);
    assert_preparing_changes_no_cost(map, ends, PAIRS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_agree_with_the_oracle),
        cmocka_unit_test(maps_of_several_tiles_agree_with_the_oracle),
        cmocka_unit_test(a_long_way_round_is_found),
        cmocka_unit_test(a_solver_stays_right_past_65536_queries),
        cmocka_unit_test(queries_survive_faults),
        cmocka_unit_test(failed_preparation_leaves_the_map_as_it_was),
        cmocka_unit_test(limits_stop_preparation),
        cmocka_unit_test(a_route_within_the_range_may_not_be_the_best),
        cmocka_unit_test(corners_with_many_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
