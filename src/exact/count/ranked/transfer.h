/* The transfer matrix of a cell that is not an end: what visiting it does to the counts of all
 * states, as operations on runs of consecutive ranks. It depends only on the cell's column. */
#ifndef WN_EXACT_COUNT_RANKED_TRANSFER_H
#define WN_EXACT_COUNT_RANKED_TRANSFER_H

#include "exact/count/numbers.h"
#include "exact/count/ranked/words.h"

/* Named for what happens to the two plugs of the cell. */
typedef enum wn_action {
    WN_PASS,  /* `a` has only the left plug and `b` only the right: each gets their sum */
    WN_BEGIN, /* `a` has neither. `b` is a pair, which would close a loop, and is replaced by `a` */
    WN_JOIN,  /* `a` has both: it is added to `b`, and cleared */
    WN_DROP   /* `a` has both, and both lead to ends: it is cleared */
} wn_action;

typedef struct wn_operation {
    wn_action action;
    uint32_t a, b, length;
} wn_operation;

/* Prefixes with one context share their operations, whose ranks count from the prefix's first. */
typedef struct wn_prefix_group {
    uint32_t *prefixes;
    size_t prefix_count, prefix_capacity;
    wn_operation *operations;
    size_t operation_count, operation_capacity;
} wn_prefix_group;

typedef struct wn_transfer {
    wn_prefix_group groups[WN_LONGEST_WORD / 2 + 1][3]; /* by depth and by ends left */
    wn_prefix_group
        leftwards; /* the joins that change the prefix, with whole ranks; they come last */
} wn_transfer;

/* For the cell whose plugs are `at` and `at` + 1. */
wn_transfer *wn_transfer_make(const wn_words *words, int at, wn_run *run);

/* `outputs` has a bit for each of the two plugs that may be used afterwards. */
bool wn_transfer_apply(const wn_transfer *transfer, unsigned outputs, wn_numbers *counts,
                       wn_run *run);

#endif
