/* One input of a problem, in a form that is easy to generate and to shrink: a list of mazes, each
 * with a byte for a cell. */
#pragma once

#include "contest/cases/cases.h"
#include "grid/directions.h"

/* The most cases in one input, as no statement says how many to expect. */
enum { WN_MOST_MAZES = 100 };

typedef struct wn_maze {
    int32_t rows;
    int32_t cols;
    wend_cell start;
    wend_cell goal;
    int32_t number; /* the moves asked for, or the most breaks */
    uint8_t *walls; /* 0 or 1, at row * cols + col */
} wn_maze;

/* It has room for the largest legal input, so nothing that fills it can fail. */
typedef struct wn_input {
    const wend_problem *problem;
    wn_layout layout;
    int32_t count; /* set it to 0 to empty the input */
    wn_maze mazes[WN_MOST_MAZES];
    uint8_t cells[]; /* the walls of each maze in turn */
} wn_input;

/* NULL if memory runs out. */
wn_input *wn_input_create(wn_heap *heap, const wend_problem *problem);
void wn_input_copy(wn_input *to, const wn_input *from);

/* Whether it has mazes, and each keeps to the problem's limits and promises. */
bool wn_input_is_valid(const wn_input *input);

/* Adds an open maze from corner to corner, which must be no larger than the problem allows. */
wn_maze *wn_input_add(wn_input *input, int32_t rows, int32_t cols);
wn_maze *wn_input_add_copy(wn_input *input, const wn_maze *maze);

/* Of all its mazes together. */
int64_t wn_input_cells(const wn_input *input);

static inline int32_t wn_maze_cells(const wn_maze *maze) { return maze->rows * maze->cols; }

static inline int32_t wn_maze_place(const wn_maze *maze, wend_cell cell) {
    return cell.row * maze->cols + cell.col;
}

static inline wend_cell wn_maze_cell(const wn_maze *maze, int32_t place) {
    return (wend_cell){place / maze->cols, place % maze->cols};
}

static inline bool wn_maze_contains(const wn_maze *maze, wend_cell cell) {
    return cell.row >= 0 && cell.col >= 0 && cell.row < maze->rows && cell.col < maze->cols;
}

static inline uint8_t *wn_wall_at(const wn_maze *maze, wend_cell cell) {
    WN_ASSERT(wn_maze_contains(maze, cell));
    return &maze->walls[wn_maze_place(maze, cell)];
}

/* Lists the headings (grid/directions.h) in which the cell `reach` straight moves away holds
 * `value`, and returns how many there are. */
int32_t wn_headings_to(const wn_maze *maze, wend_cell from, int32_t reach, uint8_t value,
                       int headings[4]);

/* A depth-first search of a maze needs no stack. In each cell that it enters it stores this plus
 * the heading that it came in on, which cannot be taken for 0 or 1. */
enum { WN_ENTERED = 2 };

/* Opens the ends where the problem promises that, and brings the number within its limits. Returns
 * whether the maze is then legal. */
bool wn_maze_repair(const wend_problem *problem, wn_maze *maze);
