/* The sweep: every route that no other beats in both cost and breaks, among those whose value at
 * the guide's price is below a limit. */
#ifndef WN_SHORTEST_WEIGHTED_SWEEP_H
#define WN_SHORTEST_WEIGHTED_SWEEP_H

#include "shortest/weighted/search.h"
#include "shortest/weighted/trail.h"

/* An arrival at a wall or a goal. */
typedef struct wn_label {
    wn_key key;
    wend_cell cell;
    uint32_t before; /* its last waypoint */
} wn_label;

typedef struct wn_labels {
    wn_label *items;
    size_t count;
    size_t capacity;
} wn_labels;

/* Start it all zero. Its arrays are scratch, and serve one sweep after another. */
typedef struct wn_sweep {
    wn_labels finds; /* at goals, by rising breaks and falling cost */
    wn_trail trail;

    wn_labels walls;      /* that this layer starts from */
    wn_labels next_walls; /* that the next one will */
    int64_t layer;
    int64_t max_breaks;
    wn_key limit; /* on the key so far plus the guide, in this layer */
} wn_sweep;

/* Needs a guide through walls. Between two waypoints of a find lie at most half of `max_breaks`
 * breaks, or one. */
bool wn_sweep_run(wn_search *search, wn_sweep *sweep, wn_key limit, int64_t max_breaks);

void wn_sweep_release(wn_search *search, wn_sweep *sweep);

#endif
