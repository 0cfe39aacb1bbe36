#include "query/solve/resolve.h"

#include "base/error.h"
#include "query/solve/ends.h"

/* Keeps the first of each goal, in order. */
static wend_status drop_repeated_goals(wn_cells *goals, wn_heap *heap, wend_error *error) {
    if (goals->count < 2) return WEND_OK;
    int bits = wn_highest_bit(goals->count) + 2;
    size_t slots = (size_t)1 << bits;
    uint64_t *seen = wn_heap_take_zeroed(heap, slots, sizeof *seen);
    wend_cell *kept = wn_heap_take(heap, goals->count, sizeof *kept);
    if (!seen || !kept) return wn_fail_memory(error);
    size_t count = 0;
    for (size_t i = 0; i < goals->count; i++) {
        wend_cell goal = goals->items[i];
        uint64_t key = ((uint64_t)goal.row << 32 | (uint64_t)goal.col) + 1;
        size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits));
        while (seen[slot] && seen[slot] != key) slot = (slot + 1) % slots;
        if (!seen[slot]) kept[count++] = goal;
        seen[slot] = key;
    }
    *goals = (wn_cells){kept, count, count};
    return WEND_OK;
}

/* What a question cannot do, beyond the rules that the table denies it. */
static wend_status check_supported(const wend_map *map, const wend_query *query,
                                   wend_error *error) {
    if (query->question == WEND_SHORTEST || query->question == WEND_TRADEOFF) return WEND_OK;
    if (map->costly_cells || query->goals.count > 1)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support %s",
                       wend_question_name(query->question),
                       map->costly_cells ? "terrain costs" : "several goals; name one");
    if (query->question == WEND_EXACT && query->moves == WEND_NONE)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "exact needs a number of `moves`%s",
                       query->uses_header ? ", since the map has no header that gives it" : "");
    return WEND_OK;
}

wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_resolved *resolved, wend_error *error) {
    WN_TRY(wend_query_validate(query, error));
    wend_query *full = &resolved->query;
    *full = *query;
    WN_TRY(wn_query_bind(full, map, heap, error));
    WN_TRY(wn_resolve_ends(map, full, &resolved->default_goal, error));
    WN_TRY(drop_repeated_goals(&full->goals, heap, error));
    return check_supported(map, full, error);
}
