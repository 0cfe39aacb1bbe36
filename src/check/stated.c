/* Holds what an answer states of a route against what its cells show. */
#include "check/check.h"

static bool check_number(wn_checker *checker, const char *what, int64_t found, int64_t stated) {
    if (stated == WEND_NONE || stated == found) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s has %" PRId64 " %s%s, and the answer says %" PRId64, checker->subject,
                     found, what, wn_plural(found), stated);
}

static bool check_cost(wn_checker *checker, const wn_walk *walk, double stated) {
    if (stated < 0 || wn_cost_agrees(stated, walk->cost, walk->moves)) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED, "%s costs %s, and the answer says %s",
                     checker->subject, WN_COST_TEXT(walk->cost), WN_COST_TEXT(stated));
}

static bool check_end(wn_checker *checker, const char *verb, wend_cell found, wend_cell stated) {
    if (wn_same_cell(found, stated)) return true;
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s %s at " WN_CELL_FORMAT ", and the answer says " WN_CELL_FORMAT,
                     checker->subject, verb, WN_CELL_PARTS(found), WN_CELL_PARTS(stated));
}

static bool check_broken(wn_checker *checker, const wend_route *route) {
    size_t count = 0, listed = 0, matched = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    const wend_cell *broken = wend_route_broken(route, &listed);
    if (!broken) return true;
    for (size_t i = 0; i < count; i++) {
        if (wn_ground_kind(&checker->ground, cells[i]) != WEND_WALL) continue;
        if (matched == listed || !wn_same_cell(broken[matched++], cells[i]))
            return wn_reject(checker, WEND_FAULT_MISSTATED,
                             "%s breaks the wall at " WN_CELL_FORMAT
                             ", which the list of broken walls does not have in that place",
                             checker->subject, WN_CELL_PARTS(cells[i]));
    }
    return check_number(checker, "break", (int64_t)matched, (int64_t)listed);
}

bool wn_check_stated_route(wn_checker *checker, const wend_route *route, bool is_whole,
                           wn_walk *walk) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    WN_ASSERT(cells);
    return wn_check_cells(checker, cells, count, is_whole, walk) &&
           check_end(checker, "begins", cells[0], wend_route_start(route)) &&
           check_end(checker, "ends", walk->cell, wend_route_end(route)) &&
           check_number(checker, "move", walk->moves, wend_route_moves(route)) &&
           check_number(checker, "break", walk->breaks, wend_route_breaks(route)) &&
           check_cost(checker, walk, wend_route_cost(route)) && check_broken(checker, route);
}
