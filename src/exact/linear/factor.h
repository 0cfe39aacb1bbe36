/* Solves with a sparse square matrix whose columns are replaced one at a time: an LU factorisation
 * by Markowitz's rule, followed by one elementary matrix for each replacement. */
#ifndef WN_EXACT_LINEAR_FACTOR_H
#define WN_EXACT_LINEAR_FACTOR_H

#include "base/run.h"

typedef struct wn_term {
    int32_t index;
    float value; /* a small whole number */
} wn_term;

typedef struct wn_terms {
    const wn_term *items;
    int32_t count;
} wn_terms;

typedef struct wn_factor wn_factor;

/* For matrices of up to `most` rows. NULL means that the run has stopped. */
wn_factor *wn_factor_open(wn_run *run, int32_t most);

/* False if the matrix is singular or nearly so, or if the run has stopped. */
bool wn_factor_build(wn_factor *factor, const wn_terms *columns, int32_t size);

/* B x = b: `by_row` holds b and is left all zero, and `by_column` receives x. */
void wn_factor_solve(wn_factor *factor, double *by_row, double *by_column);

/* y B = c: `by_column` holds c and is left all zero, and `by_row` receives y. */
void wn_factor_solve_transposed(wn_factor *factor, double *by_column, double *by_row);

/* Replaces a column by one whose wn_factor_solve gave `solved`. */
void wn_factor_replace(wn_factor *factor, int32_t column, const double *solved);

/* The replacements since it was built, of which the latest can be taken back. */
int32_t wn_factor_replacements(const wn_factor *factor);
void wn_factor_take_back(wn_factor *factor, int32_t replacements_kept);

#endif
