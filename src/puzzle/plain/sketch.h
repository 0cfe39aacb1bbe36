/* A line that is partly drawn. Each link between two open cells is drawn, ruled out or undecided,
 * and the drawn links make pieces of line.
 *
 * The line is thought of as a loop. Its last cell has a link to a "finish" off the board, which is
 * joined to the start. So every cell of the line has two links, whether or not the goal is free. */
#pragma once

#include "puzzle/plain/plain.h"

enum {
    WN_FINISH = 0,    /* its place */
    WN_TO_FINISH = 4, /* the side of a cell on which it lies */
    WN_FOUR_SIDES = (1 << WN_TO_FINISH) - 1
};

typedef struct wn_sketch_cell {
    uint8_t undecided, drawn; /* links, a bit a side */

    /* These hold at the ends of a piece. A cell without a drawn link is a piece by itself. */
    int16_t other_end;
    int16_t length; /* in cells; 0 if the cell is left out */
    int16_t number; /* the first that the piece passes from this end, or 0. The start is 1, the
                     * checkpoints follow, and the finish comes last */
} wn_sketch_cell;

typedef struct wn_sketch {
    int16_t spare[2];                /* how many more cells of each colour the line leaves out */
    int16_t last_cells;              /* those whose link to the finish is drawn or undecided */
    int16_t guess_place, guess_side; /* the link that the next sketch tries */
    bool has_last_cell;
    bool is_complete;
    wn_sketch_cell cells[]; /* by place */
} wn_sketch;

struct wn_line_solver {
    wn_run *run;
    char *sketches; /* a stack, with one more for each guess that stands */
    size_t sketch_size;
    wn_sketch *sketch; /* its top */

    int line_length; /* in cells */
    int places, steps[4];
    int open_count;
    int16_t open[WN_MOST_LEVEL_CELLS];
    uint8_t colours[WN_MOST_PLACES];   /* on a chessboard, where the start has 0 */
    int32_t conflicts[WN_MOST_PLACES]; /* how often a guess has failed at each cell */

    /* The cells to look at again. A cell is added at the outset, when its colour has none to spare,
     * and as each of its five links is decided. */
    int pending_count;
    int16_t pending[7 * WN_MOST_LEVEL_CELLS];
};

WN_INLINE int wn_link_count(unsigned sides) {
    static const uint8_t counts[32] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                       1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
    return counts[sides];
}

WN_INLINE int wn_linked_place(const wn_line_solver *solver, int place, int side) {
    return side == WN_TO_FINISH ? WN_FINISH : place + solver->steps[side];
}

/* Those that give a bool give false at a contradiction. */

/* Makes the first sketch of a draft. */
bool wn_sketch_begin(wn_line_solver *solver, wn_draft *draft);

bool wn_draw_link(wn_line_solver *solver, int place, int side);
void wn_rule_out_link(wn_line_solver *solver, int place, int side);
bool wn_leave_out(wn_line_solver *solver, int place);

/* Leaves out the cells that the line could not both reach and get away from. */
bool wn_leave_out_pockets(wn_line_solver *solver);

/* Decides all that the rules force. */
bool wn_deduce(wn_line_solver *solver);
