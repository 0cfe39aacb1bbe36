/* A maximum 2-matching: the most joins that fit when no node has more than two. A route is such a
 * set of joins, so their number bounds its moves. Every link joins a light cell to a dark one, so
 * this is a flow problem, which is solved by push-relabel (Goldberg and Tarjan, 1988).
 *
 * A light node that lacks a join takes one from its lowest dark neighbour, which drops another if
 * it is full. A node's height is never more than its distance, along links that are free and joined
 * in turn, from a dark node with room. Now and then a search from those nodes makes the heights
 * exact. When it reaches no light node that lacks a join, no more joins fit. */
#include "exact/cover/cover.h"

enum { UNREACHED = INT32_MAX };

typedef struct matcher {
    wn_cover *cover;
    const bool *usable;
    bool *dark;
    int32_t *heights;
    int32_t *waiting; /* a ring of the light nodes that lack a join, once for each */
    int32_t first;
    int32_t count;
} matcher;

static unsigned free_sides(const wn_cover *cover, int32_t node) {
    return ~(cover->joins[node] | wn_thin_sides(cover->region, node)) & WN_JOINS;
}

static void wait_for_join(matcher *m, int32_t node) {
    int64_t room = 2 * (int64_t)m->cover->region->count;
    int64_t at = (int64_t)m->first + m->count++;
    m->waiting[at < room ? at : at - room] = node;
}

/* Makes every height exact, and lists the light nodes that can still get a join. */
static bool measure(matcher *m) {
    wn_cover *cover = m->cover;
    const wn_region *region = cover->region;
    int32_t *heights = m->heights;
    int32_t end = 0;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(cover->run, 1)) return false;
        bool has_room =
            m->dark[node] && !wn_is_full(cover->joins[node]) && (!m->usable || m->usable[node]);
        heights[node] = has_room ? 0 : UNREACHED;
        if (has_room) cover->queue[end++] = node;
    }
    m->first = m->count = 0;
    for (int32_t at = 0; at < end; at++) {
        if (!wn_spend(cover->run, 6)) return false;
        int32_t node = cover->queue[at];
        uint8_t joins = cover->joins[node];
        bool dark = heights[node] % 2 == 0;
        unsigned sides = dark ? free_sides(cover, node) : joins & WN_JOINS;
        for (; sides; sides &= sides - 1) {
            int32_t next = region->links[node][wn_lowest_bit(sides)];
            if (next == WN_NO_NODE || heights[next] != UNREACHED) continue;
            if (m->usable && !m->usable[next]) continue;
            heights[next] = heights[node] + 1;
            cover->queue[end++] = next;
        }
        if (!dark && !wn_is_full(joins)) wait_for_join(m, node);
        if (!dark && !joins) wait_for_join(m, node);
    }
    return true;
}

/* The side among `sides` with the lowest neighbour, or WEND_NONE. Relabels the node from it. */
static int lowest_side(matcher *m, int32_t node, unsigned sides) {
    int best = WEND_NONE;
    int32_t lowest = m->cover->region->count;
    for (; sides; sides &= sides - 1) {
        int32_t next = m->cover->region->links[node][wn_lowest_bit(sides)];
        if (next == WN_NO_NODE || m->heights[next] >= lowest) continue;
        lowest = m->heights[next];
        best = wn_lowest_bit(sides);
    }
    m->heights[node] = best == WEND_NONE ? UNREACHED : lowest + 1;
    return best;
}

static void push(matcher *m, int32_t light) {
    wn_cover *cover = m->cover;
    int side = lowest_side(m, light, free_sides(cover, light));
    if (side == WEND_NONE) return;
    int32_t dark = cover->region->links[light][side];
    if (wn_is_full(cover->joins[dark])) {
        int dropped = lowest_side(m, dark, cover->joins[dark] & WN_JOINS);
        if (dropped == WEND_NONE || m->heights[dark] > m->heights[light]) {
            wait_for_join(m, light);
            return;
        }
        wn_cover_flip(cover, dark, dropped);
        wait_for_join(m, cover->region->links[dark][dropped]);
    }
    wn_cover_flip(cover, light, side);
    lowest_side(m, light, free_sides(cover, light));
    if (wn_is_full(cover->joins[dark])) lowest_side(m, dark, cover->joins[dark] & WN_JOINS);
}

/* Joins along rows where it can, which leaves little to do on an open map. */
static void join_greedily(matcher *m) {
    wn_cover *cover = m->cover;
    for (int32_t node = 0; node < cover->region->count && wn_spend(cover->run, 4); node++) {
        m->dark[node] = wn_node_colour(cover->region, node);
        for (int side = 0; side < 2 && (!m->usable || m->usable[node]); side++) {
            int32_t next = cover->region->links[node][side];
            if (next != WN_NO_NODE && (!m->usable || m->usable[next]) &&
                !wn_is_full(cover->joins[node]) && !wn_is_full(cover->joins[next]) &&
                free_sides(cover, node) >> side & 1)
                wn_cover_flip(cover, node, side);
        }
    }
}

bool wn_cover_match(wn_cover *cover, const bool *usable) {
    wn_run *run = cover->run;
    int32_t count = cover->region->count;
    matcher m = {.cover = cover, .usable = usable};
    m.dark = wn_take(run, count, sizeof *m.dark);
    m.heights = wn_take(run, count, sizeof *m.heights);
    m.waiting = wn_take(run, count, 2 * sizeof *m.waiting);
    if (wn_stopped(run)) return false;
    join_greedily(&m);
    while (measure(&m) && m.count > 0)
        for (int32_t pushes = count; pushes > 0 && m.count > 0 && wn_spend(run, 10); pushes--) {
            int32_t light = m.waiting[m.first];
            m.first = m.first + INT64_C(1) == 2 * (int64_t)count ? 0 : m.first + 1;
            m.count--;
            push(&m, light);
        }
    wn_release(run, m.dark);
    wn_release(run, m.heights);
    wn_release(run, m.waiting);
    return !wn_stopped(run);
}
