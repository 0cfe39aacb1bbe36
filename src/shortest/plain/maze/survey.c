/* Guesses from a few rows whether a map has few loops. A wrong guess costs only time.
 *
 * By Euler's formula, the loops less the trees are the pairs of open neighbours less the open
 * cells. Noise can have as many loops as trees, but then many of its loops are open squares of
 * 2 x 2 cells, so those are counted too. */
#include "shortest/plain/maze/lattice.h"

enum {
    LEAST_SIDE = 64,
    BANDS = 12,
    MOST_WORDS_A_BAND = 64,
    CELLS_A_LOOP = 64,
    CELLS_AN_ODD_ONE = 8
};

typedef struct tally {
    int64_t cells;
    int64_t open[2][2]; /* by the parity of the row and of the column */
    int64_t pairs;
    int64_t squares;
} tally;

static void count_row(tally *seen, const wend_map *map, int64_t row, int64_t first, int64_t end) {
    const uint64_t *open = map->open + row * map->stride;
    for (const uint64_t *word = open + first; word < open + end; word++) {
        uint64_t across = *word & wn_to_right(word);
        uint64_t down = *word & word[map->stride];
        seen->cells += wn_min(64, map->cols - 64 * (word - open));
        seen->open[row & 1][0] += wn_popcount(*word & wn_every_other_column(0));
        seen->open[row & 1][1] += wn_popcount(*word & wn_every_other_column(1));
        seen->pairs += wn_popcount(across) + wn_popcount(down);
        seen->squares += wn_popcount(across & down & wn_to_right(word + map->stride));
    }
}

/* On a lattice nearly all sites are open, and nearly no pillars. */
static wn_lattice fit_lattice(const tally *seen) {
    int64_t quarter = seen->cells / 4;
    for (int32_t row = 0; row < 2; row++)
        for (int32_t col = 0; col < 2; col++)
            if (quarter - seen->open[row][col] + seen->open[!row][!col] <
                quarter / CELLS_AN_ODD_ONE)
                return (wn_lattice){{row, col}, true};
    return (wn_lattice){{0, 0}, false};
}

bool wn_survey(const wend_map *map, wn_lattice *lattice) {
    /* Six rows are a whole number of periods, for walls that are one cell thick or two. */
    enum { ROWS_A_BAND = 6 };
    if (wn_min(map->rows, map->cols) < LEAST_SIDE) return false;
    tally seen = {0};
    int64_t words = wn_min(map->stride, MOST_WORDS_A_BAND);
    for (int64_t band = 0; band < BANDS; band++) {
        int64_t top = (map->rows - ROWS_A_BAND) * (2 * band + 1) / (2 * BANDS);
        int64_t first = (map->stride - words) * band / (BANDS - 1);
        for (int64_t row = top; row < top + ROWS_A_BAND; row++)
            count_row(&seen, map, row, first, first + words);
    }
    int64_t open = seen.open[0][0] + seen.open[0][1] + seen.open[1][0] + seen.open[1][1];
    *lattice = fit_lattice(&seen);
    return wn_max(seen.squares, wn_abs(seen.pairs - open)) < open / CELLS_A_LOOP;
}
