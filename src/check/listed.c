/* Verifies the routes that an answer of `count` or `routes` lists, and holds its count against
 * them. It searches for no others. */
#include <string.h>

#include "base/span.h"
#include "base/states.h"
#include "check/check.h"

/* An answer of a listing has its own route and no list. */
static size_t routes_in(const wend_answer *answer) {
    size_t listed = wend_answer_route_count(answer);
    return listed ? listed : wend_answer_route(answer) != NULL;
}

static const wend_route *route_at(const wend_answer *answer, size_t index) {
    return wend_answer_route_count(answer) ? wend_answer_route_at(answer, index)
                                           : wend_answer_route(answer);
}

static bool have_same_cells(const wend_route *route, const wend_route *other) {
    size_t count = 0, other_count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    const wend_cell *others = wend_route_cells(other, &other_count);
    return count == other_count && (!count || memcmp(cells, others, count * sizeof *cells) == 0);
}

/* The count as a number, or INT64_MAX for any that is larger. */
static int64_t stated_count(const wend_answer *answer) {
    if (!wend_answer_count(answer)) return WEND_NONE;
    wn_span digits = wn_span_of(wend_answer_count(answer));
    return wn_take_digits(&digits, NULL);
}

static bool check_count(wn_checker *checker, const wend_answer *answer) {
    const wend_query *query = checker->query;
    bool is_count = query->question == WEND_COUNT, is_sample = query->sample != WEND_NONE;
    int64_t count = stated_count(answer), listed = (int64_t)routes_in(answer);
    int64_t most = is_count ? query->at_most : is_sample ? query->sample : query->limit;
    const char *fault = NULL;
    if (most != WEND_NONE && wn_max(count, listed) > most)
        fault = "has more routes than were asked for";
    else if (count == 0 && wend_answer_verdict(answer) == WEND_YES) fault = "is yes, and counts 0";
    else if (count == WEND_NONE) return true;
    else if (count < listed) fault = "lists more routes than it counts";
    else if (count > listed && listed && (!is_count || count == 2))
        fault = "counts more routes than it lists";
    else if (!is_sample && wend_answer_at_least(answer) != (count == most))
        fault = count == most
                    ? "stopped at the most routes that were asked for, and does not say so"
                    : "says that it stopped early, though it had no cause to";
    return !fault || wn_reject(checker, WEND_FAULT_MISSTATED, "the answer %s", fault);
}

/* Under `moves='shortest'`, they must all be as long as the first. */
static bool check_each(wn_checker *checker, const wend_answer *answer) {
    const wend_route *first = route_at(answer, 0), *own = wend_answer_route(answer);
    wn_walk walk;
    for (size_t i = 0; i < routes_in(answer); i++) {
        const wend_route *route = route_at(answer, i);
        wn_phrase name = wn_say("route %zu", i + 1);
        if (routes_in(answer) > 1) checker->subject = name.text;
        bool holds = wn_check_stated_route(checker, route, true, &walk);
        checker->subject = "the route";
        if (!holds) return false;
        if (checker->query->moves == WN_MOVES_SHORTEST && walk.moves != wend_route_moves(first))
            return wn_reject(checker, WEND_FAULT_WRONG_LENGTH,
                             "routes 1 and %zu differ in length, so not both are shortest", i + 1);
    }
    if (own == first) return true;
    if (!wend_route_cells(own, NULL) || !have_same_cells(own, first))
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "the answer's own route is not the first of its list");
    return wn_check_stated_route(checker, own, true, &walk);
}

static uint64_t hash_of(const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    wn_state sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum.code[1] = (uint64_t)cells[i].row << 32 | (uint64_t)cells[i].col;
        sum.code[0] = wn_state_hash(&sum);
    }
    return sum.code[0];
}

/* By a hash table of their numbers from 1. */
static bool check_distinct(wn_checker *checker, const wend_answer *answer) {
    int bits = wn_highest_bit(routes_in(answer)) + 2;
    size_t slots = (size_t)1 << bits;
    size_t *seen = wn_take_zeroed(&checker->run, slots, sizeof *seen);
    for (size_t i = 0; seen && i < routes_in(answer); i++) {
        const wend_route *route = route_at(answer, i);
        size_t slot = (size_t)(hash_of(route) >> (64 - bits));
        for (; wn_spend(&checker->run, (uint64_t)wend_route_moves(route) + 1) && seen[slot];
             slot = (slot + 1) % slots)
            if (have_same_cells(route, route_at(answer, seen[slot] - 1)))
                return wn_reject(checker, WEND_FAULT_MISSTATED, "routes %zu and %zu are the same",
                                 seen[slot], i + 1);
        if (wn_stopped(&checker->run)) return false;
        seen[slot] = i + 1;
    }
    return seen;
}

static bool check_shortest(wn_checker *checker, int64_t moves) {
    int64_t fewest = wn_check_fewest(checker, WN_BY_MOVES, (double)moves - 1);
    if (wn_stopped(&checker->run)) return false;
    if (fewest == WEND_NONE) return wn_conclude(checker, WEND_YES, ", and no route is shorter");
    if (!wn_walks_give_routes(checker->query))
        return wn_conclude(checker, WEND_YES, "; it was not verified that no route is shorter");
    return wn_reject(checker, WEND_FAULT_NOT_BEST,
                     "the answer's routes have %" PRId64 " move%s, but one has %" PRId64, moves,
                     wn_plural(moves), fewest);
}

static bool all_have_cells(const wend_answer *answer) {
    for (size_t i = 0; i < routes_in(answer); i++)
        if (!wend_route_cells(route_at(answer, i), NULL)) return false;
    return routes_in(answer) > 0;
}

bool wn_check_listed(wn_checker *checker, const wend_answer *answer) {
    const wend_query *query = checker->query;
    size_t listed = routes_in(answer);
    bool is_sample = query->sample != WEND_NONE;
    if (!check_count(checker, answer)) return false;
    if (!all_have_cells(answer))
        return wn_conclude(checker, WEND_UNKNOWN, "the answer lists no route");
    if (!check_each(checker, answer) || !(is_sample || check_distinct(checker, answer)))
        return false;
    if (listed == 1) wn_conclude_legal(checker);
    else
        wn_conclude(checker, WEND_YES, "the %zu routes are legal%s and as stated", listed,
                    is_sample ? "" : ", distinct");
    if (query->moves == WN_MOVES_SHORTEST && !check_shortest(checker, checker->result->moves))
        return false;
    int64_t count = stated_count(answer);
    if (is_sample)
        return wn_conclude(checker, WEND_YES, "; it was not verified that the draw was uniform");
    if (count > (int64_t)listed)
        return wn_conclude(checker, WEND_YES, "; the count was not verified");
    if (count == WEND_NONE || wend_answer_at_least(answer)) return true;
    return wn_conclude(checker, WEND_YES, "; it was not verified that there is no other");
}
