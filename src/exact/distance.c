/* Breadth-first search over a node and the breaks spent. An arrival also serves every larger
 * budget, so a later one goes on only if it has spent less. */
#include "exact/distance.h"

typedef struct arrival {
    int32_t node;
    int32_t breaks;
} arrival;

/* Returns whether it is the first within its breaks. */
static bool arrive(int32_t *distances, int32_t budgets, arrival at, int32_t moves) {
    int32_t *own = distances + (size_t)at.node * budgets;
    int32_t budget = at.breaks;
    while (budget < budgets && own[budget] == WN_NO_WAY) own[budget++] = moves;
    return budget > at.breaks;
}

int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from, int32_t budgets) {
    size_t count = (size_t)region->count * budgets;
    int32_t *distances = wn_take(run, count, sizeof *distances);
    int32_t *queue = wn_take(run, count, sizeof *queue);
    for (size_t item = 0; item < count && wn_spend(run, 1); item++) distances[item] = WN_NO_WAY;
    if (wn_stopped(run)) return NULL;
    bool pays = budgets > 1;
    arrival first = {from, pays && wn_toll(region, from)};
    arrive(distances, budgets, first, 0);
    queue[0] = from * budgets + first.breaks;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (!wn_spend(run, 6)) return NULL;
        int32_t item = queue[head];
        for (int way = 0; way < WN_WAYS; way++) {
            arrival next = {region->links[item / budgets][way], item % budgets};
            if (next.node == WN_NO_NODE) continue;
            next.breaks += pays && wn_toll(region, next.node);
            if (arrive(distances, budgets, next, distances[item] + 1))
                queue[tail++] = next.node * budgets + next.breaks;
        }
    }
    wn_release(run, queue);
    return distances;
}
