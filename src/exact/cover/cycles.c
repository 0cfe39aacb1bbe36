/* Finds the cycles of a whole cover, and merges them. Where a join of a cycle faces a join of
 * anything else across a square, using the square's other two sides instead makes the two into one,
 * with no move lost. A cycle that has no such square is stuck.
 *
 *     a-b        a b
 *          ->    | |
 *     c-d        c d */
#include "exact/cover/cover.h"

/* Stamps the nodes from `first` onwards, and lists them in the queue. It returns their number if
 * they close a cycle, and 0 at an end of the route, at the limit, or at a stamp from `base` on. */
static int32_t trace(wn_cover *cover, int32_t first, int32_t limit, uint32_t base) {
    uint32_t stamp = ++cover->stamp;
    int32_t count = 0;
    int32_t node = first;
    unsigned back = 0;
    while (count < limit && cover->stamps[node] < base && !(cover->joins[node] & WN_OUTSIDE)) {
        if (count % 1024 == 1023 && !wn_spend(cover->run, 0)) return 0;
        cover->run->progress.work++;
        cover->stamps[node] = stamp;
        cover->queue[count++] = node;
        int side = wn_lowest_bit(cover->joins[node] & ~back);
        node = cover->region->links[node][side];
        back = 1U << wn_opposite_side(side);
    }
    return node == first ? count : 0;
}

int32_t wn_cover_cycle_at(wn_cover *cover, int32_t node, int32_t limit) {
    wn_cover_reserve_stamps(cover, 1);
    return cover->joins[node] ? trace(cover, node, limit, cover->stamp + 1) : 0;
}

/* The node beside `node` whose join runs the same way as its own, or WN_NO_NODE. The other two
 * sides of their square must be links that cost no break. */
WN_INLINE int32_t facing(const wn_cover *cover, int32_t node, int side, int aside) {
    const wn_region *region = cover->region;
    int32_t beside = region->links[node][aside];
    bool faces = beside != WN_NO_NODE && wn_is_joined(cover, node, side) &&
                 wn_is_joined(cover, beside, side);
    if (faces && region->rules) {
        int32_t next = region->links[node][side];
        faces = region->links[next][aside] != WN_NO_NODE &&
                !wn_thin_walls_at(region, node, aside) && !wn_thin_walls_at(region, next, aside);
    }
    return faces ? beside : WN_NO_NODE;
}

static void turn_square(wn_cover *cover, int32_t node, int side, int aside) {
    const int32_t *links = cover->region->links[node];
    wn_cover_change(cover, node, side);
    wn_cover_change(cover, links[aside], side);
    wn_cover_change(cover, node, aside);
    wn_cover_change(cover, links[side], aside);
}

/* For the cycle that was just traced. */
static bool merge_traced(wn_cover *cover, int32_t size) {
    int32_t at = wn_random_below(&cover->random, size);
    for (int32_t i = 0; i < size && wn_spend(cover->run, 4); i++) {
        int32_t node = cover->queue[at = at + 1 == size ? 0 : at + 1];
        for (int aside = 0; aside < WN_SIDES; aside++) {
            int side = !(aside & 1);
            int32_t beside = facing(cover, node, side, aside);
            if (beside == WN_NO_NODE || cover->stamps[beside] == cover->stamp) continue;
            turn_square(cover, node, side, aside);
            /* What it has merged with may be a cycle too, so the two must be traced afresh. */
            for (int32_t k = 0; k < size; k++) cover->stamps[cover->queue[k]] = 0;
            return true;
        }
    }
    return false;
}

int32_t wn_cover_charge_cycles(wn_cover *cover, int32_t limit, int32_t penalty, wn_cycles *stuck) {
    wn_cover_reserve_stamps(cover, cover->changes.count + cover->region->count);
    uint32_t base = cover->stamp + 1;
    int32_t charge = 0;
    for (size_t i = 0; i < cover->changes.count && wn_spend(cover->run, 2); i++) {
        int32_t node = cover->changes.items[i].node;
        if (!wn_is_joined(cover, node, cover->changes.items[i].side)) continue;
        int32_t size = trace(cover, node, limit, base);
        if (size == 0 || (stuck && merge_traced(cover, size))) continue;
        charge += (int32_t)wn_min(size, penalty);
        if (stuck) (void)WN_APPEND(cover->run, stuck, (wn_cycle){node, size});
    }
    return charge;
}

static int32_t root_of(int32_t *parents, int32_t node) {
    while (parents[node] != node) node = parents[node] = parents[parents[node]];
    return node;
}

/* Returns whether they were apart. The earlier node leads, which keeps the trees flat. */
static bool unite(int32_t *parents, int32_t a, int32_t b) {
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[wn_max(a, b)] = (int32_t)wn_min(a, b);
    return a != b;
}

static bool merge_across_squares(wn_cover *cover, int32_t *parents) {
    bool merged = false;
    for (int32_t node = 0; node < cover->region->count && wn_spend(cover->run, 4); node++)
        for (int side = 0; side < 2; side++) {
            int32_t beside = facing(cover, node, side, !side);
            if (beside == WN_NO_NODE || !unite(parents, node, beside)) continue;
            cover->changes.count = 0;
            turn_square(cover, node, side, !side);
            merged = true;
        }
    return merged;
}

bool wn_cover_merge_all(wn_cover *cover, wn_cycles *stuck) {
    WN_ASSERT(wn_stopped(cover->run) || wn_cover_is_valid(cover, true));
    const wn_region *region = cover->region;
    int32_t *parents = cover->queue;
    int32_t *sizes = cover->gains;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(cover->run, 4)) return false;
        parents[node] = node;
        sizes[node] = 1;
        for (int side = 2; side < WN_SIDES; side++)
            if (wn_is_joined(cover, node, side)) unite(parents, node, region->links[node][side]);
    }
    /* A turned square can make another face its neighbour. */
    while (merge_across_squares(cover, parents)) continue;
    int32_t route = root_of(parents, cover->ends[WN_START]);
    stuck->count = 0;
    for (int32_t node = region->count - 1; node >= 0 && wn_spend(cover->run, 2); node--) {
        if (parents[node] != node) sizes[parents[node]] += sizes[node];
        else if (node != route && cover->joins[node])
            (void)WN_APPEND(cover->run, stuck, (wn_cycle){node, sizes[node]});
    }
    cover->changes.count = 0;
    return !wn_stopped(cover->run);
}
