#include "exact/shared/region.h"

#include <string.h>

bool wn_region_is_valid(const wn_region *region) {
    bool valid = !wn_walls_at(region, region->start) && !region->is_wall == !region->max_breaks;
    for (int32_t node = 0; node < region->count; node++)
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t next = region->links[node][side];
            if (next == WN_NO_NODE) continue;
            valid &= region->links[next][wn_opposite_side(side)] == node &&
                     (next > node) == (side < 2) &&
                     wn_same_cell(region->cells[next], wn_toward(region->cells[node], 2 * side, 1));
        }
    return valid;
}

bool wn_path_is_valid(const wn_region *region, wn_path path) {
    for (int32_t i = 0; i < path.moves; i++)
        if (wn_manhattan(region->cells[path.nodes[i]], region->cells[path.nodes[i + 1]]) != 1)
            return false;
    return path.nodes[0] == region->start && path.nodes[path.moves] == region->goal &&
           wn_path_breaks(region, path) <= region->max_breaks;
}

/* Finds each cell's neighbours, and the two ends. `above` follows one row behind `node`. */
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
    WN_ASSERT(wn_same_cell(cells[region->start], start) && wn_same_cell(cells[region->goal], goal));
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

typedef struct span {
    int64_t first; /* columns */
    int64_t last;
} span;

/* A part of the map, as a span of each row. */
typedef struct area {
    const wend_map *map;
    wend_cell start;
    wend_cell goal;
    int64_t max_breaks;
    int64_t top; /* rows. Like the spans, they may lie off the map */
    int64_t bottom;
    int64_t margin;
    const span *bands; /* NULL, or one for each `margin` rows */
} area;

/* Without bands, the area is the cells within `margin` steps of the rectangle between the ends. */
static span span_of(const area *a, int64_t row) {
    if (a->bands) return a->bands[row / a->margin];
    int64_t margin = wn_min(a->margin, wn_min(row - a->top, a->bottom - row));
    return (span){wn_min(a->start.col, a->goal.col) - margin,
                  wn_max(a->start.col, a->goal.col) + margin};
}

/* Counts the cells, and lists them unless `cells` is NULL. */
static int32_t scan(wn_run *run, const area *a, wend_cell *cells) {
    const wend_map *map = a->map;
    int32_t count = 0;
    for (int64_t row = wn_max(0, a->top); row <= wn_min(map->rows - 1, a->bottom); row++) {
        span cols = span_of(a, row);
        int64_t first = wn_max(0, cols.first);
        int64_t end = wn_min(map->cols, cols.last + 1);
        for (int64_t col = first / 64 * 64; col < end; col += 64) {
            if (!wn_spend(run, cells ? 32 : 2)) return 0;
            int64_t at = row * map->stride + col / 64;
            uint64_t word = map->open[at] | (a->max_breaks ? map->wall[at] : 0);
            word &= wn_low_bits(end - col) & ~wn_low_bits(wn_max(0, first - col));
            if (!cells) count += wn_popcount(word);
            for (; cells && word; word &= word - 1)
                cells[count++] = (wend_cell){(int32_t)row, (int32_t)col + wn_lowest_bit(word)};
        }
    }
    return count;
}

static bool read_area(wn_run *run, const area *a, wn_region *region) {
    int32_t count = scan(run, a, NULL);
    wend_cell *cells = count ? wn_take(run, count, sizeof *cells) : NULL;
    if (!cells || !scan(run, a, cells)) return false;
    if (!wn_region_of_cells(run, cells, count, a->start, a->goal, region)) return false;
    if (a->max_breaks == 0 || a->max_breaks >= count) return true;

    region->max_breaks = (int32_t)a->max_breaks;
    region->is_wall = wn_take(run, count, sizeof *region->is_wall);
    for (int32_t node = 0; node < count && wn_spend(run, 1); node++)
        region->is_wall[node] = wn_is_wall(a->map, cells[node]);
    if (wn_stopped(run)) return false;
    forget_walls_within_budget(run, region);
    return true;
}

bool wn_region_of_map(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, int64_t max_moves, wn_region *region) {
    area lens = {.map = map, .start = start, .goal = goal, .max_breaks = max_breaks};
    lens.margin = wn_min((max_moves - wn_manhattan(start, goal)) / 2, INT32_MAX);
    lens.top = wn_min(start.row, goal.row) - lens.margin;
    lens.bottom = wn_max(start.row, goal.row) + lens.margin;
    return read_area(run, &lens, region);
}

bool wn_region_near_route(wn_run *run, const wend_map *map, const wend_cell *route, int64_t moves,
                          int64_t max_breaks, int32_t margin, wn_region *region) {
    int32_t count = map->rows / margin + 1;
    span *bands = wn_take(run, count, sizeof *bands);
    for (int32_t band = 0; band < count && wn_spend(run, 1); band++)
        bands[band] = (span){INT32_MAX, -1};
    for (int64_t i = 0; i <= moves && wn_spend(run, 4); i++) {
        int32_t own = route[i].row / margin;
        for (int64_t band = wn_max(0, own - 1); band <= wn_min(count - 1, own + 1); band++)
            bands[band] = (span){wn_min(bands[band].first, (int64_t)route[i].col - margin),
                                 wn_max(bands[band].last, (int64_t)route[i].col + margin)};
    }
    area near = {map, route[0], route[moves], max_breaks, 0, map->rows, margin, bands};
    bool read = !wn_stopped(run) && read_area(run, &near, region);
    wn_release(run, bands);
    return read;
}

bool wn_region_keep(wn_run *run, wn_region *region, const bool *keep) {
    WN_ASSERT(keep[region->start] && keep[region->goal]);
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
    for (int32_t i = 0; i < moves && wn_spend(run, 1); i++)
        nodes[i + 1] = region->links[nodes[i]][wn_side_between(cells[i], cells[i + 1])];
    *path = (wn_path){nodes, moves};
    return !wn_stopped(run);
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

int32_t wn_junction_count(wn_run *run, const wn_region *region) {
    int32_t count = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++)
        count += wn_is_junction(region, node);
    return count;
}

wn_passage wn_follow_corridor(wn_run *run, const wn_region *region, int32_t junction, int side) {
    WN_ASSERT(wn_is_junction(region, junction) && region->links[junction][side] != WN_NO_NODE);
    wn_passage passage = {.end = region->links[junction][side], .moves = 1};
    for (; !wn_is_junction(region, passage.end) && wn_spend(run, 3); passage.moves++) {
        passage.walls += wn_walls_at(region, passage.end);
        side = wn_side_onward(region, passage.end, side);
        passage.end = region->links[passage.end][side];
    }
    return passage;
}
