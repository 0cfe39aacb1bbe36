/* The corners of a map, and which of them a cell sees. They are the subgoals of a simple subgoal
 * graph (Uras, Koenig and Hernandez, 2013).
 *
 * A corner is an open cell with a blocked diagonal neighbour whose two side cells are open, as each
 * c is here. A cell sees a corner if every shortest way between them across open ground is legal,
 * and passes no other corner. Some shortest route between any two cells is a chain of such sights.
 *
 *       c . . c
 *       . # # .      Corners are found 64 x 64 cells at a time,
 *       c . . c      when a scan first comes there. */
#pragma once

#include "base/run.h"
#include "shortest/moves.h"
#include "shortest/weighted/key.h"

/* Lengths are sums of WN_STRAIGHT and WN_DIAGONAL. The first is more than the moves of any route,
 * so they compare exactly. WN_FAR is above them all. */
#define WN_FAR (INT64_MAX / 2)

enum { WN_HEADING_WEST = 4 };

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
    WN_ASSERT(wn_is_corner(tile, cell));
    uint64_t before = tile->corners[cell.row & 63] & wn_low_bits(cell.col & 63);
    return tile->first_corner[cell.row & 63] + (uint32_t)wn_popcount(before);
}

/* Adds to the view the corners that an open cell sees by these headings alone. */
bool wn_look_around(wn_corners *corners, wn_run *run, wend_cell from, unsigned headings,
                    wn_view *view);

/* From an open cell to one of its eight neighbours. */
WN_INLINE bool wn_can_step(const wend_map *map, wend_cell from, wend_cell to) {
    return wn_is_open(map, to) && wn_is_open(map, (wend_cell){from.row, to.col}) &&
           wn_is_open(map, (wend_cell){to.row, from.col});
}

/* The octile distance: the length of the way across open ground. */
WN_INLINE int64_t wn_octile(wend_cell a, wend_cell b) {
    wn_move_counts moves = wn_moves_between(a, b, WEND_DIAGONAL_CLEAR);
    return (int64_t)moves.straight * WN_STRAIGHT + (int64_t)moves.diagonal * WN_DIAGONAL;
}

/* How a shortest route can leave a cell that it could have entered by any of `headings`. It turns
 * by an eighth at most, or by a quarter around a diagonal neighbour that is not among the `open`
 * ones: anything sharper has a short cut. */
WN_INLINE unsigned wn_onward(unsigned headings, unsigned open) {
    unsigned blocked = ~open & WN_DIAGONAL_HEADINGS;
    unsigned straight = headings & WN_STRAIGHT_HEADINGS;
    unsigned diagonal = headings & WN_DIAGONAL_HEADINGS;
    unsigned after_straight = straight | wn_turned(straight, 1) | wn_turned(straight, 7) |
                              (wn_turned(straight, 2) & wn_turned(blocked, 7)) |
                              (wn_turned(straight, 6) & wn_turned(blocked, 1));
    unsigned after_diagonal = diagonal | wn_turned(diagonal, 1) | wn_turned(diagonal, 7);
    return (straight ? after_straight : WN_ANY_HEADING) &
           (diagonal ? after_diagonal : WN_ANY_HEADING);
}
