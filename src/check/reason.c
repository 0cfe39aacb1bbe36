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

/* A route from a free start may as well begin at its first checkpoint. Without one it begins at any
 * open cell but its goal. */
static bool list_free_starts(wn_checker *checker, wn_cells *starts) {
    const wend_query *query = checker->query;
    if (query->via.count) return WN_APPEND(&checker->run, starts, query->via.items[0]);
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        wend_cell cell = wn_ground_cell(&checker->ground, i);
        bool is_goal = query->goals.count && wn_same_cell(cell, query->goals.items[0]);
        if (!wn_spend(&checker->run, 2)) return false;
        if (is_goal || wn_ground_kind(&checker->ground, cell) != WEND_OPEN) continue;
        if (!WN_APPEND(&checker->run, starts, cell)) return false;
    }
    return true;
}

int64_t wn_check_fewest(wn_checker *checker, wn_walk_measure measure, double most) {
    first_arrival first = {checker, most, WEND_NONE};
    wn_walk_search search = wn_check_search(checker, stop_at_goal, &first);
    search.measure = measure;
    wn_cells starts = {0};
    if (checker->query->free_start) {
        if (!list_free_starts(checker, &starts)) return WEND_NONE;
        search.sources = starts.items;
        search.source_count = starts.count;
    }
    bool has_ended = wn_search_walks(&search);
    wn_release(&checker->run, starts.items);
    if (measure == WN_BY_MOVES && first.found == 0 && wn_has_free_end(checker->query))
        first.found = most >= 1 ? 1 : WEND_NONE;
    return has_ended ? first.found : WEND_NONE;
}

/* Where walks give only a bound, that can show that there is no route, and never that there is one.
 */
static bool check_bound_on_breaks(wn_checker *checker) {
    int64_t needed = wn_check_fewest(checker, WN_BY_BREAKS, INFINITY);
    if (wn_stopped(&checker->run)) return false;
    if (needed == WEND_NONE)
        return wn_conclude(checker, WEND_YES, "no number of breaks gives a route");
    return needed <= checker->query->max_breaks ||
           wn_conclude(checker, WEND_YES,
                       "a route takes at least %" PRId64 " break%s, which is more than is allowed; "
                       "it was not verified how many give one",
                       needed, wn_plural(needed));
}

static bool check_out_of_reach(wn_checker *checker, const wend_answer *answer) {
    bool says_never = wend_answer_reason(answer) == WEND_REASON_UNREACHABLE;
    bool says_some = wend_answer_reason(answer) == WEND_REASON_NEEDS_MORE_BREAKS;
    int64_t allowed = checker->query->question == WEND_WALLS ? 1 : checker->query->max_breaks;
    int64_t stated = wend_answer_breaks_needed(answer);
    int64_t needed = wn_check_fewest(checker, WN_BY_BREAKS, INFINITY);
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
    int64_t moves = wn_check_fewest(checker, WN_BY_MOVES, (double)asked);
    if (wn_stopped(&checker->run)) return false;
    if (moves != WEND_NONE && !wn_walks_give_routes(checker->query)) return true;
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

static int colour_sign(wend_cell cell) { return (cell.row ^ cell.col) & 1 ? -1 : 1; }

/* How many more open cells have the chessboard colour of the top left than have the other. */
static int64_t surplus_of_colour(wn_checker *checker) {
    int64_t surplus = 0;
    for (wend_cell cell = {0, 0}; cell.row < checker->map->rows; cell.row++)
        for (cell.col = 0; cell.col < checker->map->cols && wn_spend(&checker->run, 1); cell.col++)
            if (wn_ground_kind(&checker->ground, cell) == WEND_OPEN) surplus += colour_sign(cell);
    return surplus;
}

/* A route changes colour with each move. So its surplus is half the sum of its ends' signs: 1 or -1
 * if both have one colour, and else 0. */
static bool check_colours_of_fill(wn_checker *checker) {
    const wend_query *query = checker->query;
    if (checker->start_count > 1 || checker->goals.count > 1) return true;
    int64_t left = 2 * surplus_of_colour(checker);
    if (wn_stopped(&checker->run)) return false;
    if (!query->free_start) left -= colour_sign(checker->starts[0]);
    if (!query->free_goal) left -= colour_sign(checker->goals.items[0]);
    return wn_abs(left) <= query->free_start + query->free_goal ||
           wn_conclude(checker, WEND_YES,
                       "the chessboard colours of the open cells and the ends rule out a route "
                       "through them all");
}

/* With a free end there are routes of both parities, unless a closer look rules one out. */
static bool check_length_reason(wn_checker *checker, wend_reason reason) {
    const wend_query *query = checker->query;
    bool is_range = query->moves == WN_MOVES_RANGE;
    int64_t asked = is_range ? query->most_moves : query->moves;
    if (asked < 0)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "the reason is '%s', but no number of moves was asked for",
                         wend_reason_name(reason));
    if (reason == WEND_REASON_TOO_SHORT) return check_too_short(checker, asked);
    if (wn_has_free_end(query) || (is_range && query->least_moves < asked)) return true;
    return check_parity(checker, asked);
}

bool wn_check_reason(wn_checker *checker, const wend_answer *answer) {
    const wend_query *query = checker->query;
    wend_reason reason = wend_answer_reason(answer);
    bool is_of_reach = reason == WEND_REASON_UNREACHABLE || reason == WEND_REASON_NEEDS_MORE_BREAKS;
    if (query->moves == WN_MOVES_ALL && !is_of_reach) return check_colours_of_fill(checker);
    if (reason == WEND_REASON_TOO_SHORT || reason == WEND_REASON_PARITY)
        return check_length_reason(checker, reason);
    if (!is_of_reach && !wn_asks_cheapest(query->question)) return true;
    return wn_walks_give_routes(query) ? check_out_of_reach(checker, answer)
                                       : check_bound_on_breaks(checker);
}
