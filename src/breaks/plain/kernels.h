/* The two inner loops on tiles, which are built once for each CPU level from kernel_body.h. */
#ifndef WN_BREAKS_PLAIN_KERNELS_H
#define WN_BREAKS_PLAIN_KERNELS_H

#include "breaks/plain/tiles.h"

/* Which edges of a tile some cells touch: four bits for each lane of a half. It may name an edge
 * that they are only near. */
typedef uint64_t wn_edges;

/* A bit for each wn_side. */
WN_INLINE unsigned wn_sides_of(wn_edges edges) {
    const uint64_t each_lane = UINT64_C(0x1111111111111111);
    return (unsigned)((edges & each_lane) != 0) << WN_LEFT |
           (unsigned)((edges & each_lane << 3) != 0) << WN_RIGHT |
           (unsigned)((edges & 15) != 0) << WN_ABOVE | (unsigned)(edges >> 60 != 0) << WN_BELOW;
}

/* The wave. A tile's state is its layers, one more whose cells all count as reached so that the
 * top layer breaks nothing, and then a uint32_t a layer: the last step for which it was queued. Its
 * note is the last step at which it can still matter. */

/* A layer's halves. The last four record from where each cell was entered, if a route is wanted. */
enum { WN_REACHED = 0, WN_ALONG_ROW = 2, WN_FROM_LEFT_OR_PAIR = 4, WN_LAYER_WITH_ROUTE = 6 };

typedef struct wn_front {
    wn_tile *tile;
    int64_t layer;
} wn_front;

typedef struct wn_crossing {
    wn_front front;
    wn_edges edges;
} wn_crossing;

typedef struct wn_wave_step {
    uint32_t moves; /* of the cells that this step reaches */
    int colour;     /* theirs */
    int64_t layer_halves;
    int64_t queued_at; /* where in the state the steps of queueing lie */
    const wn_front *fronts;
    size_t front_count;
    wn_front *next; /* these two get up to two entries a front, and need room for one more */
    size_t next_count;
    wn_crossing *crossings;
    size_t crossing_count;
    bool cut_short; /* set when a tile is passed over for its note */
} wn_wave_step;

/* Queues a layer of a tile for the step after `moves`, if `wanted` and not there yet. */
WN_INLINE wn_front *wn_queue_front(wn_front *next, wn_front front, int64_t queued_at,
                                   uint32_t moves, bool wanted) {
    uint32_t *queued = (uint32_t *)&front.tile->state[queued_at] + front.layer;
    uint32_t before = *queued;
    uint32_t after = before ^ ((before ^ (moves + 1)) & -(uint32_t)wanted);
    *queued = after;
    *next = front;
    return next + (after != before);
}

/* The flood. A tile's state is these halves for the start's flood, and again for the goal's. */
enum { WN_TOUCHED = 0, WN_ENTERED = 2, WN_FLOOD_HALVES = 4 };

typedef struct wn_flooded {
    wn_edges edges; /* of the cells newly entered */
    uint64_t work;
    bool met; /* whether the two floods meet in the tile */
} wn_flooded;

#define WN_DECLARE_KERNELS(level)                                                                  \
    void wn_step_wave_##level(wn_wave_step *step);                                                 \
    /* Floods a tile from its own entered cells and those next to it. `end` is 0 or 1. */          \
    wn_flooded wn_flood_tile_##level(wn_tile *tile, int end);                                      \
    /* Enters the walls that the flood has touched. Its work is 0 if there are none. */            \
    wn_flooded wn_break_tile_##level(wn_tile *tile, int end);

WN_DECLARE_KERNELS(portable)
WN_DECLARE_KERNELS(avx2)
WN_DECLARE_KERNELS(avx512)

#endif
