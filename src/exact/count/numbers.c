#include "exact/count/numbers.h"

/* With less to spare than this, widening is cheaper than measuring again so soon. */
enum { LEAST_HEADROOM = 3 };

bool wn_numbers_make(wn_numbers *numbers, wn_run *run, uint64_t count, size_t width) {
    size_t clamped = count > SIZE_MAX ? SIZE_MAX : (size_t)count;
    *numbers = (wn_numbers){wn_take_zeroed(run, clamped, width * sizeof(uint64_t)), clamped, width};
    return numbers->limbs != NULL;
}

bool wn_numbers_widen(wn_numbers *numbers, wn_run *run) {
    size_t width = numbers->width;
    uint64_t *limbs =
        wn_heap_resize(&run->scratch, numbers->limbs, numbers->count, (width + 1) * sizeof *limbs);
    if (!wn_run_require(run, &run->scratch, limbs)) return false;
    *numbers = (wn_numbers){limbs, numbers->count, width + 1};
    for (size_t i = numbers->count; i--;) {
        if (!wn_spend(run, width)) return false;
        uint64_t *number = wn_number(numbers, i);
        number[width] = 0;
        for (size_t k = width; k--;) number[k] = limbs[i * width + k];
    }
    return true;
}

/* How many times the sum of all the numbers can double and still fit. The lower limbs of each
 * number add less than 1 to the sum of the top ones. */
static int measure_headroom(const wn_numbers *numbers, wn_run *run) {
    enum { SLICE = 4096 };
    uint64_t tops = 0;
    for (size_t first = 0; first < numbers->count; first += SLICE) {
        size_t end = (size_t)wn_min(first + SLICE, numbers->count);
        if (!wn_spend(run, end - first)) return 0;
        for (size_t i = first; i < end; i++) tops += wn_number(numbers, i)[numbers->width - 1];
    }
    return (int)wn_max(0, 62 - wn_highest_bit(tops / 2 + numbers->count + 1));
}

bool wn_numbers_make_room(wn_numbers *numbers, wn_run *run, int *headroom, int doublings) {
    WN_ASSERT(doublings <= LEAST_HEADROOM);
    if (*headroom < doublings) {
        *headroom = measure_headroom(numbers, run);
        if (*headroom < LEAST_HEADROOM) {
            if (!wn_numbers_widen(numbers, run)) return false;
            *headroom += 64;
        }
    }
    *headroom -= doublings;
    return !wn_stopped(run);
}

bool wn_number_is_under(const uint64_t *a, size_t width, const uint64_t *b, size_t limbs) {
    const size_t both = width < limbs ? width : limbs;
    if (!wn_number_is_zero(a + both, width - both)) return false;
    return !wn_number_is_zero(b + both, limbs - both) || wn_number_is_less(a, b, both);
}

bool wn_number_take(uint64_t *from, size_t width, const uint64_t *number, size_t limbs) {
    if (wn_number_is_under(from, width, number, limbs)) return false;
    bool borrow = false;
    for (size_t i = 0; i < width; i++) {
        const bool first = __builtin_sub_overflow(from[i], i < limbs ? number[i] : 0, &from[i]);
        borrow = first | __builtin_sub_overflow(from[i], (uint64_t)borrow, &from[i]);
    }
    return true;
}

bool wn_number_halve(uint64_t *number, size_t width) {
    const bool is_odd = number[0] & 1;
    for (size_t i = 0; i < width; i++)
        number[i] = number[i] >> 1 | (i + 1 < width ? number[i + 1] << 63 : 0);
    return is_odd;
}

/* It takes as many random bits as the bound has, until they make less. That is two tries at most on
 * average. The spare limbs take none, so the result does not depend on the width. */
void wn_number_draw(wn_random *random, uint64_t *number, const uint64_t *bound, size_t width) {
    WN_ASSERT(!wn_number_is_zero(bound, width));
    while (!bound[width - 1]) number[--width] = 0;
    do {
        for (size_t i = 0; i < width; i++) number[i] = wn_random_next(random);
        number[width - 1] &= wn_low_bits(wn_highest_bit(bound[width - 1]) + 1);
    } while (!wn_number_is_less(number, bound, width));
}
