/* Dijkstra's search for four moves without breaks, on a bucket for each whole cost (Dial, 1969).
 *
 * A move costs what its cell does, from whichever side. So the first settled neighbour to touch a
 * cell gives it its best route, and no cell is queued twice. It is settled as much later as it
 * costs. The search's clock is then the only cost that it needs, and a cell is one byte: its
 * terrain until it is touched, and from then on the side that touched it.
 *
 * Forward, the sources are settled at time 0, and a cell's cost is the time at which it is settled.
 * Backward they wait like any cell, as a route pays for its last one, and a cell's cost is the time
 * at which it is touched. dial.h explains the functions. */
#pragma once

#include "base/run.h"
#include "grid/directions.h"
#include "query/field.h"
#include "shortest/weighted/dial_rules.h"

/* The byte of a cell. From 1 to below WN_TOUCHED, it is the cost of one that is untouched. */
enum {
    WN_ASK_THE_MAP = 0,              /* untouched, and not laid out yet or too dear for the byte */
    WN_TOUCHED = 251,                /* a source, or a cell that is not open */
    WN_TOUCHED_FROM = WN_TOUCHED + 1 /* plus the side */
};

enum { WN_TOUCH_BUCKETS = WEND_MAX_COST + 1 };

typedef WN_LIST(uint32_t) wn_touch_list;

/* All zero is a search that needs wn_first_touch_reset. */
typedef struct wn_first_touch {
    wn_dial_rules rules;
    wn_run *run;
    wn_heap *heap;

    /* The map, with a solid row above and below and a solid cell after each row. It is laid out a
     * strip of a row at a time, as the search reaches it, and is all zero elsewhere. */
    uint8_t *cells;
    size_t capacity;
    uint32_t width;
    uint32_t strips_across;
    uint64_t *is_laid_out;  /* a bit for each strip */
    wn_touch_list laid_out; /* those strips */
    bool was_stopped;       /* so other strips may hold touches too */

    /* What a touch from each side makes of each byte. A compiler might make a choice a branch. */
    uint8_t touched[WN_SIDES][256];

    uint64_t time; /* no cell waits for an earlier one */
    size_t waiting;
    wn_touch_list ring[WN_TOUCH_BUCKETS];
} wn_first_touch;

bool wn_first_touch_reset(wn_first_touch *search, wn_run *run, wn_heap *heap, wn_dial_rules rules);
bool wn_first_touch_add_source(wn_first_touch *search, wend_cell cell);
bool wn_first_touch_reach(wn_first_touch *search, wend_cell cell);
bool wn_first_touch_fill(wn_first_touch *search, uint64_t within, wend_field *field);

WN_INLINE uint32_t wn_first_touch_number(const wn_first_touch *search, wend_cell cell) {
    return (uint32_t)(cell.row + 1) * search->width + (uint32_t)cell.col;
}
