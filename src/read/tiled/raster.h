/* Which cells a figure covers.
 *
 * It covers each cell whose centre lies in it or on its outline. A part that is too thin for that
 * must still stop a route. So where the figure cuts the line between the centres of two neighbours
 * and holds neither, it covers the cell in which it cuts that line:
 *
 *     o   o | o      the fence | holds no centre o, and covers the cell that it stands in
 *
 * A figure that is smaller still covers the cell of its middle. */
#ifndef WN_READ_TILED_RASTER_H
#define WN_READ_TILED_RASTER_H

#include "read/tiled/model.h"

/* Its points are in cells: the cell at row 2, column 3 spans x from 3 to 4 and y from 2 to 3. */
typedef struct wn_figure {
    const wn_tiled_point *points;
    size_t count; /* at least 1 */
    bool is_closed;
} wn_figure;

/* `count` cells of the map, from `first` to the right. */
typedef struct wn_cell_run {
    wend_cell first;
    int32_t count;
    bool is_thin; /* the figure does not hold the centre */
} wn_cell_run;

/* It may get a cell more than once. */
typedef struct wn_visitor {
    void (*visit)(void *context, wn_cell_run run);
    void *context;
} wn_visitor;

void wn_rasterise(wn_tiled *tiled, wn_figure figure, wn_visitor visitor);

/* The centre of its area, or of the box round a figure that has none. */
wn_tiled_point wn_centre_of(wn_figure figure);

#endif
