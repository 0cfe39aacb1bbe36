/* What the unit's body makes of the map: the way out of the clearance, the cost of being near an
 * obstacle, and the places where it fits. They apply in that order. */
#include <math.h>
#include <string.h>

#include "check/walks/ground.h"

static const wend_cell sides[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static bool is_open(const wn_ground *ground, wend_cell cell) {
    return wn_bit(ground->open, wn_place(ground->map, cell));
}

static uint64_t *empty_plane(const wn_ground *ground) {
    return wn_take_zeroed(ground->run, wn_plane_words(ground->map), 8);
}

static bool was_open(const wend_map *map, wend_cell cell) {
    return wn_is_within(map, cell, 0) &&
           (wn_is_open(map, cell) || wn_bit(map->open_before_clearance, wn_place(map, cell)));
}

/* Searches breadth first as far as the nearest open cells. Then it goes back through the same
 * cells, and opens each that has an open neighbour one move further from the start. `depths` counts
 * from 1 and is left all zero. A depth is made negative to mark a cell of the way. */
static bool open_way_out(const wn_ground *ground, wend_cell start, int32_t *depths,
                         uint64_t *open) {
    const wend_map *map = ground->map;
    wn_cells met = {0};
    if (!WN_APPEND(ground->run, &met, start)) return false;
    depths[wn_ground_index(ground, start)] = 1;
    int32_t last = INT32_MAX;
    for (size_t i = 0; i < met.count; i++) {
        wend_cell at = met.items[i];
        int32_t depth = depths[wn_ground_index(ground, at)];
        for (size_t side = 0; depth < last && side < WN_COUNT_OF(sides); side++) {
            wend_cell to = {at.row + sides[side].row, at.col + sides[side].col};
            if (!was_open(map, to) || depths[wn_ground_index(ground, to)]) continue;
            if (!wn_spend(ground->run, 16) || !WN_APPEND(ground->run, &met, to)) return false;
            depths[wn_ground_index(ground, to)] = depth + 1;
            if (wn_is_open(map, to)) last = depth + 1;
        }
    }
    for (size_t i = met.count; i-- > 0;) {
        wend_cell at = met.items[i];
        int32_t *depth = &depths[wn_ground_index(ground, at)];
        bool is_on_way = wn_is_open(map, at);
        for (size_t side = 0; side < WN_COUNT_OF(sides); side++) {
            wend_cell to = {at.row + sides[side].row, at.col + sides[side].col};
            is_on_way |= was_open(map, to) && depths[wn_ground_index(ground, to)] == -(*depth + 1);
        }
        if (!is_on_way) continue;
        *depth = -*depth;
        wn_set_bit(open, wn_place(map, at));
    }
    for (size_t i = 0; i < met.count; i++) depths[wn_ground_index(ground, met.items[i])] = 0;
    wn_release(ground->run, met.items);
    return true;
}

bool wn_ground_open_ways_out(wn_ground *ground) {
    const wend_map *map = ground->map;
    if (!map->open_before_clearance || !wn_asks_cheapest(ground->query->question)) return true;
    size_t count = 0;
    const wend_cell *starts = wend_query_starts(ground->query, &count);
    uint64_t *open = NULL;
    int32_t *depths = NULL;
    for (size_t i = 0; i < count; i++) {
        if (wn_is_open(map, starts[i]) || !was_open(map, starts[i])) continue;
        if (!open) {
            open = empty_plane(ground);
            depths = wn_take_zeroed(ground->run, wn_ground_size(ground), sizeof *depths);
            if (!open || !depths) return false;
            ground->open = memcpy(open, map->open, wn_plane_words(map) * 8);
        }
        if (!open_way_out(ground, starts[i], depths, open)) return false;
    }
    wn_release(ground->run, depths);
    return true;
}

/* Gives each cell the number of rows to the nearest obstacle in its own column. */
static bool measure_columns(const wn_ground *ground, double *rows_away) {
    size_t size = wn_ground_size(ground), cols = (size_t)ground->map->cols;
    for (size_t i = 0; i < size && wn_spend(ground->run, 2); i++) {
        double from_above = i < cols ? INFINITY : rows_away[i - cols] + 1;
        rows_away[i] = is_open(ground, wn_ground_cell(ground, i)) ? from_above : 0;
    }
    for (size_t i = size - cols; !wn_stopped(ground->run) && i-- > 0 && wn_spend(ground->run, 1);)
        if (rows_away[i + cols] + 1 < rows_away[i]) rows_away[i] = rows_away[i + cols] + 1;
    return !wn_stopped(ground->run);
}

/* The distance to the nearest obstacle, or the radius if that is less. */
static double distance_in_row(const wn_ground *ground, const double *rows_away, int32_t col) {
    double radius = ground->features->keep_away, least = INFINITY;
    int32_t cols = ground->map->cols, off = 0;
    for (; off < cols && off < radius && (double)off * off < least; off++)
        for (int64_t other = col - off; other <= col + off; other += wn_max(1, 2 * (int64_t)off)) {
            if (other < 0 || other >= cols) continue;
            double squared = (double)off * off + rows_away[other] * rows_away[other];
            if (squared < least) least = squared;
        }
    (void)wn_spend(ground->run, (uint64_t)off + 2);
    return fmin(sqrt(least), radius);
}

/* Gives each cell the largest of the `size` values from it on, `stride` apart. Where those run over
 * the edge of the map the unit does not fit, and the value is never used. */
static bool spread_largest(const wn_ground *ground, double *values, size_t stride) {
    size_t total = wn_ground_size(ground);
    int64_t size = ground->query->size;
    for (size_t i = 0; size > 1 && i < total && wn_spend(ground->run, (uint64_t)size); i++)
        for (size_t other = i + stride, left = (size_t)size - 1; left && other < total;
             other += stride, left--)
            if (values[other] > values[i]) values[i] = values[other];
    return !wn_stopped(ground->run);
}

bool wn_ground_keep_away(wn_ground *ground) {
    double radius = ground->features->keep_away;
    if (radius <= 0) return true;
    size_t cols = (size_t)ground->map->cols;
    double *factors = wn_take(ground->run, wn_ground_size(ground), sizeof *factors);
    double *rows_away = wn_take(ground->run, cols, sizeof *rows_away);
    if (!factors || !rows_away || !measure_columns(ground, factors)) return false;
    for (double *row = factors; row < factors + wn_ground_size(ground); row += cols) {
        memcpy(rows_away, row, cols * sizeof *row);
        for (int32_t col = 0; col < ground->map->cols; col++) {
            double distance = distance_in_row(ground, rows_away, col);
            row[col] = distance < radius ? 1 + 4 * (1 - distance / radius) : 1;
            if (wn_stopped(ground->run)) return false;
        }
    }
    ground->keep_away = factors;
    return spread_largest(ground, factors, 1) && spread_largest(ground, factors, cols);
}

/* From the bottom right, it counts the open cells in a row that begin at each cell, and then the
 * rows below one another in which that count is enough. A thin wall ends either count. */
bool wn_ground_fit_unit(wn_ground *ground) {
    const wend_map *map = ground->map;
    int64_t size = ground->query->size;
    if (size == 1) return true;
    uint64_t *fits = empty_plane(ground);
    int32_t *heights = wn_take_zeroed(ground->run, (size_t)map->cols, sizeof *heights);
    if (!fits || !heights) return false;
    for (wend_cell at = {map->rows - 1, 0}; at.row >= 0; at.row--) {
        int32_t width = 0, open_below = 0; /* the second counts cells with no thin wall below */
        for (at.col = map->cols - 1; at.col >= 0; at.col--) {
            if (!wn_spend(ground->run, 1)) return false;
            if (wend_map_has_thin_wall(map, at, (wend_cell){at.row, at.col + 1})) width = 0;
            width = is_open(ground, at) ? width + 1 : 0;
            open_below = wend_map_has_thin_wall(map, at, (wend_cell){at.row + 1, at.col})
                             ? 0
                             : open_below + 1;
            if (open_below < size) heights[at.col] = 0;
            heights[at.col] = width >= size ? heights[at.col] + 1 : 0;
            if (heights[at.col] >= size) wn_set_bit(fits, wn_place(map, at));
        }
    }
    ground->open = fits;
    return true;
}
