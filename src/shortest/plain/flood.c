/* One flood spreads from the start and one from the goals, each through open cells until it can go
 * no further; then it enters all the walls that it has touched, for one break, and goes on.
 *
 * They meet where one has touched a cell that the other has entered, which shows a route with at
 * most their breaks together. Say one flood is complete at a breaks, and the other has entered its
 * b-th walls. On a route of at most a + b breaks, the b-th wall from the far end is among those,
 * and the complete flood has touched it. So if they have not met there is no such route, and the
 * first meeting gives the fewest. The floods take turns, so an end in a small pocket costs little,
 * and each heads for the other, so an open way is found without filling the map. Time is at worst a
 * step of a few nanoseconds a cell. */
#include "shortest/plain/flood.h"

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
    flood_end ends[2];
    bool met;
} flood;

static void list(flood *self, tile_list *to, wn_tile *tile) {
    if (tile == self->tiles.blank || tile->note & to->member) return;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!WN_MAKE_ROOM(self->tiles.run, to)) return;
    to->items[to->count++] = tile;
    tile->note |= to->member;
}

static wn_tile *unlist(tile_list *from) {
    wn_tile *tile = from->items[--from->count];
    tile->note &= ~from->member;
    return tile;
}

/* The side that lies towards the target goes last, so that it is flooded next. */
static void list_beside(flood *self, flood_end *end, wn_tile *tile, wn_edges edges) {
    int64_t down = (int64_t)end->target.row - tile->corner.row;
    int64_t right = (int64_t)end->target.col - tile->corner.col;
    unsigned toward_row = down < 0 ? WN_ABOVE : WN_BELOW;
    unsigned toward_col = right < 0 ? WN_LEFT : WN_RIGHT;
    unsigned best = wn_abs(down) > wn_abs(right) ? toward_row : toward_col;
    unsigned second = toward_row + toward_col - best;
    const unsigned order[] = {best ^ 1, second ^ 1, second, best};
    unsigned sides = wn_sides_of(edges);
    for (int i = 0; sides && i < WN_SIDES; i++) {
        if (!(sides >> order[i] & 1)) continue;
        wn_tile *other = wn_tile_beside(tile, (int)order[i]);
        if (other == self->tiles.blank)
            other = wn_tile_extend(&self->tiles, tile, (wn_side)order[i]);
        list(self, &end->pending, other);
    }
}

static void seed(flood *self, int end, wend_cell cell, bool entered) {
    wn_tile *tile = wn_tile_at(&self->tiles, cell);
    if (!tile) return;
    wn_half *own = &tile->state[end * WN_FLOOD_HALVES];
    wn_halves_add(own + WN_TOUCHED, cell);
    if (entered) wn_halves_add(own + WN_ENTERED, cell);
    /* The start is free, so the other flood must be able to touch it. */
    if (end == 0 && !wn_is_wall(self->tiles.map, cell)) wn_halves_add(tile->open, cell);
    list_beside(self, &self->ends[end], tile, UINT64_MAX);
    list(self, &self->ends[end].pending, tile);
}

static void flood_one_tile(flood *self, int index) {
    flood_end *end = &self->ends[index];
    wn_tile *tile = unlist(&end->pending);
    wn_flooded flooded = WN_BY_LEVEL(self->tiles.run->cpu, wn_flood_tile)(tile, index);
    self->met = flooded.met;
    end->work += flooded.work;
    end->nearest = wn_min(end->nearest, wn_manhattan(tile->corner, end->target));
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

/* Only one flood need be complete, and the one that has come less far has likely less to fill. */
static int next_end(const flood *self) {
    enum { SHARE_OF_THE_LIKELIER = 8 };
    int likelier = self->ends[1].nearest > self->ends[0].nearest;
    bool has_had_its_share =
        self->ends[likelier].work > SHARE_OF_THE_LIKELIER * self->ends[!likelier].work;
    return likelier ^ has_had_its_share;
}

/* Where passages wind, a tile takes many times the work, so a limit would be reached anyway. */
static bool is_out_of_work(const flood *self, uint64_t most_work) {
    enum { WINDING_WORK_A_TILE = 128 };
    uint64_t work = self->ends[0].work + self->ends[1].work;
    bool winding = work > WINDING_WORK_A_TILE * (uint64_t)self->tiles.count;
    return work > (winding ? most_work / 16 : most_work);
}

bool wn_flood(wn_run *run, const wend_map *map, const wn_flood_query *query, int64_t *breaks) {
    flood self = {.ends = {{{.member = 1}, {.member = 2}, query->goals[0], 0, INT64_MAX},
                           {{.member = 4}, {.member = 8}, query->start, 0, INT64_MAX}}};
    if (!wn_tiles_begin(&self.tiles, run, map, 2 * (size_t)WN_FLOOD_HALVES)) return false;
    seed(&self, 0, query->start, true);
    for (size_t i = 0; i < query->goal_count && !wn_stopped(run); i++) {
        wend_cell goal = query->goals[i];
        self.met |= wn_same_cell(goal, query->start);
        if (wend_map_kind(map, goal) != WEND_SOLID) seed(&self, 1, goal, wn_is_open(map, goal));
    }

    *breaks = 0;
    while (!self.met && *breaks < query->enough && !wn_stopped(run)) {
        if (*breaks <= query->budget && is_out_of_work(&self, query->most_work)) return false;
        int end = next_end(&self);
        if (self.ends[end].pending.count) {
            flood_one_tile(&self, end);
        } else if (break_walls(&self, end)) {
            ++*breaks;
        } else {
            *breaks = WEND_NONE;
            break;
        }
    }
    return !wn_stopped(run);
}
