/* A key for each cell of a map, in pages of 64 cells that exist only once they are written.
 * Clearing it costs as much as those pages, so a short search on a huge map pays only for its own
 * area. */
#pragma once

#include "base/run.h"
#include "grid/map.h"
#include "shortest/weighted/key.h"

enum { WN_PAGE_BITS = 6, WN_PAGE_KEYS = 1 << WN_PAGE_BITS };

typedef struct wn_page {
    wn_key *keys;
    size_t number; /* its place in the directory */
} wn_page;

/* All zero is a table of no size. */
typedef struct wn_key_table {
    wn_run *run;
    wn_heap *heap;
    int row_bits; /* a page is a block of 2^row_bits rows: 8 x 8 cells, unless the map is thinner */
    int64_t pages_across;
    wn_key **directory;
    size_t directory_size;
    WN_LIST(wn_page) pages; /* the first `used` are in the directory, and the rest are spare */
    size_t used;
} wn_key_table;

/* Gives every cell of the map WN_NO_KEY. False means that the run has stopped. */
bool wn_table_reset(wn_key_table *table, wn_run *run, wn_heap *heap, const wend_map *map);

wn_key *wn_table_add_page(wn_key_table *table, size_t number);

WN_INLINE size_t wn_page_of(const wn_key_table *table, wend_cell cell) {
    return (size_t)((cell.row >> table->row_bits) * table->pages_across +
                    (cell.col >> (WN_PAGE_BITS - table->row_bits)));
}

WN_INLINE size_t wn_place_in_page(const wn_key_table *table, wend_cell cell) {
    const int col_bits = WN_PAGE_BITS - table->row_bits;
    return ((size_t)cell.row << col_bits | (cell.col & ((1U << col_bits) - 1))) % WN_PAGE_KEYS;
}

WN_INLINE wn_key wn_table_get(const wn_key_table *table, wend_cell cell) {
    WN_ASSERT(wn_page_of(table, cell) < table->directory_size);
    const wn_key *keys = table->directory[wn_page_of(table, cell)];
    return keys ? keys[wn_place_in_page(table, cell)] : WN_NO_KEY;
}

/* The place of a key, which lasts until the next reset. NULL means that the run has stopped. */
WN_INLINE wn_key *wn_table_slot(wn_key_table *table, wend_cell cell) {
    wn_key *keys = table->directory[wn_page_of(table, cell)];
    if (WN_UNLIKELY(!keys)) keys = wn_table_add_page(table, wn_page_of(table, cell));
    return keys ? &keys[wn_place_in_page(table, cell)] : NULL;
}
