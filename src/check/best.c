/* Verifies that no route is better than those of an answer.
 *
 * One search lists the arrivals: the walks that end at a goal, and cost no more than the answer's
 * own route for their breaks. An arrival that beats that route refutes the answer. For a nearest
 * route, the arrivals are the walks that pass the most checkpoints and then end closest to a goal.
 */
#include <stdio.h>

#include "check/best.h"

/* The route that a walk with so many breaks has to beat, or NULL. */
static const wn_claim *rival_of(const wn_claims *c, uint32_t breaks) {
    size_t low = 0, high = c->list.count;
    while (c->is_curve && low < high) {
        size_t middle = (low + high) / 2;
        if (c->list.items[middle].walk.breaks <= breaks) low = middle + 1;
        else high = middle;
    }
    return high ? &c->list.items[high - 1] : NULL;
}

static int64_t squared_distance_to_goal(const wn_claims *c, wend_cell cell) {
    const wn_cells *goals = &c->checker->goals;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < goals->count; i++) {
        int64_t rows = cell.row - goals->items[i].row, cols = cell.col - goals->items[i].col;
        least = wn_min(least, rows * rows + cols * cols);
    }
    (void)wn_spend(&c->checker->run, goals->count);
    return least;
}

/* Negative if `walk` ends nearer than `other`, and 0 for as near. */
static int64_t compare_nearness(const wn_claims *c, const wn_walk *walk, const wn_walk *other) {
    if (walk->passed != other->passed) return (int64_t)other->passed - walk->passed;
    return squared_distance_to_goal(c, walk->cell) - squared_distance_to_goal(c, other->cell);
}

static wn_walk_fate note_nearest(void *context, const wn_walk *walk) {
    wn_claims *c = context;
    int64_t order = c->arrivals.count ? compare_nearness(c, walk, c->arrivals.items) : 0;
    if (order < 0) c->arrivals.count = 0;
    return order > 0 || WN_APPEND(&c->checker->run, &c->arrivals, *walk) ? WN_WALK_ON
                                                                         : WN_WALK_STOP;
}

static wn_walk_fate note_arrival(void *context, const wn_walk *walk) {
    wn_claims *c = context;
    const wn_ground *ground = &c->checker->ground;
    const wn_claim *rival = rival_of(c, walk->breaks);
    if (rival && wn_costs_too_much(c->checker, walk, rival->walk.cost)) return WN_WALK_DROP;
    if (!wn_arrives(c->checker, walk)) return WN_WALK_ON;
    return WN_APPEND(ground->run, &c->arrivals, *walk) && rival ? WN_WALK_ON : WN_WALK_STOP;
}

wn_walk_search wn_claims_search(wn_claims *c, const wend_cell *start) {
    wn_walk_search search =
        wn_check_search(c->checker, c->is_nearest ? note_nearest : note_arrival, c);
    search.minds_ties = true;
    if (c->is_curve) search.binding = WN_BREAKS_BIND;
    if (c->is_partial) search.max_breaks = c->list.items[c->list.count - 1].walk.breaks;
    if (start) {
        search.sources = start;
        search.source_count = 1;
    }
    return search;
}

bool wn_list_arrivals(wn_claims *c, const wend_cell *start) {
    if (c->checker->start_count == 1) start = NULL;
    wend_cell from = start ? *start : (wend_cell){WEND_NONE, WEND_NONE};
    if (c->are_listed && wn_same_cell(from, c->listed_from)) return true;
    c->are_listed = true;
    c->listed_from = from;
    c->arrivals.count = 0;
    wn_walk_search search = wn_claims_search(c, start);
    return wn_search_walks(&search);
}

static bool reject_nearest(const wn_claims *c, const wn_walk *arrival, const wn_walk *own) {
    return wn_reject(c->checker, WEND_FAULT_NOT_BEST,
                     "the nearest route ends at " WN_CELL_FORMAT ", but one to " WN_CELL_FORMAT
                     " %s",
                     WN_CELL_PARTS(own->cell), WN_CELL_PARTS(arrival->cell),
                     arrival->passed > own->passed ? "passes more checkpoints" : "ends closer");
}

static bool check_arrival(wn_claims *c, const wn_walk *arrival) {
    wn_checker *checker = c->checker;
    const wn_claim *rival = rival_of(c, arrival->breaks);
    int64_t breaks = arrival->breaks;
    if (!rival)
        return wn_reject(checker, WEND_FAULT_NOT_BEST,
                         "the answer leaves out a route with %" PRId64 " break%s, which costs %s",
                         breaks, wn_plural(breaks), WN_COST_TEXT(arrival->cost));
    const wn_walk *own = &rival->walk;
    int64_t order = c->is_nearest ? compare_nearness(c, arrival, own) : 0;
    if (order) return order > 0 || reject_nearest(c, arrival, own);
    if (wn_is_clearly_less(arrival->cost, own->cost, (int64_t)arrival->moves + own->moves))
        return wn_reject(checker, WEND_FAULT_NOT_BEST,
                         "%s costs %s, but one with %" PRId64 " break%s costs %s", rival->name,
                         WN_COST_TEXT(own->cost), breaks, wn_plural(breaks),
                         WN_COST_TEXT(arrival->cost));
    if (!wn_is_clearly_no_more(arrival->cost, own->cost)) return true;
    if (breaks < own->breaks)
        return wn_reject(checker, WEND_FAULT_NOT_BEST,
                         "%s breaks %" PRIu32 " wall%s, but one of the same cost breaks %" PRId64,
                         rival->name, own->breaks, wn_plural(own->breaks), breaks);
    if (breaks > own->breaks || arrival->turns >= own->turns) return true;
    /* Turns do not decide between two cells that are as near. */
    if (c->is_nearest && !wn_same_cell(arrival->cell, own->cell)) return true;
    return wn_reject(checker, WEND_FAULT_NOT_BEST,
                     "%s turns by %" PRId64
                     " degrees, but one of the same cost and breaks turns by "
                     "%" PRId64,
                     rival->name, (int64_t)own->turns * 45, (int64_t)arrival->turns * 45);
}

static bool add_claim(wn_claims *c, const wend_route *route) {
    wn_checker *checker = c->checker;
    if (!WN_APPEND(&checker->run, &c->list, (wn_claim){.route = route})) return false;
    wn_claim *claim = &c->list.items[c->list.count - 1];
    if (c->is_curve)
        (void)snprintf(claim->name, sizeof claim->name, "the route of option %zu", c->list.count);
    else
        (void)snprintf(claim->name, sizeof claim->name, "the %sroute",
                       c->is_nearest ? "nearest " : "");
    checker->subject = claim->name;
    claim->is_shown = wend_route_cells(route, NULL);
    bool holds = claim->is_shown
                     ? wn_check_stated_route(checker, route, !c->is_nearest, &claim->walk)
                     : wn_take_numbers(c, claim);
    checker->subject = "the route";
    if (!holds || c->list.count == 1) return holds;
    if (claim->walk.breaks > claim[-1].walk.breaks &&
        !wn_is_clearly_no_more(claim[-1].walk.cost, claim->walk.cost))
        return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "option %zu does not trade more breaks for less cost", c->list.count);
}

static void conclude(const wn_claims *c) {
    wn_checker *checker = c->checker;
    size_t count = c->list.count, listed = 0;
    for (size_t i = 0; i < count; i++)
        listed += wend_route_cells(c->list.items[i].route, NULL) != NULL;
    if (!count) wn_conclude(checker, WEND_YES, "no route avoids all walls");
    else if (c->is_nearest)
        wn_conclude(checker, WEND_YES, "; the nearest route is %s, and none is closer or better",
                    listed ? "legal" : "as stated");
    else if (c->is_curve)
        wn_conclude(checker, WEND_YES, "%s, and they are %s",
                    listed == count ? "each option is legal, with the stated numbers"
                                    : "each option has the numbers of a legal route",
                    c->is_partial ? "the first of the curve" : "the whole curve");
    else {
        if (listed) wn_conclude_legal(checker);
        else wn_conclude(checker, WEND_YES, "a legal route has the stated ends and numbers");
        wn_conclude(checker, WEND_YES, ", and none is better");
    }
    if (c->has_unverified_moves)
        wn_conclude(checker, WEND_YES, "; the moves were not verified, as too many routes tie");
}

bool wn_check_best(wn_checker *checker, const wend_answer *answer, wn_walk *best) {
    wend_verdict verdict = wend_answer_verdict(answer);
    wn_claims c = {checker, .is_nearest = verdict == WEND_NO, .is_partial = verdict == WEND_UNKNOWN,
                   .is_curve = wend_answer_option_count(answer)};
    WN_ASSERT(c.is_curve || !c.is_partial);
    const wend_route *route =
        c.is_nearest ? wend_answer_nearest(answer) : wend_answer_route(answer);
    if (route && !c.is_curve && !add_claim(&c, route)) return false;
    for (size_t i = 0; i < wend_answer_option_count(answer); i++)
        if (!add_claim(&c, wend_answer_option(answer, i))) return false;
    for (size_t i = 0; i < c.list.count; i++)
        if (!c.list.items[i].is_shown && !wn_match_numbers(&c, &c.list.items[i])) return false;
    if (!wn_list_arrivals(&c, NULL)) return false;
    for (size_t i = 0; i < c.arrivals.count; i++)
        if (!wn_spend(&checker->run, 16) || !check_arrival(&c, &c.arrivals.items[i])) return false;
    for (size_t i = 0; i < c.list.count; i++)
        if (!wend_route_cells(c.list.items[i].route, NULL) &&
            !wn_check_numbers(&c, &c.list.items[i]))
            return false;
    if (best && c.list.count) *best = c.list.items[0].walk;
    conclude(&c);
    return !wn_stopped(&checker->run);
}
