/* Reads a region from an area of the map. */
#include "exact/shared/region.h"
#include "query/task.h"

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

/* Gives the region its cells and walls, but no links yet. */
static bool read_cells(wn_run *run, const area *a, wn_region *region) {
    const int32_t count = scan(run, a, NULL);
    *region = (wn_region){.count = count, .cells = wn_take(run, count, sizeof *region->cells)};
    region->links = wn_take(run, count, sizeof *region->links);
    if (wn_stopped(run)) return false;
    scan(run, a, region->cells);
    const int64_t most_breaks = (int64_t)count * (a->map->thin_wall_count ? 2 : 1);
    if (a->max_breaks == 0 || a->max_breaks >= most_breaks) return !wn_stopped(run);

    region->max_breaks = (int32_t)a->max_breaks;
    region->is_wall = wn_take(run, count, sizeof *region->is_wall);
    for (int32_t node = 0; node < count && wn_spend(run, 1); node++)
        region->is_wall[node] = wn_is_wall(a->map, region->cells[node]);
    return !wn_stopped(run);
}

static bool read_area(wn_run *run, const area *a, wn_region *region) {
    if (!read_cells(run, a, region)) return false;
    region->start = wn_node_at(region, a->start);
    region->goal = wn_node_at(region, a->goal);
    return wn_region_link(run, region);
}

static area lens_of(const wend_map *map, wend_cell start, wend_cell goal, int64_t max_breaks,
                    int64_t margin) {
    area lens = {.map = map, .start = start, .goal = goal, .max_breaks = max_breaks};
    lens.margin = wn_min(margin, INT32_MAX);
    lens.top = wn_min(start.row, goal.row) - lens.margin;
    lens.bottom = wn_max(start.row, goal.row) + lens.margin;
    return lens;
}

bool wn_region_of_map(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, int64_t max_moves, wn_region *region) {
    area lens = lens_of(map, start, goal, max_breaks, (max_moves - wn_manhattan(start, goal)) / 2);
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

/* With a free end, a route may go as far as it likes from any one cell that it must pass. */
static area area_of_task(const wn_task *task, int64_t max_moves) {
    const wend_query *query = task->query;
    const wend_cell *goal = query->goals.count ? query->goals.items : NULL;
    const wend_cell *anchor = query->has_start ? &query->start : goal;
    if (query->has_start && goal)
        return lens_of(task->map, *anchor, *goal, query->max_breaks,
                       (max_moves - wn_manhattan(*anchor, *goal)) / 2);
    if (!anchor && query->via.count) anchor = query->via.items;
    const wend_cell centre = anchor ? *anchor : (wend_cell){0, 0};
    return lens_of(task->map, centre, centre, query->max_breaks, anchor ? max_moves : INT32_MAX);
}

static wn_node_rules rules_of_node(const wn_task *task, const wn_region *region, int32_t node) {
    const wend_query *query = task->query;
    const wend_cell cell = region->cells[node];
    uint8_t thin_walls = 0;
    for (int side = 0; task->map->thin_wall_count && side < WN_SIDES; side++)
        thin_walls |= (uint8_t)(wn_has_thin_wall(task->map, cell, side) << side);
    return (wn_node_rules){
        .exits = WN_ALL_SIDES & (query->max_breaks ? WN_ALL_SIDES : ~thin_walls),
        .thin_walls = region->is_wall ? thin_walls : 0,
        .may_start = query->free_start ? node != region->goal && wn_is_open(task->map, cell)
                                       : node == region->start,
        .may_end = query->free_goal ? node != region->start : node == region->goal,
        .checkpoint = WEND_NONE};
}

/* A route cannot start after the first checkpoint, nor end before the last. */
static bool add_checkpoints(const wn_task *task, wn_region *region) {
    const wn_cells *via = &task->query->via;
    if (!via->count) return true;
    region->checkpoints = wn_take(task->run, via->count, sizeof *region->checkpoints);
    for (size_t i = 0; i < via->count && wn_spend(task->run, 20); i++) {
        const int32_t node = wn_node_at(region, via->items[i]);
        if (wn_is_end(region, node)) continue;
        region->rules[node].checkpoint = region->checkpoint_count;
        region->rules[node].may_start &= i == 0;
        region->rules[node].may_end &= i + 1 == via->count;
        region->checkpoints[region->checkpoint_count++] = node;
    }
    return !wn_stopped(task->run);
}

bool wn_region_of_task(const wn_task *task, int64_t max_moves, wn_region *region) {
    const wend_query *query = task->query;
    wn_run *run = task->run;
    const area near = area_of_task(task, max_moves);
    if (!read_cells(run, &near, region)) return false;
    region->start = query->free_start ? WN_NO_NODE : wn_node_at(region, query->start);
    region->goal = query->free_goal ? WN_NO_NODE : wn_node_at(region, query->goals.items[0]);
    region->end_colours[WN_START] = region->end_colours[WN_GOAL] = WEND_NONE;
    region->fills = query->moves == WN_MOVES_ALL;
    region->rules = wn_take(run, region->count, sizeof *region->rules);
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++)
        region->rules[node] = rules_of_node(task, region, node);
    const size_t arrows = query->one_way ? task->features->arrows.count : 0;
    for (size_t i = 0; i < arrows && wn_spend(run, 20); i++) {
        const wn_arrow *arrow = &task->features->arrows.items[i];
        const int32_t node = wn_node_at(region, arrow->cell);
        if (node != WN_NO_NODE) region->rules[node].exits &= (uint8_t)(1 << arrow->side);
    }
    return !wn_stopped(run) && add_checkpoints(task, region) && wn_region_link(run, region);
}
