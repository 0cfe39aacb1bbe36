/* What lies behind counter.h: a counter's state, and the ranked engine. */
#pragma once

#include "exact/carving/table.h"
#include "exact/count/counter.h"
#include "exact/count/fold.h"
#include "exact/count/trails.h"

struct wn_counter {
    wn_run *run;
    const wn_region *region;
    wn_window window; /* narrowed to the lengths that cheap bounds leave */
    wn_window bounds; /* no route lies outside */
    wn_count_purpose purpose;

    /* For the choice of a method */
    uint64_t credit; /* the work that was granted and is not spent; UINT64_MAX is no limit */
    uint64_t cap;    /* of the next round; 0 before the first */
    bool is_prepared;
    bool trails_may, tables_may; /* the tables are those of the carving and the ranked engine */
    bool only_waits;             /* for credit enough, as the work is known */
    wn_walks to_goal;            /* only where the window needs it */
    wn_measure measure;
    wn_folded folded;     /* all zero unless the carving is of this */
    wn_carving carving;   /* all zero until first needed */
    uint64_t ranked_work; /* 0 until first needed, and UINT64_MAX if that engine cannot serve */

    wn_counts counts;
    wn_numbers total; /* one number */

    /* For the routes. The method that has counted keeps one of the first two. */
    wn_trail_graph trails;
    wn_program program;
    wn_tracing batch;
    size_t given;       /* of the batch */
    uint64_t next_rank; /* the first that is in no batch yet */
    wn_path route;
};

/* Whether its counts are one number for the whole window. */
WN_INLINE bool wn_counts_together(const wn_counter *c) { return c->measure.from == WN_ANY_LENGTH; }

/* The steps of a counter, each of which returns whether it has counted. The first narrows the
 * window, which ends `slack` moves after the shortest walk unless that is WEND_NONE. The second
 * tries methods while the credit lasts, and may leave the run stopped at the memory limit if none
 * is left. The third takes a count that needed no method. */
bool wn_counter_prepare(wn_counter *c, int64_t slack);
bool wn_counter_take_rounds(wn_counter *c);
bool wn_counter_settle(wn_counter *c, uint64_t number);

/* Counts the routes through a plain region that has one: each length that is at most `slack` moves
 * more than the shortest, or with WEND_NONE all of them together. A block that is too wide stops
 * the run at the memory limit. It leaves its scratch for the caller to rewind. */
bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result);

/* The frontier dynamic program on an array of every state, which counts all lengths together. Of
 * the rules it takes only free ends, so it must be asked first whether it serves a region. Its work
 * is UINT64_MAX if the region is too wide. */
bool wn_ranked_serves(const wn_region *region, wn_run *run);
uint64_t wn_count_ranked_work(const wn_region *region, wn_run *run);
bool wn_count_ranked(const wn_region *region, wn_run *run, wn_counts *result);
