/* Measures what is drawn in a plane: its strokes, its rim, and the outside round it. */
#ifndef WN_READ_IMAGE_SHAPE_OUTLINE_H
#define WN_READ_IMAGE_SHAPE_OUTLINE_H

#include "read/image/shape/plane.h"

/* In pixels, and at least 1. */
typedef struct wn_widths {
    int32_t wall;
    int32_t passage;
    int32_t median_wall; /* more than `wall` where the outer wall is thinner than the others */
} wn_widths;

wn_widths wn_measure_widths(const wn_plane *walls, wn_pixel_box box);

/* The share of the box's outermost pixels that the plane has. No side is under 2 pixels. */
double wn_rim_share(const wn_plane *plane, wn_pixel_box box);

/* Shrinks the box to the first lines that are mostly wall, which leaves out ticks and arrows that
 * touch an outer wall. Returns whether there is such a rectangle near the sides of the box. */
bool wn_find_outer_wall(const wn_plane *walls, wn_pixel_box *box);

/* All that an octagon of this width covers, if it slides in from beyond the picture and never
 * overlaps a wall. One that is wider than the gaps of a maze so marks its outside, whatever its
 * shape. */
wn_plane wn_find_outside(const wn_plane *walls, int32_t side);

/* The pixels of `floor` that touch the outside or the edge of the plane. `outside` may be NULL. */
wn_plane wn_find_contact(const wn_plane *floor, const wn_plane *outside);

enum { WN_MOST_GAPS = 8 };

typedef struct wn_gaps {
    int32_t count;
    int64_t length;                /* of them all */
    wend_cell cells[WN_MOST_GAPS]; /* the middles of the first ones, in reading order */
} wn_gaps;

/* A gap is a connected stretch of the pixels that wn_find_contact gives. */
wn_gaps wn_list_gaps(const wn_plane *floor, const wn_plane *outside);

#endif
