/* Makes a level of checkpoints from a random line through nearly all of a board with few walls.
 * Every cell of the line gets a number, and then those that are not needed are taken away. */
#include <string.h>

#include "puzzle/make/maker.h"

enum { MOVES_PER_CELL = 30, LEAST_OPEN_PERCENT = 78, LEAST_CHECKPOINTS = 2 };
enum { CELLS_PER_CLUMP = 150 }; /* on a large board, hardly any line leaves no clump of cells out */

static void reverse(int16_t *first, int16_t *last) {
    for (; first < last; first++, last--) {
        int16_t place = *first;
        *first = *last;
        *last = place;
    }
}

/* The line grows into any open cell beside its end. Where it meets itself, it makes a "backbite"
 * move (Mansfield, 1982): the end is joined to the cell that it met, and the link that left that
 * cell is cut, which gives a line over the same cells with another end. */
static void wander(wn_maker *maker, wn_draft *draft, bool on_route[WN_MOST_PLACES]) {
    int16_t *route = draft->route;
    for (int left = MOVES_PER_CELL * wn_draft_cells(draft); left > 0; left--) {
        if (wn_chance(maker, 12)) reverse(route, route + draft->moves);
        int next = wn_pick_neighbour(maker, draft, route[draft->moves]);
        if (!wn_draft_is_open(draft, next)) continue;
        if (!on_route[next]) {
            on_route[next] = true;
            route[++draft->moves] = (int16_t)next;
            continue;
        }
        int met = draft->moves - 1;
        while (route[met] != next) met--;
        reverse(route + met + 1, route + draft->moves);
    }
}

/* Whether an open cell beside this one has fewer than two open neighbours. */
static bool borders_dead_end(const wn_draft *draft, int place) {
    for (int side = 0; side < 4; side++) {
        int next = place + wn_draft_step(draft, side);
        if (wn_draft_is_open(draft, next) && wn_draft_open_neighbours(draft, next) < 2) return true;
    }
    return false;
}

/* A line can enter nearly all the other cells, since the walls come in pairs of both colours of a
 * chessboard, and make no dead end. Walls force moves, so an easier level gets more. */
static void scatter_walls(wn_maker *maker, wn_draft *draft) {
    static const int percents[] = {[WN_EASY] = 14, [WN_MEDIUM] = 10, [WN_HARD] = 4};
    int cells = wn_draft_cells(draft), walls = cells * percents[maker->spec.difficulty] / 100;
    int corner = wn_draft_place(draft, 0, 0);
    for (int tries = 0; walls > 0 && tries < 4 * cells; tries++) {
        int place = wn_pick_tile(maker, draft, WN_DRAFT_OPEN);
        if (!place || wn_draft_distance(draft, corner, place) % 2 != walls % 2) continue;
        wn_draft_toggle(draft, place);
        if (borders_dead_end(draft, place)) wn_draft_toggle(draft, place);
        else walls--;
    }
}

bool wn_try_checkpoints(wn_maker *maker, wn_draft *draft) {
    *draft =
        wn_draft_make(WN_PUZZLE_CHECKPOINTS, maker->spec.rows, maker->spec.cols, WN_DRAFT_OPEN);
    int cells = wn_draft_cells(draft);
    scatter_walls(maker, draft);
    draft->route[0] = (int16_t)wn_pick_tile(maker, draft, WN_DRAFT_OPEN);
    if (!draft->route[0]) return false;
    bool on_route[WN_MOST_PLACES];
    wn_draft_mark_route(draft, on_route);
    wander(maker, draft, on_route);
    if (!wn_spend(maker->run, (uint64_t)MOVES_PER_CELL * cells * cells / 16)) return false;

    for (int place = 0; place < wn_draft_places(draft); place++)
        if (wn_draft_is_open(draft, place) && !on_route[place]) draft->tiles[place] = WN_DRAFT_WALL;
    draft->start = draft->route[0];
    draft->checkpoint_count = draft->moves;
    memcpy(draft->checkpoints, draft->route + 1, (size_t)draft->moves * sizeof *draft->route);
    return wn_openness_faults(draft, LEAST_OPEN_PERCENT) == 0 &&
           wn_draft_clumps(draft) <= cells / CELLS_PER_CLUMP && wn_drop_spare_clues(maker, draft) &&
           draft->checkpoint_count >= LEAST_CHECKPOINTS &&
           wn_grade_holds(maker->grade, draft->guesses);
}
