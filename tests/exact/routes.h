/* Counts routes by trying every one. It shares no code with the engines. */
#ifndef TESTS_EXACT_ROUTES_H
#define TESTS_EXACT_ROUTES_H

#include <string.h>

#include "base/bits.h"
#include "support/test.h"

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

/* A map with its ends, which are open and different. */
typedef struct puzzle {
    wend_map *map;
    wend_cell start;
    wend_cell goal;
} puzzle;

static inline census take_census(puzzle p, int64_t breaks, int64_t most_moves) {
    census c = {.map = p.map, .goal = p.goal, .most_moves = most_moves, .longest = WEND_NONE};
    census_walk(&c, p.start, 0, breaks);
    return c;
}

/* For at least two cells. */
static inline puzzle random_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t walls) {
    puzzle p = {.map = random_map(random, rows, cols, walls, walls / 4)};
    p.start = random_cell(random, p.map);
    do p.goal = random_cell(random, p.map);
    while (p.goal.row == p.start.row && p.goal.col == p.start.col);
    assert_ok(wend_map_set(p.map, p.start, WEND_OPEN, NULL));
    assert_ok(wend_map_set(p.map, p.goal, WEND_OPEN, NULL));
    return p;
}

/* The cells that are open, and the walls too if `is_wall` is given. Returns how many. */
static inline size_t list_cells(const wend_map *map, wend_cell *cells, bool *is_wall) {
    size_t count = 0;
    for (int32_t col = 0; col < wend_map_cols(map); col++)
        for (int32_t row = wend_map_rows(map); row--;) {
            wend_kind kind = wend_map_kind(map, (wend_cell){row, col});
            if (kind == WEND_SOLID || (kind == WEND_WALL && !is_wall)) continue;
            if (is_wall) is_wall[count] = kind == WEND_WALL;
            cells[count++] = (wend_cell){row, col};
        }
    return count;
}

static inline void assert_route_fits(puzzle p, const wend_cell *route, int64_t moves,
                                     int64_t breaks) {
    int32_t cols = wend_map_cols(p.map);
    bool *seen = calloc((size_t)wend_map_rows(p.map) * cols, sizeof *seen);
    require(seen);
    assert_memory_equal(&route[0], &p.start, sizeof p.start);
    assert_memory_equal(&route[moves], &p.goal, sizeof p.goal);
    for (int64_t i = 0; i <= moves; i++) {
        wend_cell at = route[i];
        require(wend_map_kind(p.map, at) != WEND_SOLID);
        breaks -= wend_map_kind(p.map, at) == WEND_WALL;
        assert_false(seen[at.row * cols + at.col]);
        seen[at.row * cols + at.col] = true;
        if (i) assert_int_equal(abs(at.row - route[i - 1].row) + abs(at.col - route[i - 1].col), 1);
    }
    assert_true(breaks >= 0);
    free(seen);
}

#endif
