/* A field that the caller keeps and refills. */
#include <math.h>
#include <string.h>

#include "query/solve/solver.h"
#include "support/faults.h"

enum { ROWS = 70, COLS = 90, CELLS = ROWS * COLS };

/* The cells cost from 1 to `most_cost`. Between them, these reach every engine. */
typedef struct game_rules {
    double most_cost;
    const char *settings[5]; /* names and values */
} game_rules;

static const game_rules games[] = {{1, {NULL}},
                                   {1, {"within", "6"}},
                                   {1, {"within", "30"}},
                                   {1, {"diagonal", "one", "diagonal-cost", "1"}},
                                   {1, {"diagonal", "clear"}},
                                   {200, {NULL}},
                                   {200, {"diagonal", "always"}},
                                   {9, {"diagonal", "clear", "within", "25"}},
                                   {2.5, {NULL}},
                                   {2.5, {"within", "7.5"}},
                                   {1, {"breaks", "2"}},
                                   {3, {"turn-cost", "1", "within", "30"}},
                                   {1, {"steps", "knight", "link", "0,0:60,80"}},
                                   {1, {"key", "1,1=2,2"}},
                                   {1, {"size", "2", "keep-away", "2"}}};

typedef struct game {
    faulty_memory memory;
    wend_map *map;
    wend_query *query;
    wend_solver *solver;
    wend_field *field;
    double costs[CELLS];
} game;

static void begin(game *g, game_rules rules, wn_random *random) {
    g->memory = (faulty_memory){.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&g->memory);
    g->map = random_map(random, ROWS, COLS, 8, 2);
    for (int32_t at = 0; at < CELLS; at++) {
        double cost =
            fmin(rules.most_cost, wn_random_between(random, 1, (int32_t)ceil(rules.most_cost)));
        assert_ok(
            wend_map_fill_real_cost(g->map, (wend_cell){at / COLS, at % COLS}, 1, 1, cost, NULL));
    }
    assert_ok(wend_query_create(&allocator, WEND_DISTANCES, &g->query, NULL));
    for (const char *const *name = rules.settings; *name; name += 2)
        assert_ok(wend_query_set(g->query, name[0], name[1], NULL));
    assert_ok(wend_solver_create(&allocator, &g->solver, NULL));
    assert_ok(wend_field_create(&allocator, ROWS, COLS, g->costs, &g->field, NULL));
}

static void end(game *g) {
    wend_field_destroy(g->field);
    wend_solver_destroy(g->solver);
    wend_query_destroy(g->query);
    wend_map_destroy(g->map);
    assert_int_equal(g->memory.bytes_held, 0);
}

/* Moves the player, and clears a little room for it. */
static void move_ends(game *g, wn_random *random, bool is_toward) {
    wend_cell cell = {wn_random_below(random, ROWS - 4), wn_random_below(random, COLS - 4)};
    fill_clipped(g->map, cell, 4, 4, WEND_OPEN);
    wend_query_clear_ends(g->query);
    assert_ok((is_toward ? wend_query_add_toward : wend_query_add_start)(g->query, cell, NULL));
}

static wend_status fill(game *g) {
    return wend_solve_field(g->solver, g->map, g->query, g->field, NULL);
}

static void assert_as_in_a_new_answer(const game *g) {
    wend_answer *answer = solve(g->map, g->query);
    const wend_field *fresh = wend_answer_field(answer);
    assert_memory_equal(g->costs, wend_field_costs(fresh), sizeof g->costs);
    assert_int_equal(wend_field_reached(g->field), wend_answer_reached(answer));
    assert_true(wend_field_farthest(g->field) == wend_answer_farthest(answer));
    static int32_t copied[ROWS * COLS];
    wend_field_copy_next(g->field, copied);
    for (wend_cell at = {0, 0}; at.row < ROWS; at.row++)
        for (at.col = 0; at.col < COLS; at.col++) {
            wend_cell next = wend_field_next(fresh, at);
            require(wn_same_cell(wend_field_next(g->field, at), next));
            require(copied[at.row * COLS + at.col] == next.row * COLS + next.col);
        }
    wend_answer_destroy(answer);
}

static void assert_is_empty(const game *g) {
    for (int32_t at = 0; at < CELLS; at++) require(isinf(g->costs[at]));
    assert_int_equal(wend_field_reached(g->field), WEND_NONE);
    assert_true(wend_field_farthest(g->field) == WEND_NONE);
}

static void frames_after_the_first_allocate_nothing(void **state) {
    (void)state;
    wn_random random = test_random(1);
    static game g;
    for (size_t i = 0; i < 2 * WN_COUNT_OF(games); i++) {
        begin(&g, games[i / 2], &random);
        int64_t requests = 0;
        for (int64_t frame = 0; frame < test_rounds(6, 200); frame++) {
            move_ends(&g, &random, i % 2);
            assert_ok(fill(&g));
            if (!frame) requests = g.memory.requests;
            if (g.memory.requests != requests) fail_msg("game %zu allocates", i / 2);
        }
        assert_as_in_a_new_answer(&g);
        end(&g);
    }
}

/* Each engine must also clear up after each other one. */
static void a_refill_leaves_nothing_of_the_last_field(void **state) {
    (void)state;
    wn_random random = test_random(2);
    static game g;
    begin(&g, games[0], &random);
    assert_is_empty(&g);
    for (int64_t frame = test_rounds(100, 3000); frame > 0; frame--) {
        static const char *const limits[] = {"0", "3", "9", "12", "40", "1e9"};
        assert_ok(wend_query_set(g.query, "within", limits[wn_random_below(&random, 6)], NULL));
        assert_ok(wend_query_set_diagonal(g.query, wn_random_below(&random, 4), NULL));
        assert_ok(
            wend_query_set(g.query, "diagonal-cost", frame % 3 ? "1" : "1.4142135623730951", NULL));
        move_ends(&g, &random, frame % 2);
        assert_ok(fill(&g));
        assert_as_in_a_new_answer(&g);
    }
    end(&g);
}

static void a_cell_costs_what_its_shortest_route_does(void **state) {
    (void)state;
    wn_random random = test_random(3);
    static game g;
    for (size_t i = 0; i < WN_COUNT_OF(games); i++) {
        begin(&g, games[i], &random);
        move_ends(&g, &random, false);
        assert_ok(fill(&g));
        for (int tries = 0; tries < 8; tries++) {
            wend_cell goal = random_cell(&random, g.map);
            wend_query *query = query_of(WEND_SHORTEST, *wend_query_start(g.query), goal);
            for (const char *const *name = games[i].settings; *name; name += 2)
                if (strcmp(*name, "within") != 0)
                    assert_ok(wend_query_set(query, name[0], name[1], NULL));
            wend_answer *answer = solve(g.map, query);
            double best = wend_route_cost(wend_answer_route(answer));
            double cost = wend_field_cost(g.field, goal);
            if (best < 0 || best > g.query->within) assert_true(isinf(cost));
            else assert_true(fabs(cost - best) <= (best == floor(best) ? 0 : 1e-12 * best));
            wend_answer_destroy(answer);
            wend_query_destroy(query);
        }
        end(&g);
    }
}

static wend_poll_result stop_in_the_end(void *polls_left, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)polls_left)-- ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static void a_fill_that_fails_leaves_no_field(void **state) {
    (void)state;
    wn_random random = test_random(4);
    static game g;
    for (size_t i = 0; i < WN_COUNT_OF(games); i++) {
        begin(&g, games[i], &random);
        move_ends(&g, &random, i % 2);
        for (int64_t point = 0;; point += 1 + point) {
            g.memory.refuse = g.memory.requests + point;
            if (fill(&g) == WEND_OK) break;
            assert_is_empty(&g);
        }
        g.memory.refuse = WEND_NONE;
        int64_t polls_left = 0;
        wend_solver_set_poll(g.solver, stop_in_the_end, &polls_left);
        g.solver->run.work_per_poll = 16;
        for (int64_t point = 0;; point += 1 + 2 * point) {
            polls_left = point;
            wend_status status = fill(&g);
            assert_int_equal(status, polls_left < 0 ? WEND_ERROR_TIME_LIMIT : WEND_OK);
            if (status == WEND_OK) break;
            assert_is_empty(&g);
        }
        assert_as_in_a_new_answer(&g);
        wend_solver_set_memory_limit(g.solver, 100);
        assert_int_equal(fill(&g), WEND_ERROR_MEMORY);
        assert_is_empty(&g);
        end(&g);
    }
}

static void mistakes_are_refused_and_leave_no_field(void **state) {
    (void)state;
    wn_random random = test_random(5);
    static game g;
    begin(&g, games[0], &random);
    move_ends(&g, &random, false);
    wend_map *small = map_of("../..");
    wend_query *route = query_of(WEND_SHORTEST, *wend_query_start(g.query), (wend_cell){0, 0});
    const wend_map *maps[] = {small, g.map, NULL};
    const wend_query *queries[] = {g.query, route, g.query};
    const char *phrases[] = {"70 x 90 cells, and the map 2 x 2", "not shortest", "NULL"};
    for (int i = 0; i < 3; i++) {
        wend_error error;
        assert_ok(fill(&g));
        assert_int_equal(wend_solve_field(g.solver, maps[i], queries[i], g.field, &error),
                         WEND_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, phrases[i]));
        assert_is_empty(&g);
    }
    assert_ok(fill(&g));
    const wend_cell outside = {ROWS, -1};
    assert_true(isinf(wend_field_cost(g.field, outside)));
    assert_true(wn_same_cell(wend_field_next(g.field, outside), outside));
    wend_error error;
    assert_int_equal(wend_solve_field(g.solver, g.map, g.query, NULL, &error), WEND_ERROR_ARGUMENT);
    assert_string_equal(error.message, "wend_solve_field was given NULL");
    wend_field *field = NULL;
    assert_int_equal(wend_field_create(NULL, 0, 5, NULL, &field, NULL), WEND_ERROR_ARGUMENT);
    assert_null(field);
    wend_query_destroy(route);
    wend_map_destroy(small);
    end(&g);
}

/* The mark stands for all the far cells, which neither the search nor the clearing may visit. */
static void within_costs_only_its_area(void **state) {
    (void)state;
    enum { SIDE = 1000 };
    static const char *const settings[][2] = {
        {"diagonal", "never"}, {"diagonal", "always"}, {"breaks", "1"}};
    static double costs[SIDE * SIDE];
    wend_map *map = NULL;
    wend_solver *solver = NULL;
    wend_field *field = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_field_create(NULL, SIDE, SIDE, costs, &field, NULL));
    costs[SIDE - 1] = -1;
    for (int32_t frame = 0; frame < 9; frame++) {
        wend_query *query = NULL;
        assert_ok(wend_query_create(NULL, WEND_DISTANCES, &query, NULL));
        assert_ok(wend_query_set(query, settings[frame / 3][0], settings[frame / 3][1], NULL));
        assert_ok(wend_query_set(query, "within", "10", NULL));
        assert_ok(wend_query_add_toward(query, (wend_cell){20 + frame, 30}, NULL));
        assert_ok(wend_query_add_toward(query, (wend_cell){900, 900 + frame}, NULL));
        assert_ok(wend_solve_field(solver, map, query, field, NULL));
        assert_true(wend_field_farthest(field) == 10 && costs[SIDE - 1] == -1);
        assert_in_range(solver->run.progress.work, 1, SIDE * SIDE / 20);
        wend_query_destroy(query);
    }
    wend_field_destroy(field);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

static void no_route_makes_no_array(void **state) {
    (void)state;
    enum { SIDE = 600 };
    wend_map *map = NULL;
    wend_solver *solver = NULL;
    wend_query *query = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_query_create(NULL, WEND_DISTANCES, &query, NULL));
    wend_solver_set_memory_limit(solver, (size_t)2 * SIDE * SIDE);
    for (int no_route = 0; no_route < 2; no_route++) {
        wend_answer *answer = NULL;
        assert_ok(wend_query_set(query, "no-route", no_route ? "true" : "false", NULL));
        assert_ok(wend_solve(solver, map, query, &answer, NULL));
        assert_null(wend_answer_field(answer));
        assert_int_equal(wend_answer_verdict(answer), no_route ? WEND_YES : WEND_UNKNOWN);
        assert_int_equal(wend_answer_reached(answer), no_route ? SIDE * SIDE : WEND_NONE);
        assert_true(wend_answer_farthest(answer) == (no_route ? 2 * (SIDE - 1) : WEND_NONE));
        wend_answer_destroy(answer);
    }
    wend_query_destroy(query);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_after_the_first_allocate_nothing),
        cmocka_unit_test(a_refill_leaves_nothing_of_the_last_field),
        cmocka_unit_test(a_cell_costs_what_its_shortest_route_does),
        cmocka_unit_test(a_fill_that_fails_leaves_no_field),
        cmocka_unit_test(mistakes_are_refused_and_leave_no_field),
        cmocka_unit_test(within_costs_only_its_area),
        cmocka_unit_test(no_route_makes_no_array),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
