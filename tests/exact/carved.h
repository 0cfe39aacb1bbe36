/* The dynamic program over a carving, as the reference on maps too large for brute force. */
#pragma once

#include "exact/carving/carving.h"
#include "support/every_route.h"

static inline bool carve(wn_run *run, const wn_region *region, wn_measure measure,
                         wn_carving *carving) {
    return wn_carving_open(run, region, carving) &&
           wn_carving_improve(run, carving, measure, UINT64_MAX) && carving->slots;
}

/* Sets bit T of `lengths` if a route has T moves, and returns whether any has. It takes the whole
 * map, without the reductions that the questions use. */
static inline bool lengths_by_carving(const puzzle *p, uint64_t *lengths) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region all;
    wn_carving carving;
    wn_length_set found;
    require(wn_region_of_map(&run, p->map, p->start, p->goal, p->breaks, INT64_MAX, &all));
    const wn_measure every = {WN_FROM_SHORTEST, all.count, false};
    require(wn_set_open(&run, (int32_t)wn_manhattan(p->start, p->goal) % 2, all.count, &found) &&
            carve(&run, &all, every, &carving) &&
            wn_carving_lengths(&run, &carving, every, UINT64_MAX, &found));
    for (int32_t moves = 0; moves < all.count; moves++)
        if (wn_set_has(&found, moves)) wn_set_bit(lengths, moves);
    const bool any = !wn_set_is_empty(&found);
    wn_heap_destroy(&run.scratch);
    return any;
}
