/* What is decided about the links of a fill, on a board of at most 64 cells. A set of cells is one
 * word, in reading order. A link is the bit of its first cell, in a word for the links that lead
 * east or one for those that lead south. */
#pragma once

#include "base/bits.h"

typedef struct wn_link_set {
    uint64_t east, south;
} wn_link_set;

typedef struct wn_fill_board {
    uint64_t cells;
    uint64_t ends; /* the start and the goal */
    int width;     /* under 64 */
} wn_fill_board;

/* The cells that have at least so many links. */
typedef struct wn_degrees {
    uint64_t one, two, three;
} wn_degrees;

/* An end counts as having one link more, so that every cell needs two. */
WN_INLINE wn_degrees wn_degrees_of(const wn_fill_board *board, wn_link_set links) {
    const uint64_t west = links.east << 1, north = links.south << board->width;
    const uint64_t across = links.east | west, both_across = links.east & west;
    const uint64_t down = links.south | north, both_down = links.south & north;
    const uint64_t one = across | down, two = both_across | both_down | (across & down);
    const uint64_t three = (both_across & down) | (both_down & across);
    return (wn_degrees){one | board->ends, two | (one & board->ends), three | (two & board->ends)};
}

/* The links that have one of these cells. Some may be off the board. */
WN_INLINE wn_link_set wn_links_at(const wn_fill_board *board, uint64_t cells) {
    return (wn_link_set){cells | cells >> 1, cells | cells >> board->width};
}

/* The cells that these links join to those given. */
WN_INLINE uint64_t wn_linked_to(const wn_fill_board *board, wn_link_set links, uint64_t cell) {
    return (cell & links.east) << 1 | (cell >> 1 & links.east) |
           (cell & links.south) << board->width | (cell >> board->width & links.south);
}

/* A cell with just two possible links takes both, and one that has taken two loses the rest. This
 * applies both rules to all cells at once until nothing changes. Returns the cells that cannot have
 * two, or 0. */
WN_INLINE uint64_t wn_settle_degrees(const wn_fill_board *board, wn_link_set *possible,
                                     wn_link_set *taken) {
    for (wn_link_set may = *possible, has = *taken;;) {
        const wn_degrees most = wn_degrees_of(board, may);
        const wn_link_set needed = wn_links_at(board, ~most.three);
        has.east |= may.east & needed.east;
        has.south |= may.south & needed.south;
        const wn_degrees least = wn_degrees_of(board, has);
        const uint64_t stuck = (board->cells & ~most.two) | least.three;
        if (stuck) return stuck;
        const wn_link_set spare = wn_links_at(board, least.two);
        const wn_link_set lost = {may.east & ~has.east & spare.east,
                                  may.south & ~has.south & spare.south};
        if (!(lost.east | lost.south)) {
            *possible = may;
            *taken = has;
            return 0;
        }
        may.east ^= lost.east;
        may.south ^= lost.south;
    }
}
