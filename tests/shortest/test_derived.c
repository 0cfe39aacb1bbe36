/* The derived map, against its definition worked out cell by cell. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "query/solve/solver.h"
#include "shortest/derived/derived.h"
#include "support/faults.h"

enum { MOST_CELLS = 1000, FAR = 1 << 20 };

typedef struct oracle {
    const wend_map *map;
    int32_t rows, cols, size;
    double radius;
    bool is_open[MOST_CELLS]; /* with the ways out */
} oracle;

static wend_cell cell_of(const oracle *o, int at) {
    return (wend_cell){at / o->cols, at % o->cols};
}

/* Lowers the moves to each cell until nothing changes. Only the clearance is entered. */
static void relax(const oracle *o, int32_t *moves) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; at < o->rows * o->cols; at++) {
            wend_cell cell = cell_of(o, at);
            const int next[] = {cell.col ? at - 1 : at, cell.col + 1 < o->cols ? at + 1 : at,
                                cell.row ? at - o->cols : at,
                                cell.row + 1 < o->rows ? at + o->cols : at};
            for (int i = 0; i < 4 && wend_map_in_clearance(o->map, cell); i++)
                if (moves[next[i]] + 1 < moves[at]) moves[at] = moves[next[i]] + 1, changed = true;
        }
    }
}

static bool open_way_out(oracle *o, wend_cell start) {
    if (!wend_map_in_clearance(o->map, start)) return true;
    int32_t from_start[MOST_CELLS] = {0}, to_open[MOST_CELLS] = {0};
    int first = start.row * o->cols + start.col;
    for (int at = 0; at < o->rows * o->cols; at++) {
        from_start[at] = at == first ? 0 : FAR;
        to_open[at] = wend_map_kind(o->map, cell_of(o, at)) == WEND_OPEN ? 0 : FAR;
    }
    relax(o, from_start);
    relax(o, to_open);
    for (int at = 0; at < o->rows * o->cols; at++)
        o->is_open[at] |= from_start[at] + to_open[at] == to_open[first];
    return to_open[first] < FAR;
}

static wend_kind kind_of(const oracle *o, wend_cell cell) {
    bool fits = cell.row + o->size <= o->rows && cell.col + o->size <= o->cols;
    for (int row = 0; fits && row < o->size; row++)
        for (int col = 0; fits && col < o->size; col++)
            fits = o->is_open[(cell.row + row) * o->cols + cell.col + col];
    if (fits) return WEND_OPEN;
    return o->size > 1 ? WEND_SOLID : wend_map_kind(o->map, cell);
}

static double cost_of(const oracle *o, wend_cell cell) {
    double distance = INFINITY;
    for (int at = 0; o->radius > 0 && at < o->rows * o->cols; at++) {
        if (o->is_open[at]) continue;
        wend_cell other = cell_of(o, at);
        double down = fmax(0, fmax(cell.row - other.row, other.row - (cell.row + o->size - 1)));
        double across = fmax(0, fmax(cell.col - other.col, other.col - (cell.col + o->size - 1)));
        distance = fmin(distance, sqrt(down * down + across * across));
    }
    double cost = wend_map_real_cost(o->map, cell);
    return distance < o->radius ? cost * (1 + 4 * (1 - distance / o->radius)) : cost;
}

static void assert_is_derived(const oracle *o, const wend_map *derived) {
    bool has_costs = false, has_byte_costs = true;
    for (int at = 0; at < o->rows * o->cols; at++) {
        wend_cell cell = cell_of(o, at);
        assert_int_equal(wend_map_kind(derived, cell), kind_of(o, cell));
        double cost = wend_map_real_cost(derived, cell);
        assert_true(fabs(cost - cost_of(o, cell)) <= 1e-13 * cost && cost >= derived->least_cost);
        has_costs |= cost != 1;
        has_byte_costs &= cost == wend_map_cost(derived, cell);
    }
    assert_int_equal(wend_map_has_costs(derived), has_costs);
    assert_int_equal(wn_has_byte_costs(derived), has_byte_costs);
}

static wend_cell random_start(wn_random *random, const oracle *o) {
    wend_cell cell = random_cell(random, o->map);
    for (int tries = 0; tries < 20 && kind_of(o, cell) != WEND_OPEN && o->size > 1; tries++)
        cell = random_cell(random, o->map);
    return cell;
}

static void try_query(wn_random *random, wend_solver *solver, const wend_map *map, int32_t size,
                      double radius) {
    oracle o = {map, wend_map_rows(map), wend_map_cols(map), size, radius, {0}};
    for (int at = 0; at < o.rows * o.cols; at++)
        o.is_open[at] = wend_map_kind(map, cell_of(&o, at)) == WEND_OPEN;
    wend_cell starts[2];
    wend_query query = wn_query_make(WEND_DISTANCES);
    query.size = size;
    query.starts.items = starts;
    bool is_sound = true;
    for (int i = 0; i < 2; i++) {
        wend_cell start = random_start(random, &o);
        if (wend_map_kind(map, start) != WEND_OPEN && !wend_map_in_clearance(map, start)) continue;
        starts[query.starts.count++] = start;
        is_sound &= open_way_out(&o, start);
    }
    for (size_t i = 0; i < query.starts.count; i++) is_sound &= kind_of(&o, starts[i]) == WEND_OPEN;
    wn_task task = {map,          &query,        NULL,
                    &solver->run, &solver->keep, &(wn_features){.keep_away = radius}};
    assert_int_equal(wn_derive_map(&task, NULL), is_sound ? WEND_OK : WEND_ERROR_ARGUMENT);
    if (is_sound) assert_is_derived(&o, task.map);
}

/* One solver serves all, so that what it keeps meets other maps, edits and radii. */
static void test_every_mixture_of_changes(void **state) {
    (void)state;
    static const double radii[] = {0, 0, 1e-200, 1, 1.5, 2, 2, 3, 4.7, 12, 1e300};
    wn_random random = test_random(1);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = 0; round < test_rounds(400, 20000); round++) {
        int32_t cols = wn_random_between(&random, 1, round % 4 ? 16 : 140);
        int32_t rows = wn_random_between(&random, 1, round % 4 ? 16 : 6);
        wend_map *map =
            random_map(&random, rows, cols, wn_random_below(&random, 7), round % 2 == 1);
        if (round % 3 == 0)
            assert_ok(wend_map_set_clearance(map, wn_random_between(&random, 2, 7) / 2.0, NULL));
        double radius = radii[wn_random_below(&random, WN_COUNT_OF(radii))];
        int32_t size = round % 5 < 3 ? 1 : wn_random_between(&random, 2, 6);
        for (int i = 0; i < 4; i++) {
            try_query(&random, solver, map, size, radius);
            wend_cell cell = random_cell(&random, map);
            int32_t change = wn_random_below(&random, 6);
            if (change == 0) assert_ok(wend_map_set(map, cell, WEND_WALL, NULL));
            if (change == 1) radius = radii[wn_random_below(&random, WN_COUNT_OF(radii))];
            if (change == 2)
                assert_ok(wend_map_fill_real_cost(map, cell, 1, 1,
                                                  wn_random_below(&random, 5) / 2.0, NULL));
            if (change == 3)
                assert_ok(wend_map_fill_cost(map, (wend_cell){0, 0}, rows, cols, 1, NULL));
        }
        wend_map_destroy(map);
    }
    wend_solver_destroy(solver);
}

static wend_query *query_with(wend_question question, wend_cell start, wend_cell goal,
                              const char *rule, const char *value) {
    wend_query *query = query_of(question, start, goal);
    assert_ok(wend_query_set(query, rule, value, NULL));
    return query;
}

/* The unit goes down by its size, across by one more, and up again. */
static void test_a_unit_wider_than_a_word(void **state) {
    (void)state;
    for (int32_t size = 60; size < 280; size += 17) {
        wend_map *map = NULL;
        assert_ok(wend_map_create(NULL, 2 * size, 2 * size + 1, &map, NULL));
        assert_ok(wend_map_set(map, (wend_cell){size - 1, size}, WEND_WALL, NULL));
        char text[12];
        (void)snprintf(text, sizeof text, "%d", (int)size);
        wend_query *query =
            query_with(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){0, size + 1}, "size", text);
        wend_answer *answer = solve(map, query);
        assert_int_equal(wend_route_moves(wend_answer_route(answer)), 3 * size + 1);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

static wend_status solve_once(const wend_map *map, wend_query *query, wend_answer **answer,
                              wend_error *error) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_status status = wend_solve(solver, map, query, answer, error);
    if (status == WEND_OK) assert_ok(wend_explain(solver, map, *answer, NULL));
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return status;
}

static void assert_refused(const wend_map *map, wend_query *query, const char *phrase) {
    wend_answer *answer = NULL;
    wend_error error;
    assert_int_equal(solve_once(map, query, &answer, &error), WEND_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, phrase));
}

static void test_a_large_unit_breaks_nothing_and_says_why(void **state) {
    (void)state;
    wend_map *map = map_of("..#../...../..#..");
    const wend_cell start = {0, 0}, goals[] = {{0, 3}, {2, 4}};
    const char *const reasons[] = {"2 x 2 cells cannot get to the goal",
                                   "does not fit at the goal"};
    for (int i = 0; i < 4; i++) {
        wend_query *query =
            query_with(i / 2 ? WEND_TRADEOFF : WEND_SHORTEST, start, goals[i % 2], "size", "2");
        assert_ok(wend_query_set(query, "breaks", "5", NULL));
        wend_answer *answer = NULL;
        assert_ok(solve_once(map, query, &answer, NULL));
        require(answer);
        assert_int_equal(wend_answer_reason(answer), WEND_REASON_UNREACHABLE);
        assert_non_null(strstr(answer->reason_text, reasons[i % 2]));
        assert_true(wn_bit(answer->reach.plane, 0) && !wn_bit(answer->reach.plane, 1));
        wend_answer_destroy(answer);
    }
    assert_refused(map, query_with(WEND_SHORTEST, (wend_cell){0, 1}, start, "size", "2"),
                   "does not fit at the start");
    assert_refused(map, query_with(WEND_SHORTEST, start, start, "size", "32768"),
                   "does not fit at the start");
    wend_map_destroy(map);
}

static void test_a_start_within_the_clearance(void **state) {
    (void)state;
    wend_map *map = map_of("#.......#......");
    assert_ok(wend_map_set_clearance(map, 3, NULL));
    const wend_cell start = {0, 1}, on_the_way = {0, 3}, beyond = {0, 14};
    for (int i = 0; i < 2; i++) {
        wend_answer *answer = NULL;
        assert_ok(solve_once(map, query_of(WEND_SHORTEST, start, i ? beyond : on_the_way), &answer,
                             NULL));
        assert_int_equal(wend_route_moves(wend_answer_route(answer)), i ? WEND_NONE : 2);
        assert_non_null(strstr(wend_answer_note(answer, 0), "within the clearance"));
        assert_null(wend_answer_note(answer, 1));
        wend_answer_destroy(answer);
    }
    assert_refused(map, query_of(WEND_SHORTEST, start, (wend_cell){0, 5}), "the goal, row 0 col 5");
    assert_refused(map, query_of(WEND_LONGEST, start, beyond), "the start, row 0 col 1");
    assert_ok(wend_map_set_clearance(map, 4, NULL));
    assert_refused(map, query_of(WEND_SHORTEST, start, beyond),
                   "as is every cell that it can reach");
    wend_map_destroy(map);
}

static void test_a_cost_that_overflows(void **state) {
    (void)state;
    wend_map *map = map_of("#..");
    assert_ok(wend_map_fill_real_cost(map, (wend_cell){0, 1}, 1, 1, 1e308, NULL));
    assert_refused(
        map, query_with(WEND_SHORTEST, (wend_cell){0, 2}, (wend_cell){0, 1}, "keep-away", "9"),
        "1.7e308");
    wend_map_destroy(map);
}

static void test_faults_and_a_warm_solver(void **state) {
    (void)state;
    wend_map *map = map_of("#........./........../........../........../......#.../..........");
    assert_ok(wend_map_set_clearance(map, 1, NULL));
    const wend_cell start = {0, 1};
    wend_query *query = query_with(WEND_SHORTEST, start, (wend_cell){4, 8}, "size", "2");
    assert_ok(wend_query_set(query, "keep-away", "2", NULL));
    assert_survives_faults(map, query);
    wend_query_destroy(query);

    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_solver *solver = NULL;
    wend_field *field = NULL;
    assert_ok(wend_solver_create(&allocator, &solver, NULL));
    assert_ok(wend_field_create(NULL, 6, 10, NULL, &field, NULL));
    assert_ok(wend_query_create(NULL, WEND_DISTANCES, &query, NULL));
    assert_ok(wend_query_set_start(query, start, NULL));
    assert_ok(wend_query_set(query, "size", "2", NULL));
    assert_ok(wend_query_set(query, "keep-away", "2", NULL));
    assert_ok(wend_solve_field(solver, map, query, field, NULL));
    int64_t requests = memory.requests;
    assert_ok(wend_map_set(map, (wend_cell){5, 6}, WEND_WALL, NULL));
    assert_ok(wend_solve_field(solver, map, query, field, NULL));
    assert_int_equal(memory.requests, requests);
    wend_field_destroy(field);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_mixture_of_changes),
        cmocka_unit_test(test_a_unit_wider_than_a_word),
        cmocka_unit_test(test_a_large_unit_breaks_nothing_and_says_why),
        cmocka_unit_test(test_a_start_within_the_clearance),
        cmocka_unit_test(test_a_cost_that_overflows),
        cmocka_unit_test(test_faults_and_a_warm_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
