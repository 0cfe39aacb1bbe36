#include "exact/region.h"

#include <string.h>

/* Finds each cell's neighbours and the two ends. A cursor trails one row behind. */
static bool link_cells(wn_run *run, wn_region *region, wend_cell start, wend_cell goal) {
    const wend_cell *cells = region->cells;
    int32_t above = 0;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 3)) return false;
        wend_cell cell = cells[node];
        int32_t *links = region->links[node];
        links[0] = links[1] = links[2] = links[3] = WN_NO_NODE;
        if (node > 0 && wn_same_cell(cells[node - 1], (wend_cell){cell.row, cell.col - 1})) {
            links[2] = node - 1;
            region->links[node - 1][0] = node;
        }
        while (cells[above].row < cell.row - 1 ||
               (cells[above].row == cell.row - 1 && cells[above].col < cell.col))
            above++;
        if (cells[above].row == cell.row - 1 && cells[above].col == cell.col) {
            links[3] = above;
            region->links[above][1] = node;
        }
        if (wn_same_cell(cell, start)) region->start = node;
        if (wn_same_cell(cell, goal)) region->goal = node;
    }
    return true;
}

bool wn_region_of_cells(wn_run *run, wend_cell *cells, int32_t count, wend_cell start,
                        wend_cell goal, wn_region *region) {
    *region = (wn_region){.count = count, .cells = cells};
    region->links = wn_take(run, count, sizeof *region->links);
    return region->links && link_cells(run, region, start, goal);
}

static void forget_walls_within_budget(wn_run *run, wn_region *region) {
    int32_t walls = 0;
    for (int32_t node = 0; region->is_wall && node < region->count; node++)
        walls += region->is_wall[node];
    if (walls > region->max_breaks) return;
    wn_release(run, region->is_wall);
    region->is_wall = NULL;
    region->max_breaks = 0;
}

/* The cells whose Manhattan distances to the two ends add up to little enough. */
typedef struct lens {
    const wend_map *map;
    bool with_walls;
    int64_t top, bottom, left, right; /* the rectangle that the ends span */
    int64_t margin;                   /* how many steps beyond it */
} lens;

/* Counts the cells, and lists them unless `cells` is NULL. */
static int32_t scan(wn_run *run, const lens *area, wend_cell *cells) {
    const wend_map *map = area->map;
    int32_t count = 0;
    int64_t last_row = wn_min(map->rows - 1, area->bottom + area->margin);
    for (int64_t row = wn_max(0, area->top - area->margin); row <= last_row; row++) {
        int64_t margin = area->margin - wn_max(0, wn_max(area->top - row, row - area->bottom));
        int64_t first = wn_max(0, area->left - margin);
        int64_t end = wn_min(map->cols, area->right + margin + 1);
        for (int64_t col = first / 64 * 64; col < end; col += 64) {
            if (!wn_spend(run, cells ? 32 : 2)) return 0;
            int64_t at = row * map->stride + col / 64;
            uint64_t word = map->open[at] | (area->with_walls ? map->wall[at] : 0);
            word &= wn_low_bits(end - col) & ~wn_low_bits(wn_max(0, first - col));
            if (!cells) count += wn_popcount(word);
            for (; cells && word; word &= word - 1)
                cells[count++] = (wend_cell){(int32_t)row, (int32_t)col + wn_lowest_bit(word)};
        }
    }
    return count;
}

bool wn_region_of_map(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, int64_t max_moves, wn_region *region) {
    lens area = {.map = map,
                 .with_walls = max_breaks > 0,
                 .top = wn_min(start.row, goal.row),
                 .bottom = wn_max(start.row, goal.row),
                 .left = wn_min(start.col, goal.col),
                 .right = wn_max(start.col, goal.col),
                 .margin = (max_moves - wn_manhattan(start, goal)) / 2};
    int32_t count = scan(run, &area, NULL);
    wend_cell *cells = count ? wn_take(run, count, sizeof *cells) : NULL;
    if (!cells || !scan(run, &area, cells)) return false;
    if (!wn_region_of_cells(run, cells, count, start, goal, region)) return false;
    if (max_breaks == 0 || max_breaks >= count) return true;

    region->max_breaks = (int32_t)max_breaks;
    region->is_wall = wn_take(run, count, sizeof *region->is_wall);
    if (!region->is_wall) return false;
    for (int32_t node = 0; node < count && wn_spend(run, 1); node++)
        region->is_wall[node] = wn_is_wall(map, cells[node]);
    if (wn_stopped(run)) return false;
    forget_walls_within_budget(run, region);
    return true;
}

bool wn_region_keep(wn_run *run, wn_region *region, const bool *keep) {
    wend_cell start = region->cells[region->start];
    wend_cell goal = region->cells[region->goal];
    int32_t kept = 0;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 1)) return false;
        if (!keep[node]) continue;
        if (region->is_wall) region->is_wall[kept] = region->is_wall[node];
        region->cells[kept++] = region->cells[node];
    }
    if (kept == region->count) return true;
    region->count = kept;
    forget_walls_within_budget(run, region);
    return link_cells(run, region, start, goal);
}

void wn_region_release(wn_run *run, wn_region *region) {
    wn_release(run, region->cells);
    wn_release(run, region->links);
    wn_release(run, region->is_wall);
    *region = (wn_region){0};
}

bool wn_path_of_cells(wn_run *run, const wn_region *region, const wend_cell *cells, int32_t moves,
                      wn_path *path) {
    int32_t *nodes = wn_take(run, (size_t)moves + 1, sizeof *nodes);
    if (!nodes) return false;
    nodes[0] = region->start;
    for (int32_t i = 0; i < moves; i++)
        nodes[i + 1] = region->links[nodes[i]][wn_way_between(cells[i], cells[i + 1])];
    *path = (wn_path){nodes, moves};
    return wn_spend(run, moves);
}

void wn_path_to_cells(const wn_region *region, wn_path path, wend_cell *cells) {
    for (int32_t i = 0; i <= path.moves; i++) cells[i] = region->cells[path.nodes[i]];
}

bool wn_path_copy(wn_run *run, wn_path path, wn_path *copy) {
    int32_t *nodes = wn_take(run, (size_t)path.moves + 1, sizeof *nodes);
    if (!nodes) return false;
    memcpy(nodes, path.nodes, ((size_t)path.moves + 1) * sizeof *nodes);
    *copy = (wn_path){nodes, path.moves};
    return true;
}

int32_t wn_path_breaks(const wn_region *region, wn_path path) {
    int32_t breaks = 0;
    for (int32_t i = 1; region->is_wall && i <= path.moves; i++)
        breaks += region->is_wall[path.nodes[i]];
    return breaks;
}
