/* The grid of cells that a picture shows. */
#ifndef WN_READ_IMAGE_GRID_GRID_H
#define WN_READ_IMAGE_GRID_GRID_H

#include "read/image/grid/bands.h"
#include "read/image/grid/warp.h"
#include "read/image/shape/maze.h"

typedef struct wn_grid {
    bool found; /* if not, each pixel is a cell */
    bool rooms; /* whether walls and rooms alternate, or else all cells are blocks of one size */
    int32_t thickness; /* of the walls between rooms, or of the lines between blocks */
    wn_image_axis x;
    wn_image_axis y;
    bool is_warped; /* then the axes are those of the straightened picture */
    wn_warp warp;
} wn_grid;

/* What a picture's cells are made of: the walls, and then each kind of terrain. */
typedef struct wn_layers {
    wn_plane *planes;
    int count;
    bool is_exact; /* whether no smoothing or noise has moved their edges */
} wn_layers;

/* If a grid fits the layers, replaces each with a plane of one bit a cell. */
wn_grid wn_reduce_to_grid(const wn_drawn_maze *maze, wn_layers *layers);

/* Fills `cells`, an empty plane of the grid's size, from one layer. Returns false if the layer has
 * something that the cells would lose. */
bool wn_sample_layer(const wn_grid *grid, const wn_layers *layers, int layer, wn_plane *cells);

/* The cell that a pixel lies in. Beyond the grid, that is a cell just off it. */
wend_cell wn_cell_of_pixel(const wn_grid *grid, wend_cell pixel);

/* The pixel at the centre of a cell. */
wend_cell wn_pixel_of_cell(const wn_grid *grid, wend_cell cell);

#endif
