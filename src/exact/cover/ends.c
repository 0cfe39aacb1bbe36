/* Matches a cover with free ends, and chooses where they first lie.
 *
 * A route is a 2-matching of the core (shared/core.h), plus an arm at each end. The node at which
 * an arm leaves the core has room for one join less. That costs the largest matching a join, unless
 * the node is spare: some largest matching leaves it short of two anyway. So one matching gives a
 * bound for each choice of ends, and the best choice is where they are put. */
#include <string.h>

#include "exact/cover/cover.h"
#include "exact/shared/core.h"

/* A node of the core with its arm. */
typedef struct root {
    int32_t node; /* WN_NO_NODE for none */
    wn_arm arm;
    int64_t rank; /* by the moves of the arm, and then at random */
} root;

/* By colour and by whether they are spare: the best two, since both ends may want the same. */
typedef struct roots {
    root best[2][2][2];
} roots;

/* Stamps the spare nodes. They are those short of a join, and those that can pass on the lack. */
static void stamp_spare_nodes(wn_cover *cover, const bool *usable) {
    const wn_region *region = cover->region;
    wn_cover_reserve_stamps(cover, 1);
    cover->stamp++;
    int32_t count = 0;
    for (int32_t node = 0; node < region->count && wn_spend(cover->run, 1); node++)
        if (usable[node] && !wn_is_full(cover->joins[node]))
            cover->stamps[cover->queue[count++] = node] = cover->stamp;
    for (int32_t at = 0; at < count && wn_spend(cover->run, 8); at++)
        for (int side = 0; side < WN_SIDES; side++) {
            const int32_t next = region->links[cover->queue[at]][side];
            if (next == WN_NO_NODE || wn_is_joined(cover, cover->queue[at], side)) continue;
            for (unsigned joins = cover->joins[next] & WN_JOINS; joins; joins &= joins - 1) {
                const int32_t parted = region->links[next][wn_lowest_bit(joins)];
                if (cover->stamps[parted] != cover->stamp)
                    cover->stamps[cover->queue[count++] = parted] = cover->stamp;
            }
        }
}

/* A fixed end is part of the matching already, so it counts as a spare node without an arm. */
static roots find_roots(wn_cover *cover, const wn_core *core, const bool *usable, int end) {
    roots found;
    for (int i = 0; i < 8; i++)
        found.best[i / 4][i / 2 % 2][i % 2] = (root){WN_NO_NODE, .rank = -1};
    const bool is_free = wn_is_free_end(cover->region, end);
    for (int32_t node = 0; node < cover->region->count && wn_spend(cover->run, 2); node++) {
        root own = {node, core->arms[node][end], 0};
        if (!core->has[node] || own.arm.moves == WN_NO_ARM || (is_free && !usable[node])) continue;
        if (!is_free) own.arm.moves = 0;
        own.rank = (int64_t)own.arm.moves * 1024 + wn_random_below(&cover->random, 1024);
        const bool is_spare = !is_free || cover->stamps[node] == cover->stamp;
        root *best = found.best[wn_node_colour(cover->region, node)][is_spare];
        if (own.rank > best[1].rank) best[1] = own;
        if (own.rank > best[0].rank) best[1] = best[0], best[0] = own;
    }
    return found;
}

/* Two nodes that are not spare cost two joins, unless one join can serve a light and a dark. */
static wn_arm_pair best_ends(wn_cover *cover, const wn_core *core, const bool *usable) {
    stamp_spare_nodes(cover, usable);
    const roots starts = find_roots(cover, core, usable, WN_START);
    const roots goals = find_roots(cover, core, usable, WN_GOAL);
    wn_arm_pair best = core->best;
    for (int a = 0; a < 8; a++)
        for (int b = 0; b < 8; b++) {
            const root start = starts.best[a / 4][a / 2 % 2][a % 2];
            const root goal = goals.best[b / 4][b / 2 % 2][b % 2];
            if (start.node == WN_NO_NODE || goal.node == WN_NO_NODE || start.node == goal.node)
                continue;
            int32_t cost = !(a / 2 % 2) + !(b / 2 % 2);
            if (cost == 2 && a / 4 != b / 4) cost = 1;
            const int64_t moves = (int64_t)cover->moves + start.arm.moves + goal.arm.moves - cost;
            if (moves > best.moves) best = (wn_arm_pair){moves, {start.arm.tip, goal.arm.tip}};
        }
    return best;
}

/* A random node where the end may lie, and which the other end can reach; or WN_NO_NODE. */
static int32_t any_end(wn_cover *cover, int end) {
    int32_t chosen = WN_NO_NODE, choices = 0;
    cover->queue[0] = cover->ends[!end];
    if (cover->queue[0] == WN_NO_NODE)
        cover->queue[0] = wn_random_below(&cover->random, cover->region->count);
    wn_cover_reserve_stamps(cover, 1);
    cover->stamps[cover->queue[0]] = ++cover->stamp;
    for (int32_t at = 0, count = 1; at < count && wn_spend(cover->run, 6); at++) {
        const int32_t node = cover->queue[at];
        if (wn_may_hold_end(cover, node, end) && wn_random_below(&cover->random, ++choices) == 0)
            chosen = node;
        for (int side = 0; side < WN_SIDES; side++) {
            const int32_t next = cover->region->links[node][side];
            if (next != WN_NO_NODE && cover->stamps[next] != cover->stamp)
                cover->stamps[cover->queue[count++] = next] = cover->stamp;
        }
    }
    return chosen;
}

static void put_end(wn_cover *cover, int32_t node, int end) {
    if (wn_is_full(cover->joins[node]))
        wn_cover_flip(cover, node, wn_any_side(cover, cover->joins[node]));
    wn_cover_flip(cover, node, WN_SIDES + end);
}

/* The nodes of the core, and of the stems to the ends that are placed, as far as they are usable.
 */
static void mark_usable(const wn_cover *cover, const wn_core *core, const bool *usable,
                        bool *marks) {
    const int32_t count = cover->region->count;
    memcpy(marks, core->has, count * sizeof *marks);
    for (int end = WN_START; end <= WN_GOAL; end++)
        wn_core_mark_stem(cover->run, core, cover->ends[end], marks);
    for (int32_t node = 0; usable && node < count; node++) marks[node] &= usable[node];
}

int32_t wn_cover_match_ends(wn_cover *cover, const bool *usable, bool at_random) {
    wn_run *run = cover->run;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    bool *marks = wn_take(run, cover->region->count, sizeof *marks);
    wn_core core;
    if (!wn_core_open(&core, run, cover->region)) return 0;
    mark_usable(cover, &core, usable, marks);
    if (!wn_cover_match(cover, marks)) return 0;
    const wn_arm_pair best = best_ends(cover, &core, marks);
    for (int end = WN_START; end <= WN_GOAL; end++) {
        if (cover->ends[end] != WN_NO_NODE) continue;
        const int32_t node = at_random ? any_end(cover, end) : best.tips[end];
        if (node != WN_NO_NODE) put_end(cover, node, end);
    }
    mark_usable(cover, &core, usable, marks);
    wn_cover_match(cover, marks);
    wn_heap_rewind(&run->scratch, mark);
    return (int32_t)wn_max(best.moves, 0);
}
