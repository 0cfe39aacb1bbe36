/* Where a map's cells lie in a picture. They are drawn as tiles of a whole number of points, so
 * that edges are sharp; a tile is one cell, or a block of cells on a map too large for that. */
#pragma once

#include "write/layout/scene.h"

/* One direction of a frame. */
typedef struct wn_frame_side {
    int32_t cells;
    int32_t block; /* cells to a tile */
    int32_t tiles;
    int32_t pitch; /* points to a tile */
} wn_frame_side;

typedef struct wn_frame {
    wn_frame_side across, down;
    wn_point origin;
} wn_frame;

/* In points. A map gets `width` by `height`, or a square of `most` if its cells would be tiny. */
typedef struct wn_frame_room {
    int32_t width, height, most;
} wn_frame_room;

wn_frame wn_fit_frame(const wend_map *map, wn_frame_room room);

wn_rect wn_frame_box(const wn_frame *frame);

/* The centre of the cell's tile, and that tile's place among all of them. */
wn_point wn_frame_point(const wn_frame *frame, wend_cell cell);
size_t wn_frame_tile(const wn_frame *frame, wend_cell cell);

/* The side of a cell in points, or 0 where cells share tiles. */
int32_t wn_frame_cell_size(const wn_frame *frame);

/* Whether a very thin map is drawn wider than it is. */
bool wn_frame_is_stretched(const wn_frame *frame);
