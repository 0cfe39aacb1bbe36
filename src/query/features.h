/* What the rules steps, one-way, link, key and keep-away come to on one map: offsets, cells and a
 * radius. Engines, the checker and pictures all start from these lists. */
#pragma once

#include "base/bits.h"
#include "base/heap.h"
#include "wend/query.h"

enum { WN_MOST_KEYS = 32, WN_MOST_LIMITED_SETS = 8 };

typedef struct wn_step {
    wend_cell offset;
    double factor;  /* of the cost of the cell that it enters */
    int32_t budget; /* its set's place in `uses`, or WEND_NONE for a set without a limit */
} wn_step;

typedef struct wn_link {
    wend_cell from;
    wend_cell to; /* another cell */
    double cost;
} wn_link;

/* A cell that holds a key, or is its door. A cell may be several of these. */
typedef struct wn_lock_cell {
    wend_cell cell;
    int32_t key; /* from 0, in the order of the rules */
    bool is_door;
} wn_lock_cell;

typedef struct wn_arrow {
    wend_cell cell;
    int32_t side; /* the one way out, as in grid/directions.h */
} wn_arrow;

/* All zero has none. Every cell in it is on the map. */
typedef struct wn_features {
    WN_LIST(wn_step) steps; /* empty for the four or eight usual moves */
    int64_t uses[WN_MOST_LIMITED_SETS];
    int32_t limited_sets;
    WN_LIST(wn_link) links;
    WN_LIST(wn_lock_cell) locks;
    WN_LIST(wn_arrow) arrows;
    double keep_away; /* in cells, or 0 */
} wn_features;

/* The general search keeps all budgets in one word. This is the share of one, or 0 for a budget
 * that is larger than any route which that search can hold. */
WN_INLINE int wn_budget_bits(int64_t amount) {
    return amount >> 29 ? 0 : wn_highest_bit(2 * (uint64_t)amount + 1) + 1;
}

/* Replaces the features, and reuses their memory if the heap is the same as before. */
wend_status wn_find_features(const wend_query *query, const wend_map *map, wn_heap *heap,
                             wn_features *features, wend_error *error);
