/* Arrows and checkpoints are about the order of a route's nodes, which no local rule of a cover can
 * express. So the local search counts how often its route goes against them, and never lets that
 * number rise. From a legal route it then meets only legal ones. */
#include "exact/cover/cover.h"

bool wn_has_order(wn_run *run, const wn_region *region) {
    for (int32_t node = 0; region->rules && node < region->count && wn_spend(run, 1); node++)
        if (wn_sides_from(region, node) & ~region->rules[node].exits) return true;
    return region->checkpoint_count > 0;
}

/* A checkpoint counts by how many places it is out of turn, and a missing one by more than any. */
int64_t wn_cover_faults(wn_cover *cover) {
    const wn_region *region = cover->region;
    wn_path route = wn_cover_route(cover);
    int64_t faults = route.moves != cover->moves;
    int32_t passed = 0;
    for (int32_t i = 0; i <= route.moves && wn_spend(cover->run, 1); i++) {
        int32_t node = route.nodes[i];
        if (wn_checkpoint_at(region, node) != WEND_NONE)
            faults += wn_abs(wn_checkpoint_at(region, node) - passed++);
        if (i == route.moves) break;
        int side = wn_side_between(region->cells[node], region->cells[route.nodes[i + 1]]);
        faults += !wn_may_leave(region, node, side);
    }
    return faults + (int64_t)(region->checkpoint_count - passed) * region->checkpoint_count;
}
