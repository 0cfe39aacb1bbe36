/* Waypoints, against their definition. The oracle clips each line to each cell of its box. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "query/solve/solver.h"
#include "shortest/shortest.h"
#include "support/faults.h"

typedef struct oracle {
    const wend_map *map; /* the derived one */
    const wend_query *query;
    const wn_features *features;
    const wend_cell *cells;
} oracle;

static bool covers(const oracle *o, wend_cell position, wend_cell cell) {
    return cell.row >= position.row && cell.row < position.row + o->query->size &&
           cell.col >= position.col && cell.col < position.col + o->query->size;
}

static bool has_lock(const oracle *o, wend_cell cell, bool is_door) {
    for (size_t i = 0; i < o->features->locks.count; i++)
        if (o->features->locks.items[i].is_door == is_door &&
            covers(o, cell, o->features->locks.items[i].cell))
            return true;
    return false;
}

static bool has_arrow(const oracle *o, wend_cell cell) {
    for (size_t i = 0; i < o->features->arrows.count; i++)
        if (wn_same_cell(cell, o->features->arrows.items[i].cell)) return true;
    return false;
}

static bool is_stop(const oracle *o, wend_cell cell) {
    bool found = has_lock(o, cell, false) || has_lock(o, cell, true) || has_arrow(o, cell) ||
                 wend_map_kind(o->map, cell) == WEND_WALL;
    for (size_t i = 0; i < o->query->via.count; i++)
        found |= wn_same_cell(cell, o->query->via.items[i]);
    for (size_t i = 0; i < o->features->links.count; i++)
        found |= wn_same_cell(cell, o->features->links.items[i].from) ||
                 wn_same_cell(cell, o->features->links.items[i].to);
    return found;
}

/* For a cell in the line's box: whether it has corners on both sides of the line, or on it. */
static bool touches(wend_cell a, wend_cell b, wend_cell cell) {
    int64_t rows = b.row - a.row, cols = b.col - a.col;
    return 2 * llabs((cell.row - a.row) * cols - (cell.col - a.col) * rows) <=
           llabs(rows) + llabs(cols);
}

/* Narrows a share of the line to where one of its coordinates is within half a cell of `at`. */
static void clip(int32_t from, int32_t to, int32_t at, double share[2]) {
    if (from == to) return;
    double one = (at - from - 0.5) / (to - from), other = (at - from + 0.5) / (to - from);
    share[0] = fmax(share[0], fmin(one, other));
    share[1] = fmin(share[1], fmax(one, other));
}

/* INFINITY if it is not clear. */
static double line_cost(const oracle *o, wend_cell a, wend_cell b) {
    double mean = 0;
    wn_bounding_box box = wn_box_around((wend_cell[]){a, b}, 2);
    for (wend_cell cell = box.least; cell.row <= box.most.row; cell.row++)
        for (cell.col = box.least.col; cell.col <= box.most.col; cell.col++) {
            if (!touches(a, b, cell)) continue;
            bool is_first = wn_same_cell(cell, a), is_last = wn_same_cell(cell, b);
            if (wend_map_kind(o->map, cell) != WEND_OPEN || (has_arrow(o, cell) && !is_last) ||
                (has_lock(o, cell, true) && !is_first && !is_last))
                return INFINITY;
            double share[2] = {0, 1};
            clip(a.row, b.row, cell.row, share);
            clip(a.col, b.col, cell.col, share);
            mean += (share[1] - share[0]) * wend_map_real_cost(o->map, is_first ? b : cell);
        }
    double rows = abs(a.row - b.row), cols = abs(a.col - b.col), length = hypot(rows, cols);
    if (o->query->diagonal != WEND_DIAGONAL_NEVER)
        length = fmin(length, fmax(rows, cols) + (o->query->diagonal_cost - 1) * fmin(rows, cols));
    return length * mean;
}

/* What a line costs beyond the moves that it replaces. INFINITY if there may be no such line. */
static double excess_of(const oracle *o, int64_t first, int64_t last) {
    if (last == first + 1) return 0;
    const wend_cell *cells = o->cells;
    double moves = 0;
    for (int64_t i = first + 1; i <= last; i++) {
        int32_t down = cells[i].row - cells[i - 1].row, across = cells[i].col - cells[i - 1].col;
        bool is_as_first = down == cells[first + 1].row - cells[first].row &&
                           across == cells[first + 1].col - cells[first].col;
        if (abs(down) > 1 || abs(across) > 1 || (i < last && is_stop(o, cells[i])) ||
            (o->query->steps.count && !is_as_first))
            return INFINITY;
        moves +=
            (down && across ? o->query->diagonal_cost : 1) * wend_map_real_cost(o->map, cells[i]);
    }
    if (wn_same_cell(cells[first], cells[last])) return INFINITY;
    double cost = line_cost(o, cells[first], cells[last]);
    return o->query->steps.count && cost < INFINITY ? 0 : cost - moves;
}

/* A route may enter a cell twice, so each place where a waypoint may lie is followed up. */
static bool are_waypoints(const oracle *o, int64_t moves, const wend_cell *points, size_t count) {
    size_t cells = (size_t)moves + 1;
    require(count * cells > 0);
    double *excess = calloc(count * cells, sizeof *excess); /* by waypoint, and its place */
    require(excess);
    for (size_t i = wn_same_cell(points[0], o->cells[0]); i < count * cells; i++)
        excess[i] = INFINITY;
    for (size_t point = 1; point < count; point++) {
        double *row = excess + point * cells;
        const double *before = row - cells;
        for (size_t at = 1; at < cells; at++)
            for (size_t from = 0; from < at && wn_same_cell(points[point], o->cells[at]); from++)
                if (before[from] < INFINITY)
                    row[at] =
                        fmin(row[at], before[from] + excess_of(o, (int64_t)from, (int64_t)at));
    }
    bool is_right = excess[count * cells - 1] <= 1e-10;
    free(excess);
    return is_right;
}

/* Returns how many waypoints there are, which is 0 if the query is refused or has no route. */
static size_t assert_right_waypoints(const wend_map *map, wend_query *query) {
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_query_set(query, "waypoints", "true", NULL));
    size_t count = 0;
    if (wend_solve(solver, map, query, &answer, NULL) == WEND_OK) {
        const wend_cell *points = wend_answer_waypoints(answer, &count);
        const wend_route *route = answer->route ? answer->route : answer->nearest;
        assert_int_equal(count > 0, route != NULL);
        const wn_features *features = &solver->resolved.bound.features;
        wn_task task = {map, &answer->query, NULL, &solver->run, &solver->keep, features};
        assert_ok(wn_derive_map(&task, NULL));
        if (route) {
            oracle o = {task.map, task.query, features, route->cells};
            assert_true(are_waypoints(&o, route->moves, points, count));
        }
        wend_check *check = NULL;
        assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
        if (wend_check_verdict(check) != WEND_YES) fail_msg("%s", wend_check_text(check));
        wend_check_destroy(check);
    }
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    return count;
}

static void set_by_chance(wn_random *random, wend_query *query, int32_t percent, const char *rule,
                          const char *value) {
    if (wn_random_percent(random, percent)) assert_ok(wend_query_set(query, rule, value, NULL));
}

static void add_features(wn_random *random, wend_map *map, wend_query *query) {
    for (const char *each = "aAT^>v<V"; *each; each++) {
        wend_cell cells[6];
        size_t count = *each == 'A' ? 6 : 2 - (*each == 'V');
        for (size_t i = 0; i < count; i++) cells[i] = random_cell(random, map);
        assert_ok(wend_map_set_located(map, (char[]){*each, 0}, cells, count, NULL));
    }
    set_by_chance(random, query, 50, "key", "a=A");
    set_by_chance(random, query, 30, "link", "T:T");
    set_by_chance(random, query, 50, "one-way", "true");
    set_by_chance(random, query, 40, "via", "V");
}

static void add_moves(wn_random *random, wend_query *query) {
    if (wn_random_percent(random, 15)) {
        assert_ok(wend_query_set(query, "steps", "four", NULL));
        set_by_chance(random, query, 50, "steps", "knight:uses=2");
        set_by_chance(random, query, 50, "steps", "1,1/-1,-1:cost=0.5");
        return;
    }
    static const char *const diagonals[] = {"clear", "always", "one"};
    static const char *const costs[] = {"1", "0.5", "1.9"};
    set_by_chance(random, query, 60, "diagonal", diagonals[wn_random_below(random, 3)]);
    set_by_chance(random, query, 20, "diagonal-cost", costs[wn_random_below(random, 3)]);
    set_by_chance(random, query, 10, "turn-cost", "1");
}

static void test_any_rules(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t answered = 0, rounds = test_rounds(2500, 100000);
    for (int64_t round = 0; round < rounds; round++) {
        int32_t rows = wn_random_between(&random, 1, 24),
                cols = wn_random_between(&random, 1, round % 9 ? 24 : 150);
        wend_map *map =
            random_map(&random, rows, cols, wn_random_below(&random, 15), round % 2 == 1);
        for (int i = round % 3 ? 0 : rows * cols / 3; i > 0; i--) {
            wend_cell cell = random_cell(&random, map);
            assert_ok(
                wend_map_fill_real_cost(map, cell, 1, 1, wn_random_below(&random, 7) / 2.0, NULL));
        }
        if (round % 11 == 0) assert_ok(wend_map_set_clearance(map, 1, NULL));
        wend_cell start = random_cell(&random, map);
        wend_query *query = query_of(WEND_SHORTEST, start, random_cell(&random, map));
        add_moves(&random, query);
        if (wn_random_percent(&random, 40)) add_features(&random, map, query);
        set_by_chance(&random, query, 20, "breaks", "2");
        set_by_chance(&random, query, 30, "keep-away", "2.5");
        set_by_chance(&random, query, 15, "size", "2");
        set_by_chance(&random, query, 50, "nearest", "true");
        answered += assert_right_waypoints(map, query) > 0;
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
    assert_true(answered > rounds / 2);
}

/* Two racks make a hall into an S, whose aisles are 30 cells wide. */
static wend_map *aisles(void) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 102, 200, &map, NULL));
    fill_clipped(map, (wend_cell){0, 0}, 102, 200, WEND_WALL);
    fill_clipped(map, (wend_cell){1, 1}, 100, 198, WEND_OPEN);
    fill_clipped(map, (wend_cell){31, 0}, 5, 169, WEND_WALL);
    fill_clipped(map, (wend_cell){66, 31}, 5, 169, WEND_WALL);
    return map;
}

/* The least distance between a line and the centre of an obstacle. */
static double room_beside(const wend_map *map, wend_cell a, wend_cell b) {
    double room = INFINITY, rows = b.row - a.row, cols = b.col - a.col;
    for (wend_cell cell = {0, 0}; cell.row < wend_map_rows(map); cell.row++)
        for (cell.col = 0; cell.col < wend_map_cols(map); cell.col++) {
            if (wend_map_kind(map, cell) == WEND_OPEN) continue;
            double down = cell.row - a.row, across = cell.col - a.col;
            double share =
                fmin(1, fmax(0, (down * rows + across * cols) / (rows * rows + cols * cols)));
            room = fmin(room, hypot(down - share * rows, across - share * cols));
        }
    return room;
}

static void test_a_handful_down_the_middle(void **state) {
    (void)state;
    wend_map *map = aisles();
    for (int i = 0; i < 4; i++) {
        wend_query *query = query_of(WEND_SHORTEST, (wend_cell){15, 15}, (wend_cell){86, 184});
        if (i & 1) assert_ok(wend_query_set(query, "diagonal", "clear", NULL));
        if (i & 2) assert_ok(wend_query_set(query, "keep-away", "15", NULL));
        /* Eight moves follow a bend so closely that lines need up to six points to match them. */
        assert_in_range(assert_right_waypoints(map, query), 4, i == 3 ? 2 + 2 * 6 : 10);
        wend_answer *answer = solve(map, query);
        const wn_cells *points = &answer->waypoints;
        for (size_t at = 1; i & 2 && at < points->count; at++)
            assert_true(room_beside(map, points->items[at - 1], points->items[at]) > 10);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

static void test_they_outlast_the_route(void **state) {
    (void)state;
    wend_map *map = map_of("......../......../........");
    const char *const rules[] = {"no-route", "length-only"};
    for (size_t i = 0; i < WN_COUNT_OF(rules); i++) {
        wend_query *query = query_of(WEND_SHORTEST, (wend_cell){0, 0}, (wend_cell){2, 7});
        assert_ok(wend_query_set(query, "waypoints", "true", NULL));
        assert_ok(wend_query_set(query, rules[i], "true", NULL));
        wend_answer *answer = solve(map, query);
        assert_int_equal(answer->waypoints.count, 2);
        assert_null(answer->route->cells);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

/* The work to find the waypoints of a staircase down a strip, with a post beside each `gap`th step.
 */
static uint64_t work_per_move(int32_t moves, int32_t gap) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 4, moves, &map, NULL));
    for (int32_t col = gap; col < moves; col += gap)
        fill_clipped(map, (wend_cell){col / gap % 2 * 3, col}, 1, 1, WEND_WALL);
    wend_query query = wn_query_make(WEND_SHORTEST);
    wend_answer *answer = wn_answer_make(wn_heap_make(NULL, NULL), &query);
    wn_run run = wn_run_make(NULL, NULL);
    wend_route *route = wn_route_begin(answer, &run, moves);
    require(route);
    for (int32_t i = 0; i <= moves; i++) route->cells[i] = (wend_cell){1 + (i + 1) / 2 % 2, i / 2};
    route->cost = moves;
    assert_true(wn_add_waypoints(
        &(wn_task){map, &query, answer, &run, NULL, &(wn_features){.keep_away = 0}}, route));
    assert_int_equal(answer->waypoints.count, 2);
    wn_heap_destroy(&run.scratch);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
    return run.progress.work / (uint64_t)moves;
}

static void test_a_long_route_takes_little_work_a_move(void **state) {
    (void)state;
    assert_in_range(work_per_move(200000, 7), 1, 200);
}

static void test_faults(void **state) {
    (void)state;
    wend_map *map = map_of("......../..#...../..#..#../.....#../.....#.%");
    for (int i = 0; i < 2; i++) {
        wend_query *query = query_of(WEND_SHORTEST, (wend_cell){2, 0}, (wend_cell){4, 6 + i});
        assert_ok(wend_query_set(query, "waypoints", "true", NULL));
        assert_ok(wend_query_set(query, i ? "nearest" : "via", i ? "true" : "4,3", NULL));
        assert_survives_faults(map, query);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_rules),
        cmocka_unit_test(test_a_handful_down_the_middle),
        cmocka_unit_test(test_they_outlast_the_route),
        cmocka_unit_test(test_a_long_route_takes_little_work_a_move),
        cmocka_unit_test(test_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
