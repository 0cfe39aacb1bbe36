/* A sweep of a region, worked out in advance. */
#ifndef WN_EXACT_FRONTIER_PLAN_H
#define WN_EXACT_FRONTIER_PLAN_H

#include "exact/frontier/frontier.h"
#include "exact/frontier/step.h"

enum { WN_WORK_PER_STATE = 4, WN_WORK_PER_LAYER = 64 };

typedef struct wn_visit {
    wend_cell cell;
    uint32_t later[2]; /* the visit that each output leads to */
    wn_step step;
} wn_visit;

struct wn_frontier {
    size_t count;
    size_t entry; /* which visit */
    uint32_t max_breaks;
    uint64_t work;
    wn_visit visits[];
};

/* Where a cap on more work ends, in the run's own count. */
WN_INLINE uint64_t wn_work_deadline(const wn_run *run, uint64_t work_cap) {
    uint64_t work = run->progress.work;
    return work_cap > UINT64_MAX - work ? UINT64_MAX : work + work_cap;
}

WN_INLINE bool wn_spend_until(wn_run *run, uint64_t work, uint64_t deadline) {
    return wn_spend(run, work) && run->progress.work <= deadline;
}

/* The smallest rectangle that holds a region. */
typedef struct wn_box {
    wend_cell corner;
    int32_t rows;
    int32_t cols;
} wn_box;

/* False means that the run has stopped. */
bool wn_region_box(const wn_frontier_region *region, wn_run *run, wn_box *box);

/* A sweep goes along rows or columns, from either side. */
enum { WN_BY_COLUMNS = 1, WN_BACKWARDS = 2, WN_ORIENTATIONS = 4 };

/* Where a cell lies once the box is turned so that the sweep goes by rows from the top left. */
WN_INLINE wend_cell wn_box_orient(wn_box box, int orientation, wend_cell cell) {
    int32_t row = cell.row - box.corner.row, col = cell.col - box.corner.col;
    if (orientation & WN_BACKWARDS) {
        row = box.rows - 1 - row;
        col = box.cols - 1 - col;
    }
    return orientation & WN_BY_COLUMNS ? (wend_cell){col, row} : (wend_cell){row, col};
}

#endif
