/* The members of a distance field, and the functions with which engines fill it. */
#pragma once

#include "base/run.h"
#include "grid/map.h"
#include "wend/field.h"

/* A cell's index is row * cols + col. A field whose `costs` is NULL keeps only the two totals. */
struct wend_field {
    int32_t rows;
    int32_t cols;
    int64_t reached;
    double farthest;
    double *costs;
    uint32_t *steps; /* the index of the next cell, for each cell in reach; may be NULL */

    /* The indices of the cells in reach, so that clearing a small field is quick. Once `reached` is
     * above the capacity, the list is given up and the whole array is cleared. */
    uint32_t *written;
    int64_t written_capacity;
    bool is_unlisted; /* so it is after an engine that keeps no list */

    wn_heap heap; /* unused in the field that an answer holds */
};

/* Gives a field its arrays, with every cell out of reach. False means that the run has stopped. */
bool wn_field_take_arrays(wend_field *field, wn_run *run, wn_heap *heap);

/* Puts every cell out of reach, and the totals at WEND_NONE. It does not poll. */
void wn_field_clear(wend_field *field);

WN_INLINE uint32_t wn_field_index(const wend_field *field, wend_cell cell) {
    return (uint32_t)cell.row * (uint32_t)field->cols + (uint32_t)cell.col;
}

/* Adds a cell to a field that has arrays. `farthest` is left to the caller. A search will soon come
 * to the cells around it, so this asks the cache for theirs. */
WN_INLINE void wn_field_write(wend_field *field, uint32_t index, double cost, uint32_t step) {
    WN_ASSERT(field->reached >= 0 && field->costs[index] > DBL_MAX);
    const int64_t cols = field->cols;
    field->costs[index] = cost;
    field->steps[index] = step;
    if (field->reached < field->written_capacity) field->written[field->reached] = index;
    field->reached++;
    wn_fetch_ahead(field->costs + index, -cols * (int64_t)sizeof(double));
    wn_fetch_ahead(field->costs + index, cols * (int64_t)sizeof(double));
    wn_fetch_ahead(field->steps + index, -cols * (int64_t)sizeof(uint32_t));
    wn_fetch_ahead(field->steps + index, cols * (int64_t)sizeof(uint32_t));
}

/* Adds a cell to any field, which must not have it yet. */
WN_INLINE void wn_field_add(wend_field *field, wend_cell cell, double cost, wend_cell step) {
    if (cost > field->farthest) field->farthest = cost;
    if (!field->costs) field->reached++;
    else wn_field_write(field, wn_field_index(field, cell), cost, wn_field_index(field, step));
}
