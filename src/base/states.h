/* A hash table for the states of a search or a dynamic program. It numbers them in the order that
 * they first appear, so the same calls give the same numbers on every machine. */
#pragma once

#include "base/run.h"

typedef struct wn_state {
    uint64_t code[2];
    uint32_t tag;
    int32_t value; /* the user's own. Only the code and the tag tell states apart */
} wn_state;

WN_INLINE bool wn_same_state(const wn_state *a, const wn_state *b) {
    return !((a->code[0] ^ b->code[0]) | (a->code[1] ^ b->code[1]) | (a->tag ^ b->tag));
}

/* All zero is empty. The index has 0 or 2^n items. Each is 0, or holds a state's number plus 1 in
 * its low n bits, and in the others some of the state's hash, which saves looking at most wrong
 * states.
 */
typedef struct wn_state_set {
    WN_LIST(wn_state) states;
    WN_LIST(uint32_t) index;
} wn_state_set;

/* These make room for so many more calls of wn_states_add: in the heap that holds the set, or in
 * the scratch heap. False means that the run has stopped. */
bool wn_states_grow(wn_run *run, wn_heap *heap, wn_state_set *set, size_t more);
WN_INLINE bool wn_states_reserve_in(wn_run *run, wn_heap *heap, wn_state_set *set, size_t more) {
    size_t needed = set->states.count + more;
    return WN_LIKELY(needed <= set->states.capacity && 2 * needed <= set->index.count) ||
           wn_states_grow(run, heap, set, more);
}
WN_INLINE bool wn_states_reserve(wn_run *run, wn_state_set *set, size_t more) {
    return wn_states_reserve_in(run, &run->scratch, set, more);
}

/* Empties it, and keeps its memory. */
WN_INLINE void wn_states_clear(wn_state_set *set) { set->states.count = set->index.count = 0; }

WN_INLINE uint64_t wn_state_hash(const wn_state *state) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15), other = UINT64_C(0xbf58476d1ce4e5b9);
    uint64_t mixed = (state->code[0] + state->tag * other) * golden + state->code[1] * other;
    return (mixed ^ mixed >> 32) * golden;
}

/* Where the search for a state begins. */
WN_INLINE size_t wn_states_home(const wn_state_set *set, uint64_t hash) {
    return (size_t)((hash >> 32) * set->index.count >> 32);
}

/* The number plus 1 that an item holds. If its hash is another, this is beyond the index. */
WN_INLINE uint32_t wn_states_read(const wn_state_set *set, uint32_t item, uint64_t hash) {
    return item ^ ((uint32_t)hash & -(uint32_t)set->index.count);
}

/* The item of the index that holds this state, or else the empty one where it belongs. */
WN_INLINE uint32_t *wn_states_probe(const wn_state_set *set, const wn_state *state, uint64_t hash) {
    for (size_t at = wn_states_home(set, hash);; at = (at + 1) & (set->index.count - 1)) {
        uint32_t *item = &set->index.items[at], held = wn_states_read(set, *item, hash);
        if (!*item ||
            (held < set->index.count && wn_same_state(&set->states.items[held - 1], state)))
            return item;
    }
}

/* The set's own copy of a state, or NULL. */
WN_INLINE wn_state *wn_states_find(const wn_state_set *set, const wn_state *state) {
    const uint64_t hash = wn_state_hash(state);
    const uint32_t item = *wn_states_probe(set, state, hash);
    return item ? &set->states.items[wn_states_read(set, item, hash) - 1] : NULL;
}

#define WN_NO_NUMBER UINT32_MAX

/* The number of a state, or WN_NO_NUMBER. The set may be all zero. */
WN_INLINE uint32_t wn_states_number(const wn_state_set *set, wn_state state) {
    const wn_state *found = set->index.count ? wn_states_find(set, &state) : NULL;
    return found ? (uint32_t)(found - set->states.items) : WN_NO_NUMBER;
}

/* The number of a state, which is added unless the set has it. */
WN_INLINE uint32_t wn_states_add_hashed(wn_state_set *set, const wn_state *state, uint64_t hash) {
    WN_ASSERT(set->states.count < set->states.capacity && set->states.count < set->index.count / 2);
    uint32_t *item = wn_states_probe(set, state, hash);
    if (*item) return wn_states_read(set, *item, hash) - 1;
    const uint32_t number = (uint32_t)set->states.count++;
    set->states.items[number] = *state;
    *item = wn_states_read(set, number + 1, hash);
    return number;
}

WN_INLINE uint32_t wn_states_add(wn_state_set *set, const wn_state *state) {
    return wn_states_add_hashed(set, state, wn_state_hash(state));
}
