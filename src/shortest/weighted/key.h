/* A cost a + b * sqrt(2) and a number of breaks, as one 128-bit integer that adds and compares
 * exactly: by cost first, and then by breaks.
 *
 * The key is (a * Q + b * P) * 2^31 + breaks, where P / Q is a convergent of sqrt(2). No fraction
 * with a smaller denominator lies between the two, or equals P / Q. So two keys compare as their
 * costs do while their b differ by less than Q, which is over 2^39. A route has at most 2^30 moves
 * of under 2^8 each, and an estimate adds less than as much again. With its break costs, a route
 * costs under 2^50, so its key is under 2^121. */
#pragma once

#include "base/bits.h"

#define WN_KEY_Q UINT64_C(627013566048)
#define WN_KEY_P UINT64_C(886731088897)

/* A smaller convergent, for searches that keep a cost in one word, as a * WN_STRAIGHT +
 * b * WN_DIAGONAL. Such costs compare exactly while b is below WN_STRAIGHT. */
#define WN_STRAIGHT INT64_C(1311738121)
#define WN_DIAGONAL INT64_C(1855077841)

enum {
    WN_KEY_BREAK_BITS = 31,
    WN_KEY_UNIT = 73 /* about what a cost of 1 adds to the high word */
};

typedef struct wn_key {
    uint64_t low;
    uint64_t high;
} wn_key;

/* Above every real key. */
#define WN_NO_KEY ((wn_key){UINT64_MAX, UINT64_MAX})

WN_INLINE bool wn_key_exists(wn_key key) { return key.high != UINT64_MAX; }
WN_INLINE bool wn_key_is_zero(wn_key key) { return !(key.low | key.high); }
WN_INLINE bool wn_key_equal(wn_key a, wn_key b) { return !((a.low ^ b.low) | (a.high ^ b.high)); }
WN_INLINE bool wn_key_less(wn_key a, wn_key b) {
    return (a.high < b.high) | ((a.high == b.high) & (a.low < b.low));
}
WN_INLINE wn_key wn_key_min(wn_key a, wn_key b) { return wn_key_less(b, a) ? b : a; }

WN_INLINE wn_key wn_key_add(wn_key a, wn_key b) {
    uint64_t low = a.low + b.low;
    return (wn_key){low, a.high + b.high + (low < a.low)};
}

/* Adds to the high word alone, in which the multiplier and slack are counted. */
WN_INLINE wn_key wn_key_raise(wn_key key, uint64_t high) {
    return (wn_key){key.low, key.high + high};
}

/* The key of straight + diagonal * sqrt(2), for parts below 2^31. */
WN_INLINE wn_key wn_key_of(uint64_t straight, uint64_t diagonal) {
    WN_ASSERT(straight <= INT32_MAX && diagonal <= INT32_MAX);
    uint64_t below = straight * (WN_KEY_Q & INT32_MAX) + diagonal * (WN_KEY_P & INT32_MAX);
    uint64_t above = straight * (WN_KEY_Q >> 31) + diagonal * (WN_KEY_P >> 31) + (below >> 31);
    return (wn_key){above << 62 | (below & INT32_MAX) << WN_KEY_BREAK_BITS, above >> 2};
}

WN_INLINE int64_t wn_key_breaks(wn_key key) {
    return (int64_t)(key.low & wn_low_bits(WN_KEY_BREAK_BITS));
}
