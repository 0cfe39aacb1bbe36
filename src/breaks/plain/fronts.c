#include "breaks/plain/fronts.h"

#include <string.h>

#include "breaks/plain/kernels.h"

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

/* From a tile's first row or column to the goal's. */
static int64_t gap(int32_t first, int32_t to) {
    return wn_max(0, wn_max((int64_t)first - to, (int64_t)to - first - (WN_TILE_SIDE - 1)));
}

static void prepare_tile(const wn_fronts *fronts, wn_tile *tile) {
    tile->note = fronts->most_moves - gap(tile->corner.row, fronts->goal.row) -
                 gap(tile->corner.col, fronts->goal.col);
    memset(&tile->state[fronts->layers * fronts->layer_halves], 0xff, 2 * sizeof(wn_half));
}

static wn_watch *watch_beside(wn_front front, int side) {
    return wn_beside(front.tile, side, front.watch);
}

static bool make_room(wn_run *run, wn_front **list, size_t *capacity, size_t needed) {
    if (needed <= *capacity) return true;
    wn_front *grown = wn_grow(run, *list, capacity, needed, sizeof *grown);
    if (grown) *list = grown;
    return grown;
}

/* A front that wakes has mostly left the cache, and its first step is not until the next. */
WN_INLINE void fetch(const wn_fronts *fronts, wn_front front) {
    for (int colour = 0; colour < 2; colour++) {
        __builtin_prefetch(&front.tile->open[colour]);
        __builtin_prefetch(&front.tile->wall[colour]);
        for (int side = 0; side < WN_SIDES; side++)
            __builtin_prefetch(wn_beside(front.tile, side, front.layer + colour));
    }
    for (uint32_t half = 0; half < fronts->layer_halves + 2; half++)
        __builtin_prefetch(front.layer + half);
}

static void wake_one(wn_fronts *fronts, wn_front front) {
    if (!front.watch->listed) {
        if (!make_room(fronts->tiles.run, &fronts->woken, &fronts->woken_capacity,
                       fronts->woken_count + 1))
            return;
        fronts->woken[fronts->woken_count++] = front;
        fetch(fronts, front);
    }
    front.watch->awake |= WN_SELF;
    front.watch->listed = true;
    for (int side = 0; side < WN_SIDES; side++)
        watch_beside(front, side)->awake |= (uint8_t)(1U << (side ^ 1));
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
            tile = wn_tile_extend(&fronts->tiles, front.tile, (wn_side)side);
            if (tile == fronts->tiles.blank) continue;
            prepare_tile(fronts, tile);
        }
        wake_one(fronts, (wn_front){tile, wn_beside(front.tile, side, front.layer),
                                    watch_beside(front, side)});
    }
}

static wn_front front_above(const wn_fronts *fronts, wn_front front) {
    return (wn_front){front.tile, front.layer + fronts->layer_halves, front.watch + 1};
}

void wn_wake(wn_fronts *fronts, wn_front front, unsigned own_layer, unsigned layer_above) {
    wake_around(fronts, front, own_layer);
    wake_around(fronts, front_above(fronts, front), layer_above);
}

static void raise_alarms_of_idle(const wn_fronts *fronts) {
    void (*mark_idle_walls)(wn_front, int64_t) =
        WN_BY_LEVEL(fronts->tiles.run->cpu, wn_mark_idle_walls);
    for (size_t i = 0; i < fronts->count; i++) {
        wn_front front = fronts->list[i];
        if (!front.watch->busy) {
            front.watch->awake &= (uint8_t)~WN_SELF;
            for (int side = 0; side < WN_SIDES; side++)
                watch_beside(front, side)->awake &= (uint8_t) ~(1U << (side ^ 1));
            /* The goal may be a wall, and must not count as reached before it is. */
            if (front.tile != fronts->goal_tile && front.layer != front.tile->state)
                mark_idle_walls(front, fronts->layer_halves);
        }
        front.watch->busy = false;
    }
}

static void drop_sleepers(wn_fronts *fronts) {
    size_t kept = 0;
    for (size_t i = 0; i < fronts->count; i++) {
        wn_front front = fronts->list[i];
        /* One that is past its note still counts as listed, so that it never comes back. */
        bool too_late = fronts->moves >= front.tile->note;
        bool awake = front.watch->awake & WN_SELF;
        fronts->cut_short |= too_late;
        front.watch->listed = awake | too_late;
        fronts->list[kept] = front;
        kept += awake & !too_late;
    }
    fronts->count = kept;
}

void wn_end_step(wn_fronts *fronts) {
    if (fronts->moves % WN_ROUND == WN_ROUND - 1) raise_alarms_of_idle(fronts);
    if (fronts->moves % WN_ROUND == 0) drop_sleepers(fronts);
    size_t count = fronts->count + fronts->woken_count;
    if (!make_room(fronts->tiles.run, &fronts->list, &fronts->capacity, count)) return;
    for (size_t i = 0; i < fronts->woken_count; i++)
        fronts->list[fronts->count++] = fronts->woken[i];
    fronts->woken_count = 0;
}

bool wn_fronts_begin(wn_fronts *fronts, const wn_plain *search, int64_t most_moves) {
    *fronts =
        (wn_fronts){.colour = wn_cell_colour(search->start),
                    .layer_halves = search->answer ? WN_LAYER_WITH_ROUTE : WN_LAYER_WITHOUT_ROUTE,
                    .layers = (uint32_t)search->max_breaks + 1,
                    .goal = search->goal,
                    .most_moves = most_moves};
    fill_alarms(fronts->alarms);
    size_t planes = fronts->layers * fronts->layer_halves + 2;
    size_t halves = planes + fronts->layers * sizeof(wn_watch) / sizeof(wn_half) + 1;
    if (!wn_tiles_begin(&fronts->tiles, search->run, search->map, halves)) return false;
    wn_tile *tile = wn_tile_at(&fronts->tiles, search->start);
    fronts->goal_tile = wn_tile_at(&fronts->tiles, search->goal);
    if (!tile || !fronts->goal_tile) return false;
    prepare_tile(fronts, tile);
    prepare_tile(fronts, fronts->goal_tile);
    wn_front front = {tile, tile->state, (wn_watch *)&tile->state[planes]};
    for (uint32_t layer = 0; layer < fronts->layers; layer++, front = front_above(fronts, front)) {
        wn_halves_add(front.layer + WN_REACHED, search->start);
        wake_around(fronts, front, 2 * WN_SELF - 1);
    }
    wn_end_step(fronts);
    return !wn_stopped(search->run);
}
