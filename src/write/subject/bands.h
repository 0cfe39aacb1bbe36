/* Sorts costs into a few bands, each of which a picture gives one colour or symbol. A cost may be
 * any finite number from 0, so the bands are fitted to a sample of those that the picture has. */
#pragma once

#include "base/bits.h"
#include "base/error.h"

enum { WN_MOST_BANDS = 32, WN_SAMPLE_SLOTS = 1024 };

/* Distinct values: all of them while they are few, then those whose hash ends in enough zeros
 * (Gibbons's distinct sampling). Begin with all zeros. */
typedef struct wn_sample {
    uint64_t slots[WN_SAMPLE_SLOTS]; /* a hash set of each value's bits plus 1 */
    int32_t count;
    uint64_t mask; /* of the bits that must be 0 */
    double least, most;
    bool has_values, has_fractions;
} wn_sample;

void wn_sample_add(wn_sample *sample, double value);

typedef struct wn_bands {
    int32_t count;
    bool has_outliers;          /* the last is for values far above all the others */
    bool even;                  /* the others are equally wide */
    double from[WN_MOST_BANDS]; /* rising; the first is the least value of the sample */
    double top;                 /* its greatest, outliers aside */

    /* Of the values that wn_band_note was given. A band that got none has `least` above `most`. */
    double least[WN_MOST_BANDS], most[WN_MOST_BANDS];
} wn_bands;

/* At most `count` bands with about as many distinct values in each. Values far above all the others
 * get the last band to themselves. */
wn_bands wn_bands_by_rank(const wn_sample *sample, int32_t count);

/* `count` bands of equal width, again but for outliers. They go by rank instead if there are at
 * most `few` values, or if half of the bands would stay empty. */
wn_bands wn_bands_by_width(const wn_sample *sample, int32_t count, int32_t few);

WN_INLINE int32_t wn_band_of(const wn_bands *bands, double value) {
    int32_t band = 0;
    for (int32_t step = WN_MOST_BANDS / 2; step > 0; step /= 2)
        if (band + step < bands->count && bands->from[band + step] <= value) band += step;
    return band;
}

/* The same, for a value that is drawn and so belongs in the legend. */
WN_INLINE int32_t wn_band_note(wn_bands *bands, double value) {
    int32_t band = wn_band_of(bands, value);
    if (value < bands->least[band]) bands->least[band] = value;
    if (value > bands->most[band]) bands->most[band] = value;
    return band;
}

WN_INLINE bool wn_band_is_noted(const wn_bands *bands, int32_t band) {
    return bands->least[band] <= bands->most[band];
}

/* The greatest value noted in the bands below `end`, or `top` if that is greater. */
WN_INLINE double wn_bands_most(const wn_bands *bands, int32_t end) {
    return end > 0 && bands->most[end - 1] > bands->top ? bands->most[end - 1] : bands->top;
}

/* The significant digits that tell each band from the next: 3 or more. */
int wn_bands_digits(const wn_bands *bands);

/* "7" or "0.25 to 1.5": for any two values, and for what was noted in a band. */
wn_phrase wn_range_of(double least, double most, int digits);
wn_phrase wn_band_range(const wn_bands *bands, int32_t band);
