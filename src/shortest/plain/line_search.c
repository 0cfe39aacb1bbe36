/* The search on the grid of merged lines. It takes arrivals in order of moves, and keeps one only
 * if it has fewer breaks than every earlier one at its node, since otherwise that one does all it
 * can. Moves to the next cell go straight into the next level, and only longer ones wait in a heap.
 * Time is one pass over the map, and a few steps for each arrival that is kept. */
#include "shortest/plain/lines.h"

typedef struct arrival {
    int32_t row; /* these two count lines */
    int32_t col;
    uint32_t breaks;
    uint32_t record; /* its own once it is kept, and until then that of the arrival before */
} arrival;

typedef struct late_arrival {
    int64_t moves;
    arrival what;
} late_arrival;

typedef struct record {
    uint32_t node;
    uint32_t before;
} record;

typedef struct level {
    arrival *items;
    size_t count;
    size_t capacity;
} level;

typedef struct line_search {
    wn_plain *search;
    wn_line_set rows;
    wn_line_set cols;
    uint32_t *nodes; /* twice the breaks to beat, plus 1 for a wall; 0 for a solid cell */
    int64_t moves;   /* of the arrivals in `next` */
    level now;
    level next;
    late_arrival *heap;
    size_t heap_count;
    size_t heap_capacity;
    record *records; /* only with a route */
    size_t record_count;
    size_t record_capacity;
} line_search;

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
    late_arrival *heap = self->heap;
    arrival first = heap[0].what;
    size_t last = --self->heap_count;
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
    if (self->records) {
        self->records[self->record_count] = (record){node, item.record};
        item.record = (uint32_t)self->record_count++;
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
    else sift_up(self->heap, self->heap_count++, (late_arrival){self->moves + moves - 1, to});
}

/* Room for this many more arrivals, of either sort. */
static bool make_room(line_search *self, size_t more) {
    wn_run *run = self->search->run;
    if (self->next.count + more > self->next.capacity)
        self->next.items = wn_grow(run, self->next.items, &self->next.capacity,
                                   self->next.count + more, sizeof(arrival));
    if (self->heap_count + more > self->heap_capacity)
        self->heap = wn_grow(run, self->heap, &self->heap_capacity, self->heap_count + more,
                             sizeof(late_arrival));
    size_t records = self->record_count + more;
    if (self->search->answer && records > self->record_capacity) {
        if (records > self->search->most_bytes / sizeof(record) / 2 || records > INT32_MAX)
            return false;
        self->records =
            wn_grow(run, self->records, &self->record_capacity, records, sizeof(record));
    }
    return wn_spend(run, more + 1);
}

/* Fills `next` with the arrivals of the next number of moves that may have any. */
static bool advance(line_search *self) {
    level emptied = {self->now.items, 0, self->now.capacity};
    self->now = self->next;
    self->next = emptied;
    self->moves = self->now.count ? self->moves + 1 : self->heap[0].moves;
    while (self->heap_count && self->heap[0].moves == self->moves) {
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

static wn_outcome explore(line_search *self) {
    if (!make_nodes(self) || !make_room(self, 1)) return WN_DECLINED;
    const uint32_t *goal = &self->nodes[node_of(self, self->rows.goal, self->cols.goal)];
    const uint32_t unseen = *goal;
    keep(self, (arrival){self->rows.start, self->cols.start, 0, 0},
         node_of(self, self->rows.start, self->cols.start));
    while (*goal == unseen) {
        if (!self->next.count && !self->heap_count) return WN_NO_ROUTE;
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
static bool trace(const line_search *self, wend_route *route) {
    const wn_plain *search = self->search;
    uint32_t goal = node_of(self, self->rows.goal, self->cols.goal);
    route->breaks = self->nodes[goal] / 2;
    route->broken =
        wn_answer_take(search->answer, search->run, (size_t)route->breaks, sizeof(wend_cell));
    if (!route->broken) return false;
    size_t at = self->record_count - 1;
    while (self->records[at].node != goal) at--;
    wend_cell *cells = route->cells + route->moves + 1;
    wend_cell *broken = route->broken + route->breaks;
    for (; at > 0; at = self->records[at].before) {
        wend_cell from = cell_of(self, self->records[self->records[at].before].node);
        wend_cell to = cell_of(self, self->records[at].node);
        int32_t moves = (int32_t)wn_manhattan(from, to);
        if (!wn_spend(search->run, (uint64_t)moves / 4 + 4)) return false;
        fill_straight(cells -= moves, from, to, moves);
        if (wn_is_wall(search->map, to)) fill_straight(broken -= moves, from, to, moves);
    }
    route->cells[0] = search->start;
    wn_route_measure(&search->answer->query, search->map, route);
    return true;
}

wn_outcome wn_search_lines(wn_plain *search, int64_t least_gain) {
    line_search self = {.search = search};
    int64_t most_nodes = (int64_t)search->map->rows * search->map->cols / least_gain;
    if (!wn_merge_lines(search, most_nodes, &self.rows, &self.cols)) return WN_DECLINED;
    wn_outcome outcome = explore(&self);
    search->moves = self.moves;
    if (outcome != WN_FOUND || !search->answer) return outcome;
    search->route = wn_route_begin(search->answer, search->run, search->moves);
    return search->route && trace(&self, search->route) ? WN_FOUND : WN_DECLINED;
}
