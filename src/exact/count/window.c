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

/* Narrows the window to what lies between these bounds, and picks the measure with the fewest
 * terms. */
static void aim(wn_counter *c, int32_t fewest, int32_t most) {
    const wn_region *region = c->region;
    const int32_t step = wn_region_step(region);
    const int32_t parity =
        step == 2 && wn_end_colour(region, WN_START) != wn_end_colour(region, WN_GOAL);
    fewest = (int32_t)wn_max(fewest, step - parity);
    most -= (most - parity) & (step - 1);
    wn_window *window = &c->window;
    *window =
        (wn_window){(int32_t)wn_max(window->least, fewest), (int32_t)wn_min(window->most, most)};
    if (window->least > window->most) return;
    window->least += (window->least - parity) & (step - 1);
    window->most -= (window->most - parity) & (step - 1);

    const int32_t from_bottom = window->most - fewest, from_top = most - window->least;
    if (region->fills ||
        (c->purpose != WN_WANTS_EACH_LENGTH && window->least == fewest && window->most == most))
        c->measure = (wn_measure){WN_ANY_LENGTH, 1, .counts = true};
    else if (from_top < from_bottom)
        c->measure = (wn_measure){WN_FROM_LONGEST, from_top / step + 1, true, window->least};
    else
        c->measure = (wn_measure){WN_FROM_SHORTEST, from_bottom / step + 1, true,
                                  region->rules && window->most < most ? window->most : 0};
    c->tables_may = window->least <= window->most;
    c->trails_may = c->tables_may && c->measure.from == WN_FROM_SHORTEST &&
                    from_bottom < TRAILS_SLACK_LIMIT && window->most < most;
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
    c->is_prepared = true;
    const int32_t most =
        !region->rules || has_ends(c->run, region) ? most_moves_in(c->run, region) : 0;
    const bool is_whole =
        c->window.least == 1 && c->window.most >= most && c->purpose != WN_WANTS_EACH_LENGTH;
    const int32_t fewest = is_whole || region->fills ? 1 : least_moves_in(c);
    if (slack != WEND_NONE) c->window.most = (int32_t)wn_min(most, fewest + slack);
    if (wn_stopped(c->run)) return false;
    aim(c, fewest, most);
    return !c->tables_may && wn_counter_settle(c, 0);
}
