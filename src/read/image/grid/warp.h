/* Straightens a maze that was scanned askew, or photographed from the side. */
#ifndef WN_READ_IMAGE_GRID_WARP_H
#define WN_READ_IMAGE_GRID_WARP_H

#include "read/image/shape/plane.h"

/* A homography, which takes straight lines to straight lines. */
typedef struct wn_warp {
    double m[3][3];
} wn_warp;

/* The pixel that the centre of this one goes to. */
wend_cell wn_warp_pixel(const wn_warp *warp, wend_cell pixel);

wn_warp wn_warp_inverse(const wn_warp *warp);

/* Draws the quadrilateral between the four corners of `walls` as a rectangle in a new plane, whose
 * pixels `warp` takes back. Its bits are NULL if the corners make no such shape. */
wn_plane wn_straighten(const wn_plane *walls, wn_warp *warp);

#endif
