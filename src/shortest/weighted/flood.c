/* Floods from both ends by turns, a word of the map at a time: fill the open cells, step into the
 * walls around them, and fill again. So a short query, or one with a sealed end, stays local.
 *
 * Say the ends have taken i and j such steps without meeting. A route with fewer than i + j breaks
 * would have its i-th wall at or past its j-th from the end, and both floods would hold that wall.
 * So the first meeting is the best: i + j breaks on an open cell, and one fewer on a wall, which
 * both have counted. A `clear` diagonal can be walked around for free, so only `always` adds moves.
 */
#include "shortest/weighted/flood.h"

enum { WORK_PER_WORD = 8 };

typedef struct patch {
    int64_t word;
    uint64_t cells;
} patch;

typedef struct patches {
    patch *items;
    size_t count;
    size_t capacity;
} patches;

typedef struct side {
    bool from_goals; /* a key's high word holds the cells this side has not seen; else its low */
    int64_t steps;
    patches wave; /* seen, and spreading from `next` on */
    size_t next;
    patches next_wave;
    patches walls; /* next to what was seen */
} side;

typedef struct flood {
    wn_search *search;
    side sides[2];
    int64_t fewest; /* WEND_NONE until the sides meet */
} flood;

static bool add_patch(wn_run *run, patches *list, int64_t word, uint64_t cells) {
    if (!WN_MAKE_ROOM(run, list)) return false;
    list->items[list->count++] = (patch){word, cells};
    return true;
}

/* The runs of `open` that hold one of `seeds`. */
WN_INLINE uint64_t fill_runs(uint64_t seeds, uint64_t open) {
    uint64_t cells = seeds | (((open + seeds) ^ open) & open);
    for (int shift = 1; shift < 64 && (cells >> 1 & ~cells & open); shift *= 2) {
        cells |= cells >> shift & open;
        open &= open >> shift;
    }
    return cells;
}

/* Marks cells as seen, and lists the new ones. `breaks` is the answer if the other side has one. */
WN_INLINE bool see(flood *f, side *from, patches *list, patch seen, int64_t breaks) {
    wn_search *search = f->search;
    wn_key *slot = wn_table_slot(&search->from_start, search->run, search->heap, seen.word);
    if (!slot) return false;
    uint64_t *unseen = from->from_goals ? &slot->high : &slot->low;
    uint64_t cells = seen.cells & *unseen;
    if (!cells) return true;
    if (cells & ~(from->from_goals ? slot->low : slot->high)) f->fewest = breaks;
    *unseen &= ~cells;
    return add_patch(search->run, list, seen.word, cells);
}

WN_INLINE bool touch(flood *f, side *from, int64_t word, uint64_t cells) {
    const wend_map *map = f->search->map;
    if (!(cells & (map->open[word] | map->wall[word]))) return true;
    wn_key unseen = wn_table_get(&f->search->from_start, word);
    cells &= from->from_goals ? unseen.high : unseen.low;
    uint64_t walls = cells & map->wall[word];
    uint64_t seeds = cells & map->open[word];
    if (walls && !add_patch(f->search->run, &from->walls, word, walls)) return false;
    return !seeds ||
           see(f, from, &from->next_wave, (patch){word, fill_runs(seeds, map->open[word])},
               f->sides[0].steps + f->sides[1].steps);
}

static bool spread(flood *f, side *from, patch at) {
    const int64_t stride = f->search->map->stride;
    const bool corners = f->search->diagonal == WEND_DIAGONAL_ALWAYS;
    uint64_t beside = at.cells << 1 | at.cells >> 1;
    for (int64_t row = -1; row <= 1; row++) {
        int64_t word = at.word + row * stride;
        bool sideways = corners || !row;
        if (!touch(f, from, word, sideways ? at.cells | beside : at.cells)) return false;
        if (!sideways) continue;
        if (at.cells & 1 && !touch(f, from, word - 1, UINT64_C(1) << 63)) return false;
        if (at.cells >> 63 && !touch(f, from, word + 1, 1)) return false;
    }
    return true;
}

static bool step_into_walls(flood *f, side *from) {
    from->steps++;
    /* A goal in a wall is seen before its side has taken a step. */
    int64_t breaks = f->sides[0].steps + wn_max(f->sides[1].steps, 1) - 1;
    for (size_t i = 0; i < from->walls.count; i++)
        if (!wn_spend(f->search->run, 2) ||
            !see(f, from, &from->next_wave, from->walls.items[i], breaks))
            return false;
    from->walls.count = 0;
    return true;
}

/* Spreads one patch. False when the side has filled all it can, or the run has stopped. */
static bool fill_some(flood *f, side *from) {
    if (from->next == from->wave.count) {
        patches spent = from->wave;
        from->wave = from->next_wave;
        from->next_wave = spent;
        from->next = from->next_wave.count = 0;
        if (!from->wave.count) return false;
    }
    return wn_spend(f->search->run, WORK_PER_WORD) &&
           spread(f, from, from->wave.items[from->next++]);
}

static patch patch_of(const wend_map *map, wend_cell cell) {
    return (patch){wn_place(map, cell) >> 6, UINT64_C(1) << (cell.col & 63)};
}

static bool begin(flood *f, wn_search *search, wend_cell start) {
    const wend_map *map = search->map;
    *f = (flood){search, {{.from_goals = false}, {.from_goals = true}}, WEND_NONE};
    return wn_table_reset(&search->from_start, search->run, search->heap,
                          map->rows * map->stride) &&
           see(f, &f->sides[0], &f->sides[0].next_wave, patch_of(map, start), 0);
}

/* Goals in walls are seen at once, but wait in `walled` until their side's first step. */
static bool see_goals(flood *f, const wn_leg *leg, patches *walled) {
    const wend_map *map = f->search->map;
    for (size_t i = 0; i < leg->goal_count; i++) {
        wend_cell goal = leg->goals[i];
        if (!wn_spend(f->search->run, 2)) return false;
        if (!wn_is_open(map, goal) && !wn_is_wall(map, goal)) continue;
        patches *list = wn_is_open(map, goal) ? &f->sides[1].next_wave : walled;
        if (!see(f, &f->sides[1], list, patch_of(map, goal), 0)) return false;
    }
    return true;
}

int64_t wn_flood_fewest_breaks(wn_search *search, const wn_leg *leg) {
    uint64_t mark = wn_heap_mark(&search->run->scratch);
    flood f;
    patches walled = {0};
    if (!begin(&f, search, leg->start) || !see_goals(&f, leg, &walled)) return WEND_NONE;
    for (int turn = 0; f.fewest == WEND_NONE; turn ^= 1) {
        side *from = &f.sides[turn];
        if (fill_some(&f, from)) continue;
        if (wn_stopped(search->run)) break;
        if (from->from_goals && !from->steps) {
            wn_release(search->run, from->next_wave.items);
            from->next_wave = walled;
        }
        if (!step_into_walls(&f, from) || !from->next_wave.count) break;
    }
    wn_heap_rewind(&search->run->scratch, mark);
    return wn_stopped(search->run) ? WEND_NONE : f.fewest;
}

bool wn_flood_from_start(wn_search *search, const wn_leg *leg) {
    uint64_t mark = wn_heap_mark(&search->run->scratch);
    flood f;
    side *from = &f.sides[0];
    if (!begin(&f, search, leg->start)) return false;
    do {
        while (fill_some(&f, from)) continue;
    } while (!wn_stopped(search->run) && from->steps < leg->max_breaks &&
             step_into_walls(&f, from) && from->next_wave.count);
    wn_heap_rewind(&search->run->scratch, mark);
    return !wn_stopped(search->run);
}
