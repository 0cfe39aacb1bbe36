/* Distance fields alone, against the oracle. */
#include <math.h>

#include "shortest/weighted/dial.h"
#include "support/every_cost.h"
#include "support/faults.h"

#define PICK(random, array) ((array)[wn_random_below(random, WN_COUNT_OF(array))])

enum { MOST_SOURCES = 3 };

typedef struct trial {
    wend_map *map;
    wn_dial_rules rules;
    wend_cell sources[MOST_SOURCES];
    size_t source_count;
    exact_cost *expected;
} trial;

/* Shapes from one cell to several tiles and strips, and thin ones, whose tiles are not square. */
static trial any_trial(wn_random *random) {
    static const wend_cell sizes[] = {{4, 4},    {12, 12}, {12, 12},  {70, 70}, {200, 135},
                                      {2, 1100}, {9, 600}, {1100, 5}, {300, 30}};
    static const int32_t walls[] = {0, 0, 10, 30}, least[] = {1, 1, 1, 248};
    static const int32_t spans[] = {0, 1, 8, WEND_MAX_COST};
    wend_cell size = PICK(random, sizes);
    size.row = wn_random_between(random, size.row / 4 + size.row % 2, size.row);
    size.col = wn_random_between(random, size.col / 4 + size.col % 2, size.col);
    int32_t wall_percent = PICK(random, walls);
    trial t = {
        .map = random_map(random, size.row + !size.row, size.col, wall_percent, wall_percent / 5)};
    int32_t low = PICK(random, least);
    int32_t high = low + PICK(random, spans);
    for (wend_cell at = {0, 0}; at.row < t.map->rows; at.row++)
        for (at.col = 0; at.col < t.map->cols; at.col++) {
            int32_t cost = wn_random_between(random, low, (int32_t)wn_min(high, WEND_MAX_COST));
            assert_ok(wend_map_set_cost(t.map, at, cost, NULL));
        }
    t.rules = (wn_dial_rules){.map = t.map, .backward = wn_random_percent(random, 50)};
    t.rules.diagonal = (wend_diagonal)wn_random_below(random, 3);
    for (int32_t left = wn_random_between(random, 1, MOST_SOURCES); left > 0; left--) {
        wend_cell cell = random_cell(random, t.map);
        if (t.source_count && wn_same_cell(cell, t.sources[0])) continue;
        if (t.source_count == 2 && wn_same_cell(cell, t.sources[1])) continue;
        assert_ok(wend_map_set(t.map, cell, WEND_OPEN, NULL));
        t.sources[t.source_count++] = cell;
    }
    t.expected = every_cost(t.map, t.rules.diagonal, t.sources, t.source_count, t.rules.backward);
    return t;
}

static void end_trial(trial *t) {
    free(t->expected);
    wend_map_destroy(t->map);
}

static bool begin(wn_dial *field, wn_run *run, const trial *t) {
    bool ready = wn_dial_reset(field, run, &run->scratch, t->rules);
    for (size_t i = 0; ready && i < t->source_count; i++)
        ready = wn_dial_add_source(field, t->sources[i]);
    return ready;
}

static wn_dial *new_field(wn_run *run) {
    wn_dial *field = wn_take_zeroed(run, 1, sizeof *field);
    require(field);
    return field;
}

static exact_cost expected_at(const trial *t, wend_cell cell) {
    return t->expected[cell.row * t->map->cols + cell.col];
}

static double value_of(exact_cost cost) {
    return cost.straight == WEND_NONE
               ? NAN
               : (double)cost.straight + (double)cost.diagonal * 1.4142135623730951;
}

/* The step is legal, and saves exactly what it costs. Returns false at a source. */
static bool take_best_step(const wn_dial *field, const trial *t, wend_cell *cell) {
    wend_cell from = *cell;
    exact_cost before = expected_at(t, from);
    bool moved = wn_dial_step(field, cell);
    assert_int_equal(moved, before.straight || before.diagonal);
    if (!moved) return false;
    exact_cost move = t->rules.backward ? cost_of_move(t->map, t->rules.diagonal, from, *cell)
                                        : cost_of_move(t->map, t->rules.diagonal, *cell, from);
    assert_int_not_equal(move.straight, WEND_NONE);
    assert_int_equal(expected_at(t, *cell).straight + move.straight, before.straight);
    assert_int_equal(expected_at(t, *cell).diagonal + move.diagonal, before.diagonal);
    return true;
}

/* Counts the cells, and keeps none. */
static bool fill_all(wn_dial *dial, wn_run *run, const trial *t) {
    return begin(dial, run, t) && wn_dial_fill(dial, INFINITY, &(wend_field){0});
}

static void assert_fills(wn_dial *dial, wn_run *run, const trial *t, double within) {
    wend_field *field = NULL, totals = {0};
    assert_ok(wend_field_create(NULL, t->map->rows, t->map->cols, NULL, &field, NULL));
    field->reached = 0;
    assert_true(begin(dial, run, t) && wn_dial_fill(dial, within, &totals));
    assert_true(begin(dial, run, t) && wn_dial_fill(dial, within, field));
    int64_t reached = 0;
    double farthest = 0;
    for (wend_cell at = {0, 0}; at.row < t->map->rows; at.row++)
        for (at.col = 0; at.col < t->map->cols; at.col++) {
            double expected = value_of(expected_at(t, at)), cost = wend_field_cost(field, at);
            double slack = expected_at(t, at).diagonal ? 1e-14 * expected : 0;
            assert_true(expected <= within ? fabs(cost - expected) <= slack : isinf(cost));
            if (isinf(cost)) continue;
            wend_cell next = at;
            take_best_step(dial, t, &next);
            assert_true(wn_same_cell(wend_field_next(field, at), next));
            reached++;
            farthest = fmax(farthest, cost);
        }
    assert_true(field->reached == reached && field->farthest == farthest);
    assert_true(totals.reached == reached && totals.farthest == farthest);
    wend_field_destroy(field);
}

static void assert_reaches(wn_dial *field, wn_run *run, const trial *t, wend_cell cell) {
    if (!wn_is_open(t->map, cell)) return;
    bool has_route = expected_at(t, cell).straight != WEND_NONE;
    assert_true(begin(field, run, t));
    assert_int_equal(wn_dial_reach(field, cell), has_route);
    while (has_route) has_route = take_best_step(field, t, &cell);
}

/* One field serves all the maps, so that whatever it keeps is put to the test. */
static void fields_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(1);
    wn_run run = wn_run_make(NULL, NULL);
    wn_dial *field = new_field(&run);
    for (int64_t round = 0; round < test_rounds(250, 10000); round++) {
        trial t = any_trial(&random);
        assert_fills(field, &run, &t, INFINITY);
        double within = value_of(expected_at(&t, random_cell(&random, t.map)));
        assert_fills(field, &run, &t, isnan(within) ? 0 : (double)(int64_t)within);
        for (int i = 0; i < 4; i++) assert_reaches(field, &run, &t, random_cell(&random, t.map));
        end_trial(&t);
    }
    wn_heap_destroy(&run.scratch);
}

/* The layers' waypoints, and so their routes, depend on the order within a bucket. */
static void every_level_settles_in_the_same_order(void **state) {
    (void)state;
    wn_random random = test_random(2);
    wn_run runs[2] = {wn_run_make(NULL, NULL), wn_run_make(NULL, NULL)};
    runs[1].cpu = WN_CPU_PORTABLE;
    wn_cost_grid *grids[2] = {&new_field(&runs[0])->eight_moves, &new_field(&runs[1])->eight_moves};
    for (int64_t round = 0; round < test_rounds(60, 2000); round++) {
        trial t = any_trial(&random);
        t.rules.enters_walls = round % 2;
        for (int i = 0; i < 2; i++)
            assert_true(wn_cost_grid_reset(grids[i], &runs[i], &runs[i].scratch, t.rules) &&
                        wn_cost_grid_add_source(grids[i], t.sources[0]));
        for (uint32_t front; (front = wn_cost_grid_front(grids[0])) != WN_NO_BUCKET;) {
            assert_true(wn_cost_grid_settle(grids[0], front));
            assert_true(wn_cost_grid_settle(grids[1], front));
            assert_memory_equal(grids[0]->open, grids[1]->open, sizeof grids[0]->open);
            assert_memory_equal(grids[0]->walls, grids[1]->walls, sizeof grids[0]->walls);
        }
        end_trial(&t);
    }
    for (int i = 0; i < 2; i++) wn_heap_destroy(&runs[i].scratch);
}

/* Each allocation fails in turn. The same field must then be right, and next allocate nothing. */
static void a_field_outlives_a_failure_and_stays_warm(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = 0; round < test_rounds(12, 200); round++) {
        trial t = any_trial(&random);
        bool failed = true;
        for (int64_t refuse = 1; failed; refuse += 1 + refuse / 3) {
            faulty_memory memory = {.refuse = refuse};
            wend_allocator allocator = faulty_allocator(&memory);
            wn_run run = wn_run_make(&allocator, NULL);
            wn_dial *field = new_field(&run);
            failed = !fill_all(field, &run, &t);
            assert_int_equal(failed, memory.requests > refuse);
            memory.refuse = WEND_NONE;
            wn_run_restart(&run);
            assert_fills(field, &run, &t, INFINITY);
            int64_t requests = memory.requests;
            assert_true(fill_all(field, &run, &t));
            assert_int_equal(memory.requests, requests);
            wn_heap_destroy(&run.scratch);
        }
        end_trial(&t);
    }
}

static void a_whole_field_takes_a_few_bytes_a_cell(void **state) {
    (void)state;
    enum { SIDE = 1500 };
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    for (wend_diagonal rule = WEND_DIAGONAL_NEVER; rule <= WEND_DIAGONAL_CLEAR; rule++) {
        wn_meter meter = {.limit = (size_t)4 * SIDE * SIDE};
        wn_run run = wn_run_make(NULL, &meter);
        wn_dial *field = new_field(&run);
        trial t = {.rules = {.map = map, .diagonal = rule}, .source_count = 1};
        assert_true(fill_all(field, &run, &t));
        wn_heap_destroy(&run.scratch);
    }
    wend_map_destroy(map);
}

int main(void) {
    skip_missing_cpu_level();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_agree_with_the_oracle),
        cmocka_unit_test(every_level_settles_in_the_same_order),
        cmocka_unit_test(a_field_outlives_a_failure_and_stays_warm),
        cmocka_unit_test(a_whole_field_takes_a_few_bytes_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
