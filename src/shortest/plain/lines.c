/* Maps of long straight walls, such as floor plans and corridors, in which runs of rows or of
 * columns are the same.
 *
 * Within a run of equal columns a move up or down costs the same in each, so a route that crosses
 * the run can make those moves in its first and last column, and all its moves across in the best
 * row that it visits, with no more moves or breaks. Only the first and last column of each run, and
 * those of the start and goal, need be kept. The same goes for rows; this is Hanan's grid. */
#include "shortest/plain/lines.h"

#include <string.h>

/* Sets bit i of `row_edges` or `col_edges` where line i differs from line i - 1, as line 0 does.
 * Returns false as soon as the grid would have more than `most_nodes`. */
static bool find_edges(wn_run *run, const wend_map *map, uint64_t *row_edges, uint64_t *col_edges,
                       int64_t most_nodes) {
    size_t row_bytes = (size_t)map->stride * sizeof(uint64_t);
    int64_t distinct_rows = 0;
    int64_t distinct_cols = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        const uint64_t *open = map->open + row * map->stride;
        const uint64_t *wall = map->wall + row * map->stride;
        if (!wn_spend(run, (uint64_t)map->stride / 4 + 2)) return false;
        if (row > 0 && memcmp(open, open - map->stride, row_bytes) == 0 &&
            memcmp(wall, wall - map->stride, row_bytes) == 0)
            continue;
        wn_set_bit(row_edges, row);
        for (int64_t w = 0; w < map->stride; w++) {
            uint64_t fresh = ((open[w] ^ (open[w] << 1 | open[w - 1] >> 63)) |
                              (wall[w] ^ (wall[w] << 1 | wall[w - 1] >> 63))) &
                             ~col_edges[w];
            if (!fresh) continue;
            col_edges[w] |= fresh;
            distinct_cols += wn_popcount(fresh);
        }
        if (++distinct_rows * (distinct_cols - 1) > most_nodes) return false;
    }
    return true;
}

static wn_line_set keep_lines(wn_run *run, const uint64_t *edges, int32_t size, int32_t start,
                              int32_t goal) {
    wn_line_set kept = {.at = wn_take(run, (size_t)size + 2, sizeof(int32_t))};
    if (!kept.at) return kept;
    kept.at[kept.count++] = -1;
    for (int32_t i = 0; i < size && wn_spend(run, 1); i++) {
        if (i == start) kept.start = kept.count;
        if (i == goal) kept.goal = kept.count;
        if (i == 0 || i == size - 1 || i == start || i == goal || wn_bit(edges, i) ||
            wn_bit(edges, i + 1))
            kept.at[kept.count++] = i;
    }
    kept.at[kept.count++] = size;
    return kept;
}

bool wn_merge_lines(const wn_plain *search, int64_t most_nodes, wn_line_set *rows,
                    wn_line_set *cols) {
    wn_run *run = search->run;
    const wend_map *map = search->map;
    uint64_t *row_edges = wn_take_zeroed(run, wn_words_for(map->rows), 8);
    uint64_t *col_edges = wn_take_zeroed(run, (size_t)map->stride, 8);
    if (!row_edges || !col_edges || !find_edges(run, map, row_edges, col_edges, most_nodes))
        return false;
    *rows = keep_lines(run, row_edges, map->rows, search->start.row, search->goal.row);
    *cols = keep_lines(run, col_edges, map->cols, search->start.col, search->goal.col);
    return !wn_stopped(run) && (int64_t)(rows->count - 2) * (cols->count - 2) <= most_nodes;
}
