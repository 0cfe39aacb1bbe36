/* Numbers the states of a frontier without a table. A state is a Motzkin word (brackets and blanks)
 * with a known number of plugs that lead to ends, and its rank is its place in dictionary order.
 * With three plugs and no ends, the words are "...", ".()", "(.)" and "().", ranked 0 to 3. So the
 * words that share a prefix have consecutive ranks. */
#pragma once

#include "exact/count/numbers.h"
#include "exact/frontier/transition.h"

/* Any longer, and there are more than 2^32 words. */
enum { WN_LONGEST_WORD = 24 };

/* A place in a word, and all that the letters before it mean for those after. */
typedef struct wn_word_context {
    int at;
    int depth;
    int ends_left;
} wn_word_context;

typedef struct wn_words {
    int length;
    int ends;
    bool nested; /* whether a plug to an end may lie within brackets */
    /* By context: the ways to finish that go on with each letter or an earlier one. */
    uint64_t up_to[WN_LONGEST_WORD + 1][WN_LONGEST_WORD / 2 + 1][3][4];
} wn_words;

void wn_words_begin(wn_words *words, int length, int ends, bool nested);

WN_INLINE wn_word_context wn_words_start(const wn_words *words) {
    return (wn_word_context){.ends_left = words->ends};
}

/* The ways to finish a word: none if the prefix was not legal. */
WN_INLINE uint64_t wn_words_endings(const wn_words *words, wn_word_context context) {
    if ((unsigned)context.depth > WN_LONGEST_WORD / 2 || context.ends_left < 0) return 0;
    return words->up_to[context.at][context.depth][context.ends_left][WN_OPENS];
}

WN_INLINE uint64_t wn_words_count(const wn_words *words) {
    return wn_words_endings(words, wn_words_start(words));
}

WN_INLINE wn_word_context wn_words_after(const wn_words *words, wn_word_context context,
                                         wn_plug plug) {
    int ends_left = context.ends_left - (plug == WN_TO_END);
    if (plug == WN_TO_END && context.depth && !words->nested) ends_left = -1;
    return (wn_word_context){context.at + 1, context.depth + wn_depth_change(plug), ends_left};
}

/* Of the ways to finish a legal prefix, those that go on with an earlier letter than this. */
WN_INLINE uint64_t wn_words_before(const wn_words *words, wn_word_context context, wn_plug plug) {
    const uint64_t *up_to = words->up_to[context.at][context.depth][context.ends_left];
    return up_to[(plug + 3) % 4] & -(uint64_t)(plug != WN_UNUSED);
}

/* Among the words that pass through a context, those that go on with certain letters. */
typedef struct wn_word_span {
    uint64_t first;
    uint64_t count;
} wn_word_span;

/* The letters are those of `plugs` from the context up to `end`. */
wn_word_span wn_words_span(const wn_words *words, wn_word_context context, uint64_t plugs, int end);

/* The word with this rank. A whole word's span begins at its rank. */
uint64_t wn_words_unrank(const wn_words *words, uint64_t rank);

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
    WN_LIST(uint32_t) prefixes;
    WN_LIST(wn_operation) operations;
} wn_prefix_group;

/* The transfer matrix of a cell that is not an end: what visiting it does to the counts of all
 * states, as operations on runs of consecutive ranks. It depends only on the cell's column. */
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
