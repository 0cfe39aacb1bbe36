/* Mazes of blocks whose walls or rooms are several cells wide. */
#pragma once

#include "read/reader.h"

/* Along one axis, walls and rooms take turns from a wall to a wall. */
typedef struct wn_spacing {
    int32_t wall;  /* the cells of one */
    int32_t pitch; /* those of a wall and a room */
} wn_spacing;

/* Replaces such a maze by one with a cell for each wall, post and room, and leaves any other map as
 * it is. The reader's located cells follow. `axes` gets the spacing of its rows and of its columns.
 */
wend_status wn_squeeze_blocks(wend_reader *reader, wend_map **map, wn_spacing axes[2]);

/* The first row or column of the given map that became this one. */
WN_INLINE int32_t wn_before_squeezing(wn_spacing spacing, int32_t at) {
    return at / 2 * spacing.pitch + at % 2 * spacing.wall;
}
