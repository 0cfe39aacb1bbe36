#include "shortest/weighted/table.h"

#include <string.h>

enum { MOST_PAGES_AT_ONCE = 1024 };

bool wn_table_reset(wn_key_table *table, wn_run *run, wn_heap *heap, const wend_map *map) {
    while (table->used) {
        table->directory[table->pages.items[--table->used].number] = NULL;
        if (!wn_spend(run, 1)) return false;
    }
    table->run = run;
    table->heap = heap;
    table->row_bits = map->rows < 8 ? 0 : map->cols < 8 ? WN_PAGE_BITS : WN_PAGE_BITS / 2;
    table->pages_across = ((map->cols - 1) >> (WN_PAGE_BITS - table->row_bits)) + 1;
    size_t needed = wn_page_of(table, (wend_cell){map->rows - 1, map->cols - 1}) + 1;
    if (needed <= table->directory_size) return true;
    wn_heap_release(heap, table->directory);
    table->directory = wn_heap_take_zeroed(heap, needed, sizeof(wn_key *));
    table->directory_size = table->directory ? needed : 0;
    return wn_run_require(run, heap, table->directory);
}

static bool add_spare_pages(wn_key_table *table) {
    size_t more = (size_t)wn_min((int64_t)table->pages.count / 2 + 2, MOST_PAGES_AT_ONCE);
    if (!WN_RESERVE_IN(table->run, table->heap, &table->pages, more)) return false;
    wn_key *keys = wn_heap_take(table->heap, more * WN_PAGE_KEYS, sizeof *keys);
    for (size_t i = 0; keys && i < more; i++)
        table->pages.items[table->pages.count++].keys = keys + i * WN_PAGE_KEYS;
    return wn_run_require(table->run, table->heap, keys);
}

wn_key *wn_table_add_page(wn_key_table *table, size_t number) {
    if (!wn_spend(table->run, WN_PAGE_KEYS)) return NULL;
    if (table->used == table->pages.count && !add_spare_pages(table)) return NULL;
    wn_page *page = &table->pages.items[table->used++];
    page->number = number;
    table->directory[number] = page->keys;
    return memset(page->keys, 0xff, WN_PAGE_KEYS * sizeof *page->keys);
}
