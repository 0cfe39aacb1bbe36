/* Numbers distinct states in the order that they first appear. */
#pragma once

#include "base/run.h"

typedef struct wn_state {
    uint64_t code;
    uint32_t tag;
} wn_state;

typedef struct wn_state_table {
    wn_state *states;
    uint32_t count;
    uint32_t *slots; /* a state's number plus 1, or 0 */
    int slot_bits;
} wn_state_table;

/* Room for `most` states, from 1 to 2^30. */
static inline bool wn_states_begin(wn_state_table *table, wn_run *run, uint64_t most) {
    if (most > UINT32_C(1) << 30) {
        wn_run_give_up(run, "the open area is too wide: its sweep outgrew the largest table");
        return false;
    }
    *table = (wn_state_table){.slot_bits = wn_highest_bit(most + most / 2) + 1};
    table->states = wn_take(run, (size_t)most, sizeof *table->states);
    table->slots = wn_take_zeroed(run, (size_t)1 << table->slot_bits, sizeof *table->slots);
    return table->states && table->slots;
}

WN_INLINE uint32_t wn_states_add(wn_state_table *table, wn_state state) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (state.code + state.tag * golden) * golden;
    size_t mask = ((size_t)1 << table->slot_bits) - 1;
    for (size_t slot = (size_t)(hash >> (64 - table->slot_bits));; slot = (slot + 1) & mask) {
        uint32_t held = table->slots[slot];
        if (!held) {
            table->states[table->count] = state;
            table->slots[slot] = ++table->count;
            return table->count - 1;
        }
        const wn_state *seen = &table->states[held - 1];
        if (seen->code == state.code && seen->tag == state.tag) return held - 1;
    }
}

/* Where a cap on more work ends, in the run's own count. */
WN_INLINE uint64_t wn_work_deadline(const wn_run *run, uint64_t work_cap) {
    uint64_t work = run->progress.work;
    return work_cap > UINT64_MAX - work ? UINT64_MAX : work + work_cap;
}

WN_INLINE bool wn_spend_until(wn_run *run, uint64_t work, uint64_t deadline) {
    return wn_spend(run, work) && run->progress.work <= deadline;
}
