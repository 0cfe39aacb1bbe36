/* When the rules force nothing more, the plain solver guesses that a link is drawn. It later comes
 * back to rule that link out, so it finds every solution. */
#include <string.h>

#include "puzzle/plain/sketch.h"

enum { WORK_PER_CELL = 4 }; /* of each sketch */

wn_line_solver *wn_line_solver_create(wn_run *run, int rows, int cols) {
    const wn_draft shape = {.rows = rows, .cols = cols};
    wn_line_solver *solver = wn_take(run, 1, sizeof *solver);
    if (!solver) return NULL;
    solver->run = run;
    solver->places = wn_draft_places(&shape);
    for (int side = 0; side < 4; side++) solver->steps[side] = wn_draft_step(&shape, side);
    solver->sketch_size = sizeof(wn_sketch) + (size_t)solver->places * sizeof(wn_sketch_cell);
    /* Each guess draws a link, and a loop has as many links as cells. */
    solver->sketches = wn_take(run, (size_t)wn_draft_cells(&shape) + 1, solver->sketch_size);
    return solver->sketches ? solver : NULL;
}

/* A cell that the line must enter, with few ways to go on, and near where guesses have failed. */
static int choose_cell(const wn_line_solver *solver) {
    int best = 0;
    int64_t best_urgency = 0;
    for (int i = 0; i < solver->open_count; i++) {
        int place = solver->open[i];
        const wn_sketch_cell *cell = &solver->sketch->cells[place];
        if (!cell->undecided || (!cell->drawn && solver->sketch->spare[solver->colours[place]]))
            continue;
        /* 30 over the ways to choose one link of so many, or two. */
        static const int shares[2][6] = {{0, 30, 15, 10, 7, 6}, {0, 0, 30, 10, 5, 3}};
        int64_t urgency = 1 + 2 * (int64_t)solver->conflicts[place];
        for (unsigned sides = cell->undecided & WN_FOUR_SIDES; sides; sides &= sides - 1)
            urgency += solver->conflicts[place + solver->steps[wn_lowest_bit(sides)]];
        urgency *= shares[!cell->drawn][wn_link_count(cell->undecided)];
        if (urgency <= best_urgency) continue;
        best_urgency = urgency;
        best = place;
    }
    WN_ASSERT(best);
    return best;
}

static bool guess(wn_line_solver *solver) {
    wn_sketch *before = solver->sketch;
    before->guess_place = (int16_t)choose_cell(solver);
    before->guess_side = (int16_t)wn_lowest_bit(before->cells[before->guess_place].undecided);
    solver->sketch = memcpy((char *)before + solver->sketch_size, before, solver->sketch_size);
    return wn_draw_link(solver, before->guess_place, before->guess_side) && wn_deduce(solver);
}

static bool take_back_guess(wn_line_solver *solver) {
    solver->sketch = (void *)((char *)solver->sketch - solver->sketch_size);
    solver->pending_count = 0;
    wn_rule_out_link(solver, solver->sketch->guess_place, solver->sketch->guess_side);
    return wn_deduce(solver);
}

static void copy_route(const wn_line_solver *solver, wn_draft *draft) {
    draft->route[0] = (int16_t)draft->start;
    unsigned onward = WN_FOUR_SIDES;
    for (int i = 0; i < draft->moves; i++) {
        int side = wn_lowest_bit(solver->sketch->cells[draft->route[i]].drawn & onward);
        draft->route[i + 1] = (int16_t)(draft->route[i] + solver->steps[side]);
        onward = WN_FOUR_SIDES & ~(1U << (3 - side));
    }
}

wn_solutions wn_solve_line(wn_line_solver *solver, wn_draft *draft, int most_guesses) {
    WN_ASSERT(draft->kind != WN_PUZZLE_BOMBS && wn_draft_places(draft) == solver->places);
    wn_solutions found = WN_NO_SOLUTION;
    draft->guesses = 0;
    bool may_hold = wn_sketch_begin(solver, draft) && wn_deduce(solver);
    while (wn_spend(solver->run, (uint64_t)WORK_PER_CELL * solver->places)) {
        if (may_hold && !solver->sketch->is_complete) {
            if (++draft->guesses > most_guesses) break;
            may_hold = guess(solver);
            continue;
        }
        if (may_hold && found == WN_ONE_SOLUTION) return WN_SEVERAL_SOLUTIONS;
        if (may_hold) {
            found = WN_ONE_SOLUTION;
            copy_route(solver, draft);
        }
        if ((char *)solver->sketch == solver->sketches) return found;
        may_hold = take_back_guess(solver);
    }
    return WN_NOT_SOLVED;
}
