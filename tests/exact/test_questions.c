/* exact, lengths and longest, through the public interface, against the oracle. */
#include <string.h>

#include "base/bits.h"
#include "carved.h"
#include "support/every_route.h"
#include "support/faults.h"

static bool has(uint64_t lengths, int64_t moves) { return moves < 64 && lengths >> moves & 1; }

static bool is_true_reason(const puzzle *given, uint64_t lengths, int64_t moves,
                           const wend_answer *answer) {
    wend_reason reason = wend_answer_reason(answer);
    if (!lengths) {
        int64_t needed = wend_answer_breaks_needed(answer);
        return reason == WEND_REASON_UNREACHABLE
                   ? needed == WEND_NONE
                   : reason == WEND_REASON_NEEDS_MORE_BREAKS && needed > given->breaks;
    }
    int64_t shortest = wn_lowest_bit(lengths);
    if (moves < shortest) return reason == WEND_REASON_TOO_SHORT;
    if (shortest > 0 && (moves - shortest) % 2) return reason == WEND_REASON_PARITY;
    return reason == (moves > wn_highest_bit(lengths) ? WEND_REASON_TOO_LONG : WEND_REASON_GAP);
}

static void check_exact(const puzzle *given, uint64_t lengths, int64_t moves) {
    wend_answer *answer = ask(given, WEND_EXACT, moves);
    if (wend_answer_verdict(answer) != (has(lengths, moves) ? WEND_YES : WEND_NO))
        fail_on(given, "the wrong verdict", moves);
    if (has(lengths, moves)) assert_legal_route(given, wend_answer_route(answer), moves);
    else if (wend_answer_route(answer) || !is_true_reason(given, lengths, moves, answer))
        fail_on(given, wend_answer_reason_text(answer), moves);
    wend_answer_destroy(answer);
}

static void check_lengths_and_longest(const puzzle *given, uint64_t lengths) {
    wend_answer *answer = ask(given, WEND_LENGTHS, WEND_NONE);
    size_t count = 0;
    const int64_t *listed = wend_answer_lengths(answer, &count);
    uint64_t said = 0;
    for (size_t i = 0; i < count; i++) {
        assert_true(i == 0 || listed[i] > listed[i - 1]);
        said |= UINT64_C(1) << listed[i];
    }
    if (said != lengths) fail_on(given, "the wrong lengths", WEND_NONE);
    assert_int_equal(wend_answer_verdict(answer), lengths ? WEND_YES : WEND_NO);
    wend_answer_destroy(answer);

    answer = ask(given, WEND_LONGEST, WEND_NONE);
    assert_int_equal(wend_answer_verdict(answer), lengths ? WEND_YES : WEND_NO);
    if (lengths) {
        assert_legal_route(given, wend_answer_route(answer), wn_highest_bit(lengths));
        assert_int_equal(wend_answer_at_most(answer), wn_highest_bit(lengths));
    }
    wend_answer_destroy(answer);
}

static void check_every_question(puzzle given) {
    uint64_t lengths = every_length(&given);
    int64_t last = lengths ? wn_highest_bit(lengths) + 4 : 1;
    for (int64_t moves = 0; moves <= last; moves++) check_exact(&given, lengths, moves);
    if (given.breaks == 0) check_lengths_and_longest(&given, lengths);
    wend_map_destroy(given.map);
}

/* `walls` has a bit for each cell, and `ends` is start * cells + goal. */
static void check_numbered_map(int32_t rows, int32_t cols, int32_t walls, int32_t ends) {
    int32_t start = ends / (rows * cols);
    int32_t goal = ends % (rows * cols);
    if (walls >> start & 1 || walls >> goal & 1) return;
    puzzle given = {.start = {start / cols, start % cols}, .goal = {goal / cols, goal % cols}};
    assert_ok(wend_map_create(NULL, rows, cols, &given.map, NULL));
    for (int32_t at = 0; at < rows * cols; at++)
        if (walls >> at & 1)
            assert_ok(wend_map_set(given.map, (wend_cell){at / cols, at % cols}, WEND_WALL, NULL));
    check_every_question(given);
}

static void every_map_up_to_four_by_four(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int32_t rows = 1; rows <= 4; rows++)
        for (int32_t cols = 1; cols <= 4; cols++) {
            int32_t cells = rows * cols;
            int32_t count = cells * cells << cells;
            int32_t stride = (int32_t)test_rounds(1 + count / 400, 1);
            for (int32_t at = 0; at < count; at += wn_random_between(&random, 1, stride))
                check_numbered_map(rows, cols, at & ((1 << cells) - 1), at >> cells);
        }
}

static void larger_maps(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--)
        check_every_question(small_puzzle(&random, false));
}

static void maps_with_breaks(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(500, 100000); round > 0; round--)
        check_every_question(small_puzzle(&random, true));
}

static void check_length_only(wend_solver *solver, const puzzle *given, int64_t moves,
                              bool is_yes) {
    wend_query *query = puzzle_query(given, WEND_EXACT, moves);
    wend_answer *answer = NULL;
    assert_ok(wend_query_set(query, "length-only", "true", NULL));
    assert_ok(wend_solve(solver, given->map, query, &answer, NULL));
    if (wend_answer_verdict(answer) != (is_yes ? WEND_YES : WEND_NO))
        fail_on(given, "the wrong verdict for the length alone", moves);
    const wend_route *route = wend_answer_route(answer);
    assert_int_equal(route != NULL, is_yes);
    size_t cell_count = 0;
    if (is_yes) {
        assert_int_equal(wend_route_moves(route), moves);
        assert_null(wend_route_cells(route, &cell_count));
    } else assert_true(*wend_answer_reason_text(answer));
    wend_answer_destroy(answer);
    wend_query_destroy(query);
}

static void the_length_alone_agrees_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(8);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = test_rounds(600, 100000); round > 0; round--) {
        puzzle given = small_puzzle(&random, round % 8 == 0);
        uint64_t lengths = every_length(&given);
        int64_t last = lengths ? wn_highest_bit(lengths) + 4 : 12;
        for (int64_t moves = 0; moves <= last; moves++)
            check_length_only(solver, &given, moves, has(lengths, moves));
        wend_map_destroy(given.map);
    }
    wend_solver_destroy(solver);
}

/* The one-word engine runs out of steps on these, and the portfolio takes over. */
static void the_length_alone_is_decided_on_hard_small_maps(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        int64_t moves;
        bool is_yes;
    } HARD[] = {
        {".....#../......../......../......#./......../....D#../.S....../.....#..", 54, true},
        {".#....../......../.#..#.../..#....D/.S....../......../......../........", 57, false},
    };
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (size_t i = 0; i < WN_COUNT_OF(HARD); i++) {
        puzzle given = puzzle_of(HARD[i].rows, 0);
        check_length_only(solver, &given, HARD[i].moves, HARD[i].is_yes);
        wend_map_destroy(given.map);
    }
    wend_solver_destroy(solver);
}

static void the_length_alone_agrees_with_lengths_on_eight_by_eight(void **state) {
    (void)state;
    wn_random random = test_random(9);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = test_rounds(100, 5000); round > 0; round--) {
        puzzle given = scattered_puzzle(&random, 8, 8, wn_random_below(&random, 15));
        wend_answer *all = ask(&given, WEND_LENGTHS, WEND_NONE);
        size_t count = 0;
        const int64_t *listed = wend_answer_lengths(all, &count);
        uint64_t lengths = 0;
        while (count--) lengths |= UINT64_C(1) << listed[count];
        for (int64_t moves = 0; moves <= 65; moves++)
            check_length_only(solver, &given, moves, has(lengths, moves));
        wend_answer_destroy(all);
        wend_map_destroy(given.map);
    }
    wend_solver_destroy(solver);
}

enum { SWEPT_CELLS = 1024 };

/* These have several blocks, are trimmed to the moves, and keep the engines busy. */
static void maps_beyond_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = test_rounds(24, 3000); round > 0; round--) {
        puzzle given = round % 3 ? scattered_puzzle(&random, 60, round % 3 == 1 ? 10 : 6, 22)
                                 : maze_puzzle(&random, 30, 7, 75);
        given.breaks = round % 3 == 2 ? wn_random_between(&random, 1, 3) : 0;
        uint64_t lengths[SWEPT_CELLS / 64] = {0};
        bool apart = given.start.row != given.goal.row && lengths_by_carving(&given, lengths);
        for (int64_t moves = 4; apart && moves < SWEPT_CELLS - 4; moves++) {
            bool possible = wn_bit(lengths, moves);
            bool at_an_edge = wn_bit(lengths, moves - 4) != wn_bit(lengths, moves + 4);
            if (!wn_random_percent(&random, at_an_edge ? 50 : 2)) continue;
            wend_answer *answer = ask(&given, WEND_EXACT, moves);
            if (wend_answer_verdict(answer) != (possible ? WEND_YES : WEND_NO))
                fail_on(&given, "the wrong verdict", moves);
            if (possible) assert_legal_route(&given, wend_answer_route(answer), moves);
            wend_answer_destroy(answer);
        }
        wend_map_destroy(given.map);
    }
}

static void assert_reason(const char *rows, int64_t breaks, int64_t moves, wend_reason reason,
                          const char *words) {
    puzzle given = puzzle_of(rows, breaks);
    wend_answer *answer = ask(&given, WEND_EXACT, moves);
    if (wend_answer_reason(answer) != reason || !strstr(wend_answer_reason_text(answer), words))
        fail_on(&given, wend_answer_reason_text(answer), moves);
    wend_answer_destroy(answer);
    wend_map_destroy(given.map);
}

static void each_no_gives_its_numbers(void **state) {
    (void)state;
    assert_reason("S%D", 5, 2, WEND_REASON_UNREACHABLE, "solid");
    assert_reason("S##D", 1, 3, WEND_REASON_NEEDS_MORE_BREAKS, "at least 2 breaks");
    assert_reason("S#D/...", 0, 0, WEND_REASON_TOO_SHORT, "takes 4 moves");
    assert_reason("S#D/...", 1, 1, WEND_REASON_TOO_SHORT, "at most 1 break takes 2 moves");
    assert_reason("S.D/...", 0, 3, WEND_REASON_PARITY, "an even number of moves; 3 is odd");
    assert_reason("S.D/#.#", 0, 4, WEND_REASON_TOO_LONG, "needs 5 different cells");
    assert_reason("S.D/#.#/#.#", 0, 4, WEND_REASON_TOO_LONG, "at most 3, not counting dead ends");
    assert_reason("S.D/...", 0, INT64_MAX - 1, WEND_REASON_TOO_LONG, "at most 6 on");
    assert_reason(".S./.../.D.", 0, 8, WEND_REASON_TOO_LONG, "needs 5 dark cells");
    assert_reason("S.D/.#./...", 0, 4, WEND_REASON_GAP, "adds a multiple of 4");
    assert_reason("S.D./.#../.#../....", 0, 4, WEND_REASON_GAP, "2 moves and one of 8,");
}

static void check_open_map(int32_t rows, int32_t cols, int64_t moves, wend_verdict verdict) {
    puzzle given = {.goal = {rows - 1, cols - 1}};
    assert_ok(wend_map_create(NULL, rows, cols, &given.map, NULL));
    wend_answer *answer = ask(&given, WEND_EXACT, moves);
    assert_int_equal(wend_answer_verdict(answer), verdict);
    if (verdict == WEND_YES) assert_legal_route(&given, wend_answer_route(answer), moves);
    wend_answer_destroy(answer);
    wend_map_destroy(given.map);
}

static void extreme_shapes_and_lengths(void **state) {
    (void)state;
    check_open_map(1, 100000, 99999, WEND_YES);
    check_open_map(1, 100000, 100001, WEND_NO);
    check_open_map(100000, 2, 199998, WEND_YES);
    check_open_map(300, 300, 1000000000000000000, WEND_NO);
    check_open_map(5000, 5000, 100000, WEND_YES);
    check_open_map(300, 300, 0, WEND_NO);
    check_open_map(300, 300, 300 * 300 - 2, WEND_YES);
    check_open_map(300, 300, 300 * 300, WEND_NO);
    check_open_map(301, 301, 301 * 301 - 1, WEND_YES);
}

/* On so large a map only the cells within reach are read, and the no must still be right. */
static void a_short_route_on_a_vast_map(void **state) {
    (void)state;
    puzzle given = {.start = {600, 600}, .goal = {600, 602}};
    assert_ok(wend_map_create(NULL, 1200, 1200, &given.map, NULL));
    assert_ok(wend_map_fill(given.map, (wend_cell){590, 601}, 21, 1, WEND_WALL, NULL));
    assert_ok(wend_map_set(given.map, (wend_cell){600, 601}, WEND_OPEN, NULL));
    for (int64_t moves = 2; moves <= 30; moves += 2) {
        wend_answer *answer = ask(&given, WEND_EXACT, moves);
        if (moves == 2 || moves >= 24) assert_legal_route(&given, wend_answer_route(answer), moves);
        else assert_in_range(wend_answer_reason(answer), WEND_REASON_GAP, WEND_REASON_EXHAUSTED);
        wend_answer_destroy(answer);
    }
    wend_map_destroy(given.map);
}

static void check_faults(const puzzle *given, wend_question question, int64_t moves) {
    wend_query *query = puzzle_query(given, question, moves);
    assert_survives_faults(given->map, query);
    wend_query_destroy(query);
}

static void faults_leave_sound_answers(void **state) {
    (void)state;
    puzzle given = puzzle_of("S...#.....#.../.##.#.#......./.##.......#.#./....#..#..#..D", 0);
    check_faults(&given, WEND_LENGTHS, WEND_NONE);
    check_faults(&given, WEND_LONGEST, WEND_NONE);
    for (int64_t moves = 30; moves <= 42; moves += 6) check_faults(&given, WEND_EXACT, moves);
    given.breaks = 2;
    check_faults(&given, WEND_EXACT, 42);
    wend_map_destroy(given.map);

    /* A maze, whose corridors are long. */
    given = maze_puzzle(&(wn_random){1}, 9, 9, 60);
    check_faults(&given, WEND_LENGTHS, WEND_NONE);
    wend_map_destroy(given.map);

    /* Wide enough to take a cover and branch and cut. */
    given = scattered_puzzle(&(wn_random){3}, 18, 18, 14);
    check_faults(&given, WEND_LONGEST, WEND_NONE);
    wend_map_destroy(given.map);
}

/* The way round the ring is too far to matter, but the reason must not deny it. */
static void a_bound_on_the_cells_in_reach_is_none_on_the_map(void **state) {
    (void)state;
    puzzle given = {.start = {0, 0}, .goal = {0, 2}};
    assert_ok(wend_map_create(NULL, 3, 200, &given.map, NULL));
    assert_ok(wend_map_fill(given.map, (wend_cell){1, 1}, 1, 198, WEND_WALL, NULL));
    wend_answer *answer = ask(&given, WEND_EXACT, 20);
    assert_int_equal(wend_answer_reason(answer), WEND_REASON_GAP);
    wend_answer_destroy(answer);
    wend_map_destroy(given.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_up_to_four_by_four),
        cmocka_unit_test(larger_maps),
        cmocka_unit_test(maps_with_breaks),
        cmocka_unit_test(the_length_alone_agrees_with_the_oracle),
        cmocka_unit_test(the_length_alone_agrees_with_lengths_on_eight_by_eight),
        cmocka_unit_test(the_length_alone_is_decided_on_hard_small_maps),
        cmocka_unit_test(maps_beyond_the_oracle),
        cmocka_unit_test(each_no_gives_its_numbers),
        cmocka_unit_test(extreme_shapes_and_lengths),
        cmocka_unit_test(a_short_route_on_a_vast_map),
        cmocka_unit_test(faults_leave_sound_answers),
        cmocka_unit_test(a_bound_on_the_cells_in_reach_is_none_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
