#include "exact/count/fold.h"

static bool both_are_free(const wn_region *region) {
    return region->start == WN_NO_NODE && region->goal == WN_NO_NODE;
}

bool wn_only_ends_matter(wn_run *run, const wn_region *region) {
    if (region->is_wall || region->checkpoint_count || region->fills) return false;
    for (int32_t node = 0; region->rules && node < region->count && wn_spend(run, 1); node++) {
        const wn_node_rules rules = region->rules[node];
        if (rules.exits != WN_ALL_SIDES && wn_sides_from(region, node) & ~(unsigned)rules.exits)
            return false;
        if (both_are_free(region) && rules.may_start != rules.may_end) return false;
    }
    return true;
}

typedef struct peeled {
    int32_t ends;       /* the cells that it stands for, where a free end may lie */
    int32_t degree;     /* its neighbours that are still there, or WEND_NONE once it is gone */
    int32_t neighbours; /* the exclusive or of those */
} peeled;

/* Folds a node with one neighbour into that, and goes on from there. Returns the routes between
 * their cells. */
static uint64_t peel(wn_run *run, const wn_region *region, peeled *nodes, int32_t node) {
    uint64_t routes = 0;
    while ((nodes[node].degree == 0 || nodes[node].degree == 1) && !wn_is_end(region, node) &&
           wn_spend(run, 2)) {
        const peeled leaf = nodes[node];
        nodes[node].degree = WEND_NONE;
        if (leaf.degree == 0) break;
        peeled *stem = &nodes[leaf.neighbours];
        const uint64_t others =
            both_are_free(region) ? 2 * (uint64_t)stem->ends : wn_is_end(region, leaf.neighbours);
        routes += others * (uint64_t)leaf.ends;
        *stem = (peeled){stem->ends + leaf.ends, stem->degree - 1, stem->neighbours ^ node};
        node = leaf.neighbours;
    }
    return routes;
}

/* Leaves the region no free end yet, so that its corridors show. */
static bool fold_dead_ends(wn_run *run, const wn_region *region, wn_folded *folded) {
    peeled *nodes = wn_take(run, region->count, sizeof *nodes);
    bool *keep = wn_take(run, region->count, sizeof *keep);
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++) {
        peeled own = {.ends = region->start == WN_NO_NODE ? wn_may_start(region, node)
                                                          : wn_may_end(region, node)};
        for (int side = 0; side < WN_SIDES; side++) {
            const int32_t next = region->links[node][side];
            own.degree += next != WN_NO_NODE;
            own.neighbours ^= next == WN_NO_NODE ? 0 : next;
        }
        nodes[node] = own;
    }
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        folded->inside += peel(run, region, nodes, node);
    int32_t kept = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        kept += keep[node] = nodes[node].degree != WEND_NONE;
    if (kept > 1 && wn_region_copy(run, region, &folded->region))
        folded->ways = wn_take(run, kept, sizeof *folded->ways);
    for (int32_t node = 0, at = 0; folded->ways && node < region->count && wn_spend(run, 1);
         node++) {
        if (!keep[node]) continue;
        folded->ways[at++] = (wn_end_ways){.one = (uint64_t)nodes[node].ends};
        folded->region.rules[node].may_start = node == region->start;
        folded->region.rules[node].may_end = node == region->goal;
    }
    if (folded->ways && !wn_stopped(run)) wn_region_keep(run, &folded->region, keep);
    wn_release(run, nodes);
    wn_release(run, keep);
    return !wn_stopped(run);
}

/* Folds the rest of its corridor into a node. A ring with no junction on it joins each two cells in
 * two ways. */
static void fold_corridor(wn_run *run, wn_folded *folded, int32_t own, bool *is_folded) {
    const wn_region *region = &folded->region;
    wn_end_ways *sum = &folded->ways[own];
    bool is_ring = false;
    for (unsigned sides = wn_sides_from(region, own); sides && !is_ring; sides &= sides - 1) {
        int side = wn_lowest_bit(sides);
        int32_t node = region->links[own][side];
        for (; node != own && !wn_is_junction(region, node) && wn_spend(run, 4);
             node = region->links[node][side]) {
            sum->both += sum->one * folded->ways[node].one;
            sum->one += folded->ways[node].one;
            is_folded[node] = true;
            side = wn_side_onward(region, node, side);
        }
        is_ring = node == own;
    }
    if (both_are_free(region)) folded->inside += sum->both * (is_ring ? 4 : 2);
    else sum->both = 0;
}

bool wn_fold(wn_run *run, const wn_region *region, wn_folded *folded) {
    WN_ASSERT(region->start == WN_NO_NODE || region->goal == WN_NO_NODE);
    *folded = (wn_folded){0};
    if (!fold_dead_ends(run, region, folded)) return false;
    const wn_region *core = &folded->region;
    bool *is_folded = wn_take_zeroed(run, core->count, sizeof *is_folded);
    for (int32_t node = 0; node < core->count && wn_spend(run, 2); node++) {
        if (is_folded[node] || wn_is_end(core, node)) continue;
        if (!wn_is_junction(core, node)) fold_corridor(run, folded, node, is_folded);
        core->rules[node].may_start = core->start == WN_NO_NODE;
        core->rules[node].may_end = core->goal == WN_NO_NODE;
    }
    wn_release(run, is_folded);
    return !wn_stopped(run);
}
