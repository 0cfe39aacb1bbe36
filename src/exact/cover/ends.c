/* Chooses where the free ends of a cover first lie. An end does the most good in a dead end, which
 * nothing else can use, and next where it takes the place of a missing join. Among equals it goes
 * as far as it can from the other end, which in a maze without loops gives the longest route. */
#include "exact/cover/cover.h"

/* Lists the nodes that can be reached in the cover's queue, the nearest first. */
static int32_t spread_from(wn_cover *cover, int32_t first) {
    wn_cover_reserve_stamps(cover, 1);
    cover->stamps[first] = ++cover->stamp;
    cover->queue[0] = first;
    int32_t count = 1;
    for (int32_t at = 0; at < count && wn_spend(cover->run, 4); at++)
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t next = cover->region->links[cover->queue[at]][side];
            if (next == WN_NO_NODE || cover->stamps[next] == cover->stamp) continue;
            cover->stamps[next] = cover->stamp;
            cover->queue[count++] = next;
        }
    return count;
}

static int32_t merit(const wn_cover *cover, int32_t node) {
    uint8_t joins = cover->joins[node];
    if (wn_walls_at(cover->region, node) && !joins) return 0;
    bool is_dead_end = wn_popcount(wn_sides_from(cover->region, node)) == 1;
    return 1 + 3 * is_dead_end + (wn_is_loose(joins) ? 2 : !joins);
}

static void place_end(wn_cover *cover, int end, bool at_random) {
    int32_t from = cover->ends[!end];
    if (from == WN_NO_NODE) from = wn_random_below(&cover->random, cover->region->count);
    int32_t best = WN_NO_NODE;
    int32_t best_merit = 0;
    for (int32_t at = 0, count = spread_from(cover, from); at < count; at++) {
        int32_t node = cover->queue[at];
        if (!wn_spend(cover->run, 2)) return;
        if (!wn_may_hold_end(cover, node, end)) continue;
        int32_t own = at_random ? wn_random_below(&cover->random, INT32_MAX) : merit(cover, node);
        if (own >= best_merit) best = node, best_merit = own;
    }
    if (best == WN_NO_NODE) return;
    if (wn_is_full(cover->joins[best]))
        wn_cover_flip(cover, best, wn_any_side(cover, cover->joins[best]));
    wn_cover_flip(cover, best, WN_SIDES + end);
}

void wn_cover_place_ends(wn_cover *cover, bool at_random) {
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (cover->ends[end] == WN_NO_NODE) place_end(cover, end, at_random);
}
