/* Finds the cells that the line cannot reach, or could reach and leave only through one cell.
 *
 * The line is a loop, so it stays in the biconnected component of any of its pieces. The search is
 * Hopcroft and Tarjan's, over the undecided links, where a piece is one link between its ends. */
#include <string.h>

#include "puzzle/plain/sketch.h"

enum { ALONG_PIECE = WN_TO_FINISH + 1 }; /* as a side */

typedef struct visit {
    int16_t place;
    int16_t parent;  /* its rank */
    int16_t lowest;  /* the lowest rank that it or a descendant has a link to */
    uint8_t untried; /* sides */
    bool is_in_pocket;
} visit;

/* An end of some piece, other than the finish. */
static int find_end(const wn_line_solver *solver) {
    const wn_sketch_cell *cells = solver->sketch->cells;
    if (!solver->sketch->has_last_cell) return cells[WN_FINISH].other_end;
    const int16_t *place = solver->open;
    while (!cells[*place].drawn || !cells[*place].undecided) place++;
    return *place;
}

static visit arrive(const wn_line_solver *solver, int place, int parent) {
    const wn_sketch_cell *cell = &solver->sketch->cells[place];
    return (visit){.place = (int16_t)place,
                   .parent = (int16_t)parent,
                   .lowest = (int16_t)parent,
                   .untried = (uint8_t)(cell->undecided | (cell->drawn != 0) << ALONG_PIECE)};
}

bool wn_leave_out_pockets(wn_line_solver *solver) {
    enum { FAR_END = 1, NEAR_END }; /* the first ranks; 0 is for a cell that was not reached */
    const wn_sketch_cell *cells = solver->sketch->cells;
    visit visits[NEAR_END + WN_MOST_LEVEL_CELLS]; /* by rank */
    int16_t ranks[WN_MOST_PLACES];
    memset(ranks, 0, (size_t)solver->places * sizeof *ranks);
    int end = find_end(solver), last = NEAR_END;
    ranks[cells[end].other_end] = FAR_END;
    ranks[end] = NEAR_END;
    visits[NEAR_END] = arrive(solver, end, FAR_END);
    for (int rank = NEAR_END; rank != FAR_END;) {
        visit *here = &visits[rank];
        if (!here->untried) {
            rank = here->parent;
            if (rank != FAR_END && here->lowest < visits[rank].lowest)
                visits[rank].lowest = here->lowest;
            continue;
        }
        int side = wn_lowest_bit(here->untried);
        here->untried &= here->untried - 1;
        int next = side == ALONG_PIECE ? cells[here->place].other_end
                                       : wn_linked_place(solver, here->place, side);
        if (!ranks[next]) {
            visits[++last] = arrive(solver, next, rank);
            rank = ranks[next] = (int16_t)last;
        } else if (ranks[next] < here->lowest) {
            here->lowest = ranks[next];
        }
    }
    for (visit *each = visits + NEAR_END + 1; each <= visits + last; each++) {
        each->is_in_pocket = each->lowest == each->parent || visits[each->parent].is_in_pocket;
        if (each->is_in_pocket) ranks[each->place] = 0;
    }
    for (int i = 0; i < solver->open_count; i++) {
        int place = solver->open[i];
        if (!ranks[place] && cells[place].undecided && !wn_leave_out(solver, place)) return false;
    }
    return true;
}
