/* Covers, and branch and cut, each alone under every rule: against the oracle, and on larger maps
 * against the best of all fixed ends. */
#include "exact/branch/model.h"
#include "support/every_route.h"
#include "support/ruled_region.h"

typedef struct bench {
    ruled_case given;
    wn_run run;
    wn_region region;
    wn_subtask task;
} bench;

static void close_bench(bench *b) {
    wn_heap_destroy(&b->run.scratch);
    wend_map_destroy(b->given.map);
}

/* False, with the case destroyed, if no engine would be asked. */
static bool open_bench(bench *b, wn_random *random, ruled_case given) {
    *b = (bench){.given = given, .run = wn_run_make(NULL, NULL)};
    bool is_open = region_of_case(&b->run, &b->given, &b->region) &&
                   subtask_of_region(&b->run, random, &b->region, &b->task);
    if (!is_open) close_bench(b);
    return is_open;
}

/* Runs an engine in uneven slices, and checks its routes. Between slices it is told of its best. */
static void run_alone(bench *b, const wn_engine *engine, uint64_t work) {
    wn_subtask *task = &b->task;
    void *state = engine->open(task);
    require(state);
    for (task->until = 0; task->until < work && !wn_set_is_empty(&task->wanted);) {
        task->until += 100 + task->until / 2;
        engine->work(state, task);
        if (task->record.nodes) require(wn_path_copy(&b->run, task->record, &task->longest));
    }
    for (size_t i = 0; i < task->witnesses.count; i++)
        assert_ruled_path(&b->given, &b->region, task->witnesses.items[i].path);
    if (task->record.nodes) assert_ruled_path(&b->given, &b->region, task->record);
}

static bool was_found(const wn_subtask *task, int32_t moves) {
    for (size_t i = 0; i < task->witnesses.count; i++)
        if (task->witnesses.items[i].least <= moves && moves <= task->witnesses.items[i].most)
            return (moves - task->wanted.least) % 2 == 0;
    return false;
}

static void branch_and_cut_decides_lengths_under_every_rule(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(600, 30000); round > 0; round--) {
        bench b;
        if (!open_bench(&b, &random, random_ruled_case(&random, WITH_ALL_RULES, 20))) continue;
        ruled_truth truth = truth_of_region(&b.given, &b.region);
        int32_t from = truth.longest - wn_random_between(&random, -2, 4);
        int32_t to = round % 2 ? RULED_CELLS : from + 1;
        wn_set_remove(&b.task.wanted, 0, from - 1);
        wn_set_remove(&b.task.wanted, to + 1, INT32_MAX);
        run_alone(&b, &wn_branch_engine, UINT64_MAX);
        if (b.task.at_most < truth.longest) fail_on_case(&b.given, "a false bound", b.task.at_most);
        for (int32_t moves = (int32_t)wn_max(1, from); moves <= wn_min(to, truth.longest); moves++)
            if (was_found(&b.task, moves) != (truth.by_moves[moves] > 0))
                fail_on_case(&b.given, "a wrong verdict", moves);
        close_bench(&b);
    }
}

/* Whether a route uses a column, worked out from its nodes alone. */
static bool uses(const wn_network *n, const int32_t *place, wn_path route, int32_t column) {
    const wn_reduced_graph *graph = &n->graph;
    if (column >= n->edge_count)
        return wn_is_terminal(n, column - n->edge_count) ||
               place[graph->junctions[column - n->edge_count].node];
    const int32_t node = wn_first_node(n, column), terminal = n->edges[column][1];
    if (!wn_is_corridor(n, column))
        return (terminal == n->ends[WN_START] && node == route.nodes[0]) ||
               (terminal == n->ends[WN_GOAL] && node == route.nodes[route.moves]);
    const int32_t next = graph->region->links[node][graph->corridors[column].side];
    return place[node] && place[next] && wn_abs(place[node] - place[next]) == 1;
}

static void check_rows(void *context, const wend_cell *cells, int32_t moves) {
    const wn_lp_model *model = context;
    const wn_region *region = model->network.graph.region;
    int32_t nodes[RULED_CELLS] = {0}, place[RULED_CELLS] = {0};
    bool used[4 * RULED_CELLS];
    for (int32_t i = 0; i <= moves; i++) place[nodes[i] = wn_node_at(region, cells[i])] = i + 1;
    if (!wn_may_start(region, nodes[0]) || !wn_may_end(region, nodes[moves])) return;
    const wn_lp *lp = &model->lp;
    for (int32_t column = 0; column < lp->columns; column++)
        used[column] = uses(&model->network, place, (wn_path){nodes, moves}, column);
    for (int32_t at = 0; at < lp->columns + lp->rows; at++) {
        const wn_terms terms =
            at < lp->columns ? (wn_terms){0} : wn_row_terms(lp, at - lp->columns);
        double sum = at < lp->columns && used[at];
        for (int32_t i = 0; i < terms.count; i++)
            sum += used[terms.items[i].index] ? terms.items[i].value : 0;
        require(lp->vertex.variables[at].low <= sum && sum <= lp->vertex.variables[at].high);
    }
}

/* Cuts are sought for random values, which break far more of them than a solution does. */
static void every_route_obeys_every_row(void **state) {
    (void)state;
    wn_random random = test_random(5);
    int64_t cuts = 0;
    for (int64_t round = test_rounds(500, 25000); round > 0; round--) {
        bench b;
        const unsigned rules = round % 2 ? WITH_ALL_RULES : WITH_FREE_ENDS;
        if (!open_bench(&b, &random, random_ruled_case(&random, rules, 15))) continue;
        wn_lp_model model;
        require(wn_model_open(&model, &b.run, &b.region));
        wn_model_admit_terminals(&model);
        wn_cutter *cutter = wn_cutter_open(&b.run, &model);
        for (int32_t percent = 15; percent < 100; percent += 20) {
            for (int32_t column = 0; column < model.lp.columns; column++)
                model.lp.vertex.variables[column].value =
                    wn_random_percent(&random, percent) * wn_random_between(&random, 1, 6) / 4.0;
            cuts += wn_cutter_cut(cutter);
            if (model.lp.rows < model.lp.most_rows / 2 && percent < 95) continue;
            walk_ruled_routes(&b.given, check_rows, &model);
            wn_lp_drop_slack_rows(&model.lp, model.first_cut, 0);
        }
        close_bench(&b);
    }
    assert_true(cuts > 5000);
}

/* They prove little, but what they say must be true, and they must find nearly every longest route.
 */
static void check_covers(unsigned rules, int64_t most_percent_missed) {
    wn_random random = test_random(2 + rules);
    int64_t tried = 0, missed = 0;
    for (int64_t round = test_rounds(100, 4000); round > 0; round--) {
        bench b;
        if (!open_bench(&b, &random, random_ruled_case(&random, rules, 20))) continue;
        ruled_truth truth = truth_of_region(&b.given, &b.region);
        wn_set_remove(&b.task.wanted, 0, truth.longest - 1);
        wn_set_remove(&b.task.wanted, wn_max(truth.longest, b.task.wanted.least) + 1, INT32_MAX);
        run_alone(&b, &wn_cover_engine, truth.total ? 100000 : 10000);
        if (b.task.at_most < truth.longest) fail_on_case(&b.given, "a false bound", b.task.at_most);
        tried += truth.total > 0;
        missed += truth.total && !was_found(&b.task, truth.longest);
        close_bench(&b);
    }
    assert_in_range(missed, 0, tried * most_percent_missed / 100);
}

static void covers_move_their_free_ends(void **state) {
    (void)state;
    check_covers(WITH_FREE_ENDS | WITH_THIN_WALLS | WITH_FILL, 8);
}

static void covers_are_sound_under_every_rule(void **state) {
    (void)state;
    check_covers(WITH_ALL_RULES, 25);
}

static void the_matching_bounds_every_choice_of_ends(void **state) {
    (void)state;
    wn_random random = test_random(4);
    int64_t tried = 0, tight = 0;
    for (int64_t round = test_rounds(1500, 100000); round > 0; round--) {
        bench b;
        const unsigned rules = WITH_FREE_ENDS | WITH_THIN_WALLS;
        if (!open_bench(&b, &random, random_ruled_case(&random, rules, 16))) continue;
        const int32_t longest = truth_of_region(&b.given, &b.region).longest;
        run_alone(&b, &wn_cover_engine, 0);
        if (b.task.at_most < longest) fail_on_case(&b.given, "a false bound", b.task.at_most);
        const bool is_free = b.given.free_start || b.given.free_goal;
        tried += is_free;
        tight += is_free && b.task.at_most == longest;
        close_bench(&b);
    }
    assert_true(tight > tried / 2);
}

/* By the engines for plain questions, or WEND_NONE. */
static int32_t longest_between(const bench *b, int32_t start, int32_t goal) {
    puzzle fixed = {b->given.map, b->region.cells[start], b->region.cells[goal], 0};
    wend_answer *answer = ask(&fixed, WEND_LONGEST, WEND_NONE);
    const wend_route *route = wend_answer_route(answer);
    int32_t moves = route ? (int32_t)wend_route_moves(route) : WEND_NONE;
    wend_answer_destroy(answer);
    return moves;
}

static void branch_and_cut_finds_the_best_of_all_fixed_ends(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(6, 240); round > 0; round--) {
        bool both = round % 3 == 0;
        int32_t side = wn_random_between(&random, 6, both ? 7 : 11);
        ruled_case given = {.map = random_map(&random, side, side, 25, 0),
                            .free_start = round % 3 != 1,
                            .free_goal = round % 3 != 2};
        given.start = given.goal = random_cell(&random, given.map);
        assert_ok(wend_map_set(given.map, given.start, WEND_OPEN, NULL));
        bench b;
        if (!open_bench(&b, &random, given)) continue;
        int32_t longest = WEND_NONE;
        for (int32_t start = 0; start < b.region.count; start++)
            for (int32_t goal = 0; wn_may_start(&b.region, start) && goal < b.region.count; goal++)
                if (goal != start && wn_may_end(&b.region, goal))
                    longest = (int32_t)wn_max(longest, longest_between(&b, start, goal));
        wn_set_remove(&b.task.wanted, 0, longest - 1);
        run_alone(&b, &wn_branch_engine, UINT64_MAX);
        if (longest > 0 && (b.task.best != longest || b.task.at_most != longest))
            fail_on_case(&b.given, "not the best of the fixed ends", longest);
        close_bench(&b);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(branch_and_cut_decides_lengths_under_every_rule),
        cmocka_unit_test(branch_and_cut_finds_the_best_of_all_fixed_ends),
        cmocka_unit_test(every_route_obeys_every_row),
        cmocka_unit_test(the_matching_bounds_every_choice_of_ends),
        cmocka_unit_test(covers_move_their_free_ends),
        cmocka_unit_test(covers_are_sound_under_every_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
