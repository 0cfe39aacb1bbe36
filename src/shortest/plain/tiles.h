/* The map as tiles of 32 x 32 cells. A tile is made when a search first gets there, so that a
 * search pays only for the area that it covers.
 *
 * Every straight move changes chessboard colour. So a set of cells in a tile is kept as two halves,
 * one for each colour, and a step reads one half and writes the other. A half is 16 lanes of 32
 * bits, which is one 512-bit vector. Lane i holds rows 2i and 2i + 1, and its bit j is whichever of
 * their two cells in column j has the half's colour. Here capitals have colour 0:
 *
 *              column 0 1 2 3 ... 31                bit 0 1 2 3 ...          bit 0 1 2 3 ...
 *       row 0         A b C d               lane 0      A F C H      lane 0      e b g d
 *       row 1         e F g H               lane 1      I N K P      lane 1      m j o l
 *       row 2         I j K l                  ...                      ...
 *       row 3         m N o P               lane 15                  lane 15
 *         ...          the tile                    half 0                   half 1
 *
 * All four neighbours of a cell are in the other half. Those of F, at bit 1 of lane 0, are e and g
 * (a shift by one bit), b (the same bit) and j (the same bit of the next lane). */
#pragma once

#include "base/run.h"
#include "grid/directions.h"
#include "grid/map.h"

enum { WN_TILE_SIDE = 32, WN_HALF_LANES = 16 };

enum { WN_RIGHT, WN_BELOW, WN_LEFT, WN_ABOVE }; /* the sides of grid/directions.h */

typedef struct wn_half {
    _Alignas(64) uint32_t lanes[WN_HALF_LANES];
} wn_half;

typedef struct wn_tile {
    wn_half open[2]; /* by colour */
    wn_half wall[2];
    uintptr_t to_beside[WN_SIDES]; /* in bytes; to the store's `blank` where there is none yet */
    uintptr_t to_twin;             /* the same, to this tile in the twin store */
    wend_cell origin;              /* its top left cell */
    int64_t note;                  /* the search's own, 0 at first */
    wn_half state[];               /* the search's own, empty at first */
} wn_tile;

typedef struct wn_tile_slot {
    wend_cell origin;
    wn_tile *tile;
} wn_tile_slot;

typedef struct wn_tiles {
    wn_run *run;
    const wend_map *map;
    size_t tile_bytes;
    struct wn_tiles *twin; /* NULL, or the store of the search from the other end */
    wn_tile *blank;        /* stands in for each tile not yet made: all open, with an empty state */
    size_t count;
    wn_tile_slot *table; /* hashed by origin, and at most half full */
    int table_bits;
    char *spare; /* zeroed memory for `spare_count` more tiles */
    size_t spare_count;
} wn_tiles;

/* An empty store in scratch memory, with so many halves of `state` a tile. */
bool wn_tiles_begin(wn_tiles *tiles, wn_run *run, const wend_map *map, size_t halves);

/* Whether each tile is where the table says, and neighbours point at each other. */
bool wn_tiles_is_valid(const wn_tiles *tiles);

/* The tile that holds a cell of the map, made if need be. NULL means that the run has stopped. */
wn_tile *wn_tile_at(wn_tiles *tiles, wend_cell cell);

/* Makes the neighbour that is `blank` so far. It stays so off the map, or if the run stops. */
wn_tile *wn_tile_extend(wn_tiles *tiles, const wn_tile *tile, int side);

/* From any place in a tile to the same place in its neighbour. */
WN_INLINE void *wn_beside(const wn_tile *tile, int side, const void *place) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the two may lie in different blocks
    return (void *)((uintptr_t)place + tile->to_beside[side]);
}

WN_INLINE void *wn_in_twin(const wn_tile *tile, const void *place) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): as above
    return (void *)((uintptr_t)place + tile->to_twin);
}

WN_INLINE wn_tile *wn_tile_beside(const wn_tile *tile, int side) {
    return wn_beside(tile, side, tile);
}

WN_INLINE int wn_cell_colour(wend_cell cell) { return (cell.row ^ cell.col) & 1; }

/* `halves` are the two of one set, in the cell's own tile. */
WN_INLINE bool wn_halves_have(const wn_half *halves, wend_cell cell) {
    return halves[wn_cell_colour(cell)].lanes[(cell.row & 31) >> 1] >> (cell.col & 31) & 1;
}

WN_INLINE void wn_halves_add(wn_half *halves, wend_cell cell) {
    halves[wn_cell_colour(cell)].lanes[(cell.row & 31) >> 1] |= UINT32_C(1) << (cell.col & 31);
}

/* The bits of a half that lie in the upper row of their lane. */
WN_INLINE uint32_t wn_upper_bits(int colour) { return UINT32_C(0x55555555) << colour; }

/* One row of such a set, from 0 to 31, with a bit for each column. */
WN_INLINE uint32_t wn_halves_row(const wn_half *halves, int row) {
    uint32_t of_colour_0 = wn_upper_bits(row & 1);
    return (halves[0].lanes[row / 2] & of_colour_0) | (halves[1].lanes[row / 2] & ~of_colour_0);
}
