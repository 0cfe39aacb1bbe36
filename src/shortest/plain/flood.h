/* The fewest breaks that join a start to a goal, by flood fills alone. */
#ifndef WN_SHORTEST_PLAIN_FLOOD_H
#define WN_SHORTEST_PLAIN_FLOOD_H

#include "base/run.h"
#include "grid/map.h"

typedef struct wn_flood_query {
    wend_cell start; /* free, whatever its kind */
    const wend_cell *goals;
    size_t goal_count;
    uint64_t most_work;
    int64_t enough; /* it may stop once it knows that this many are needed */
    int64_t budget; /* once more breaks than this are needed, `most_work` no longer applies */
} wn_flood_query;

/* Sets `*breaks`, to WEND_NONE if no number will do. Returns false if it ran out of work first, or
 * if the run has stopped. It leaves its scratch memory to the caller. */
bool wn_flood(wn_run *run, const wend_map *map, const wn_flood_query *query, int64_t *breaks);

#endif
