/* Arrays of big numbers of one width, and the little arithmetic that counting needs. */
#pragma once

#include "base/random.h"
#include "base/run.h"

typedef struct wn_numbers {
    uint64_t *limbs; /* `width` for each number, lowest first */
    size_t count;
    size_t width;
} wn_numbers;

/* Number k counts the routes of `least_moves` + k * `step` moves; or else one number counts them
 * all. */
typedef struct wn_counts {
    wn_numbers numbers;
    int64_t least_moves;
    int32_t step;
} wn_counts;

/* Zeros. */
bool wn_numbers_make(wn_numbers *numbers, wn_run *run, uint64_t count, size_t width);

/* Gives every number one more limb. */
bool wn_numbers_widen(wn_numbers *numbers, wn_run *run);

/* Widens the numbers if their sum could overflow in a step that doubles it at most `doublings`
 * times, up to 3. `*headroom` starts at 0, and saves measuring the sum at every step. */
bool wn_numbers_make_room(wn_numbers *numbers, wn_run *run, int *headroom, int doublings);

WN_INLINE uint64_t *wn_number(const wn_numbers *numbers, size_t index) {
    return numbers->limbs + index * numbers->width;
}

/* Sets `*sum` to a + b + carry, and returns the carry out of that. */
WN_INLINE unsigned char wn_limb_add(unsigned char carry, uint64_t a, uint64_t b, uint64_t *sum) {
#if WN_X86
    typedef unsigned long long __attribute__((may_alias)) limb;
    return __builtin_ia32_addcarryx_u64(carry, a, b, (limb *)sum);
#else
    bool first = __builtin_add_overflow(a, b, &a);
    return first | __builtin_add_overflow(a, carry, sum);
#endif
}

/* Returns the carry out of the top limb. */
WN_INLINE uint64_t wn_number_add(uint64_t *restrict to, const uint64_t *restrict from,
                                 size_t width) {
    unsigned char carry = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++) carry = wn_limb_add(carry, to[i], from[i], &to[i]);
    return carry;
}

/* `to` gets the sum, and `from` what `to` was. The sum must fit. */
WN_INLINE void wn_number_add_and_swap(uint64_t *restrict to, uint64_t *restrict from,
                                      size_t width) {
    unsigned char carry = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++) {
        uint64_t old = to[i];
        carry = wn_limb_add(carry, old, from[i], &to[i]);
        from[i] = old;
    }
    WN_ASSERT(!carry);
}

/* The low limb of a * b + c + `*carry`, which receives the high one. */
WN_INLINE uint64_t wn_limb_multiply(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
#if WN_X86 || defined(__aarch64__)
    __extension__ unsigned __int128 sum = (unsigned __int128)a * b + c + *carry;
    *carry = (uint64_t)(sum >> 64);
    return (uint64_t)sum;
#else
    const uint64_t half = UINT32_MAX;
    uint64_t low = (a & half) * (b & half) + (c & half) + (*carry & half);
    uint64_t middle = (a >> 32) * (b & half) + (low >> 32) + (c >> 32);
    uint64_t other = (a & half) * (b >> 32) + (middle & half) + (*carry >> 32);
    *carry = (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
    return other << 32 | (low & half);
#endif
}

/* sum += number * digit. There must be room for the carry. */
WN_INLINE void wn_number_add_multiple(uint64_t *sum, const uint64_t *number, size_t limbs,
                                      uint64_t digit) {
    uint64_t carry = 0;
    for (size_t i = 0; i < limbs; i++) sum[i] = wn_limb_multiply(number[i], digit, sum[i], &carry);
    for (size_t i = limbs; carry; i++) carry = __builtin_add_overflow(sum[i], carry, &sum[i]);
}

/* These two are for numbers of any two widths. The second takes `number` from `from` unless it is
 * greater, and returns whether it did. */
bool wn_number_is_under(const uint64_t *a, size_t width, const uint64_t *b, size_t limbs);
bool wn_number_take(uint64_t *from, size_t width, const uint64_t *number, size_t limbs);

/* Returns the remainder. */
bool wn_number_halve(uint64_t *number, size_t width);

/* Makes it any of those from 0 to under `bound`, each exactly as likely. */
void wn_number_draw(wn_random *random, uint64_t *number, const uint64_t *bound, size_t width);

WN_INLINE bool wn_number_is_less(const uint64_t *a, const uint64_t *b, size_t width) {
    while (--width && a[width] == b[width]) continue;
    return a[width] < b[width];
}

WN_INLINE bool wn_number_is_zero(const uint64_t *number, size_t width) {
    uint64_t bits = 0;
    for (size_t i = 0; i < width; i++) bits |= number[i];
    return !bits;
}
