/* The kernels of kernels.h, for any vector width. Before including this, a level defines:
 *
 *   KERNEL(name), TARGET   the name and the attribute of its functions
 *   part, PARTS            its vector of lanes, and how many make a half
 *   lanes_above(a, b)      b moved up a lane, with the last lane of a first
 *   lanes_below(a, b)      a moved down a lane, with the first lane of b last
 *   is_empty(a)            whether no bit is set
 *   bytes_shared(a, b)     a bit for each byte in which a and b share a bit */

#define EACH_PART _Pragma("GCC unroll 4") for (int p = 0; p < PARTS; p++)

WN_INLINE TARGET part *parts_of(wn_half *half) { return (part *)half; }

WN_INLINE TARGET wn_edges edges_in(part cells, int p) {
    /* The first and last column, and all of the first and last lane. */
    const uint32_t ends = 0x80000001;
    static const wn_half edge = {{UINT32_MAX, ends, ends, ends, ends, ends, ends, ends, ends, ends,
                                  ends, ends, ends, ends, ends, UINT32_MAX}};
    return bytes_shared(cells, ((const part *)&edge)[p]) << p * (64 / PARTS);
}

/* The cells of one colour that lie next to some cells of the other, by where that neighbour is. */
typedef struct arrivals {
    part from_left;
    part along_row;
    part from_pair; /* the other row of the same lane */
    part along_col;
    part all;
} arrivals;

typedef struct surroundings {
    const part *here;
    const part *beside[WN_SIDES];
} surroundings;

/* A half of a tile, and the same half of those beside it. */
WN_INLINE TARGET surroundings around(const wn_tile *tile, wn_half *half) {
    return (surroundings){parts_of(half),
                          {wn_beside(tile, WN_RIGHT, half), wn_beside(tile, WN_BELOW, half),
                           wn_beside(tile, WN_LEFT, half), wn_beside(tile, WN_ABOVE, half)}};
}

WN_INLINE TARGET arrivals arrive(const surroundings *from, int p, int colour) {
    part here = from->here[p];
    part above = lanes_above(p > 0 ? from->here[p - 1] : from->beside[WN_ABOVE][PARTS - 1], here);
    part below = lanes_below(here, p + 1 < PARTS ? from->here[p + 1] : from->beside[WN_BELOW][0]);
    part across = below ^ ((above ^ below) & wn_upper_bits(colour));
    part from_left = here << 1 | from->beside[WN_LEFT][p] >> 31;
    part along_row = from_left | here >> 1 | from->beside[WN_RIGHT][p] << 31;
    return (arrivals){from_left, along_row, here, here | across, along_row | here | across};
}

#include "shortest/plain/kernel_detour.h"
#include "shortest/plain/kernel_flood.h"
#include "shortest/plain/kernel_wave.h"
