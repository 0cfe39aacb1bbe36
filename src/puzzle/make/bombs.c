/* Makes a level of bombs by a local search among the boards that have one best route.
 *
 * Opening a spare wall would often give a route that needs fewer bombs, so spare walls cannot just
 * be taken away. The search first finds a route worth playing, and then goes on with each spare
 * wall as a fault. Asking for both at once is many times slower, as a longer route needs new walls.
 */
#include "puzzle/make/maker.h"

enum { OPEN_PERCENT = 62, STEPS_PER_CELL = 100, MOST_RANDOM_BOARDS = 1000 };
enum { TINY = 25, SMALL = 40, LARGE = 120 }; /* cells */

static int bombs_for(wn_level_spec spec) {
    int cells = spec.rows * spec.cols;
    if (cells < TINY) return spec.difficulty == WN_HARD ? 2 : 1;
    return (int)wn_min((int)spec.difficulty + 1 + (cells >= LARGE),
                       cells < SMALL ? 2 : WN_MOST_BOMBS);
}

static int across_the_board(const wn_draft *draft) { return draft->rows + draft->cols - 2; }

/* Random walls, and ends that lie well apart. */
static bool scatter(wn_maker *maker, wn_draft *draft) {
    *draft = wn_draft_make(WN_PUZZLE_BOMBS, maker->spec.rows, maker->spec.cols, WN_DRAFT_OPEN);
    draft->bombs = bombs_for(maker->spec);
    for (int place = 0; place < wn_draft_places(draft); place++)
        if (wn_draft_is_open(draft, place) && !wn_chance(maker, OPEN_PERCENT))
            draft->tiles[place] = WN_DRAFT_WALL;
    do {
        draft->start = wn_pick_cell(maker, draft);
        draft->goal = wn_pick_cell(maker, draft);
    } while (3 * wn_draft_distance(draft, draft->start, draft->goal) < 2 * across_the_board(draft));
    draft->tiles[draft->start] = draft->tiles[draft->goal] = WN_DRAFT_OPEN;
    return wn_solve_bombs(maker->bombs, draft) == WN_ONE_SOLUTION;
}

/* A cell to open or close: half of the time near a wall that is spare but not idle. */
static int pick_to_toggle(wn_maker *maker, const wn_draft *draft, const wn_spare_walls *spare) {
    wn_draft_tile tile = wn_chance(maker, 70) ? WN_DRAFT_OPEN : WN_DRAFT_WALL;
    if (spare->count == spare->idle || wn_chance(maker, 50))
        return wn_pick_tile(maker, draft, tile);
    int wall = spare->places[wn_random_between(&maker->random, spare->idle, spare->count - 1)];
    return wn_chance(maker, 8) ? wall : wn_pick_near(maker, draft, wall, tile, WN_EITHER_COLOUR);
}

/* Moves an end, or opens, closes or moves a wall. False if no change was found. */
static bool change(wn_maker *maker, wn_draft *draft, const wn_spare_walls *spare) {
    if (wn_chance(maker, 15)) {
        int *end = wn_chance(maker, 50) ? &draft->start : &draft->goal;
        *end = wn_pick_near(maker, draft, *end, WN_DRAFT_OPEN, WN_EITHER_COLOUR);
        return *end != 0;
    }
    if (spare->idle && wn_chance(maker, 12)) {
        wn_draft_toggle(draft, spare->places[wn_random_below(&maker->random, spare->idle)]);
        return true;
    }
    int place = pick_to_toggle(maker, draft, spare);
    if (!place) return false;
    wn_draft_toggle(draft, place);
    if (wn_chance(maker, 60)) return true;
    int other = wn_pick_near(maker, draft, place, draft->tiles[place], WN_EITHER_COLOUR);
    if (other) wn_draft_toggle(draft, other);
    return true;
}

static int count_turns(const wn_draft *draft) {
    int turns = 0;
    for (const int16_t *at = draft->route + 1; at < draft->route + draft->moves; at++)
        turns += at[1] - at[0] != at[0] - at[-1];
    return turns;
}

/* The route must use every bomb, be as long as the board, wind, and somewhere lead away from the
 * goal. A few thick walls are welcome, but no solid mass. */
static int faults_of_route(const wn_maker *maker, const wn_draft *draft) {
    int unused = draft->bombs, cells = wn_draft_cells(draft);
    for (int i = 0; i <= draft->moves; i++) unused -= wn_draft_is_wall(draft, draft->route[i]);
    int detour = draft->moves - wn_draft_distance(draft, draft->start, draft->goal);
    int least_detour = cells <= TINY ? 0 : cells < LARGE ? 2 : 4;
    int least_moves = across_the_board(draft) + cells / 32 - 1;
    int64_t lacking = wn_max(0, least_detour - detour) + wn_max(0, least_moves - draft->moves);
    int64_t clumps = wn_max(0, wn_draft_clumps(draft) - 1 - cells / 50);
    int64_t turns_lacking = wn_max(0, wn_min(draft->rows, draft->cols) - 3 - count_turns(draft));
    return 24 * unused + 6 * (int)turns_lacking + 4 * (int)clumps + 12 * (int)lacking +
           wn_openness_faults(draft, OPEN_PERCENT) +
           4 * wn_grade_faults(maker->grade, draft->guesses);
}

static int faults_of_walls(wn_maker *maker, const wn_draft *draft, wn_spare_walls *spare) {
    wn_find_spare_walls(maker->bombs, draft, spare);
    return 3 * spare->count - spare->idle;
}

/* From a draft that the solver has just solved, to one without faults, which it has too. */
static bool search(wn_maker *maker, wn_draft *draft, bool minds_walls) {
    wn_spare_walls spare = {0}, next_spare = {0};
    int faults = faults_of_route(maker, draft);
    if (minds_walls) faults += faults_of_walls(maker, draft, &spare);
    for (int left = STEPS_PER_CELL * wn_draft_cells(draft); left > 0 && faults > 0; left--) {
        if (wn_stopped(maker->run)) return false;
        wn_draft next = *draft;
        if (!change(maker, &next, &spare) || wn_solve_bombs(maker->bombs, &next) != WN_ONE_SOLUTION)
            continue;
        int allowed = faults + wn_leeway(maker), next_faults = faults_of_route(maker, &next);
        if (minds_walls && next_faults <= allowed)
            next_faults += faults_of_walls(maker, &next, &next_spare);
        if (next_faults > allowed) continue;
        *draft = next;
        spare = next_spare;
        faults = next_faults;
    }
    return faults == 0;
}

bool wn_try_bombs(wn_maker *maker, wn_draft *draft) {
    for (int boards = 1; !scatter(maker, draft); boards++)
        if (boards == MOST_RANDOM_BOARDS || wn_stopped(maker->run)) return false;
    return search(maker, draft, false) && search(maker, draft, true);
}
