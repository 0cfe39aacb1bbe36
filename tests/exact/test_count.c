#include <gmp.h>

#include "routes.h"
#include "support/faults.h"

static wend_query *count_query(puzzle p, int64_t moves, bool by_moves) {
    wend_query *query = puzzle_query(&p, WEND_COUNT, moves);
    assert_ok(wend_query_set_by_moves(query, by_moves, NULL));
    return query;
}

static wend_answer *count(puzzle p, int64_t moves, bool by_moves) {
    wend_query *query = count_query(p, moves, by_moves);
    wend_answer *answer = solve(p.map, query);
    wend_query_destroy(query);
    return answer;
}

static void assert_decimal(const char *text, const mpz_t expected) {
    char *digits = mpz_get_str(NULL, 10, expected);
    require(text);
    assert_string_equal(text, digits);
    free(digits);
}

static void assert_count(puzzle p, int64_t moves, const mpz_t expected) {
    wend_answer *answer = count(p, moves, false);
    assert_int_equal(wend_answer_verdict(answer), mpz_sgn(expected) ? WEND_YES : WEND_NO);
    assert_decimal(wend_answer_count(answer), expected);
    wend_answer_destroy(answer);
}

static void assert_small_count(puzzle p, int64_t moves, uint64_t expected) {
    mpz_t value;
    mpz_init(value);
    mpz_import(value, 1, -1, sizeof expected, 0, 0, &expected);
    assert_count(p, moves, value);
    mpz_clear(value);
}

static puzzle open_map(int32_t rows, int32_t cols) {
    puzzle p = {.goal = {rows - 1, cols - 1}};
    assert_ok(wend_map_create(NULL, rows, cols, &p.map, NULL));
    return p;
}

static void agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(600, 10000); round--;) {
        int32_t rows = wn_random_between(&random, 1, 9), cols = wn_random_between(&random, 2, 9);
        int32_t least_walls = (int32_t)wn_min(27, wn_max(0, rows * cols - 22));
        puzzle p = random_puzzle(&random, rows, cols, least_walls + wn_random_below(&random, 12));
        census all = take_census(p, CENSUS_CELLS);
        assert_small_count(p, WEND_NONE, all.total);
        wend_answer *answer = count(p, WEND_NONE, true);
        size_t index = 0;
        for (int64_t moves = 0, listed; moves <= all.longest + 4; moves++) {
            assert_small_count(p, moves, all.by_moves[moves]);
            if (!all.by_moves[moves]) continue;
            const char *text = wend_answer_count_by_moves(answer, index++, &listed);
            require(text);
            assert_int_equal(listed, moves);
            assert_int_equal(strtoull(text, NULL, 10), all.by_moves[moves]);
        }
        assert_null(wend_answer_count_by_moves(answer, index, NULL));
        wend_answer_destroy(answer);
        wend_map_destroy(p.map);
    }
}

static void open_squares_match_oeis_a007764(void **state) {
    (void)state;
    static const char *const known[] = {
        "1",
        "2",
        "12",
        "184",
        "8512",
        "1262816",
        "575780564",
        "789360053252",
        "3266598486981642",
        "41044208702632496804",
        "1568758030464750013214100",
        "182413291514248049241470885236",
        "64528039343270018963357185158482118",
        "69450664761521361664274701548907358996488",
        "227449714676812739631826459327989863387613323440",
        "2266745568862672746374567396713098934866324885408319028",
        "68745445609149931587631563132489232824587945968099457285419306"};
    for (int32_t side = 1; side <= test_rounds(12, 17); side++) {
        puzzle p = open_map(side, side);
        wend_answer *answer = count(p, WEND_NONE, false);
        assert_string_equal(wend_answer_count(answer), known[side - 1]);
        wend_answer_destroy(answer);
        wend_map_destroy(p.map);
    }
}

static void by_moves_sums_to_the_count_and_lists_the_lengths(void **state) {
    (void)state;
    wn_random random = test_random(2);
    mpz_t sum, term;
    mpz_inits(sum, term, NULL);
    for (int64_t round = test_rounds(20, 400); round--;) {
        puzzle p = random_puzzle(&random, wn_random_between(&random, 4, 6), 50, 8);
        wend_answer *answer = count(p, WEND_NONE, true);
        wend_answer *all = ask(&p, WEND_LENGTHS, WEND_NONE);
        size_t length_count;
        const int64_t *lengths = wend_answer_lengths(all, &length_count);
        assert_null(wend_answer_count_by_moves(answer, length_count, NULL));
        mpz_set_ui(sum, 0);
        for (size_t i = 0; i < length_count; i++) {
            int64_t moves;
            const char *text = wend_answer_count_by_moves(answer, i, &moves);
            require(text);
            assert_int_equal(moves, lengths[i]);
            mpz_set_str(term, text, 10);
            assert_true(mpz_sgn(term) > 0);
            mpz_add(sum, sum, term);
            if (i == 2 || i == 40) assert_count(p, moves, term);
        }
        assert_decimal(wend_answer_count(answer), sum);
        assert_count(p, WEND_NONE, sum);
        wend_answer_destroy(all);
        wend_answer_destroy(answer);
        wend_map_destroy(p.map);
    }
    mpz_clears(sum, term, NULL);
}

/* Each loop is crossed along the top, or by four moves more. */
static void multiplies_along_a_chain_of_loops(void **state) {
    (void)state;
    enum { LOOPS = 700 };
    puzzle p = open_map(3, 4 * LOOPS);
    p.goal.row = 0;
    for (int32_t i = 0; i < LOOPS; i++) {
        assert_ok(wend_map_set(p.map, (wend_cell){1, 4 * i + 1}, WEND_WALL, NULL));
        assert_ok(wend_map_fill(p.map, (wend_cell){1, 4 * i + 3}, 2, 1, WEND_WALL, NULL));
    }
    mpz_t expected;
    mpz_init(expected);
    mpz_ui_pow_ui(expected, 2, LOOPS);
    assert_count(p, WEND_NONE, expected);
    mpz_bin_uiui(expected, LOOPS, 300);
    assert_count(p, p.goal.col + 4 * 300, expected);
    assert_small_count(p, p.goal.col + 4 * 300 + 2, 0);
    mpz_clear(expected);
    wend_map_destroy(p.map);
}

static void counts_short_routes_on_wide_maps(void **state) {
    (void)state;
    mpz_t expected;
    mpz_init(expected);
    puzzle p = open_map(100, 100);
    mpz_bin_uiui(expected, 198, 99);
    assert_count(p, 198, expected);
    wend_map_destroy(p.map);

    /* Twelve moves cannot leave a window that brute force can search. */
    puzzle window = open_map(12, 12);
    window.start = (wend_cell){4, 4};
    window.goal = (wend_cell){6, 6};
    p = open_map(2000, 2000);
    p.start = (wend_cell){1004, 1004};
    p.goal = (wend_cell){1006, 1006};
    assert_small_count(p, 12, take_census(window, 12).by_moves[12]);
    wend_map_destroy(p.map);
    wend_map_destroy(window.map);
    mpz_clear(expected);
}

/* One loop with two combs in it, so that a sweep by rows or by columns crosses it too often. */
static void counts_a_loop_that_winds(void **state) {
    (void)state;
    enum { SIDE = 201 };
    puzzle p = open_map(SIDE, SIDE);
    assert_ok(wend_map_fill(p.map, (wend_cell){0, 0}, SIDE, SIDE, WEND_WALL, NULL));
    assert_ok(wend_map_fill(p.map, (wend_cell){0, 0}, SIDE, 1, WEND_OPEN, NULL));
    assert_ok(wend_map_fill(p.map, (wend_cell){SIDE - 1, 0}, 1, SIDE, WEND_OPEN, NULL));
    for (int32_t i = 0; i <= 100; i += 2) {
        assert_ok(wend_map_fill(p.map, (wend_cell){0, i + 100}, 90, 1, WEND_OPEN, NULL));
        if (i < 100)
            assert_ok(wend_map_set(p.map, (wend_cell){i % 4 ? 0 : 89, i + 101}, WEND_OPEN, NULL));
        assert_ok(wend_map_fill(p.map, (wend_cell){i + 100, 110}, 1, 91, WEND_OPEN, NULL));
        if (i < 100)
            assert_ok(
                wend_map_set(p.map, (wend_cell){i + 101, i % 4 ? 200 : 110}, WEND_OPEN, NULL));
    }
    assert_ok(wend_map_fill(p.map, (wend_cell){0, 0}, 1, 100, WEND_OPEN, NULL));
    assert_ok(wend_map_fill(p.map, (wend_cell){90, 200}, 10, 1, WEND_OPEN, NULL));
    assert_small_count(p, WEND_NONE, 2);
    assert_small_count(p, 400, 1);
    wend_map_destroy(p.map);
}

static void a_count_of_zero_has_its_reason(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        int64_t moves;
        wend_reason reason;
    } cases[] = {
        {"S%D", WEND_NONE, WEND_REASON_UNREACHABLE},
        {"S#D", 2, WEND_REASON_NEEDS_MORE_BREAKS},
        {"S.D/...", 0, WEND_REASON_TOO_SHORT},
        {"S.D/...", 3, WEND_REASON_PARITY},
        {"S.D/...", INT64_C(1000000000000000000), WEND_REASON_TOO_LONG},
        {"S.D/.#./...", 4, WEND_REASON_EXHAUSTED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        puzzle p = {map_of(cases[i].rows), {0, 0}, {0, 2}, 0};
        wend_answer *answer = count(p, cases[i].moves, true);
        assert_int_equal(wend_answer_reason(answer), cases[i].reason);
        assert_string_equal(wend_answer_count(answer), "0");
        wend_answer_destroy(answer);
        wend_map_destroy(p.map);
    }
}

static void start_at_the_goal_is_one_route(void **state) {
    (void)state;
    puzzle p = {map_of(".../.../..."), {1, 1}, {1, 1}, 0};
    assert_small_count(p, WEND_NONE, 1);
    assert_small_count(p, 0, 1);
    assert_small_count(p, 4, 0);
    wend_map_destroy(p.map);
}

static wend_poll_result stop_after_a_little(void *context, const wend_progress *progress) {
    (void)context;
    return wend_progress_work(progress) < 20000000 ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static void a_count_too_wide_stops_at_once(void **state) {
    (void)state;
    const int32_t sides[] = {18, 22, 25, 30, 200};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        puzzle p = open_map(sides[i], sides[i]);
        wend_query *query = count_query(p, WEND_NONE, false);
        wend_solver *solver;
        wend_answer *answer;
        assert_ok(wend_solver_create(NULL, &solver, NULL));
        wend_solver_set_memory_limit(solver, (size_t)512 << 20);
        wend_solver_set_poll(solver, stop_after_a_little, NULL);
        assert_ok(wend_solve(solver, p.map, query, &answer, NULL));
        assert_int_equal(wend_answer_reason(answer), WEND_REASON_MEMORY_LIMIT);
        assert_null(wend_answer_count(answer));
        wend_answer_destroy(answer);
        wend_solver_destroy(solver);
        wend_query_destroy(query);
        wend_map_destroy(p.map);
    }
}

static wend_answer *count_within(puzzle p, size_t megabytes) {
    wend_query *query = count_query(p, WEND_NONE, false);
    wend_solver *solver;
    wend_answer *answer;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, megabytes << 20);
    assert_ok(wend_solve(solver, p.map, query, &answer, NULL));
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return answer;
}

/* The ranked engine is the quicker here, but takes over 50 MB. */
static void a_count_takes_the_slower_engine_if_only_that_fits(void **state) {
    (void)state;
    puzzle p = puzzle_of("........#....S..../"
                         "................../"
                         "................../"
                         "#...............#./"
                         "...#.#............/"
                         "............#...#./"
                         "................../"
                         "#..#......#......./"
                         "................../"
                         "................../"
                         "...#...#.#..#D...#/"
                         "..............#.../"
                         "...#............../"
                         ".................#",
                         0);
    wend_answer *roomy = count_within(p, 1000), *tight = count_within(p, 20);
    assert_int_equal(wend_answer_verdict(tight), WEND_YES);
    assert_string_equal(wend_answer_count(tight), wend_answer_count(roomy));
    wend_answer_destroy(roomy);
    wend_answer_destroy(tight);
    wend_map_destroy(p.map);
}

static void survives_faults(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        int64_t moves;
        bool by_moves;
    } cases[] = {
        {"S..#.../.#...#./...#..D", WEND_NONE, true},
        {"S..#.../.#...#./...#..D", 12, true},
        {"S....../......./......./......./....D../......./.......", WEND_NONE, false},
        {"S............./.##.##.##.##../............../.##.##.##.##../............../"
         ".##.##.##.##../"
         "............../.##.##.##.##../.............D",
         WEND_NONE, true},
        {"S#D", WEND_NONE, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        puzzle p = puzzle_of(cases[i].rows, 0);
        wend_query *query = count_query(p, cases[i].moves, cases[i].by_moves);
        assert_survives_faults(p.map, query);
        wend_query_destroy(query);
        wend_map_destroy(p.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(open_squares_match_oeis_a007764),
        cmocka_unit_test(by_moves_sums_to_the_count_and_lists_the_lengths),
        cmocka_unit_test(multiplies_along_a_chain_of_loops),
        cmocka_unit_test(counts_short_routes_on_wide_maps),
        cmocka_unit_test(counts_a_loop_that_winds),
        cmocka_unit_test(a_count_of_zero_has_its_reason),
        cmocka_unit_test(start_at_the_goal_is_one_route),
        cmocka_unit_test(a_count_too_wide_stops_at_once),
        cmocka_unit_test(a_count_takes_the_slower_engine_if_only_that_fits),
        cmocka_unit_test(survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
