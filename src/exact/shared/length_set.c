#include "exact/shared/length_set.h"

#include <string.h>

#include "exact/shared/sumset.h"

bool wn_set_open(wn_run *run, int32_t least, int32_t most, wn_length_set *set) {
    *set = (wn_length_set){.least = least, .size = (most - least) / 2 + 1};
    set->bits = wn_take_zeroed(run, wn_words_for(set->size), sizeof *set->bits);
    return set->bits != NULL;
}

bool wn_set_is_valid(const wn_length_set *set) {
    return set->size > 0 && (set->size % 64 == 0 || !(set->bits[set->size / 64] >> set->size % 64));
}

bool wn_set_is_subset(const wn_length_set *set, const wn_length_set *other) {
    for (size_t i = 0; i < wn_words_for(set->size); i++)
        if (set->bits[i] & ~other->bits[i]) return false;
    return true;
}

static int64_t first_bit_from(const wn_length_set *set, int64_t moves) {
    return moves <= set->least ? 0 : (moves - set->least + 1) / 2;
}

static int64_t last_bit_to(const wn_length_set *set, int64_t moves) {
    return moves < set->least ? -1 : wn_min((moves - set->least) / 2, set->size - 1);
}

static int64_t find_bit(const wn_length_set *set, int64_t at, bool value) {
    return wn_find_bit(set->bits, set->size, at, value);
}

bool wn_set_has(const wn_length_set *set, int64_t moves) {
    int64_t at = last_bit_to(set, moves);
    return at >= 0 && set->least + 2 * at == moves && wn_bit(set->bits, at);
}

int32_t wn_set_at_least(const wn_length_set *set, int64_t moves) {
    int64_t at = find_bit(set, first_bit_from(set, moves), true);
    return at < set->size ? (int32_t)(set->least + 2 * at) : WEND_NONE;
}

int32_t wn_set_at_most(const wn_length_set *set, int64_t moves) {
    for (int64_t at = last_bit_to(set, moves); at >= 0; at = at / 64 * 64 - 1) {
        uint64_t word = set->bits[at >> 6] & wn_low_bits(at % 64 + 1);
        if (word) return (int32_t)(set->least + 2 * (at / 64 * 64 + wn_highest_bit(word)));
    }
    return WEND_NONE;
}

int32_t wn_set_count(const wn_length_set *set) {
    int32_t count = 0;
    for (size_t i = 0; i < wn_words_for(set->size); i++) count += wn_popcount(set->bits[i]);
    return count;
}

static void fill(wn_length_set *set, int64_t from, int64_t to, bool value) {
    int64_t last = last_bit_to(set, to);
    for (int64_t at = first_bit_from(set, from); at <= last; at = (at | 63) + 1) {
        uint64_t mask = wn_low_bits(last - at + 1) << (at & 63);
        set->bits[at >> 6] = value ? set->bits[at >> 6] | mask : set->bits[at >> 6] & ~mask;
    }
}

void wn_set_add(wn_length_set *set, int64_t from, int64_t to) { fill(set, from, to, true); }
void wn_set_remove(wn_length_set *set, int64_t from, int64_t to) { fill(set, from, to, false); }

void wn_set_copy(wn_length_set *set, const wn_length_set *other) {
    WN_ASSERT(wn_set_is_valid(other) && set->least == other->least && set->size == other->size);
    memcpy(set->bits, other->bits, wn_words_for(set->size) * sizeof *set->bits);
}

void wn_set_unite(wn_length_set *set, const wn_length_set *other) {
    WN_ASSERT(wn_set_is_valid(other) && set->least == other->least && set->size == other->size);
    for (size_t i = 0; i < wn_words_for(set->size); i++) set->bits[i] |= other->bits[i];
}

void wn_set_subtract(wn_length_set *set, const wn_length_set *other) {
    WN_ASSERT(wn_set_is_valid(other) && set->least == other->least && set->size == other->size);
    for (size_t i = 0; i < wn_words_for(set->size); i++) set->bits[i] &= ~other->bits[i];
}

/* A total that has been made stays, so a split needs only the first term that made each. */
bool wn_set_sum(wn_run *run, const wn_length_set *terms, int32_t count, wn_length_set *sum,
                int32_t *origins) {
    int64_t room = (int64_t)wn_words_for(sum->size);
    uint64_t *before = wn_take_zeroed(run, 2 * (size_t)room, sizeof *before);
    if (!before) return false;
    wn_set_remove(sum, 0, INT32_MAX);
    sum->bits[0] = before[0] = 1;
    if (origins) origins[0] = WEND_NONE;
    int64_t top = 0;
    for (int32_t term = 0; term < count; term++) {
        WN_ASSERT(wn_bit(terms[term].bits, 0));
        top += (wn_set_highest(&terms[term]) - terms[term].least) / 2;
        int64_t words = wn_min(room, top / 64 + 1);
        wn_bit_set term_bits = {terms[term].bits, (int64_t)wn_words_for(terms[term].size)};
        if (!wn_add_sums(run, (wn_bit_set){sum->bits, words}, (wn_bit_set){before, words},
                         term_bits, 0, before + room))
            return false;
        sum->bits[room - 1] &= wn_low_bits(sum->size - (room - 1) * 64);
        for (int64_t i = 0; origins && i < words; i++)
            for (uint64_t fresh = sum->bits[i] & ~before[i]; fresh; fresh &= fresh - 1)
                origins[i * 64 + wn_lowest_bit(fresh)] = term;
        memcpy(before, sum->bits, (size_t)words * sizeof *before);
        if (!wn_spend(run, words)) return false;
    }
    wn_release(run, before);
    return true;
}

void wn_set_split(const wn_length_set *terms, int32_t count, const wn_length_set *sum,
                  const int32_t *origins, int32_t total, int32_t *shares) {
    WN_ASSERT(wn_set_has(sum, total));
    for (int32_t term = 0; term < count; term++) shares[term] = terms[term].least;
    for (int64_t at = (total - sum->least) / 2; at > 0;) {
        int32_t term = origins[at];
        int64_t share = find_bit(&terms[term], 1, true);
        while (!wn_bit(sum->bits, at - share) || origins[at - share] >= term)
            share = find_bit(&terms[term], share + 1, true);
        shares[term] += (int32_t)(2 * share);
        at -= share;
    }
}
