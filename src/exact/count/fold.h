/* Shrinks a region with a free end, for a count of all lengths together.
 *
 * A free end makes every cell a junction, though a route that enters a dead end must end there, and
 * one that enters a corridor must pass it or end in it. So dead ends are folded into the cell that
 * they hang from, and each corridor into one of its cells, which then stands for that many ends:
 *
 *     J a b c K      a stands for a, b, c and d. A route from J or from K can end there in 4 ways.
 *         d          Both can, in 5 ways: (a b) (a c) (a d) (b c) (d c).
 *
 * The routes that never leave one such cell are counted on the way. In a maze without loops, that
 * is all of them. */
#pragma once

#include "exact/carving/carving.h"

typedef struct wn_folded {
    wn_region region;
    wn_end_ways *ways; /* for each of its nodes */
    uint64_t inside;   /* the routes that it no longer has */
} wn_folded;

/* Whether no rule but a free end, or a missing link, bears on the routes, and any cell that may be
 * one free end may be the other too. */
bool wn_only_ends_matter(wn_run *run, const wn_region *region);

/* For such a region, with a free end. The result is a copy, which may be empty. */
bool wn_fold(wn_run *run, const wn_region *region, wn_folded *folded);
