/* A linear program: the most that a weighted sum of variables between 0 and 1 can be, when each row
 * of terms adds up to something within its limits. All the given numbers are whole. It is solved in
 * floating point, but no answer rests on that: wn_lp_bound is exact, and holds whatever the solver
 * has done. */
#pragma once

#include "exact/branch/linear/factor.h"

/* Exact bounds are in these parts of a unit. */
#define WN_BOUND_UNIT (INT64_C(1) << 20)

/* Breaking ties moves the solver's objective by less than this. */
#define WN_MOST_DISTURBANCE 0.075

typedef struct wn_variable {
    double value;
    double low;
    double high;
    double cost;    /* to be minimised: the weight negated, and a little disturbed to break ties */
    double reduced; /* the reduced cost */
    int32_t slot;   /* in the basis, or WEND_NONE */
    int32_t idle;   /* for a row: how many calls of wn_lp_drop_slack_rows found it slack */
} wn_variable;

/* What a solve changes. */
typedef struct wn_vertex {
    wn_variable *variables; /* those of the columns, then one for the sum of each row */
    int32_t *basis;
    double *edge_weights; /* by slot: the squared length of its row of the inverse */
    double objective;     /* no solution has a greater weighted sum, give or take rounding */
} wn_vertex;

typedef struct wn_lp {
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
    wn_factor factor;
    bool rows_changed;
    bool limits_changed;
    double *duals;    /* by row, after a solve */
    int64_t *margins; /* by column, after wn_lp_bound: see there */

    /* Scratch for the simplex method. The first two are all zero between uses. */
    double *given;
    double *pivot_row;
    int32_t *pivot_row_items;
    int32_t pivot_row_count;
    double *inverse_row;
    double *pivot_column;
    double *products;
    wn_terms *basis_columns;
} wn_lp;

/* It borrows the weights, and has no rows yet. */
bool wn_lp_open(wn_lp *lp, wn_run *run, const int32_t *weights, int32_t columns, int32_t most_rows);

/* Whether the basis and the variables' slots agree, and no variable has its limits reversed. */
bool wn_lp_is_valid(const wn_lp *lp);

/* Breaks ties between solutions in favour of this column's high or low limit. */
void wn_lp_prefer(wn_lp *lp, int32_t column, bool high);

/* False if there is no room, or if the run has stopped. */
bool wn_lp_add_row(wn_lp *lp, wn_terms terms, int32_t low, int32_t high);

/* Drops the rows from `first` on that have been slack at more than `patience` calls running. */
void wn_lp_drop_slack_rows(wn_lp *lp, int32_t first, int32_t patience);

void wn_lp_limit(wn_lp *lp, int32_t column, int32_t low, int32_t high);

/* For a row that says how many of some columns are 1, while they are all held at 0: frees them, and
 * puts the most promising into the basis. The simplex method then has none of the others to undo.
 */
void wn_lp_admit(wn_lp *lp, int32_t row, const int32_t *columns, int32_t count);

/* An upper bound on the weighted sum, times WN_BOUND_UNIT. It also sets each column's margin, which
 * is its exact reduced cost: the bound falls by so much if a column with a positive margin is held
 * at its low limit, or one with a negative margin at its high limit. */
int64_t wn_lp_bound(wn_lp *lp);

WN_INLINE double wn_value(const wn_lp *lp, int32_t column) {
    return lp->vertex.variables[column].value;
}

WN_INLINE bool wn_is_fixed(const wn_lp *lp, int32_t column) {
    return lp->vertex.variables[column].low == lp->vertex.variables[column].high;
}

WN_INLINE wn_terms wn_row_terms(const wn_lp *lp, int32_t row) {
    const int32_t *starts = lp->row_starts;
    return (wn_terms){lp->row_terms + starts[row], starts[row + 1] - starts[row]};
}

WN_INLINE wn_terms wn_column_terms(const wn_lp *lp, int32_t variable) {
    const int32_t *starts = lp->column_starts;
    return (wn_terms){lp->column_terms + starts[variable], starts[variable + 1] - starts[variable]};
}

typedef enum wn_lp_status {
    WN_SOLVED,
    WN_CUT_OFF,   /* or no solution at all */
    WN_UNFINISHED /* the steps ran out, or the run has stopped */
} wn_lp_status;

/* Takes at most so many steps, and ends once the objective is under `cutoff`. It leaves the duals
 * for wn_lp_bound, which alone can be relied on. */
wn_lp_status wn_simplex(wn_lp *lp, double cutoff, int32_t steps);

/* About how far the objective of a solved linear program falls, down to `cutoff`, if a column is
 * held at this value. It changes nothing. */
double wn_simplex_probe(wn_lp *lp, int32_t column, int32_t value, double cutoff, int32_t steps);
