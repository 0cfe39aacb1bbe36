/* The one order of the directions: clockwise from east, with rows counted downwards.
 *
 *     5 6 7        3
 *     4 . 0      2 . 0
 *     3 2 1        1
 *    headings    sides
 *
 * So the odd headings are diagonal, and side s is heading 2 * s. */
#pragma once

#include "base/bits.h"
#include "wend/common.h"

enum { WN_SIDES = 4, WN_HEADINGS = 8 };

WN_INLINE int wn_opposite_side(int side) { return side ^ 2; }

/* The side of `from` on which its neighbour `to` lies. */
WN_INLINE int wn_side_between(wend_cell from, wend_cell to) {
    return from.row == to.row ? (to.col > from.col ? 0 : 2) : (to.row > from.row ? 1 : 3);
}

/* The cell that lies `steps` moves away. The heading is taken modulo 8. */
WN_INLINE wend_cell wn_toward(wend_cell cell, int heading, int32_t steps) {
    static const wend_cell by[WN_HEADINGS] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                              {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    return (wend_cell){cell.row + by[heading & 7].row * steps,
                       cell.col + by[heading & 7].col * steps};
}
