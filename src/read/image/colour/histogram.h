/* Counts the colours of a picture, after evening out its lighting. */
#ifndef WN_READ_IMAGE_COLOUR_HISTOGRAM_H
#define WN_READ_IMAGE_COLOUR_HISTOGRAM_H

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

#endif
