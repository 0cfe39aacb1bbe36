/* Holds what an answer states against what the map shows. */
#include <math.h>
#include <stdio.h>

#include "check/check.h"

static bool check_stated(wn_checker *checker, const char *what, int64_t found, int64_t stated) {
    if (stated == WEND_NONE || stated == found) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s has %" PRId64 " %s%s, and the answer says %" PRId64, checker->subject,
                     found, what, wn_plural(found), stated);
}

/* Loose enough for a cost that another program has rounded to six places. */
static bool check_stated_cost(wn_checker *checker, double stated) {
    double found = checker->result->cost;
    if (stated < 0 || fabs(stated - found) <= 1e-6 + found * 1e-13) return true;
    int64_t millionths = (int64_t)((found - floor(found)) * 1e6);
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s costs %" PRId64 ".%06" PRId64 ", which is %s than the answer says",
                     checker->subject, (int64_t)found, millionths,
                     found > stated ? "more" : "less");
}

static bool check_broken(wn_checker *checker, const wend_route *route) {
    size_t count = 0, listed = 0, matched = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    const wend_cell *broken = wend_route_broken(route, &listed);
    if (!broken) return true;
    for (size_t i = 0; i < count; i++) {
        if (wend_map_kind(checker->map, cells[i]) != WEND_WALL) continue;
        if (matched == listed || !wn_cells_equal(broken[matched++], cells[i]))
            return wn_reject(checker, WEND_FAULT_MISSTATED,
                             "%s breaks the wall at " WN_CELL_FORMAT
                             ", which the list of broken walls does not have in that place",
                             checker->subject, WN_CELL_PARTS(cells[i]));
    }
    return check_stated(checker, "break", (int64_t)matched, (int64_t)listed);
}

/* Counts the route in `*verified` unless it is missing or was stored without its cells. */
static bool check_stated_route(wn_checker *checker, const wend_route *route, bool ends_at_goal,
                               int64_t *verified) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (!cells) return true;
    if (!wn_check_cells(checker, cells, count, ends_at_goal)) return false;
    wend_cell end = wend_route_end(route);
    if (!wn_cells_equal(end, cells[count - 1]))
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "%s ends at " WN_CELL_FORMAT ", and the answer says " WN_CELL_FORMAT,
                         checker->subject, WN_CELL_PARTS(cells[count - 1]), WN_CELL_PARTS(end));
    ++*verified;
    return check_stated(checker, "move", checker->result->moves, wend_route_moves(route)) &&
           check_stated(checker, "break", checker->result->breaks, wend_route_breaks(route)) &&
           check_stated_cost(checker, wend_route_cost(route)) && check_broken(checker, route);
}

static bool check_options(wn_checker *checker, const wend_answer *answer, int64_t *verified) {
    char subject[48];
    checker->subject = subject;
    bool holds = true;
    for (size_t i = 0; holds && i < wend_answer_option_count(answer); i++) {
        (void)snprintf(subject, sizeof subject, "the route of option %zu", i + 1);
        int64_t count = *verified, breaks = checker->result->breaks;
        double cost = checker->result->cost;
        holds = check_stated_route(checker, wend_answer_option(answer, i), true, verified);
        bool has_two = holds && count > 0 && *verified > count;
        if (has_two && (checker->result->breaks <= breaks || checker->result->cost >= cost))
            holds = wn_reject(checker, WEND_FAULT_MISSTATED,
                              "option %zu does not trade more breaks for less cost", i + 1);
    }
    checker->subject = "the route";
    return holds;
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
    if (wend_answer_route(answer) || wend_answer_option_count(answer)) {
        wn_reject(checker, WEND_FAULT_MISSTATED, "the verdict is no, yet the answer has a route");
        return;
    }
    int64_t verified = 0;
    checker->subject = "the nearest route";
    if (!check_stated_route(checker, wend_answer_nearest(answer), false, &verified)) return;
    if (!wn_check_reason(checker, answer)) return;
    const char *reason = wend_reason_name(wend_answer_reason(answer));
    if (checker->result->verdict == WEND_UNKNOWN)
        wn_conclude(checker, WEND_UNKNOWN, "a no whose reason is '%s' cannot be recomputed plainly",
                    reason ? reason : "none");
    else if (verified)
        wn_conclude(checker, WEND_YES,
                    ", and the nearest route is legal; this does not verify that none is better");
}

static void check_routes(wn_checker *checker, const wend_answer *answer) {
    int64_t verified = 0;
    if (!check_options(checker, answer, &verified) ||
        !check_stated_route(checker, wend_answer_route(answer), true, &verified) ||
        !check_bound(checker, answer))
        return;
    if (verified == 0) {
        wn_conclude(checker, WEND_UNKNOWN, "the answer lists no route");
        return;
    }
    int64_t moves = checker->result->moves, breaks = checker->result->breaks;
    if (verified == 1)
        wn_conclude(checker, WEND_YES,
                    "the route is legal, with %" PRId64 " move%s, %" PRId64
                    " break%s and the stated cost",
                    moves, wn_plural(moves), breaks, wn_plural(breaks));
    else
        wn_conclude(checker, WEND_YES,
                    "all %" PRId64 " routes are legal, with the stated moves, cost and breaks",
                    verified);
    wn_conclude(checker, WEND_YES, "; this does not verify that none is better");
}

wend_status wend_check_answer_polled(const wend_allocator *allocator, const wend_map *map,
                                     const wend_answer *answer, wend_poll_fn poll, void *context,
                                     wend_check **check, wend_error *error) {
    if (check) *check = NULL;
    if (!map || !answer || !check) return wn_fail_null(error);
    wn_checker checker;
    WN_TRY(wn_checker_begin(&checker, allocator, map, wend_answer_query(answer), error));
    checker.run.poll = poll;
    checker.run.poll_context = context;
    if (wn_check_ends(&checker)) {
        if (wend_answer_verdict(answer) == WEND_NO) check_no(&checker, answer);
        else check_routes(&checker, answer);
    }
    return wn_checker_end(&checker, check, error);
}

wend_status wend_check_answer(const wend_allocator *allocator, const wend_map *map,
                              const wend_answer *answer, wend_check **check, wend_error *error) {
    return wend_check_answer_polled(allocator, map, answer, NULL, NULL, check, error);
}
