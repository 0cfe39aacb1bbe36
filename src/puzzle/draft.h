/* A level while it is being made: its clues, and what the plain solver found of them.
 *
 * A cell is known by its place. The rows lie one after another with one place between them, and a
 * row of places above and below, so a neighbour is read without a bounds check. Place 0 is no cell.
 */
#pragma once

#include "base/bits.h"

enum {
    WN_MOST_LEVEL_SIDE = 32,
    WN_MOST_LEVEL_CELLS = 400,
    WN_MOST_PLACES = WN_MOST_LEVEL_CELLS + 3 * WN_MOST_LEVEL_SIDE + 2,
    WN_MOST_BOMBS = 4
};

typedef enum wn_puzzle_kind {
    WN_PUZZLE_FILL,
    WN_PUZZLE_CHECKPOINTS,
    WN_PUZZLE_EXACT,
    WN_PUZZLE_BOMBS
} wn_puzzle_kind;

typedef enum wn_draft_tile { WN_DRAFT_OUTSIDE, WN_DRAFT_OPEN, WN_DRAFT_WALL } wn_draft_tile;

typedef struct wn_draft {
    wn_puzzle_kind kind;
    int rows, cols;
    int start;
    int goal;  /* 0 if it is free */
    int moves; /* a clue of exact; the plain solver finds those of the other kinds */
    int bombs;
    int checkpoint_count;
    int16_t checkpoints[WN_MOST_LEVEL_CELLS];
    uint8_t tiles[WN_MOST_PLACES]; /* each a wn_draft_tile */

    /* From the plain solver, once it has found exactly one solution */
    int guesses;
    int16_t route[WN_MOST_LEVEL_CELLS];
} wn_draft;

WN_INLINE int wn_draft_cells(const wn_draft *draft) { return draft->rows * draft->cols; }
WN_INLINE int wn_draft_stride(const wn_draft *draft) { return draft->cols + 1; }
WN_INLINE int wn_draft_places(const wn_draft *draft) {
    return (draft->rows + 2) * wn_draft_stride(draft);
}

WN_INLINE int wn_draft_place(const wn_draft *draft, int row, int col) {
    return (row + 1) * wn_draft_stride(draft) + col;
}

WN_INLINE wend_cell wn_draft_cell(const wn_draft *draft, int place) {
    return (wend_cell){place / wn_draft_stride(draft) - 1, place % wn_draft_stride(draft)};
}

/* The moves between two cells if there were no walls. */
WN_INLINE int wn_draft_distance(const wn_draft *draft, int from, int to) {
    wend_cell a = wn_draft_cell(draft, from), b = wn_draft_cell(draft, to);
    return (int)(wn_abs(a.row - b.row) + wn_abs(a.col - b.col));
}

/* What a move adds to a place. The sides are up, left, right and down, so 3 - side is opposite. */
WN_INLINE int wn_draft_step(const wn_draft *draft, int side) {
    return side == 0 ? -wn_draft_stride(draft) : side == 3 ? wn_draft_stride(draft) : 2 * side - 3;
}

WN_INLINE bool wn_draft_is_open(const wn_draft *draft, int place) {
    return draft->tiles[place] == WN_DRAFT_OPEN;
}

WN_INLINE bool wn_draft_is_wall(const wn_draft *draft, int place) {
    return draft->tiles[place] == WN_DRAFT_WALL;
}

WN_INLINE int wn_draft_open_neighbours(const wn_draft *draft, int place) {
    int stride = wn_draft_stride(draft);
    return wn_draft_is_open(draft, place - stride) + wn_draft_is_open(draft, place - 1) +
           wn_draft_is_open(draft, place + 1) + wn_draft_is_open(draft, place + stride);
}

WN_INLINE void wn_draft_toggle(wn_draft *draft, int place) {
    WN_ASSERT(draft->tiles[place] != WN_DRAFT_OUTSIDE);
    draft->tiles[place] = wn_draft_is_open(draft, place) ? WN_DRAFT_WALL : WN_DRAFT_OPEN;
}

/* A board of one tile, without marks. */
wn_draft wn_draft_make(wn_puzzle_kind kind, int rows, int cols, wn_draft_tile tile);

int wn_draft_open_cells(const wn_draft *draft);

/* The open cells with three or four open neighbours, where a player has a choice. */
int wn_draft_junctions(const wn_draft *draft);

/* The squares of four walls, which only make the board smaller. */
int wn_draft_clumps(const wn_draft *draft);

/* Sets `on_route` for every place. */
void wn_draft_mark_route(const wn_draft *draft, bool on_route[WN_MOST_PLACES]);

/* The same for drafts that are mirror images or turns of each other. */
uint64_t wn_draft_hash(const wn_draft *draft);
