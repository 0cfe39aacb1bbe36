/* Most mazes are drawn on a lattice: open sites in every other column of every other row, links
 * between those, which may be open or not, and pillars of wall between the links.
 *
 *       s l s l s        s   a site
 *       l p l p l        l   a link
 *       s l s l s        p   a pillar
 *
 * Any map can be seen that way. Where it fits, the search can leave out nearly all pillars. */
#pragma once

#include "shortest/plain/search.h"

typedef struct wn_lattice {
    wend_cell origin; /* the first site: each of its numbers is 0 or 1 */
    bool fits;        /* or else all pillars are kept */
} wn_lattice;

/* Judges from a sample of the rows whether the map has few loops, and which lattice suits it. */
bool wn_survey(const wend_map *map, wn_lattice *lattice);

/* A plane with the pillars that the search must keep: some best route enters no others. It has a
 * clear row and word before and after the map's. NULL means that the run has stopped. */
const uint64_t *wn_needed_pillars(const wn_plain *search, wn_lattice lattice);

/* In any word of a row, the bits of the columns whose lowest bit is that of `col`. */
WN_INLINE uint64_t wn_every_other_column(int64_t col) {
    return UINT64_C(0x5555555555555555) << (col & 1);
}
