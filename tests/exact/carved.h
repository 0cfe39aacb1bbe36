/* The dynamic program over a carving, as the reference on maps too large for brute force. */
#pragma once

#include "exact/carving/search/tree.h"
#include "support/every_route.h"

static inline bool carve(wn_run *run, const wn_region *region, wn_measure measure,
                         wn_carving *carving) {
    return wn_carving_open(run, region, carving) &&
           wn_carving_improve(run, carving, measure, UINT64_MAX) && carving->slots;
}

/* A small map needs only the first few slots, so this spreads them over all. */
static inline void shuffle_slots(wn_carving *carving, wn_random *random) {
    uint8_t moved[WN_SLOTS + 1] = {0};
    for (int32_t slot = 1; slot <= (int32_t)carving->coding.slots; slot++) {
        int32_t other = wn_random_between(random, 1, slot);
        moved[slot] = moved[other];
        moved[other] = (uint8_t)slot;
    }
    for (int32_t i = 0; i < carving->graph.corridor_count; i++)
        carving->slots[i] = moved[carving->slots[i]];
    for (int32_t i = 0; i <= wn_root_of(carving); i++) {
        uint32_t slots = 0;
        for (uint32_t left = carving->clusters[i].slots; left; left &= left - 1)
            slots |= 1U << moved[wn_lowest_bit(left)];
        carving->clusters[i].slots = slots;
    }
}

/* Any tree must give the same answers, so this takes each way to build one, and barely anneals. */
static inline void carve_at_random(wn_run *run, wn_carving *carving, wn_random *random) {
    wn_tree tree;
    carving->clusters = wn_take_zeroed(run, wn_root_of(carving) + 1, sizeof(wn_cluster));
    carving->slots = wn_take_zeroed(run, carving->graph.corridor_count, 1);
    require(wn_tree_open(&tree, run, carving, (wn_measure){WN_FROM_LONGEST, .terms = 1}) &&
            (wn_random_percent(random, 30) ? wn_tree_build_straight(&tree)
                                           : wn_tree_build_greedily(&tree)) &&
            wn_tree_anneal(&tree, wn_random_below(random, 4)) &&
            wn_tree_copy_out(&tree, carving->clusters, carving->slots));
    shuffle_slots(carving, random);
}

/* Sets bit T of `lengths` if a route has T moves, and returns whether any has. It takes the whole
 * map, without the reductions that the questions use. */
static inline bool lengths_by_carving(const puzzle *p, uint64_t *lengths) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region all;
    wn_carving carving;
    wn_length_set found;
    require(wn_region_of_map(&run, p->map, p->start, p->goal, p->breaks, INT64_MAX, &all));
    const wn_measure every = {WN_FROM_SHORTEST, .terms = all.count};
    require(wn_set_open(&run, (int32_t)wn_manhattan(p->start, p->goal) % 2, all.count, &found) &&
            carve(&run, &all, every, &carving) &&
            wn_carving_lengths(&run, &carving, every, UINT64_MAX, &found));
    for (int32_t moves = 0; moves < all.count; moves++)
        if (wn_set_has(&found, moves)) wn_set_bit(lengths, moves);
    const bool any = !wn_set_is_empty(&found);
    wn_heap_destroy(&run.scratch);
    return any;
}
