/* Finds, along one axis of a picture, the evenly spaced bands in which a grid was drawn. */
#ifndef WN_READ_IMAGE_GRID_BANDS_H
#define WN_READ_IMAGE_GRID_BANDS_H

#include "read/image/escape.h"

/* Place p is the boundary before pixel p, up to the picture's size. Beyond the picture all is
 * light. */
typedef struct wn_image_axis {
    wn_load *load;
    int32_t *darkens;  /* by place: on how many lines of pixels light turns to dark there */
    int32_t *lightens; /* and dark to light */
    int32_t *edges;    /* the places that a fit must explain, in order */
    int32_t edge_count;
    int32_t low; /* the places between which the grid is sought */
    int32_t high;

    /* What a fit found */
    int32_t *starts; /* of each band, and the end of the last; has room for every place */
    int32_t count;
    int32_t seen; /* how many of the count - 1 lines between bands show as an edge */
    double pitch; /* pixels from one block, or one room, to the next */
} wn_image_axis;

/* Each takes the longest pitch, up to `longest`, that explains every edge, or returns false. */

/* Blocks of one size, which lines of this thickness may part. */
bool wn_fit_blocks(wn_image_axis *axis, int32_t line, double longest);

/* Walls about `wall` pixels thick that alternate with rooms, between two outer walls of any
 * thickness. `across` is the length of those outer walls. */
bool wn_fit_rooms(wn_image_axis *axis, int32_t wall, int32_t across, double longest);

#endif
