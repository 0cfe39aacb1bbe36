/* Breadth-first searches that measure moves and breaks in a region. The first is over pairs of a
 * node and the breaks spent. An arrival also serves every larger budget, so a later arrival goes on
 * only if it has spent less. */
#include "exact/reduce/reduce.h"

typedef struct arrival {
    int32_t node;
    int32_t breaks;
} arrival;

/* Returns whether it is the first within its breaks. */
static bool arrive(int32_t *distances, int32_t budgets, arrival at, int32_t moves) {
    int32_t *own = distances + (size_t)at.node * budgets;
    int32_t budget = at.breaks;
    while (budget < budgets && own[budget] == WN_NO_DISTANCE) own[budget++] = moves;
    return budget > at.breaks;
}

int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from, int32_t budgets) {
    size_t count = (size_t)region->count * budgets;
    WN_ASSERT(count <= INT32_MAX);
    int32_t *distances = wn_take(run, count, sizeof *distances);
    int32_t *queue = wn_take(run, count, sizeof *queue);
    for (size_t item = 0; item < count && wn_spend(run, 1); item++)
        distances[item] = WN_NO_DISTANCE;
    if (wn_stopped(run)) return NULL;
    bool pays = budgets > 1;
    arrival first = {from, pays && wn_walls_at(region, from)};
    arrive(distances, budgets, first, 0);
    queue[0] = from * budgets + first.breaks;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (!wn_spend(run, 6)) return NULL;
        int32_t item = queue[head];
        for (int side = 0; side < WN_SIDES; side++) {
            arrival next = {region->links[item / budgets][side], item % budgets};
            if (next.node == WN_NO_NODE) continue;
            next.breaks += pays && wn_walls_at(region, next.node);
            if (arrive(distances, budgets, next, distances[item] + 1))
                queue[tail++] = next.node * budgets + next.breaks;
        }
    }
    wn_release(run, queue);
    return distances;
}

typedef struct levels {
    int32_t *costs;
    int32_t *queue; /* the nodes that have a cost, by rising cost */
    int32_t count;
    WN_LIST(int32_t) dearer; /* the nodes that one more break reaches */
} levels;

static void settle(levels *search, int32_t node, int32_t breaks) {
    if (!search->costs[node]) search->costs[search->queue[search->count++] = node] = 1 + breaks;
}

static void reach(wn_run *run, levels *search, int32_t node, int32_t breaks, bool spends) {
    if (!spends) settle(search, node, breaks);
    else if (!search->costs[node]) (void)WN_APPEND(run, &search->dearer, node);
}

/* It floods all that so many breaks reach, and only then spends another. */
int32_t *wn_breaks_from(wn_run *run, const wn_region *region, int end) {
    levels search = {.costs = wn_take_zeroed(run, region->count, sizeof(int32_t)),
                     .queue = wn_take(run, region->count, sizeof(int32_t))};
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        if (wn_may_be_end(region, node, end))
            reach(run, &search, node, 0, wn_walls_at(region, node));
    for (int32_t breaks = 0, at = 0; wn_spend(run, 1); breaks++) {
        for (; at < search.count && wn_spend(run, 6); at++)
            for (int side = 0; side < WN_SIDES; side++) {
                const int32_t node = search.queue[at];
                const int32_t next = wn_node_toward(region, node, side, !end);
                if (next != WN_NO_NODE)
                    reach(run, &search, next, breaks, wn_move_breaks(region, node, side));
            }
        if (!search.dearer.count || breaks == region->max_breaks) break;
        while (search.dearer.count)
            settle(&search, search.dearer.items[--search.dearer.count], breaks + 1);
    }
    wn_release(run, search.queue);
    wn_release(run, search.dearer.items);
    return wn_stopped(run) ? NULL : search.costs;
}
