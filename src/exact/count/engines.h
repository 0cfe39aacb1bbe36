/* Four ways to count the routes through one block. Each returns false if the run stops or it gives
 * up, and leaves its scratch memory for the caller to rewind. */
#ifndef WN_EXACT_COUNT_ENGINES_H
#define WN_EXACT_COUNT_ENGINES_H

#include "exact/count/junctions.h"
#include "exact/count/numbers.h"
#include "exact/frontier/frontier.h"
#include "exact/region.h"

/* Number k counts the routes of `least_moves` + 2k moves; or else one number counts them all. */
typedef struct wn_census {
    wn_numbers numbers;
    int64_t least_moves;
} wn_census;

/* The frontier program on a hash table. It counts each length that is at most `slack` more than the
 * shortest, or with WEND_NONE all of them together. */
bool wn_count_hashed(const wn_frontier *plan, wn_run *run, uint64_t work_cap, int64_t slack,
                     wn_census *census);

/* The frontier program on an array of every state, which counts all lengths together. Its work is
 * comparable to wn_frontier_work, and UINT64_MAX if the region is too wide. */
uint64_t wn_count_ranked_work(const wn_frontier_region *region, wn_run *run);
bool wn_count_ranked(const wn_frontier_region *region, wn_run *run, wn_census *census);

/* A frontier program on the junctions of a block whose corridors wind too much for a straight
 * sweep. It counts each length up to `most_moves`, or with WEND_NONE all of them together. */
bool wn_count_junctions(const wn_junctions *junctions, wn_run *run, uint64_t work_cap,
                        int64_t most_moves, wn_census *census);

/* With so many moves to spare, even a shortest route outgrows the trail that a state can hold. */
enum { WN_TRAILS_SLACK_LIMIT = 64 };

/* Follows the routes from the start of a block to its goal, and counts each length up to
 * `most_moves`. The width does not matter, but the work is exponential in how many more moves that
 * is than the fewest. `to_goal` holds each node's distance. */
bool wn_count_trails(const wn_region *block, const int32_t *to_goal, wn_run *run, uint64_t work_cap,
                     int64_t most_moves, wn_census *census);

#endif
