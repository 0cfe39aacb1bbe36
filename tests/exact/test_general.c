/* Every question under every mixture of rules, through the public interface and against the oracle.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "support/checked.h"
#include "support/faults.h"
#include "support/ruled_routes.h"

typedef struct trial {
    ruled_case given;
    ruled_truth truth;
    char moves[48];      /* that rule, or empty */
    int32_t least, most; /* the lengths that it asks for */
} trial;

static wn_random random_numbers;

static void begin(trial *t, int32_t most_cells) {
    t->given = random_ruled_case(&random_numbers, WITH_ALL_RULES, most_cells);
    t->truth = truth_of(&t->given);
    t->moves[0] = '\0';
    t->least = 0;
    t->most = RULED_CELLS - 1;
}

/* Any form of the rule `moves`, for a case that does not fill. */
static void choose_moves(trial *t, int form) {
    if (t->given.fills || form == 0) return;
    t->least = t->most = wn_random_between(&random_numbers, 0, t->truth.longest + 4);
    if (form == 2) t->least = t->most = t->truth.total ? t->truth.shortest : 0;
    if (form == 3) t->most += wn_random_below(&random_numbers, 6);
    (void)snprintf(t->moves, sizeof t->moves,
                   form == 1   ? "%d"
                   : form == 2 ? "shortest"
                               : "%d..%d",
                   t->least, t->most);
}

static uint64_t sum_asked(const trial *t, const uint64_t *by_moves) {
    uint64_t sum = 0;
    for (int32_t moves = t->least; moves <= t->most; moves++) sum += by_moves[moves];
    return sum;
}

static wend_query *query_for(const trial *t, wend_question question, const char *rule,
                             const char *value) {
    wend_query *query = ruled_query(&t->given, question, t->moves[0] ? t->moves : NULL);
    if (rule) assert_ok(wend_query_set(query, rule, value, NULL));
    return query;
}

static bool is_disputed(const trial *t, const wend_answer *answer) {
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, t->given.map, answer, &check, NULL));
    const bool has_fault = wend_check_verdict(check) == WEND_NO;
    if (has_fault) print_message("%s\n", wend_check_text(check));
    wend_check_destroy(check);
    return has_fault;
}

/* A reason may say that no route has more than so many moves. */
static bool states_false_bound(const trial *t, const wend_answer *answer) {
    const char *bound = strstr(wend_answer_reason_text(answer), "has more than ");
    return wend_answer_reason(answer) == WEND_REASON_TOO_LONG &&
           (t->truth.longest >= t->least ||
            (bound && strtol(bound + strlen("has more than "), NULL, 10) < t->truth.longest));
}

/* The verdict must be right, the checker must find no fault, and a no must have its reason. */
static wend_answer *ask(const trial *t, wend_question question, const char *rule,
                        const char *value) {
    wend_query *query = query_for(t, question, rule, value);
    wend_answer *answer = solve(t->given.map, query);
    wend_query_destroy(query);
    const wend_verdict verdict = sum_asked(t, t->truth.by_moves) ? WEND_YES : WEND_NO;
    if (wend_answer_verdict(answer) != verdict || is_disputed(t, answer) ||
        (verdict == WEND_NO) != (strlen(wend_answer_reason_text(answer)) > 10) ||
        states_false_bound(t, answer) ||
        (wend_answer_reason(answer) == WEND_REASON_TOO_SHORT && t->truth.total &&
         t->truth.shortest <= t->most)) {
        print_answer(t->given.map, answer);
        fail_on_case(&t->given, "a wrong verdict or reason", verdict);
    }
    return answer;
}

static uint64_t checked_digest(const trial *t, const wend_route *route) {
    require(route);
    const int32_t moves = (int32_t)wend_route_moves(route);
    const wend_cell *cells = wend_route_cells(route, NULL);
    assert_in_range(moves, t->least, t->most);
    assert_int_equal(assert_ruled_route(&t->given, cells, moves), wend_route_breaks(route));
    return route_digest(cells, moves);
}

static void end(trial *t, wend_answer *answer) {
    wend_answer_destroy(answer);
    wend_map_destroy(t->given.map);
}

static void exact_finds_a_route_just_where_there_is_one(void **state) {
    (void)state;
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = test_rounds(1500, 200000); round > 0; round--) {
        trial t;
        begin(&t, 18);
        choose_moves(&t, 1);
        wend_answer *answer = ask(&t, WEND_EXACT, NULL, NULL);
        if (wend_answer_verdict(answer) == WEND_YES) checked_digest(&t, wend_answer_route(answer));
        assert_ok(wend_explain(solver, t.given.map, answer, NULL));
        end(&t, answer);
    }
    wend_solver_destroy(solver);
}

static void lengths_and_longest_are_those_of_the_routes(void **state) {
    (void)state;
    for (int64_t round = test_rounds(600, 100000); round > 0; round--) {
        trial t;
        begin(&t, 18);
        wend_answer *answer = ask(&t, WEND_LENGTHS, NULL, NULL);
        size_t count = 0, at = 0;
        const int64_t *lengths = wend_answer_lengths(answer, &count);
        for (int32_t moves = 0; moves <= t.truth.longest; moves++)
            if (t.truth.by_moves[moves] && (at == count || lengths[at++] != moves))
                fail_on_case(&t.given, "the lengths go wrong at", moves);
        if (at != count) fail_on_case(&t.given, "a length without a route", lengths[at]);
        wend_answer_destroy(answer);
        answer = ask(&t, WEND_LONGEST, NULL, NULL);
        if (wend_answer_at_most(answer) != t.truth.longest)
            fail_on_case(&t.given, "a wrong longest", wend_answer_at_most(answer));
        t.least = t.truth.longest;
        if (t.truth.total) checked_digest(&t, wend_answer_route(answer));
        end(&t, answer);
    }
}

static uint64_t number_of(const char *text) {
    require(text);
    return strtoull(text, NULL, 10);
}

static uint64_t digest_of_list(const trial *t, const wend_answer *answer) {
    uint64_t sum = 0;
    for (size_t i = 0; i < wend_answer_route_count(answer); i++)
        sum += checked_digest(t, wend_answer_route_at(answer, i));
    return sum;
}

static void counts_are_right_and_show_one_or_two_routes(void **state) {
    (void)state;
    static const char *const caps[] = {"1", "2", "2", "3", "40", "200"};
    for (int64_t round = test_rounds(1500, 200000); round > 0; round--) {
        trial t;
        begin(&t, 18);
        choose_moves(&t, wn_random_below(&random_numbers, 4));
        const char *cap = round % 3 ? NULL : caps[round / 3 % 6];
        const bool by_moves = round % 3 == 1;
        wend_answer *answer = ask(&t, WEND_COUNT, cap ? "at-most" : "by-moves",
                                  cap        ? cap
                                  : by_moves ? "true"
                                             : "false");
        const uint64_t total = sum_asked(&t, t.truth.by_moves);
        const bool is_capped = cap && total >= number_of(cap);
        const uint64_t count = is_capped ? number_of(cap) : total;
        if (number_of(wend_answer_count(answer)) != count ||
            wend_answer_at_least(answer) != is_capped)
            fail_on_case(&t.given, t.moves, (int64_t)total);
        assert_int_equal(wend_answer_route_count(answer), count <= 2 ? count : 0);
        const uint64_t digest = digest_of_list(&t, answer);
        if (total <= 2 && count == total) assert_int_equal(digest, sum_asked(&t, t.truth.digests));
        size_t at = 0;
        for (int64_t moves = t.least, listed = 0; by_moves && moves <= t.most; moves++) {
            if (!t.truth.by_moves[moves]) continue;
            assert_int_equal(number_of(wend_answer_count_by_moves(answer, at++, &listed)),
                             t.truth.by_moves[moves]);
            assert_int_equal(listed, moves);
        }
        assert_null(wend_answer_count_by_moves(answer, at, NULL));
        end(&t, answer);
    }
}

static void routes_are_listed_once_each_and_streamed_in_that_order(void **state) {
    (void)state;
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    for (int64_t round = test_rounds(500, 50000); round > 0; round--) {
        trial t;
        begin(&t, 15);
        choose_moves(&t, wn_random_below(&random_numbers, 4));
        wend_answer *answer = ask(&t, WEND_ROUTES, "limit", "all"), *next = NULL;
        const size_t count = wend_answer_route_count(answer);
        if (count != sum_asked(&t, t.truth.by_moves) ||
            digest_of_list(&t, answer) != sum_asked(&t, t.truth.digests))
            fail_on_case(&t.given, t.moves, (int64_t)count);
        wend_query *query = query_for(&t, WEND_ROUTES, "limit", "5");
        assert_ok(wend_routes_begin(solver, t.given.map, query, NULL));
        wend_query_destroy(query);
        for (size_t i = 0; i < (size_t)wn_min(wn_max((int64_t)count, 1), 5); i++) {
            assert_ok(wend_routes_next(solver, &next, NULL));
            assert_int_equal(wend_answer_verdict(next), wend_answer_verdict(answer));
            assert_int_equal(wend_answer_at_least(next), i == 4);
            if (count)
                assert_int_equal(checked_digest(&t, wend_answer_route(next)),
                                 checked_digest(&t, wend_answer_route_at(answer, i)));
            wend_answer_destroy(next);
        }
        if (round % 2) assert_ok(wend_routes_next(solver, &next, NULL));
        if (round % 2) assert_null(next);
        end(&t, answer);
    }
    wend_solver_destroy(solver);
}

static int compare_digests(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Pearson's statistic over n routes has a mean of n - 1 and a variance of twice that. The limit is
 * some six deviations above the mean. */
static void samples_are_uniform(void **state) {
    (void)state;
    enum { EACH = 12, MOST_ROUTES = 1500 };
    static uint64_t digests[EACH * MOST_ROUTES];
    for (int64_t round = test_rounds(60, 3000); round > 0; round--) {
        trial t;
        begin(&t, 16);
        choose_moves(&t, wn_random_below(&random_numbers, 4));
        const size_t routes = (size_t)wn_min((int64_t)sum_asked(&t, t.truth.by_moves), MOST_ROUTES);
        char draws[24];
        (void)snprintf(draws, sizeof draws, "%zu", routes % MOST_ROUTES ? routes * EACH : 1);
        wend_answer *answer = ask(&t, WEND_ROUTES, "sample", draws);
        const size_t count = wend_answer_route_count(answer);
        assert_int_equal(count, routes ? number_of(draws) : 0);
        for (size_t i = 0; i < count; i++)
            digests[i] = checked_digest(&t, wend_answer_route_at(answer, i));
        qsort(digests, count, sizeof *digests, compare_digests);
        double statistic = -(double)count;
        for (size_t first = 0, after = 0; first < count; first = after) {
            while (after < count && digests[after] == digests[first]) after++;
            statistic += (double)((after - first) * (after - first)) / EACH;
        }
        const double excess = statistic - (double)routes - 20;
        if (excess > 0 && excess * excess > 72.0 * (double)routes)
            fail_on_case(&t.given, "a biased sample", (int64_t)statistic);
        end(&t, answer);
    }
}

/* The first route of this case comes from a sweep, after whose failure the run goes on. */
static void a_route_that_is_lost_at_the_memory_limit_is_no_proof(void **state) {
    (void)state;
    trial t = {{map_of("..../..%./..../...%"), .free_start = true, .goal = {3, 1}, .fills = true},
               .most = 13};
    wend_query *query = query_for(&t, WEND_LONGEST, NULL, NULL);
    assert_survives_faults(t.given.map, query);
    wend_query_destroy(query);
    end(&t, NULL);
}

static void a_free_start_is_never_a_wall(void **state) {
    (void)state;
    trial t = {{map_of(".#.."), .free_start = true, .goal = {0, 3}, .breaks = 1}, .most = 3};
    t.truth = truth_of(&t.given);
    wend_answer *answer = ask(&t, WEND_LENGTHS, NULL, NULL);
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    assert_true(count == 2 && lengths[0] == 1 && lengths[1] == 3);
    end(&t, answer);
}

static void every_question_survives_faults(void **state) {
    (void)state;
    static const struct {
        wend_question question;
        const char *rule, *value;
    } kinds[] = {{WEND_EXACT, NULL, NULL},     {WEND_LENGTHS, NULL, NULL},
                 {WEND_LONGEST, NULL, NULL},   {WEND_COUNT, "by-moves", "true"},
                 {WEND_COUNT, "at-most", "2"}, {WEND_ROUTES, "limit", "4"},
                 {WEND_ROUTES, "sample", "3"}};
    for (int64_t round = test_rounds(21, 700); round > 0; round--) {
        trial t;
        begin(&t, 14);
        const wend_question question = kinds[round % 7].question;
        if (question != WEND_LENGTHS && question != WEND_LONGEST)
            choose_moves(&t, question == WEND_EXACT ? 1 : wn_random_below(&random_numbers, 4));
        wend_query *query = query_for(&t, question, kinds[round % 7].rule, kinds[round % 7].value);
        assert_survives_faults(t.given.map, query);
        wend_query_destroy(query);
        end(&t, NULL);
    }
}

int main(void) {
    random_numbers = test_random(1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_finds_a_route_just_where_there_is_one),
        cmocka_unit_test(lengths_and_longest_are_those_of_the_routes),
        cmocka_unit_test(counts_are_right_and_show_one_or_two_routes),
        cmocka_unit_test(routes_are_listed_once_each_and_streamed_in_that_order),
        cmocka_unit_test(samples_are_uniform),
        cmocka_unit_test(a_route_that_is_lost_at_the_memory_limit_is_no_proof),
        cmocka_unit_test(a_free_start_is_never_a_wall),
        cmocka_unit_test(every_question_survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
