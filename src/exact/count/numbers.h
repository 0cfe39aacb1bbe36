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

/* Returns the carry out of the top limb. */
WN_INLINE uint64_t wn_number_add(uint64_t *restrict to, const uint64_t *restrict from,
                                 size_t width) {
    uint64_t carry = 0;
    for (size_t i = 0; i < width; i++) {
        uint64_t sum;
        uint64_t first = __builtin_add_overflow(to[i], from[i], &sum);
        carry = first + __builtin_add_overflow(sum, carry, &to[i]);
    }
    return carry;
}

WN_INLINE bool wn_number_is_zero(const uint64_t *number, size_t width) {
    uint64_t bits = 0;
    for (size_t i = 0; i < width; i++) bits |= number[i];
    return !bits;
}
