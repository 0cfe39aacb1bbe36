#include "exact/branch/linear/factor.h"

#include <math.h>
#include <string.h>

/* vector -= times * the eta's entries */
WN_INLINE uint64_t scatter(const wn_eta_file *etas, const wn_eta *eta, double times,
                           double *vector) {
    for (int32_t i = eta->first; i < eta->end; i++)
        vector[etas->entries.items[i].index] -= times * etas->entries.items[i].value;
    return (uint64_t)(eta->end - eta->first);
}

WN_INLINE double gather(const wn_eta_file *etas, const wn_eta *eta, const double *vector) {
    double sum = 0;
    for (int32_t i = eta->first; i < eta->end; i++)
        sum += etas->entries.items[i].value * vector[etas->entries.items[i].index];
    return sum;
}

/* Moves one item of a triangular system to the solution. Most are zero, and cost one test. */
WN_INLINE uint64_t substitute(const wn_eta_file *etas, size_t at, double *given, double *solution) {
    const wn_eta *eta = &etas->items[at];
    double value = given[eta->from];
    if (value == 0) return 0;
    given[eta->from] = 0;
    if (fabs(value) < WN_NEGLIGIBLE) return 0;
    solution[eta->to] = value *= eta->scale;
    return 4 + scatter(etas, eta, value, given);
}

void wn_factor_solve(wn_factor *factor, double *by_row, double *by_column) {
    const wn_eta_file *lower = &factor->lower;
    const wn_eta_file *upper = &factor->upper_by_column;
    const wn_eta_file *later = &factor->replacements;
    uint64_t work = factor->size + lower->count;
    for (size_t at = 0, count = lower->count; at < count; at++) {
        const wn_eta *eta = &lower->items[at];
        if (by_row[eta->from] != 0) work += scatter(lower, eta, by_row[eta->from], by_row);
    }
    memset(by_column, 0, factor->size * sizeof *by_column);
    for (size_t at = upper->count; at-- > 0;) work += substitute(upper, at, by_row, by_column);
    for (size_t at = 0; at < later->count; at++) {
        const wn_eta *eta = &later->items[at];
        if (fabs(by_column[eta->from]) < WN_NEGLIGIBLE) continue;
        work += scatter(later, eta, by_column[eta->from] *= eta->scale, by_column);
    }
    wn_spend(factor->run, work / 3);
}

void wn_factor_solve_transposed(wn_factor *factor, double *by_column, double *by_row) {
    const wn_eta_file *lower = &factor->lower;
    const wn_eta_file *upper = &factor->upper_by_row;
    const wn_eta_file *later = &factor->replacements;
    uint64_t work = factor->size + lower->entries.count + later->entries.count;
    for (size_t at = later->count; at-- > 0;) {
        const wn_eta *eta = &later->items[at];
        by_column[eta->from] = (by_column[eta->from] - gather(later, eta, by_column)) * eta->scale;
    }
    memset(by_row, 0, factor->size * sizeof *by_row);
    for (size_t at = 0; at < upper->count; at++) work += substitute(upper, at, by_column, by_row);
    for (size_t at = lower->count; at-- > 0;)
        by_row[lower->items[at].from] -= gather(lower, &lower->items[at], by_row);
    wn_spend(factor->run, work / 3);
}

void wn_factor_replace(wn_factor *factor, int32_t column, const double *solved) {
    wn_eta_file *later = &factor->replacements;
    if (!wn_eta_begin(factor->run, later, column, column, 1 / solved[column], factor->size)) return;
    for (int32_t i = 0; i < factor->size; i++)
        if (fabs(solved[i]) > WN_NEGLIGIBLE && i != column) wn_eta_add(later, i, solved[i]);
}

void wn_factor_take_back(wn_factor *factor, size_t replacements_kept) {
    wn_eta_file *later = &factor->replacements;
    later->count = replacements_kept;
    later->entries.count = replacements_kept ? later->items[replacements_kept - 1].end : 0;
}
