/* A block as its junctions and the corridors between them, in an order that keeps few corridors
 * between the junctions that have been visited and the rest. Each of those corridors has a slot. */
#ifndef WN_EXACT_COUNT_JUNCTIONS_H
#define WN_EXACT_COUNT_JUNCTIONS_H

#include "exact/region.h"

enum { WN_JUNCTION_SLOTS = 18 };

typedef struct wn_junction {
    bool is_end;
    uint8_t inputs, outputs;
    uint8_t slots[WN_WAYS]; /* the inputs, then the outputs, which may take over their slots */
    int32_t moves[WN_WAYS]; /* along each output; 0 for the others */
} wn_junction;

typedef struct wn_junctions {
    wn_junction *visits;
    int32_t count;
    uint64_t work; /* comparable to wn_frontier_work; UINT64_MAX if no order was found */
} wn_junctions;

/* For a block of more than two cells. False means that the run has stopped. */
bool wn_junctions_plan(const wn_region *block, wn_run *run, wn_junctions *junctions);

#endif
