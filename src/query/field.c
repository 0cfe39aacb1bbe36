/* Making, clearing and reading a distance field. */
#include "query/field.h"

#include <math.h>

#include "base/error.h"

/* Clearing one listed cell takes about as long as clearing so many in a row. */
enum { CELLS_A_LISTED_CELL = 16 };

static size_t cell_count(const wend_field *field) {
    return (size_t)field->rows * (size_t)field->cols;
}

static void put_out_of_reach(double *costs, size_t count) {
    for (size_t i = 0; i < count; i++) costs[i] = INFINITY;
}

bool wn_field_take_arrays(wend_field *field, wn_run *run, wn_heap *heap) {
    enum { STRETCH = 1 << 16 };
    const size_t cells = cell_count(field);
    if (!field->costs) field->costs = wn_heap_take(heap, cells, sizeof(double));
    field->written_capacity = (int64_t)(cells / CELLS_A_LISTED_CELL);
    field->steps = wn_heap_take(heap, cells + (size_t)field->written_capacity, sizeof(uint32_t));
    if (!wn_run_require(run, heap, field->costs) || !wn_run_require(run, heap, field->steps))
        return false;
    field->written = field->steps + cells;
    for (size_t at = 0; at < cells; at += STRETCH) {
        size_t count = cells - at < STRETCH ? cells - at : STRETCH;
        put_out_of_reach(field->costs + at, count);
        if (!wn_spend(run, count)) return false;
    }
    return true;
}

void wn_field_clear(wend_field *field) {
    if (field->costs && (field->is_unlisted || field->reached > field->written_capacity))
        put_out_of_reach(field->costs, cell_count(field));
    else if (field->costs)
        for (int64_t i = 0; i < field->reached; i++) field->costs[field->written[i]] = INFINITY;
    field->is_unlisted = false;
    field->reached = WEND_NONE;
    field->farthest = WEND_NONE;
}

wend_status wend_field_create(const wend_allocator *allocator, int32_t rows, int32_t cols,
                              double *costs, wend_field **field, wend_error *error) {
    if (!field) return wn_fail_null(error);
    *field = NULL;
    WN_TRY(wn_check_size(rows, cols, error));
    wend_field *made = NULL;
    WN_TRY(WN_CREATE(wend_field, allocator, &made, error));
    *made = (wend_field){rows, cols, WEND_NONE, WEND_NONE, .heap = made->heap};
    made->costs = costs;
    wn_run run = wn_run_make(allocator, NULL);
    if (!wn_field_take_arrays(made, &run, &made->heap)) {
        wend_field_destroy(made);
        return wn_fail_memory(error);
    }
    *field = made;
    return WEND_OK;
}

void wend_field_destroy(wend_field *field) {
    if (field) wn_heap_destroy(&field->heap);
}

int32_t wend_field_rows(const wend_field *field) { return field ? field->rows : 0; }
int32_t wend_field_cols(const wend_field *field) { return field ? field->cols : 0; }
const double *wend_field_costs(const wend_field *field) { return field ? field->costs : NULL; }
bool wend_field_has_steps(const wend_field *field) { return field && field->steps; }
int64_t wend_field_reached(const wend_field *field) { return field ? field->reached : WEND_NONE; }
double wend_field_farthest(const wend_field *field) { return field ? field->farthest : WEND_NONE; }

double wend_field_cost(const wend_field *field, wend_cell cell) {
    bool is_on_map =
        field && cell.row >= 0 && cell.row < field->rows && cell.col >= 0 && cell.col < field->cols;
    return is_on_map ? field->costs[wn_field_index(field, cell)] : INFINITY;
}

/* The index is checked, in case the caller has written a cost into a cell that has no step. */
wend_cell wend_field_next(const wend_field *field, wend_cell cell) {
    if (!wend_field_has_steps(field) || isinf(wend_field_cost(field, cell))) return cell;
    uint32_t next = field->steps[wn_field_index(field, cell)], cols = (uint32_t)field->cols;
    return next < cell_count(field) ? (wend_cell){(int32_t)(next / cols), (int32_t)(next % cols)}
                                    : cell;
}

void wend_field_copy_next(const wend_field *field, int32_t *next) {
    if (!field || !next) return;
    const uint32_t count = (uint32_t)cell_count(field), *steps = field->steps;
    const double *costs = field->costs;
    for (uint32_t at = 0; at < count; at++) {
        uint32_t step = steps ? steps[at] : at;
        bool has_step = (costs[at] < INFINITY) & (step < count); /* with no branch, for vectors */
        next[at] = (int32_t)(has_step ? step : at);
    }
}
