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
                line[col] = below * !wn_bit(blocked, col);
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
        int64_t per_col = 2 * ((int64_t)col - last.col);
        /* A division of 32 bits is several times as fast. */
        first = last.first + 1 +
                (lead > UINT32_MAX ? lead / per_col : (uint32_t)lead / (uint32_t)per_col);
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

static double factor_at(double squared, double radius) {
    double share = sqrt(squared) / radius;
    return 1 + MOST_SURCHARGE * (1 - (share < 1 ? share : 1));
}

/* Replaces the row in the plane of costs by its factors. */
static void set_factors(const transform *t, int64_t row) {
    int32_t count = find_envelope(t, row);
    const wn_envelope_part *parts = t->kept->envelope.items;
    const int32_t *heights = t->kept->heights.items;
    double *line = t->kept->costs.items + row * t->map->cols, radius = t->radius;
    for (int32_t col = 0, part = 0, end; (end = end_of_piece(t, col)) > col;)
        for (; col < end; col++) {
            part += part + 1 < count && parts[part + 1].first == col;
            line[col] =
                count ? factor_at((double)squared_distance(heights, parts[part].col, col), radius)
                      : 1;
        }
}

/* What no route enters may cost anything. */
static double overflowed_cost(const transform *t, wend_cell cell) {
    if (wend_map_kind(t->map, cell) != WEND_SOLID) wn_run_stop(t->run, WN_STOP_OVERFLOW);
    return DBL_MAX;
}

/* Replaces the row's factors by its costs. */
static void set_costs(const transform *t, int32_t row) {
    const wend_map *map = t->map;
    double *line = t->kept->costs.items + (int64_t)row * map->cols;
    uint8_t *extra_costs = t->kept->extra_costs.items + (int64_t)row * map->cols;
    bool has_terrain = map->costly_cells;
    int64_t costly = 0, unusual = 0;
    for (int32_t col = 0, end; (end = end_of_piece(t, col)) > col;)
        for (; col < end; col++) {
            double cost = line[col];
            if (has_terrain) {
                cost *= wn_real_cost(map, (wend_cell){row, col});
                if (cost > DBL_MAX) cost = overflowed_cost(t, (wend_cell){row, col});
                line[col] = cost;
            }
            int32_t byte_cost = wn_nearest_byte_cost(cost);
            extra_costs[col] = (uint8_t)(byte_cost - 1);
            costly += cost != 1;
            unusual += cost != byte_cost;
        }
    t->kept->costly_cells += costly;
    t->kept->unusual_cells += unusual;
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
    for (int32_t row = 0; row < map->rows && !wn_stopped(run); row++) {
        set_factors(t, row);
        set_costs(t, row);
    }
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
