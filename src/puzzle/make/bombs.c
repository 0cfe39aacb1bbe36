/* Makes a level of bombs by a local search among the boards that have one best route.
 *
 * Opening a spare wall would often give a route that needs fewer bombs. So spare walls are not
 * taken away at the end, as in the other kinds, but count as faults all along. */
#include "puzzle/make/maker.h"

enum { OPEN_PERCENT = 62, STEPS_PER_CELL = 100, MOST_RANDOM_BOARDS = 1000, LEAST_DETOUR = 2 };

static int least_moves(const wn_draft *draft) { return (draft->rows + draft->cols) * 3 / 4; }

/* Random walls, and ends that lie well apart. */
static bool scatter(wn_maker *maker, wn_draft *draft) {
    *draft = wn_draft_make(WN_PUZZLE_BOMBS, maker->spec.rows, maker->spec.cols, WN_DRAFT_OPEN);
    draft->bombs = (int)maker->spec.difficulty + 1;
    for (int place = 0; place < wn_draft_places(draft); place++)
        if (wn_draft_is_open(draft, place) && !wn_chance(maker, OPEN_PERCENT))
            draft->tiles[place] = WN_DRAFT_WALL;
    do {
        draft->start = wn_pick_cell(maker, draft);
        draft->goal = wn_pick_cell(maker, draft);
    } while (wn_draft_distance(draft, draft->start, draft->goal) < least_moves(draft) - 2);
    draft->tiles[draft->start] = draft->tiles[draft->goal] = WN_DRAFT_OPEN;
    return wn_solve_bombs(maker->bombs, draft) == WN_ONE_SOLUTION;
}

static wn_draft_tile other_tile(wn_draft_tile tile) {
    return tile == WN_DRAFT_OPEN ? WN_DRAFT_WALL : WN_DRAFT_OPEN;
}

/* Moves an end, or opens, closes or moves a wall; half of the time at or near a spare one. */
static bool change(wn_maker *maker, wn_draft *draft, const wn_spare_walls *spare) {
    if (wn_chance(maker, 15)) {
        int *end = wn_chance(maker, 50) ? &draft->start : &draft->goal;
        *end = wn_pick_near(maker, draft, *end, WN_DRAFT_OPEN, WN_EITHER_COLOUR);
        return *end != 0;
    }
    wn_draft_tile tile = wn_chance(maker, 55) ? WN_DRAFT_OPEN : WN_DRAFT_WALL;
    int place = 0;
    if (spare->count && wn_chance(maker, 50)) {
        place = spare->places[wn_random_below(&maker->random, spare->count)];
        if (wn_chance(maker, 55)) place = wn_pick_near(maker, draft, place, tile, WN_EITHER_COLOUR);
    } else {
        place = wn_pick_tile(maker, draft, tile);
    }
    if (!place) return false;
    tile = draft->tiles[place];
    if (wn_chance(maker, 40)) {
        int other = wn_pick_near(maker, draft, place, other_tile(tile), WN_EITHER_COLOUR);
        if (other) draft->tiles[other] = (uint8_t)tile;
    }
    draft->tiles[place] = (uint8_t)other_tile(tile);
    return true;
}

/* The route must use every bomb, cross much of the board, and somewhere lead away from the goal. */
static int count_faults(const wn_maker *maker, const wn_draft *draft) {
    int unused = draft->bombs;
    for (int i = 0; i <= draft->moves; i++) unused -= wn_draft_is_wall(draft, draft->route[i]);
    int detour = draft->moves - wn_draft_distance(draft, draft->start, draft->goal);
    int64_t moves_lacking =
        wn_max(0, LEAST_DETOUR - detour) + wn_max(0, least_moves(draft) - draft->moves);
    return 16 * unused + 4 * (int)moves_lacking + wn_openness_faults(draft, OPEN_PERCENT) +
           wn_grade_faults(maker->grade, draft->guesses);
}

/* An idle wall can simply be opened, so it counts half. */
static int find_spare_walls(wn_maker *maker, const wn_draft *draft, wn_spare_walls *spare) {
    wn_find_spare_walls(maker->bombs, draft, spare);
    return 2 * spare->count - spare->idle;
}

bool wn_try_bombs(wn_maker *maker, wn_draft *draft) {
    for (int boards = 1; !scatter(maker, draft); boards++)
        if (boards == MOST_RANDOM_BOARDS || wn_stopped(maker->run)) return false;
    wn_spare_walls spare, next_spare;
    int faults = count_faults(maker, draft) + find_spare_walls(maker, draft, &spare);
    for (int left = STEPS_PER_CELL * wn_draft_cells(draft); left > 0 && faults > 0; left--) {
        if (wn_stopped(maker->run)) return false;
        wn_draft next = *draft;
        if (!change(maker, &next, &spare) || wn_solve_bombs(maker->bombs, &next) != WN_ONE_SOLUTION)
            continue;
        int allowed = faults + wn_leeway(maker), next_faults = count_faults(maker, &next);
        if (next_faults > allowed) continue;
        next_faults += find_spare_walls(maker, &next, &next_spare);
        if (next_faults > allowed) continue;
        *draft = next;
        spare = next_spare;
        faults = next_faults;
    }
    return faults == 0;
}
