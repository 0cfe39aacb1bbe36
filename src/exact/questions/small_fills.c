/* Takes a small fill straight from the map's bit planes to small/fill.h. A puzzle maker asks
 * thousands of these, and the search takes less time than making a region would. */
#include "exact/general/reasons.h"
#include "exact/questions/routes.h"
#include "exact/small/fill.h"

/* By then, the engines that learn would have made up for their start. */
enum { MOST_STEPS = 1 << 12, WORK_PER_STEP = 32 };

/* The rectangle round the open cells, whose cells are the bits of the word. */
typedef struct frame {
    wend_cell corner;
    int32_t rows, cols;
} frame;

static bool find_frame(const wend_map *map, frame *f) {
    if (map->rows > WN_SMALL_CELLS || map->cols >= WN_SMALL_CELLS) return false;
    uint64_t rows = 0, cols = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        cols |= map->open[row * map->stride];
        rows |= (uint64_t)(map->open[row * map->stride] != 0) << row;
    }
    if (!rows) return false;
    f->corner = (wend_cell){wn_lowest_bit(rows), wn_lowest_bit(cols)};
    f->rows = wn_highest_bit(rows) - f->corner.row + 1;
    f->cols = wn_highest_bit(cols) - f->corner.col + 1;
    return f->rows * f->cols <= WN_SMALL_CELLS;
}

static void read_cells(const wend_map *map, const frame *f, wn_small_fill *level) {
    const uint64_t every_other = UINT64_C(0x5555555555555555);
    for (int32_t row = 0; row < f->rows; row++) {
        const int64_t at = (f->corner.row + row) * map->stride;
        const uint64_t open = map->open[at];
        uint64_t east = open & open >> 1, south = open & map->open[at + map->stride];
        if (map->thin_wall_count) {
            east &= ~map->thin_walls[0][at];
            south &= ~map->thin_walls[1][at];
        }
        const int shift = row * f->cols;
        level->cells |= open >> f->corner.col << shift;
        level->light |= (open & every_other << (row & 1)) >> f->corner.col << shift;
        level->links.east |= east >> f->corner.col << shift;
        level->links.south |= south >> f->corner.col << shift;
    }
}

/* 0 for a cell that is not open. */
static uint64_t bit_of(const wend_map *map, const frame *f, wend_cell cell) {
    if (!wn_is_open(map, cell)) return 0;
    return UINT64_C(1) << ((cell.row - f->corner.row) * f->cols + cell.col - f->corner.col);
}

static void read_stops(const wn_task *task, const frame *f, wn_small_fill *level) {
    const wend_query *query = task->query;
    level->starts = query->free_start ? level->cells : bit_of(task->map, f, query->start);
    level->goals = query->free_goal ? level->cells : bit_of(task->map, f, query->goals.items[0]);
    WN_ASSERT(query->via.count <= WN_SMALL_CELLS);
    for (size_t i = 0; i < query->via.count; i++) {
        const uint64_t cell = bit_of(task->map, f, query->via.items[i]);
        level->checkpoints[level->checkpoint_count++] = (uint8_t)wn_lowest_bit(cell);
        if (i > 0) level->starts &= ~cell;
        if (i + 1 < query->via.count) level->goals &= ~cell;
    }
}

/* A cheap argument makes a better reason than the search does, if there is one. */
static void explain_no(const wn_task *task) {
    wn_prepared prepared;
    if (wn_prepare_query(task, &prepared) == WN_NEEDS_ENGINES) wn_explain_by_search(&prepared);
}

static wend_route *route_of(const wn_task *task, const frame *f, const uint8_t *cells, int moves) {
    wend_route *route = wn_route_begin(task->answer, task->run, moves);
    if (!route) return NULL;
    /* A division for each cell would take as long as the search. This is exact under 64 x 64. */
    const int32_t per_row = (1 << 12) / f->cols + 1;
    for (int i = 0; i <= moves; i++) {
        const int32_t row = cells[i] * per_row >> 12;
        route->cells[i] =
            (wend_cell){f->corner.row + row, f->corner.col + cells[i] - row * f->cols};
    }
    return wn_route_finish(task->answer, task->run, task->map, route) ? route : NULL;
}

int64_t wn_collect_small_fills(const wn_task *task, int64_t most, int64_t most_kept) {
    WN_ASSERT(most_kept <= WN_FILLS_KEPT);
    frame f;
    if (task->query->moves != WN_MOVES_ALL || task->query->one_way || !find_frame(task->map, &f))
        return WEND_NONE;
    wn_small_fill level = {.width = f.cols};
    read_cells(task->map, &f, &level);
    read_stops(task, &f, &level);
    level.moves = wn_popcount(level.cells) - 1;
    if (!level.moves || !level.starts || !level.goals) return WEND_NONE;
    wn_fills_found found;
    const bool is_settled = wn_small_fills(&level, most, MOST_STEPS, &found);
    if (!wn_spend(task->run, WORK_PER_STEP * (uint64_t)found.steps)) return 0;
    if (!is_settled) return WEND_NONE;
    if (!found.count) explain_no(task);
    for (int64_t i = 0; i < wn_min(found.count, most_kept); i++)
        if (!wn_add_route(task, route_of(task, &f, found.routes[i], level.moves))) return 0;
    return found.count;
}
