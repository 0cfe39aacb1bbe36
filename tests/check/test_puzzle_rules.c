/* The checker under free ends, checkpoints, arrows, fills and windows of lengths, against the
 * oracle that walks every route. */
#include <string.h>

#include "query/answer.h"
#include "support/checked.h"
#include "support/faults.h"
#include "support/ruled_routes.h"

enum { MOST_CELLS = 12 };

static wend_verdict verdict_on(const wend_map *map, const wend_answer *answer) {
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
    wend_verdict verdict = wend_check_verdict(check);
    wend_check_destroy(check);
    return verdict;
}

/* The right answer to a random question that the case's rules allow. */
static wend_answer *random_answer(wn_random *random, const ruled_case *given) {
    static const wend_question questions[] = {WEND_EXACT, WEND_LENGTHS, WEND_LONGEST, WEND_COUNT,
                                              WEND_ROUTES};
    wend_question question = questions[wn_random_below(random, WN_COUNT_OF(questions))];
    int least = (int)wn_random_below(random, 8), most = least + (int)wn_random_below(random, 4);
    const wn_phrase forms[] = {wn_say("%d", most), wn_say("%d..%d", least, most), {"shortest"}};
    size_t form = question == WEND_EXACT ? 0 : wn_random_below(random, WN_COUNT_OF(forms) + 1);
    bool has_moves = !given->fills && form < WN_COUNT_OF(forms) &&
                     (question == WEND_EXACT || wn_lists_routes(question));
    wend_query *query = ruled_query(given, question, has_moves ? forms[form].text : NULL);
    if (wn_lists_routes(question) && wn_random_below(random, 2))
        assert_ok(wend_query_set(query, question == WEND_COUNT ? "at-most" : "sample", "2", NULL));
    wend_answer *answer = solve(given->map, query);
    wend_query_destroy(query);
    return answer;
}

static void assert_no_reason_holds(const wend_map *map, const wend_answer *right) {
    wend_answer *denial = wn_answer_make(wn_heap_make(NULL, NULL), &right->query);
    require(denial);
    for (wend_reason reason = WEND_REASON_UNREACHABLE; reason <= WEND_REASON_EXHAUSTED; reason++) {
        wn_answer_explain(denial, reason, "made up");
        if (verdict_on(map, denial) != WEND_YES) continue;
        print_answer(map, denial);
        fail_msg("the checker confirms a false no");
    }
    wend_answer_destroy(denial);
}

static void it_rejects_no_right_answer_and_confirms_no_false_one(void **state) {
    (void)state;
    wn_random random = test_random(41);
    int64_t confirmed_noes = 0;
    for (int64_t round = 0; round < test_rounds(1500, 200000); round++) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, MOST_CELLS);
        wend_answer *answer = random_answer(&random, &given);
        wend_verdict verdict = verdict_on(given.map, answer);
        if (verdict == WEND_NO || (answer->route && verdict != WEND_YES)) {
            print_answer(given.map, answer);
            fail_on_case(&given, "the checker does not pass a right answer", answer->query.moves);
        }
        if (answer->verdict == WEND_YES) assert_no_reason_holds(given.map, answer);
        confirmed_noes += answer->verdict == WEND_NO && verdict == WEND_YES;
        wend_answer_destroy(answer);
        wend_map_destroy(given.map);
    }
    assert_true(confirmed_noes > test_rounds(1500, 1500) / 30);
}

typedef struct sieve {
    const wend_map *map;
    const wend_query *query;
    ruled_truth passed;
} sieve;

static void keep_if_legal(void *context, const wend_cell *cells, int32_t moves) {
    sieve *self = context;
    wend_check *check = NULL;
    assert_ok(
        wend_check_route(NULL, self->map, self->query, cells, (size_t)moves + 1, &check, NULL));
    if (wend_check_verdict(check) == WEND_YES) add_to_truth(&self->passed, cells, moves);
    wend_check_destroy(check);
}

/* Of the routes that there are without its checkpoints, arrows, fill and goal. */
static void it_passes_just_the_routes_that_keep_the_rules(void **state) {
    (void)state;
    wn_random random = test_random(42);
    for (int64_t round = 0; round < test_rounds(150, 20000); round++) {
        ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, MOST_CELLS), loose = given;
        loose.fills = loose.one_way = false;
        loose.via_count = 0;
        memset(loose.arrows, 0, sizeof loose.arrows);
        loose.free_goal |= loose.free_start || !wn_same_cell(given.start, given.goal);
        wend_query *query = ruled_query(&given, WEND_COUNT, NULL);
        sieve kept = {given.map, query, .passed.shortest = WEND_NONE};
        walk_ruled_routes(&loose, keep_if_legal, &kept);
        ruled_truth truth = truth_of(&given);
        if (memcmp(kept.passed.digests, truth.digests, sizeof truth.digests) != 0)
            fail_on_case(&given, "the checker passes other routes than the oracle", WEND_NONE);
        wend_query_destroy(query);
        wend_map_destroy(given.map);
    }
}

static wend_answer *shortest_routes(const wend_map *map, const char *rule, const char *value) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, WEND_ROUTES, &query, NULL));
    assert_ok(wend_query_set(query, "moves", "shortest", NULL));
    assert_ok(wend_query_set(query, rule, value, NULL));
    wend_answer *answer = solve(map, query);
    wend_query_destroy(query);
    return answer;
}

/* Out to the checkpoint and back takes 3 moves, and the route round it 5. */
static void a_walk_that_turns_back_is_no_route(void **state) {
    (void)state;
    const wend_cell walk[] = {{0, 1}, {0, 0}, {0, 1}, {0, 2}};
    wend_map *map = map_of(".SD/...");
    wend_answer *answer = shortest_routes(map, "via", "0,0");
    assert_int_equal(fault_of(map, answer), WEND_FAULT_NONE);
    wend_check *check = NULL;
    assert_ok(wend_check_route(NULL, map, &answer->query, walk, WN_COUNT_OF(walk), &check, NULL));
    assert_int_equal(wend_check_fault(check), WEND_FAULT_REPEAT);
    wend_check_destroy(check);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void a_free_start_is_not_the_goal(void **state) {
    (void)state;
    wend_map *map = map_of(".#D");
    wend_answer *answer = shortest_routes(map, "from", "any");
    wn_answer_out_of_reach(answer, 1);
    assert_holds(map, answer);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void a_failed_allocation_is_an_error(void **state) {
    (void)state;
    wend_map *map = map_of("S../.../..D");
    wend_answer *answer = shortest_routes(map, "from", "any");
    int64_t refuse = 0;
    while (check_meets_refusal(map, answer, refuse, WEND_YES)) refuse++;
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rejects_no_right_answer_and_confirms_no_false_one),
        cmocka_unit_test(it_passes_just_the_routes_that_keep_the_rules),
        cmocka_unit_test(a_walk_that_turns_back_is_no_route),
        cmocka_unit_test(a_free_start_is_not_the_goal),
        cmocka_unit_test(a_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
