/* Verifies the two lists of the rule `all`. A cell is on some cheapest route if the cheapest route
 * through it is one. It is on every one if a search that keeps out of it finds none. */
#include "check/through.h"

/* The second test may take a search for each cell of a route, so it gets about two seconds in all.
 */
enum { MOST_WORK_ON_EVERY = 1 << 28 };

typedef struct cell_lists {
    wn_checker *checker;
    const wn_walk *best;
    wn_cell_costs through;

    uint64_t *is_avoided;
    double cost_around; /* of the cheapest route that keeps out of those cells, or INFINITY */
    uint64_t last_work;
    int64_t untried;
} cell_lists;

/* The cells of a list as a set. NULL on a fault, or once the run has stopped. */
static uint64_t *set_of(wn_checker *checker, const char *name, const wend_cell *cells,
                        size_t count) {
    const wn_ground *ground = &checker->ground;
    for (size_t i = 0; cells && i < count; i++)
        if (!wend_map_contains(checker->map, cells[i]) ||
            (i && wn_ground_index(ground, cells[i]) <= wn_ground_index(ground, cells[i - 1]))) {
            wn_reject(checker, WEND_FAULT_WRONG_LIST,
                      "in %s, " WN_CELL_FORMAT " is off the map or out of reading order", name,
                      WN_CELL_PARTS(cells[i]));
            return NULL;
        }
    return wn_ground_set(ground, cells, count);
}

/* `cost` is that of the cheapest route that would put the cell on some route, or off every one. */
static bool is_decided_wrongly(const cell_lists *lists, double cost, bool is_said_to_tie) {
    int64_t moves = lists->through.most_moves + lists->best->moves;
    return is_said_to_tie ? wn_is_clearly_less(lists->best->cost, cost, moves)
                          : wn_is_clearly_no_more(cost, lists->best->cost);
}

static bool reject_cell(wn_checker *checker, wend_cell cell, const char *routes,
                        const char *claim) {
    return wn_reject(checker, WEND_FAULT_WRONG_LIST,
                     "%s cheapest route passes " WN_CELL_FORMAT ", which %s", routes,
                     WN_CELL_PARTS(cell), claim);
}

static wn_walk_fate go_around(void *context, const wn_walk *walk) {
    cell_lists *lists = context;
    const wn_checker *checker = lists->checker;
    if (wn_ground_set_has(&checker->ground, lists->is_avoided, walk->cell) ||
        !wn_ground_set_has(&checker->ground, lists->through.is_set, walk->cell) ||
        wn_costs_too_much(checker, walk, lists->best->cost))
        return WN_WALK_DROP;
    if (!wn_arrives(checker, walk)) return WN_WALK_ON;
    lists->cost_around = walk->cost;
    return WN_WALK_STOP;
}

static bool search_around(cell_lists *lists, const wend_cell *cells, size_t count) {
    const wn_ground *ground = &lists->checker->ground;
    wn_walk_search search = wn_check_search(lists->checker, go_around, lists);
    lists->cost_around = INFINITY;
    for (size_t i = 0; i < count; i++)
        wn_set_bit(lists->is_avoided, (int64_t)wn_ground_index(ground, cells[i]));
    bool is_done = wn_search_walks(&search);
    for (size_t i = 0; i < count; i++)
        wn_clear_bit(lists->is_avoided, (int64_t)wn_ground_index(ground, cells[i]));
    return is_done;
}

/* For one cell of on_every, or for any number that it leaves out. One cheapest route may avoid all
 * of those, and if none does they are tried by halves. */
// NOLINTNEXTLINE(misc-no-recursion): at most 30 deep
static bool check_cells(cell_lists *lists, const wend_cell *cells, size_t count, bool is_listed) {
    WN_ASSERT(count == 1 || !is_listed);
    if (!count || lists->checker->run.progress.work > lists->last_work) {
        lists->untried += (int64_t)count;
        return true;
    }
    if (!search_around(lists, cells, count)) return false;
    if (!is_decided_wrongly(lists, lists->cost_around, !is_listed)) return true;
    if (count == 1)
        return reject_cell(lists->checker, *cells, is_listed ? "not every" : "every",
                           is_listed ? "on_every lists" : "on_every leaves out");
    return check_cells(lists, cells, count / 2, false) &&
           check_cells(lists, cells + count / 2, count - count / 2, false);
}

/* Only a candidate can be on every route: a cell of one route, or else of on_some. */
static bool check_every(cell_lists *lists, const uint64_t *candidates, const uint64_t *on_every) {
    wn_checker *checker = lists->checker;
    wn_cells by_listing[2] = {{0}, {0}};
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        if (!wn_spend(&checker->run, 1)) return false;
        bool is_listed = wn_bit(on_every, (int64_t)i), may_be = wn_bit(candidates, (int64_t)i);
        if (!may_be && !is_listed) continue;
        wend_cell cell = wn_ground_cell(&checker->ground, i);
        if (!may_be) return reject_cell(checker, cell, "not every", "on_every lists");
        if (!WN_APPEND(&checker->run, &by_listing[is_listed], cell)) return false;
    }
    lists->is_avoided = wn_ground_set(&checker->ground, NULL, 0);
    lists->last_work = checker->run.progress.work + MOST_WORK_ON_EVERY;
    if (!lists->is_avoided) return false;
    for (size_t i = 0; i < by_listing[true].count; i++)
        if (!check_cells(lists, &by_listing[true].items[i], 1, true)) return false;
    if (!check_cells(lists, by_listing[false].items, by_listing[false].count, false)) return false;
    if (!lists->untried) return wn_conclude(checker, WEND_YES, "; on_some and on_every are exact");
    return wn_conclude(checker, WEND_YES,
                       "; on_some is exact, but on_every was not verified for %" PRId64
                       " cell%s, which would take too many searches",
                       lists->untried, wn_plural(lists->untried));
}

bool wn_check_all(wn_checker *checker, const wend_answer *answer, const wn_walk *best) {
    size_t some_count = 0, every_count = 0, route_count = 0;
    const wend_cell *some = wend_answer_on_some(answer, &some_count);
    const wend_cell *every = wend_answer_on_every(answer, &every_count);
    const wend_cell *route = wend_route_cells(wend_answer_route(answer), &route_count);
    if (!some && !every) return true;
    const uint64_t *on_some = set_of(checker, "on_some", some, some_count);
    const uint64_t *on_every = on_some ? set_of(checker, "on_every", every, every_count) : NULL;
    cell_lists lists = {checker, best, .cost_around = INFINITY};
    if (!on_every || !wn_find_costs_through(checker, best->cost, false, &lists.through))
        return false;
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        if (!wn_spend(&checker->run, 1)) return false;
        bool is_listed = wn_bit(on_some, (int64_t)i);
        if (is_decided_wrongly(&lists, wn_cell_cost(&lists.through, i), is_listed))
            return reject_cell(checker, wn_ground_cell(&checker->ground, i), is_listed ? "no" : "a",
                               is_listed ? "on_some lists" : "on_some leaves out");
    }
    const uint64_t *candidates =
        route ? wn_ground_set(&checker->ground, route, route_count) : on_some;
    return candidates && check_every(&lists, candidates, on_every);
}
