/* Picks the checks that an answer gets from its question and its verdict. */
#include <string.h>

#include "check/check.h"

/* A stored answer may name any rules at all. */
static bool check_rules(wn_checker *checker) {
    wend_error why;
    return wend_query_validate(checker->query, &why) == WEND_OK ||
           wn_reject(checker, WEND_FAULT_MISSTATED, "no query has its rules: %s", why.message);
}

static bool check_bound(wn_checker *checker, const wend_answer *answer) {
    int64_t bound = wend_answer_at_most(answer);
    int64_t moves = wend_route_moves(wend_answer_route(answer));
    if (bound == WEND_NONE || moves == WEND_NONE || moves == bound) return true;
    if (moves < bound && wend_answer_verdict(answer) != WEND_YES) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "the route has %" PRId64 " move%s, and the answer says that the longest has "
                     "%s%" PRId64,
                     moves, wn_plural(moves), moves > bound ? "at most " : "", bound);
}

static void check_no(wn_checker *checker, const wend_answer *answer) {
    if (wend_answer_route(answer) || wend_answer_option_count(answer) ||
        wend_answer_wall_count(answer)) {
        wn_reject(checker, WEND_FAULT_MISSTATED, "the verdict is no, yet the answer has a route");
        return;
    }
    const char *count = wend_answer_count(answer);
    if (wend_answer_at_least(answer) || (count && count[strspn(count, "0")])) {
        wn_reject(checker, WEND_FAULT_MISSTATED, "the verdict is no, yet the answer counts routes");
        return;
    }
    if (!wn_check_reason(checker, answer)) return;
    const char *reason = wend_reason_name(wend_answer_reason(answer));
    wn_walk nearest;
    if (checker->result->verdict == WEND_UNKNOWN)
        wn_conclude(checker, WEND_UNKNOWN, "a no whose reason is '%s' cannot be recomputed plainly",
                    reason ? reason : "none");
    else if (wend_answer_nearest(answer) && wn_check_best(checker, answer, &nearest))
        wn_check_waypoints(checker, answer, &nearest);
}

/* For a route that is not said to be the cheapest. */
static void check_legal(wn_checker *checker, const wend_answer *answer) {
    const wend_route *route = wend_answer_route(answer);
    wn_walk walk;
    bool has_cells = wend_route_cells(route, NULL);
    if ((has_cells && !wn_check_stated_route(checker, route, true, &walk)) ||
        !check_bound(checker, answer))
        return;
    if (!has_cells) {
        wn_conclude(checker, WEND_UNKNOWN, "the answer lists no route");
        return;
    }
    wn_conclude_legal(checker);
    wend_question question = checker->query->question;
    if (checker->query->moves == WN_MOVES_ALL)
        wn_conclude(checker, WEND_YES, ", and enters every open cell");
    else if (question != WEND_EXACT)
        wn_conclude(checker, WEND_YES, "; it was not verified that none is %s",
                    question == WEND_LONGEST ? "longer" : "better");
}

static void check_shortest(wn_checker *checker, const wend_answer *answer) {
    wn_walk best;
    (void)(wn_check_best(checker, answer, &best) && check_bound(checker, answer) &&
           wn_check_waypoints(checker, answer, &best) && wn_check_all(checker, answer, &best));
}

static void check_findings(wn_checker *checker, const wend_answer *answer) {
    wend_question question = checker->query->question;
    wend_verdict verdict = wend_answer_verdict(answer);
    bool has_route = wend_answer_route(answer);
    if (question == WEND_DISTANCES && verdict == WEND_UNKNOWN)
        wn_conclude(checker, WEND_UNKNOWN, "the answer has no field");
    else if (question == WEND_DISTANCES) wn_check_field(checker, answer);
    else if (verdict == WEND_NO) check_no(checker, answer);
    else if (wn_lists_routes(question)) wn_check_listed(checker, answer);
    else if (question == WEND_WALLS && verdict == WEND_YES) wn_check_walls(checker, answer);
    else if (question == WEND_SHORTEST && verdict == WEND_YES && has_route)
        check_shortest(checker, answer);
    else if (!wend_answer_option_count(answer)) check_legal(checker, answer);
    else if (has_route)
        wn_reject(checker, WEND_FAULT_MISSTATED, "the answer has a route beside its options");
    else wn_check_best(checker, answer, NULL);
}

wend_status wend_check_answer_polled(const wend_allocator *allocator, const wend_map *map,
                                     const wend_answer *answer, wend_poll_fn poll, void *context,
                                     wend_check **check, wend_error *error) {
    if (check) *check = NULL;
    if (!map || !answer || !check) return wn_fail_null(error);
    const wend_query *query = wend_answer_query(answer);
    wn_features features = {0};
    wn_checker checker;
    WN_TRY(wn_checker_begin(&checker, allocator, map, query, &features, error));
    checker.run.poll = poll;
    checker.run.poll_context = context;
    wend_status status = wn_find_features(query, map, &checker.run.scratch, &features, error);
    if (status == WEND_OK && check_rules(&checker) && wn_check_ends(&checker))
        check_findings(&checker, answer);
    return wn_checker_end(&checker, status, check, error);
}

wend_status wend_check_answer(const wend_allocator *allocator, const wend_map *map,
                              const wend_answer *answer, wend_check **check, wend_error *error) {
    return wend_check_answer_polled(allocator, map, answer, NULL, NULL, check, error);
}
