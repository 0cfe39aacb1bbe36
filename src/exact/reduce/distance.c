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

/* A 0-1 breadth-first search: a step to an open cell goes to the front of the queue, and one into a
 * wall to the back. The cost belongs to the node, so the first arrival is the cheapest. */
int32_t *wn_breaks_from(wn_run *run, const wn_region *region, int32_t source) {
    int32_t count = region->count;
    int32_t *costs = wn_take_zeroed(run, count, sizeof *costs);
    int32_t *ring = wn_take(run, count, sizeof *ring);
    if (wn_stopped(run)) return NULL;
    costs[source] = 1 + wn_walls_at(region, source);
    ring[0] = source;
    for (int32_t front = 0, back = 0, waiting = 1; waiting > 0; waiting--) {
        if (!wn_spend(run, 6)) return NULL;
        int32_t node = ring[front];
        front = front + 1 == count ? 0 : front + 1;
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t next = region->links[node][side];
            if (next == WN_NO_NODE || costs[next]) continue;
            int32_t step = wn_walls_at(region, next);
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
