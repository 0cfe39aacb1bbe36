#include "exact/branch/linear/lp.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

static void open_vertex(wn_run *run, wn_vertex *vertex, size_t columns, size_t rows) {
    vertex->variables = wn_take(run, columns + rows, sizeof *vertex->variables);
    vertex->basis = wn_take(run, rows, sizeof *vertex->basis);
    vertex->edge_weights = wn_take(run, rows, sizeof *vertex->edge_weights);
}

bool wn_lp_open(wn_lp *p, wn_run *run, const int32_t *weights, int32_t columns, int32_t most_rows) {
    size_t variables = (size_t)columns + most_rows;
    *p = (wn_lp){.run = run,
                 .columns = columns,
                 .most_rows = most_rows,
                 .weights = weights,
                 .rows_changed = true};
    open_vertex(run, &p->vertex, columns, most_rows);
    open_vertex(run, &p->saved, columns, most_rows);
    p->row_starts = wn_take_zeroed(run, (size_t)most_rows + 1, sizeof *p->row_starts);
    p->column_starts = wn_take(run, variables + 2, sizeof *p->column_starts);
    wn_factor_open(&p->factor, run, most_rows);
    p->duals = wn_take_zeroed(run, most_rows, sizeof *p->duals);
    p->margins = wn_take(run, columns, sizeof *p->margins);
    p->given = wn_take_zeroed(run, most_rows, sizeof *p->given);
    p->pivot_row = wn_take_zeroed(run, variables, sizeof *p->pivot_row);
    p->pivot_row_items = wn_take(run, variables, sizeof *p->pivot_row_items);
    p->inverse_row = wn_take(run, most_rows, sizeof *p->inverse_row);
    p->pivot_column = wn_take(run, most_rows, sizeof *p->pivot_column);
    p->products = wn_take(run, most_rows, sizeof *p->products);
    p->basis_columns = wn_take(run, most_rows, sizeof *p->basis_columns);
    if (wn_stopped(run)) return false;
    for (int32_t column = 0; column < columns; column++) {
        p->vertex.variables[column] = (wn_variable){.high = 1, .slot = WEND_NONE};
        wn_lp_prefer(p, column, false);
    }
    return wn_spend(run, columns);
}

bool wn_lp_is_valid(const wn_lp *p) {
    int32_t basic = 0;
    for (int32_t at = 0; at < p->columns + p->rows; at++) {
        const wn_variable *variable = &p->vertex.variables[at];
        if (variable->low > variable->high || variable->slot >= p->rows) return false;
        basic += variable->slot != WEND_NONE && p->vertex.basis[variable->slot] == at;
    }
    return basic == p->rows;
}

void wn_lp_prefer(wn_lp *p, int32_t column, bool high) {
    wn_random random = {(uint64_t)column};
    double lean = wn_random_between(&random, -1000000, 1000000) * 1e-6 + (high ? -0.5 : 0.5);
    double nudge = lean * (WN_MOST_DISTURBANCE / 1.5) / (p->columns + 1000);
    p->vertex.variables[column].cost = nudge - p->weights[column];
    p->rows_changed = true;
}

bool wn_lp_add_row(wn_lp *p, wn_terms terms, int32_t low, int32_t high) {
    if (p->rows == p->most_rows) return false;
    int32_t first = p->row_starts[p->rows];
    wn_term *grown = wn_grow(p->run, p->row_terms, &p->row_terms_capacity,
                             (size_t)first + terms.count, sizeof *grown);
    if (!grown) return false;
    p->row_terms = grown;
    memcpy(grown + first, terms.items, terms.count * sizeof *grown);
    int32_t row = p->rows++;
    p->row_starts[row + 1] = first + terms.count;
    p->vertex.variables[p->columns + row] = (wn_variable){.low = low, .high = high, .slot = row};
    p->vertex.basis[row] = p->columns + row;
    p->vertex.edge_weights[row] = 1;
    p->duals[row] = 0;
    p->rows_changed = true;
    return wn_spend(p->run, terms.count);
}

/* A row whose own variable is in the basis binds nothing, and the two can leave together. */
void wn_lp_drop_slack_rows(wn_lp *p, int32_t first, int32_t patience) {
    wn_vertex *vertex = &p->vertex;
    wn_variable *sums = vertex->variables + p->columns;
    int32_t kept = first;
    for (int32_t row = first; row < p->rows; row++) {
        wn_variable sum = sums[row];
        wn_terms terms = wn_row_terms(p, row);
        sum.idle = sum.slot == WEND_NONE ? 0 : sum.idle + 1;
        if (sum.slot != WEND_NONE)
            vertex->basis[sum.slot] = sum.idle > patience ? WEND_NONE : p->columns + kept;
        if (sum.idle > patience) continue;
        memmove(p->row_terms + p->row_starts[kept], terms.items, terms.count * sizeof(wn_term));
        p->row_starts[kept + 1] = p->row_starts[kept] + terms.count;
        p->duals[kept] = p->duals[row];
        sums[kept++] = sum;
    }
    for (int32_t slot = 0, next = 0; slot < p->rows; slot++) {
        if (vertex->basis[slot] == WEND_NONE) continue;
        vertex->variables[vertex->basis[slot]].slot = next;
        vertex->edge_weights[next] = vertex->edge_weights[slot];
        vertex->basis[next++] = vertex->basis[slot];
    }
    p->rows_changed |= kept < p->rows;
    p->rows = kept;
    wn_spend(p->run, 2 * (uint64_t)kept);
}

void wn_lp_limit(wn_lp *p, int32_t column, int32_t low, int32_t high) {
    p->vertex.variables[column].low = low;
    p->vertex.variables[column].high = high;
    p->limits_changed = true;
}

void wn_lp_admit(wn_lp *p, int32_t row, const int32_t *columns, int32_t count) {
    wn_variable *variables = p->vertex.variables;
    wn_variable *sum = &variables[p->columns + row];
    int32_t best = WEND_NONE;
    for (int32_t i = 0; i < count; i++) {
        wn_lp_limit(p, columns[i], 0, 1);
        if (best == WEND_NONE || variables[columns[i]].reduced < variables[best].reduced)
            best = columns[i];
    }
    if (best == WEND_NONE || sum->slot == WEND_NONE || variables[best].slot != WEND_NONE) return;
    p->vertex.basis[sum->slot] = best;
    variables[best].slot = sum->slot;
    sum->slot = WEND_NONE;
    p->rows_changed = true;
}

/* Returns false if it overflows. */
static bool add_product(int64_t *sum, int64_t a, int64_t b) {
    int64_t product = 0;
    return !__builtin_mul_overflow(a, b, &product) && !__builtin_add_overflow(*sum, product, sum);
}

static bool add_most(int64_t *sum, const wn_variable *variable, int64_t margin) {
    return add_product(sum, margin, (int64_t)(margin > 0 ? variable->high : variable->low));
}

/* Weak duality. A row's terms, less the variable that holds their sum, come to 0, so any multiple
 * of that can be added to the objective. After that, each variable alone can do no better than one
 * of its limits. This holds for any multiples, so the duals may be rounded, or plain wrong. */
int64_t wn_lp_bound(wn_lp *p) {
    const wn_variable *variables = p->vertex.variables;
    for (int32_t column = 0; column < p->columns; column++)
        p->margins[column] = p->weights[column] * WN_BOUND_UNIT;
    int64_t bound = 0;
    bool fits = true;
    for (int32_t row = 0; row < p->rows; row++) {
        int64_t times =
            fabs(p->duals[row]) < INT32_MAX ? (int64_t)(p->duals[row] * WN_BOUND_UNIT) : 0;
        wn_terms terms = wn_row_terms(p, row);
        for (int32_t i = 0; times && i < terms.count; i++)
            fits &= add_product(&p->margins[terms.items[i].index], times,
                                (int64_t)terms.items[i].value);
        fits &= add_most(&bound, &variables[p->columns + row], -times);
    }
    for (int32_t column = 0; column < p->columns; column++)
        fits &= add_most(&bound, &variables[column], p->margins[column]);
    wn_spend(p->run, (uint64_t)p->row_starts[p->rows] + p->columns);
    if (fits) return bound;
    memset(p->margins, 0, p->columns * sizeof *p->margins);
    return INT64_MAX;
}
