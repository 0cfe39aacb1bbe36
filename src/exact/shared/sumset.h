/* Sums of sets of small numbers, held as bits: {0, 1} and {0, 4} give {0, 1, 4, 5}. */
#pragma once

#include "base/run.h"

typedef struct wn_bit_set {
    uint64_t *words;
    int64_t count; /* of words */
} wn_bit_set;

/* The first of `size` bits, from `at` on, that has this value; or `size`. */
WN_INLINE int64_t wn_find_bit(const uint64_t *words, int64_t size, int64_t at, bool value) {
    for (; at < size; at = (at | 63) + 1) {
        uint64_t word = (value ? words[at >> 6] : ~words[at >> 6]) >> (at & 63);
        if (word) return wn_min(at + wn_lowest_bit(word), size);
    }
    return size;
}

/* target |= source << shift, as far as the target has room. The two may be one set. */
WN_INLINE void wn_or_shifted(wn_bit_set target, wn_bit_set source, int64_t shift) {
    const int64_t whole = shift >> 6, room = target.count - whole;
    const int part = (int)(shift & 63);
    if (room <= 0) return;
    uint64_t *to = target.words + whole;
    const uint64_t *from = source.words;
    if (source.count < room) to[source.count] |= from[source.count - 1] >> 1 >> (63 - part);
    for (int64_t i = wn_min(source.count, room) - 1; i > 0; i--)
        to[i] |= from[i] << part | from[i - 1] >> 1 >> (63 - part);
    to[0] |= from[0] << part;
}

/* Adds to `target` every sum of `shift`, a member of `large` and a member of `small`. A row of n
 * consecutive members of `small` takes only log n shifts, since each shift doubles the part of the
 * row that is covered. `spare` is scratch of the target's size. */
WN_INLINE bool wn_add_sums(wn_run *run, wn_bit_set target, wn_bit_set large, wn_bit_set small,
                           int64_t shift, uint64_t *spare) {
    WN_ASSERT(large.count <= target.count);
    const int64_t size = wn_min(64 * small.count, 64 * target.count - shift);
    for (int64_t first = wn_find_bit(small.words, size, 0, true); first < size;) {
        int64_t row = wn_find_bit(small.words, size, first, false) - first;
        wn_bit_set covered = large;
        if (row > 1) {
            covered = (wn_bit_set){spare, wn_min(target.count, large.count + row / 64 + 1)};
            for (int64_t i = 0; i < covered.count; i++)
                spare[i] = i < large.count ? large.words[i] : 0;
        }
        for (int64_t done = 1; done < row && wn_spend(run, covered.count / 2); done *= 2)
            wn_or_shifted(covered, covered, wn_min(done, row - done));
        wn_or_shifted(target, covered, shift + first);
        if (!wn_spend(run, 1 + covered.count / 2)) return false;
        first = wn_find_bit(small.words, size, first + row, true);
    }
    return true;
}
