/* A set of pixels, one bit each, and the morphology of such sets. Every pass over a plane polls,
 * and so may escape (file/load.h). */
#pragma once

#include <string.h>

#include "read/file/load.h"

/* `bottom` and `right` are the first row and column beyond it. */
typedef struct wn_pixel_box {
    int32_t top, left, bottom, right;
} wn_pixel_box;

WN_INLINE int32_t wn_height(wn_pixel_box box) { return box.bottom - box.top; }
WN_INLINE int32_t wn_width(wn_pixel_box box) { return box.right - box.left; }
WN_INLINE int64_t wn_area(wn_pixel_box box) { return (int64_t)wn_height(box) * wn_width(box); }
WN_INLINE int32_t wn_long_side(wn_pixel_box b) {
    return (int32_t)wn_max(wn_height(b), wn_width(b));
}
WN_INLINE int32_t wn_short_side(wn_pixel_box b) {
    return (int32_t)wn_min(wn_height(b), wn_width(b));
}

WN_INLINE wend_cell wn_centre(wn_pixel_box box) {
    return (wend_cell){box.top + (wn_height(box) - 1) / 2, box.left + (wn_width(box) - 1) / 2};
}

/* The square that reaches `radius` pixels each way from one. */
WN_INLINE wn_pixel_box wn_box_at(wend_cell at, int32_t radius) {
    return (wn_pixel_box){at.row - radius, at.col - radius, at.row + radius + 1,
                          at.col + radius + 1};
}

/* Negative amounts shrink it. */
WN_INLINE wn_pixel_box wn_box_grown(wn_pixel_box box, int32_t rows, int32_t cols) {
    return (wn_pixel_box){box.top - rows, box.left - cols, box.bottom + rows, box.right + cols};
}

WN_INLINE bool wn_box_holds(wn_pixel_box outer, wn_pixel_box inner) {
    return outer.top <= inner.top && outer.left <= inner.left && outer.bottom >= inner.bottom &&
           outer.right >= inner.right;
}

/* The box round both. One of all zeros is empty. */
wn_pixel_box wn_box_union(wn_pixel_box a, wn_pixel_box b);

/* Rows are laid out as a map's are: `stride` words each, with every bit beyond `cols` clear. */
typedef struct wn_plane {
    int32_t rows;
    int32_t cols;
    int64_t stride;
    uint64_t *bits;
    wn_load *load; /* whose heap holds the bits, and whose poll is called */
} wn_plane;

bool wn_plane_is_valid(const wn_plane *plane);

/* A view of the open cells or the walls of load->map. It is not to be released. */
WN_INLINE wn_plane wn_map_plane(wn_load *load, wend_kind kind) {
    const wend_map *map = load->map;
    WN_ASSERT(kind != WEND_SOLID);
    return (wn_plane){map->rows, map->cols, map->stride, kind == WEND_OPEN ? map->open : map->wall,
                      load};
}

WN_INLINE wn_pixel_box wn_whole(const wn_plane *plane) {
    return (wn_pixel_box){0, 0, plane->rows, plane->cols};
}

WN_INLINE int64_t wn_plane_place(const wn_plane *plane, wend_cell cell) {
    return cell.row * plane->stride * 64 + cell.col;
}

/* False beyond the plane. */
WN_INLINE bool wn_plane_has(const wn_plane *plane, wend_cell cell) {
    wn_must_spend(plane->load, 1);
    return cell.row >= 0 && cell.col >= 0 && cell.row < plane->rows && cell.col < plane->cols &&
           wn_bit(plane->bits, wn_plane_place(plane, cell));
}

WN_INLINE void wn_plane_set(wn_plane *plane, wend_cell cell) {
    wn_set_bit(plane->bits, wn_plane_place(plane, cell));
}

/* A word of one bit from each of 64 bytes. A multiplication gathers those of eight bytes. */
WN_INLINE uint64_t wn_gather_bits(const uint8_t bytes[64], int bit) {
    uint64_t word = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, bytes + i, sizeof eight);
        eight = eight >> bit & UINT64_C(0x0101010101010101);
        word |= eight * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    return word;
}

/* An empty plane. */
wn_plane wn_plane_make(wn_load *load, int32_t rows, int32_t cols);

/* The copy has `padding` more rows at its bottom and columns at its right, or so many fewer. */
wn_plane wn_plane_copy(const wn_plane *from, int32_t padding);

void wn_plane_release(wn_plane *plane);

typedef enum wn_combination { WN_ADD, WN_REMOVE, WN_INTERSECT, WN_REPLACE } wn_combination;

/* Changes `plane` where the two overlap. */
void wn_plane_combine(wn_plane *plane, wn_combination how, const wn_plane *other);
void wn_plane_invert(wn_plane *plane);
void wn_plane_fill(wn_plane *plane, wn_pixel_box box, bool value);

/* Its pixels within a box, which here and below may reach beyond the plane; and all its pixels. */
int64_t wn_plane_count(const wn_plane *plane, wn_pixel_box box);
WN_INLINE int64_t wn_plane_size(const wn_plane *plane) {
    return wn_plane_count(plane, wn_whole(plane));
}

/* How many of the box's rows, and of its columns, hold a pixel that has this value. */
wend_cell wn_plane_lines_with(const wn_plane *plane, wn_pixel_box box, bool value);

/* How many pixels two planes of one size have in common. */
int64_t wn_plane_shared(const wn_plane *plane, const wn_plane *other);

/* The box round all its pixels. */
wn_pixel_box wn_plane_bounds(const wn_plane *plane);

/* The length of the outline of its pixels, and the number of their runs along rows. */
int64_t wn_plane_perimeter(const wn_plane *plane);
int64_t wn_plane_runs(const wn_plane *plane);

/* The first column from `col` on that has this value, or plane->cols. */
int32_t wn_plane_next(const wn_plane *plane, int32_t row, int32_t col, bool value);

/* Moves `*run`, which starts as all zeros, to the next run of pixels in reading order, if any. */
bool wn_plane_next_run(const wn_plane *plane, wn_pixel_box *run);

/* Dilation by an octagon about `side` pixels across, whose box reaches down and right from each
 * pixel, or with a negative side up and left. */
void wn_plane_dilate(wn_plane *plane, int32_t side);

/* Dilation by a square that reaches `radius` pixels each way. */
void wn_plane_grow(wn_plane *plane, int32_t radius);

/* Adds the pixels that share a side with one of `other`, which is of the same size. */
void wn_plane_add_neighbours(wn_plane *plane, const wn_plane *other);

/* Opening: keeps only the pixels that lie in a full square of this side. Returns the others. */
wn_plane wn_plane_open(wn_plane *plane, int32_t side);

/* Closing: fills what no empty square of this side covers. All is empty beyond the plane. */
void wn_plane_close(wn_plane *plane, int32_t side);
