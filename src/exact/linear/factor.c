#include "exact/linear/factor.h"

#include <math.h>
#include <string.h>

#include "exact/linear/eliminate.h"

struct wn_factor {
    wn_run *run;
    int32_t size;
    wn_eliminator *eliminator;
    wn_triangles triangles;
    wn_steps replacements;
};

wn_factor *wn_factor_open(wn_run *run, int32_t most) {
    wn_factor *factor = wn_take_zeroed(run, 1, sizeof *factor);
    if (!factor) return NULL;
    factor->run = run;
    factor->eliminator = wn_eliminator_open(run, most);
    return factor->eliminator ? factor : NULL;
}

bool wn_factor_build(wn_factor *factor, const wn_terms *columns, int32_t size) {
    factor->size = size;
    wn_factor_take_back(factor, 0);
    return wn_eliminate(factor->eliminator, columns, size, &factor->triangles);
}

/* vector -= times * the step's entries */
WN_INLINE uint64_t scatter(const wn_steps *steps, const wn_step *step, double times,
                           double *vector) {
    for (int32_t i = step->first; i < step->end; i++)
        vector[steps->entries[i].index] -= times * steps->entries[i].value;
    return (uint64_t)(step->end - step->first);
}

WN_INLINE double gather(const wn_steps *steps, const wn_step *step, const double *vector) {
    double sum = 0;
    for (int32_t i = step->first; i < step->end; i++)
        sum += steps->entries[i].value * vector[steps->entries[i].index];
    return sum;
}

/* Moves one item of a triangular system to the solution. Most are zero, and cost one test. */
WN_INLINE uint64_t substitute(const wn_steps *steps, size_t at, double *given, double *solution) {
    const wn_step *step = &steps->items[at];
    double value = given[step->from];
    if (value == 0) return 0;
    given[step->from] = 0;
    if (fabs(value) < WN_NEGLIGIBLE) return 0;
    solution[step->to] = value *= step->scale;
    return 4 + scatter(steps, step, value, given);
}

void wn_factor_solve(wn_factor *factor, double *by_row, double *by_column) {
    const wn_steps *lower = &factor->triangles.lower;
    const wn_steps *upper = &factor->triangles.upper_by_column;
    const wn_steps *later = &factor->replacements;
    uint64_t work = factor->size + lower->count;
    for (size_t at = 0, count = lower->count; at < count; at++) {
        const wn_step *step = &lower->items[at];
        if (by_row[step->from] != 0) work += scatter(lower, step, by_row[step->from], by_row);
    }
    memset(by_column, 0, factor->size * sizeof *by_column);
    for (size_t at = upper->count; at-- > 0;) work += substitute(upper, at, by_row, by_column);
    for (size_t at = 0; at < later->count; at++) {
        const wn_step *step = &later->items[at];
        if (fabs(by_column[step->from]) < WN_NEGLIGIBLE) continue;
        work += scatter(later, step, by_column[step->from] *= step->scale, by_column);
    }
    wn_spend(factor->run, work / 3);
}

void wn_factor_solve_transposed(wn_factor *factor, double *by_column, double *by_row) {
    const wn_steps *lower = &factor->triangles.lower;
    const wn_steps *upper = &factor->triangles.upper_by_row;
    const wn_steps *later = &factor->replacements;
    uint64_t work = factor->size + lower->entry_count + later->entry_count;
    for (size_t at = later->count; at-- > 0;) {
        const wn_step *step = &later->items[at];
        by_column[step->from] =
            (by_column[step->from] - gather(later, step, by_column)) * step->scale;
    }
    memset(by_row, 0, factor->size * sizeof *by_row);
    for (size_t at = 0; at < upper->count; at++) work += substitute(upper, at, by_column, by_row);
    for (size_t at = lower->count; at-- > 0;)
        by_row[lower->items[at].from] -= gather(lower, &lower->items[at], by_row);
    wn_spend(factor->run, work / 3);
}

void wn_factor_replace(wn_factor *factor, int32_t column, const double *solved) {
    wn_steps *later = &factor->replacements;
    if (!wn_steps_begin(factor->run, later, column, column, 1 / solved[column], factor->size))
        return;
    for (int32_t i = 0; i < factor->size; i++)
        if (fabs(solved[i]) > WN_NEGLIGIBLE && i != column) wn_steps_add(later, i, solved[i]);
}

int32_t wn_factor_replacements(const wn_factor *factor) {
    return (int32_t)factor->replacements.count;
}

void wn_factor_take_back(wn_factor *factor, int32_t replacements_kept) {
    wn_steps *later = &factor->replacements;
    later->count = replacements_kept;
    later->entry_count = replacements_kept ? later->items[replacements_kept - 1].end : 0;
}
