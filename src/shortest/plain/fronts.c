#include "shortest/plain/fronts.h"

#include <string.h>

static void fill_alarms(wn_half *alarms) {
    for (unsigned awake = 0; awake < 2 * WN_SELF; awake++) {
        uint32_t *lanes = alarms[awake].lanes;
        uint32_t ends = (~awake >> WN_LEFT & 1) | (~awake >> WN_RIGHT & 1) << 31;
        for (int lane = 0; lane < WN_HALF_LANES; lane++)
            lanes[lane] = awake & WN_SELF ? ends : UINT32_MAX;
        if (!(awake >> WN_ABOVE & 1)) lanes[0] = UINT32_MAX;
        if (!(awake >> WN_BELOW & 1)) lanes[WN_HALF_LANES - 1] = UINT32_MAX;
    }
}

/* From a tile's first row or column to a cell's. */
static int64_t gap(int32_t first, int32_t to) {
    return wn_max(0, wn_max((int64_t)first - to, (int64_t)to - first - (WN_TILE_SIDE - 1)));
}

static void prepare_tile(const wn_fronts *fronts, wn_tile *tile) {
    tile->note = fronts->most_moves - gap(tile->origin.row, fronts->target.row) -
                 gap(tile->origin.col, fronts->target.col);
    memset(&tile->state[fronts->layers * fronts->layer_halves], 0xff, 2 * sizeof(wn_half));
}

bool wn_fronts_is_valid(const wn_fronts *fronts) {
    for (size_t i = 0; i < fronts->listed.count; i++)
        if (!fronts->listed.items[i].watch->listed) return false;
    return !fronts->woken.count && wn_tiles_is_valid(&fronts->tiles);
}

/* A front that wakes has mostly left the cache, and its first step is not until the next. */
WN_INLINE void fetch(const wn_fronts *fronts, wn_front front) {
    for (int colour = 0; colour < 2; colour++) {
        __builtin_prefetch(&front.tile->open[colour]);
        __builtin_prefetch(&front.tile->wall[colour]);
        __builtin_prefetch(wn_in_twin(front.tile, front.rest + colour));
        for (int side = 0; side < WN_SIDES; side++)
            __builtin_prefetch(wn_beside(front.tile, side, front.layer + colour));
    }
    for (int side = 0; side < WN_SIDES; side++)
        __builtin_prefetch(wn_tile_beside(front.tile, side)->to_beside);
    for (uint32_t half = 0; half < fronts->layer_halves + 2; half++)
        __builtin_prefetch(front.layer + half);
}

static void wake_one(wn_fronts *fronts, wn_front front) {
    if (!front.watch->listed) {
        if (!WN_APPEND(fronts->tiles.run, &fronts->woken, front)) return;
        fetch(fronts, front);
    }
    front.watch->awake |= WN_SELF;
    front.watch->listed = true;
    for (int side = 0; side < WN_SIDES; side++)
        wn_watch_beside(front, side)->awake |= (uint8_t)(1U << wn_opposite_side(side));
}

static void wake_around(wn_fronts *fronts, wn_front front, unsigned wanted) {
    wanted &= ~(unsigned)front.watch->awake;
    if (wanted & WN_SELF) wake_one(fronts, front);
    for (unsigned sides = wanted & ~(unsigned)WN_SELF; sides; sides &= sides - 1) {
        int side = wn_lowest_bit(sides);
        wn_tile *tile = wn_tile_beside(front.tile, side);
        /* Off the map there is nothing to wake, now or later. */
        front.watch->awake |= (uint8_t)(1U << side);
        if (WN_UNLIKELY(tile == fronts->tiles.blank)) {
            tile = wn_tile_extend(&fronts->tiles, front.tile, side);
            if (tile == fronts->tiles.blank) continue;
            prepare_tile(fronts, tile);
        }
        wake_one(fronts,
                 (wn_front){tile, wn_beside(front.tile, side, front.layer),
                            wn_watch_beside(front, side), wn_beside(front.tile, side, front.rest)});
    }
}

static wn_front front_above(const wn_fronts *fronts, wn_front front) {
    return (wn_front){front.tile, front.layer + fronts->layer_halves, front.watch + 1,
                      front.rest - fronts->layer_halves};
}

void wn_wake(wn_fronts *fronts, wn_front front, unsigned own_layer, unsigned layer_above) {
    wake_around(fronts, front, own_layer);
    wake_around(fronts, front_above(fronts, front), layer_above);
}

static bool first_shared(const wn_half *a, const wn_half *b, int colour, wend_cell *cell) {
    for (int32_t lane = 0; lane < WN_HALF_LANES; lane++) {
        uint32_t shared = a->lanes[lane] & b->lanes[lane];
        if (!shared) continue;
        int32_t col = wn_lowest_bit(shared);
        *cell = (wend_cell){cell->row + 2 * lane + ((col + colour) & 1), cell->col + col};
        return true;
    }
    return false;
}

/* A wall where they meet is counted by the other wave's layer, and not by this front's. */
void wn_meet(wn_fronts *fronts, wn_front front, const wn_half *cells) {
    const wn_half *other = wn_in_twin(front.tile, front.tile->state + WN_REACHED + fronts->colour);
    wn_meeting found = {front.tile->origin,
                        (front.layer - front.tile->state) / fronts->layer_halves};
    for (; !first_shared(cells, other, fronts->colour, &found.cell); found.breaks++)
        other += fronts->layer_halves;
    if (found.breaks < fronts->meeting.breaks) fronts->meeting = found;
}

static void drop_sleepers(wn_fronts *fronts) {
    size_t kept = 0;
    for (size_t i = 0; i < fronts->listed.count; i++) {
        wn_front front = fronts->listed.items[i];
        /* One that is past its note still counts as listed, so that it never comes back. */
        bool too_late = fronts->moves >= front.tile->note;
        bool awake = front.watch->awake & WN_SELF;
        fronts->cut_short |= too_late;
        front.watch->listed = awake | too_late;
        fronts->listed.items[kept] = front;
        kept += awake & !too_late;
    }
    fronts->listed.count = kept;
}

void wn_end_step(wn_fronts *fronts) {
    if (fronts->moves % WN_ROUND == 0) drop_sleepers(fronts);
    if (!WN_RESERVE(fronts->tiles.run, &fronts->listed, fronts->woken.count)) return;
    for (size_t i = 0; i < fronts->woken.count; i++)
        fronts->listed.items[fronts->listed.count++] = fronts->woken.items[i];
    fronts->woken.count = 0;
}

/* Puts an end into every layer, except that a goal in a wall is not in layer 0. */
static bool launch(wn_fronts *fronts, wend_cell origin) {
    uint32_t first_layer = wn_is_wall(fronts->tiles.map, origin);
    wn_tile *tile = wn_tile_at(&fronts->tiles, origin);
    if (!tile) return false;
    prepare_tile(fronts, tile);
    fronts->colour = wn_cell_colour(origin);
    wn_half *spare_layer = &tile->state[fronts->layers * fronts->layer_halves];
    wn_front front = {tile, tile->state, (wn_watch *)(spare_layer + 2),
                      spare_layer - fronts->layer_halves};
    for (uint32_t layer = 0; layer < fronts->layers; layer++, front = front_above(fronts, front)) {
        if (layer < first_layer) continue;
        wn_halves_add(front.layer + WN_REACHED, origin);
        wake_around(fronts, front, 2 * WN_SELF - 1);
    }
    wn_end_step(fronts);
    return !wn_stopped(fronts->tiles.run);
}

bool wn_fronts_begin(wn_fronts ends[2], const wn_plain *search, int64_t most_moves) {
    uint32_t layers = (uint32_t)search->max_breaks + 1;
    uint32_t layer_halves = search->answer ? WN_LAYER_WITH_ROUTE : WN_LAYER_WITHOUT_ROUTE;
    size_t halves = layers * layer_halves + 2 + layers * sizeof(wn_watch) / sizeof(wn_half) + 1;
    for (int end = 0; end < 2; end++) {
        ends[end] = (wn_fronts){.layer_halves = layer_halves,
                                .layers = layers,
                                .target = end ? search->start : search->goal,
                                .meeting = {.breaks = INT64_MAX},
                                .most_moves = most_moves};
        fill_alarms(ends[end].alarms);
        if (!wn_tiles_begin(&ends[end].tiles, search->run, search->map, halves)) return false;
        ends[end].tiles.twin = &ends[!end].tiles;
    }
    return launch(&ends[0], search->start) && launch(&ends[1], search->goal);
}
