/* A linear programme: the most that a weighted sum of variables between 0 and 1 can be, when each
 * row of terms adds up to something within its limits. All the given numbers are whole.
 *
 * It is solved in floating point, but nothing rests on that: wn_programme_bound is exact, and holds
 * whatever the solver has done. */
#ifndef WN_EXACT_LINEAR_PROGRAMME_H
#define WN_EXACT_LINEAR_PROGRAMME_H

#include "exact/linear/factor.h"

/* Exact bounds are in these parts of a unit. */
#define WN_BOUND_UNIT (INT64_C(1) << 20)

/* Breaking ties moves the solver's objective by less than this. */
#define WN_MOST_DISTURBANCE 0.075

typedef struct wn_variable {
    double value;
    double low;
    double high;
    double cost;    /* to be minimised: the weight negated, and a little disturbed to break ties */
    double reduced; /* cost */
    int32_t slot;   /* in the basis, or WEND_NONE */
    int32_t idle;   /* for a row: the tidyings in a row at which it was slack */
} wn_variable;

/* What a solve changes. */
typedef struct wn_vertex {
    wn_variable *variables; /* those of the columns, then one for the sum of each row */
    int32_t *basis;
    double *edge_weights; /* by slot: the squared length of its row of the inverse */
    double objective;     /* no solution has a greater weighted sum, give or take rounding */
} wn_vertex;

typedef struct wn_programme {
    wn_run *run;
    int32_t columns;
    int32_t rows;
    int32_t most_rows;
    const int32_t *weights;

    wn_term *row_terms;
    size_t row_terms_capacity;
    int32_t *row_starts;
    wn_term *column_terms; /* the same the other way, and then -1 for each row's own variable */
    size_t column_terms_capacity;
    int32_t *column_starts;

    wn_vertex vertex;
    wn_vertex saved; /* during a probe */
    wn_factor *factor;
    bool rows_changed;
    bool limits_changed;
    double *duals;    /* by row, after a solve */
    int64_t *margins; /* by column, after wn_programme_bound: see there */

    /* Scratch for the simplex method. The first two are all zero between uses. */
    double *given;
    double *pivot_row;
    int32_t *pivot_row_items;
    int32_t pivot_row_count;
    double *inverse_row;
    double *pivot_column;
    double *products;
    wn_terms *basis_columns;
} wn_programme;

/* It borrows the weights, and has no rows yet. False means that the run has stopped. */
bool wn_programme_open(wn_programme *programme, wn_run *run, const int32_t *weights,
                       int32_t columns, int32_t most_rows);

/* Breaks ties between solutions in favour of this column's high or low limit. */
void wn_programme_prefer(wn_programme *programme, int32_t column, bool high);

/* False if there is no room, or if the run has stopped. */
bool wn_programme_add_row(wn_programme *programme, wn_terms terms, int32_t low, int32_t high);

/* Drops the rows from `first` on that have been slack at more than `patience` calls running. */
void wn_programme_tidy(wn_programme *programme, int32_t first, int32_t patience);

void wn_programme_limit(wn_programme *programme, int32_t column, int32_t low, int32_t high);

/* Brings the terms by column up to date. False means that the run has stopped. */
bool wn_programme_transpose(wn_programme *programme);

/* No solution has a weighted sum of more than this many parts of WN_BOUND_UNIT. It also sets each
 * column's margin: the bound falls by so much if a column with a positive margin is held at its
 * low limit, or one with a negative margin at its high limit. */
int64_t wn_programme_bound(wn_programme *programme);

WN_INLINE double wn_value(const wn_programme *programme, int32_t column) {
    return programme->vertex.variables[column].value;
}

WN_INLINE bool wn_is_fixed(const wn_programme *programme, int32_t column) {
    return programme->vertex.variables[column].low == programme->vertex.variables[column].high;
}

WN_INLINE wn_terms wn_row_terms(const wn_programme *programme, int32_t row) {
    const int32_t *starts = programme->row_starts;
    return (wn_terms){programme->row_terms + starts[row], starts[row + 1] - starts[row]};
}

WN_INLINE wn_terms wn_column_terms(const wn_programme *programme, int32_t variable) {
    const int32_t *starts = programme->column_starts;
    return (wn_terms){programme->column_terms + starts[variable],
                      starts[variable + 1] - starts[variable]};
}

#endif
