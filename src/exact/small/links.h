/* What is decided about the links of a fill, on a board of at most 64 cells. A set of cells is one
 * word, in reading order. A link is the bit of its first cell, in a word for the links that lead
 * east or one for those that lead south. The route ends by one more link, off the board. */
#pragma once

#include "base/bits.h"

typedef struct wn_link_set {
    uint64_t east, south, off;
} wn_link_set;

typedef struct wn_fill_board {
    uint64_t cells;
    uint64_t start;
    int width; /* under 64 */
} wn_fill_board;

/* The cells that have at least so many links. */
typedef struct wn_degrees {
    uint64_t one, two, three;
} wn_degrees;

/* The start counts as having one link more, so that every cell needs two. It has none off. */
WN_INLINE wn_degrees wn_degrees_of(const wn_fill_board *board, wn_link_set links) {
    const uint64_t west = links.east << 1, north = links.south << board->width;
    const uint64_t across = links.east | west, both_across = links.east & west;
    const uint64_t down = links.south | north, both_down = links.south & north;
    const uint64_t one = across | down, two = both_across | both_down | (across & down);
    const uint64_t three = (both_across & down) | (both_down & across);
    const uint64_t ends = board->start | links.off;
    return (wn_degrees){one | ends, two | (one & ends), three | (two & ends)};
}

/* Those of `links` that have one of these cells. */
WN_INLINE wn_link_set wn_links_at(const wn_fill_board *board, wn_link_set links, uint64_t cells) {
    return (wn_link_set){links.east & (cells | cells >> 1),
                         links.south & (cells | cells >> board->width), links.off & cells};
}

WN_INLINE wn_link_set wn_links_with(wn_link_set links, wn_link_set more) {
    return (wn_link_set){links.east | more.east, links.south | more.south, links.off | more.off};
}

WN_INLINE wn_link_set wn_links_without(wn_link_set links, wn_link_set less) {
    return (wn_link_set){links.east & ~less.east, links.south & ~less.south, links.off & ~less.off};
}

WN_INLINE bool wn_has_links(wn_link_set links) { return links.east | links.south | links.off; }

/* The cells that these links join to those given. */
WN_INLINE uint64_t wn_linked_to(const wn_fill_board *board, wn_link_set links, uint64_t cells) {
    return (cells & links.east) << 1 | (cells >> 1 & links.east) |
           (cells & links.south) << board->width | (cells >> board->width & links.south);
}

/* A cell with just two possible links takes both, and one that has taken two loses the rest. Just
 * one link leads off. This applies these rules to all cells at once, until nothing changes. Returns
 * the cells of a conflict, or 0. */
WN_INLINE uint64_t wn_settle_degrees(const wn_fill_board *board, wn_link_set *possible,
                                     wn_link_set *taken) {
    for (wn_link_set may = *possible, has = *taken;;) {
        const wn_degrees most = wn_degrees_of(board, may);
        has = wn_links_with(has, wn_links_at(board, may, ~most.three));
        has.off |= may.off & (may.off - 1) ? 0 : may.off;
        const wn_degrees least = wn_degrees_of(board, has);
        const uint64_t stuck = (board->cells & ~most.two) | least.three |
                               (has.off & (has.off - 1)) | (may.off ? 0 : board->start);
        if (stuck) return stuck;
        wn_link_set lost = wn_links_at(board, may, least.two);
        lost.off |= has.off ? may.off : 0;
        lost = wn_links_without(lost, has);
        if (!wn_has_links(lost)) {
            *possible = may;
            *taken = has;
            return 0;
        }
        may = wn_links_without(may, lost);
    }
}
