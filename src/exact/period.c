/* Give each fork the length of some walk to it from the start. Each corridor, taken in a direction
 * that a route could take it, then overshoots the label at its far end by some amount. A route's
 * length is the goal's label plus the overshoots of its corridors, so their common divisor is the
 * period. */
#include "exact/period.h"

int32_t wn_common_divisor(int32_t a, int32_t b) {
    while (b) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int32_t wn_period(wn_run *run, const wn_region *region) {
    int32_t *labels = wn_take_zeroed(run, region->count, sizeof *labels);
    int32_t *queue = wn_take(run, region->count, sizeof *queue);
    if (wn_stopped(run)) return 2;
    int32_t period = 0;
    queue[0] = region->start;
    for (int32_t at = 0, end = 1; at < end && period != 2 && wn_spend(run, 20); at++)
        for (unsigned ways = wn_ways_from(region, queue[at]); ways; ways &= ways - 1) {
            wn_passage passage = wn_follow_corridor(run, region, queue[at], wn_lowest_bit(ways));
            int32_t fork = passage.end;
            int32_t label = labels[queue[at]] + passage.moves;
            if (fork == region->start || fork == queue[at]) continue;
            if (!labels[fork]) {
                labels[fork] = label;
                if (fork != region->goal) queue[end++] = fork;
            }
            period = wn_common_divisor((int32_t)wn_abs(label - labels[fork]), period);
        }
    wn_release(run, labels);
    wn_release(run, queue);
    return wn_stopped(run) ? 2 : period;
}
