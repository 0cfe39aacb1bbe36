/* The frontier dynamic program (transition.h) finds routes through a region at a cost that is
 * linear in its length, and exponential only in its width.
 *
 * Each question gives WEND_UNKNOWN if the run stops, or once it has spent `work_cap` more work
 * (UINT64_MAX for no cap). It cannot resume, and leaves its scratch memory for the caller to
 * rewind. */
#pragma once

#include "exact/frontier/transition.h"
#include "exact/shared/region.h"

enum { WN_WORK_PER_STATE = 4, WN_WORK_PER_LAYER = 64 };

typedef struct wn_cell_visit {
    wend_cell cell;
    uint32_t later[2]; /* the visit that each output leads to */
    wn_transition step;
} wn_cell_visit;

/* The plan of a sweep: the cells in order, and what visiting each does to the frontier. */
typedef struct wn_frontier {
    size_t count;
    size_t entry; /* which visit is the start */
    uint32_t max_breaks;
    /* About the work of wn_frontier_longest, erring high where there are many walls. The other
     * questions take that times 1 + cells / 2500. UINT64_MAX means that the region is too wide to
     * try, and that every question gives WEND_UNKNOWN at once. */
    uint64_t work;
    wn_cell_visit visits[];
} wn_frontier;

/* Chooses the narrowest sweep, in linear time. The plan is one scratch block, for wn_release. */
wn_frontier *wn_frontier_plan(const wn_region *region, wn_run *run);

/* Sets bit T of `lengths` if a route has T moves, and clears the others of its
 * wn_words_for(count) words. WEND_NO if there is no route at all. */
wend_verdict wn_frontier_lengths(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 uint64_t *lengths);

/* The longest route. `route` has room for every cell of the region, and receives `*moves` + 1. */
wend_verdict wn_frontier_longest(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 int64_t *moves, wend_cell *route);

/* A route of exactly `moves` moves. `route` has room for moves + 1 cells. */
wend_verdict wn_frontier_route(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                               int64_t moves, wend_cell *route);

/* A sweep goes along rows or columns, from either side. */
enum { WN_BY_COLUMNS = 1, WN_BACKWARDS = 2, WN_ORIENTATIONS = 4 };

/* Where a cell lies once the box is turned so that the sweep goes by rows from the top left. */
WN_INLINE wend_cell wn_box_orient(wn_bounding_box box, int orientation, wend_cell cell) {
    bool backwards = orientation & WN_BACKWARDS;
    int32_t row = backwards ? box.most.row - cell.row : cell.row - box.least.row;
    int32_t col = backwards ? box.most.col - cell.col : cell.col - box.least.col;
    return orientation & WN_BY_COLUMNS ? (wend_cell){col, row} : (wend_cell){row, col};
}
