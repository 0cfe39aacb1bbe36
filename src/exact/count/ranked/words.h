/* The ways in which the pieces of a route can pair the edges that they use on a frontier.
 *
 * Pieces cannot cross, so the pairs nest as brackets do. A piece that holds an end of the route has
 * one edge on the frontier, and no partner. A word has a letter for each edge that is used:
 *
 *     S-+ +---+     two pieces among the visited cells
 *       | |   |
 *       E (   )     their word
 *
 * There are few words: 4,862 of 17 letters with one E. So they are simply listed, and the rank of a
 * word is its place in the list of its length. */
#pragma once

#include "base/run.h"

enum { WN_LONGEST_WORD = 31 };

/* Which words there are. Once both ends are visited, the empty word stands for a whole route. */
typedef struct wn_grammar {
    int ends;    /* how many letters are E */
    bool nested; /* whether an E may lie within brackets */
} wn_grammar;

/* Sets `counts[length]` for each length up to `longest`. */
void wn_words_count(wn_grammar grammar, int longest, double *counts);

/* How many states have `cols` edges, of which at most `most_used` are used, given those counts. */
double wn_count_states(const double *word_counts, int cols, int most_used);

typedef struct wn_words {
    uint32_t count[WN_LONGEST_WORD + 2]; /* by length; 0 past the longest */
    uint64_t
        *list[WN_LONGEST_WORD + 2]; /* ascending, with two bits a letter and the first lowest */
} wn_words;

bool wn_words_list(wn_words *words, wn_grammar grammar, int longest, wn_run *run);

/* What can happen at one place in a word. */
typedef enum wn_edit {
    WN_INSERT_PAIR, /* a piece begins:               E()  ->  E(()) */
    WN_JOIN_TWO,    /* two pieces meet:              E()  ->  E, by the first two letters */
    WN_INSERT_END,  /* a piece begins at an end:     ()   ->  E() */
    WN_STOP_AT_END  /* a piece runs into an end:     ()   ->  E */
} wn_edit;

typedef struct wn_rank_pair {
    uint32_t from, to;
} wn_rank_pair;

/* One edit at one place, for all the words of one length. A word that it does not suit is left out,
 * as when a join would close a loop. */
typedef struct wn_rank_map {
    const wn_rank_pair *pairs;
    size_t count;
} wn_rank_map;

/* The maps of an edit, at wn_map_index. It leaves at most `most_others` letters where they are. */
wn_rank_map *wn_words_map(const wn_words *from, const wn_words *to, wn_edit edit, int most_others,
                          wn_run *run);

/* For words with so many other letters, of which `place` come before the edit. */
WN_INLINE size_t wn_map_index(int others, int place) {
    return (size_t)others * (others + 1) / 2 + place;
}
