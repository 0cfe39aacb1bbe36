/* The state of the search by detours, which detour.c drives and kernel_detour.h sweeps. */
#ifndef WN_SHORTEST_PLAIN_DETOUR_H
#define WN_SHORTEST_PLAIN_DETOUR_H

#include "shortest/plain/search.h"
#include "shortest/plain/tiles.h"

/* A block is this many cells of one row, held in a wn_half. A set of a row's blocks is one word. */
enum { WN_BLOCK_CELLS = 512, WN_MOST_BLOCKS = 64 };

/* A window on the map. Its rows count from the side on which the sweep begins. */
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

#endif
