/* The general questions where the oracle cannot follow, and the wording of their reasons. */
#include <string.h>

#include "support/checked.h"
#include "support/ruled_routes.h"

#define RULES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* `rules` is names and values in turn. */
static wend_answer *ask(const wend_map *map, wend_question question, const char *const *rules) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    for (; *rules; rules += 2) assert_ok(wend_query_set(query, rules[0], rules[1], NULL));
    wend_answer *answer = solve(map, query);
    wend_query_destroy(query);
    return answer;
}

static uint64_t lengths_of(wend_answer *answer) {
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    uint64_t set = 0;
    while (count) set |= UINT64_C(1) << lengths[--count];
    wend_answer_destroy(answer);
    return set;
}

static uint64_t count_of(wend_answer *answer) {
    const uint64_t count = strtoull(wend_answer_count(answer), NULL, 10);
    wend_answer_destroy(answer);
    return count;
}

/* The plain questions have engines and tests of their own. */
static void a_free_end_gives_what_all_fixed_ends_give_together(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(16, 2000); round > 0; round--) {
        wend_map *map = random_map(&random, 8, 8, wn_random_between(&random, 10, 30), 0);
        const wend_cell fixed = {3, 2};
        assert_ok(wend_map_set(map, fixed, WEND_OPEN, NULL));
        uint64_t lengths = 0, count = 0;
        for (int32_t at = 0; at < 64; at++) {
            if (at == 3 * 8 + 2) continue;
            wend_query *queries[] = {query_of(WEND_LENGTHS, fixed, (wend_cell){at / 8, at % 8}),
                                     query_of(WEND_COUNT, fixed, (wend_cell){at / 8, at % 8})};
            lengths |= lengths_of(solve(map, queries[0]));
            count += count_of(solve(map, queries[1]));
            for (int i = 0; i < 2; i++) wend_query_destroy(queries[i]);
        }
        const char *const *rules =
            round % 2 ? RULES("from", "3,2", "to", "any") : RULES("from", "any", "to", "3,2");
        assert_int_equal(lengths_of(ask(map, WEND_LENGTHS, rules)), lengths);
        assert_int_equal(count_of(ask(map, WEND_COUNT, rules)), count);
        wend_map_destroy(map);
    }
}

/* The checker sees to it that the routes are legal and all differ. */
static void long_routes_are_listed_on_a_large_map(void **state) {
    (void)state;
    wn_random random = test_random(2);
    wend_map *map = random_map(&random, 60, 60, 10, 0);
    for (int32_t i = 0; i < 4; i++)
        fill_clipped(map, (wend_cell){i / 2 * 57, i % 2 * 57}, 3, 3, WEND_OPEN);
    fill_clipped(map, (wend_cell){29, 29}, 3, 3, WEND_OPEN);
    const char *const *const questions[] = {
        RULES("moves", "2000"), RULES("moves", "2001..2100", "to", "any"),
        RULES("via", "58,1", "via", "30,30", "via", "1,58"),
        RULES("moves", "shortest", "breaks", "2", "via", "30,30"), RULES("limit", "400")};
    for (size_t i = 0; i < WN_COUNT_OF(questions); i++) {
        wend_answer *answer = ask(map, WEND_ROUTES, questions[i]);
        assert_int_equal(wend_answer_route_count(answer), i == 4 ? 400 : 100);
        assert_int_equal(fault_of(map, answer), WEND_FAULT_NONE);
        wend_answer_destroy(answer);
    }
    wend_map_destroy(map);
}

/* The checkpoints wind through an open square that is too wide for any table. Before them, a
 * strip of two rows leaves 512 ways. */
static void a_sample_needs_no_table_if_the_routes_can_be_listed(void **state) {
    (void)state;
    enum { SIDE = 30, FREE_ROWS = 2, FREE_COLS = 10 };
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    wend_query *query =
        query_of(WEND_ROUTES, (wend_cell){0, FREE_COLS - 1}, (wend_cell){SIDE - 1, 0});
    for (int32_t row = FREE_ROWS; row < SIDE; row++)
        for (int32_t i = 0; i < SIDE; i++)
            assert_ok(
                wend_query_add_via(query, (wend_cell){row, row % 2 ? SIDE - 1 - i : i}, NULL));
    fill_clipped(map, (wend_cell){0, FREE_COLS}, FREE_ROWS, SIDE, WEND_SOLID);
    assert_ok(wend_query_set(query, "sample", "20", NULL));
    wend_answer *answer = solve(map, query);
    assert_int_equal(wend_answer_route_count(answer), 20);
    assert_int_equal(fault_of(map, answer), WEND_FAULT_NONE);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

static void each_no_names_its_cause(void **state) {
    (void)state;
    const struct {
        const char *map;
        const char *const *rules;
        const char *cause;
    } noes[] = {
        {".S./.../...", RULES("moves", "all", "to", "any"), "5 open cells are light and 4 dark"},
        {".S./.../...", RULES("moves", "all", "to", "any"), "but the start is dark"},
        {".D./.../...", RULES("moves", "all", "from", "any"), "but the goal is dark"},
        {"#S../..../..../...#", RULES("moves", "all", "to", "any"), "cannot have 2 more of one"},
        {"S../.../.D.", RULES("moves", "all"),
         "one through every open cell takes 8, which is even"},
        {"S../.#./.##", RULES("moves", "all", "to", "any"), "1,2 and 2,0 are dead ends"},
        {"S.#./..##", RULES("moves", "all", "to", "any"), "0,3 has no way in or out"},
        {"S.#../..#..", RULES("moves", "all", "to", "any"), "cannot be reached from"},
        {"..S..", RULES("moves", "3", "to", "any"), "no route has more than 2 moves"},
        {"S..D", RULES("via", "0,2", "via", "0,1"), "from the start to checkpoint 1 without"},
        {"S..D/#.##", RULES("via", "1,1"), "would have to enter twice"},
        {"S../..D", RULES("via", "0,1", "via", "0,0"), "checkpoint 2 is the start"},
        {"S../..D", RULES("via", "0,2", "moves", "1"), "through the checkpoints takes at least 3"},
        {"S#./.#./D#.", RULES("via", "0,2"), "passing the checkpoints in order takes"},
        {"S../...", RULES("to", "0,0", "via", "1,1"), "cannot leave it for a checkpoint"},
        {"../..", RULES("from", "any", "to", "any", "moves", "5"), "the map has 4 open cells"},
        {"S#.", RULES("via", "0,2", "to", "any"), "takes at least 1 break"},
        {"S.", RULES("moves", "0", "to", "any"), "at least one move"},
    };
    for (size_t i = 0; i < WN_COUNT_OF(noes); i++) {
        wend_map *map = map_of(noes[i].map);
        wend_answer *answer = ask(map, WEND_COUNT, noes[i].rules);
        if (!strstr(wend_answer_reason_text(answer), noes[i].cause))
            fail_msg("%s: no '%s' in '%s'", noes[i].map, noes[i].cause,
                     wend_answer_reason_text(answer));
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_end_gives_what_all_fixed_ends_give_together),
        cmocka_unit_test(long_routes_are_listed_on_a_large_map),
        cmocka_unit_test(a_sample_needs_no_table_if_the_routes_can_be_listed),
        cmocka_unit_test(each_no_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
