#include "api/resolve.h"

#include "api/ends.h"
#include "base/error.h"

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

/* The first rule of the query that its question has no engine for, or NULL. */
static const char *unsupported_rule(const wend_map *map, const wend_query *query) {
    wend_question question = query->question;
    if (query->nearest && question != WEND_SHORTEST) return "the nearest reachable cell";
    if (query->by_moves && question != WEND_COUNT) return "counting by moves";
    if (query->moves != WEND_NONE && question != WEND_EXACT && question != WEND_COUNT)
        return "a number of moves";
    if (question == WEND_SHORTEST || question == WEND_TRADEOFF) return NULL;
    if (query->diagonal != WEND_DIAGONAL_NEVER) return "diagonal moves";
    if (map->costly_cells) return "terrain costs";
    if (query->break_cost) return "a break cost";
    if (query->goals.count > 1) return "several goals; name one";
    if (query->max_breaks && question != WEND_EXACT) return "breaks";
    return NULL;
}

wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_resolved *resolved, wend_error *error) {
    wend_query *full = &resolved->query;
    *full = *query;
    WN_TRY(wn_resolve_ends(map, full, &resolved->default_goal, error));
    WN_TRY(drop_repeated_goals(&full->goals, heap, error));
    const char *rule = unsupported_rule(map, full);
    if (rule)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support %s",
                       wend_question_name(full->question), rule);
    if (full->question == WEND_EXACT && full->moves == WEND_NONE)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "exact needs a number of moves");
    return WEND_OK;
}
