#include "base/states.h"

#include <string.h>

enum { MOST_STATES = 1 << 29, CLEARED_AT_ONCE = 1 << 16 };

bool wn_states_grow(wn_run *run, wn_heap *heap, wn_state_set *set, size_t more) {
    size_t needed = set->states.count + more;
    if (needed > MOST_STATES) {
        wn_run_give_up(run, "the open area is too wide: its states outgrew the largest table");
        return false;
    }
    if (!WN_RESERVE_IN(run, heap, &set->states, more)) return false;
    if (2 * needed <= set->index.count) return true;

    size_t size = (size_t)2 << wn_highest_bit(2 * needed - 1);
    if (size > set->index.capacity) {
        wn_heap_release(heap, set->index.items);
        set->index.items = wn_run_require(run, heap, wn_heap_take(heap, size, sizeof(uint32_t)));
        set->index.capacity = set->index.items ? size : 0;
        if (!set->index.items) return false;
    }
    set->index.count = size;
    for (size_t at = 0; at < size; at += CLEARED_AT_ONCE) {
        size_t count = (size_t)wn_min(CLEARED_AT_ONCE, size - at);
        if (!wn_spend(run, count / 16)) return false;
        memset(set->index.items + at, 0, count * sizeof(uint32_t));
    }
    for (uint32_t i = 0; i < set->states.count; i++) {
        if (!wn_spend(run, 1)) return false;
        uint64_t hash = wn_state_hash(&set->states.items[i]);
        size_t at = wn_states_home(set, hash);
        while (set->index.items[at]) at = (at + 1) & (size - 1);
        set->index.items[at] = wn_states_read(set, i + 1, hash);
    }
    return true;
}
