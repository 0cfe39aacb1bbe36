#include "exact/reduce/reduce.h"

/* Weighing moves against breaks takes 12 bytes for each node and budget. */
enum { MOST_NODES_BY_BUDGETS = 1 << 23 };

/* Ends a trim, and releases the memory that it has taken since `mark`. */
static bool keep_only(wn_run *run, wn_region *region, const bool *keep, uint64_t mark) {
    bool kept = !wn_stopped(run) && wn_region_keep(run, region, keep);
    wn_heap_rewind(&run->scratch, mark);
    return kept;
}

bool wn_trim_to_chain(wn_run *run, wn_region *region, int32_t *at_most) {
    uint64_t mark = wn_heap_mark(&run->scratch);
    wn_chain_finder finder;
    if (!wn_chain_finder_open(run, region, &finder) ||
        !wn_chain_find(run, &finder, region->start, NULL))
        return false;
    wn_colour_count *tallies = wn_take(run, finder.block_count, sizeof *tallies);
    bool *keep = wn_take(run, region->count, sizeof *keep);
    if (wn_stopped(run)) return false;
    *at_most = wn_chain_bound(&finder, region->max_breaks, tallies);
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++)
        keep[node] = node == region->start || wn_block_of(&finder, node) != WN_NO_NODE;
    return keep_only(run, region, keep, mark);
}

bool wn_trim_to_breaks(wn_run *run, wn_region *region) {
    if (!region->is_wall && !region->rules) return true;
    uint64_t mark = wn_heap_mark(&run->scratch);
    int32_t *there = wn_breaks_from(run, region, WN_START);
    int32_t *back = wn_breaks_from(run, region, WN_GOAL);
    bool *keep = wn_take(run, region->count, sizeof *keep);
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        int64_t breaks = (int64_t)there[node] + back[node] - 2 - wn_walls_at(region, node);
        keep[node] = there[node] && back[node] && breaks <= region->max_breaks;
        keep[node] |= wn_is_fixed_stop(region, node);
    }
    return keep_only(run, region, keep, mark);
}

/* A node stays if some way of sharing the breaks between the halves of a walk leaves it in reach. A
 * wall there is in both halves, and is paid for once. */
static bool trim_to_walks(wn_run *run, wn_region *region, int32_t moves, int32_t budgets) {
    uint64_t mark = wn_heap_mark(&run->scratch);
    int32_t *there = wn_distances(run, region, region->start, budgets);
    int32_t *back = wn_distances(run, region, region->goal, budgets);
    bool *keep = wn_take_zeroed(run, region->count, sizeof *keep);
    for (int32_t node = 0; node < region->count && wn_spend(run, budgets); node++) {
        int32_t first = node * budgets + (budgets > 1 && wn_walls_at(region, node));
        int32_t last = node * budgets + budgets - 1;
        for (int32_t share = 0; first + share <= last; share++)
            keep[node] |= (int64_t)there[first + share] + back[last - share] <= moves;
    }
    return keep_only(run, region, keep, mark);
}

bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves) {
    if (!trim_to_walks(run, region, moves, 1)) return false;
    int32_t budgets = region->max_breaks + 1;
    if (!region->is_wall || (int64_t)region->count * budgets > MOST_NODES_BY_BUDGETS) return true;
    return trim_to_walks(run, region, moves, budgets);
}
