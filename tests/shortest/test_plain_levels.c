/* Each search for plain rules by itself, and all together, against a search over (cell, breaks). */
#include "support/faults.h"

#include <string.h>

#include "query/solve/solver.h"
#include "shortest/plain/search.h"
#include "support/fewest_moves.h"

/* Relaxes every cell, forwards and backwards, until nothing changes. */
static int64_t fewest_breaks_oracle(const puzzle *p) {
    enum { FAR = 1 << 30 };
    int32_t cols = wend_map_cols(p->map);
    int32_t cells = wend_map_rows(p->map) * cols;
    int32_t *fewest = calloc((size_t)cells, sizeof *fewest);
    require(fewest);
    for (int32_t i = 0; i < cells; i++) fewest[i] = FAR;
    fewest[p->start.row * cols + p->start.col] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t turn = 0; turn < 2 * cells; turn++) {
            int32_t i = turn < cells ? turn : 2 * cells - 1 - turn;
            wend_kind kind = wend_map_kind(p->map, (wend_cell){i / cols, i % cols});
            const int32_t near[] = {i - cols, i + cols, i % cols ? i - 1 : -1,
                                    (i + 1) % cols ? i + 1 : -1};
            for (int d = 0; kind != WEND_SOLID && d < 4; d++) {
                if (near[d] < 0 || near[d] >= cells) continue;
                int32_t offer = fewest[near[d]] + (kind == WEND_WALL);
                if (offer < fewest[i]) fewest[i] = offer, changed = true;
            }
        }
    }
    int32_t found = fewest[p->goal.row * cols + p->goal.col];
    free(fewest);
    return found == FAR ? WEND_NONE : found;
}

typedef enum method {
    DIRECT,
    DETOURS,
    DETOURS_JUST_ENOUGH,
    WAVE_TOO_SHORT,
    WAVE_JUST_ENOUGH,
    WAVE,
    LINES,
    METHODS
} method;

enum { DETOURS_TRIED = 12 };

static void assert_search(const puzzle *p, method how, const wend_query *query, truth best) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_plain search = {.run = &run,
                       .map = p->map,
                       .start = p->start,
                       .goal = p->goal,
                       .max_breaks = p->max_breaks,
                       .most_bytes = SIZE_MAX};
    if (query) search.answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    int64_t bound = how == WAVE ? INT32_MAX : best.moves - (how == WAVE_TOO_SHORT ? 64 : 0);
    int64_t away = wn_max(0, best.moves - wn_manhattan(p->start, p->goal)) / 2;
    wn_plain_outcome outcome = how == DIRECT    ? wn_search_direct(&search)
                               : how == DETOURS ? wn_search_detours(&search, DETOURS_TRIED)
                               : how == DETOURS_JUST_ENOUGH ? wn_search_detours(&search, away)
                               : how == LINES               ? wn_search_lines(&search, 1)
                                              : wn_search_wave(&search, bound, UINT64_MAX);
    if (best.moves < 0) assert_true(outcome == WN_NO_ROUTE || outcome == WN_NOT_THAT_SHORT);
    else if (how == DIRECT && best.moves > wn_manhattan(p->start, p->goal))
        assert_int_equal(outcome, WN_NOT_THAT_SHORT);
    else if (how == DETOURS && best.moves > wn_manhattan(p->start, p->goal) + 2 * DETOURS_TRIED)
        assert_int_equal(outcome, WN_NOT_THAT_SHORT);
    else if (how == WAVE_TOO_SHORT && best.moves > 0) assert_int_equal(outcome, WN_NOT_THAT_SHORT);
    else assert_int_equal(outcome, WN_FOUND);
    if (outcome == WN_FOUND) assert_int_equal(search.moves, best.moves);
    if (outcome == WN_FOUND) assert_int_equal(search.breaks, best.breaks);
    if (outcome == WN_FOUND && query) assert_best_route(p, query, search.route, best);
    wend_answer_destroy(search.answer);
    wn_heap_destroy(&run.scratch);
}

static int64_t length_only(const puzzle *p) {
    wend_query *query = query_for(p);
    assert_ok(wend_query_set(query, "length-only", "true", NULL));
    wend_answer *answer = solve(p->map, query);
    int64_t moves = wend_route_moves(answer->route);
    assert_int_equal(answer->verdict, moves < 0 ? WEND_NO : WEND_YES);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    return moves;
}

static void assert_right_without_route(const puzzle *p, truth best, int64_t needed) {
    wend_query *query = query_for(p);
    assert_ok(wend_query_set(query, "no-route", "true", NULL));
    wend_answer *answer = solve(p->map, query);
    assert_int_equal(wend_route_moves(answer->route), best.moves);
    assert_int_equal(wend_route_breaks(answer->route), best.breaks);
    if (best.moves < 0) assert_int_equal(answer->breaks_needed, needed);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
}

static void assert_all_agree(const puzzle *p) {
    truth best = fewest_moves(p);
    int64_t needed = fewest_breaks_oracle(p);
    assert_int_equal(length_only(p), best.moves);
    assert_right_without_route(p, best, needed);
    wend_query *query = query_for(p);
    wend_answer *answer = solve(p->map, query);
    wn_run run = wn_run_make(NULL, NULL);
    int64_t flooded = 0;
    assert_true(wn_flood(&(wn_task){.map = p->map, .query = query, .run = &run}, UINT64_MAX,
                         INT64_MAX, &flooded));
    assert_int_equal(flooded, needed);
    assert_int_equal(run.scratch.used, 0);
    assert_int_equal(answer->verdict, best.moves < 0 ? WEND_NO : WEND_YES);
    if (best.moves < 0) assert_int_equal(answer->breaks_needed, needed);
    else assert_best_route(p, query, answer->route, best);
    for (method how = DIRECT; how < METHODS && needed != WEND_NONE; how++) {
        if (how != DIRECT && how != LINES && p->max_breaks > WN_WAVE_MOST_BREAKS) continue;
        if (how != DIRECT && how < WAVE_TOO_SHORT && p->max_breaks > WN_DETOUR_MOST_BREAKS)
            continue;
        assert_search(p, how, query, best);
        assert_search(p, how, NULL, best);
    }
    wend_answer_destroy(answer);
    wend_query_destroy(query);
}

static void try_on(wn_random *random, wend_map *map, int32_t most_breaks) {
    puzzle p = {map, random_cell(random, map), random_cell(random, map), 0};
    if (wn_random_percent(random, 40)) {
        p.start = (wend_cell){0, wn_random_percent(random, 50) ? 0 : wend_map_cols(map) - 1};
        p.goal = (wend_cell){wend_map_rows(map) - 1, wend_map_cols(map) - 1 - p.start.col};
    }
    p.max_breaks = wn_random_between(random, 0, most_breaks);
    assert_ok(wend_map_set(map, p.start, WEND_OPEN, NULL));
    assert_all_agree(&p);
    wend_map_destroy(map);
}

static void every_small_map(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int32_t shape = 0; shape < 16; shape++) {
        int32_t rows = shape / 4 + 1;
        int32_t cols = shape % 4 + 1;
        int32_t maps = 1 << rows * cols;
        int32_t gap = (int32_t)test_rounds(maps / 32 + 1, 1);
        for (int32_t walls = 0; walls < maps; walls += wn_random_between(&random, 1, gap)) {
            uint8_t bytes[16];
            for (int i = 0; i < 16; i++) bytes[i] = i && walls >> i & 1;
            puzzle p = {.goal = {rows - 1, cols - 1}};
            assert_ok(wend_map_from_bytes(NULL, rows, cols, bytes, cols, 1, NULL, &p.map, NULL));
            for (p.max_breaks = 0; p.max_breaks < 3; p.max_breaks++) assert_all_agree(&p);
            try_on(&random, p.map, 3);
        }
    }
}

static void widths_around_each_word_and_vector(void **state) {
    (void)state;
    wn_random random = test_random(2);
    static const int32_t widths[] = {8, 8, 8, 8, 32, 32, 64, 256, 512, 1024};
    for (int64_t round = 0; round < test_rounds(2000, 40000); round++) {
        int32_t cols = widths[round % 10] + wn_random_between(&random, -2, 2);
        int32_t rows = wn_random_between(&random, 1, cols > 100 ? 4 : 12);
        bool upright = round / 10 % 4 == 0;
        int32_t solid = wn_random_percent(&random, 30) ? wn_random_below(&random, 15) : 0;
        int32_t walls = wn_random_below(&random, cols > 100 ? 20 : 70);
        try_on(&random,
               random_map(&random, upright ? cols : rows, upright ? rows : cols, walls, solid),
               round % 7 ? 5 : 40);
    }
}

/* A wall down the middle with a gap at the top or the bottom, and at times whole ones too. One of
 * those is the first cell of a vector. */
static void direct_routes_far_from_the_straight_line(void **state) {
    (void)state;
    enum { ROWS = 9, COLS = 520 };
    wn_random random = test_random(9);
    for (int32_t round = 0; round < test_rounds(18, 400); round++) {
        puzzle p = {random_map(&random, ROWS, COLS, 0, 0), {0, 0}, {ROWS - 1, COLS - 1}, round % 3};
        wend_cell gapped = {round / 3 % 2, wn_random_between(&random, 230, 290)};
        fill_clipped(p.map, gapped, ROWS - 1, 1, WEND_WALL);
        if (round / 6 % 3) fill_clipped(p.map, (wend_cell){0, 400}, ROWS, 1, WEND_WALL);
        if (round / 6 % 3 == 2) fill_clipped(p.map, (wend_cell){0, 256}, ROWS, 1, WEND_WALL);
        assert_all_agree(&p);
        wend_map_destroy(p.map);
    }
}

/* Long walls force detours, and leave runs of equal rows and columns. */
static wend_map *map_of_bars(wn_random *random, int32_t rows, int32_t cols, int32_t noise) {
    wend_map *map = random_map(random, rows, cols, noise, 0);
    for (int32_t bars = wn_random_between(random, 1, 14); bars > 0; bars--) {
        wend_cell corner = random_cell(random, map);
        int32_t thickness = wn_random_between(random, 1, 4);
        int32_t length = wn_random_between(random, 1, rows + cols);
        bool lying = wn_random_percent(random, 50);
        if (wn_random_percent(random, 40)) *(lying ? &corner.col : &corner.row) = 0, length /= 2;
        fill_clipped(map, corner, lying ? thickness : length, lying ? length : thickness,
                     wn_random_percent(random, 20) ? WEND_SOLID : WEND_WALL);
    }
    return map;
}

static void maps_of_many_tiles(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = 0; round < test_rounds(45, 3000); round++) {
        int32_t rows = wn_random_between(&random, 30, 100);
        int32_t cols = wn_random_between(&random, 30, 100);
        try_on(&random,
               round % 3 ? map_of_bars(&random, rows, cols, round % 3 == 1 ? 0 : 15)
                         : random_map(&random, rows, cols, wn_random_between(&random, 25, 50), 1),
               6);
    }
}

/* In these, fronts fall asleep and wake again many times. */
static void mazes(void **state) {
    (void)state;
    wn_random random = test_random(6);
    for (int64_t round = 0; round < test_rounds(30, 3000); round++) {
        int32_t rows = wn_random_between(&random, 10, 50);
        try_on(&random, random_maze(&random, rows, 70 - rows, round % 2 ? 100 : 97), 4);
    }
}

static void budgets_past_the_wave(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = 0; round < test_rounds(20, 500); round++)
        try_on(&random, random_map(&random, 6, 150, 75, 8), 200);
}

/* The ends are close, but a wall makes the route leave the first two allowances of detour. */
static void a_long_way_round_on_a_large_map(void **state) {
    (void)state;
    puzzle p = {.start = {0, 598}, .goal = {0, 602}};
    assert_ok(wend_map_create(NULL, 1200, 1200, &p.map, NULL));
    fill_clipped(p.map, (wend_cell){0, 599}, 300, 2, WEND_WALL);
    for (; p.max_breaks < 3; p.max_breaks++)
        assert_int_equal(length_only(&p), p.max_breaks < 2 ? 604 : 4);
    wend_map_destroy(p.map);
}

static void a_short_query_does_not_pay_for_the_map(void **state) {
    (void)state;
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 6000, 6000, &map, NULL));
    fill_clipped(map, (wend_cell){3000, 3000}, 7, 7, WEND_WALL);
    assert_ok(wend_map_set(map, (wend_cell){3003, 3003}, WEND_OPEN, NULL));
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, 1 << 20);
    for (int sealed = 0; sealed < 2; sealed++) {
        wend_query *query =
            query_for(&(puzzle){map, {3003, 2990}, {3003, sealed ? 3003 : 3010}, 1});
        wend_answer *answer = NULL;
        assert_ok(wend_solve(solver, map, query, &answer, NULL));
        assert_int_equal(sealed ? answer->breaks_needed : wend_route_moves(answer->route),
                         sealed ? 3 : 28);
        assert_true(solver->run.progress.work < 20000);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

static void faults(void **state) {
    (void)state;
    wn_random random = test_random(5);
    for (int round = 0; round < 6; round++) {
        puzzle p = {.goal = {39, 69}, .max_breaks = round == 5 ? 20 : round % 3};
        p.map = random_map(&random, 40, 70, round == 0 ? 0 : 10 * round + 10, 0);
        if (round == 0) fill_clipped(p.map, (wend_cell){9, 0}, 1, 60, WEND_WALL);
        if (round == 0) fill_clipped(p.map, (wend_cell){19, 9}, 1, 70, WEND_WALL);
        assert_ok(wend_map_set(p.map, p.start, WEND_OPEN, NULL));
        wend_query *query = query_for(&p);
        assert_survives_faults(p.map, query);
        wend_query_destroy(query);
        wend_map_destroy(p.map);
    }
}

/* A dense patch that lies across the edge of a word or of a block, at the end of a corridor. */
static void detours_across_an_edge(void **state) {
    (void)state;
    enum { ROWS = 8, COLS = 10 };
    wn_random random = test_random(7);
    for (int64_t round = 0; round < test_rounds(1200, 100000); round++) {
        int32_t left = (round % 4 ? 64 : 512) - wn_random_between(&random, 1, COLS - 1);
        wend_map *patch = random_map(&random, ROWS, COLS, 30, round % 3 ? 0 : 15);
        puzzle p = {NULL, random_cell(&random, patch), random_cell(&random, patch),
                    wn_random_below(&random, 4) / 2};
        p.start.col += left;
        p.goal.col += left;
        assert_ok(wend_map_create(NULL, ROWS, left + COLS, &p.map, NULL));
        fill_clipped(p.map, (wend_cell){1, 0}, ROWS, left, WEND_SOLID);
        for (wend_cell at = {0, 0}; at.row < ROWS; at.row++)
            for (at.col = 0; at.col < COLS; at.col++)
                fill_clipped(p.map, (wend_cell){at.row, left + at.col}, 1, 1,
                             wend_map_kind(patch, at));
        if (round % 4 == 0) p.start = (wend_cell){0, 0};
        fill_clipped(p.map, p.start, 1, 1, WEND_OPEN);
        assert_all_agree(&p);
        wend_map_destroy(patch);
        wend_map_destroy(p.map);
    }
}

static void rows_that_differ_only_in_what_breaks(void **state) {
    (void)state;
    wn_random random = test_random(8);
    for (int64_t round = 0; round < test_rounds(200, 10000); round++)
        try_on(&random, random_map(&random, 7, 3, 60, 20), 9);
}

/* The fewest walls after the top left corner, on a route that goes only down and right. */
static int32_t fewest_walls_without_detour(const wend_map *map) {
    int32_t walls[600] = {0};
    for (wend_cell at = {0, 0}; at.row < map->rows; at.row++)
        for (at.col = !at.row; at.col < map->cols; at.col++)
            walls[at.col] = (int32_t)wn_min(at.row ? walls[at.col] : INT32_MAX,
                                            at.col ? walls[at.col - 1] : INT32_MAX) +
                            (wend_map_kind(map, at) == WEND_WALL);
    return walls[map->cols - 1];
}

/* Layers die out from the left, and the lowest first. */
static void direct_routes_that_need_the_whole_budget(void **state) {
    (void)state;
    wn_random random = test_random(9);
    for (int64_t round = 0; round < test_rounds(200, 10000); round++) {
        puzzle p = {.goal = {wn_random_below(&random, 30),
                             wn_random_below(&random, round % 2 ? 600 : 200)}};
        if (round % 8 == 0) p.goal = (wend_cell){p.goal.col, p.goal.row / 4};
        p.map = random_map(&random, p.goal.row + 1, p.goal.col + 1,
                           wn_random_below(&random, round % 4 ? 15 : 50), 0);
        for (wend_cell bar = {0, 0}; p.goal.col > 64 && bar.col <= p.goal.col; bar.col += 64) {
            bar.row = wn_random_below(&random, p.goal.row + 1);
            fill_clipped(p.map, bar, wn_random_between(&random, 1, 6), 64, WEND_WALL);
        }
        fill_clipped(p.map, p.start, 1, 1, WEND_OPEN);
        p.max_breaks = fewest_walls_without_detour(p.map);
        int64_t moves = wn_manhattan(p.start, p.goal);
        assert_search(&p, DIRECT, NULL, (truth){moves, p.max_breaks});
        if (p.max_breaks--) assert_search(&p, DIRECT, NULL, (truth){WEND_NONE, WEND_NONE});
        wend_map_destroy(p.map);
    }
}

/* The lowest layer goes round the first wall long after the next has passed it, and then must hand
 * the second wall up to a layer that has stopped moving. */
static void a_late_arrival_at_a_wall(void **state) {
    (void)state;
    wend_map *map = map_of("...S./.####/...../%%%%./%%%%./%%%%./%%%%./%%%%#/%%%%D");
    assert_all_agree(&(puzzle){map, {0, 3}, {8, 4}, 1});
    wend_map_destroy(map);
}

/* The layer with a break comes next to the walled goal and falls asleep, long before the one that
 * can enter it. The goal lies in a tile with more neighbours than the start's, so its own wave has
 * more fronts, and waits. */
static void a_late_arrival_at_a_walled_goal(void **state) {
    (void)state;
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 96, 96, &map, NULL));
    fill_clipped(map, (wend_cell){0, 0}, 96, 96, WEND_SOLID);
    fill_clipped(map, (wend_cell){16, 16}, 1, 32, WEND_OPEN);
    fill_clipped(map, (wend_cell){16, 17}, 1, 3, WEND_WALL);
    fill_clipped(map, (wend_cell){16, 47}, 27, 1, WEND_OPEN);
    /* From here on it is one wall to the cell above the goal, or a long way round. */
    fill_clipped(map, (wend_cell){42, 35}, 1, 26, WEND_OPEN);
    fill_clipped(map, (wend_cell){42, 60}, 3, 1, WEND_OPEN);
    fill_clipped(map, (wend_cell){44, 35}, 1, 26, WEND_OPEN);
    fill_clipped(map, (wend_cell){43, 35}, 1, 1, WEND_WALL);
    fill_clipped(map, (wend_cell){45, 35}, 1, 1, WEND_WALL);
    assert_all_agree(&(puzzle){map, {16, 16}, {45, 35}, 4});
    wend_map_destroy(map);
}

int main(void) {
    skip_missing_cpu_level();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_map),
        cmocka_unit_test(widths_around_each_word_and_vector),
        cmocka_unit_test(direct_routes_far_from_the_straight_line),
        cmocka_unit_test(maps_of_many_tiles),
        cmocka_unit_test(mazes),
        cmocka_unit_test(budgets_past_the_wave),
        cmocka_unit_test(a_long_way_round_on_a_large_map),
        cmocka_unit_test(a_short_query_does_not_pay_for_the_map),
        cmocka_unit_test(faults),
        cmocka_unit_test(detours_across_an_edge),
        cmocka_unit_test(rows_that_differ_only_in_what_breaks),
        cmocka_unit_test(direct_routes_that_need_the_whole_budget),
        cmocka_unit_test(a_late_arrival_at_a_wall),
        cmocka_unit_test(a_late_arrival_at_a_walled_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
