/* The dual simplex method, with steepest-edge pricing (Forrest and Goldfarb, 1992). Every step
 * keeps the objective an upper bound, so it can stop at any time, and after a new row or limit it
 * goes on from where it was. */
#include "exact/branch/linear/lp.h"

#include <math.h>
#include <string.h>

#define VALUE_TOLERANCE 1e-6
#define COST_TOLERANCE 1e-9
#define LEAST_PIVOT 1e-6

enum { REPLACEMENTS_PER_BUILD = 64 };

/* Starting afresh */

/* Brings the terms by column up to date. */
static bool transpose(wn_lp *p) {
    int32_t count = p->row_starts[p->rows];
    wn_term *terms = wn_grow(p->run, p->column_terms, &p->column_terms_capacity,
                             (size_t)count + p->rows, sizeof *terms);
    if (!terms) return false;
    p->column_terms = terms;
    int32_t *starts = p->column_starts;
    memset(starts, 0, ((size_t)p->columns + 2) * sizeof *starts);
    for (int32_t i = 0; i < count; i++) starts[p->row_terms[i].index + 2]++;
    for (int32_t column = 0; column < p->columns; column++)
        starts[column + 2] += starts[column + 1];
    for (int32_t row = 0; row < p->rows; row++) {
        wn_terms own = wn_row_terms(p, row);
        for (int32_t i = 0; i < own.count; i++)
            terms[starts[own.items[i].index + 1]++] = (wn_term){row, own.items[i].value};
        terms[count + row] = (wn_term){row, -1};
        starts[p->columns + row + 1] = count + row + 1;
    }
    return wn_spend(p->run, (uint64_t)count + p->columns);
}

static bool factorise(wn_lp *p) {
    for (int32_t slot = 0; slot < p->rows; slot++)
        p->basis_columns[slot] = wn_column_terms(p, p->vertex.basis[slot]);
    return wn_factor_build(&p->factor, p->basis_columns, p->rows);
}

/* The rows' own variables are a basis that cannot be singular. */
static void reset_basis(wn_lp *p) {
    wn_vertex *vertex = &p->vertex;
    for (int32_t column = 0; column < p->columns; column++)
        vertex->variables[column].slot = WEND_NONE;
    for (int32_t row = 0; row < p->rows; row++) {
        vertex->variables[p->columns + row].slot = row;
        vertex->basis[row] = p->columns + row;
        vertex->edge_weights[row] = 1;
    }
}

static void compute_duals(wn_lp *p) {
    for (int32_t slot = 0; slot < p->rows; slot++)
        p->given[slot] = p->vertex.variables[p->vertex.basis[slot]].cost;
    wn_factor_solve_transposed(&p->factor, p->given, p->duals);
}

static void compute_reduced_costs(wn_lp *p) {
    compute_duals(p);
    for (int32_t at = 0; at < p->columns + p->rows; at++) {
        wn_variable *variable = &p->vertex.variables[at];
        variable->reduced = 0;
        if (variable->slot != WEND_NONE) continue;
        wn_terms terms = wn_column_terms(p, at);
        variable->reduced = variable->cost;
        for (int32_t i = 0; i < terms.count; i++)
            variable->reduced -= terms.items[i].value * p->duals[terms.items[i].index];
    }
}

static void add_column(wn_lp *p, int32_t variable, double times) {
    wn_terms terms = wn_column_terms(p, variable);
    for (int32_t i = 0; i < terms.count; i++)
        p->given[terms.items[i].index] += times * terms.items[i].value;
}

/* Puts each variable outside the basis at the limit that its reduced cost favours, which is all
 * that the dual method needs in order to begin, and works out the others. */
static void compute_values(wn_lp *p) {
    wn_vertex *vertex = &p->vertex;
    for (int32_t at = 0; at < p->columns + p->rows; at++) {
        wn_variable *variable = &vertex->variables[at];
        if (variable->slot != WEND_NONE) continue;
        bool indifferent = fabs(variable->reduced) < 100 * COST_TOLERANCE;
        bool high = indifferent ? variable->value >= variable->high : variable->reduced < 0;
        variable->value = high ? variable->high : variable->low;
        if (variable->value != 0) add_column(p, at, -variable->value);
    }
    wn_factor_solve(&p->factor, p->given, p->pivot_column);
    for (int32_t slot = 0; slot < p->rows; slot++)
        vertex->variables[vertex->basis[slot]].value = p->pivot_column[slot];
    vertex->objective = 0;
    for (int32_t column = 0; column < p->columns; column++)
        vertex->objective -= vertex->variables[column].cost * vertex->variables[column].value;
    p->limits_changed = false;
    wn_spend(p->run, 3 * ((uint64_t)p->columns + p->rows));
}

static bool rebuild(wn_lp *p) {
    if (p->rows_changed && !transpose(p)) return false;
    p->rows_changed = false;
    if (!factorise(p)) {
        reset_basis(p);
        if (wn_stopped(p->run) || !factorise(p)) return false;
    }
    compute_reduced_costs(p);
    compute_values(p);
    return true;
}

/* One step */

/* How far a variable is above its high limit, or, as a negative number, below its low one. */
static double excess_of(const wn_variable *variable) {
    if (variable->value > variable->high + VALUE_TOLERANCE) return variable->value - variable->high;
    return variable->value < variable->low - VALUE_TOLERANCE ? variable->value - variable->low : 0;
}

static int32_t choose_leaving(const wn_lp *p) {
    int32_t best = WEND_NONE;
    double best_score = 0;
    for (int32_t slot = 0; slot < p->rows; slot++) {
        double excess = excess_of(&p->vertex.variables[p->vertex.basis[slot]]);
        if (excess * excess <= best_score * p->vertex.edge_weights[slot]) continue;
        best_score = excess * excess / p->vertex.edge_weights[slot];
        best = slot;
    }
    return best;
}

WN_INLINE void add_to_pivot_row(wn_lp *p, int32_t variable, double amount) {
    if (p->pivot_row[variable] == 0) p->pivot_row_items[p->pivot_row_count++] = variable;
    /* An item that cancels must not read as unlisted. */
    double sum = p->pivot_row[variable] + amount;
    p->pivot_row[variable] = sum == 0 ? 1e-100 : sum;
}

/* The slot's row of the inverse, and of the inverse times the whole matrix. */
static void compute_pivot_row(wn_lp *p, int32_t slot, double sign) {
    while (p->pivot_row_count) p->pivot_row[p->pivot_row_items[--p->pivot_row_count]] = 0;
    p->given[slot] = sign;
    wn_factor_solve_transposed(&p->factor, p->given, p->inverse_row);
    for (int32_t row = 0; row < p->rows; row++) {
        double times = p->inverse_row[row];
        if (times == 0) continue;
        wn_terms terms = wn_row_terms(p, row);
        for (int32_t i = 0; i < terms.count; i++)
            add_to_pivot_row(p, terms.items[i].index, times * terms.items[i].value);
        add_to_pivot_row(p, p->columns + row, -times);
    }
    wn_spend(p->run, p->rows + 6 * (uint64_t)p->pivot_row_count);
}

/* Harris's rule: among the reduced costs that reach zero at about the first, the surest pivot. */
static int32_t choose_entering(const wn_lp *p) {
    double longest = INFINITY;
    int32_t best = WEND_NONE;
    double best_rate = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < p->pivot_row_count; i++) {
            int32_t at = p->pivot_row_items[i];
            const wn_variable *variable = &p->vertex.variables[at];
            if (variable->slot != WEND_NONE || variable->low == variable->high) continue;
            double sign = variable->value == variable->low ? 1 : -1;
            double rate = sign * p->pivot_row[at];
            double room = sign * variable->reduced > 0 ? sign * variable->reduced : 0;
            if (rate < LEAST_PIVOT) continue;
            if (pass == 0 && room + COST_TOLERANCE < longest * rate) {
                longest = (room + COST_TOLERANCE) / rate;
            } else if (pass == 1 && room <= longest * rate && rate > best_rate) {
                best = at;
                best_rate = rate;
            }
        }
    return best;
}

static void update_edge_weights(wn_lp *p, int32_t slot, double sign) {
    double own = 0;
    for (int32_t row = 0; row < p->rows; row++) {
        p->given[row] = sign * p->inverse_row[row];
        own += p->given[row] * p->given[row];
    }
    wn_factor_solve(&p->factor, p->given, p->products);
    double *weights = p->vertex.edge_weights;
    double scale = 1 / p->pivot_column[slot];
    for (int32_t other = 0; other < p->rows; other++) {
        if (p->pivot_column[other] == 0) continue;
        double ratio = p->pivot_column[other] * scale;
        double weight = weights[other] + ratio * (ratio * own - 2 * p->products[other]);
        weights[other] = weight > 1e-2 ? weight : 1e-2;
    }
    weights[slot] = own * scale * scale;
}

/* Returns false, with nothing changed, if the row and the column disagree about the pivot. */
static bool exchange(wn_lp *p, int32_t slot, int32_t entering, double excess) {
    wn_vertex *vertex = &p->vertex;
    double sign = excess > 0 ? 1 : -1;
    add_column(p, entering, 1);
    wn_factor_solve(&p->factor, p->given, p->pivot_column);
    double pivot = p->pivot_column[slot];
    if (!(fabs(sign * p->pivot_row[entering] - pivot) < 1e-4 * fabs(pivot))) return false;
    update_edge_weights(p, slot, sign);

    wn_variable *in = &vertex->variables[entering];
    wn_variable *out = &vertex->variables[vertex->basis[slot]];
    double dual_step = in->reduced / p->pivot_row[entering];
    for (int32_t i = 0; dual_step > 0 && i < p->pivot_row_count; i++)
        vertex->variables[p->pivot_row_items[i]].reduced -=
            dual_step * p->pivot_row[p->pivot_row_items[i]];
    if (dual_step > 0) vertex->objective -= dual_step * fabs(excess);
    double step = excess / pivot;
    for (int32_t other = 0; other < p->rows; other++)
        if (p->pivot_column[other] != 0)
            vertex->variables[vertex->basis[other]].value -= step * p->pivot_column[other];
    in->value += step;
    in->reduced = 0;
    in->slot = slot;
    out->value = excess > 0 ? out->high : out->low;
    out->slot = WEND_NONE;
    vertex->basis[slot] = entering;
    wn_factor_replace(&p->factor, slot, p->pivot_column);
    wn_spend(p->run, 2 * (uint64_t)p->rows);
    return true;
}

typedef enum step_result { STEPPED, OPTIMAL, NO_SOLUTION, INACCURATE } step_result;

static step_result step(wn_lp *p, double *excess) {
    int32_t slot = choose_leaving(p);
    if (slot == WEND_NONE) return OPTIMAL;
    *excess = excess_of(&p->vertex.variables[p->vertex.basis[slot]]);
    compute_pivot_row(p, slot, *excess > 0 ? 1 : -1);
    int32_t entering = choose_entering(p);
    if (entering == WEND_NONE) return NO_SOLUTION;
    return exchange(p, slot, entering, *excess) ? STEPPED : INACCURATE;
}

wn_lp_status wn_simplex(wn_lp *p, double cutoff, int32_t steps) {
    WN_ASSERT(wn_lp_is_valid(p));
    if (p->rows_changed && !rebuild(p)) return WN_UNFINISHED;
    if (p->limits_changed) compute_values(p);
    step_result result = STEPPED;
    double excess = 0;
    for (; steps > 0 && p->vertex.objective >= cutoff; steps--) {
        if (result == INACCURATE && p->factor.replacements.count == 0) reset_basis(p);
        bool worn = result == INACCURATE || p->factor.replacements.count >= REPLACEMENTS_PER_BUILD;
        if (wn_stopped(p->run) || (worn && !rebuild(p))) return WN_UNFINISHED;
        result = step(p, &excess);
        if (result == OPTIMAL || result == NO_SOLUTION) break;
    }
    if (wn_stopped(p->run)) return WN_UNFINISHED;
    compute_duals(p);
    /* With no solution, the duals can go any distance along the last row. */
    double distance = result == NO_SOLUTION ? (p->vertex.objective - cutoff + 1) / fabs(excess) : 0;
    for (int32_t row = 0; distance > 0 && row < p->rows; row++)
        p->duals[row] += distance * p->inverse_row[row];
    if (result == NO_SOLUTION || p->vertex.objective < cutoff) return WN_CUT_OFF;
    return result == OPTIMAL ? WN_SOLVED : WN_UNFINISHED;
}

static void copy_vertex(const wn_lp *p, wn_vertex *to, const wn_vertex *from) {
    memcpy(to->variables, from->variables, ((size_t)p->columns + p->rows) * sizeof *to->variables);
    memcpy(to->basis, from->basis, p->rows * sizeof *to->basis);
    memcpy(to->edge_weights, from->edge_weights, p->rows * sizeof *to->edge_weights);
    to->objective = from->objective;
    wn_spend(p->run, (uint64_t)p->columns + p->rows);
}

double wn_simplex_probe(wn_lp *p, int32_t column, int32_t value, double cutoff, int32_t steps) {
    bool worn = p->rows_changed || p->factor.replacements.count > REPLACEMENTS_PER_BUILD / 4;
    if (wn_stopped(p->run) || (worn && !rebuild(p))) return 0;
    size_t replacements = p->factor.replacements.count;
    copy_vertex(p, &p->saved, &p->vertex);
    wn_variable *held = &p->vertex.variables[column];
    held->low = held->high = value;
    step_result result = STEPPED;
    double excess = 0;
    for (; steps > 0 && result == STEPPED && p->vertex.objective >= cutoff; steps--)
        result = wn_stopped(p->run) ? INACCURATE : step(p, &excess);
    double reached = result == NO_SOLUTION ? cutoff : p->vertex.objective;
    copy_vertex(p, &p->vertex, &p->saved);
    wn_factor_take_back(&p->factor, replacements);
    return p->vertex.objective - (reached > cutoff ? reached : cutoff);
}
