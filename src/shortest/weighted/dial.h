/* Dijkstra's search on Dial's buckets, without breaks: for each open cell, the cheapest route from
 * any source, or to any source if its rules are `backward`. It is the search of first_touch.h for
 * four moves, and that of cost_grid.h for eight. Reset it, add its sources, and then either fill it
 * or let it reach a cell.
 *
 * Its time follows the area that it reaches, and it allocates only to outgrow its earlier uses.
 * False means that the run has stopped, or that with eight moves the costs passed 1.7 billion. */
#pragma once

#include "shortest/weighted/cost_grid.h"
#include "shortest/weighted/first_touch.h"

/* All zero is a search that needs wn_dial_reset. */
typedef struct wn_dial {
    wn_dial_rules rules;
    wn_first_touch four_moves;
    wn_cost_grid eight_moves;
    wn_pages ways_back; /* for eight moves, by the tiles of that grid */
} wn_dial;

/* Makes every cell unreached. The heap must be the same each time. */
bool wn_dial_reset(wn_dial *dial, wn_run *run, wn_heap *heap, wn_dial_rules rules);

/* The cell must be open, and no source yet. */
bool wn_dial_add_source(wn_dial *dial, wend_cell cell);

/* Reaches every cell that costs at most `within`, which may be infinite, and adds it to a field
 * that has none yet. */
bool wn_dial_fill(wn_dial *dial, double within, wend_field *field);

/* Grows only until it has reached this open cell. It is also false if the cell has no route. */
bool wn_dial_reach(wn_dial *dial, wend_cell cell);

/* Moves from a cell that was reached to its neighbour on a best route, toward the source. The
 * neighbour counts as reached too. False at a source. */
bool wn_dial_step(const wn_dial *dial, wend_cell *cell);
