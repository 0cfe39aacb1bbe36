/* Under random mixtures of rules, the checker passes what is right and rejects what is not. */
#include <math.h>
#include <string.h>

#include "query/answer.h"
#include "support/checked.h"
#include "support/every_state.h"

static void every_answer_of_an_engine_holds(void **state) {
    (void)state;
    wn_random random = test_random(1);
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = test_rounds(4000, 400000); round > 0; round--) {
        mixture rules = random_mixture(&random);
        wend_map *map = map_of_mixture(&rules);
        wend_query *query = random_question(&random, &rules);
        if (round % 8 == 0 && !rules.has_thin_walls)
            assert_ok(wend_map_set_clearance(map, round % 16 ? 1 : 1.5, NULL));
        wend_answer *answer = NULL;
        wend_status status = wend_solve(solver, map, query, &answer, NULL);
        if (answer) assert_holds(map, answer);
        else assert_true(status == WEND_ERROR_ARGUMENT && wend_map_clearance(map) > 0);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
    wend_solver_destroy(solver);
}

/* Both options have the same two cells, so only their breaks tell the link from the step. */
static void a_link_past_a_thin_wall_is_no_break(void **state) {
    (void)state;
    wend_map *map = map_of("SD");
    wend_cell start = {0, 0}, goal = {0, 1};
    assert_ok(wend_map_set_thin_wall(map, start, goal, true, NULL));
    wend_query *query = query_of(WEND_TRADEOFF, start, goal);
    assert_ok(wend_query_set(query, "link", "0,0:0,1:2", NULL));
    assert_ok(wend_query_set_max_breaks(query, 1, NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(wend_answer_option_count(answer), 2);
    assert_holds(map, answer);
    answer->options.items[0]->cost = 1;
    assert_int_equal(fault_of(map, answer), WEND_FAULT_MISSTATED);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

/* The same but for one rule, or for a few cells. Its routes are often legal under the first too. */
static mixture variant_of(wn_random *random, mixture rules) {
    switch (wn_random_below(random, 12 + 4 * rules.has_thin_walls)) {
    case 0: rules.breaks = wn_random_below(random, 3); break;
    case 1: rules.break_cost = rules.break_cost > 0 ? 0 : 2; break;
    case 2: rules.key_count = 0; break;
    case 3: rules.via.count /= 2; break;
    case 4: rules.one_way = false; break;
    case 5: rules.sets[0].uses = rules.sets[0].uses == WEND_NONE ? 1 : WEND_NONE; break;
    case 6: rules.turn_cost = rules.fewest_turns = 0; break;
    case 7: rules.link_starts.count = 0; break;
    case 8: rules.diagonal = rules.diagonal ? (wend_diagonal)(rules.diagonal % 3 + 1) : 0; break;
    case 12:
    case 13:
    case 14:
    case 15:
        memset(rules.thin_walls[wn_random_below(random, rules.rows)], 0, sizeof *rules.thin_walls);
        break;
    default:
        for (int i = rules.rows * rules.cols / 4; i >= 0; i--)
            rules.costs[wn_random_below(random, rules.rows)][wn_random_below(random, rules.cols)] =
                wn_random_below(random, 4);
    }
    return rules;
}

static bool breaks_rule_of_no_repeat(const mixture *rules, const wend_route *route) {
    bool may_repeat =
        rules->key_count || rules->via.count || rules->turn_cost > 0 || rules->fewest_turns;
    for (int i = 0; i < rules->set_count; i++) may_repeat |= rules->sets[i].uses != WEND_NONE;
    for (int64_t i = 0; !may_repeat && i < route->moves; i++)
        for (int64_t later = i + 1; later <= route->moves; later++)
            if (wn_same_cell(route->cells[i], route->cells[later])) return true;
    return false;
}

typedef struct trial {
    mixture rules;
    wend_map *map;
    wend_query *query;
    wend_answer *right;
    wend_answer *other; /* of a variant; it shares the lists of the right one's query */
} trial;

static void begin_trial(trial *t, wn_random *random, wend_question question, const char *rule) {
    t->rules = random_mixture(random);
    t->map = map_of_mixture(&t->rules);
    bool is_toward = question == WEND_DISTANCES && wn_random_below(random, 2);
    mixture variant = variant_of(random, t->rules);
    wend_map *other_map = map_of_mixture(&variant);
    wend_query *other = query_of_mixture(&variant, question, is_toward);
    t->query = query_of_mixture(&t->rules, question, is_toward);
    if (rule) assert_ok(wend_query_set(t->query, rule, "true", NULL));
    if (rule) assert_ok(wend_query_set(other, rule, "true", NULL));
    t->right = solve(t->map, t->query);
    t->other = solve(other_map, other);
    t->other->query = t->right->query;
    wend_query_destroy(other);
    wend_map_destroy(other_map);
}

static void end_trial(trial *t) {
    wend_answer_destroy(t->other);
    wend_answer_destroy(t->right);
    wend_query_destroy(t->query);
    wend_map_destroy(t->map);
}

/* Returns 1 for a rejection, so that a test can tell that it met enough of them. */
static int assert_judged(const trial *t, const wend_answer *answer, bool is_right) {
    if (is_right) assert_holds(t->map, answer);
    else if (!fault_of(t->map, answer)) {
        print_answer(t->map, answer);
        print_answer(t->map, t->right);
        fail_msg("the first of these answers is wrong, and holds");
    }
    return !is_right;
}

static void a_route_is_judged_as_the_oracle_judges_it(void **state) {
    (void)state;
    wn_random random = test_random(2);
    int illegal = 0, worse = 0;
    for (int64_t round = test_rounds(4000, 400000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_SHORTEST, NULL);
        wend_route *route = t.other->route;
        if (route) {
            route_filter only = {t.rules.breaks, .cells = route->cells,
                                 .cell_count = (size_t)route->moves + 1};
            route_value own = search_every_state(&t.rules, only)->to_goal;
            bool is_legal = own.cost >= 0 && !breaks_rule_of_no_repeat(&t.rules, route);
            wend_check *check = NULL;
            assert_ok(
                wend_check_route(NULL, t.map, t.query, only.cells, only.cell_count, &check, NULL));
            assert_int_equal(wend_check_verdict(check), is_legal ? WEND_YES : WEND_NO);
            assert_true(!is_legal || is_same_cost(wend_check_cost(check), own.cost));
            route_value best =
                search_every_state(&t.rules, (route_filter){.breaks = t.rules.breaks})->to_goal;
            wend_fault fault = wend_check_fault(check);
            if (is_legal && is_better_value(best, own)) fault = WEND_FAULT_NOT_BEST;
            route->cost = WEND_NONE;
            if (t.rules.has_thin_walls) route->breaks = WEND_NONE, route->broken = NULL;
            assert_int_equal(fault_of(t.map, t.other), fault);
            illegal += !is_legal;
            worse += fault == WEND_FAULT_NOT_BEST;
            wend_check_destroy(check);
        } else {
            assert_judged(&t, t.other,
                          !t.right->route && t.other->breaks_needed == t.right->breaks_needed);
        }
        end_trial(&t);
    }
    assert_true(illegal > 40 && worse > 40);
}

static bool is_same_route(const wend_route *a, const wend_route *b) {
    return is_same_cost(a->cost, b->cost) && a->breaks == b->breaks;
}

static void wrong_numbers_without_cells_are_rejected(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(1500, 100000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_SHORTEST, "no-route");
        wend_route *route = t.right->route, kept = route ? *route : (wend_route){0};
        for (int change = 0; route && change < 4; change++, *route = kept) {
            if (change == 0) route->cost += 0.05;
            if (change == 1) route->cost = route->cost > 0 ? route->cost * 0.99 : 1e-9;
            if (change == 2) route->breaks += route->breaks && round % 2 ? -1 : 1;
            if (change == 3 && route->cost == 0) continue;
            if (change == 3) route->moves = 0;
            assert_judged(&t, t.right, false);
        }
        if (route && t.other->route && !is_same_route(route, t.other->route))
            assert_judged(&t, t.other, false);
        end_trial(&t);
    }
}

static int64_t squared_distance_to_goal(const mixture *rules, wend_cell cell) {
    int64_t least = INT64_MAX;
    for (const wend_cell *goal = rules->goals.cells; goal < rules->goals.cells + rules->goals.count;
         goal++) {
        int64_t rows = goal->row - cell.row, cols = goal->col - cell.col;
        least = wn_min(least, rows * rows + cols * cols);
    }
    return least;
}

static void another_nearest_route_is_rejected(void **state) {
    (void)state;
    wn_random random = test_random(4);
    int rejected = 0;
    for (int64_t round = test_rounds(3000, 200000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_SHORTEST, "nearest");
        wend_route *right = t.right->nearest, *other = t.other->nearest;
        if (right && other &&
            (!is_same_route(right, other) ||
             squared_distance_to_goal(&t.rules, wend_route_end(right)) !=
                 squared_distance_to_goal(&t.rules, wend_route_end(other)))) {
            t.right->nearest = other;
            rejected += assert_judged(&t, t.right, false);
        }
        end_trial(&t);
    }
    assert_true(rejected > 40);
}

static void a_curve_without_one_option_is_rejected(void **state) {
    (void)state;
    wn_random random = test_random(5);
    int rejected = 0;
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_TRADEOFF, round % 2 ? "no-route" : NULL);
        wend_route **options = t.right->options.items;
        size_t count = t.right->options.count;
        if (count > 1) {
            size_t lost = (size_t)wn_random_below(&random, (int32_t)count);
            for (size_t i = lost; i + 1 < count; i++) options[i] = options[i + 1];
            t.right->options.count--;
            rejected += assert_judged(&t, t.right, false);
            wn_answer_explain(t.right, WEND_REASON_TIME_LIMIT, "stopped");
            assert_judged(&t, t.right, lost == count - 1);
        }
        end_trial(&t);
    }
    assert_true(rejected > 40);
}

static void a_field_with_a_wrong_cell_is_rejected(void **state) {
    (void)state;
    wn_random random = test_random(6);
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_DISTANCES, NULL);
        wend_field *field = t.right->field;
        bool is_same = true;
        for (int32_t i = 0; i < field->rows * field->cols; i++)
            is_same &= field->costs[i] == t.other->field->costs[i] ||
                       (isfinite(field->costs[i] + t.other->field->costs[i]) &&
                        is_same_cost(field->costs[i], t.other->field->costs[i]));
        t.other->field->steps = NULL;
        assert_judged(&t, t.other, is_same);

        uint32_t index = wn_field_index(field, random_cell(&random, t.map)),
                 *step = &field->steps[index];
        double *cost = &field->costs[index], kept = *cost;
        if (isfinite(kept) && *step != index && kept > 0 && t.rules.turn_cost == 0) {
            uint32_t next = *step;
            *step = index;
            assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_DISTANCE);
            *step = next;
        }
        if (round % 2) field->steps = NULL;
        const double wrong[] = {isfinite(kept) ? INFINITY : 0, isfinite(kept) ? kept + 0.01 : 9,
                                kept > 0 && isfinite(kept) ? kept - 0.01 : 1e-9};
        for (size_t i = 0; i < WN_COUNT_OF(wrong); i++) {
            if (!isfinite(kept)) *step = index;
            *cost = wrong[i];
            assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_DISTANCE);
        }
        *cost = kept;
        if (round % 4 < 2) field->costs = NULL;
        if (round % 3) field->reached++;
        else field->farthest += 2;
        assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_MISSTATED);
        end_trial(&t);
    }
}

static void a_wrong_list_of_walls_is_rejected(void **state) {
    (void)state;
    wn_random random = test_random(7);
    int rejected = 0;
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_WALLS, NULL);
        size_t count = t.right->walls.count;
        if (count != t.other->walls.count) assert_judged(&t, t.other, false);
        wn_wall_route *walls = t.right->walls.items;
        if (count) {
            wn_wall_route *wall = &walls[wn_random_below(&random, (int32_t)count)], kept = *wall;
            wall->cost += 0.01;
            assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_LIST);
            *wall = kept;
            wall->saves = fabs(kept.saves) + 0.01;
            assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_LIST);
            *wall = walls[0];
            if (wall != walls) assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_LIST);
            walls[0] = kept;
            assert_judged(&t, t.right, is_same_cost(kept.cost, wall->cost));
            walls[0] = *wall;
            *wall = kept;
            t.right->walls.count--;
            rejected += assert_judged(&t, t.right, false);
        }
        end_trial(&t);
    }
    assert_true(rejected > 40);
}

/* The list with one cell added or taken out, in `room`. */
static wn_cells toggled(wn_cells list, wend_cell cell, wend_cell *room) {
    wn_cells result = {room, 0, 0};
    size_t i = 0;
    while (i < list.count && (list.items[i].row < cell.row ||
                              (list.items[i].row == cell.row && list.items[i].col < cell.col)))
        room[result.count++] = list.items[i++];
    if (i < list.count && wn_same_cell(list.items[i], cell)) i++;
    else room[result.count++] = cell;
    while (i < list.count) room[result.count++] = list.items[i++];
    return result;
}

static void one_cell_more_or_less_on_some_or_every_route_is_rejected(void **state) {
    (void)state;
    wn_random random = test_random(8);
    for (int64_t round = test_rounds(1500, 100000); round > 0; round--) {
        trial t;
        begin_trial(&t, &random, WEND_SHORTEST, "all");
        wn_cells *lists[] = {&t.right->on_some, &t.right->on_every}, some = *lists[0];
        for (int i = 0; some.count > 1 && i < 4; i++) {
            wend_cell room[MIXTURE_CELLS], cell = random_cell(&random, t.map);
            if (i > 1) cell = some.items[wn_random_below(&random, (int32_t)some.count)];
            wn_cells kept = *lists[i % 2];
            *lists[i % 2] = toggled(kept, cell, room);
            assert_int_equal(fault_of(t.map, t.right), WEND_FAULT_WRONG_LIST);
            *lists[i % 2] = kept;
        }
        end_trial(&t);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_of_an_engine_holds),
        cmocka_unit_test(a_link_past_a_thin_wall_is_no_break),
        cmocka_unit_test(a_route_is_judged_as_the_oracle_judges_it),
        cmocka_unit_test(wrong_numbers_without_cells_are_rejected),
        cmocka_unit_test(another_nearest_route_is_rejected),
        cmocka_unit_test(a_curve_without_one_option_is_rejected),
        cmocka_unit_test(a_field_with_a_wrong_cell_is_rejected),
        cmocka_unit_test(a_wrong_list_of_walls_is_rejected),
        cmocka_unit_test(one_cell_more_or_less_on_some_or_every_route_is_rejected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
