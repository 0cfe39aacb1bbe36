/* A distance field: the cost of every cell, and the next step from it. WEND_DISTANCES gives one in
 * its answer. A game that wants one every frame makes its own, and has wend_solve_field refill it.
 *
 * From starts, a cell has the cost of the cheapest route to it. Under the rule "toward", an open
 * cell has that of the cheapest route from it. Any number of threads may read a field while none
 * fills it. */
#ifndef WEND_FIELD_H
#define WEND_FIELD_H

#include "wend/common.h"

WEND_BEGIN_C

typedef struct wend_field wend_field;

/* A field for maps of this size, with every cell out of reach.
 *
 * `costs` is an array of rows * cols that outlives the field, or NULL to let the field make one.
 * Only read it: a fill puts back INFINITY only where the one before it wrote. */
WEND_API wend_status wend_field_create(const wend_allocator *allocator, int32_t rows, int32_t cols,
                                       double *costs, wend_field **field, wend_error *error);
WEND_API void wend_field_destroy(wend_field *field);

WEND_API int32_t wend_field_rows(const wend_field *field);
WEND_API int32_t wend_field_cols(const wend_field *field);

/* The cost of each cell at row * cols + col, and INFINITY where it is out of reach. */
WEND_API const double *wend_field_costs(const wend_field *field);

/* One of those. It is also INFINITY off the map. */
WEND_API double wend_field_cost(const wend_field *field, wend_cell cell);

/* The cell next to this one on its best route: toward the target under "toward", and otherwise back
 * toward the start. It is the cell itself if that route has no move, or there is none.
 *
 * Keys, checkpoints, turns and budgets make a route depend on how it came. The best route of the
 * next cell is then not always the rest of this one's, so ask WEND_SHORTEST for a whole route. */
WEND_API wend_cell wend_field_next(const wend_field *field, wend_cell cell);

/* The same for every cell at once, each as row * cols + col. `next` has room for rows * cols. */
WEND_API void wend_field_copy_next(const wend_field *field, int32_t *next);

/* False for a field that was read from JSON without its steps. No cell then has a next one. */
WEND_API bool wend_field_has_steps(const wend_field *field);

/* How many cells are in reach, and the largest of their costs, which is WEND_NONE if none is. Both
 * are WEND_NONE before the first fill, and after one that failed. */
WEND_API int64_t wend_field_reached(const wend_field *field);
WEND_API double wend_field_farthest(const wend_field *field);

WEND_END_C
#endif
