/* Random mixtures of all the rules, held to a plain Dijkstra's search over explicit states. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/every_state.h"
#include "support/faults.h"

typedef struct trial {
    mixture rules;
    wend_map *map;
    wend_query *query;
    wend_answer *answer;
} trial;

/* One solver serves all trials, so that whatever it keeps is tested too. */
static wend_solver *solver;
static const trial *current;

static bool print_bytes(void *context, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, context) == size;
}

static void expect_at(bool holds, const char *condition) {
    if (holds) return;
    print_map(current->map);
    (void)wend_write_json(current->answer, NULL, NULL, NULL, 0, print_bytes, stderr, NULL);
    fail_msg("not so: %s", condition);
}
#define expect(condition) expect_at(condition, #condition)

static void begin(trial *t, wend_question question, bool is_toward) {
    t->map = map_of_mixture(&t->rules);
    t->query = query_of_mixture(&t->rules, question, is_toward);
    current = t;
}

static void ask(trial *t) { assert_ok(wend_solve(solver, t->map, t->query, &t->answer, NULL)); }

static void end(trial *t) {
    wend_answer_destroy(t->answer);
    wend_query_destroy(t->query);
    wend_map_destroy(t->map);
    current = NULL;
}

static route_value best_within(const trial *t, int64_t breaks) {
    return search_every_state(&t->rules, (route_filter){.breaks = breaks})->to_goal;
}

static bool is_same_value(route_value a, route_value b) {
    return !is_better_value(a, b) && !is_better_value(b, a);
}

static bool is_same_cell(wend_cell a, wend_cell b) { return a.row == b.row && a.col == b.col; }

/* The oracle walks the route's cells, which must be legal and as good as `best`. */
static void expect_route(const trial *t, const wend_route *route, route_value best, bool to_goal) {
    route_filter along = {.breaks = best.breaks}; /* with more, it might break in place of a link */
    along.cells = wend_route_cells(route, &along.cell_count);
    expect(along.cells && best.cost >= 0);
    require(along.cells);
    wend_cell last = wend_route_end(route);
    const best_routes *walked = search_every_state(&t->rules, along);
    expect(is_same_value(to_goal ? walked->to_goal : walked->to_cell[last.row][last.col], best));
    expect(is_same_cost(wend_route_cost(route), best.cost));
    expect(wend_route_breaks(route) == best.breaks);
    const mixture *rules = &t->rules;
    bool may_repeat =
        rules->key_count || rules->via.count || rules->turn_cost > 0 || rules->fewest_turns;
    for (size_t i = 0; !may_repeat && i < along.cell_count; i++)
        for (size_t before = 0; before < i; before++)
            expect(!is_same_cell(along.cells[before], along.cells[i]));
}

static void expect_no(const trial *t) {
    route_filter counting = {WEND_ANY_BREAKS, .counts_breaks = true};
    double needed = search_every_state(&t->rules, counting)->to_goal.cost;
    expect(wend_answer_verdict(t->answer) == WEND_NO);
    expect(wend_answer_reason(t->answer) ==
           (needed < 0 ? WEND_REASON_UNREACHABLE : WEND_REASON_NEEDS_MORE_BREAKS));
    expect(wend_answer_breaks_needed(t->answer) == (int64_t)needed);
}

static int distance_to_goals(const mixture *rules, wend_cell cell) {
    int least = INT32_MAX;
    for (const wend_cell *goal = rules->goals.cells; goal < rules->goals.cells + rules->goals.count;
         goal++) {
        int down = goal->row - cell.row, right = goal->col - cell.col;
        if (down * down + right * right < least) least = down * down + right * right;
    }
    return least;
}

static void expect_nearest_and_reach(const trial *t) {
    best_routes best = *search_every_state(&t->rules, (route_filter){.breaks = t->rules.breaks});
    assert_ok(wend_explain(solver, t->map, t->answer, NULL));
    wend_cell nearest = {0};
    route_value value = {.cost = WEND_NONE};
    for (int i = 0, least = INT32_MAX; i < t->rules.rows * t->rules.cols; i++) {
        wend_cell cell = {i / t->rules.cols, i % t->rules.cols};
        route_value here = best.to_cell[cell.row][cell.col];
        expect(wend_answer_reaches(t->answer, cell) == (here.cost >= 0));
        int distance = distance_to_goals(&t->rules, cell);
        here.turning = 0;
        if (here.cost >= 0 &&
            (distance < least || (distance == least && is_better_value(here, value))))
            nearest = cell, value = here, least = distance;
    }
    const wend_route *route = wend_answer_nearest(t->answer);
    expect(is_same_cell(wend_route_end(route), nearest));
    expect_route(t, route, best.to_cell[nearest.row][nearest.col], false);
}

static void expect_shortest(trial *t) {
    ask(t);
    route_value best = best_within(t, t->rules.breaks);
    if (best.cost >= 0) expect_route(t, wend_answer_route(t->answer), best, true);
    else expect_no(t);
    if (best.cost < 0 && wend_query_nearest(t->query)) expect_nearest_and_reach(t);
}

static void shortest_agrees_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(151);
    for (int64_t round = test_rounds(3000, 400000); round--;) {
        trial t = {.rules = random_mixture(&random)};
        begin(&t, WEND_SHORTEST, false);
        assert_ok(wend_query_set_nearest(t.query, round % 2, NULL));
        expect_shortest(&t);
        end(&t);
    }
}

/* So many walls that even a budget of 8 or more binds. */
static void large_budgets_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(150);
    for (int64_t round = test_rounds(60, 15000); round--;) {
        trial t = {.rules = random_mixture(&random)};
        while (t.rules.rows < 8 || t.rules.size > 1) t.rules = random_mixture(&random);
        wend_cell start = {0, 0}, goal = {t.rules.rows - 1, t.rules.cols - 1};
        for (int i = 0; i < MIXTURE_CELLS; i++)
            t.rules.kinds[i / MIXTURE_SIDE][i % MIXTURE_SIDE] =
                i && wn_random_below(&random, 10) < 7 ? WEND_WALL : WEND_OPEN;
        t.rules.starts = (cell_list){1, {start}};
        t.rules.goals = (cell_list){1, {goal}};
        t.rules.breaks = 8 + wn_random_below(&random, 6);
        begin(&t, WEND_SHORTEST, false);
        assert_ok(wend_query_set_nearest(t.query, round % 2, NULL));
        expect_shortest(&t);
        if (round == 1) assert_survives_faults(t.map, t.query);
        end(&t);
    }
}

static void tradeoff_agrees_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(152);
    for (int64_t round = test_rounds(1000, 100000); round--;) {
        trial t = {.rules = random_mixture(&random)};
        begin(&t, WEND_TRADEOFF, false);
        ask(&t);
        route_value cheapest = best_within(&t, t.rules.breaks);
        size_t options = 0;
        if (cheapest.cost < 0) expect_no(&t);
        for (int breaks = 0; cheapest.cost >= 0 && breaks <= cheapest.breaks; breaks++) {
            route_value best = best_within(&t, breaks);
            if (best.cost >= 0 && best.breaks == breaks)
                expect_route(&t, wend_answer_option(t.answer, options++), best, true);
        }
        expect(wend_answer_option_count(t.answer) == options);
        end(&t);
    }
}

/* Where a route from a cell needs no state, its next step is checked by the cost that is left. */
static void expect_step(const trial *t, wend_cell cell, bool is_toward) {
    const mixture *rules = &t->rules;
    const wend_field *field = wend_answer_field(t->answer);
    if (rules->key_count || rules->via.count || rules->turn_cost > 0 || rules->fewest_turns ||
        rules->breaks || rules->set_count)
        return;
    wend_cell cells[MIXTURE_CELLS + 1] = {cell};
    size_t count = 1;
    for (; count <= MIXTURE_CELLS; count++) {
        cells[count] = wend_field_next(field, cells[count - 1]);
        if (is_same_cell(cells[count], cells[count - 1])) break;
    }
    for (size_t i = 0; !is_toward && i < count / 2; i++) {
        wend_cell first = cells[i];
        cells[i] = cells[count - 1 - i];
        cells[count - 1 - i] = first;
    }
    route_filter along = {.start = is_toward ? &cell : NULL, .cells = cells, .cell_count = count};
    const best_routes *walked = search_every_state(rules, along);
    route_value value = is_toward ? walked->to_goal : walked->to_cell[cell.row][cell.col];
    expect(is_same_cost(value.cost, wend_field_cost(field, cell)));
}

static void distances_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(153);
    for (int64_t round = test_rounds(1200, 120000); round--;) {
        trial t = {.rules = random_mixture(&random)};
        bool is_toward = round % 2 && t.rules.cols < 10;
        double within = round % 3 ? INFINITY : 3.3;
        begin(&t, WEND_DISTANCES, is_toward);
        if (round % 3 == 0) assert_ok(wend_query_set(t.query, "within", "3.3", NULL));
        ask(&t);
        const wend_field *field = wend_answer_field(t.answer);
        best_routes forward =
            *search_every_state(&t.rules, (route_filter){.breaks = t.rules.breaks});
        int64_t reached = 0;
        for (int i = 0; i < t.rules.rows * t.rules.cols; i++) {
            wend_cell cell = {i / t.rules.cols, i % t.rules.cols};
            double cost = WEND_NONE;
            if (!is_toward && forward.passed == t.rules.via.count)
                cost = forward.to_cell[cell.row][cell.col].cost;
            if (is_toward && unit_fits(&t.rules, cell))
                cost = search_every_state(&t.rules, (route_filter){t.rules.breaks, .start = &cell})
                           ->to_goal.cost;
            bool is_reached = cost >= 0 && cost <= within + 1e-9;
            reached += is_reached;
            expect(is_reached ? is_same_cost(wend_field_cost(field, cell), cost)
                              : isinf(wend_field_cost(field, cell)));
            if (is_reached && t.rules.cols < 10) expect_step(&t, cell, is_toward);
        }
        expect(wend_field_reached(field) == reached);
        end(&t);
    }
}

static mixture small_mixture(wn_random *random) {
    mixture rules = random_mixture(random);
    while (rules.cols > 10) rules = random_mixture(random);
    return rules;
}

/* `after` is the cell after a thin wall, or NULL. Returns whether the wall is of any help. */
static bool expect_wall(const trial *t, wend_cell cell, const wend_cell *after, double unbroken) {
    route_filter only = {1, .only_wall = &cell, .only_after = after};
    route_value through = search_every_state(&t->rules, only)->to_goal;
    if (through.cost < 0 || !through.breaks) return false;
    wend_thin_wall wall;
    double cost = 0, saves = 0, earlier = 0;
    size_t place = 0;
    for (; wend_answer_wall(t->answer, place, &wall.to, &cost, &saves); place++, earlier = cost) {
        if (!wend_answer_thin_wall(t->answer, place, &wall)) wall.from = wall.to;
        wend_cell other = after ? *after : cell;
        if ((is_same_cell(wall.from, cell) && is_same_cell(wall.to, other)) ||
            (is_same_cell(wall.to, cell) && is_same_cell(wall.from, other)))
            break;
    }
    expect(place < wend_answer_wall_count(t->answer) && is_same_cost(cost, through.cost) &&
           earlier <= cost);
    expect(is_same_cost(saves, unbroken < 0 ? WEND_NONE : unbroken - cost));
    return true;
}

static void walls_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(154);
    for (int64_t round = test_rounds(2000, 200000); round--;) {
        trial t = {.rules = small_mixture(&random)};
        t.rules.breaks = 0;
        begin(&t, WEND_WALLS, false);
        ask(&t);
        route_value unbroken = best_within(&t, 0);
        size_t helpful = 0;
        for (int i = 0; i < t.rules.rows * t.rules.cols; i++) {
            wend_cell cell = {i / t.rules.cols, i % t.rules.cols};
            const wend_cell after[] = {{cell.row, cell.col + 1}, {cell.row + 1, cell.col}};
            if (t.rules.kinds[cell.row][cell.col] == WEND_WALL)
                helpful += expect_wall(&t, cell, NULL, unbroken.cost);
            for (int side = 0; side < 2; side++)
                if (are_parted(&t.rules, cell, after[side]))
                    helpful += expect_wall(&t, cell, &after[side], unbroken.cost);
        }
        expect(wend_answer_wall_count(t.answer) == helpful);
        if (unbroken.cost >= 0) expect_route(&t, wend_answer_route(t.answer), unbroken, true);
        if (unbroken.cost < 0 && !helpful) expect_no(&t);
        else expect(wend_answer_verdict(t.answer) == WEND_YES);
        end(&t);
    }
}

static void expect_all(const trial *t) {
    double best = best_within(t, t->rules.breaks).cost;
    size_t counts[2], found[2] = {0, 0};
    const wend_cell *lists[] = {wend_answer_on_some(t->answer, &counts[0]),
                                wend_answer_on_every(t->answer, &counts[1])};
    for (int i = 0; best >= 0 && i < t->rules.rows * t->rules.cols; i++) {
        wend_cell cell = {i / t->rules.cols, i % t->rules.cols};
        route_filter through = {t->rules.breaks, .required = &cell},
                     around = {t->rules.breaks, .avoided = &cell};
        bool is_on[2] = {is_same_cost(search_every_state(&t->rules, through)->to_goal.cost, best),
                         false};
        is_on[1] =
            is_on[0] && !is_same_cost(search_every_state(&t->rules, around)->to_goal.cost, best);
        for (int list = 0; list < 2; list++)
            expect(!is_on[list] ||
                   (found[list] < counts[list] && is_same_cell(lists[list][found[list]++], cell)));
    }
    expect(found[0] == counts[0] && found[1] == counts[1]);
}

static void the_cells_of_all_routes_agree_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(155);
    for (int64_t round = test_rounds(700, 70000); round--;) {
        trial t = {.rules = small_mixture(&random)};
        if (round % 3 == 0) memset(t.rules.costs, 0, sizeof t.rules.costs); /* so that many tie */
        begin(&t, WEND_SHORTEST, false);
        assert_ok(wend_query_set(t.query, "all", "true", NULL));
        ask(&t);
        expect_all(&t);
        end(&t);
    }
}

static void every_question_survives_faults(void **state) {
    (void)state;
    static const wend_question questions[] = {WEND_SHORTEST, WEND_SHORTEST, WEND_TRADEOFF,
                                              WEND_DISTANCES, WEND_WALLS};
    wn_random random = test_random(156);
    for (int64_t round = test_rounds(30, 3000); round--;) {
        trial t = {.rules = small_mixture(&random)};
        wend_question question = questions[round % 5];
        begin(&t, question, question == WEND_DISTANCES && round % 2);
        if (question == WEND_SHORTEST)
            assert_ok(wend_query_set(t.query, round % 5 ? "all" : "nearest", "true", NULL));
        assert_survives_faults(t.map, t.query);
        end(&t);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortest_agrees_with_the_oracle),
        cmocka_unit_test(large_budgets_agree_with_the_oracle),
        cmocka_unit_test(tradeoff_agrees_with_the_oracle),
        cmocka_unit_test(distances_agree_with_the_oracle),
        cmocka_unit_test(walls_agree_with_the_oracle),
        cmocka_unit_test(the_cells_of_all_routes_agree_with_the_oracle),
        cmocka_unit_test(every_question_survives_faults)};
    if (wend_solver_create(NULL, &solver, NULL) != WEND_OK) return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    wend_solver_destroy(solver);
    return failures;
}
