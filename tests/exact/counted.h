/* For the tests of counting: a counter that must use one method. */
#pragma once

#include <gmp.h>

#include "carved.h"
#include "exact/count/count.h"
#include "support/ruled_region.h"

typedef enum method { BY_CARVING, BY_TRAILS, BY_FOLDING, BY_CHOICE } method;

/* BY_FOLDING is the carving, of the folded region where that serves.
 * With a generator, the carving gets a random tree, and the choice is made in small slices. */
static inline wn_counter *count_between(wn_window bounds, method which, wn_run *run,
                                        const wn_region *region, wn_window window,
                                        wn_count_purpose purpose, wn_random *random) {
    wn_counter *c = wn_counter_open(run, region, window, bounds, purpose);
    require(c);
    if (wn_counter_work(c, 0) == WN_COUNTED) return c;
    if (which == BY_TRAILS) {
        c->trails_may = true;
        c->tables_may = false;
        require(c->to_goal.moves || wn_walks_of(run, region, WN_GOAL, &c->to_goal));
    } else if (which != BY_CHOICE) {
        c->trails_may = false;
        c->ranked_work = UINT64_MAX;
    }
    if (which == BY_CARVING) {
        require(wn_carving_open(run, region, &c->carving));
        if (random) carve_at_random(run, &c->carving, random);
        c->carving.is_final = random;
    }
    wn_counting state;
    do state = wn_counter_work(c, which == BY_CHOICE && random ? 3000 : UINT64_MAX);
    while (state == WN_NOT_COUNTED_YET && !wn_stopped(run));
    require(state == WN_COUNTED);
    return c;
}

static const wn_window NO_BOUNDS = {1, INT32_MAX};

static inline wn_counter *count_by(method which, wn_run *run, const wn_region *region,
                                   wn_window window, wn_count_purpose purpose, wn_random *random) {
    return count_between(NO_BOUNDS, which, run, region, window, purpose, random);
}

static inline wn_window whole_window(const wn_region *region) {
    return (wn_window){region->fills ? region->count - 1 : 1, region->count - 1};
}

/* Of one length, or with WEND_NONE in all. */
static inline const char *count_text(wn_counter *counter, int32_t moves) {
    const char *text = wn_counter_text(counter, moves, &counter->run->scratch);
    require(text);
    return text;
}

/* An open map with fixed ends in opposite corners, for the caller to change. */
static inline ruled_case open_case(int32_t rows, int32_t cols) {
    ruled_case given = {.goal = {rows - 1, cols - 1}};
    assert_ok(wend_map_create(NULL, rows, cols, &given.map, NULL));
    return given;
}
