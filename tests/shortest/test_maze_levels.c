/* The search for maps with few loops, by itself and as the solver picks it. */
#include "support/faults.h"

#include "query/solve/solver.h"
#include "shortest/plain/maze/maze.h"
#include "support/fewest_moves.h"

static void assert_search(const puzzle *p, wn_lattice lattice, const wend_query *query,
                          truth best) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_plain search = {&run, p->map, p->start, p->goal, p->max_breaks, .most_bytes = SIZE_MAX};
    if (query) search.answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    assert_int_equal(wn_search_maze(&search, lattice), best.moves < 0 ? WN_NO_ROUTE : WN_FOUND);
    if (best.moves >= 0) {
        assert_int_equal(search.moves, best.moves);
        assert_int_equal(search.breaks, best.breaks);
        if (query) assert_best_route(p, query, search.route, best);
    }
    wend_answer_destroy(search.answer);
    wn_heap_destroy(&run.scratch);
}

/* Each lattice must serve, whether or not it is the map's own. Destroys the map. */
static void assert_right_alone(const puzzle *p) {
    fill_clipped(p->map, p->start, 1, 1, WEND_OPEN);
    truth best = fewest_moves(p);
    wend_query *query = query_for(p);
    bool is_a_question =
        !wn_same_cell(p->start, p->goal) && wend_map_kind(p->map, p->goal) != WEND_SOLID;
    for (int32_t i = 0; i < 5 && is_a_question; i++) {
        wn_lattice lattice = {{i / 2 % 2, i % 2}, .fits = i < 4};
        assert_search(p, lattice, query, best);
        assert_search(p, lattice, NULL, best);
    }
    wend_query_destroy(query);
    wend_map_destroy(p->map);
}

static puzzle any_ends(wn_random *random, wend_map *map, int32_t most_breaks) {
    puzzle p = {.map = map, .start = random_cell(random, map)};
    p.goal = random_cell(random, map);
    p.max_breaks = wn_random_between(random, 0, most_breaks);
    return p;
}

/* Moves a maze down and to the right, with walls in front, and changes some cells at random. */
static wend_map *spoilt(wn_random *random, wend_map *maze, int32_t changes) {
    int32_t down = wn_random_below(random, 2), right = wn_random_below(random, 2);
    wend_map *map = random_map(random, maze->rows + down - wn_random_below(random, 2),
                               maze->cols + right, 100, 0);
    for (wend_cell at = {0, 0}; at.row + down < map->rows; at.row++)
        for (at.col = 0; at.col < maze->cols; at.col++)
            fill_clipped(map, (wend_cell){at.row + down, at.col + right}, 1, 1,
                         wend_map_kind(maze, at));
    static const wend_kind kinds[] = {WEND_OPEN, WEND_OPEN, WEND_WALL, WEND_SOLID};
    while (changes--) {
        wend_cell cell = random_cell(random, map);
        fill_clipped(map, cell, 1, 1, kinds[wn_random_below(random, 4)]);
    }
    wend_map_destroy(maze);
    return map;
}

static void small_maps_of_any_kind(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int32_t round = 0; round < test_rounds(600, 100000); round++) {
        int32_t rows = wn_random_between(&random, 1, 9), cols = wn_random_between(&random, 1, 9);
        wend_map *map = random_map(&random, rows, cols, 45, round % 2 ? 15 : 0);
        puzzle p = any_ends(&random, map, 4);
        assert_right_alone(&p);
    }
}

static void small_spoilt_mazes(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int32_t round = 0; round < test_rounds(2000, 200000); round++) {
        wend_map *maze = random_maze(&random, 2 + round % 4, 2 + round / 4 % 4, 100);
        puzzle p = any_ends(&random, spoilt(&random, maze, wn_random_below(&random, 9)), 4);
        assert_right_alone(&p);
    }
}

static void mazes_across_several_words(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int32_t round = 0; round < test_rounds(120, 10000); round++) {
        int32_t rows = wn_random_between(&random, 2, round % 4 ? 4 : 30);
        wend_map *maze = random_maze(&random, rows, 31 + round % 3 + round % 2 * 32, 100);
        puzzle p = any_ends(&random, spoilt(&random, maze, wn_random_below(&random, 20 * rows)), 6);
        assert_right_alone(&p);
    }
}

/* The ends are pillars in one row or column, and the links between them are open. Going straight
 * breaks the pillars, and going round them breaks as many links. */
static void a_line_of_pillars_that_takes_the_whole_budget(void **state) {
    (void)state;
    for (int32_t round = 0; round < 8; round++) {
        int32_t pillars = 1 + round / 2, length = 2 * pillars + 5, upright = round % 2;
        puzzle p = {NULL, {1, 1}, {1, 1}, pillars};
        *(upright ? &p.goal.row : &p.goal.col) = length - 2;
        assert_ok(wend_map_create(NULL, upright ? length : 3, upright ? 3 : length, &p.map, NULL));
        for (int32_t along = 3; along < length - 2; along += 2)
            fill_clipped(p.map, (wend_cell){upright * along, !upright * along}, upright ? 1 : 3,
                         upright ? 3 : 1, WEND_WALL);
        assert_right_alone(&p);
    }
}

static void the_largest_budget(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int32_t round = 0; round < test_rounds(12, 500); round++) {
        int32_t cols = WN_MAZE_MOST_BREAKS + wn_random_between(&random, 5, 40);
        puzzle p = {
            random_map(&random, 4, cols, 90, 2), {0, 0}, {3, cols - 1}, WN_MAZE_MOST_BREAKS};
        assert_right_alone(&p);
    }
    puzzle barred = {map_of(".%."), {0, 0}, {0, 2}, WN_MAZE_MOST_BREAKS};
    assert_right_alone(&barred);
}

static void the_survey_finds_the_lattice(void **state) {
    (void)state;
    wn_random random = test_random(5);
    for (int round = 0; round < 8; round++) {
        wend_map *map = spoilt(&random, random_maze(&random, 60, 90, 100), 10);
        wn_lattice lattice;
        assert_true(wn_survey(map, &lattice) && lattice.fits);
        int32_t open = 0;
        for (int32_t i = 0; i < 50; i++)
            open += wn_is_open(map,
                               (wend_cell){lattice.origin.row + 2 * i, lattice.origin.col + 2 * i});
        assert_true(open > 45);
        wend_map_destroy(map);
        map = random_map(&random, 100, 200, 8 * round, 0);
        assert_false(wn_survey(map, &lattice));
        wend_map_destroy(map);
    }
}

static void the_solver_is_right_on_mazes(void **state) {
    (void)state;
    wn_random random = test_random(6);
    for (int32_t round = 0; round < test_rounds(24, 2000); round++) {
        puzzle p = any_ends(&random, spoilt(&random, random_maze(&random, 40, 70, 100), 20), 4);
        fill_clipped(p.map, p.start, 1, 1, WEND_OPEN);
        truth best = fewest_moves(&p);
        wend_query *query = query_for(&p);
        wend_answer *answer = solve(p.map, query);
        assert_int_equal(answer->verdict, best.moves < 0 ? WEND_NO : WEND_YES);
        if (best.moves >= 0) assert_best_route(&p, query, answer->route, best);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(p.map);
    }
}

/* The nodes alone would take more than the limit. */
static void the_wave_takes_over_at_a_memory_limit(void **state) {
    (void)state;
    wn_random random = test_random(8);
    puzzle p = {random_maze(&random, 600, 600, 100), {0, 0}, {1198, 1198}, 0};
    wend_query *query = query_for(&p);
    assert_ok(wend_query_set(query, "no-route", "true", NULL));
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, 2800 << 10);
    wend_answer *answer = NULL;
    assert_ok(wend_solve(solver, p.map, query, &answer, NULL));
    assert_true(solver->run.was_resumed);
    assert_int_equal(wend_route_moves(answer->route), fewest_moves(&p).moves);
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(p.map);
}

static void faults(void **state) {
    (void)state;
    wn_random random = test_random(7);
    for (int32_t round = 0; round < 3; round++) {
        puzzle p = {random_maze(&random, 32, 34, 100), {0, 0}, {62, 66}, 2 * round};
        fill_clipped(p.map, (wend_cell){31, 31}, 1, 1, WEND_OPEN);
        wn_lattice lattice;
        assert_true(wn_survey(p.map, &lattice));
        wend_query *query = query_for(&p);
        if (round == 1) assert_ok(wend_query_set(query, "no-route", "true", NULL));
        assert_survives_faults(p.map, query);
        wend_query_destroy(query);
        wend_map_destroy(p.map);
    }
}

int main(void) {
    skip_missing_cpu_level();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_of_any_kind),
        cmocka_unit_test(small_spoilt_mazes),
        cmocka_unit_test(mazes_across_several_words),
        cmocka_unit_test(a_line_of_pillars_that_takes_the_whole_budget),
        cmocka_unit_test(the_largest_budget),
        cmocka_unit_test(the_survey_finds_the_lattice),
        cmocka_unit_test(the_solver_is_right_on_mazes),
        cmocka_unit_test(the_wave_takes_over_at_a_memory_limit),
        cmocka_unit_test(faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
