/* The few colours in which a picture was drawn, before it was smoothed, scanned or compressed. */
#pragma once

#include "read/image/colour/colour.h"
#include "read/image/decode/decode.h"

enum { WN_BINS = 1 << 15, WN_TILES = 16 };

/* A bin holds the colours that agree in the top five bits of each channel. */
WN_INLINE uint32_t wn_bin_of(uint32_t colour) {
    return (colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f);
}

typedef struct wn_bin {
    uint32_t colour; /* the mean of its pixels */
    int64_t count;
} wn_bin;

typedef struct wn_histogram {
    wn_load *load;
    int32_t rows;
    int32_t cols;
    wn_bin *bins; /* those in use, the fullest first */
    int32_t count;
    bool has_ros_greys; /* and no other colour */

    uint32_t backdrop; /* what shows through a transparent pixel */
    bool is_evened;
    uint8_t paper[WN_TILES][WN_TILES]; /* the brightest pixel in each tile of the picture */
} wn_histogram;

wn_histogram wn_count_colours(wn_load *load, const wn_image *image);

/* The colour that a pixel is counted as. */
uint32_t wn_seen_colour(const wn_histogram *histogram, uint32_t pixel, wend_cell at);

/* How many pixels are within this distance of the colour. */
int64_t wn_population(const wn_histogram *histogram, uint32_t colour, double radius);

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
