/* A route cannot cross itself. The links of a region divide the plane into faces: the outside, each
 * island of walls, and each square of four cells. Read the numbers of the stops round one face:
 *
 *     0 . . 3        The way from 0 to 1 cuts 3 off from 2, wherever it goes.
 *     . . . .
 *     2 . . 1
 *
 * For any number, the route up to that stop and the route after it share no cell, so the low stops
 * and the high ones cannot alternate round a face. So the numbers rise once and fall once. A search
 * would have to try every way from 0 to 1. */
#include "exact/reduce/reduce.h"

typedef struct tracer {
    wn_run *run;
    const wn_region *region;
    uint8_t *left_by; /* for each stop, the sides by which a face has left it */
    int32_t *stops;   /* round the last face */
    int32_t count;
} tracer;

static int32_t stop_at(const wn_region *region, int32_t node) {
    if (wn_is_end(region, node)) return node == region->start ? 0 : region->checkpoint_count + 1;
    return wn_checkpoint_at(region, node) == WEND_NONE ? WEND_NONE
                                                       : wn_checkpoint_at(region, node) + 1;
}

/* Walks round a face by always turning as far right as it can. */
static void trace(tracer *t, int32_t node, int side) {
    const wn_region *region = t->region;
    for (t->count = 0; wn_spend(t->run, 3);) {
        const int32_t stop = stop_at(region, node);
        if (stop != WEND_NONE) {
            if (t->left_by[stop] >> side & 1) return;
            t->left_by[stop] |= (uint8_t)(1 << side);
            t->stops[t->count++] = stop;
        }
        node = region->links[node][side];
        side = (side + 1) % WN_SIDES;
        while (region->links[node][side] == WN_NO_NODE) side = (side + WN_SIDES - 1) % WN_SIDES;
    }
}

/* From the highest stop, it follows the numbers down, up and down. A fourth turn is a second peak.
 */
static bool find_alternation(const tracer *t, int32_t turns[4]) {
    int32_t highest = 0, found = 0;
    for (int32_t i = 1; i < t->count; i++)
        if (t->stops[i] > t->stops[highest]) highest = i;
    turns[found++] = t->stops[highest];
    for (int32_t i = 0; i < t->count && found < 4; i++) {
        const int32_t here = t->stops[(highest + i) % t->count];
        const int32_t next = t->stops[(highest + i + 1) % t->count];
        if (found % 2 ? next > here : next < here) turns[found++] = here;
    }
    return found == 4 && turns[0] != turns[2] && turns[1] != turns[3];
}

bool wn_find_crossing(wn_run *run, const wn_region *region, int32_t stops[4]) {
    const int32_t count = region->checkpoint_count + 2;
    if (count < 4) return false;
    tracer t = {run, region, wn_take_zeroed(run, count, 1),
                wn_take(run, count, WN_SIDES * sizeof(int32_t)), 0};
    bool crosses = false;
    for (int32_t stop = 0; stop < count && !crosses && wn_spend(run, 4); stop++) {
        const int32_t node = wn_node_of_stop(region, stop);
        for (int side = 0; node != WN_NO_NODE && side < WN_SIDES && !crosses; side++) {
            if (region->links[node][side] == WN_NO_NODE) continue;
            trace(&t, node, side);
            crosses = t.count >= 4 && !wn_stopped(run) && find_alternation(&t, stops);
        }
    }
    wn_release(run, t.left_by);
    wn_release(run, t.stops);
    return crosses;
}
