/* SplitMix64 (Steele, Lea and Flood, 2014): the same numbers for a seed on every machine. */
#pragma once

#include "base/bits.h"

typedef struct wn_random {
    uint64_t state; /* start it at the seed */
} wn_random;

static inline uint64_t wn_random_next(wn_random *random) {
    uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* From 0 to bound - 1. */
static inline int32_t wn_random_below(wn_random *random, int32_t bound) {
    WN_ASSERT(bound >= 1);
    return (int32_t)((wn_random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* The same for a sample, in which each number must be exactly as likely as any other. */
static inline uint64_t wn_random_evenly(wn_random *random, uint64_t bound) {
    uint64_t drawn = wn_random_next(random);
    while (drawn < (0 - bound) % bound) drawn = wn_random_next(random);
    return drawn % bound;
}

/* From least to most, both included. */
static inline int32_t wn_random_between(wn_random *random, int32_t least, int32_t most) {
    return least + wn_random_below(random, most - least + 1);
}

static inline bool wn_random_percent(wn_random *random, int32_t percent) {
    return wn_random_below(random, 100) < percent;
}
