/* A grid of cells. Any number of threads may solve on one map while none edits it. */
#ifndef WEND_MAP_H
#define WEND_MAP_H

#include "wend/common.h"

WEND_BEGIN_C

/* The most cells in a map, of any shape: 32768 x 32768. */
#define WEND_MAX_CELLS (INT64_C(1) << 30)

/* Entering a cell may cost any finite number from 0. Whole costs from 1 to this take a byte a cell
 * and are searched fastest; a map with any other cost takes eight bytes a cell more. */
#define WEND_MAX_COST 255

typedef struct wend_map wend_map;

typedef enum wend_kind {
    WEND_OPEN = 0,
    WEND_WALL = 1, /* can be broken */
    WEND_SOLID = 2 /* cannot */
} wend_kind;

/* Where a map lies in the world, as ROS describes it: the origin is the outer corner of the bottom
 * left cell, and the map is turned anticlockwise about it by the yaw. */
typedef enum wend_scale_part {
    WEND_SCALE_RESOLUTION = 0, /* metres a cell; 0 on a map without a scale */
    WEND_SCALE_ORIGIN_X = 1,   /* metres */
    WEND_SCALE_ORIGIN_Y = 2,   /* metres */
    WEND_SCALE_YAW = 3         /* radians */
} wend_scale_part;

/* As the command spells it: "open". NULL for a value that is none. */
WEND_API const char *wend_kind_name(wend_kind kind);

/* Making a map */

/* A map of open cells. */
WEND_API wend_status wend_map_create(const wend_allocator *allocator, int32_t rows, int32_t cols,
                                     wend_map **map, wend_error *error);

/* A map from the caller's array, whose cell (r, c) is bytes[r * row_stride + c * col_stride].
 * `kinds` gives the wend_kind of each of the 256 byte values; with NULL, 0 is open and any other
 * value a wall. The bytes are not kept. */
WEND_API wend_status wend_map_from_bytes(const wend_allocator *allocator, int32_t rows,
                                         int32_t cols, const uint8_t *bytes, ptrdiff_t row_stride,
                                         ptrdiff_t col_stride, const uint8_t *kinds, wend_map **map,
                                         wend_error *error);

/* The cells, thin walls, costs, clearance, marks, notes and scale, so that one thread can edit
 * while others solve. The copy is not prepared. */
WEND_API wend_status wend_map_copy(const wend_allocator *allocator, const wend_map *map,
                                   wend_map **copy, wend_error *error);

WEND_API void wend_map_destroy(wend_map *map);

/* Reading it */

WEND_API int32_t wend_map_rows(const wend_map *map);
WEND_API int32_t wend_map_cols(const wend_map *map);
WEND_API bool wend_map_contains(const wend_map *map, wend_cell cell);

/* Everything off the map is solid. */
WEND_API wend_kind wend_map_kind(const wend_map *map, wend_cell cell);

/* Writes the wend_kind of each cell of one row, a byte a cell. */
WEND_API wend_status wend_map_copy_row(const wend_map *map, int32_t row, uint8_t *kinds,
                                       wend_error *error);

/* How many cells are of this kind. Takes one pass over the map. */
WEND_API int64_t wend_map_count(const wend_map *map, wend_kind kind);

/* What entering the cell costs, if it is open or broken; 0 off the map. */
WEND_API double wend_map_real_cost(const wend_map *map, wend_cell cell);

/* The same, as the nearest whole number from 1 to WEND_MAX_COST: 1 for a cost of 0.25, 3 for 2.5
 * and 255 for 1000. It is 0 only off the map. */
WEND_API int32_t wend_map_cost(const wend_map *map, wend_cell cell);

/* Whether any cell has a cost other than 1. */
WEND_API bool wend_map_has_costs(const wend_map *map);

/* Editing it. Each edit costs what its own area costs, and a failed one changes nothing. */

WEND_API wend_status wend_map_set(wend_map *map, wend_cell cell, wend_kind kind, wend_error *error);

/* Sets the rectangle of `rows` by `cols` cells whose top left is `corner`. */
WEND_API wend_status wend_map_fill(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                                   wend_kind kind, wend_error *error);

/* A cost that is negative, infinite or NaN is an error. */
WEND_API wend_status wend_map_fill_real_cost(wend_map *map, wend_cell corner, int32_t rows,
                                             int32_t cols, double cost, wend_error *error);

/* Sets every cost. That of cell (r, c) is costs[r * row_stride + c * col_stride], so the strides
 * count doubles, not bytes. The array is not kept. */
WEND_API wend_status wend_map_set_real_costs(wend_map *map, const double *costs,
                                             ptrdiff_t row_stride, ptrdiff_t col_stride,
                                             wend_error *error);

/* These three take only whole costs from 1 to WEND_MAX_COST. */
WEND_API wend_status wend_map_set_cost(wend_map *map, wend_cell cell, int32_t cost,
                                       wend_error *error);
WEND_API wend_status wend_map_fill_cost(wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                                        int32_t cost, wend_error *error);
/* The array is laid out as for wend_map_from_bytes. */
WEND_API wend_status wend_map_set_costs(wend_map *map, const uint8_t *costs, ptrdiff_t row_stride,
                                        ptrdiff_t col_stride, wend_error *error);

/* Thin walls lie between two cells that share a side, as in a maze that is drawn in lines. To cross
 * one is a break. docs/rules.md says how each rule treats them. A map cannot have both thin walls
 * and a clearance: whichever comes second is WEND_ERROR_UNSUPPORTED. */

/* Builds or removes the wall between two cells, given in either order. */
WEND_API wend_status wend_map_set_thin_wall(wend_map *map, wend_cell a, wend_cell b, bool present,
                                            wend_error *error);

/* False also for cells that share no side, or are off the map. */
WEND_API bool wend_map_has_thin_wall(const wend_map *map, wend_cell a, wend_cell b);
WEND_API int64_t wend_map_thin_wall_count(const wend_map *map);

/* In an array, a cell's byte holds its thin walls on two sides. Combine these with |. */
typedef enum wend_thin_side { WEND_THIN_RIGHT = 1, WEND_THIN_BELOW = 2 } wend_thin_side;

/* Sets every thin wall, from an array that is laid out as for wend_map_from_bytes. A wall on the
 * rim of the map bars nothing, and is left out. */
WEND_API wend_status wend_map_set_thin_walls(wend_map *map, const uint8_t *sides,
                                             ptrdiff_t row_stride, ptrdiff_t col_stride,
                                             wend_error *error);

/* Writes the bytes of one row. */
WEND_API wend_status wend_map_copy_thin_row(const wend_map *map, int32_t row, uint8_t *sides,
                                            wend_error *error);

/* Clearance: obstacles grow by a radius, so that a route for a point is one for a round robot. */

/* Each cell whose centre is at most `radius` cells from an obstacle's centre reads as that
 * obstacle. Solid wins over wall, and what lies off the map is no obstacle. For a radius in metres,
 * divide by the resolution.
 *
 * The map keeps the obstacles as they were. Another radius replaces this one, and 0 takes it away.
 * Either removes the reader's note about the old one.
 * An edit changes those obstacles, and the clearance round them follows; so a cell that is set open
 * stays closed while another obstacle is near. To store a map, store its radius and the cells of a
 * copy whose radius was set to 0. */
WEND_API wend_status wend_map_set_clearance(wend_map *map, double radius, wend_error *error);
WEND_API double wend_map_clearance(const wend_map *map);

/* Whether the cell is no obstacle itself, and is closed only by the clearance of one. */
WEND_API bool wend_map_in_clearance(const wend_map *map, wend_cell cell);

/* Marks: the ends that a query takes when it names none. */

WEND_API wend_status wend_map_set_start(wend_map *map, wend_cell cell, wend_error *error);
WEND_API wend_status wend_map_add_goal(wend_map *map, wend_cell cell, wend_error *error);
WEND_API void wend_map_clear_marks(wend_map *map);

/* NULL when no start is marked. The pointers last until the marks change. */
WEND_API const wend_cell *wend_map_start(const wend_map *map);
WEND_API const wend_cell *wend_map_goals(const wend_map *map, size_t *count);

/* Which marks a reader only assumed, from the gaps in an outer wall: WEND_ASSUMED_FROM,
 * WEND_ASSUMED_TO, both or 0. Setting a mark makes it a real one. */
WEND_API wend_status wend_map_set_assumed(wend_map *map, uint32_t assumed, wend_error *error);
WEND_API uint32_t wend_map_assumed(const wend_map *map);

/* The corners stand in for ends that are neither named nor marked, but that suits only a plain
 * grid. Once a map has a `reason` against it, such as "a ROS map marks no ends", such a query is an
 * error that quotes the reason. Readers set it, and NULL allows the corners again. */
WEND_API wend_status wend_map_set_no_corners(wend_map *map, const char *reason, wend_error *error);
WEND_API const char *wend_map_no_corners(const wend_map *map);

/* What the map's header says of the most breaks and of the moves, or WEND_NONE. A reader sets
 * these, and a query takes them only after wend_query_use_header. */
WEND_API wend_status wend_map_set_header(wend_map *map, int64_t breaks, int64_t moves,
                                         wend_error *error);

/* The cells that hold a character of the map's file, so that a query can name its ends by that. A
 * reader sets them for each character of its option "locate". The getter gives NULL only for a
 * character that was never set. */
WEND_API wend_status wend_map_set_located(wend_map *map, const char *character,
                                          const wend_cell *cells, size_t count, wend_error *error);
WEND_API const wend_cell *wend_map_located(const wend_map *map, const char *character,
                                           size_t *count);

/* Notes: sentences on how the map's file was understood, which every answer about it repeats. */

WEND_API wend_status wend_map_add_note(wend_map *map, const char *note, wend_error *error);

/* By rising `index`, and NULL past the last. The pointer lasts until a note is added, or the
 * clearance changes. */
WEND_API const char *wend_map_note(const wend_map *map, size_t index);

/* Scale */

WEND_API wend_status wend_map_set_scale(wend_map *map, double resolution, double origin_x,
                                        double origin_y, double yaw, wend_error *error);
WEND_API double wend_map_scale(const wend_map *map, wend_scale_part part);

/* The centre of a cell in metres, and the cell that holds a point. Both need a scale. */
WEND_API wend_status wend_map_to_metres(const wend_map *map, wend_cell cell, double *x, double *y,
                                        wend_error *error);
WEND_API wend_status wend_map_from_metres(const wend_map *map, double x, double y, wend_cell *cell,
                                          wend_error *error);

WEND_END_C
#endif
