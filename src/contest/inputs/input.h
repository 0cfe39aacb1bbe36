/* One input of a judge, in a form that is easy to generate and to cut down. */
#ifndef WN_CONTEST_INPUTS_INPUT_H
#define WN_CONTEST_INPUTS_INPUT_H

#include "contest/judge/answer.h"
#include "contest/judge/write.h"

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
    const wn_judge *judge;
    wn_layout layout;
    int32_t count;
    wn_maze mazes[WN_MOST_MAZES];
    uint8_t cells[];
} wn_input;

/* NULL if memory runs out. */
wn_input *wn_input_create(wn_heap *heap, const wn_judge *judge);

void wn_input_clear(wn_input *input);
void wn_input_copy(wn_input *to, const wn_input *from);

/* Adds an open maze from corner to corner, which must be no larger than the judge allows. */
wn_maze *wn_input_add(wn_input *input, int32_t rows, int32_t cols);
wn_maze *wn_input_add_copy(wn_input *input, const wn_maze *maze);

/* Of all its mazes together. */
int64_t wn_input_cells(const wn_input *input);

uint64_t wn_input_hash(const wn_input *input);

/* Sets the texts to the input, and to what the judge expects for it. Nothing may stop the answerer.
 */
wend_status wn_input_write(const wn_input *input, wn_answerer *answerer, wn_text *text,
                           wn_text *expected, wend_error *error);

/* The case's map is the caller's to destroy. */
wend_status wn_maze_to_case(const wn_maze *maze, wn_case *item, wend_error *error);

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

typedef enum wn_way { WN_UP, WN_LEFT, WN_DOWN, WN_RIGHT, WN_WAYS } wn_way;

static inline wend_cell wn_step(wend_cell cell, int32_t way) {
    return (wend_cell){cell.row + (way == WN_DOWN) - (way == WN_UP),
                       cell.col + (way == WN_RIGHT) - (way == WN_LEFT)};
}

/* While a search is under way, a cell may hold this plus a way. */
enum { WN_WAY_BACK = 2 };
static inline uint8_t wn_way_back(int32_t way) {
    return (uint8_t)(WN_WAY_BACK + (way + 2) % WN_WAYS);
}

/* Lists the ways in which the cell `reach` steps on holds `value`, and returns how many. */
int32_t wn_ways_to(const wn_maze *maze, wend_cell from, int32_t reach, uint8_t value,
                   int32_t ways[WN_WAYS]);

/* Opens the ends where the judge promises that, and brings the number within its limits. Returns
 * whether the maze is then legal. */
bool wn_maze_mend(const wn_judge *judge, wn_maze *maze);

#endif
