/* Which cells things lie on: figures (raster.c), objects and layers as Tiled draws them
 * (geometry.c), and the tiles in a layer's data (tiles.c). */
#pragma once

#include "read/tiled/model.h"

/* Its points are in cells: the cell at row 2, column 3 spans x from 3 to 4 and y from 2 to 3. */
typedef struct wn_figure {
    const wn_tiled_point *points;
    size_t count; /* at least 1 */
    bool is_closed;
} wn_figure;

/* `count` cells of the map, from `first` to the right. */
typedef struct wn_cell_run {
    wend_cell first;
    int32_t count;
    bool is_thin; /* the figure does not hold the centre */
} wn_cell_run;

/* It may get a cell more than once. */
typedef struct wn_visitor {
    void (*visit)(void *context, wn_cell_run run);
    void *context;
} wn_visitor;

void wn_rasterise(wn_tiled *tiled, wn_figure figure, wn_visitor visitor);

/* The centre of its area, or of the box round a figure that has none. */
wn_tiled_point wn_centre_of(wn_figure figure);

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

/* Refuses a layer that does not fit its map or is too short, before the map takes memory. */
void wn_check_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer);

/* Gets `count` tiles of one row, of which the first is at x, y. */
typedef void (*wn_tiles_fn)(void *context, int64_t x, int64_t y, const uint32_t *gids,
                            int64_t count);

void wn_decode_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer, wn_tiles_fn take,
                     void *context);
