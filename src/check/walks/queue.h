/* Walks by rising cost, then breaks, then turns. It is a radix heap, so no walk may be added that
 * comes before the last one taken. */
#pragma once

#include "check/walks/walk.h"

/* The bits of a walk's cost, and then of its breaks and turns. They sort as those do. */
typedef struct wn_walk_rank {
    uint64_t high;
    uint64_t low;
} wn_walk_rank;

typedef WN_LIST(uint64_t) wn_packed_walks;

/* Begin with all zeros, but for `ground`. */
typedef struct wn_walk_queue {
    const wn_ground *ground;
    wn_walk_rank last;
    wn_packed_walks now; /* of that rank, and `taken` of its words are done */
    size_t taken;
    wn_packed_walks buckets[128]; /* by the highest bit in which their rank differs from `last` */
    uint64_t filled[2];           /* a bit for each that is not empty */
} wn_walk_queue;

/* False means that the run has stopped. */
bool wn_walk_queue_add(wn_walk_queue *queue, const wn_walk *walk);

/* False if it is empty, or the run has stopped. It leaves alone the uses that no set counts. */
bool wn_walk_queue_take(wn_walk_queue *queue, wn_walk *walk);

void wn_walk_queue_release(wn_walk_queue *queue);
