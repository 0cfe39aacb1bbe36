/* The general search at sizes and in corners that random mixtures do not reach. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "grid/directions.h"
#include "query/solve/solver.h"
#include "support/test.h"

#define RULES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct outcome {
    wend_status status;
    wend_error error;
    wend_answer *answer;
    uint64_t work;
    size_t bytes; /* that the solver keeps */
} outcome;

/* `rules` are names and values by turns. Takes over the map. */
static outcome ask_within(size_t limit, wend_map *map, wend_question question,
                          const char *const *rules) {
    wend_query *query = NULL;
    wend_solver *solver = NULL;
    outcome result = {0};
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    for (; *rules; rules += 2) assert_ok(wend_query_set(query, rules[0], rules[1], NULL));
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_solver_set_memory_limit(solver, limit);
    result.status = wend_solve(solver, map, query, &result.answer, &result.error);
    result.work = solver->run.progress.work;
    result.bytes = solver->meter.used;
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(map);
    return result;
}

static outcome ask(wend_map *map, wend_question question, const char *const *rules) {
    return ask_within(0, map, question, rules);
}

static wend_map *open_map(int32_t rows, int32_t cols) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, rows, cols, &map, NULL));
    return map;
}

/* Takes over the answer. */
static void assert_costs(outcome result, double cost) {
    assert_ok(result.status);
    assert_int_equal(wend_answer_verdict(result.answer), WEND_YES);
    assert_true(wend_route_cost(wend_answer_route(result.answer)) == cost);
    wend_answer_destroy(result.answer);
}

static void assert_refused(outcome result, const char *phrase) {
    assert_int_not_equal(result.status, WEND_OK);
    assert_null(result.answer);
    if (!strstr(result.error.message, phrase))
        fail_msg("no '%s' in '%s'", phrase, result.error.message);
}

typedef struct key_rules {
    char texts[33][32];
    const char *rules[2 * 33 + 5];
} key_rules;

/* Key i lies at row 0, col 2i + 1. Its door is just after it, or else at the far end of row 1. */
static const char *const *keys_in_a_row(key_rules *room, int count, bool door_is_next,
                                        const char *goal) {
    const char **rule = room->rules;
    for (int i = 0; i < count; i++) {
        (void)snprintf(room->texts[i], sizeof *room->texts, "0,%d=%d,%d", 2 * i + 1, !door_is_next,
                       door_is_next ? 2 * i + 2 : 2 * count);
        *rule++ = "key";
        *rule++ = room->texts[i];
    }
    *rule++ = "to";
    *rule++ = goal;
    *rule = NULL;
    return room->rules;
}

static void memory_follows_the_states_that_are_reached(void **state) {
    (void)state;
    key_rules room;
    wend_map *map = open_map(2000, 2000);
    fill_clipped(map, (wend_cell){1, 0}, 1, 2000, WEND_SOLID);
    outcome result = ask(map, WEND_SHORTEST, keys_in_a_row(&room, 32, true, "0,99"));
    assert_true(result.bytes < 1 << 20); /* half of that is a bit for each cell */
    assert_costs(result, 99);
}

static void states_that_do_not_fit_give_unknown(void **state) {
    (void)state;
    key_rules room;
    outcome result = ask_within(4 << 20, open_map(2, 41), WEND_SHORTEST,
                                keys_in_a_row(&room, 20, false, "1,40"));
    assert_int_equal(wend_answer_reason(result.answer), WEND_REASON_MEMORY_LIMIT);
    wend_answer_destroy(result.answer);
    assert_costs(ask(open_map(2, 17), WEND_SHORTEST, keys_in_a_row(&room, 8, false, "1,16")), 17);
}

static void what_the_map_or_the_search_cannot_hold_is_refused(void **state) {
    (void)state;
    key_rules room;
    assert_refused(ask(open_map(1, 99), WEND_SHORTEST, keys_in_a_row(&room, 33, true, "0,98")),
                   "at most 32");
    assert_refused(ask(open_map(2, 2), WEND_SHORTEST, RULES("link", "0,0:2,0")),
                   "second cell of a link, row 2");
    assert_refused(ask(open_map(2, 2), WEND_SHORTEST, RULES("via", "0,-1")),
                   "checkpoint, row 0 col -1");
    assert_refused(ask(open_map(2, 2), WEND_SHORTEST, RULES("key", "0,0=5,5")), "door, row 5");
    assert_refused(ask(open_map(2, 2), WEND_SHORTEST, RULES("one-way", "true")), "`locate`");
    assert_refused(ask(open_map(2, 2), WEND_SHORTEST, RULES("steps", "four", "facing", "U")),
                   "`steps` does not support `facing`");
    assert_refused(ask(open_map(2, 2), WEND_DISTANCES, RULES("from", "0,0", "toward", "1,1")),
                   "not both");
    const char *many = "four:uses=100000000";
    assert_refused(
        ask(open_map(2, 2), WEND_SHORTEST, RULES("steps", many, "steps", many, "steps", many)),
        "such sizes");
    assert_costs(ask(open_map(2, 2), WEND_SHORTEST,
                     RULES("steps", many, "steps", many, "steps", "R:uses=99999999999")),
                 2);
}

static void a_cost_that_overflows_is_an_error_and_never_a_no(void **state) {
    (void)state;
    const char *dear = "four:cost=1e308";
    assert_costs(ask(open_map(1, 2), WEND_SHORTEST, RULES("steps", dear)), 1e308);
    assert_refused(ask(open_map(1, 4), WEND_SHORTEST, RULES("steps", dear)), "add up");
    assert_refused(ask(open_map(1, 4), WEND_SHORTEST, RULES("steps", dear, "breaks", "1")),
                   "add up");
    assert_refused(ask(open_map(1, 4), WEND_DISTANCES, RULES("steps", dear)), "add up");
    assert_refused(ask(map_of(".#.."), WEND_WALLS, RULES("steps", dear)), "add up");
    assert_refused(ask(open_map(1, 2), WEND_SHORTEST, RULES("turn-cost", "1e308", "facing", "L")),
                   "add up");
    assert_costs(ask(open_map(1, 3), WEND_SHORTEST, RULES("turn-cost", "1e308", "facing", "R")), 2);
}

/* In doubles, 0.1 + 0.2 is a little more than 0.3. */
static void costs_that_differ_only_by_rounding_tie(void **state) {
    (void)state;
    wend_map *map = map_of("DS.D");
    assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_WALL, NULL));
    assert_ok(wend_map_set_real_costs(map, (double[]){0.3, 0, 0.1, 0.2}, 4, 1, NULL));
    assert_costs(ask(map, WEND_SHORTEST, RULES("breaks", "1")), 0.1 + 0.2);
}

static void steps_may_be_many_and_long(void **state) {
    (void)state;
    char set[1024] = "0,1000000000/-1000000000,0";
    for (int right = 1, used = (int)strlen(set); right <= 70; right++)
        used += snprintf(set + used, sizeof set - used, "/1,%d", right);
    assert_costs(ask(open_map(4, 211), WEND_SHORTEST, RULES("steps", set)), 3);
    assert_costs(ask(open_map(100, 1), WEND_SHORTEST, RULES("steps", "40,0/-21,0")), 4);
}

static void a_region_of_one_cost_is_settled_in_the_order_of_its_ties(void **state) {
    (void)state;
    wn_random random = test_random(157);
    wend_map *map = random_map(&random, 200, 200, 45, 0);
    assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
    outcome result = ask(map, WEND_SHORTEST, RULES("steps", "four:cost=0", "breaks", "any"));
    assert_true(result.work < 200 * 200 * 20);
    assert_costs(result, 0);
}

/* The left half makes the keys of the queue wide, and the right half then lies within one of them.
 */
static void costs_of_every_size_give_the_same_field_for_little_work(void **state) {
    (void)state;
    enum { SIDE = 200 };
    static double costs[SIDE][SIDE];
    wn_random random = test_random(159);
    for (int round = 0; round < 2; round++) {
        wend_map *map = random_map(&random, SIDE, SIDE, 20 * round, 0);
        for (int i = 0; i < SIDE * SIDE; i++) {
            double cost = exp2((double)wn_random_below(&random, 1000) / 100);
            costs[i / SIDE][i % SIDE] = i % SIDE < SIDE / 2 ? cost : cost * 1e-6;
        }
        costs[0][0] = 0;
        assert_ok(wend_map_set_real_costs(map, *costs, SIDE, 1, NULL));
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        outcome result = ask(map, WEND_DISTANCES, RULES("breaks", round ? "any" : "0"));
        const wend_field *field = wend_answer_field(result.answer);
        assert_true(result.work < SIDE * SIDE * 40);
        for (int i = 1; i < SIDE * SIDE; i++) {
            wend_cell cell = {i / SIDE, i % SIDE};
            double before = INFINITY;
            for (int side = 0; side < WN_SIDES; side++)
                before = fmin(before, wend_field_cost(field, wn_toward(cell, 2 * side, 1)));
            double expected = before + costs[cell.row][cell.col];
            assert_true(fabs(wend_field_cost(field, cell) - expected) <= expected * 1e-11);
        }
        wend_answer_destroy(result.answer);
    }
}

static void a_budget_that_does_not_bind_costs_one_search(void **state) {
    (void)state;
    uint64_t work[2];
    for (int i = 0; i < 2; i++) {
        wn_random random = test_random(158);
        wend_map *map = random_map(&random, 100, 100, 40, 0);
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        outcome result =
            ask(map, WEND_SHORTEST, RULES("turn-cost", "1", "breaks", i ? "150" : "any"));
        work[i] = result.work;
        assert_costs(result, 199);
    }
    assert_true(work[1] < 2 * work[0]);
}

static void a_budget_that_binds_costs_a_few_searches(void **state) {
    (void)state;
    uint64_t work[2];
    for (int i = 0; i < 2; i++) {
        wn_random random = test_random(160);
        wend_map *map = random_map(&random, 200, 200, 50, 0);
        assert_ok(wend_map_set(map, (wend_cell){0, 0}, WEND_OPEN, NULL));
        outcome result =
            ask(map, WEND_SHORTEST, RULES("diagonal", "one", "breaks", i ? "50" : "any"));
        work[i] = result.work;
        assert_int_equal(wend_route_breaks(wend_answer_route(result.answer)) > 50, !i);
        assert_int_equal(wend_answer_verdict(result.answer), WEND_YES);
        wend_answer_destroy(result.answer);
    }
    assert_true(work[1] < 12 * work[0]);
    /* The budget may also be just what the goal needs. */
    assert_costs(ask(map_of("S#########D/.########.."), WEND_SHORTEST,
                     RULES("turn-cost", "1", "breaks", "8")),
                 14);
}

/* One break saves as much before this corridor as after it. So each of its cells has two states,
 * and neither is on every route. */
static wend_map *long_corridor(void) {
    wend_map *map = open_map(2, 400);
    fill_clipped(map, (wend_cell){1, 3}, 1, 394, WEND_SOLID);
    assert_ok(wend_map_set(map, (wend_cell){0, 1}, WEND_WALL, NULL));
    assert_ok(wend_map_set(map, (wend_cell){0, 398}, WEND_WALL, NULL));
    return map;
}

static void a_cell_is_on_every_route_even_if_none_of_its_states_is(void **state) {
    (void)state;
    outcome result =
        ask(long_corridor(), WEND_SHORTEST, RULES("to", "0,399", "breaks", "1", "all", "true"));
    size_t some = 0, every = 0;
    wend_answer_on_some(result.answer, &some);
    wend_answer_on_every(result.answer, &every);
    assert_int_equal(some, 406);
    assert_int_equal(every, 398);
    assert_costs(result, 401);
}

/* The same corridor, with two links that overlap and cost just as much as walking. */
static void a_link_avoids_the_cells_that_it_leaps_over(void **state) {
    (void)state;
    outcome result = ask(long_corridor(), WEND_SHORTEST,
                         RULES("to", "0,399", "breaks", "1", "all", "true", "link",
                               "0,20:0,300:280", "link", "0,250:0,390:140"));
    size_t every = 0;
    wend_answer_on_every(result.answer, &every);
    assert_int_equal(every, 20 + 9);
    assert_costs(result, 401);
}

/* Sums of tenths drift by more than the usual tolerance over so many moves. */
static void rounding_on_a_long_route_loses_no_cell_and_invents_no_saving(void **state) {
    (void)state;
    enum { COLS = 300000 };
    for (int i = 0; i < 2; i++) {
        wend_map *map = open_map(2, COLS);
        assert_ok(wend_map_fill_real_cost(map, (wend_cell){0, 0}, 2, COLS, 0.1, NULL));
        fill_clipped(map, (wend_cell){1, 0}, 1, COLS - 1, WEND_SOLID);
        assert_ok(wend_map_set(map, (wend_cell){1, COLS - 2}, WEND_WALL, NULL));
        outcome result =
            ask(map, i ? WEND_WALLS : WEND_SHORTEST, RULES("all", i ? "false" : "true"));
        size_t every = 0;
        wend_answer_on_every(result.answer, &every);
        assert_int_equal(wend_answer_verdict(result.answer), WEND_YES);
        assert_int_equal(every, i ? 0 : COLS + 1);
        assert_int_equal(wend_answer_wall_count(result.answer), 0);
        wend_answer_destroy(result.answer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_follows_the_states_that_are_reached),
        cmocka_unit_test(states_that_do_not_fit_give_unknown),
        cmocka_unit_test(what_the_map_or_the_search_cannot_hold_is_refused),
        cmocka_unit_test(a_cost_that_overflows_is_an_error_and_never_a_no),
        cmocka_unit_test(costs_that_differ_only_by_rounding_tie),
        cmocka_unit_test(steps_may_be_many_and_long),
        cmocka_unit_test(a_region_of_one_cost_is_settled_in_the_order_of_its_ties),
        cmocka_unit_test(costs_of_every_size_give_the_same_field_for_little_work),
        cmocka_unit_test(a_budget_that_does_not_bind_costs_one_search),
        cmocka_unit_test(a_budget_that_binds_costs_a_few_searches),
        cmocka_unit_test(a_cell_is_on_every_route_even_if_none_of_its_states_is),
        cmocka_unit_test(a_link_avoids_the_cells_that_it_leaps_over),
        cmocka_unit_test(rounding_on_a_long_route_loses_no_cell_and_invents_no_saving)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
