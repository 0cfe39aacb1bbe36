/* Colours, as 0xRRGGBB. */
#pragma once

#include <math.h>

#include "base/bits.h"

enum {
    WN_BLACK = 0x000000,
    WN_WHITE = 0xffffff,
    WN_ROS_UNKNOWN_GREY = 205, /* what the map savers of ROS write for an unknown cell */
    WN_ROS_FREE_GREY = 254
};

/* Channel 0 is red, 1 green and 2 blue. */
WN_INLINE int wn_channel(uint32_t colour, int channel) {
    return colour >> (16 - 8 * channel) & 255;
}

WN_INLINE uint32_t wn_rgb(int64_t red, int64_t green, int64_t blue) {
    return (uint32_t)(red << 16 | green << 8 | blue);
}

WN_INLINE int wn_luma(uint32_t c) {
    return (299 * wn_channel(c, 0) + 587 * wn_channel(c, 1) + 114 * wn_channel(c, 2) + 500) / 1000;
}

WN_INLINE int wn_brightest_channel(uint32_t c) {
    return (int)wn_max(wn_channel(c, 0), wn_max(wn_channel(c, 1), wn_channel(c, 2)));
}

/* 0 for a grey, and 255 for a pure colour. */
WN_INLINE int wn_chroma(uint32_t c) {
    return wn_brightest_channel(c) + wn_brightest_channel(~c) - 255;
}

/* Black, white, a grey, or a tint of one. */
WN_INLINE bool wn_is_neutral(uint32_t colour) { return wn_chroma(colour) < 45; }

/* In degrees: red is 0, green 120 and blue 240. */
WN_INLINE double wn_hue(uint32_t c) {
    int chroma = (int)wn_max(wn_chroma(c), 1);
    int top = 0;
    while (wn_channel(c, top) != wn_brightest_channel(c)) top++;
    int lean = wn_channel(c, (top + 1) % 3) - wn_channel(c, (top + 2) % 3);
    return fmod(360 + 120 * top + 60.0 * lean / chroma, 360);
}

/* The dot product of a - origin and b - origin. */
WN_INLINE int wn_colour_dot(uint32_t origin, uint32_t a, uint32_t b) {
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum +=
            (wn_channel(a, i) - wn_channel(origin, i)) * (wn_channel(b, i) - wn_channel(origin, i));
    return sum;
}

/* From black to white is 442. */
WN_INLINE double wn_colour_distance(uint32_t a, uint32_t b) { return sqrt(wn_colour_dot(a, b, b)); }

/* The colour of a pixel 0xAARRGGBB that is laid over a backdrop. */
WN_INLINE uint32_t wn_laid_over(uint32_t pixel, uint32_t backdrop) {
    int alpha = (int)(pixel >> 24);
    if (alpha == 255) return pixel & WN_WHITE;
    int mixed[3];
    for (int i = 0; i < 3; i++)
        mixed[i] = (wn_channel(pixel, i) * alpha + wn_channel(backdrop, i) * (255 - alpha)) / 255;
    return wn_rgb(mixed[0], mixed[1], mixed[2]);
}
