#include "shortest/plain/direct_row.h"

#if WN_X86
#include <immintrin.h>
#endif

/* A layer on its way along the row. `lower` is the layer below it, which is on this row already. */
typedef struct progress {
    uint64_t *layer;
    const uint64_t *lower; /* NULL for the lowest */
    int64_t word;
    uint64_t carry;       /* whether a run of open cells goes on into that word */
    uint64_t lower_carry; /* whether the layer below holds the cell before that word */
} progress;

typedef void (*advance_fn)(const wn_direct_row *row, progress *at, bool has_lower, bool with_route);

WN_INLINE void advance_by_words(const wn_direct_row *row, progress *at, bool has_lower,
                                bool with_route) {
    for (int64_t w = at->word; w < row->end; w++) {
        uint64_t below = has_lower ? at->lower[w] : 0, before = at->layer[w];
        uint64_t by_row = before & row->open[w];
        if (has_lower) by_row |= row->lower_before[w] & row->wall[w];
        uint64_t seeds = by_row | ((below << 1 | at->lower_carry) & row->wall[w]);
        uint64_t runs = row->open[w] | seeds;
        uint64_t sum = runs + seeds;
        at->layer[w] = (((sum + at->carry) ^ runs) & runs) | seeds;
        at->carry = (sum < runs) | (sum + at->carry < sum);
        at->lower_carry = below >> 63;
        row->lower_before[w] = before;
        if (with_route) row->by_row[w] = (has_lower ? row->by_row[w] : 0) | (by_row & ~below);
    }
}

WN_INLINE void advance_layers(advance_fn advance, wn_direct_row row, uint64_t *layers, int count,
                              bool with_route) {
    advance(&row, &(progress){layers, NULL, .word = row.first}, false, with_route);
    for (int k = 1; k < count; k++, layers += row.words)
        advance(&row, &(progress){layers + row.words, layers, .word = row.first}, true, with_route);
}

void wn_advance_layers_portable(const wn_direct_row *row, uint64_t *layers, int count) {
    if (row->by_row) advance_layers(advance_by_words, *row, layers, count, true);
    else advance_layers(advance_by_words, *row, layers, count, false);
}

#if WN_X86
typedef uint64_t four_words __attribute__((vector_size(32), aligned(8), may_alias));

WN_AVX2 WN_INLINE four_words load(const uint64_t *words) { return *(const four_words *)words; }
WN_AVX2 WN_INLINE uint64_t top_bits(four_words words) {
    return (uint64_t)_mm256_movemask_pd((__m256d)words);
}

/* Word i is bit i of `bits`. */
WN_AVX2 WN_INLINE four_words low_bits(uint64_t bits) {
    return ((four_words){0} + bits) >> (four_words){0, 1, 2, 3} & 1;
}

/* The same, four words at a time. Each word is added by itself, and one more addition, of a bit for
 * each, finds the carries between them: a carry passes through a sum that is all ones. */
WN_AVX2 WN_INLINE void advance_by_vectors(const wn_direct_row *row, progress *at, bool has_lower,
                                          bool with_route) {
    for (; at->word + 4 <= row->end; at->word += 4) {
        const int64_t w = at->word;
        four_words open = load(row->open + w), before = load(at->layer + w), below = {0};
        four_words by_row = before & open, seeds = by_row;
        if (has_lower) {
            below = load(at->lower + w);
            uint64_t last_cells = top_bits(below) << 1 | at->lower_carry;
            at->lower_carry = last_cells >> 4;
            by_row |= load(row->lower_before + w) & load(row->wall + w);
            seeds = by_row | ((below << 1 | low_bits(last_cells)) & load(row->wall + w));
        }
        four_words runs = open | seeds, sum = runs + seeds;
        uint64_t passing = top_bits((four_words)(sum == UINT64_MAX));
        uint64_t carries = ((top_bits(seeds | (runs & ~sum)) << 1 | at->carry) + passing) ^ passing;
        at->carry = carries >> 4;
        *(four_words *)(at->layer + w) = (((sum + low_bits(carries)) ^ runs) & runs) | seeds;
        *(four_words *)(row->lower_before + w) = before;
        if (with_route)
            *(four_words *)(row->by_row + w) =
                (has_lower ? load(row->by_row + w) : below) | (by_row & ~below);
    }
    advance_by_words(row, at, has_lower, with_route);
}

WN_AVX2 void wn_advance_layers_avx2(const wn_direct_row *row, uint64_t *layers, int count) {
    if (row->by_row) advance_layers(advance_by_vectors, *row, layers, count, true);
    else advance_layers(advance_by_vectors, *row, layers, count, false);
}
#endif
