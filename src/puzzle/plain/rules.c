/* What the plain solver sees without a guess:
 *
 * - A cell of the line has two links. With only two left, both are drawn, and with two drawn, the
 *   others are ruled out. A cell that cannot have two is left out.
 * - A line changes colour at each move, so its length says how many cells of each colour it leaves
 *   out. Once so many are, it enters all the others. A fill leaves out none.
 * - No link closes a loop too early, makes the line too long, or joins numbers that do not follow
 *   each other.
 * - The line enters no pocket that has only one way in (pockets.c). */
#include <string.h>

#include "puzzle/plain/sketch.h"

static void look_again(wn_line_solver *solver, int place) {
    WN_ASSERT(solver->pending_count < (int)WN_COUNT_OF(solver->pending));
    solver->pending[solver->pending_count++] = (int16_t)place;
}

WN_INLINE void decide(wn_line_solver *solver, int place, int side, bool is_drawn) {
    wn_sketch_cell *cell = &solver->sketch->cells[place];
    WN_ASSERT(cell->undecided >> side & 1);
    cell->undecided &= (uint8_t) ~(1 << side);
    cell->drawn |= (uint8_t)(is_drawn << side);
    look_again(solver, place);
}

void wn_rule_out_link(wn_line_solver *solver, int place, int side) {
    decide(solver, place, side, false);
    if (side == WN_TO_FINISH) solver->sketch->last_cells--;
    else decide(solver, place + solver->steps[side], 3 - side, false);
}

static void rule_out_the_rest(wn_line_solver *solver, int place) {
    for (unsigned sides = solver->sketch->cells[place].undecided; sides; sides &= sides - 1)
        wn_rule_out_link(solver, place, wn_lowest_bit(sides));
}

static bool may_join(const wn_line_solver *solver, int from, int to) {
    const wn_sketch_cell *a = &solver->sketch->cells[from], *b = &solver->sketch->cells[to];
    if (a->other_end == to) return a->length == solver->line_length;
    if (a->length + b->length > solver->line_length) return false;
    return !a->number || !b->number || wn_abs(a->number - b->number) == 1;
}

static void rule_out_misfits(wn_line_solver *solver, int end) {
    for (unsigned sides = solver->sketch->cells[end].undecided; sides; sides &= sides - 1) {
        int side = wn_lowest_bit(sides);
        if (!may_join(solver, end, wn_linked_place(solver, end, side)))
            wn_rule_out_link(solver, end, side);
    }
}

static void settle_last_cell(wn_line_solver *solver) {
    solver->sketch->has_last_cell = true;
    for (int i = 0; i < solver->open_count; i++)
        if (solver->sketch->cells[solver->open[i]].undecided >> WN_TO_FINISH)
            wn_rule_out_link(solver, solver->open[i], WN_TO_FINISH);
}

bool wn_draw_link(wn_line_solver *solver, int place, int side) {
    int next = wn_linked_place(solver, place, side);
    if (!may_join(solver, place, next)) return false;
    wn_sketch_cell *cells = solver->sketch->cells;
    const wn_sketch_cell a = cells[place], b = cells[next];
    decide(solver, place, side, true);
    if (side == WN_TO_FINISH) settle_last_cell(solver);
    else decide(solver, next, 3 - side, true);
    solver->sketch->is_complete = a.other_end == next;
    if (solver->sketch->is_complete) return true;

    wn_sketch_cell *first = &cells[a.other_end], *last = &cells[b.other_end];
    first->other_end = b.other_end;
    last->other_end = a.other_end;
    first->length = last->length = (int16_t)(a.length + b.length);
    if (!a.number) first->number = b.number;
    if (!b.number) last->number = a.number;
    if (a.drawn) rule_out_the_rest(solver, place);
    if (b.drawn) rule_out_the_rest(solver, next);
    rule_out_misfits(solver, a.other_end);
    rule_out_misfits(solver, b.other_end);
    return true;
}

bool wn_leave_out(wn_line_solver *solver, int place) {
    wn_sketch *sketch = solver->sketch;
    int colour = solver->colours[place];
    if (sketch->cells[place].drawn || !sketch->spare[colour]) {
        solver->conflicts[place]++;
        return false;
    }
    sketch->cells[place].length = 0;
    rule_out_the_rest(solver, place);
    if (--sketch->spare[colour]) return true;
    for (int i = 0; i < solver->open_count; i++)
        if (solver->colours[solver->open[i]] == colour) look_again(solver, solver->open[i]);
    return true;
}

static bool count_links(wn_line_solver *solver) {
    wn_sketch *sketch = solver->sketch;
    while (solver->pending_count && !sketch->is_complete) {
        int place = solver->pending[--solver->pending_count];
        const wn_sketch_cell *cell = &sketch->cells[place];
        int needed = 2 - wn_link_count(cell->drawn), left = wn_link_count(cell->undecided);
        if (!needed || !cell->length || left > needed) continue;
        if (left < needed) {
            if (!wn_leave_out(solver, place)) return false;
        } else if (cell->drawn || !sketch->spare[solver->colours[place]]) {
            if (wn_draw_link(solver, place, wn_lowest_bit(cell->undecided))) continue;
            solver->conflicts[place]++;
            return false;
        }
    }
    return sketch->last_cells > 0;
}

bool wn_deduce(wn_line_solver *solver) {
    do {
        if (!count_links(solver)) return false;
        if (solver->sketch->is_complete) return true;
        if (!wn_leave_out_pockets(solver)) return false;
    } while (solver->pending_count);
    return true;
}

static void list_open_cells(wn_line_solver *solver, const wn_draft *draft) {
    wend_cell start = wn_draft_cell(draft, draft->start);
    solver->open_count = 0;
    for (int row = 0; row < draft->rows; row++)
        for (int col = 0; col < draft->cols; col++) {
            int place = wn_draft_place(draft, row, col);
            if (!wn_draft_is_open(draft, place)) continue;
            solver->open[solver->open_count++] = (int16_t)place;
            solver->colours[place] = (row + col + start.row + start.col) & 1;
            solver->sketch->spare[solver->colours[place]]++;
        }
}

static void list_links(wn_line_solver *solver, const wn_draft *draft) {
    for (int i = 0; i < solver->open_count; i++) {
        int place = solver->open[i];
        bool may_be_last = place != draft->start && solver->colours[place] == draft->moves % 2 &&
                           (!draft->goal || place == draft->goal);
        unsigned sides = (unsigned)may_be_last << WN_TO_FINISH;
        for (int side = 0; side < 4; side++)
            sides |= (unsigned)wn_draft_is_open(draft, place + solver->steps[side]) << side;
        solver->sketch->cells[place] =
            (wn_sketch_cell){.undecided = (uint8_t)sides, .other_end = (int16_t)place, .length = 1};
        solver->sketch->last_cells += may_be_last;
        look_again(solver, place);
    }
}

bool wn_sketch_begin(wn_line_solver *solver, wn_draft *draft) {
    WN_ASSERT(wn_draft_is_open(draft, draft->start));
    wn_sketch *sketch = solver->sketch = memset(solver->sketches, 0, solver->sketch_size);
    memset(solver->conflicts, 0, (size_t)solver->places * sizeof *solver->conflicts);
    solver->pending_count = 0;
    list_open_cells(solver, draft);
    if (draft->kind != WN_PUZZLE_EXACT) draft->moves = solver->open_count - 1;
    solver->line_length = draft->moves + 1;
    sketch->spare[0] = (int16_t)(sketch->spare[0] - (solver->line_length + 1) / 2);
    sketch->spare[1] = (int16_t)(sketch->spare[1] - solver->line_length / 2);
    if (sketch->spare[0] < 0 || sketch->spare[1] < 0) return false;
    list_links(solver, draft);
    if (!sketch->last_cells) return false;

    wn_sketch_cell *cells = sketch->cells;
    cells[draft->start].drawn = 1 << WN_TO_FINISH;
    cells[draft->start].other_end = WN_FINISH;
    cells[draft->start].number = 1;
    cells[WN_FINISH] = (wn_sketch_cell){.other_end = (int16_t)draft->start,
                                        .length = 1,
                                        .number = (int16_t)(draft->checkpoint_count + 2)};
    for (int i = 0; i < draft->checkpoint_count; i++)
        cells[draft->checkpoints[i]].number = (int16_t)(i + 2);
    for (int i = 0; i < draft->checkpoint_count; i++)
        rule_out_misfits(solver, draft->checkpoints[i]);
    return !draft->goal || wn_draw_link(solver, draft->goal, WN_TO_FINISH);
}
