/* The fewest breaks that reach a goal, and the cells in reach, by flood fill. Costs do not matter
 * to either, so this one flood serves every engine. It lies here since it runs on the same tiles. A
 * `clear` diagonal can be walked around through an open side cell, so only `always` adds moves.
 *
 * One flood spreads from the start and one from the goals. Each enters open cells until it can go
 * no further, and is then complete. For one break it enters all the walls that it has touched, that
 * is, come next to, and goes on.
 *
 * They meet where one has touched a cell that the other has entered, which shows a route with at
 * most their breaks together. Say one flood is complete at a breaks, and the other has entered its
 * b-th walls. On a route of at most a + b breaks, the b-th wall from the far end is among those,
 * and the complete flood has touched it. So if they have not met there is no such route, and the
 * first meeting gives the fewest. The floods take turns, so an end in a small pocket costs little,
 * and each heads for the other, so an open way is found without filling the map. Time is at worst a
 * few nanoseconds a cell, and memory about 1 KB a tile. */
#include "shortest/plain/kernels.h"

typedef struct tile_list {
    wn_tile **items;
    size_t count;
    size_t capacity;
    int64_t member; /* the bit of a tile's note that says it is listed */
} tile_list;

typedef struct flood_end {
    tile_list pending; /* tiles that may have more to flood */
    tile_list flooded; /* tiles that may have touched walls since the last break */
    wend_cell target;
    uint64_t work;
    int64_t nearest; /* to the target, of the tiles that it has flooded */
} flood_end;

typedef struct flood {
    wn_tiles tiles;
    flood_end ends[2]; /* from the start, and from the goals */
    bool diagonals;
    bool met;
} flood;

static void list(flood *self, tile_list *to, wn_tile *tile) {
    if (tile == self->tiles.blank || tile->note & to->member) return;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (WN_APPEND(self->tiles.run, to, tile)) tile->note |= to->member;
}

/* The tiles of a list have mostly left the cache, so one further on is asked for meanwhile. */
static wn_tile *unlist(tile_list *from) {
    enum { AHEAD = 3 };
    if (from->count > AHEAD)
        for (size_t at = 0; at < sizeof(wn_tile) + WN_FLANKS * sizeof(wn_half);
             at += sizeof(wn_half))
            wn_fetch_ahead(from->items[from->count - 1 - AHEAD], (int64_t)at);
    wn_tile *tile = from->items[--from->count];
    tile->note &= ~from->member;
    return tile;
}

/* The side that lies towards the target goes last, so that it is flooded next. */
static void list_beside(flood *self, flood_end *end, wn_tile *tile, wn_edges edges) {
    int64_t down = (int64_t)end->target.row - tile->origin.row;
    int64_t right = (int64_t)end->target.col - tile->origin.col;
    int toward_row = down < 0 ? WN_ABOVE : WN_BELOW;
    int toward_col = right < 0 ? WN_LEFT : WN_RIGHT;
    int best = wn_abs(down) > wn_abs(right) ? toward_row : toward_col;
    int second = toward_row + toward_col - best;
    const int order[] = {wn_opposite_side(best), wn_opposite_side(second), second, best};
    unsigned sides = wn_sides_of(edges);
    for (int i = 0; sides && i < WN_SIDES; i++) {
        if (!(sides >> order[i] & 1)) continue;
        wn_tile *other = wn_tile_beside(tile, order[i]);
        if (other == self->tiles.blank) other = wn_tile_extend(&self->tiles, tile, order[i]);
        list(self, &end->pending, other);
    }
}

/* A goal in a wall is only touched, since entering it takes a break. */
static void seed(flood *self, int end, wend_cell cell) {
    wn_tile *tile = wn_tile_at(&self->tiles, cell);
    if (!tile) return;
    wn_half *own = &tile->state[end * WN_FLOOD_HALVES];
    wn_halves_add(own + WN_TOUCHED, cell);
    if (wn_is_open(self->tiles.map, cell)) wn_halves_add(own + WN_ENTERED, cell);
    list_beside(self, &self->ends[end], tile, UINT64_MAX);
    list(self, &self->ends[end].pending, tile);
}

static void flood_one_tile(flood *self, int index) {
    flood_end *end = &self->ends[index];
    wn_tile *tile = unlist(&end->pending);
    wn_flooded flooded =
        WN_BY_LEVEL(self->tiles.run->cpu, wn_flood_tile)(tile, index, self->diagonals);
    self->met = flooded.met;
    end->work += flooded.work;
    end->nearest = wn_min(end->nearest, wn_manhattan(tile->origin, end->target));
    (void)wn_spend(self->tiles.run, flooded.work);
    list(self, &end->flooded, tile);
    list_beside(self, end, tile, flooded.edges);
}

/* Returns whether there was any wall to enter. */
static bool break_walls(flood *self, int index) {
    flood_end *end = &self->ends[index];
    bool any = false;
    while (end->flooded.count && wn_spend(self->tiles.run, 4)) {
        wn_tile *tile = unlist(&end->flooded);
        wn_flooded broken = WN_BY_LEVEL(self->tiles.run->cpu, wn_break_tile)(tile, index);
        if (!broken.work) continue;
        any = true;
        self->met |= broken.met;
        list_beside(self, end, tile, broken.edges);
        list(self, &end->pending, tile);
    }
    return any;
}

/* Only one flood need be complete for the next break. The one that is still further from its target
 * probably has less to fill, so it gets most of the work. */
static int next_end(const flood *self) {
    enum { SHARE_OF_THE_LIKELIER = 8 };
    int likelier = self->ends[1].nearest > self->ends[0].nearest;
    bool has_had_its_share =
        self->ends[likelier].work > SHARE_OF_THE_LIKELIER * self->ends[!likelier].work;
    return likelier ^ has_had_its_share;
}

/* Where passages wind, as in a maze, a tile takes many times the usual work. The flood is then
 * unlikely to end within its limit, so it gives up early. */
static bool is_out_of_work(const flood *self, uint64_t most_work) {
    enum { WINDING_WORK_A_TILE = 128 };
    uint64_t work = self->ends[0].work + self->ends[1].work;
    bool winding = work > WINDING_WORK_A_TILE * (uint64_t)self->tiles.count;
    return work > (winding ? most_work / 16 : most_work);
}

static bool begin(flood *self, const wn_task *task) {
    const wend_query *query = task->query;
    WN_ASSERT(wn_is_open(task->map, query->start));
    *self = (flood){.ends = {{{.member = 1}, {.member = 2}, query->goals.items[0], 0, INT64_MAX},
                             {{.member = 4}, {.member = 8}, query->start, 0, INT64_MAX}},
                    .diagonals = query->diagonal == WEND_DIAGONAL_ALWAYS};
    if (wn_tiles_begin(&self->tiles, task->run, task->map,
                       self->diagonals ? WN_FLANKS + 4 : WN_FLANKS))
        seed(self, 0, query->start);
    return !wn_stopped(task->run);
}

/* On a map of one row, tiles would take 30 bytes a cell, and there is only one way to go. */
static int64_t walls_along_row(wn_run *run, const wend_map *map, int32_t from, int32_t to) {
    int64_t first = wn_min(from, to), end = wn_max(from, to) + 1, walls = 0;
    for (int64_t w = first / 64; 64 * w < end && wn_spend(run, 1); w++) {
        uint64_t between = wn_low_bits(end - 64 * w) & ~wn_low_bits(wn_max(0, first - 64 * w));
        if (between & ~(map->open[w] | map->wall[w])) return WEND_NONE;
        walls += wn_popcount(between & map->wall[w]);
    }
    return walls;
}

bool wn_flood(const wn_task *task, uint64_t most_work, int64_t enough, int64_t *breaks) {
    const wend_query *query = task->query;
    wn_run *run = task->run;
    if (task->map->rows == 1 && query->goals.count == 1) {
        *breaks = walls_along_row(run, task->map, query->start.col, query->goals.items[0].col);
        return !wn_stopped(run);
    }
    uint64_t mark = wn_heap_mark(&run->scratch);
    flood self;
    if (!begin(&self, task)) return false;
    for (size_t i = 0; i < query->goals.count && wn_spend(run, 8); i++) {
        wend_cell goal = query->goals.items[i];
        self.met |= wn_same_cell(goal, query->start);
        if (wend_map_kind(task->map, goal) != WEND_SOLID) seed(&self, 1, goal);
    }
    bool gave_up = false;
    for (*breaks = 0; !self.met && *breaks != WEND_NONE && *breaks < enough && !wn_stopped(run);) {
        gave_up = *breaks <= query->max_breaks && is_out_of_work(&self, most_work);
        if (gave_up) break;
        int end = next_end(&self);
        if (self.ends[end].pending.count) flood_one_tile(&self, end);
        else *breaks = break_walls(&self, end) ? *breaks + 1 : WEND_NONE;
    }
    WN_ASSERT(wn_stopped(run) || wn_tiles_is_valid(&self.tiles));
    wn_heap_rewind(&run->scratch, mark);
    return !gave_up && !wn_stopped(run);
}

int64_t wn_check_reach(const wn_task *task) {
    int64_t fewest = 0;
    if (!wn_flood(task, UINT64_MAX, INT64_MAX, &fewest)) return WEND_NONE;
    if (fewest != WEND_NONE && fewest <= task->query->max_breaks) return fewest;
    wn_answer_out_of_reach(task->answer, fewest);
    return WEND_NONE;
}

wn_word_range wn_flood_reach(const wn_task *task, uint64_t *plane) {
    const wend_map *map = task->map;
    wn_run *run = task->run;
    uint64_t mark = wn_heap_mark(&run->scratch);
    flood self;
    if (!begin(&self, task)) return (wn_word_range){0};
    for (int64_t breaks = 0; !wn_stopped(run);) {
        if (self.ends[0].pending.count) flood_one_tile(&self, 0);
        else if (breaks++ == task->query->max_breaks || !break_walls(&self, 0)) break;
    }
    wn_word_range marked = {INT64_MAX, 0};
    for (size_t slot = 0; slot < (size_t)1 << self.tiles.table_bits && wn_spend(run, 8); slot++) {
        const wn_tile *tile = self.tiles.table[slot].tile;
        for (int row = 0; tile && row < wn_min(WN_TILE_SIDE, map->rows - tile->origin.row); row++) {
            int64_t word = wn_place(map, tile->origin) / 64 + row * map->stride;
            plane[word] |= (uint64_t)wn_halves_row(tile->state + WN_ENTERED, row)
                           << tile->origin.col % 64;
            marked = (wn_word_range){wn_min(marked.first, word), wn_max(marked.end, word + 1)};
        }
    }
    wn_heap_rewind(&run->scratch, mark);
    return wn_stopped(run) ? (wn_word_range){0} : marked;
}
