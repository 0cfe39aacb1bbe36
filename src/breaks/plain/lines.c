/* Maps of long straight walls, such as floor plans and corridors, in which runs of rows or of
 * columns are the same.
 *
 * Within a run of equal columns a move up or down costs the same in each, so a route that crosses
 * the run can make those moves in its first and last column, and all its moves across in the best
 * row that it visits, with no more moves or breaks. Only the first and last column of each run, and
 * those of the start and goal, need be kept. The same goes for rows; this is Hanan's grid.
 *
 * Dijkstra's search then takes arrivals in order of moves and then breaks, and keeps one only if it
 * has fewer breaks than every earlier one at its cell. Time is one pass over the map, and a heap
 * operation for each arrival that is kept. */
#include <string.h>

#include "breaks/plain/search.h"

typedef struct line_set {
    int32_t *at;
    int32_t count;
} line_set;

typedef struct arrival {
    uint64_t spent; /* moves << 32 | breaks */
    uint32_t node;  /* row line * column lines + column line */
    uint32_t parent;
} arrival;

typedef struct kept_arrival {
    uint32_t node;
    uint32_t parent;
} kept_arrival;

typedef struct lines {
    wn_plain *search;
    line_set rows;
    line_set cols;
    uint32_t *breaks_to_beat; /* by node */
    arrival *heap;
    size_t heap_count;
    size_t heap_capacity;
    kept_arrival *kept; /* only with a route */
    size_t kept_count;
    size_t kept_capacity;
} lines;

/* Sets bit i of `row_edges` or `col_edges` where line i differs from line i - 1, as line 0 does.
 * Returns false as soon as the grid would have more than `most_nodes`. */
static bool find_edges(const wn_plain *search, uint64_t *row_edges, uint64_t *col_edges,
                       int64_t most_nodes) {
    const wend_map *map = search->map;
    size_t row_bytes = (size_t)map->stride * sizeof(uint64_t);
    int64_t distinct_rows = 0;
    int64_t distinct_cols = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        const uint64_t *open = map->open + row * map->stride;
        const uint64_t *wall = map->wall + row * map->stride;
        if (!wn_spend(search->run, (uint64_t)map->stride / 4 + 2)) return false;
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

static line_set keep_lines(wn_run *run, const uint64_t *edges, int32_t size, int32_t start,
                           int32_t goal) {
    line_set kept = {wn_take(run, (size_t)size, sizeof(int32_t)), 0};
    for (int32_t i = 0; kept.at && i < size && wn_spend(run, 1); i++)
        if (i == 0 || i == size - 1 || i == start || i == goal || wn_bit(edges, i) ||
            wn_bit(edges, i + 1))
            kept.at[kept.count++] = i;
    return kept;
}

static bool merge_lines(lines *self, int64_t least_gain) {
    const wn_plain *search = self->search;
    const wend_map *map = search->map;
    int64_t most_nodes = (int64_t)map->rows * map->cols / least_gain;
    uint64_t *row_edges = wn_take_zeroed(search->run, wn_words_for(map->rows), 8);
    uint64_t *col_edges = wn_take_zeroed(search->run, (size_t)map->stride, 8);
    if (!row_edges || !col_edges || !find_edges(search, row_edges, col_edges, most_nodes))
        return false;
    self->rows = keep_lines(search->run, row_edges, map->rows, search->start.row, search->goal.row);
    self->cols = keep_lines(search->run, col_edges, map->cols, search->start.col, search->goal.col);
    int64_t nodes = (int64_t)self->rows.count * self->cols.count;
    if (wn_stopped(search->run) || nodes > most_nodes) return false;
    self->breaks_to_beat = wn_take(search->run, (size_t)nodes, sizeof(uint32_t));
    for (int64_t node = 0; self->breaks_to_beat && node < nodes; node++)
        self->breaks_to_beat[node] = (uint32_t)search->max_breaks + 1;
    return self->breaks_to_beat;
}

static uint32_t node_of(const lines *self, wend_cell cell) {
    uint32_t row = 0;
    uint32_t col = 0;
    while (self->rows.at[row] != cell.row) row++;
    while (self->cols.at[col] != cell.col) col++;
    return row * (uint32_t)self->cols.count + col;
}

static wend_cell cell_of(const lines *self, uint32_t node) {
    uint32_t cols = (uint32_t)self->cols.count;
    return (wend_cell){self->rows.at[node / cols], self->cols.at[node % cols]};
}

static void sift_up(arrival *heap, size_t hole, arrival item) {
    for (; hole > 0 && item.spent < heap[(hole - 1) / 2].spent; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = item;
}

static arrival take_first(lines *self) {
    arrival *heap = self->heap;
    arrival first = heap[0];
    size_t last = --self->heap_count;
    size_t hole = 0;
    for (size_t child = 1; child < last; hole = child, child = 2 * hole + 1) {
        child += heap[child + 1].spent < heap[child].spent;
        heap[hole] = heap[child];
    }
    /* The last item may have moved up already, as a child. */
    if (hole != last) sift_up(heap, hole, heap[last]);
    return first;
}

/* All the cells after one line, up to the next, are of the kind of that next one. */
static void offer(lines *self, arrival from, wend_cell here, int32_t row, int32_t col) {
    if (row < 0 || col < 0 || row >= self->rows.count || col >= self->cols.count) return;
    const wend_map *map = self->search->map;
    wend_cell cell = {self->rows.at[row], self->cols.at[col]};
    bool wall = wn_is_wall(map, cell);
    if (!wall && !wn_is_open(map, cell)) return;
    uint64_t moves = (uint64_t)wn_manhattan(here, cell);
    arrival to = {from.spent + (moves << 32) + wall * moves,
                  (uint32_t)(row * self->cols.count + col), (uint32_t)self->kept_count - 1};
    if ((uint32_t)to.spent < self->breaks_to_beat[to.node])
        sift_up(self->heap, self->heap_count++, to);
}

static bool make_room(lines *self) {
    wn_run *run = self->search->run;
    if (self->heap_count + 4 > self->heap_capacity)
        self->heap =
            wn_grow(run, self->heap, &self->heap_capacity, self->heap_count + 4, sizeof(arrival));
    if (!self->search->answer || self->kept_count < self->kept_capacity) return !wn_stopped(run);
    size_t most = self->search->most_bytes / sizeof(kept_arrival) / 2;
    if (self->kept_count > most || self->kept_count > INT32_MAX) return false;
    self->kept =
        wn_grow(run, self->kept, &self->kept_capacity, self->kept_count + 1, sizeof(kept_arrival));
    return !wn_stopped(run);
}

static wn_outcome explore(lines *self) {
    wn_plain *search = self->search;
    uint32_t goal = node_of(self, search->goal);
    if (!make_room(self)) return WN_DECLINED;
    self->heap[self->heap_count++] = (arrival){.node = node_of(self, search->start)};
    while (self->heap_count) {
        if (!wn_spend(search->run, 8) || !make_room(self)) return WN_DECLINED;
        arrival from = take_first(self);
        if ((uint32_t)from.spent >= self->breaks_to_beat[from.node]) continue;
        self->breaks_to_beat[from.node] = (uint32_t)from.spent;
        if (self->kept) self->kept[self->kept_count++] = (kept_arrival){from.node, from.parent};
        if (from.node == goal) {
            search->moves = (int64_t)(from.spent >> 32);
            return WN_FOUND;
        }
        int32_t row = (int32_t)from.node / self->cols.count;
        int32_t col = (int32_t)from.node % self->cols.count;
        wend_cell here = {self->rows.at[row], self->cols.at[col]};
        offer(self, from, here, row - 1, col);
        offer(self, from, here, row + 1, col);
        offer(self, from, here, row, col - 1);
        offer(self, from, here, row, col + 1);
    }
    return WN_NO_ROUTE;
}

static bool trace(const lines *self, wend_route *route) {
    wend_cell *cell = route->cells + route->moves;
    *cell = self->search->goal;
    for (size_t at = self->kept_count - 1; at > 0;) {
        at = self->kept[at].parent;
        wend_cell from = *cell;
        wend_cell to = cell_of(self, self->kept[at].node);
        int32_t moves = (int32_t)wn_manhattan(from, to);
        if (!wn_spend(self->search->run, (uint64_t)moves / 4 + 4)) return false;
        int32_t down = (from.row - to.row) / moves;
        int32_t right = (from.col - to.col) / moves;
        cell -= moves;
        for (int32_t i = 0; i < moves; i++)
            cell[i] = (wend_cell){to.row + i * down, to.col + i * right};
    }
    return true;
}

wn_outcome wn_search_lines(wn_plain *search, int64_t least_gain) {
    lines self = {.search = search};
    if (!merge_lines(&self, least_gain)) return WN_DECLINED;
    wn_outcome outcome = explore(&self);
    if (outcome != WN_FOUND || !search->answer) return outcome;
    search->route = wn_route_begin(search->answer, search->run, search->moves);
    return search->route && trace(&self, search->route) ? WN_FOUND : WN_DECLINED;
}
