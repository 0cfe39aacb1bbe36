/* Questions whose only rule is a free end, against the oracle on mazes and cluttered maps. */
#include <stdio.h>

#include "exact/reduce/reduce.h"
#include "support/every_route.h"
#include "support/faults.h"
#include "support/ruled_region.h"

/* These have few enough routes for the oracle. */
static ruled_case sparse_case(wn_random *random) {
    const int32_t rows = wn_random_between(random, 2, 5), cols = wn_random_between(random, 2, 6);
    const puzzle made =
        wn_random_percent(random, 70)
            ? maze_puzzle(random, rows, cols, wn_random_between(random, 50, 75))
            : scattered_puzzle(random, rows, cols, wn_random_between(random, 25, 35));
    const int32_t kind = wn_random_below(random, 4);
    return (ruled_case){made.map, .free_start = kind != 0, .free_goal = kind != 1,
                        .start = made.start, .goal = made.goal};
}

static int32_t longest_from(const wn_region *region, int32_t node, int32_t moves, bool *entered) {
    int32_t longest = wn_may_end(region, node) ? moves : 0;
    entered[node] = true;
    for (int side = 0; side < WN_SIDES; side++) {
        const int32_t next = region->links[node][side];
        if (next != WN_NO_NODE && !entered[next])
            longest = (int32_t)wn_max(longest, longest_from(region, next, moves + 1, entered));
    }
    entered[node] = false;
    return longest;
}

static int32_t longest_through(const wn_region *region) {
    bool entered[RULED_CELLS] = {false};
    int32_t longest = 0;
    for (int32_t node = 0; node < region->count; node++)
        if (wn_may_start(region, node))
            longest = (int32_t)wn_max(longest, longest_from(region, node, 0, entered));
    return longest;
}

/* Where few nodes may be an end, each of them matters more. */
static void thin_out_ends(wn_random *random, wn_region *region) {
    const int32_t percent = 100 >> wn_random_below(random, 5);
    for (int32_t node = 0; node < region->count; node++) {
        if (wn_is_end(region, node)) continue;
        region->rules[node].may_start &= wn_random_percent(random, percent);
        region->rules[node].may_end &= wn_random_percent(random, percent);
    }
}

static void the_trim_of_ends_leaves_a_longest_route(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t nodes = 0, nodes_left = 0;
    for (int64_t round = test_rounds(1500, 40000); round > 0; round--) {
        ruled_case given = sparse_case(&random);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        wn_path path;
        if (region_of_case(&run, &given, &region)) {
            thin_out_ends(&random, &region);
            const int32_t longest = longest_through(&region);
            nodes += region.count;
            require(wn_trim_to_best_ends(&run, &region, &path));
            nodes_left += path.nodes ? 0 : region.count;
            if ((path.nodes ? path.moves : longest_through(&region)) != longest)
                fail_on_case(&given, "the trim changed the longest route", longest);
            if (path.moves) require(wn_path_is_valid(&region, path));
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
    assert_true(nodes_left < nodes * 3 / 4);
}

static wend_query *query_for(const ruled_case *given, wend_question question, int32_t moves) {
    char text[16];
    (void)snprintf(text, sizeof text, "%d", moves);
    return ruled_query(given, question, question == WEND_EXACT ? text : NULL);
}

/* `moves` is the length to ask for, or else that of the longest route. */
static void check(const ruled_case *given, wend_question question, int32_t moves, bool exists) {
    wend_query *query = query_for(given, question, moves);
    wend_answer *answer = solve(given->map, query);
    if (wend_answer_verdict(answer) != (exists ? WEND_YES : WEND_NO))
        fail_on_case(given, "a wrong verdict", moves);
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    for (size_t i = 0; i < count; i++) assert_int_equal(lengths[i], i + 1);
    if (exists && question != WEND_LENGTHS) {
        const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
        assert_ruled_route(given, cells, (int32_t)--count);
    }
    if (exists && count != (size_t)moves) fail_on_case(given, "a wrong length", moves);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
}

static void the_lengths_go_up_to_the_longest_route(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(120, 6000); round > 0; round--) {
        ruled_case given = sparse_case(&random);
        const int32_t longest = truth_of(&given).longest;
        check(&given, WEND_LONGEST, longest, longest > 0);
        check(&given, WEND_LENGTHS, longest, longest > 0);
        for (int32_t moves = (int32_t)wn_max(1, longest - 3); moves <= longest + 2; moves++)
            check(&given, WEND_EXACT, moves, moves <= longest);
        wend_map_destroy(given.map);
    }
}

/* A corridor between two squares has dead ends of 7, 16 and 6 cells. The deepest is the best from
 * either side, but the longest route leads from it to the shallowest. Few random maps do that. */
static void a_route_may_stay_along_one_corridor(void **state) {
    (void)state;
    static const int32_t depths[] = {1, 1, 0, 7, 0, 16, 0, 0, 0, 0, 0, 6, 0, 1, 1};
    ruled_case given = {random_map(&(wn_random){0}, 17, WN_COUNT_OF(depths), 100, 0),
                        .free_start = true, .free_goal = true};
    for (wend_cell at = {0, 0}; at.col < wend_map_cols(given.map); at.col++)
        for (at.row = 0; at.row <= depths[at.col]; at.row++)
            assert_ok(wend_map_set(given.map, at, WEND_OPEN, NULL));
    check(&given, WEND_LONGEST, 16 + 6 + 6, true);
    wend_map_destroy(given.map);
}

static void they_survive_faults(void **state) {
    (void)state;
    static const wend_question questions[] = {WEND_EXACT, WEND_LENGTHS, WEND_LONGEST};
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(6, 36); round > 0; round--) {
        ruled_case given = sparse_case(&random);
        if (round % 2) {
            wend_map_destroy(given.map);
            given = (ruled_case){random_map(&random, 7, 7, 12, 0), .free_start = true,
                                 .free_goal = true};
        }
        const int32_t moves = (int32_t)wend_map_count(given.map, WEND_OPEN) * 9 / 10;
        wend_query *query = query_for(&given, questions[round % 3], moves);
        assert_survives_faults(given.map, query);
        wend_query_destroy(query);
        wend_map_destroy(given.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trim_of_ends_leaves_a_longest_route),
        cmocka_unit_test(the_lengths_go_up_to_the_longest_route),
        cmocka_unit_test(a_route_may_stay_along_one_corridor),
        cmocka_unit_test(they_survive_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
