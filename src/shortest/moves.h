/* Moves between cells. A set of moves is a byte, with a bit for each heading of
 * grid/directions.h. */
#pragma once

#include "grid/directions.h"
#include "grid/map.h"
#include "wend/query.h"

enum { WN_STRAIGHT_HEADINGS = 0x55, WN_DIAGONAL_HEADINGS = 0xaa, WN_ANY_HEADING = 0xff };

WN_INLINE unsigned wn_heading_set(int heading) { return 1U << (heading & 7); }

/* Turns each heading of a set clockwise by 0 to 8 eighths. */
WN_INLINE unsigned wn_turned(unsigned headings, int eighths) {
    return (headings << eighths | headings >> (8 - eighths)) & WN_ANY_HEADING;
}

/* The headings that lead from a cell to the cells that are set in one of the map's planes. */
WN_INLINE unsigned wn_neighbours(const wend_map *map, const uint64_t *plane, wend_cell cell) {
    /* By row, and then by the three cells around the column, with the western one lowest. */
    static const uint8_t headings[3][8] = {{0x00, 0x20, 0x40, 0x60, 0x80, 0xa0, 0xc0, 0xe0},
                                           {0x00, 0x10, 0x00, 0x10, 0x01, 0x11, 0x01, 0x11},
                                           {0x00, 0x08, 0x04, 0x0c, 0x02, 0x0a, 0x06, 0x0e}};
    int64_t west = wn_place(map, cell) - 1;
    const uint64_t *word = plane + (west >> 6) - map->stride;
    unsigned shift = west & 63;
    unsigned found = 0;
    for (int row = 0; row < 3; row++, word += map->stride) {
        uint64_t bits = word[0] >> shift;
        if (WN_UNLIKELY(shift > 61)) bits |= word[1] << (64 - shift);
        found |= headings[row][bits & 7];
    }
    return found;
}

/* The moves that the rule allows, whatever they lead into, from a cell with these open neighbours.
 * A move is allowed just when its reverse is. */
WN_INLINE unsigned wn_allowed_moves(wend_diagonal rule, unsigned open) {
    if (rule == WEND_DIAGONAL_NEVER) return WN_STRAIGHT_HEADINGS;
    if (rule == WEND_DIAGONAL_ALWAYS) return WN_ANY_HEADING;
    return WN_STRAIGHT_HEADINGS | (wn_turned(open, 1) & wn_turned(open, 7));
}

typedef struct wn_move_counts {
    uint64_t straight;
    uint64_t diagonal;
} wn_move_counts;

/* The moves of the shortest way between two cells across open ground. */
WN_INLINE wn_move_counts wn_moves_between(wend_cell a, wend_cell b, wend_diagonal rule) {
    int64_t rows = wn_abs(a.row - b.row), cols = wn_abs(a.col - b.col);
    uint64_t diagonal = rule == WEND_DIAGONAL_NEVER ? 0 : (uint64_t)wn_min(rows, cols);
    return (wn_move_counts){(uint64_t)(rows + cols) - 2 * diagonal, diagonal};
}
