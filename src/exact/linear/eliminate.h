/* Sparse Gaussian elimination, for factor.c. */
#ifndef WN_EXACT_LINEAR_ELIMINATE_H
#define WN_EXACT_LINEAR_ELIMINATE_H

#include "exact/linear/factor.h"

/* Anything smaller is rounding error. */
#define WN_NEGLIGIBLE 1e-11

typedef struct wn_entry {
    int32_t index;
    double value;
} wn_entry;

/* One step of a solve: item `from`, times `scale`, becomes item `to`, and that many times the
 * entries come off the other items. */
typedef struct wn_step {
    int32_t from;
    int32_t to;
    int32_t first; /* its entries */
    int32_t end;
    double scale;
} wn_step;

typedef struct wn_steps {
    wn_step *items;
    size_t count;
    size_t capacity;
    wn_entry *entries;
    size_t entry_count;
    size_t entry_capacity;
} wn_steps;

/* All three are in the order of the pivots. */
typedef struct wn_triangles {
    wn_steps lower;
    wn_steps upper_by_row;
    wn_steps upper_by_column;
} wn_triangles;

/* Adds a step with room for so many entries. False means that the run has stopped. */
bool wn_steps_begin(wn_run *run, wn_steps *steps, int32_t from, int32_t to, double scale,
                    int32_t room);

WN_INLINE void wn_steps_add(wn_steps *steps, int32_t index, double value) {
    steps->entries[steps->entry_count++] = (wn_entry){index, value};
    steps->items[steps->count - 1].end++;
}

typedef struct wn_eliminator wn_eliminator;

/* As wn_factor_open and wn_factor_build. */
wn_eliminator *wn_eliminator_open(wn_run *run, int32_t most);
bool wn_eliminate(wn_eliminator *e, const wn_terms *columns, int32_t size, wn_triangles *triangles);

#endif
