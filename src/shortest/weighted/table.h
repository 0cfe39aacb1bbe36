/* A key for each cell of a map, in pages of 64 cells that exist only once they are written. */
#pragma once

#include <string.h>

#include "shortest/weighted/key.h"
#include "shortest/weighted/pages.h"

enum { WN_PAGE_BITS = 6, WN_PAGE_KEYS = 1 << WN_PAGE_BITS };

typedef wn_pages wn_key_table;

/* Gives every cell of the map WN_NO_KEY. False means that the run has stopped. */
WN_INLINE bool wn_table_reset(wn_key_table *table, wn_run *run, wn_heap *heap,
                              const wend_map *map) {
    return wn_pages_reset(table, run, heap, map, WN_PAGE_BITS);
}

WN_INLINE wn_key wn_table_get(const wn_key_table *table, wend_cell cell) {
    const wn_key *keys = table->directory[wn_page_of(table, cell)];
    return keys ? keys[wn_place_in_page(table, cell) % WN_PAGE_KEYS] : WN_NO_KEY;
}

/* The place of a key, which lasts until the next reset. NULL means that the run has stopped. */
WN_INLINE wn_key *wn_table_slot(wn_key_table *table, wend_cell cell) {
    wn_key *keys = table->directory[wn_page_of(table, cell)];
    if (WN_UNLIKELY(!keys)) {
        keys = wn_pages_add(table, wn_page_of(table, cell), WN_PAGE_KEYS * sizeof *keys);
        if (!keys) return NULL;
        memset(keys, 0xff, WN_PAGE_KEYS * sizeof *keys);
    }
    return &keys[wn_place_in_page(table, cell) % WN_PAGE_KEYS];
}
