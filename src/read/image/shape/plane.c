#include "read/image/shape/plane.h"

wn_pixel_box wn_box_union(wn_pixel_box a, wn_pixel_box b) {
    if (!a.bottom || !b.bottom) return a.bottom ? a : b;
    return (wn_pixel_box){(int32_t)wn_min(a.top, b.top), (int32_t)wn_min(a.left, b.left),
                          (int32_t)wn_max(a.bottom, b.bottom), (int32_t)wn_max(a.right, b.right)};
}

static uint64_t *row_of(const wn_plane *plane, int64_t row) {
    return plane->bits + row * plane->stride;
}

bool wn_plane_is_valid(const wn_plane *plane) {
    bool valid = plane->bits && plane->load && plane->stride == plane->cols / 64 + 1;
    for (int32_t row = 0; valid && row < plane->rows; row++)
        valid = !(row_of(plane, row)[plane->stride - 1] >> plane->cols % 64);
    return valid;
}

wn_plane wn_plane_make(wn_load *load, int32_t rows, int32_t cols) {
    int64_t stride = cols / 64 + 1;
    return (wn_plane){rows, cols, stride,
                      wn_must_take(load, rows, (size_t)stride * sizeof(uint64_t)), load};
}

wn_plane wn_plane_copy(const wn_plane *from, int32_t padding) {
    wn_plane copy = wn_plane_make(from->load, from->rows + padding, from->cols + padding);
    wn_plane_combine(&copy, WN_ADD, from);
    return copy;
}

void wn_plane_release(wn_plane *plane) {
    if (plane->bits) wn_heap_release(&plane->load->heap, plane->bits);
    plane->bits = NULL;
}

/* After a row was written: clears the bits beyond its last column, and counts the work. */
static void finish_row(const wn_plane *plane, uint64_t *words) {
    words[plane->stride - 1] &= wn_low_bits(plane->cols % 64);
    wn_must_spend(plane->load, plane->stride);
}

WN_INLINE uint64_t combined(uint64_t word, wn_combination how, uint64_t other) {
    if (how == WN_ADD) return word | other;
    if (how == WN_REPLACE) return other;
    return word & (how == WN_REMOVE ? ~other : other);
}

void wn_plane_combine(wn_plane *plane, wn_combination how, const wn_plane *other) {
    WN_ASSERT(wn_plane_is_valid(plane) && wn_plane_is_valid(other));
    int64_t stride = wn_min(plane->stride, other->stride);
    for (int32_t row = 0; row < wn_min(plane->rows, other->rows); row++) {
        uint64_t *words = row_of(plane, row);
        const uint64_t *others = row_of(other, row);
        for (int64_t at = 0; at < stride; at++) words[at] = combined(words[at], how, others[at]);
        finish_row(plane, words);
    }
}

void wn_plane_invert(wn_plane *plane) {
    for (int32_t row = 0; row < plane->rows; row++) {
        uint64_t *words = row_of(plane, row);
        for (int64_t at = 0; at < plane->stride; at++) words[at] = ~words[at];
        finish_row(plane, words);
    }
}

/* The part of the box that is on the plane. Counts the work of one pass over it, unless it is a
 * single row: callers with many of those count them in bulk. */
WN_INLINE wn_pixel_box clipped(const wn_plane *plane, wn_pixel_box box) {
    if (wn_height(box) > 1) wn_must_spend(plane->load, wn_abs(wn_area(box)) / 64 + wn_height(box));
    return (wn_pixel_box){(int32_t)wn_max(box.top, 0), (int32_t)wn_max(box.left, 0),
                          (int32_t)wn_min(box.bottom, plane->rows),
                          (int32_t)wn_min(box.right, plane->cols)};
}

/* The bits from `col` to the end of its word or of the box. */
static uint64_t mask_from(int32_t col, wn_pixel_box box) {
    return wn_low_bits(box.right - col) << (col % 64);
}

void wn_plane_fill(wn_plane *plane, wn_pixel_box box, bool value) {
    box = clipped(plane, box);
    for (int32_t row = box.top; row < box.bottom; row++)
        wn_fill_bits(row_of(plane, row), box.left, wn_width(box), value);
}

int64_t wn_plane_count(const wn_plane *plane, wn_pixel_box box) {
    box = clipped(plane, box);
    int64_t count = 0;
    for (int32_t row = box.top; row < box.bottom; row++)
        for (int32_t col = box.left; col < box.right; col = (col | 63) + 1)
            count += wn_popcount(row_of(plane, row)[col / 64] & mask_from(col, box));
    return count;
}

int64_t wn_plane_shared(const wn_plane *plane, const wn_plane *other) {
    WN_ASSERT(plane->rows == other->rows && plane->cols == other->cols);
    wn_must_spend(plane->load, plane->rows * plane->stride);
    int64_t count = 0;
    for (int64_t at = 0; at < plane->rows * plane->stride; at++)
        count += wn_popcount(plane->bits[at] & other->bits[at]);
    return count;
}

wend_cell wn_plane_lines_with(const wn_plane *plane, wn_pixel_box box, bool value) {
    box = clipped(plane, box);
    uint64_t flip = value ? 0 : UINT64_MAX;
    wend_cell lines = {0, 0};
    for (int32_t row = box.top; row < box.bottom; row++) {
        uint64_t any = 0;
        for (int32_t col = box.left; col < box.right; col = (col | 63) + 1)
            any |= (row_of(plane, row)[col / 64] ^ flip) & mask_from(col, box);
        lines.row += any != 0;
    }
    for (int32_t col = box.left; col < box.right; col = (col | 63) + 1) {
        uint64_t any = 0;
        for (int32_t row = box.top; row < box.bottom; row++)
            any |= row_of(plane, row)[col / 64] ^ flip;
        lines.col += wn_popcount(any & mask_from(col, box));
    }
    return lines;
}

wn_pixel_box wn_plane_bounds(const wn_plane *plane) {
    wn_pixel_box box = {0};
    for (int32_t row = 0; row < plane->rows; row++) {
        const uint64_t *words = row_of(plane, row);
        wn_must_spend(plane->load, plane->stride);
        int64_t last = plane->stride - 1;
        while (last > 0 && !words[last]) last--;
        if (!words[last]) continue;
        int32_t right = (int32_t)(last * 64 + wn_highest_bit(words[last]) + 1);
        box = wn_box_union(box,
                           (wn_pixel_box){row, wn_plane_next(plane, row, 0, true), row + 1, right});
    }
    return box;
}

int64_t wn_plane_runs(const wn_plane *plane) {
    wn_must_spend(plane->load, plane->rows * plane->stride);
    int64_t runs = 0;
    uint64_t carry = 0;
    for (int64_t at = 0; at < plane->rows * plane->stride; at++) {
        runs += wn_popcount(plane->bits[at] & ~(plane->bits[at] << 1 | carry));
        carry = plane->bits[at] >> 63;
    }
    return runs;
}

/* Each run, along a row or down a column, has two ends. */
int64_t wn_plane_perimeter(const wn_plane *plane) {
    int64_t runs = wn_plane_runs(plane);
    for (int64_t at = 0; at < plane->rows * plane->stride; at++) {
        uint64_t above = at < plane->stride ? 0 : plane->bits[at - plane->stride];
        runs += wn_popcount(plane->bits[at] & ~above);
    }
    return 2 * runs;
}

int32_t wn_plane_next(const wn_plane *plane, int32_t row, int32_t col, bool value) {
    const uint64_t *words = row_of(plane, row);
    for (; col < plane->cols; col = (col | 63) + 1) {
        uint64_t found = (value ? words[col / 64] : ~words[col / 64]) >> (col % 64);
        if (found) return (int32_t)wn_min(col + wn_lowest_bit(found), plane->cols);
        wn_must_spend(plane->load, 8); /* one word, and the runs that a caller found in it */
    }
    return plane->cols;
}

bool wn_plane_next_run(const wn_plane *plane, wn_pixel_box *run) {
    for (int32_t row = run->top, col = run->right; row < plane->rows; row++, col = 0) {
        col = wn_plane_next(plane, row, col, true);
        if (col == plane->cols) continue;
        *run = (wn_pixel_box){row, col, row + 1, wn_plane_next(plane, row, col, false)};
        return true;
    }
    return false;
}

/* The 64 pixels of a row from `col` on, which may lie before or beyond it. */
static uint64_t word_from(const wn_plane *plane, const uint64_t *words, int64_t col) {
    int64_t at = col >> 6;
    uint64_t low = at >= 0 && at < plane->stride ? words[at] : 0;
    uint64_t high = at >= -1 && at + 1 < plane->stride ? words[at + 1] : 0;
    return col & 63 ? low >> (col & 63) | high << (64 - (col & 63)) : low;
}

/* Combines the plane with itself, moved down and right. The order of the loops reads each word
 * before it is written. */
static void combine_moved(wn_plane *plane, wn_combination how, int32_t down, int32_t right) {
    for (int32_t i = 0; i < plane->rows; i++) {
        int32_t row = down > 0 ? plane->rows - 1 - i : i;
        bool has_source = row - down >= 0 && row - down < plane->rows;
        uint64_t *words = row_of(plane, row);
        for (int64_t j = 0; j < plane->stride; j++) {
            int64_t at = right > 0 ? plane->stride - 1 - j : j;
            uint64_t moved =
                has_source ? word_from(plane, row_of(plane, row - down), at * 64 - right) : 0;
            words[at] = combined(words[at], how, moved);
        }
        finish_row(plane, words);
    }
}

/* Dilation or erosion by a line of `length` pixels, which doubles at each step. */
static void sweep_line(wn_plane *plane, wn_combination how, int32_t length, int down, int right) {
    for (int32_t done = 1, step = 0; done < length; done += step) {
        step = (int32_t)wn_min(done, length - done);
        combine_moved(plane, how, down * step, right * step);
    }
}

/* The same by a square, which reaches down and right, or with a negative side up and left. */
static void sweep(wn_plane *plane, wn_combination how, int32_t side) {
    int sign = side > 0 ? 1 : -1;
    sweep_line(plane, how, sign * side, sign, 0);
    sweep_line(plane, how, sign * side, 0, sign);
}

/* An octagon is a square swept along both diagonals. One of them runs against the square's own
 * direction, which the move makes up for. */
void wn_plane_dilate(wn_plane *plane, int32_t side) {
    int sign = side > 0 ? 1 : -1;
    int32_t bevel = sign * side / 4;
    if (sign > 0) combine_moved(plane, WN_REPLACE, 0, bevel);
    sweep_line(plane, WN_ADD, bevel + 1, sign, -sign);
    sweep_line(plane, WN_ADD, bevel + 1, sign, sign);
    sweep(plane, WN_ADD, side - 2 * sign * bevel);
    if (sign < 0) combine_moved(plane, WN_REPLACE, 0, -bevel);
}

void wn_plane_grow(wn_plane *plane, int32_t radius) {
    sweep(plane, WN_ADD, radius + 1);
    sweep(plane, WN_ADD, -radius - 1);
}

void wn_plane_add_neighbours(wn_plane *plane, const wn_plane *other) {
    WN_ASSERT(plane->rows == other->rows && plane->cols == other->cols);
    for (int32_t row = 0; row < plane->rows; row++) {
        uint64_t *words = row_of(plane, row);
        const uint64_t *level = row_of(other, row);
        const uint64_t *above = row_of(other, wn_max(row - 1, 0));
        const uint64_t *below = row_of(other, wn_min(row + 1, plane->rows - 1));
        for (int64_t at = 0; at < plane->stride; at++)
            words[at] |= above[at] | below[at] | word_from(other, level, at * 64 - 1) |
                         word_from(other, level, at * 64 + 1);
        finish_row(plane, words);
    }
}

wn_plane wn_plane_open(wn_plane *plane, int32_t side) {
    wn_plane thin = wn_plane_copy(plane, 0);
    sweep(plane, WN_INTERSECT, -side);
    sweep(plane, WN_ADD, side);
    wn_plane_combine(&thin, WN_REMOVE, plane);
    return thin;
}

void wn_plane_close(wn_plane *plane, int32_t side) {
    wn_plane padded = wn_plane_copy(plane, side);
    sweep(&padded, WN_ADD, side);
    sweep(&padded, WN_INTERSECT, -side);
    wn_plane_combine(plane, WN_ADD, &padded);
    wn_plane_release(&padded);
}
