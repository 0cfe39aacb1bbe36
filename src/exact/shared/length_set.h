/* Sets of route lengths, and their sums. All routes between two cells have one parity, so a set
 * keeps a bit for every other number. */
#pragma once

#include "base/run.h"

/* Bit i stands for least + 2 i moves. With a least of 5, the bits 0 and 2 are the set {5, 9}. */
typedef struct wn_length_set {
    int32_t least;
    int32_t size; /* in bits */
    uint64_t *bits;
} wn_length_set;

/* An empty set with room from `least` to `most`. */
bool wn_set_open(wn_run *run, int32_t least, int32_t most, wn_length_set *set);

/* Any number may be asked about. The last two give WEND_NONE if there is no such member. */
bool wn_set_has(const wn_length_set *set, int64_t moves);
int32_t wn_set_at_least(const wn_length_set *set, int64_t moves); /* the least such member */
int32_t wn_set_at_most(const wn_length_set *set, int64_t moves);  /* the greatest */

WN_INLINE int32_t wn_set_highest(const wn_length_set *set) {
    return wn_set_at_most(set, INT32_MAX);
}
WN_INLINE bool wn_set_is_empty(const wn_length_set *set) {
    return wn_set_at_least(set, 0) == WEND_NONE;
}
int32_t wn_set_count(const wn_length_set *set);

/* Both ends are included, and may lie outside the set's room. */
void wn_set_add(wn_length_set *set, int64_t from, int64_t to);
void wn_set_remove(wn_length_set *set, int64_t from, int64_t to);

/* Whether it has room for a length, and no bit is set beyond its room. */
bool wn_set_is_valid(const wn_length_set *set);

/* For sets with the same room. */
bool wn_set_is_subset(const wn_length_set *set, const wn_length_set *other);
void wn_set_copy(wn_length_set *set, const wn_length_set *other);
void wn_set_unite(wn_length_set *set, const wn_length_set *other);
void wn_set_subtract(wn_length_set *set, const wn_length_set *other);

/* Fills `sum` with every total of one member from each term, as far as it has room: {3, 5} and {1,
 * 7} give {4, 6, 10, 12}. Each term holds its own `least`, and the sum's `least` is theirs added
 * up, plus any fixed number of moves. `origins` is NULL, or has an item for each bit of the sum,
 * which receives what wn_set_split needs. */
bool wn_set_sum(wn_run *run, const wn_length_set *terms, int32_t count, wn_length_set *sum,
                int32_t *origins);

/* The member that each term adds to `total`, which is a member of their sum. */
void wn_set_split(const wn_length_set *terms, int32_t count, const wn_length_set *sum,
                  const int32_t *origins, int32_t total, int32_t *shares);
