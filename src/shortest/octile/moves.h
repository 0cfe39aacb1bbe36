/* Eight moves of cost 1 and sqrt(2), where a diagonal needs both of its side cells open. */
#ifndef WN_SHORTEST_OCTILE_MOVES_H
#define WN_SHORTEST_OCTILE_MOVES_H

#include "grid/directions.h"
#include "grid/map.h"
#include "shortest/weighted/key.h"

/* Lengths are sums of WN_STRAIGHT and WN_DIAGONAL. The first is more than the moves of any route,
 * so they compare exactly. */
#define WN_FAR (INT64_MAX / 2)

/* Headings go clockwise from east, so the odd ones are diagonal. A set of them is a byte. */
enum { WN_EAST, WN_SOUTH_EAST, WN_SOUTH, WN_SOUTH_WEST, WN_WEST, WN_ANY_HEADING = 0xff };

WN_INLINE unsigned wn_heading_set(int heading) { return 1U << (heading & 7); }

/* Turns each heading of a set clockwise by 0 to 8 eighths. */
WN_INLINE unsigned wn_turned(unsigned headings, int eighths) {
    return (headings << eighths | headings >> (8 - eighths)) & WN_ANY_HEADING;
}

/* From an open cell to one of its eight neighbours. */
WN_INLINE bool wn_can_step(const wend_map *map, wend_cell from, wend_cell to) {
    return wn_is_open(map, to) && wn_is_open(map, (wend_cell){from.row, to.col}) &&
           wn_is_open(map, (wend_cell){to.row, from.col});
}

/* The length of the way across open ground. */
WN_INLINE int64_t wn_octile(wend_cell a, wend_cell b) {
    int64_t rows = wn_abs(a.row - b.row);
    int64_t cols = wn_abs(a.col - b.col);
    return wn_max(rows, cols) * WN_STRAIGHT + wn_min(rows, cols) * (WN_DIAGONAL - WN_STRAIGHT);
}

/* The diagonal neighbours of a cell that are not open. */
WN_INLINE unsigned wn_blocked_diagonals(const wend_map *map, wend_cell cell) {
    int64_t below = wn_place(map, cell) + wn_row_bits(map);
    int64_t above = wn_place(map, cell) - wn_row_bits(map);
    return 0xaaU ^ (wn_bit(map->open, below + 1) << 1 | wn_bit(map->open, below - 1) << 3 |
                    wn_bit(map->open, above - 1) << 5 | wn_bit(map->open, above + 1) << 7);
}

/* How a shortest route can leave a cell that it could have entered by any of `headings`. It turns
 * by an eighth at most, or by a quarter around a blocked corner: anything sharper has a short cut.
 */
WN_INLINE unsigned wn_onward(unsigned headings, unsigned blocked) {
    unsigned straight = headings & 0x55;
    unsigned diagonal = headings & 0xaa;
    unsigned after_straight = straight | wn_turned(straight, 1) | wn_turned(straight, 7) |
                              (wn_turned(straight, 2) & wn_turned(blocked, 7)) |
                              (wn_turned(straight, 6) & wn_turned(blocked, 1));
    unsigned after_diagonal = diagonal | wn_turned(diagonal, 1) | wn_turned(diagonal, 7);
    return (straight ? after_straight : WN_ANY_HEADING) &
           (diagonal ? after_diagonal : WN_ANY_HEADING);
}

#endif
