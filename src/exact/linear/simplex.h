/* The dual simplex method, with steepest-edge pricing (Forrest and Goldfarb, 1992). Every step
 * keeps the objective an upper bound, so it can stop at any time; and after a new row or limit it
 * goes on from where it was. */
#ifndef WN_EXACT_LINEAR_SIMPLEX_H
#define WN_EXACT_LINEAR_SIMPLEX_H

#include "exact/linear/programme.h"

typedef enum wn_outcome {
    WN_SOLVED,
    WN_BELOW_FLOOR, /* or no solution at all */
    WN_UNFINISHED   /* the steps ran out, or the run has stopped */
} wn_outcome;

/* Takes at most so many steps, and ends once the objective is under `floor`. It leaves the duals
 * for wn_programme_bound, which alone can be relied on. */
wn_outcome wn_simplex(wn_programme *programme, double floor, int32_t steps);

/* About how far the objective of a solved programme falls, down to `floor`, if a column is held at
 * this value. It changes nothing. */
double wn_simplex_probe(wn_programme *programme, int32_t column, int32_t value, double floor,
                        int32_t steps);

#endif
