/* Makes legal mazes. A seed gives the same ones on every machine. */
#pragma once

#include "base/random.h"
#include "contest/inputs/input.h"

/* The ways to lay walls, and the kind of mistake at which each is aimed. */
typedef enum wn_pattern {
    WN_PATTERN_WORST,    /* every state is reached and the goal is not: time, memory, queues */
    WN_PATTERN_WINDING,  /* the longest distances: narrow integers, a small infinity, recursion */
    WN_PATTERN_RANDOM,   /* of any density */
    WN_PATTERN_OPEN,     /* the most shortest routes: cells that are queued more than once */
    WN_PATTERN_WALLS,    /* the most breaks */
    WN_PATTERN_BANDS,    /* barriers that take all the breaks, or one more */
    WN_PATTERN_MAZE,     /* with a few loops, or none */
    WN_PATTERN_CORRIDOR, /* one wandering route: moves up and left, routes over every open cell */
    WN_PATTERN_ANY       /* one of the above, at random */
} wn_pattern;

#define WN_PATTERN_NAMES "worst|winding|random|open|walls|bands|maze|corridor|any"

typedef struct wn_size {
    int32_t rows;
    int32_t cols;
} wn_size;

/* A legal size of at most `most_cells`, and seldom under half of that. If the problem allows none
 * so small, its smallest. */
wn_size wn_pick_size(const wend_problem *problem, int64_t most_cells, wn_random *random);

/* The legal size with so many rows, or the nearest number allowed, and the most columns. */
wn_size wn_widest_size(const wend_problem *problem, int32_t rows);

/* The legal size with the most cells that is closest to a square. */
wn_size wn_largest_size(const wend_problem *problem);

/* Adds a maze of a legal size to the input. With `at_limits` it has the most breaks that still
 * matter, and its ends lie far apart. */
wn_maze *wn_generate(wn_input *input, wn_size size, wn_pattern pattern, bool at_limits,
                     wn_random *random);

/* patterns.c lays walls in an open maze whose ends and breaks are chosen, and leaves the maze
 * legal. A marked goal may move. */
void wn_lay_pattern(const wend_problem *problem, wn_maze *maze, wn_pattern pattern,
                    wn_random *random);
