#include "exact/trim.h"

#include "exact/colours.h"

bool wn_trim_to_chain(wn_run *run, wn_region *region, int32_t *at_most) {
    wn_chain_finder finder;
    if (!wn_chain_finder_open(run, region, &finder) ||
        !wn_chain_find(run, &finder, region->start, NULL))
        return false;
    wn_tally *tallies = wn_take(run, finder.block_count, sizeof *tallies);
    bool *keep = wn_take(run, region->count, sizeof *keep);
    if (wn_stopped(run)) return false;
    *at_most = wn_chain_bound(&finder, region->max_breaks, tallies);
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 2)) return false;
        keep[node] = node == region->start || wn_block_of(&finder, node) != WN_NO_NODE;
    }
    wn_chain_finder_close(run, &finder);
    wn_release(run, tallies);
    bool kept = wn_region_keep(run, region, keep);
    wn_release(run, keep);
    return kept;
}

/* For each node, 1 + the least cost from `source` to it, or 0 if that is more than `most`. Entering
 * a node costs its toll, or else one move. Free steps go to the front of the queue, and since the
 * cost is the node's own, its first arrival is its cheapest. */
static int32_t *measure(wn_run *run, const wn_region *region, int32_t source, bool by_toll,
                        int32_t most) {
    int32_t count = region->count;
    int32_t *costs = wn_take_zeroed(run, count, sizeof *costs);
    int32_t *ring = wn_take(run, count, sizeof *ring);
    if (wn_stopped(run)) return NULL;
    costs[source] = 1 + (by_toll && wn_toll(region, source));
    ring[0] = source;
    for (int32_t front = 0, back = 0, waiting = 1; waiting > 0; waiting--) {
        if (!wn_spend(run, 6)) return NULL;
        int32_t node = ring[front];
        front = front + 1 == count ? 0 : front + 1;
        for (int way = 0; way < WN_WAYS; way++) {
            int32_t next = region->links[node][way];
            if (next == WN_NO_NODE || costs[next]) continue;
            int32_t step = by_toll ? wn_toll(region, next) : 1;
            if (costs[node] - 1 + step > most) continue;
            costs[next] = costs[node] + step;
            if (step) ring[back = back + 1 == count ? 0 : back + 1] = next;
            else ring[front = front == 0 ? count - 1 : front - 1] = next;
            waiting++;
        }
    }
    wn_release(run, ring);
    return costs;
}

static bool trim_to_cost(wn_run *run, wn_region *region, bool by_toll, int32_t most) {
    int32_t *there = measure(run, region, region->start, by_toll, most);
    int32_t *back = there ? measure(run, region, region->goal, by_toll, most) : NULL;
    bool *keep = back ? wn_take(run, region->count, sizeof *keep) : NULL;
    if (!keep) return false;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 1)) return false;
        int64_t paid_twice = by_toll && wn_toll(region, node);
        keep[node] =
            there[node] && back[node] && (int64_t)there[node] + back[node] - 2 - paid_twice <= most;
    }
    wn_release(run, there);
    wn_release(run, back);
    bool kept = wn_region_keep(run, region, keep);
    wn_release(run, keep);
    return kept;
}

bool wn_trim_to_breaks(wn_run *run, wn_region *region) {
    return !region->is_wall || trim_to_cost(run, region, true, region->max_breaks);
}

bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves) {
    return trim_to_cost(run, region, false, moves);
}
