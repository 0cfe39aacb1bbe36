/* A local search among the boards of fill or exact that have one solution. A step opens, closes or
 * moves a wall or two, and is taken if one solution is left and the faults have not grown much. */
#include "puzzle/make/maker.h"

enum {
    FILL_OPEN_PERCENT = 78,
    GROWING_STEPS = 100,
    POLISHING_STEPS = 12
}; /* steps for each cell */
enum { POLISHING_ROUNDS = 6 };

/* Gives the line one more cell to enter, or one fewer. */
static void toggle(wn_draft *draft, int place) {
    wn_draft_toggle(draft, place);
    draft->moves += wn_draft_is_open(draft, place) ? 1 : -1;
}

/* Makes the line longer or shorter at one of its ends, or moves a marked end. */
static bool change_end(wn_maker *maker, wn_draft *draft) {
    bool is_start = wn_chance(maker, 50);
    int end = draft->route[is_start ? 0 : draft->moves];
    int next = wn_pick_neighbour(maker, draft, end);
    if (wn_draft_is_wall(draft, next)) toggle(draft, next);
    else if (wn_draft_is_open(draft, next) && wn_chance(maker, 50)) toggle(draft, end);
    else if (!is_start && !draft->goal) return false;
    else next = wn_pick_near(maker, draft, end, WN_DRAFT_OPEN, WN_SAME_COLOUR);
    if (is_start) draft->start = next;
    else if (draft->goal) draft->goal = next;
    return next && draft->moves > 0 && draft->start != draft->goal;
}

/* Opens or closes one cell. A line with a goal keeps its length, or gains or loses two moves. */
static bool change_slack(wn_maker *maker, wn_draft *draft) {
    bool opens = wn_chance(maker, 50);
    int place = wn_pick_tile(maker, draft, opens ? WN_DRAFT_WALL : WN_DRAFT_OPEN);
    if (!place) return false;
    toggle(draft, place);
    bool is_longer = wn_chance(maker, opens ? 25 : 50);
    draft->moves += is_longer ? 1 : -1;
    return draft->moves > 0;
}

/* A line alternates between the colours of a chessboard, so this keeps them in balance: it opens or
 * closes one cell of each colour, or moves a wall within its colour. */
static bool change_pair(wn_maker *maker, wn_draft *draft, wn_draft_tile one, wn_draft_tile other) {
    int first = wn_pick_tile(maker, draft, one);
    if (!first) return false;
    int second =
        wn_pick_near(maker, draft, first, other, one == other ? WN_OTHER_COLOUR : WN_SAME_COLOUR);
    if (!second) return false;
    toggle(draft, first);
    toggle(draft, second);
    return draft->moves > 0;
}

/* False if no change was found. */
static bool change(wn_maker *maker, wn_draft *draft) {
    if (wn_chance(maker, draft->kind == WN_PUZZLE_EXACT ? 18 : 4))
        return change_slack(maker, draft);
    int choice = wn_random_below(&maker->random, 100);
    if (choice < 13) return change_end(maker, draft);
    if (choice < 35) return change_pair(maker, draft, WN_DRAFT_WALL, WN_DRAFT_WALL);
    if (choice < 87) return change_pair(maker, draft, WN_DRAFT_WALL, WN_DRAFT_OPEN);
    return change_pair(maker, draft, WN_DRAFT_OPEN, WN_DRAFT_OPEN);
}

/* Those that show before the draft is solved. */
static int faults_of_board(const wn_draft *draft, wn_aim aim) {
    return wn_openness_faults(draft, aim.open_percent) + 2 * wn_draft_clumps(draft);
}

static int faults_of_solution(const wn_draft *draft, wn_aim aim) {
    return wn_grade_faults(aim.grade, draft->guesses) +
           (aim.more_faults ? aim.more_faults(draft) : 0);
}

static int count_faults(const wn_draft *draft, wn_aim aim) {
    return faults_of_board(draft, aim) + faults_of_solution(draft, aim);
}

/* Takes at least one step, and goes on until there are no faults or no steps left. */
static bool search(wn_maker *maker, wn_draft *draft, wn_aim aim, int *steps_left) {
    int faults = count_faults(draft, aim);
    while (--*steps_left > 0 && !wn_stopped(maker->run)) {
        wn_draft next = *draft;
        if (!change(maker, &next)) continue;
        int allowed = faults + wn_leeway(maker), next_faults = faults_of_board(&next, aim);
        int patience = (int)wn_max(aim.grade.most, draft->guesses);
        if (next_faults > allowed ||
            wn_solve_line(maker->lines, &next, patience) != WN_ONE_SOLUTION)
            continue;
        next_faults += faults_of_solution(&next, aim);
        if (next_faults > allowed) continue;
        *draft = next;
        faults = next_faults;
        if (!faults) return true;
    }
    return false;
}

bool wn_grow_fill(wn_maker *maker, wn_draft *draft, wn_aim aim) {
    *draft = wn_draft_make(WN_PUZZLE_FILL, maker->spec.rows, maker->spec.cols, WN_DRAFT_WALL);
    draft->route[0] = (int16_t)(draft->start = wn_pick_cell(maker, draft));
    draft->tiles[draft->start] = WN_DRAFT_OPEN;
    int steps_left = GROWING_STEPS * wn_draft_cells(draft);
    return search(maker, draft, aim, &steps_left);
}

bool wn_polish(wn_maker *maker, wn_draft *draft, wn_aim aim) {
    int steps_left = POLISHING_STEPS * wn_draft_cells(draft);
    for (int round = 0; round < POLISHING_ROUNDS; round++) {
        if (wn_drop_spare_clues(maker, draft) && count_faults(draft, aim) == 0) return true;
        if (!search(maker, draft, aim, &steps_left)) break;
    }
    return false;
}

bool wn_try_fill(wn_maker *maker, wn_draft *draft) {
    wn_aim aim = {FILL_OPEN_PERCENT, maker->grade, NULL};
    return wn_grow_fill(maker, draft, aim) && wn_polish(maker, draft, aim);
}
