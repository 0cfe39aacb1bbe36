/* The costs of `keep-away` R: a cell at a distance d < R from the nearest blocked one costs
 * 1 + 4 * (1 - d / R) times as much.
 *
 * The distances are the exact Euclidean distance transform of Meijster, Roerdink and Hesselink
 * (2000), in time linear in the map, whatever R. It first finds each cell's height: the distance to
 * the nearest blocked cell in its own column. Along a row, column c then offers column x the
 * squared distance (x - c)^2 + height(c)^2. Those are parabolas of one shape, so any two cross
 * once, and one pass with a stack finds their lower envelope.
 *
 * On a map without terrain the costs depend only on R and the blocked cells. They serve again for
 * as long as those stay the same, which takes a comparison of bit planes to tell. */
#include <string.h>

#include "shortest/derived/changes.h"

/* Beside the cell's own cost, at a distance of 0. */
#define MOST_SURCHARGE 4.0

typedef struct transform {
    wn_run *run;
    const wend_map *map;
    const uint64_t *blocked;
    wn_keep_away *kept;
    double radius;
    int32_t far; /* a height that is too great to matter; greater ones are cut to it */
} transform;

/* Rows of any length are polled, by pieces of this many cells. */
enum { PIECE = 1 << 12 };

/* Where the piece that starts at `col` ends, or `col` itself if the run has stopped. */
static int32_t end_of_piece(const transform *t, int32_t col) {
    int32_t cells = (int32_t)wn_min(PIECE, t->map->cols - col);
    return wn_spend(t->run, (uint64_t)cells) ? col + cells : col;
}

/* Leaves the distance to the nearest blocked cell at or below each cell in the plane of costs. */
static void measure_downward(const transform *t) {
    const wend_map *map = t->map;
    for (int64_t row = map->rows - 1; row >= 0 && !wn_stopped(t->run); row--) {
        const uint64_t *blocked = t->blocked + row * map->stride;
        double *line = t->kept->costs.items + row * map->cols;
        for (int32_t col = 0, end; (end = end_of_piece(t, col)) > col;)
            for (; col < end; col++) {
                double below = row + 1 < map->rows ? line[col + map->cols] + 1 : t->far;
                line[col] = wn_bit(blocked, col) ? 0 : below;
            }
    }
}

static int64_t squared_distance(const int32_t *heights, int64_t col, int64_t x) {
    return (x - col) * (x - col) + (int64_t)heights[col] * heights[col];
}

/* Adds a column's parabola to the envelope of those to its left, which has `count` parts. Returns
 * how many it has then. */
static int32_t add_parabola(const transform *t, int32_t count, int32_t col) {
    const int32_t *heights = t->kept->heights.items;
    wn_envelope_part *parts = t->kept->envelope.items;
    int64_t first = 0;
    for (; count; count--) {
        wn_envelope_part last = parts[count - 1];
        int64_t lead = squared_distance(heights, col, last.first) -
                       squared_distance(heights, last.col, last.first);
        if (lead < 0) continue;
        /* The last part's lead shrinks by the same amount with each column. */
        first = last.first + 1 + lead / (2 * ((int64_t)col - last.col));
        break;
    }
    if (first < t->map->cols) parts[count++] = (wn_envelope_part){col, (int32_t)first};
    return count;
}

/* Moves the heights on from the row above to this one, and returns the parts of its envelope. */
static int32_t find_envelope(const transform *t, int64_t row) {
    const double *downward = t->kept->costs.items + row * t->map->cols;
    int32_t *heights = t->kept->heights.items;
    int32_t count = 0;
    for (int32_t col = 0, end; (end = end_of_piece(t, col)) > col;)
        for (; col < end; col++) {
            int64_t height = wn_min(row ? heights[col] + 1 : t->far, (int64_t)downward[col]);
            heights[col] = (int32_t)wn_min(height, t->far);
            if (height < t->far) count = add_parabola(t, count, col);
        }
    return count;
}

static void set_cost(const transform *t, wend_cell cell, double factor) {
    wn_keep_away *kept = t->kept;
    double cost = wn_real_cost(t->map, cell) * factor;
    if (WN_UNLIKELY(!wn_is_cost(cost))) {
        if (wend_map_kind(t->map, cell) != WEND_SOLID) wn_run_stop(t->run, WN_STOP_OVERFLOW);
        cost = DBL_MAX;
    }
    int32_t byte_cost = wn_nearest_byte_cost(cost);
    int64_t at = (int64_t)cell.row * t->map->cols + cell.col;
    kept->costs.items[at] = cost;
    kept->costly_cells += cost != 1;
    kept->unusual_cells += cost != byte_cost;
    kept->extra_costs.items[at] = (uint8_t)(byte_cost - 1);
}

static void set_costs_of_row(const transform *t, int32_t row) {
    int32_t count = find_envelope(t, row);
    const wn_envelope_part *parts = t->kept->envelope.items;
    double squared_radius = t->radius * t->radius;
    for (int32_t col = 0, part = 0, end; (end = end_of_piece(t, col)) > col;)
        for (; col < end; col++) {
            part += part + 1 < count && parts[part + 1].first == col;
            double squared =
                count ? (double)squared_distance(t->kept->heights.items, parts[part].col, col)
                      : INFINITY;
            double nearness = squared == 0;
            if (squared < squared_radius) nearness = fmax(1 - sqrt(squared) / t->radius, 0);
            set_cost(t, (wend_cell){row, col}, 1 + MOST_SURCHARGE * nearness);
        }
}

static bool can_serve_again(const transform *t) {
    const wn_keep_away *kept = t->kept;
    const wend_map *map = t->map;
    return kept->radius == t->radius && kept->rows == map->rows && kept->cols == map->cols &&
           !map->costly_cells &&
           !memcmp(kept->blocked.items, t->blocked, wn_plane_words(map) * sizeof *t->blocked);
}

/* False means that the run has stopped. */
static bool work_out_costs(const transform *t, wn_heap *heap) {
    wn_keep_away *kept = t->kept;
    const wend_map *map = t->map;
    wn_run *run = t->run;
    size_t cols = (size_t)map->cols, cells = (size_t)map->rows * cols;
    kept->radius = 0;
    if (!WN_RESERVE_IN(run, heap, &kept->costs, cells) ||
        !WN_RESERVE_IN(run, heap, &kept->extra_costs, cells) ||
        !WN_RESERVE_IN(run, heap, &kept->blocked, wn_plane_words(map)) ||
        !WN_RESERVE_IN(run, heap, &kept->heights, cols) ||
        !WN_RESERVE_IN(run, heap, &kept->envelope, cols))
        return false;
    kept->costly_cells = kept->unusual_cells = 0;
    measure_downward(t);
    for (int32_t row = 0; row < map->rows && !wn_stopped(run); row++) set_costs_of_row(t, row);
    if (!wn_copy_words(run, kept->blocked.items, t->blocked, wn_plane_words(map))) return false;
    kept->rows = map->rows;
    kept->cols = map->cols;
    if (!map->costly_cells) kept->radius = t->radius;
    return true;
}

void wn_add_keep_away(wn_derived *derived, double radius) {
    WN_ASSERT(radius > 0);
    wend_map *map = &derived->map;
    wn_keep_away *kept = &derived->keep_away;
    int32_t far = (int32_t)fmin(ceil(radius), map->rows);
    transform t = {derived->run, map, derived->blocked.items, kept, radius, far};
    if (!can_serve_again(&t) && !work_out_costs(&t, derived->heap)) return;
    map->real_cost = kept->costs.items;
    map->extra_cost = kept->extra_costs.items;
    map->costly_cells = kept->costly_cells;
    map->unusual_cells = kept->unusual_cells;
    if (wn_has_byte_costs(map)) map->least_cost = 1; /* else it is as it was, since no cost fell */
}
