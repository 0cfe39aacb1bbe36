/* The inner loops, which are built once for each CPU level from kernel_body.h. */
#ifndef WN_SHORTEST_PLAIN_KERNELS_H
#define WN_SHORTEST_PLAIN_KERNELS_H

#include "shortest/plain/detour.h"
#include "shortest/plain/fronts.h"

/* Which edges of a tile some cells touch: four bits for each lane of a half. It may name an edge
 * that they are only near. */
typedef uint64_t wn_edges;

/* A bit for each side. */
WN_INLINE unsigned wn_sides_of(wn_edges edges) {
    const uint64_t each_lane = UINT64_C(0x1111111111111111);
    return (unsigned)((edges & each_lane) != 0) << WN_LEFT |
           (unsigned)((edges & each_lane << 3) != 0) << WN_RIGHT |
           (unsigned)((edges & 15) != 0) << WN_ABOVE | (unsigned)(edges >> 60 != 0) << WN_BELOW;
}

/* The sets in a tile's state for one flood, which take two halves each. The flood from the goals
 * has the same again. With diagonals, one more set for each flood follows those: the cells directly
 * left or right of an entered one. */
enum { WN_TOUCHED = 0, WN_ENTERED = 2, WN_FLOOD_HALVES = 4, WN_FLANKS = 2 * WN_FLOOD_HALVES };

typedef struct wn_flooded {
    wn_edges edges; /* of the cells newly entered */
    uint64_t work;
    bool met; /* whether the two floods meet in the tile */
} wn_flooded;

#define WN_DECLARE_KERNELS(level)                                                                  \
    /* Sweeps `row` of layer 0, `row` - 1 of layer 1, and so on, so that no layer waits for the    \
     * one below. Returns whether any gained a cell. */                                            \
    bool wn_sweep_rows_##level(wn_window *sweep, int64_t row);                                     \
    void wn_step_wave_##level(wn_fronts *fronts);                                                  \
    /* Counts as reached the walls from which a front could gain nothing, so that they wake no     \
     * front when the layer below gets to them. */                                                 \
    void wn_mark_idle_walls_##level(wn_front front, int64_t layer_halves);                         \
    /* Floods a tile from its own entered cells and those next to it. `end` is 0 or 1. */          \
    wn_flooded wn_flood_tile_##level(wn_tile *tile, int end, bool diagonals);                      \
    /* Enters the walls that the flood has touched. Its work is 0 if there are none. */            \
    wn_flooded wn_break_tile_##level(wn_tile *tile, int end);

WN_DECLARE_KERNELS(portable)
WN_DECLARE_KERNELS(avx2)
WN_DECLARE_KERNELS(avx512)

#endif
