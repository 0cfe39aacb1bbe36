/* Verifies a route that an answer gives without its cells. Any of its numbers may be missing too.
 */
#include "check/best.h"

/* About a second, for all the routes of an answer. */
enum { MOST_WORK_ON_MOVES = 1 << 27 };

bool wn_take_numbers(wn_claims *claims, wn_claim *claim) {
    wn_checker *checker = claims->checker;
    const wend_route *route = claim->route;
    int64_t breaks = wend_route_breaks(route);
    double cost = wend_route_cost(route);
    claim->walk = (wn_walk){.cost = cost < 0 ? INFINITY : cost,
                            .cell = wend_route_end(route),
                            .moves = (uint32_t)wn_min(wend_route_moves(route), INT32_MAX),
                            .breaks = (uint32_t)wn_max(0, wn_min(breaks, INT32_MAX))};
    if (claims->is_curve && (cost < 0 || breaks < 0))
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "%s needs its cells, or its cost and breaks", claim->name);
    if (!claims->is_nearest) claim->walk.passed = (uint32_t)checker->query->via.count;
    return wn_check_start(checker, wend_route_start(route)) &&
           wn_check_end(checker, &claim->walk, !claims->is_nearest) &&
           wn_check_breaks(checker, breaks);
}

static bool has_numbers(const wn_claim *claim, const wn_walk *walk) {
    int64_t breaks = wend_route_breaks(claim->route);
    return wn_same_cell(walk->cell, claim->walk.cell) &&
           (breaks == WEND_NONE || breaks == walk->breaks) &&
           wn_cost_agrees(claim->walk.cost, walk->cost, walk->moves);
}

bool wn_match_numbers(wn_claims *claims, wn_claim *claim) {
    wend_cell start = wend_route_start(claim->route);
    if (!wn_list_arrivals(claims, &start)) return false;
    const wn_walk *arrivals = claims->arrivals.items, *match = NULL;
    if (!claims->arrivals.count) return true;
    if (wend_route_cost(claim->route) < 0) claim->walk.cost = arrivals[0].cost;
    claim->walk.passed = arrivals[0].passed;
    for (const wn_walk *each = arrivals; each < arrivals + claims->arrivals.count; each++)
        if (has_numbers(claim, each) &&
            (!match || (wn_is_clearly_no_more(each->cost, match->cost) &&
                        (each->breaks < match->breaks ||
                         (each->breaks == match->breaks && each->turns < match->turns)))))
            match = each;
    if (match) claim->walk = *match;
    /* An answer that does not count its breaks does not say that they are the fewest. */
    if (wend_route_breaks(claim->route) == WEND_NONE) claim->walk.breaks = claim->walk.turns = 0;
    claim->is_shown = match;
    return wn_spend(&claims->checker->run, claims->arrivals.count);
}

typedef struct move_hunt {
    wn_claims *claims;
    const wn_claim *claim;
    bool is_found;
} move_hunt;

static wn_walk_fate look_for_moves(void *context, const wn_walk *walk) {
    move_hunt *hunt = context;
    const wn_checker *checker = hunt->claims->checker;
    const wn_walk *own = &hunt->claim->walk;
    int64_t moves = wend_route_moves(hunt->claim->route);
    hunt->is_found =
        walk->moves == moves && walk->passed == own->passed && has_numbers(hunt->claim, walk);
    if (hunt->is_found || checker->run.progress.work > hunt->claims->last_work) return WN_WALK_STOP;
    bool is_hopeless = hunt->claims->is_nearest ? wn_is_clearly_less(own->cost, walk->cost, moves)
                                                : wn_costs_too_much(checker, walk, own->cost);
    return walk->moves == moves || is_hopeless ? WN_WALK_DROP : WN_WALK_ON;
}

/* Routes that tie may differ in their moves, unless every move costs 1. */
static bool may_have_other_moves(const wn_checker *checker) {
    return !checker->ground.has_plain_moves || checker->map->costly_cells ||
           checker->ground.keep_away || checker->query->break_cost > 0;
}

bool wn_check_numbers(wn_claims *claims, const wn_claim *claim) {
    wn_checker *checker = claims->checker;
    wend_cell start = wend_route_start(claim->route);
    if (!claim->is_shown)
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "no best route from " WN_CELL_FORMAT " to " WN_CELL_FORMAT
                         " has the cost and breaks of %s",
                         WN_CELL_PARTS(start), WN_CELL_PARTS(claim->walk.cell), claim->name);
    int64_t moves = wend_route_moves(claim->route);
    if (moves == claim->walk.moves) return true;
    if (may_have_other_moves(checker)) {
        uint64_t *work = &checker->run.progress.work;
        if (!claims->last_work) claims->last_work = *work + MOST_WORK_ON_MOVES;
        move_hunt hunt = {claims, claim, false};
        wn_walk_search search = wn_claims_search(claims, &start);
        search.visit = look_for_moves;
        search.context = &hunt;
        search.counts_moves = true;
        /* A walk is dropped for its moves, and so may never come to show that a budget binds. */
        search.binding |=
            search.max_breaks == WEND_ANY_BREAKS ? WN_ALL_BIND & ~WN_BREAKS_BIND : WN_ALL_BIND;
        if (!wn_search_walks(&search)) return false;
        claims->has_unverified_moves |= !hunt.is_found && *work > claims->last_work;
        if (hunt.is_found || claims->has_unverified_moves) return true;
    }
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s cannot have %" PRId64 " move%s at that cost, though it can have %" PRIu32,
                     claim->name, moves, wn_plural(moves), claim->walk.moves);
}
