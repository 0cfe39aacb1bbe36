/* Narrows a counter's window by cheap bounds, and from that says which methods may serve it. */
#include "exact/count/count.h"

/* With so many moves to spare, trails outgrow any memory. */
enum { TRAILS_SLACK_LIMIT = 64 };

/* No route is longer: it alternates the colours, and enters no more walls than it may break. */
static int32_t most_moves_in(wn_run *run, const wn_region *region) {
    int64_t dark = 0, walls = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        dark += wn_node_colour(region, node);
        walls += wn_walls_at(region, node);
    }
    const int64_t cells = region->count - wn_max(0, walls - region->max_breaks);
    return (int32_t)wn_min(cells - 1, 2 * wn_min(dark, region->count - dark));
}

/* No route is shorter. */
static int32_t least_moves_in(wn_counter *c) {
    const wn_region *region = c->region;
    int64_t fewest = WN_NO_DISTANCE;
    if (!wn_walks_of(c->run, region, WN_GOAL, &c->to_goal)) return 0;
    for (int32_t node = 0; node < region->count && wn_spend(c->run, 1); node++)
        if (wn_may_start(region, node))
            fewest = wn_min(fewest, wn_walk_moves(&c->to_goal, node, wn_leg_after(region, node, 0),
                                                  region->max_breaks));
    return (int32_t)fewest;
}

/* Leaves off a first or last length that the colours of the ends rule out. */
static wn_window with_parity(const wn_region *region, wn_window window) {
    if (wn_region_step(region) == 1 || window.least > window.most) return window;
    const int32_t parity = wn_end_colour(region, WN_START) != wn_end_colour(region, WN_GOAL);
    return (wn_window){window.least + ((window.least ^ parity) & 1),
                       window.most - ((window.most ^ parity) & 1)};
}

/* The one with the fewest terms. A plain region near its shortest length gains little from leaving
 * out what is not wanted, and so keeps an estimate that is sure. */
static wn_measure measure_for(const wn_counter *c) {
    const wn_window window = c->window, bounds = c->bounds;
    const int32_t step = wn_region_step(c->region);
    const int32_t from_bottom = window.most - bounds.least, from_top = bounds.most - window.least;
    const bool is_whole = window.least == bounds.least && window.most == bounds.most;
    if (c->region->fills || (is_whole && c->purpose != WN_WANTS_EACH_LENGTH))
        return (wn_measure){WN_ANY_LENGTH, 1, .counts = true};
    const bool is_cut = from_top < from_bottom || (c->region->rules && !is_whole);
    return (wn_measure){from_top < from_bottom ? WN_FROM_LONGEST : WN_FROM_SHORTEST,
                        (int32_t)wn_min(from_top, from_bottom) / step + 1, true,
                        is_cut ? window : (wn_window){0, 0}};
}

static bool has_ends(wn_run *run, const wn_region *region) {
    int32_t starts = 0, goals = 0, either = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        starts += wn_may_start(region, node);
        goals += wn_may_end(region, node);
        either += wn_may_start(region, node) || wn_may_end(region, node);
    }
    return starts && goals && either > 1;
}

bool wn_counter_prepare(wn_counter *c, int64_t slack) {
    const wn_region *region = c->region;
    wn_window *bounds = &c->bounds;
    c->is_prepared = true;
    const bool has_route = !region->rules || has_ends(c->run, region);
    bounds->most = has_route ? (int32_t)wn_min(bounds->most, most_moves_in(c->run, region)) : 0;
    const bool is_whole = c->window.least <= bounds->least && c->window.most >= bounds->most &&
                          c->purpose != WN_WANTS_EACH_LENGTH;
    const int32_t walk = is_whole || region->fills ? 1 : least_moves_in(c);
    if (wn_stopped(c->run)) return false;
    bounds->least = (int32_t)wn_max(bounds->least, walk);
    if (slack != WEND_NONE) c->window.most = (int32_t)wn_min(bounds->most, walk + slack);
    *bounds = with_parity(region, *bounds);
    c->window = with_parity(region, (wn_window){(int32_t)wn_max(c->window.least, bounds->least),
                                                (int32_t)wn_min(c->window.most, bounds->most)});
    if (c->window.least > c->window.most) return wn_counter_settle(c, 0);
    c->measure = measure_for(c);
    c->tables_may = true;
    c->trails_may = c->measure.from == WN_FROM_SHORTEST && c->window.most < bounds->most &&
                    c->window.most - walk < TRAILS_SLACK_LIMIT;
    return false;
}
