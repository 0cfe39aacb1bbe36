#include "exact/trim.h"

#include "exact/colours.h"
#include "exact/distance.h"

/* Weighing moves against breaks takes 12 bytes for each node and budget. */
enum { MOST_NODES_BY_BUDGETS = 1 << 23 };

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

/* For each node, 1 + the fewest breaks from `source` to it, or 0 if that is over the budget. Free
 * steps go to the front of the queue, and since a toll is the node's own, its first arrival is its
 * cheapest. */
static int32_t *measure_breaks(wn_run *run, const wn_region *region, int32_t source) {
    int32_t count = region->count;
    int32_t *costs = wn_take_zeroed(run, count, sizeof *costs);
    int32_t *ring = wn_take(run, count, sizeof *ring);
    if (wn_stopped(run)) return NULL;
    costs[source] = 1 + wn_toll(region, source);
    ring[0] = source;
    for (int32_t front = 0, back = 0, waiting = 1; waiting > 0; waiting--) {
        if (!wn_spend(run, 6)) return NULL;
        int32_t node = ring[front];
        front = front + 1 == count ? 0 : front + 1;
        for (int way = 0; way < WN_WAYS; way++) {
            int32_t next = region->links[node][way];
            if (next == WN_NO_NODE || costs[next]) continue;
            int32_t step = wn_toll(region, next);
            if (costs[node] - 1 + step > region->max_breaks) continue;
            costs[next] = costs[node] + step;
            if (step) ring[back = back + 1 == count ? 0 : back + 1] = next;
            else ring[front = front == 0 ? count - 1 : front - 1] = next;
            waiting++;
        }
    }
    wn_release(run, ring);
    return costs;
}

/* Ends a trim, and releases its three arrays. */
static bool keep_only(wn_run *run, wn_region *region, bool *keep, int32_t *there, int32_t *back) {
    wn_release(run, there);
    wn_release(run, back);
    bool kept = !wn_stopped(run) && wn_region_keep(run, region, keep);
    wn_release(run, keep);
    return kept;
}

bool wn_trim_to_breaks(wn_run *run, wn_region *region) {
    if (!region->is_wall) return true;
    int32_t *there = measure_breaks(run, region, region->start);
    int32_t *back = measure_breaks(run, region, region->goal);
    bool *keep = wn_take(run, region->count, sizeof *keep);
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        int64_t breaks = (int64_t)there[node] + back[node] - 2 - wn_toll(region, node);
        keep[node] = there[node] && back[node] && breaks <= region->max_breaks;
    }
    return keep_only(run, region, keep, there, back);
}

/* A node stays if some way of sharing the breaks between the halves of a walk leaves it in reach. A
 * wall there is in both halves, and is paid for once. */
static bool trim_to_walks(wn_run *run, wn_region *region, int32_t moves, int32_t budgets) {
    int32_t *there = wn_distances(run, region, region->start, budgets);
    int32_t *back = wn_distances(run, region, region->goal, budgets);
    bool *keep = wn_take_zeroed(run, region->count, sizeof *keep);
    for (int32_t node = 0; node < region->count && wn_spend(run, budgets); node++) {
        int32_t first = node * budgets + (budgets > 1 && wn_toll(region, node));
        int32_t last = node * budgets + budgets - 1;
        for (int32_t share = 0; first + share <= last; share++)
            keep[node] |= (int64_t)there[first + share] + back[last - share] <= moves;
    }
    return keep_only(run, region, keep, there, back);
}

bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves) {
    if (!trim_to_walks(run, region, moves, 1)) return false;
    int32_t budgets = region->max_breaks + 1;
    if (!region->is_wall || (int64_t)region->count * budgets > MOST_NODES_BY_BUDGETS) return true;
    return trim_to_walks(run, region, moves, budgets);
}
