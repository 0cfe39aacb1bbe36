/* Arrays of big numbers of one width. The engines that count need only addition. */
#pragma once

#include "base/run.h"

typedef struct wn_numbers {
    uint64_t *limbs; /* `width` for each number, lowest first */
    size_t count;
    size_t width;
} wn_numbers;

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

WN_INLINE bool wn_number_is_zero(const uint64_t *number, size_t width) {
    uint64_t bits = 0;
    for (size_t i = 0; i < width; i++) bits |= number[i];
    return !bits;
}
