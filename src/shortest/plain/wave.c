/* The wave: breadth-first search from both ends, on half a tile (tiles.h) at a time.
 *
 * After t steps, a wave's layer k holds the cells that a walk from its end reaches in at most t
 * moves with at most k breaks. A step adds to each layer the open cells next to it, and to the
 * layer above it the walls. Every route of as many moves as the two waves' steps has a cell in
 * both, so the first step at which they share a cell within the budget gives the fewest moves, and
 * the lowest layers that share one give the fewest breaks. Such a walk repeats no cell, or it could
 * be shortened.
 *
 * A wall may count as reached early, once its layer has all that lies next to it. The waves cannot
 * first meet there: the cell from which the other one enters it was shared a step before.
 *
 * Only a layer of a tile that has just gained cells, or lies next to some, can gain more: those are
 * the fronts. A tile is also passed over once the other end is too far from it to be reached within
 * the bound, which loses no route that keeps the bound. Time is one step of a few nanoseconds for
 * each front, at worst one a cell and layer; memory is one bit a cell and layer, or three with a
 * route. */
#include "shortest/plain/kernels.h"

/* The first of the two steps in which an idle front falls asleep. */
static void raise_alarms_of_idle(const wn_fronts *fronts) {
    void (*mark_idle_walls)(wn_front, int64_t) =
        WN_BY_LEVEL(fronts->tiles.run->cpu, wn_mark_idle_walls);
    for (size_t i = 0; i < fronts->listed.count; i++) {
        wn_front front = fronts->listed.items[i];
        if (!front.watch->busy) {
            front.watch->awake &= (uint8_t)~WN_SELF;
            for (int side = 0; side < WN_SIDES; side++)
                wn_watch_beside(front, side)->awake &= (uint8_t) ~(1U << wn_opposite_side(side));
            /* The other end may be a wall, and must not count as reached before it is. */
            bool holds_target = front.tile->note == fronts->most_moves;
            if (!holds_target && front.layer != front.tile->state)
                mark_idle_walls(front, fronts->layer_halves);
        }
        front.watch->busy = false;
    }
}

/* The wave with fewer fronts goes next, for long enough to have them in cache. */
static wn_plain_outcome spread(const wn_plain *search, wn_fronts ends[2], uint64_t most_work,
                               wn_meeting *meeting) {
    void (*step_wave)(wn_fronts *) = WN_BY_LEVEL(search->run->cpu, wn_step_wave);
    size_t most_tiles = search->most_bytes / ends[0].tiles.tile_bytes;
    wn_fronts *fronts = &ends[0];
    int64_t next_choice = 0;
    const uint64_t work_before = search->run->progress.work;
    for (int64_t moves = 0; fronts->meeting.breaks == INT64_MAX; moves++) {
        if (moves == next_choice) {
            fronts = &ends[ends[1].listed.count < ends[0].listed.count];
            next_choice += WN_ROUND * (1 + fronts->moves / 256);
        }
        if (!wn_spend(search->run, fronts->listed.count) || fronts->tiles.count > most_tiles ||
            search->run->progress.work - work_before > most_work)
            return WN_DECLINED;
        if (moves >= fronts->most_moves) return WN_NOT_THAT_SHORT;
        if (!fronts->listed.count) return fronts->cut_short ? WN_NOT_THAT_SHORT : WN_NO_ROUTE;
        fronts->moves++;
        fronts->colour ^= 1;
        step_wave(fronts);
        if (fronts->moves % WN_ROUND == WN_ROUND - 1) raise_alarms_of_idle(fronts);
        wn_end_step(fronts);
    }
    *meeting = fronts->meeting;
    return wn_stopped(search->run) ? WN_DECLINED : WN_FOUND;
}

/* Writes the cells from `cell` back to the wave's own end, each `towards` from the last. The layer
 * that entered a wall is the one below the layer that holds it. */
static void trace(wn_fronts *fronts, wend_cell cell, wend_cell *cells, int towards) {
    const wn_tile *tile = wn_tile_at(&fronts->tiles, cell);
    int64_t layer = 0;
    while (!wn_halves_have(&tile->state[layer * WN_LAYER_WITH_ROUTE + WN_REACHED], cell)) layer++;
    for (int64_t left = fronts->moves; left > 0; left--, cells += towards) {
        if (!wn_spend(fronts->tiles.run, 2)) return;
        *cells = cell;
        layer -= wn_halves_have(tile->wall, cell);
        const wn_half *halves = &tile->state[layer * WN_LAYER_WITH_ROUTE];
        int32_t along_row = wn_halves_have(halves + WN_ALONG_ROW, cell);
        int32_t left_or_pair = wn_halves_have(halves + WN_FROM_LEFT_OR_PAIR, cell);
        /* The pair of an odd row is above it. */
        int32_t back = along_row ? left_or_pair : left_or_pair == (cell.row & 1);
        int32_t step = 1 - 2 * back;
        wend_cell to = {cell.row + step * !along_row, cell.col + step * along_row};
        if (((to.row ^ cell.row) | (to.col ^ cell.col)) >= WN_TILE_SIDE)
            tile = wn_tile_beside(tile, (along_row ? WN_RIGHT : WN_BELOW) + 2 * back);
        cell = to;
    }
    *cells = cell;
}

wn_plain_outcome wn_search_wave(wn_plain *search, int64_t most_moves, uint64_t most_work) {
    WN_ASSERT(search->max_breaks <= WN_WAVE_MOST_BREAKS);
    wn_fronts ends[2];
    wn_meeting meeting = {search->start, 0};
    if (!wn_fronts_begin(ends, search, most_moves)) return WN_DECLINED;
    wn_plain_outcome outcome = wn_same_cell(search->start, search->goal)
                                   ? WN_FOUND
                                   : spread(search, ends, most_work, &meeting);
    WN_ASSERT(wn_stopped(search->run) ||
              (wn_fronts_is_valid(&ends[0]) && wn_fronts_is_valid(&ends[1])));
    if (outcome != WN_FOUND ||
        !wn_begin_trace(search, ends[0].moves + ends[1].moves, meeting.breaks))
        return outcome;
    wend_cell *middle = search->route->cells + ends[0].moves;
    trace(&ends[0], meeting.cell, middle, -1);
    trace(&ends[1], meeting.cell, middle, 1);
    return WN_FOUND;
}
