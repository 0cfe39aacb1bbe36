/* An array of keys that holds only the pages that were written. Clearing it costs as much as those
 * pages, so a short search on a huge map pays for its own area. */
#ifndef WN_SHORTEST_WEIGHTED_TABLE_H
#define WN_SHORTEST_WEIGHTED_TABLE_H

#include "base/run.h"
#include "shortest/weighted/key.h"

enum { WN_PAGE_BITS = 6, WN_PAGE_KEYS = 1 << WN_PAGE_BITS };

typedef struct wn_page {
    wn_key *keys;
    size_t number; /* its place in the directory */
} wn_page;

/* All zero is a table of no size. */
typedef struct wn_key_table {
    wn_key **directory; /* by page number */
    size_t directory_size;
    wn_page *pages; /* the first `used` are in the directory, and the rest are spare */
    size_t used;
    size_t count;
    size_t capacity;
} wn_key_table;

/* Makes it `size` times WN_NO_KEY. False means that the run has stopped. */
bool wn_table_reset(wn_key_table *table, wn_run *run, wn_heap *heap, int64_t size);

wn_key *wn_table_add_page(wn_key_table *table, wn_run *run, wn_heap *heap, size_t number);

WN_INLINE wn_key wn_table_get(const wn_key_table *table, int64_t index) {
    WN_ASSERT((size_t)(index >> WN_PAGE_BITS) < table->directory_size);
    const wn_key *keys = table->directory[index >> WN_PAGE_BITS];
    return keys ? keys[index & (WN_PAGE_KEYS - 1)] : WN_NO_KEY;
}

/* The place of a key, which lasts until the next reset. NULL means that the run has stopped. */
WN_INLINE wn_key *wn_table_slot(wn_key_table *table, wn_run *run, wn_heap *heap, int64_t index) {
    wn_key *keys = table->directory[index >> WN_PAGE_BITS];
    if (WN_UNLIKELY(!keys)) {
        keys = wn_table_add_page(table, run, heap, (size_t)(index >> WN_PAGE_BITS));
        if (!keys) return NULL;
    }
    return &keys[index & (WN_PAGE_KEYS - 1)];
}

#endif
