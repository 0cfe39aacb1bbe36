/* Where objects and layers lie on the grid, as Tiled draws them. */
#ifndef WN_READ_TILED_GEOMETRY_H
#define WN_READ_TILED_GEOMETRY_H

#include "read/tiled/raster.h"

/* Sets by how many whole cells a tile layer's offset moves it from the grid layer. */
void wn_align_layer(const wn_tiled *tiled, wn_tiled_layer *layer);

/* The cell of an aligned layer's tile at x, y. False if that is off the map. */
WN_INLINE bool wn_cell_of_tile(const wn_tiled *tiled, const wn_tiled_layer *layer, int64_t x,
                               int64_t y, wend_cell *cell) {
    int64_t col = x - tiled->x + layer->shift_cols;
    int64_t row = y - tiled->y + layer->shift_rows;
    *cell = (wend_cell){(int32_t)row, (int32_t)col};
    return col >= 0 && col < tiled->width && row >= 0 && row < tiled->height;
}

/* Visits the cells that an object covers. */
void wn_cover_object(wn_tiled *tiled, const wn_thing *thing, wn_visitor visitor);

/* Whether `shapes` has to follow the collision shapes of a tile in a layer beyond its own cell.
 * The second function does so, for the tile at x, y. */
bool wn_tile_overhangs(const wn_tiled *tiled, wn_placed_tile tile);
void wn_cover_overhang(wn_tiled *tiled, const wn_thing *thing, int64_t x, int64_t y,
                       wn_visitor visitor);

/* The cell that an object marks. Its row is -1 if that is off the map. */
wend_cell wn_cell_of_object(wn_tiled *tiled, const wn_thing *thing);

#endif
