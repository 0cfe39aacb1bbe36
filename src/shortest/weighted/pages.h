/* Memory for the cells of a map, in pages that exist only once they are asked for. A page serves a
 * block of cells, which is square unless the map is thinner. Clearing costs as much as the pages in
 * use, and keeps their memory, so a short search on a huge map pays only for its own area. */
#pragma once

#include "base/run.h"
#include "grid/map.h"

/* All zero has no pages. */
typedef struct wn_pages {
    wn_run *run;
    wn_heap *heap;
    int row_bits; /* a block has 2^row_bits rows and 2^col_bits columns */
    int col_bits;
    uint32_t across;  /* blocks in a row of them */
    void **directory; /* by block, in reading order; NULL for one without a page */
    size_t directory_size;
    WN_LIST(size_t) numbers; /* of the blocks that were given a page */
    WN_LIST(void *) made;    /* all but the first `used` are spare */
    size_t used;
    void *given_back; /* more spare ones, each of which begins with a pointer to the next */
} wn_pages;

/* Takes back every page, and cuts the map into blocks of 2^bits cells. The heap must be the same
 * each time. False means that the run has stopped. */
bool wn_pages_reset(wn_pages *pages, wn_run *run, wn_heap *heap, const wend_map *map, int bits);

/* Gives a block a page of `size` bytes, which must be the same each time, for the caller to fill.
 * NULL means that the run has stopped. */
void *wn_pages_add(wn_pages *pages, size_t number, size_t size);

/* Lets the page of a block serve another, and puts `stand_in` in its place in the directory. */
void wn_pages_give_back(wn_pages *pages, size_t number, void *stand_in);

WN_INLINE size_t wn_page_of(const wn_pages *pages, wend_cell cell) {
    size_t number = (size_t)(cell.row >> pages->row_bits) * pages->across +
                    (size_t)(cell.col >> pages->col_bits);
    WN_ASSERT(number < pages->directory_size);
    return number;
}

/* The cells of a block are in reading order too. Take this modulo the cells of a block. */
WN_INLINE uint32_t wn_place_in_page(const wn_pages *pages, wend_cell cell) {
    return (uint32_t)cell.row << pages->col_bits | (cell.col & ((1U << pages->col_bits) - 1));
}

/* The top left cell of a block. */
WN_INLINE wend_cell wn_page_origin(const wn_pages *pages, uint32_t number) {
    return (wend_cell){(int32_t)(number / pages->across << pages->row_bits),
                       (int32_t)(number % pages->across << pages->col_bits)};
}
