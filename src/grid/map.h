/* The map as two bit planes, `open` and `wall`. A cell in neither is solid.
 *
 * Each row is `stride` words, lowest bit first, and has at least one clear bit after its last cell.
 * Clear rows lie above and below the map, with a vector's width of clear words beyond them. So
 * every neighbour of a cell can be read without a bounds check, and reads as solid. */
#pragma once

#include <float.h>

#include "base/bits.h"
#include "base/notes.h"
#include "wend/map.h"

enum { WN_PLANE_SLACK = 8 };

typedef WN_LIST(wend_cell) wn_cells;

/* The cells that hold one character. */
typedef struct wn_landmark {
    struct wn_landmark *next;
    char character[8];
    size_t count;
    wend_cell cells[];
} wn_landmark;

struct wend_map {
    int32_t rows;
    int32_t cols;
    int64_t stride;
    uint64_t *open; /* both point at row 0 */
    uint64_t *wall;
    int32_t row_capacity;

    /* The thin walls on the east and on the south side of each cell, in planes that are laid out as
     * `open` is. Both are NULL while there is none. */
    uint64_t *thin_walls[2];
    uint64_t *thin_block; /* holds both, and stays once it has been made */
    int64_t thin_wall_count;

    /* A byte cost is a whole number from 1 to WEND_MAX_COST. Both planes of costs hold a cell at
     * row * cols + col. */
    uint8_t *extra_cost;   /* the nearest byte cost, less 1; NULL until a cost is set */
    double *real_cost;     /* every cell's cost; NULL until one is set that is no byte cost */
    int64_t costly_cells;  /* how many cells do not cost 1 */
    int64_t unusual_cells; /* how many have no byte cost */
    double least_cost;     /* no cell costs less; 1 while all have byte costs */

    bool has_start;
    wend_cell start;
    wn_cells goals;
    uint32_t assumed; /* these two as their getters give them */
    char *no_corners;
    wn_notes notes;
    int64_t header_breaks; /* these two may be WEND_NONE */
    int64_t header_moves;
    wn_landmark *landmarks;
    double scale[4]; /* by wend_scale_part */

    double clearance;                /* in cells, or 0 */
    uint64_t *open_before_clearance; /* two planes without margins; NULL without a clearance */
    uint64_t *wall_before_clearance;

    void *prepared; /* by wend_solver_prepare, in a heap of its own; or NULL */
    wn_heap prepared_heap;

    wn_heap heap; /* holds all of the above, and this struct */
};

/* For readers, which learn of rows one at a time: a map with no rows yet. */
wend_status wn_map_begin(const wend_allocator *allocator, int32_t cols, wend_map **map,
                         wend_error *error);

/* Adds solid rows at the bottom. The planes may move. The caller makes room for their costs. */
wend_status wn_map_add_rows(wend_map *map, int32_t count, wend_error *error);

/* Makes room for `rows` rows in all, so that adding them moves nothing. */
wend_status wn_map_reserve_rows(wend_map *map, int32_t rows, wend_error *error);

/* The words that both planes of so many rows take, with their margins: at most 2^31 and a few. The
 * second function points the planes into such a block, whose margins the caller clears. */
size_t wn_words_for_planes(const wend_map *map, int32_t rows);
void wn_lay_planes(wend_map *map, int32_t rows, uint64_t *block);

/* Where the two planes of such a block begin. */
void wn_find_planes(const wend_map *map, int32_t rows, uint64_t *block, uint64_t *planes[2]);

/* The words of one plane, without its margins. */
WN_INLINE size_t wn_plane_words(const wend_map *map) { return (size_t)(map->rows * map->stride); }

/* For readers that set only walls: makes every other cell of `count` rows open. */
void wn_map_open_the_rest(wend_map *map, int32_t first_row, int32_t count);

/* WEND_ERROR_ARGUMENT for a size that no map can have, or a cell that is not on this one. `role`
 * names the cell in the message: "the start". */
wend_status wn_check_size(int64_t rows, int64_t cols, wend_error *error);
wend_status wn_check_cell(const wend_map *map, wend_cell cell, const char *role, wend_error *error);
wend_status wn_check_rectangle(const wend_map *map, wend_cell corner, int32_t rows, int32_t cols,
                               wend_error *error);

/* WEND_ERROR_ARGUMENT unless both cells are on the map, and share a side. */
wend_status wn_check_neighbours(const wend_map *map, wend_cell a, wend_cell b, wend_error *error);

/* Whether a number is a cost at all: finite, and at least 0. */
WN_INLINE bool wn_is_cost(double cost) { return cost >= 0 && cost <= DBL_MAX; }

/* These two are for a number that is a cost. */
WN_INLINE int32_t wn_nearest_byte_cost(double cost) {
    double raised = cost + 0.5;
    int32_t whole = (int32_t)(raised < WEND_MAX_COST ? raised : WEND_MAX_COST);
    return whole + !whole;
}
WN_INLINE bool wn_is_byte_cost(double cost) { return wn_nearest_byte_cost(cost) == cost; }

/* Makes the planes that a cell of this cost needs, so that setting it cannot fail. */
wend_status wn_reserve_cost(wend_map *map, double cost, wend_error *error);

/* Takes the memory for thin walls, which the map then keeps, so that building one cannot fail. */
wend_status wn_reserve_thin_walls(wend_map *map, wend_error *error);

/* For assertions: the planes are as the top of this file says, and the marks are on the map. */
bool wn_map_is_valid(const wend_map *map);

/* For whoever changes which cells are open. */
void wn_map_unprepare(wend_map *map);

bool wn_all_on_map(const wend_map *map, const wend_cell *cells, size_t count);

/* A rectangle of cells, with both corners included. */
typedef struct wn_bounding_box {
    wend_cell least;
    wend_cell most;
} wn_bounding_box;

/* The smallest box that holds these cells, of which there is at least one. */
wn_bounding_box wn_box_around(const wend_cell *cells, size_t count);

/* The cells of the map that are at most `margin` rows and columns from a box. */
wn_bounding_box wn_box_widened(const wend_map *map, wn_bounding_box box, int64_t margin);

WN_INLINE wn_bounding_box wn_whole_map(const wend_map *map) {
    return (wn_bounding_box){{0, 0}, {map->rows - 1, map->cols - 1}};
}

WN_INLINE wend_cell wn_closest_in_box(wn_bounding_box box, wend_cell to) {
    return (wend_cell){(int32_t)wn_min(wn_max(to.row, box.least.row), box.most.row),
                       (int32_t)wn_min(wn_max(to.col, box.least.col), box.most.col)};
}

/* A cell's place in a plane. Its neighbours are at +-1 and +-wn_row_bits. */
WN_INLINE int64_t wn_row_bits(const wend_map *map) { return map->stride * 64; }
WN_INLINE int64_t wn_place(const wend_map *map, wend_cell cell) {
    return cell.row * wn_row_bits(map) + cell.col;
}
WN_INLINE wend_cell wn_cell_at(const wend_map *map, int64_t place) {
    return (wend_cell){(int32_t)(place / wn_row_bits(map)), (int32_t)(place % wn_row_bits(map))};
}

/* Whether a cell is on the map, or within `margin` cells of it. */
WN_INLINE bool wn_is_within(const wend_map *map, wend_cell cell, int32_t margin) {
    return cell.row >= -margin && cell.row < map->rows + margin && cell.col >= -margin &&
           cell.col < map->cols + margin;
}

WN_INLINE bool wn_is_open(const wend_map *map, wend_cell cell) {
    WN_ASSERT(wn_is_within(map, cell, 1));
    return wn_bit(map->open, wn_place(map, cell));
}
WN_INLINE bool wn_is_wall(const wend_map *map, wend_cell cell) {
    WN_ASSERT(wn_is_within(map, cell, 1));
    return wn_bit(map->wall, wn_place(map, cell));
}

/* Whether a thin wall lies on this side (grid/directions.h) of a cell. */
WN_INLINE bool wn_has_thin_wall(const wend_map *map, wend_cell cell, int side) {
    wend_cell owner = {cell.row - (side == 3), cell.col - (side == 2)};
    return map->thin_walls[0] && wn_bit(map->thin_walls[side & 1], wn_place(map, owner));
}

/* Whether wn_cost is exact for every cell, as the tuned engines need. */
WN_INLINE bool wn_has_byte_costs(const wend_map *map) { return !map->unusual_cells; }

/* The byte cost that is nearest to the cell's cost. */
WN_INLINE int32_t wn_cost(const wend_map *map, wend_cell cell) {
    WN_ASSERT(wn_is_within(map, cell, 0));
    return 1 + (map->extra_cost ? map->extra_cost[(int64_t)cell.row * map->cols + cell.col] : 0);
}

WN_INLINE double wn_real_cost(const wend_map *map, wend_cell cell) {
    WN_ASSERT(wn_is_within(map, cell, 0));
    return map->real_cost ? map->real_cost[(int64_t)cell.row * map->cols + cell.col]
                          : wn_cost(map, cell);
}

WN_INLINE bool wn_same_cell(wend_cell a, wend_cell b) { return a.row == b.row && a.col == b.col; }
WN_INLINE int64_t wn_manhattan(wend_cell a, wend_cell b) {
    return wn_abs((int64_t)a.row - b.row) + wn_abs((int64_t)a.col - b.col);
}

WN_INLINE int64_t wn_squared_distance(wend_cell a, wend_cell b) {
    return (int64_t)(a.row - b.row) * (a.row - b.row) + (int64_t)(a.col - b.col) * (a.col - b.col);
}

/* For each cell of a word in a plane, the bit of the cell to its right, or to its left. */
WN_INLINE uint64_t wn_to_right(const uint64_t *word) { return word[0] >> 1 | word[1] << 63; }
WN_INLINE uint64_t wn_to_left(const uint64_t *word) { return word[0] << 1 | word[-1] >> 63; }
