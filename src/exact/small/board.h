/* Sets of cells of an 8 x 8 board, and what can be said of a route on it without searching. */
#pragma once

#include "base/bits.h"

#define WN_BOARD_FIRST_COL UINT64_C(0x0101010101010101)
#define WN_BOARD_DARK UINT64_C(0x55aa55aa55aa55aa)

/* What is left to do: join two cells through exactly `need` of the free ones. */
typedef struct wn_gap {
    uint64_t head; /* one bit each, and neither is free */
    uint64_t tail;
    uint64_t free;
    int need;
} wn_gap;

WN_INLINE uint64_t wn_board_east(uint64_t cells) { return cells << 1 & ~WN_BOARD_FIRST_COL; }
WN_INLINE uint64_t wn_board_west(uint64_t cells) { return (cells & ~WN_BOARD_FIRST_COL) >> 1; }
WN_INLINE uint64_t wn_board_first(uint64_t cells) { return cells & -cells; }

WN_INLINE uint64_t wn_board_around(uint64_t cells) {
    return wn_board_east(cells) | wn_board_west(cells) | cells << 8 | cells >> 8;
}

/* All the cells of the same chessboard colour as this one. */
WN_INLINE uint64_t wn_board_colour(uint64_t cell) {
    return WN_BOARD_DARK ^ -(uint64_t) !(cell & WN_BOARD_DARK);
}

/* A counter for each cell: the cells that have reached at least one, two and three. */
typedef struct wn_counters {
    uint64_t one, two, three;
} wn_counters;

WN_INLINE wn_counters wn_counters_add(wn_counters tally, uint64_t cells) {
    return (wn_counters){tally.one | cells, tally.two | (tally.one & cells),
                         tally.three | (tally.two & cells)};
}

/* Adds to each cell its neighbours among `cells`. */
WN_INLINE wn_counters wn_counters_around(wn_counters tally, uint64_t cells) {
    tally = wn_counters_add(wn_counters_add(tally, cells << 8), cells >> 8);
    return wn_counters_add(wn_counters_add(tally, wn_board_east(cells)), wn_board_west(cells));
}

WN_INLINE wn_counters wn_gap_neighbours(wn_gap gap) {
    return wn_counters_around((wn_counters){0}, gap.free | gap.head | gap.tail);
}

/* The free cells that are left when dead ends are filled in, however deep. Two rounds to a test
 * make the branch easier to predict. */
WN_INLINE uint64_t wn_gap_without_dead_ends(wn_gap gap) {
    for (;;) {
        uint64_t once = gap.free &= wn_gap_neighbours(gap).two;
        gap.free &= wn_gap_neighbours(gap).two;
        if (gap.free == once) return once;
    }
}

/* Finds three cells of a 2 x 2 square that have no neighbour outside it. A route could enter them
 * only from the fourth cell, and would have to leave by it too. */
WN_INLINE uint64_t wn_gap_blind_squares(wn_gap gap) {
    uint64_t all = gap.free | gap.head | gap.tail;
    uint64_t inner = gap.free & ~wn_gap_neighbours(gap).three;
    wn_counters corners = wn_counters_add((wn_counters){.one = inner}, inner >> 1);
    corners = wn_counters_add(wn_counters_add(corners, inner >> 8), inner >> 9);
    uint64_t pairs = all & wn_board_west(all);
    uint64_t squares = pairs & pairs >> 8 & corners.three;
    squares |= squares << 1;
    return (squares | squares << 8) & inner;
}

/* The free cells that a walk from `cell` reaches. */
WN_INLINE uint64_t wn_board_flood(uint64_t cell, uint64_t free) {
    for (uint64_t reached = wn_board_around(cell) & free;;) {
        for (int i = 0; i < 3; i++) reached |= wn_board_around(reached) & free;
        uint64_t more = wn_board_around(reached) & free & ~reached;
        if (!more) return reached;
        reached |= more;
    }
}

/* Given the free cells that one route leaves `unused`, the groups of them that touch it at one cell
 * or none. No route can enter such a group and leave it again. */
WN_INLINE uint64_t wn_gap_pockets(wn_gap gap, uint64_t unused) {
    uint64_t route = (gap.free ^ unused) | gap.head | gap.tail, pockets = 0;
    uint64_t witnesses = unused & wn_counters_around((wn_counters){0}, unused).two;
    while (witnesses) {
        uint64_t group = wn_board_flood(wn_board_first(witnesses), unused);
        uint64_t doors = wn_board_around(group) & route;
        pockets |= doors & (doors - 1) ? 0 : group;
        witnesses &= ~group;
    }
    return pockets;
}

/* Whether every free cell of one colour can have two edges, and an end of it one, while no cell of
 * the other colour gets too many. A cell with no neighbour to spare takes those that it has, which
 * may fill them and leave the next cell with none to spare. */
WN_INLINE bool wn_gap_can_use_all(wn_gap gap, uint64_t colour) {
    uint64_t ends = gap.head | gap.tail;
    uint64_t waiting = (gap.free | ends) & colour;
    uint64_t others = (gap.free | ends) & ~colour;
    wn_counters edges = {.one = ends};
    for (;;) {
        wn_counters choices = wn_counters_around((wn_counters){.one = ends}, others);
        uint64_t forced = waiting & ~choices.three;
        if (!forced) return true;
        edges = wn_counters_around(edges, forced);
        if ((forced & ~choices.two) | (others & edges.three)) return false;
        waiting ^= forced;
        others &= ~edges.two;
    }
}

/* A route alternates colours, so it needs a known number of each. These are the cells to spare of
 * the head's colour and of the other. */
WN_INLINE int wn_gap_spare_alike(wn_gap gap) {
    return wn_popcount(gap.free & wn_board_colour(gap.head)) - (gap.need >> 1);
}
WN_INLINE int wn_gap_spare_unlike(wn_gap gap) {
    return wn_popcount(gap.free & ~wn_board_colour(gap.head)) - ((gap.need + 1) >> 1);
}

WN_INLINE bool wn_gap_has_colours(wn_gap gap) {
    return (wn_gap_spare_alike(gap) | wn_gap_spare_unlike(gap)) >= 0;
}
