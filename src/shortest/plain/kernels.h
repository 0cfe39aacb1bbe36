/* The inner loops, which are built once for each CPU level from kernel_body.h. */
#pragma once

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

/* A block is this many cells of one row, held in a wn_half. A set of a row's blocks is one word. */
enum { WN_BLOCK_CELLS = 512, WN_MOST_BLOCKS = 64 };

/* The state of the search by detours, which detour.c drives and kernel_detour.h sweeps: a window on
 * the map. Its rows count from the side on which the sweep begins. */
typedef struct wn_window {
    wn_half none;
    wn_half all;
    wn_half last_block; /* which bits of a row's last block lie in the window */
    const uint64_t *open;
    const uint64_t *wall;
    int64_t row_words; /* from one row of those to the next; it may be negative */
    int64_t rows;
    int64_t blocks;
    int64_t layers;
    wn_half *reached; /* by row, layer and block, with an empty row before and after */

    /* NULL without a route. Else two halves for each of `reached`: whether the layer entered a cell
     * from another row, and whether from the row before or from the right. */
    wn_half *entered;

    /* Sets of the blocks to sweep: in the next sweep, by row and layer from the row before the
     * first; and in the next row of this sweep, by layer. */
    uint64_t *stale;
    uint64_t pending[WN_DETOUR_MOST_BREAKS + 2];
    wn_half *handed; /* by layer and block: walls of its next row that the layer below entered */
} wn_window;

WN_INLINE int64_t wn_block_index(const wn_window *sweep, int64_t row, int64_t block,
                                 int64_t layer) {
    return (row * sweep->layers + layer) * sweep->blocks + block;
}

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
