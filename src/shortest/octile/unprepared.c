/* Without a graph, each corner looks around as it is reached, with the goal as one more corner. So
 * that a short query on a huge map stays local, it looks only so far, and the search starts again
 * with a longer range if the route turns out longer than that. */
#include "shortest/octile/search.h"

enum {
    LEAST_RANGE = 256,
    RANGE_GROWTH = 4,
    CORNERS_BEFORE_FLOOD = 20000 /* then a flood checks that there is a route at all */
};

/* Returns whether to try again with a longer range. A sight that was cut is longer than the range,
 * so nothing is missed until the estimates pass it. */
static bool search_within_range(wn_corner_search *s) {
    wn_begin_round(s);
    s->view.cut = false;
    const wn_corner_tile *tile = wn_corner_tile_at(s->corners, s->run, s->goal);
    if (!wn_look_from(s, s->start, WN_ANY_HEADING)) return false;
    wn_label_of(s, wn_corner_number(tile, s->goal))->sees_goal = true;
    wn_offer_view(s, WN_FROM_START, s->start, 0);
    uint32_t corner = 0;
    wn_corner_label at;
    for (int64_t taken = 0; wn_next_corner(s, &corner, &at); taken++) {
        if (s->view.cut && at.so_far + at.ahead > s->view.range * WN_STRAIGHT) return true;
        if (at.sees_goal) return false;
        wend_cell cell = s->corners->cells.items[corner];
        if ((taken == CORNERS_BEFORE_FLOOD && !wn_has_route(s)) ||
            !wn_look_from(s, cell, at.onward))
            return false;
        wn_offer_view(s, corner, cell, at.so_far);
    }
    return s->view.cut && !wn_stopped(s->run);
}

void wn_search_unprepared(wn_corner_search *s) {
    if (!wn_corners_reset(s->corners, s->run, &s->task->keep->heap, s->task->map, s->goal)) return;
    int64_t range = LEAST_RANGE + 2 * wn_manhattan(s->start, s->goal);
    for (;; range *= RANGE_GROWTH) {
        s->view.range = (int32_t)wn_min(range, INT32_MAX);
        if (!search_within_range(s) || !wn_has_route(s)) return;
    }
}
