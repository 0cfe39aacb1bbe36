/* Search on a Hanan grid, for maps of long straight walls, such as floor plans and corridors, in
 * which runs of rows or of columns are the same.
 *
 * Within a run of equal columns a move up or down costs the same in each. So a route that crosses
 * the run can make those moves in its first and last column, and all its moves across in the best
 * row that it visits, with no more moves or breaks. Only the first and last column of each run need
 * be kept, and those of the start and goal. The same goes for rows. Kept lines cross in the nodes.
 *
 * The search takes arrivals at nodes in order of moves, and keeps one only if it has fewer breaks
 * than every earlier one there, since otherwise the earlier one dominates it. Arrivals from the
 * next cell go straight into the next level, and only those from further away wait in a heap. Time
 * is one pass over the map, and a few steps for each arrival that is kept. */
#include <string.h>

#include "shortest/plain/search.h"

/* The rows, or the columns, that are kept. */
typedef struct line_set {
    int32_t *at; /* rising; the first and last lie just off the map */
    int32_t count;
    int32_t start; /* where in `at` the two ends are */
    int32_t goal;
} line_set;

typedef struct arrival {
    int32_t row; /* these two count lines */
    int32_t col;
    uint32_t breaks;
    uint32_t record; /* its own once it is kept; until then, that of the arrival before it */
} arrival;

typedef struct late_arrival {
    int64_t moves;
    arrival what;
} late_arrival;

typedef struct record {
    uint32_t node;
    uint32_t before;
} record;

typedef WN_LIST(arrival) level;

typedef struct line_search {
    wn_plain *search;
    line_set rows;
    line_set cols;
    uint32_t *nodes; /* twice the breaks to beat, plus 1 for a wall; 0 for a solid cell */
    int64_t moves;   /* of the arrivals in `next` */
    level now;
    level next;
    WN_LIST(late_arrival) heap;
    WN_LIST(record) records; /* only with a route: how each kept arrival came about */
} line_search;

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
            uint64_t fresh = ((open[w] ^ wn_to_left(open + w)) | (wall[w] ^ wn_to_left(wall + w))) &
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
    line_set kept = {.at = wn_take(run, (size_t)size + 2, sizeof(int32_t))};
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

/* Returns false if the lines cross in more than `most_nodes` cells, or if the run has stopped. */
static bool merge_lines(line_search *self, int64_t most_nodes) {
    const wn_plain *search = self->search;
    wn_run *run = search->run;
    const wend_map *map = search->map;
    uint64_t *row_edges = wn_take_zeroed(run, wn_words_for(map->rows), 8);
    uint64_t *col_edges = wn_take_zeroed(run, (size_t)map->stride, 8);
    if (!row_edges || !col_edges || !find_edges(run, map, row_edges, col_edges, most_nodes))
        return false;
    self->rows = keep_lines(run, row_edges, map->rows, search->start.row, search->goal.row);
    self->cols = keep_lines(run, col_edges, map->cols, search->start.col, search->goal.col);
    return !wn_stopped(run) &&
           (int64_t)(self->rows.count - 2) * (self->cols.count - 2) <= most_nodes;
}

static uint32_t node_of(const line_search *self, int32_t row, int32_t col) {
    return (uint32_t)row * (uint32_t)self->cols.count + (uint32_t)col;
}

static wend_cell cell_of(const line_search *self, uint32_t node) {
    uint32_t cols = (uint32_t)self->cols.count;
    return (wend_cell){self->rows.at[node / cols], self->cols.at[node % cols]};
}

static bool make_nodes(line_search *self) {
    const wn_plain *search = self->search;
    uint32_t *node = self->nodes =
        wn_take(search->run, (size_t)self->rows.count, (size_t)self->cols.count * sizeof *node);
    uint32_t unseen = 2 * ((uint32_t)search->max_breaks + 1);
    for (int32_t row = 0; node && row < self->rows.count; row++)
        for (int32_t col = 0; col < self->cols.count && wn_spend(search->run, 1); col++) {
            wend_cell cell = {self->rows.at[row], self->cols.at[col]};
            *node++ =
                wn_is_wall(search->map, cell) ? unseen + 1 : unseen * wn_is_open(search->map, cell);
        }
    return !wn_stopped(search->run);
}

static void sift_up(late_arrival *heap, size_t hole, late_arrival item) {
    for (; hole > 0 && item.moves < heap[(hole - 1) / 2].moves; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = item;
}

static arrival take_first(line_search *self) {
    late_arrival *heap = self->heap.items;
    arrival first = heap[0].what;
    size_t last = --self->heap.count;
    size_t hole = 0;
    for (size_t child = 1; child < last; hole = child, child = 2 * hole + 1) {
        child += heap[child + 1].moves < heap[child].moves;
        heap[hole] = heap[child];
    }
    /* The last item may have moved up already, as a child. */
    if (hole != last) sift_up(heap, hole, heap[last]);
    return first;
}

WN_INLINE void keep(line_search *self, arrival item, uint32_t node) {
    self->nodes[node] = 2 * item.breaks + (self->nodes[node] & 1);
    if (self->records.items) {
        self->records.items[self->records.count] = (record){node, item.record};
        item.record = (uint32_t)self->records.count++;
    }
    self->next.items[self->next.count++] = item;
}

/* All the cells after one line, up to the next, are of the kind of that next one. */
WN_INLINE void offer(line_search *self, arrival to, int32_t down, int32_t right, int32_t moves) {
    to.row += down;
    to.col += right;
    uint32_t node = node_of(self, to.row, to.col);
    to.breaks += (self->nodes[node] & 1) * (uint32_t)moves;
    if (to.breaks >= self->nodes[node] / 2) return;
    if (moves == 1) keep(self, to, node);
    else sift_up(self->heap.items, self->heap.count++, (late_arrival){self->moves + moves - 1, to});
}

/* Room for this many more arrivals, of either sort. */
static bool make_room(line_search *self, size_t more) {
    wn_run *run = self->search->run;
    if (self->search->answer) {
        size_t records = self->records.count + more;
        bool is_too_many =
            records > self->records.capacity &&
            (records > self->search->most_bytes / sizeof(record) / 2 || records > INT32_MAX);
        if (is_too_many || !WN_RESERVE(run, &self->records, more)) return false;
    }
    return WN_RESERVE(run, &self->next, more) && WN_RESERVE(run, &self->heap, more) &&
           wn_spend(run, more + 1);
}

/* Fills `next` with the arrivals of the next number of moves that may have any. */
static bool advance(line_search *self) {
    level emptied = {self->now.items, 0, self->now.capacity};
    self->now = self->next;
    self->next = emptied;
    self->moves = self->now.count ? self->moves + 1 : self->heap.items[0].moves;
    while (self->heap.count && self->heap.items[0].moves == self->moves) {
        if (!make_room(self, 1)) return false;
        arrival item = take_first(self);
        uint32_t node = node_of(self, item.row, item.col);
        if (item.breaks < self->nodes[node] / 2) keep(self, item, node);
    }
    if (!make_room(self, 4 * self->now.count)) return false;
    for (size_t i = 0; i < self->now.count; i++) {
        arrival from = self->now.items[i];
        const int32_t *row = &self->rows.at[from.row];
        const int32_t *col = &self->cols.at[from.col];
        offer(self, from, -1, 0, row[0] - row[-1]);
        offer(self, from, 1, 0, row[1] - row[0]);
        offer(self, from, 0, -1, col[0] - col[-1]);
        offer(self, from, 0, 1, col[1] - col[0]);
    }
    return true;
}

static wn_plain_outcome explore(line_search *self) {
    if (!make_nodes(self) || !make_room(self, 1)) return WN_DECLINED;
    const uint32_t *goal = &self->nodes[node_of(self, self->rows.goal, self->cols.goal)];
    const uint32_t unseen = *goal;
    keep(self, (arrival){self->rows.start, self->cols.start, 0, 0},
         node_of(self, self->rows.start, self->cols.start));
    while (*goal == unseen) {
        if (!self->next.count && !self->heap.count) return WN_NO_ROUTE;
        if (!advance(self)) return WN_DECLINED;
    }
    return WN_FOUND;
}

/* The cells from one node to the next, the first left out. */
static void fill_straight(wend_cell *cells, wend_cell from, wend_cell to, int32_t moves) {
    int32_t down = (to.row - from.row) / moves;
    int32_t right = (to.col - from.col) / moves;
    for (int32_t i = 0; i < moves; i++) {
        from = (wend_cell){from.row + down, from.col + right};
        cells[i] = from;
    }
}

/* A route here can be millions of cells long, so its walls are listed by the stretch. */
static void trace(const line_search *self, uint32_t goal, wend_route *route) {
    const wn_plain *search = self->search;
    route->breaks = search->breaks;
    route->broken =
        wn_answer_take(search->answer, search->run, (size_t)route->breaks, sizeof(wend_cell));
    if (!route->broken) return;
    size_t at = self->records.count - 1;
    while (self->records.items[at].node != goal) at--;
    wend_cell *cells = route->cells + route->moves + 1;
    wend_cell *broken = route->broken + route->breaks;
    for (; at > 0; at = self->records.items[at].before) {
        wend_cell from = cell_of(self, self->records.items[self->records.items[at].before].node);
        wend_cell to = cell_of(self, self->records.items[at].node);
        int32_t moves = (int32_t)wn_manhattan(from, to);
        if (!wn_spend(search->run, (uint64_t)moves / 4 + 4)) return;
        fill_straight(cells -= moves, from, to, moves);
        if (wn_is_wall(search->map, to)) fill_straight(broken -= moves, from, to, moves);
    }
    route->cells[0] = search->start;
    wn_route_measure(&search->answer->query, search->map, route);
}

wn_plain_outcome wn_search_lines(wn_plain *search, int64_t least_gain) {
    line_search self = {.search = search};
    int64_t most_nodes = (int64_t)search->map->rows * search->map->cols / least_gain;
    if (!merge_lines(&self, most_nodes)) return WN_DECLINED;
    wn_plain_outcome outcome = explore(&self);
    if (outcome != WN_FOUND) return outcome;
    uint32_t goal = node_of(&self, self.rows.goal, self.cols.goal);
    if (wn_begin_trace(search, self.moves, self.nodes[goal] / 2)) trace(&self, goal, search->route);
    return WN_FOUND;
}
