/* Numbers the states of a frontier without a table. A state is a Motzkin word (brackets and blanks)
 * with a known number of plugs that lead to ends, and its rank is its place in dictionary order.
 * With three plugs and no ends, the words are "...", ".()", "(.)" and "().", ranked 0 to 3. So the
 * words that share a prefix have consecutive ranks. */
#ifndef WN_EXACT_COUNT_RANKED_WORDS_H
#define WN_EXACT_COUNT_RANKED_WORDS_H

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

#endif
