/* Multiplies the counts of blocks, as polynomials in the number of moves. It works in base 10^9, so
 * the result is printed without a long division. */
#pragma once

#include "exact/count/numbers.h"

typedef struct wn_polynomial {
    uint32_t *digits; /* `stride` for each term, lowest first */
    size_t terms;
    size_t stride;
    size_t width; /* no term has more digits than this */
    size_t capacity;
} wn_polynomial;

/* Term k of `total` counts the routes of `least_moves` + 2k moves. */
typedef struct wn_product {
    wn_polynomial total;
    wn_polynomial pending; /* small factors are gathered here, to pass over `total` less often */
    wn_polynomial factor, spare;
    int64_t least_moves;
    size_t most_terms; /* the later ones are dropped */
} wn_product;

/* Starts at 1. Its memory outlasts a rewind to any later mark. */
bool wn_product_begin(wn_product *product, wn_run *run, size_t most_terms);

/* The counts must not all be 0. This overwrites them. */
bool wn_product_multiply(wn_product *product, wn_run *run, wn_counts result);

/* Brings `total` up to date. */
bool wn_product_end(wn_product *product, wn_run *run);

/* The sum of the terms from `first` to before `end`, in decimal, in memory from `heap`. Terms past
 * the last are 0. */
char *wn_product_text(wn_product *product, size_t first, size_t end, wn_run *run, wn_heap *heap);

/* The same for one number in binary. */
char *wn_number_text(wn_run *run, const uint64_t *number, size_t width, wn_heap *heap);
