/* The checker upholds a reason for no exactly when a list of all routes does. */
#include "query/answer.h"
#include "support/faults.h"

enum { SIDE = 4, NO_ROUTE = 1000 };

typedef struct census {
    const wend_map *map;
    const wend_query *query;
    bool entered[SIDE][SIDE];
    int64_t fewest_breaks; /* of any route */
    int64_t fewest_moves;  /* of those within the cap on breaks */
} census;

static bool may_step(const census *all, wend_cell from, wend_cell to) {
    if (wend_map_kind(all->map, to) == WEND_SOLID || all->entered[to.row][to.col]) return false;
    if (wn_manhattan(from, to) == 1 || all->query->diagonal == WEND_DIAGONAL_ALWAYS) return true;
    return all->query->diagonal == WEND_DIAGONAL_CLEAR &&
           wn_is_open(all->map, (wend_cell){from.row, to.col}) &&
           wn_is_open(all->map, (wend_cell){to.row, from.col});
}

static void walk(census *all, wend_cell at, int64_t moves, int64_t breaks) {
    bool within = breaks <= all->query->max_breaks;
    if (breaks >= all->fewest_breaks && (!within || moves >= all->fewest_moves)) return;
    if (wn_same_cell(at, all->query->goals.items[0])) {
        all->fewest_breaks = wn_min(all->fewest_breaks, breaks);
        if (within) all->fewest_moves = wn_min(all->fewest_moves, moves);
        return;
    }
    all->entered[at.row][at.col] = true;
    for (int32_t around = 0; around < 9; around++) {
        wend_cell to = {at.row + around / 3 - 1, at.col + around % 3 - 1};
        if (may_step(all, at, to)) walk(all, to, moves + 1, breaks + wn_is_wall(all->map, to));
    }
    all->entered[at.row][at.col] = false;
}

static wend_answer *claim(const wend_query *query, wend_reason reason, int64_t breaks_needed) {
    wend_answer *answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    require(answer);
    wn_answer_explain(answer, reason, "claimed");
    answer->breaks_needed = breaks_needed;
    return answer;
}

static void assert_judged(const census *all, wend_reason reason, int64_t breaks_needed,
                          wend_verdict expected) {
    wend_answer *answer = claim(all->query, reason, breaks_needed);
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, all->map, answer, &check, NULL));
    if (wend_check_verdict(check) != expected) print_map(all->map);
    assert_int_equal(wend_check_verdict(check), expected);
    wend_check_destroy(check);
    wend_answer_destroy(answer);
}

static wend_verdict holds_if(bool condition) { return condition ? WEND_YES : WEND_NO; }

static void agrees_with_a_list_of_all_routes(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(3000, 300000); round > 0; round--) {
        wend_map *map = random_map(&random, wn_random_between(&random, 1, SIDE), SIDE, 35, 20);
        wend_cell start = random_cell(&random, map), goal = random_cell(&random, map);
        assert_ok(wend_map_set(map, start, WEND_OPEN, NULL));
        wend_query *query = query_of(WEND_EXACT, start, goal);
        query->max_breaks = wn_random_below(&random, 3);
        query->moves = wn_random_below(&random, 8);
        query->diagonal = (wend_diagonal)wn_random_below(&random, 3);
        census all = {map, query, .fewest_breaks = NO_ROUTE, .fewest_moves = NO_ROUTE};
        walk(&all, start, 0, 0);

        bool needs_more = all.fewest_breaks != NO_ROUTE && all.fewest_breaks > query->max_breaks;
        bool odd_one_out = (wn_manhattan(start, goal) + query->moves) % 2;
        assert_judged(&all, WEND_REASON_UNREACHABLE, WEND_NONE,
                      holds_if(all.fewest_breaks == NO_ROUTE));
        assert_judged(&all, WEND_REASON_NEEDS_MORE_BREAKS, WEND_NONE, holds_if(needs_more));
        assert_judged(&all, WEND_REASON_NEEDS_MORE_BREAKS, all.fewest_breaks, holds_if(needs_more));
        assert_judged(&all, WEND_REASON_NEEDS_MORE_BREAKS, all.fewest_breaks + 1, WEND_NO);
        assert_judged(&all, WEND_REASON_TOO_SHORT, WEND_NONE,
                      holds_if(all.fewest_moves > query->moves));
        assert_judged(&all, WEND_REASON_PARITY, WEND_NONE,
                      holds_if(odd_one_out && !query->diagonal));
        assert_judged(&all, WEND_REASON_GAP, WEND_NONE, WEND_UNKNOWN);
        wend_query_destroy(query);
        wend_map_destroy(map);
    }
}

/* A search that is cut short must not pass for one that found nothing. */
static void failed_allocation_is_never_a_proof(void **state) {
    (void)state;
    wend_map *map = map_of("S#../.#../.#.D");
    wend_query *query = query_of(WEND_EXACT, (wend_cell){0, 0}, (wend_cell){2, 3});
    query->max_breaks = 1;
    query->moves = 5;
    for (wend_reason reason = WEND_REASON_UNREACHABLE; reason <= WEND_REASON_TOO_SHORT; reason++) {
        wend_answer *answer = claim(query, reason, WEND_NONE);
        int64_t refuse = 0;
        while (check_meets_refusal(map, answer, refuse, WEND_NO)) refuse++;
        wend_answer_destroy(answer);
    }
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_list_of_all_routes),
        cmocka_unit_test(failed_allocation_is_never_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
