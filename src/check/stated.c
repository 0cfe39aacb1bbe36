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

/* The lists of broken walls that an answer gives, and how much of each the route has met. */
typedef struct wall_lists {
    const wend_cell *broken;
    size_t listed;
    size_t matched;
    const wend_thin_wall *thin; /* NULL if the answer leaves them out */
    size_t thin_listed;
    size_t thin_matched;
} wall_lists;

static bool is_next(const wall_lists *l, wend_cell cell) {
    return l->matched < l->listed && wn_same_cell(l->broken[l->matched], cell);
}

static bool is_next_thin(const wall_lists *l, wend_cell from, wend_cell to) {
    if (!l->thin) return is_next(l, to);
    return is_next(l, to) && l->thin_matched < l->thin_listed &&
           wn_same_cell(l->thin[l->thin_matched].from, from) &&
           wn_same_cell(l->thin[l->thin_matched].to, to);
}

static bool has_link(const wn_ground *ground, wend_cell from, wend_cell to) {
    uint32_t number =
        ground->first_link[0] ? ground->first_link[0][wn_ground_index(ground, from)] : 0;
    while (number && !wn_same_cell(ground->features->links.items[number - 1].to, to))
        number = ground->next_link[0][number - 1];
    return number;
}

static bool reject_unlisted(wn_checker *checker, wn_phrase place) {
    return wn_reject(checker, WEND_FAULT_MISSTATED,
                     "%s breaks the wall %s, which the list of broken walls does not have in that "
                     "place",
                     checker->subject, place.text);
}

/* A thin wall need not be listed where a link passes it. */
static bool check_broken(wn_checker *checker, const wend_route *route, int64_t breaks) {
    const wn_ground *ground = &checker->ground;
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    wall_lists l = {0};
    l.broken = wend_route_broken(route, &l.listed);
    l.thin = wend_route_thin_walls(route, &l.thin_listed);
    if (!l.broken) return true;
    for (size_t i = 1; i < count; i++) {
        wend_cell from = cells[i - 1], to = cells[i];
        bool is_parted = wn_ground_is_parted(ground, from, to);
        bool is_wall = wn_ground_kind(ground, to) == WEND_WALL;
        bool is_linked = is_parted && has_link(ground, from, to);
        bool is_listed = is_parted && is_next_thin(&l, from, to);
        /* After a link into a wall, the cell's one entry is for the cell itself. */
        if (is_listed && is_linked && is_wall)
            is_listed = l.matched + 1 < l.listed && wn_same_cell(l.broken[l.matched + 1], to);
        if (is_listed) l.matched++, l.thin_matched++;
        else if (is_parted && !is_linked)
            return reject_unlisted(checker, wn_say("between " WN_CELL_FORMAT " and " WN_CELL_FORMAT,
                                                   WN_CELL_PARTS(from), WN_CELL_PARTS(to)));
        if (is_wall && !is_next(&l, to))
            return reject_unlisted(checker, wn_say("at " WN_CELL_FORMAT, WN_CELL_PARTS(to)));
        l.matched += is_wall;
    }
    return check_number(checker, "break", (int64_t)l.matched, (int64_t)l.listed) &&
           check_number(checker, "break", breaks, (int64_t)l.listed) &&
           (!l.thin ||
            check_number(checker, "thin wall", (int64_t)l.thin_matched, (int64_t)l.thin_listed));
}

bool wn_check_stated_route(wn_checker *checker, const wend_route *route, bool is_whole,
                           wn_walk *walk) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    WN_ASSERT(cells);
    checker->stated_breaks = wend_route_breaks(route);
    return wn_check_cells(checker, cells, count, is_whole, walk) &&
           check_end(checker, "begins", cells[0], wend_route_start(route)) &&
           check_end(checker, "ends", walk->cell, wend_route_end(route)) &&
           check_number(checker, "move", walk->moves, wend_route_moves(route)) &&
           check_number(checker, "break", walk->breaks, wend_route_breaks(route)) &&
           check_cost(checker, walk, wend_route_cost(route)) &&
           check_broken(checker, route, walk->breaks);
}
