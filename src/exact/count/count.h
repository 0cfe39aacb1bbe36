/* Counts the routes through one block. The first function chooses among the dynamic program
 * of carving/ and the two engines that follow. Each returns false if it gives up, and leaves its
 * scratch for the caller to rewind. */
#pragma once

#include "exact/count/numbers.h"
#include "exact/shared/region.h"

/* Number k counts the routes of `least_moves` + 2k moves; or else one number counts them all. */
typedef struct wn_counts {
    wn_numbers numbers;
    int64_t least_moves;
} wn_counts;

/* Counts each length that is at most `slack` moves more than the shortest, or with WEND_NONE all of
 * them together. A block that is too wide stops the run at the memory limit. */
bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result);

/* The frontier dynamic program on an array of every state, which counts all lengths together. Its
 * work is UINT64_MAX if the region is too wide. */
uint64_t wn_count_ranked_work(const wn_region *region, wn_run *run);
bool wn_count_ranked(const wn_region *region, wn_run *run, wn_counts *result);

/* With so many moves to spare, even a shortest route outgrows the trail that a state can hold. */
enum { WN_TRAILS_SLACK_LIMIT = 64 };

/* Follows the routes from the start of a block to its goal, and counts each length up to
 * `most_moves`. The width does not matter, but the work is exponential in how many more moves that
 * is than the fewest. `to_goal` holds each node's distance. */
bool wn_count_trails(const wn_region *block, const int32_t *to_goal, wn_run *run, uint64_t work_cap,
                     int64_t most_moves, wn_counts *result);
