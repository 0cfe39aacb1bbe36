/* The evidence for a no, as wend_explain adds it. */
#include "support/faults.h"

static wend_status explain(const wend_map *map, wend_answer *answer) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_status status = wend_explain(solver, map, answer, NULL);
    wend_solver_destroy(solver);
    return status;
}

/* Relaxes every move until nothing changes. Each cell gets the breaks left on arrival, plus one. */
static void find_breaks_left(const wend_map *map, const wend_query *query, int64_t *left) {
    int32_t cols = wend_map_cols(map), cells = wend_map_rows(map) * cols;
    wend_diagonal rule = wend_query_diagonal(query);
    left[wend_query_start(query)->row * cols + wend_query_start(query)->col] =
        wend_query_max_breaks(query) + 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < 9 * cells; i++) {
            wend_cell from = {i / 9 / cols, i / 9 % cols};
            wend_cell to = {from.row + i % 3 - 1, from.col + i % 9 / 3 - 1};
            if (!left[i / 9] || wend_map_kind(map, to) == WEND_SOLID) continue;
            bool clear = wend_map_kind(map, (wend_cell){from.row, to.col}) == WEND_OPEN &&
                         wend_map_kind(map, (wend_cell){to.row, from.col}) == WEND_OPEN;
            bool allowed = from.row == to.row || from.col == to.col ||
                           rule == WEND_DIAGONAL_ALWAYS || (rule == WEND_DIAGONAL_CLEAR && clear);
            int64_t offer = left[i / 9] - (wend_map_kind(map, to) == WEND_WALL);
            if (!allowed || offer <= left[to.row * cols + to.col]) continue;
            left[to.row * cols + to.col] = offer;
            changed = true;
        }
    }
}

static void the_reach_agrees_with_the_oracle(void **state) {
    (void)state;
    enum { MOST_ROWS = 40, MOST_COLS = 80 };
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(300, 20000); round++) {
        int32_t rows = wn_random_between(&random, 1, MOST_ROWS);
        int32_t cols = wn_random_between(&random, 1, MOST_COLS);
        wend_map *map = random_map(&random, rows, cols, wn_random_between(&random, 20, 70), 15);
        wend_cell start = random_cell(&random, map);
        assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
        wend_query *query = query_of(WEND_SHORTEST, start, random_cell(&random, map));
        assert_ok(wend_query_set_max_breaks(query, wn_random_below(&random, 4), NULL));
        assert_ok(wend_query_set_diagonal(query, (wend_diagonal)(round % 3), NULL));
        assert_ok(wend_query_set(query, "length-only", round % 2 ? "true" : "false", NULL));
        wend_answer *answer = solve(map, query);
        assert_false(wend_answer_has_reach(answer));
        assert_ok(explain(map, answer));
        bool is_no = wend_answer_verdict(answer) == WEND_NO;
        assert_int_equal(wend_answer_has_reach(answer), is_no);
        int64_t left[MOST_ROWS * MOST_COLS] = {0};
        if (is_no) find_breaks_left(map, query, left);
        for (wend_cell at = {-1, -1}; at.row <= rows; at.row++)
            for (at.col = -1; at.col <= cols + 64; at.col++)
                assert_int_equal(wend_answer_reaches(answer, at),
                                 wend_map_contains(map, at) && left[at.row * cols + at.col]);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* Each arm of the cross passes from one tile of the flood to the next at their corners alone. */
static void diagonals_reach_across_the_corners_of_tiles(void **state) {
    (void)state;
    enum { SIDE = 128 };
    wn_random random = test_random(3);
    wend_map *map = random_map(&random, SIDE, SIDE, 0, 100);
    for (int32_t i = 0; i < 2 * SIDE; i++)
        fill_clipped(map, (wend_cell){i / 2, i % 2 ? i / 2 : SIDE - 1 - i / 2}, 1, 1, WEND_OPEN);
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){64, 64}, (wend_cell){0, 1});
    assert_ok(wend_query_set_diagonal(query, WEND_DIAGONAL_ALWAYS, NULL));
    wend_answer *answer = solve(map, query);
    assert_ok(explain(map, answer));
    for (int32_t i = 0; i < 4; i++)
        assert_true(
            wend_answer_reaches(answer, (wend_cell){i / 2 * (SIDE - 1), i % 2 * (SIDE - 1)}));
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

/* With one break, the goal of this map is 4 moves away. With none, it is out of reach. */
static const char walled[] = "S.#.D/..#..";

static wend_answer *ask_two_moves(const wend_map *map, int64_t breaks) {
    wend_query *query = query_of(WEND_EXACT, (wend_cell){0, 0}, (wend_cell){0, 4});
    assert_ok(wend_query_set_moves(query, 2, NULL));
    assert_ok(wend_query_set_max_breaks(query, breaks, NULL));
    assert_ok(wend_query_set(query, "no-route", "true", NULL));
    wend_answer *answer = solve(map, query);
    wend_query_destroy(query);
    return answer;
}

static void too_short_gets_the_shortest_route(void **state) {
    (void)state;
    wend_map *map = map_of(walled);
    wend_answer *answer = ask_two_moves(map, 1);
    assert_null(wend_answer_shortest(answer));
    assert_ok(explain(map, answer));
    const wend_route *route = wend_answer_shortest(answer);
    assert_int_equal(wend_route_moves(route), 4);
    assert_int_equal(wend_route_cells(route, NULL)[3].col, 3);
    assert_int_equal(wend_route_broken(route, NULL)[0].col, 2);
    assert_int_equal(wend_answer_reason(answer), WEND_REASON_TOO_SHORT);
    assert_ok(explain(map, answer));
    assert_ptr_equal(wend_answer_shortest(answer), route);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void another_map_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        int64_t breaks;
    } others[] = {{"...", 0}, {"#.#..", 0}, {".....", 0}, {"..%..", 1}, {".9#..", 1}};
    wend_map *map = map_of(walled);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        wend_map *other = map_of(others[i].rows);
        wend_answer *answer = ask_two_moves(map, others[i].breaks);
        assert_int_equal(explain(other, answer), WEND_ERROR_ARGUMENT);
        assert_false(wend_answer_has_reach(answer) || wend_answer_shortest(answer));
        wend_answer_destroy(answer);
        wend_map_destroy(other);
    }
    assert_int_equal(explain(map, NULL), WEND_ERROR_ARGUMENT);
    wend_map_destroy(map);
}

static void a_memory_limit_leaves_the_answer_as_it_was(void **state) {
    (void)state;
    wend_map *map = map_of(walled);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t breaks = 0; breaks < 2; breaks++) {
        wend_answer *answer = ask_two_moves(map, breaks);
        wend_status status = WEND_ERROR_MEMORY;
        size_t limit = 0;
        while (status == WEND_ERROR_MEMORY) {
            assert_false(wend_answer_has_reach(answer) || wend_answer_shortest(answer));
            wend_solver_set_memory_limit(solver, limit += 64);
            status = wend_explain(solver, map, answer, NULL);
        }
        assert_ok(status);
        assert_true(limit > 64);
        assert_true(wend_answer_has_reach(answer) || wend_answer_shortest(answer));
        wend_answer_destroy(answer);
    }
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

static wend_poll_result cancel(void *context, const wend_progress *progress) {
    (void)context, (void)progress;
    return WEND_STOP_CANCELLED;
}

static void the_poll_stops_it(void **state) {
    (void)state;
    wn_random random = test_random(2);
    wend_map *map = random_map(&random, 2000, 2000, 20, 0);
    fill_clipped(map, (wend_cell){0, 0}, 20, 20, WEND_OPEN);
    fill_clipped(map, (wend_cell){0, 0}, 1, 1, WEND_SOLID);
    wend_query *query = query_of(WEND_SHORTEST, (wend_cell){9, 9}, (wend_cell){0, 0});
    wend_answer *answer = solve(map, query);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_poll(solver, cancel, NULL);
    assert_int_equal(wend_explain(solver, map, answer, NULL), WEND_ERROR_CANCELLED);
    assert_false(wend_answer_has_reach(answer));
    wend_solver_destroy(solver);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reach_agrees_with_the_oracle),
        cmocka_unit_test(diagonals_reach_across_the_corners_of_tiles),
        cmocka_unit_test(too_short_gets_the_shortest_route),
        cmocka_unit_test(another_map_is_refused),
        cmocka_unit_test(a_memory_limit_leaves_the_answer_as_it_was),
        cmocka_unit_test(the_poll_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
