/* The few colours in which a picture was drawn, before it was smoothed, scanned or compressed. */
#ifndef WN_READ_IMAGE_COLOUR_PALETTE_H
#define WN_READ_IMAGE_COLOUR_PALETTE_H

#include "read/image/colour/histogram.h"

enum { WN_MOST_PURE_COLOURS = 12, WN_MOST_SHADES = 4, WN_NO_SHADE = 255 };

/* No pure colour is a blend of two others. A shade is such a blend, but is so common that it may
 * have been drawn on purpose: a grey floor, or the lines of a grid. */
typedef struct wn_palette {
    wn_load *load;
    uint32_t colours[WN_MOST_PURE_COLOURS + WN_MOST_SHADES]; /* the pure ones, then the shades */
    int pure_count;
    int count;
    bool is_exact; /* whether each pixel has one of these colours, with no smoothing */

    uint8_t pure_of[WN_BINS];  /* the pure colour that each bin of the histogram stands for */
    uint8_t shade_of[WN_BINS]; /* and its shade, or WN_NO_SHADE */
} wn_palette;

/* `is_lossy` tells that the file's format adds noise. */
wn_palette *wn_find_palette(const wn_histogram *histogram, bool is_lossy);

#endif
