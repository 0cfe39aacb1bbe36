/* What lies behind counter.h: a counter's state, and the ranked engine. */
#pragma once

#include "exact/carving/table.h"
#include "exact/count/counter.h"
#include "exact/count/trails.h"

struct wn_counter {
    wn_run *run;
    const wn_region *region;
    wn_window window; /* narrowed to the lengths that cheap bounds leave */
    wn_count_purpose purpose;

    /* For the choice of a method */
    uint64_t credit; /* the work that was granted and is not spent; UINT64_MAX is no limit */
    uint64_t cap;    /* of the next round; 0 before the first */
    bool trails_may, tables_may;
    wn_walks to_goal; /* only where the window needs it */
    wn_measure measure;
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
