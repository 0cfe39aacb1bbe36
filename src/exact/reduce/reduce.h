/* Arguments of linear time that rule out lengths and cells without a search.
 *
 * The colour bound: on a chessboard each move changes colour, so a route enters as many dark cells
 * as light ones, give or take one, and the scarcer colour bounds its length.
 *
 * The period: in a maze drawn with walls between its cells, every loop is a multiple of 4 moves
 * long, and so any two routes differ by a multiple of 4. Parity is the period 2.
 *
 * A trim drops nodes that no route can use. The region must hold a route that the trim allows. */
#pragma once

#include "exact/reduce/chain.h"

/* The cells that a route could enter, by colour. Its first cell is not among them. */
typedef struct wn_colour_count {
    int32_t open[2];
    int32_t walls[2];
} wn_colour_count;

WN_INLINE void wn_count_node(wn_colour_count *tally, const wn_region *region, int32_t node) {
    (wn_walls_at(region, node) ? tally->walls : tally->open)[wn_node_colour(region, node)]++;
}

wn_colour_count wn_colours_of(const wn_region *region);

/* The most moves from a cell of colour `first` to one of colour `last`. */
int32_t wn_colour_bound(const wn_colour_count *tally, int first, int last, int32_t breaks);

/* The same for a chain that was just found, which is tighter because each block has its own count.
 * `tallies` is scratch, with an item for each block. */
int32_t wn_chain_bound(const wn_chain_finder *finder, int32_t breaks, wn_colour_count *tallies);

/* An even number that divides the difference between any two routes; 0 if they are all equally
 * long. It takes linear time, and gives 2 if the run stops. */
int32_t wn_period(wn_run *run, const wn_region *region);

/* Drops those off the chain of blocks: the unreachable, and dead ends of any size. `at_most`
 * receives the colour bound of the chain. */
bool wn_trim_to_chain(wn_run *run, wn_region *region, int32_t *at_most);

/* Drops those that take more breaks to visit than are allowed, or that arrows keep a route from. It
 * leaves the fixed stops, so a region with rules need hold no route. */
bool wn_trim_to_breaks(wn_run *run, wn_region *region);

/* Drops those that take more than `moves` moves to visit within the breaks. On a large region with
 * a large budget, walls count as open. */
bool wn_trim_to_moves(wn_run *run, wn_region *region, int32_t moves);

/* For a region with a free end, and without arrows, checkpoints or walls: drops nodes, and places
 * for the ends, but leaves a longest route. If it has no loop, it stays as it is, and `longest`
 * gets that route, or one of 0 moves. Otherwise `longest` has no nodes. */
bool wn_trim_to_best_ends(wn_run *run, wn_region *region, wn_path *longest);

typedef struct wn_legs {
    int32_t barred; /* the first stop from which there is no way to the next, or WEND_NONE */
    int64_t fewest; /* else the moves that the ways from stop to stop take together */
} wn_legs;

/* For a region with rules, whose walls count as open here. If the legs take at most `most_moves`,
 * it may drop nodes that only a longer route can visit. */
bool wn_trim_to_legs(wn_run *run, wn_region *region, int32_t most_moves, wn_legs *result);

/* Whether four stops lie round one face so that no route can pass them. `stops` receives them in
 * their order round it: the first and third both come later on a route than the other two. */
bool wn_find_crossing(wn_run *run, const wn_region *region, int32_t stops[4]);

enum { WN_NO_DISTANCE = INT32_MAX };

/* The fewest moves from one node to each, or WN_NO_DISTANCE, for each number of breaks below
 * `budgets`: item node * budgets + breaks. Walls at both ends count. With one budget, walls are
 * free. There must be fewer than 2^31 items. */
int32_t *wn_distances(wn_run *run, const wn_region *region, int32_t from, int32_t budgets);

/* For each node, 1 + the fewest breaks between it and the nearest WN_START or WN_GOAL, both
 * included; or 0 if that is over the budget. A move that spends two counts as one. */
int32_t *wn_breaks_from(wn_run *run, const wn_region *region, int end);
