/* Label each junction with the length of some walk to it from the start. A corridor, taken in a
 * direction that a route could take it, then overshoots the label at its far end by some amount. A
 * route's length is the goal's label plus the overshoots of its corridors, so the greatest common
 * divisor of all the overshoots is a period. */
#include "exact/reduce/reduce.h"

int32_t wn_period(wn_run *run, const wn_region *region) {
    int32_t *labels = wn_take_zeroed(run, region->count, sizeof *labels);
    int32_t *queue = wn_take(run, region->count, sizeof *queue);
    if (wn_stopped(run)) return 2;
    int32_t period = 0;
    queue[0] = region->start;
    for (int32_t at = 0, end = 1; at < end && period != 2 && wn_spend(run, 20); at++)
        for (unsigned sides = wn_sides_from(region, queue[at]); sides; sides &= sides - 1) {
            wn_passage passage = wn_follow_corridor(run, region, queue[at], wn_lowest_bit(sides));
            int32_t junction = passage.end;
            int32_t label = labels[queue[at]] + passage.moves;
            if (junction == region->start || junction == queue[at]) continue;
            if (!labels[junction]) {
                labels[junction] = label;
                if (junction != region->goal) queue[end++] = junction;
            }
            period = (int32_t)wn_gcd(wn_abs(label - labels[junction]), period);
        }
    wn_release(run, labels);
    wn_release(run, queue);
    return wn_stopped(run) ? 2 : period;
}
