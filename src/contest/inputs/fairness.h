/* Keeps questions of exact length within reach of the solutions that the judge accepts.
 *
 * Those are plain depth-first searches that test parity, and a few legal mazes would take any of
 * them past the time limit. The judge's own data cannot hold such mazes, so neither may ours. */
#ifndef WN_CONTEST_INPUTS_FAIRNESS_H
#define WN_CONTEST_INPUTS_FAIRNESS_H

#include "contest/inputs/input.h"

bool wn_parity_fits(const wn_maze *maze);

/* Lowers the moves asked for until such a search, in whatever order it tries the ways, takes about
 * `steps` at most over the whole input. Mazes of the wrong parity cost nothing, and stay. */
void wn_make_fair(wn_input *input, int64_t steps);

#endif
