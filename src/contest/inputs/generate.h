/* Makes legal mazes. A seed gives the same ones on every machine. */
#ifndef WN_CONTEST_INPUTS_GENERATE_H
#define WN_CONTEST_INPUTS_GENERATE_H

#include "contest/inputs/patterns.h"

typedef struct wn_size {
    int32_t rows;
    int32_t cols;
} wn_size;

/* A legal size of at most `most_cells`, and seldom under half of that. If the judge allows none so
 * small, its smallest. */
wn_size wn_pick_size(const wn_judge *judge, int64_t most_cells, wn_random *random);

/* The legal size with so many rows, or the nearest number allowed, and the most columns. */
wn_size wn_widest_size(const wn_judge *judge, int32_t rows);

/* The legal size with the most cells that is closest to a square. */
wn_size wn_largest_size(const wn_judge *judge);

/* Adds a maze of a legal size to the input. With `at_limits` it has the most breaks that still
 * matter, and its ends lie far apart. */
wn_maze *wn_generate(wn_input *input, wn_size size, wn_pattern pattern, bool at_limits,
                     wn_random *random);

#endif
