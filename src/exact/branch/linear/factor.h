/* Solves with a sparse square matrix whose columns are replaced one at a time: an LU factorisation
 * by Markowitz's rule, followed by one elementary matrix for each replacement. */
#pragma once

#include "base/run.h"

typedef struct wn_term {
    int32_t index;
    float value; /* a small whole number */
} wn_term;

typedef struct wn_terms {
    const wn_term *items;
    int32_t count;
} wn_terms;

/* Anything smaller is rounding error. */
#define WN_NEGLIGIBLE 1e-11

typedef struct wn_nonzero {
    int32_t index;
    double value;
} wn_nonzero;

/* An eta is one step of a solve: item `from`, times `scale`, becomes item `to`, and that many times
 * the entries come off the other items. An eta file is a list of them. */
typedef struct wn_eta {
    int32_t from;
    int32_t to;
    int32_t first; /* its entries */
    int32_t end;
    double scale;
} wn_eta;

typedef struct wn_eta_file {
    wn_eta *items;
    size_t count;
    size_t capacity;
    WN_LIST(wn_nonzero) entries;
} wn_eta_file;

typedef struct wn_factor {
    wn_run *run;
    int32_t size;
    struct wn_eliminator *eliminator;
    wn_eta_file lower; /* these three are in the order of the pivots */
    wn_eta_file upper_by_row;
    wn_eta_file upper_by_column;
    wn_eta_file replacements; /* one for each column replaced since the matrix was factorised */
} wn_factor;

/* For matrices of up to `most` rows. */
bool wn_factor_open(wn_factor *factor, wn_run *run, int32_t most);

/* False if the matrix is singular or nearly so, or if the run has stopped. */
bool wn_factor_build(wn_factor *factor, const wn_terms *columns, int32_t size);

/* B x = b: `by_row` holds b and is left all zero, and `by_column` receives x. */
void wn_factor_solve(wn_factor *factor, double *by_row, double *by_column);

/* y B = c: `by_column` holds c and is left all zero, and `by_row` receives y. */
void wn_factor_solve_transposed(wn_factor *factor, double *by_column, double *by_row);

/* Replaces a column by one whose wn_factor_solve gave `solved`. */
void wn_factor_replace(wn_factor *factor, int32_t column, const double *solved);

/* Undoes all the replacements but the first so many. */
void wn_factor_take_back(wn_factor *factor, size_t replacements_kept);

/* Adds an eta with room for so many entries, which the second function then appends to it. */
WN_INLINE bool wn_eta_begin(wn_run *run, wn_eta_file *etas, int32_t from, int32_t to, double scale,
                            int32_t room) {
    int32_t first = (int32_t)etas->entries.count;
    return WN_RESERVE(run, &etas->entries, room) &&
           WN_APPEND(run, etas, (wn_eta){from, to, first, first, scale});
}

WN_INLINE void wn_eta_add(wn_eta_file *etas, int32_t index, double value) {
    WN_ASSERT(etas->entries.count < etas->entries.capacity);
    etas->entries.items[etas->entries.count++] = (wn_nonzero){index, value};
    etas->items[etas->count - 1].end++;
}
