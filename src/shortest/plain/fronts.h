/* The fronts of the wave (wave.c). A front is one layer of one tile, and a step advances only those
 * that are awake.
 *
 * A front stays awake from step to step, since listing them all again would cost more than
 * advancing them. It knows which of the fronts around it are asleep. Its alarm is the set of its
 * cells that border on one of those, and gaining such a cell wakes that front. A front that has
 * gained nothing for a while falls asleep in two steps. In the first its neighbours turn their
 * alarms on, but it is still advanced, for the cells that they gained just before. In the second it
 * leaves the list.
 *
 * A tile's state is its layers, then a spare layer whose cells all count as reached so that the top
 * layer breaks nothing, then one wn_watch a layer. The tile's note is the last step after which the
 * other end could still be reached from it in time. */
#pragma once

#include "shortest/plain/search.h"
#include "shortest/plain/tiles.h"

/* A layer's halves. With a route, four more record from where each cell was entered. */
enum {
    WN_REACHED = 0,
    WN_LAYER_WITHOUT_ROUTE = 2,
    WN_ALONG_ROW = 2,
    WN_FROM_LEFT_OR_PAIR = 4,
    WN_LAYER_WITH_ROUTE = 6
};

/* In a set of fronts around one, a bit for each side, and this for the front itself. */
enum { WN_SELF = 1 << WN_SIDES };

/* Each round of steps ends with a few in which fronts are watched for idleness. */
enum { WN_ROUND = 16, WN_WATCHED_STEPS = 2 };

WN_INLINE bool wn_is_watched(int64_t moves) {
    return moves % WN_ROUND >= WN_ROUND - WN_WATCHED_STEPS;
}

typedef struct wn_watch {
    _Alignas(4) uint8_t awake; /* which of the fronts around it are known to be awake */
    bool busy;                 /* whether it gained a cell in the watched steps */
    bool listed;
} wn_watch;

typedef struct wn_front {
    wn_tile *tile;
    wn_half *layer;
    wn_watch *watch;
    const wn_half *rest; /* for layer k, layer max_breaks - k: where the other wave may meet it */
} wn_front;

/* A cell that both waves have reached. */
typedef struct wn_meeting {
    wend_cell cell;
    int64_t breaks; /* of the whole route; INT64_MAX until they meet */
} wn_meeting;

typedef struct wn_fronts {
    wn_half alarms[2 * WN_SELF]; /* by `awake` */
    wn_tiles tiles;
    WN_LIST(wn_front) listed; /* the fronts that each step advances */
    WN_LIST(wn_front) woken;  /* in this step; they have nothing to gain before the next */
    int64_t moves;            /* of the cells that this step reaches */
    int colour;               /* theirs */
    uint32_t layer_halves;
    uint32_t layers;
    wend_cell target; /* the other end */
    wn_meeting meeting;
    int64_t most_moves;
    bool cut_short; /* whether a front has been dropped for its note */
} wn_fronts;

WN_INLINE wn_watch *wn_watch_beside(wn_front front, int side) {
    return wn_beside(front.tile, side, front.watch);
}

/* Step 0 of the waves from the start and from the goal. False means that the run has stopped. */
bool wn_fronts_begin(wn_fronts ends[2], const wn_plain *search, int64_t most_moves);

/* Between steps: the tiles are valid, and each front in the list knows that it is there. */
bool wn_fronts_is_valid(const wn_fronts *fronts);

/* For cells that a front has gained, and that the other wave holds in its `rest`. */
void wn_meet(wn_fronts *fronts, wn_front front, const wn_half *cells);

/* Wakes these fronts around `front`, in its own layer and in the one above. */
void wn_wake(wn_fronts *fronts, wn_front front, unsigned own_layer, unsigned layer_above);

/* Lists the fronts that woke, and drops those that are asleep or past their note. */
void wn_end_step(wn_fronts *fronts);
