/* Counts routes by trying every one. It shares no code with the engines. */
#pragma once

#include "base/bits.h"
#include "support/every_route.h"

enum { CENSUS_SIDE = 12, CENSUS_CELLS = CENSUS_SIDE * CENSUS_SIDE };

typedef struct census {
    const wend_map *map;
    wend_cell goal;
    int64_t most_moves;
    bool used[CENSUS_SIDE][CENSUS_SIDE];
    uint64_t by_moves[CENSUS_CELLS];
    uint64_t total;
    int64_t longest;
} census;

static inline void census_walk(census *c, wend_cell here, int64_t moves, int64_t breaks_left) {
    wend_kind kind = wend_map_kind(c->map, here);
    breaks_left -= kind == WEND_WALL;
    if (kind == WEND_SOLID || breaks_left < 0 || moves > c->most_moves) return;
    if (c->used[here.row][here.col]) return;
    if (here.row == c->goal.row && here.col == c->goal.col) {
        c->by_moves[moves]++;
        c->total++;
        if (moves > c->longest) c->longest = moves;
        return;
    }
    c->used[here.row][here.col] = true;
    census_walk(c, (wend_cell){here.row - 1, here.col}, moves + 1, breaks_left);
    census_walk(c, (wend_cell){here.row + 1, here.col}, moves + 1, breaks_left);
    census_walk(c, (wend_cell){here.row, here.col - 1}, moves + 1, breaks_left);
    census_walk(c, (wend_cell){here.row, here.col + 1}, moves + 1, breaks_left);
    c->used[here.row][here.col] = false;
}

static inline census take_census(puzzle p, int64_t most_moves) {
    census c = {.map = p.map, .goal = p.goal, .most_moves = most_moves, .longest = WEND_NONE};
    census_walk(&c, p.start, 0, p.breaks);
    return c;
}

/* Its ends are open and different, so it needs at least two cells. */
static inline puzzle random_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t walls) {
    puzzle p = {.map = random_map(random, rows, cols, walls, walls / 4)};
    p.start = random_cell(random, p.map);
    do p.goal = random_cell(random, p.map);
    while (p.goal.row == p.start.row && p.goal.col == p.start.col);
    assert_ok(wend_map_set(p.map, p.start, WEND_OPEN, NULL));
    assert_ok(wend_map_set(p.map, p.goal, WEND_OPEN, NULL));
    return p;
}

/* Up to 7 x 7, and the larger it is the more walls it has, so that its census is quick. */
static inline puzzle countable_puzzle(wn_random *random, int32_t least_rows) {
    int32_t rows = wn_random_between(random, least_rows, 7), cols = wn_random_between(random, 2, 7);
    int32_t least_walls = (int32_t)wn_max(0, (rows * cols - 22) * 2 / 3);
    return random_puzzle(random, rows, cols, least_walls + wn_random_below(random, 12));
}
