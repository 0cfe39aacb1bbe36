#include "shortest/weighted/pages.h"

#include <string.h>

/* A large block may well take a whole huge page of the system. So pages are made a few at a time at
 * first, and then as many as fit in that, with room for the allocator's own headers. */
enum { FEW_BYTES = 256 << 10, MOST_BYTES_AT_ONCE = (2 << 20) - 1024 };

static int bits_to_count(int32_t count) { return wn_highest_bit(2 * (uint64_t)count - 1); }

bool wn_pages_reset(wn_pages *pages, wn_run *run, wn_heap *heap, const wend_map *map, int bits) {
    WN_ASSERT(!pages->heap || pages->heap == heap);
    while (pages->numbers.count) {
        pages->directory[pages->numbers.items[--pages->numbers.count]] = NULL;
        if (!wn_spend(run, 1)) return false;
    }
    pages->used = 0;
    pages->given_back = NULL;
    pages->run = run;
    pages->heap = heap;
    pages->row_bits =
        (int)wn_min(bits_to_count(map->rows), wn_max(bits / 2, bits - bits_to_count(map->cols)));
    pages->col_bits = bits - pages->row_bits;
    pages->across = (uint32_t)((map->cols - 1) >> pages->col_bits) + 1;
    size_t needed = ((size_t)((map->rows - 1) >> pages->row_bits) + 1) * pages->across;
    if (needed <= pages->directory_size) return true;
    wn_heap_release(heap, pages->directory);
    pages->directory = wn_heap_take_zeroed(heap, needed, sizeof(void *));
    pages->directory_size = pages->directory ? needed : 0;
    return wn_run_require(run, heap, pages->directory);
}

static bool make_spare_pages(wn_pages *pages, size_t size) {
    size_t made = pages->made.count;
    size_t more = made * size < FEW_BYTES ? made / 2 + 1 : MOST_BYTES_AT_ONCE / size;
    if (more > pages->directory_size - made) more = pages->directory_size - made;
    if (!WN_RESERVE_IN(pages->run, pages->heap, &pages->made, more)) return false;
    char *memory = wn_heap_take(pages->heap, more, size);
    for (size_t i = 0; memory && i < more; i++)
        pages->made.items[pages->made.count++] = memory + i * size;
    return wn_run_require(pages->run, pages->heap, memory);
}

void *wn_pages_add(wn_pages *pages, size_t number, size_t size) {
    WN_ASSERT(!pages->directory[number] && size <= MOST_BYTES_AT_ONCE);
    if (!wn_spend(pages->run, size / 16) ||
        !WN_RESERVE_IN(pages->run, pages->heap, &pages->numbers, 1))
        return NULL;
    void *page = pages->given_back;
    if (page) memcpy(&pages->given_back, page, sizeof page);
    else if (pages->used < pages->made.count || make_spare_pages(pages, size))
        page = pages->made.items[pages->used++];
    pages->numbers.items[pages->numbers.count++] = number;
    return pages->directory[number] = page;
}

void wn_pages_give_back(wn_pages *pages, size_t number, void *stand_in) {
    void *page = pages->directory[number];
    WN_ASSERT(page && page != stand_in);
    memcpy(page, &pages->given_back, sizeof page);
    pages->given_back = page;
    pages->directory[number] = stand_in;
}
