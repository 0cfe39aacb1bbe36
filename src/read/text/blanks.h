/* Operations on a map that still has blanks: cells that are set in both of its planes. */
#pragma once

#include "read/text/sheet.h"

/* A box of `cols` columns that lie `pitch` apart: in "# S #" the cells have a pitch of 2. It may
 * reach past the right edge, where all is blank. */
typedef struct wn_sheet_area {
    int64_t top;
    int64_t left;
    int64_t rows;
    int64_t cols;
    int64_t pitch;
} wn_sheet_area;

/* Writes one row of `cols` cells of a plane: `count` bits from bit `first` of `from`, then blanks.
 */
void wn_copy_bits(uint64_t *to, int64_t cols, const uint64_t *from, int64_t first, int64_t count);

/* Replaces the sheet's map by that part of it. New blanks cost what a space does. */
wend_status wn_crop(wn_sheet *sheet, wn_sheet_area box);

WN_INLINE bool wn_is_blank_cell(const wend_map *map, int64_t row, int64_t col) {
    wend_cell cell = {(int32_t)row, (int32_t)col};
    return col >= map->cols || (wn_is_open(map, cell) && wn_is_wall(map, cell));
}

/* The largest number that divides the distance of every symbol in the box from its left edge; 0 if
 * all of them lie on that edge. */
int64_t wn_common_pitch(const wn_sheet *sheet, wn_sheet_area box);

/* Whether the rim of the box is an outer wall: it has four closed corners and few blanks. */
bool wn_is_framed(const wend_map *map, wn_sheet_area box);

/* The smallest box that holds every wall and solid cell. */
wn_sheet_area wn_area_of_obstacles(const wend_map *map);

/* If a closed wall keeps the blanks that reach the map's edge away from every open symbol, makes
 * them solid and sets `*sealed`. With `in_one_piece`, all that they surround must hang together. */
wend_status wn_seal_outside(wn_sheet *sheet, bool in_one_piece, bool *sealed);
