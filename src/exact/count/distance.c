#include "exact/count/distance.h"

int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from) {
    int32_t *distance = wn_take(run, region->count, sizeof *distance);
    int32_t *queue = wn_take(run, region->count, sizeof *queue);
    if (!distance || !queue) return NULL;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 1)) return NULL;
        distance[node] = INT32_MAX;
    }
    distance[from] = 0;
    queue[0] = from;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        if (!wn_spend(run, 4)) return NULL;
        for (int way = 0; way < WN_WAYS; way++) {
            int32_t next = region->links[queue[head]][way];
            if (next == WN_NO_NODE || distance[next] != INT32_MAX) continue;
            distance[next] = distance[queue[head]] + 1;
            queue[tail++] = next;
        }
    }
    wn_release(run, queue);
    return distance;
}
