/* Recomputes the plain reasons for a no. */
#include "check/check.h"

typedef struct first_arrival {
    const wn_checker *checker;
    double most;
    int64_t found;
} first_arrival;

static wn_walk_fate stop_at_goal(void *context, const wn_walk *walk) {
    first_arrival *first = context;
    if (walk->cost > first->most) return WN_WALK_STOP;
    if (!wn_arrives(first->checker, walk)) return WN_WALK_ON;
    first->found = (int64_t)walk->cost;
    return WN_WALK_STOP;
}

/* The fewest breaks or moves of any route, or WEND_NONE if that is over `most`. */
static int64_t fewest(wn_checker *checker, wn_walk_measure measure, double most) {
    first_arrival first = {checker, most, WEND_NONE};
    wn_walk_search search = wn_check_search(checker, stop_at_goal, &first);
    search.measure = measure;
    return wn_search_walks(&search) ? first.found : WEND_NONE;
}

static bool check_out_of_reach(wn_checker *checker, const wend_answer *answer) {
    bool says_never = wend_answer_reason(answer) == WEND_REASON_UNREACHABLE;
    bool says_some = wend_answer_reason(answer) == WEND_REASON_NEEDS_MORE_BREAKS;
    int64_t allowed = checker->query->question == WEND_WALLS ? 1 : checker->query->max_breaks;
    int64_t stated = wend_answer_breaks_needed(answer);
    int64_t needed = fewest(checker, WN_BY_BREAKS, INFINITY);
    if (wn_stopped(&checker->run)) return false;
    if (needed == WEND_NONE) {
        if (says_some || stated != WEND_NONE)
            return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                             "no number of breaks reaches the goal, though the answer says so");
        return wn_conclude(checker, WEND_YES, "no number of breaks reaches the goal");
    }
    if (says_never || needed <= allowed)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "the goal can be reached with %" PRId64 " break%s", needed,
                         wn_plural(needed));
    if (stated != WEND_NONE && stated != needed)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "reaching the goal takes %" PRId64 " break%s, not %" PRId64, needed,
                         wn_plural(needed), stated);
    return wn_conclude(checker, WEND_YES,
                       "reaching the goal takes %" PRId64 " break%s, which is more than is allowed",
                       needed, wn_plural(needed));
}

static bool check_too_short(wn_checker *checker, int64_t asked) {
    int64_t moves = fewest(checker, WN_BY_MOVES, (double)asked);
    if (wn_stopped(&checker->run)) return false;
    if (moves != WEND_NONE)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "%" PRId64 " is not too short: there is a route of %" PRId64 " move%s",
                         asked, moves, wn_plural(moves));
    return wn_conclude(checker, WEND_YES, "no route has %" PRId64 " move%s or fewer", asked,
                       wn_plural(asked));
}

static bool check_parity(wn_checker *checker, int64_t asked) {
    if (wend_query_diagonal(checker->query) != WEND_DIAGONAL_NEVER)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "parity rules nothing out where diagonal moves are allowed");
    if (checker->start_count > 1) return true;
    for (size_t i = 0; i < checker->goals.count; i++) {
        wend_cell start = checker->starts[0], goal = checker->goals.items[i];
        if (((int64_t)start.row + start.col + goal.row + goal.col) % 2 == asked % 2)
            return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                             "routes to the goal have an %s number of moves, as %" PRId64 " is",
                             asked % 2 ? "odd" : "even", asked);
    }
    return wn_conclude(checker, WEND_YES,
                       "every route has an %s number of moves, and %" PRId64 " is not",
                       asked % 2 ? "even" : "odd", asked);
}

bool wn_check_reason(wn_checker *checker, const wend_answer *answer) {
    wend_reason reason = wend_answer_reason(answer);
    if (reason != WEND_REASON_TOO_SHORT && reason != WEND_REASON_PARITY) {
        bool is_of_reach =
            reason == WEND_REASON_UNREACHABLE || reason == WEND_REASON_NEEDS_MORE_BREAKS;
        if (!is_of_reach && !wn_asks_cheapest(checker->query->question)) return true;
        return check_out_of_reach(checker, answer);
    }
    int64_t asked = wend_query_moves(checker->query);
    if (asked == WEND_NONE)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "the reason is '%s', but no number of moves was asked for",
                         wend_reason_name(reason));
    return reason == WEND_REASON_PARITY ? check_parity(checker, asked)
                                        : check_too_short(checker, asked);
}
