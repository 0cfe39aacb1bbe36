/* The plan of a sweep: the order of its steps, and the time and memory that they will take.
 *
 * Rows are swept to and fro. The frontier has one edge for each column: the edge down from the last
 * cell that was visited there. A stage holds the states with no end of the route among the visited
 * cells, with one, or with both, and each has a grammar of its own. Between fixed ends the stages
 * follow each other. A free end may or may not lie behind, so two stages are then swept side by
 * side, or with two free ends all three. */
#pragma once

#include "exact/count/ranked/words.h"
#include "exact/shared/region.h"

enum { WN_STAGES = 3 };

typedef enum wn_step_kind {
    WN_STEP_ENTER, /* visits a cell that has no edge from the cell before */
    WN_STEP_CROSS, /* visits a cell over the edge from the column `from` */
    WN_STEP_END    /* makes the cell that was just visited a fixed end: all move on a stage */
} wn_step_kind;

typedef struct wn_ranked_step {
    wn_step_kind kind;
    int col, from;  /* they differ only in WN_STEP_CROSS */
    uint32_t live;  /* a bit for each column whose edge may be in use, these two included */
    uint32_t width; /* the limbs that hold any count after it */
    bool widens;    /* whether that is one more than before it */
    bool is_top;    /* the cell has none above it, so its column was not live before */
    bool may_end; /* a free end may lie on the cell, which adds to each stage from the one before */
    bool counts_twice; /* as the first of two free ends, since it stands for its mirror image too */
    int first_stage, last_stage; /* those that are in use after it */
} wn_ranked_step;

typedef struct wn_stage_plan {
    wn_grammar grammar;
    int first_col, cols; /* every column that is ever live lies among these */
    int most_live;
    uint32_t width; /* at its last step */
    double states;  /* the bare ones of stage.h included */
} wn_stage_plan;

typedef struct wn_sweep_plan {
    int32_t rows, cols;
    uint32_t *open;    /* a bit for each column; there is an empty row before and after */
    uint32_t *may_end; /* the same for the cells where a free end may lie */
    int free_ends;
    /* Both ends are free, and the lower half is the mirror image of the upper. The routes with both
     * ends in the upper half are then left out, and those with both in the lower count twice. So
     * the last stage, which is by far the largest, lasts for only half of the sweep. */
    bool mirrors;
    wend_cell ends[2]; /* the fixed ones, in the order of the sweep. A single one is both */
    int64_t end_bits;  /* there are at most 2 to this power ways to choose the free ones */
    wn_stage_plan stages[WN_STAGES];
    double work;  /* what the steps will spend */
    double cost;  /* for a choice between plans or engines, in which wide counts weigh no more */
    double limbs; /* for all stages. Between fixed ends the first and last share theirs */
    double bytes; /* those and the tables, at the least */
} wn_sweep_plan;

/* The cheapest of the eight ways to turn the region. False if the run stops, or if both sides are
 * longer than WN_LONGEST_WORD. */
bool wn_sweep_plan_make(const wn_region *region, wn_run *run, wn_sweep_plan *plan);

/* Lists the steps of a plan one by one. It starts as all zeros but for `plan`. */
typedef struct wn_step_cursor {
    const wn_sweep_plan *plan;
    wn_ranked_step step;
    int32_t row;
    uint32_t visited; /* the columns of this row */
    int ends;         /* how many fixed ones have had their step */
    int64_t sixths;   /* every count is at most 2 to the power of this over 6 */
} wn_step_cursor;

/* Sets `cursor->step`. False after the last. */
bool wn_step_next(wn_step_cursor *cursor);

/* A step works on the states that agree outside its own columns together. This is the work of that,
 * for so many states. */
WN_INLINE double wn_step_work(double states, uint32_t width) {
    return 2 + states * (width + 1) / 16;
}
