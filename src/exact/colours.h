/* The colour count. On a chessboard each move changes colour, so a route enters as many dark cells
 * as light ones, give or take one, and the scarcer colour bounds its length. */
#ifndef WN_EXACT_COLOURS_H
#define WN_EXACT_COLOURS_H

#include "exact/chain.h"

/* The cells that a route could enter, by colour. Its first cell is not among them. */
typedef struct wn_tally {
    int32_t open[2];
    int32_t walls[2];
} wn_tally;

WN_INLINE void wn_tally_add(wn_tally *tally, const wn_region *region, int32_t node) {
    (wn_toll(region, node) ? tally->walls : tally->open)[wn_colour(region, node)]++;
}

wn_tally wn_tally_of(const wn_region *region);

/* The most moves from a cell of colour `first` to one of colour `last`. */
int32_t wn_colour_bound(const wn_tally *tally, int first, int last, int32_t breaks);

/* The same over a chain that was just found, which is tighter: each block has its own count.
 * `tallies` is scratch, with an item for each block. */
int32_t wn_chain_bound(const wn_chain_finder *finder, int32_t breaks, wn_tally *tallies);

#endif
