/* The corners of a map, and which of them a cell sees.
 *
 * A corner is an open cell with a blocked diagonal neighbour whose two side cells are open. A cell
 * sees a corner if every shortest way across open ground is legal, and passes no other corner. Some
 * shortest route between any two cells is a chain of such sights (Uras, Koenig and Hernandez,
 * 2013).
 *
 * Corners are found a tile at a time, when a scan first comes to it. */
#ifndef WN_SHORTEST_OCTILE_CORNERS_H
#define WN_SHORTEST_OCTILE_CORNERS_H

#include "base/run.h"
#include "shortest/octile/moves.h"

/* 64 x 64 cells. */
typedef struct wn_corner_tile {
    uint64_t plain[2][64]; /* open cells that are no corners: by row, and by column */
    uint64_t corners[64];
    uint32_t first_corner[64]; /* the number of each row's first */
    size_t place;              /* in the directory */
    struct wn_corner_tile *older;
} wn_corner_tile;

/* All zero has no map. */
typedef struct wn_corners {
    const wend_map *map;
    wn_heap *heap;
    wend_cell extra; /* counts as a corner, if it is on the map */
    wn_cells cells;  /* by number */

    const wn_corner_tile **directory; /* with a border of one tile */
    size_t directory_size;
    int64_t across;
    wn_corner_tile *newest;
    wn_corner_tile *spare;
} wn_corners;

typedef struct wn_sight {
    uint32_t corner;
    uint32_t headings; /* the one or two that lead there */
} wn_sight;

/* What one cell sees. Its items are scratch. */
typedef struct wn_view {
    wn_sight *items;
    size_t count;
    size_t capacity;
    int32_t range; /* no line is followed further */
    bool cut;      /* set when one was too long */
} wn_view;

/* Forgets all tiles. Functions here that return false have found the run stopped. */
bool wn_corners_reset(wn_corners *corners, wn_run *run, wn_heap *heap, const wend_map *map,
                      wend_cell extra);

/* Makes every tile. After that nothing writes to `corners`, and threads can share it. */
bool wn_corners_complete(wn_corners *corners, wn_run *run);

const wn_corner_tile *wn_add_tile(wn_corners *corners, wn_run *run, int64_t row, int64_t col);

/* For a cell on the map, or next to it. If the run stops, the tile is all blocked. */
WN_INLINE const wn_corner_tile *wn_corner_tile_at(wn_corners *corners, wn_run *run,
                                                  wend_cell cell) {
    int64_t row = cell.row >> 6;
    int64_t col = cell.col >> 6;
    const wn_corner_tile *tile = corners->directory[(row + 1) * corners->across + col + 1];
    return WN_LIKELY(tile) ? tile : wn_add_tile(corners, run, row, col);
}

WN_INLINE bool wn_is_corner(const wn_corner_tile *tile, wend_cell cell) {
    return tile->corners[cell.row & 63] >> (cell.col & 63) & 1;
}

WN_INLINE uint32_t wn_corner_number(const wn_corner_tile *tile, wend_cell cell) {
    uint64_t before = tile->corners[cell.row & 63] & wn_low_bits(cell.col & 63);
    return tile->first_corner[cell.row & 63] + (uint32_t)wn_popcount(before);
}

/* Adds to the view the corners that an open cell sees by these headings alone. */
bool wn_look_around(wn_corners *corners, wn_run *run, wend_cell from, unsigned headings,
                    wn_view *view);

#endif
