/* The grid of cells that a picture shows. reduce.c looks for it: bands.c proposes the rows and the
 * columns, sample.c reads and checks the cells, and warp.c straightens a picture that is askew. */
#pragma once

#include "read/image/shape/maze.h"

/* One axis of a picture, and the evenly spaced bands in which a grid was drawn along it.
 * Place p is the boundary before pixel p, up to the picture's size. Beyond the picture all is
 * light. */
typedef struct wn_image_axis {
    wn_load *load;
    int32_t *darkens;  /* by place: on how many lines of pixels light turns to dark there */
    int32_t *lightens; /* and dark to light */
    int32_t *edges;    /* the places that a fit must explain, in order */
    int32_t edge_count;
    int32_t low; /* the places between which the grid is sought */
    int32_t high;

    /* What a fit found */
    int32_t *starts; /* of each band, and the end of the last; has room for every place */
    int32_t count;
    int32_t seen; /* how many of the count - 1 lines between bands show as an edge */
    double pitch; /* pixels from one block, or one room, to the next */
} wn_image_axis;

/* A fit takes the longest pitch, up to `longest`, that explains every edge, or returns false. The
 * first fits blocks of one size, which lines of this thickness may part. */
bool wn_fit_blocks(wn_image_axis *axis, int32_t line, double longest);

/* The second fits walls about `wall` pixels thick that alternate with rooms, between two outer
 * walls of any thickness. `across` is the length of those outer walls. */
bool wn_fit_rooms(wn_image_axis *axis, int32_t wall, int32_t across, double longest);

/* A homography, which takes straight lines to straight lines. */
typedef struct wn_warp {
    double m[3][3];
} wn_warp;

/* The pixel that the centre of this one goes to. */
wend_cell wn_warp_pixel(const wn_warp *warp, wend_cell pixel);

wn_warp wn_warp_inverse(const wn_warp *warp);

/* Draws the quadrilateral between the four corners of `walls` as a rectangle in a new plane, whose
 * pixels `warp` takes back. Its bits are NULL if the corners make no such shape. */
wn_plane wn_straighten(const wn_plane *walls, wn_warp *warp);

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
