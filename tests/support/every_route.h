/* The oracle for the questions about lengths: it walks every route, and shares no code with the
 * engines. */
#pragma once

#include "support/test.h"

typedef struct puzzle {
    wend_map *map;
    wend_cell start;
    wend_cell goal;
    int64_t breaks;
} puzzle;

/* A map of at most 64 cells, small enough for the oracle. The start is open; the goal is anything,
 * and may be the start. */
puzzle small_puzzle(wn_random *random, bool with_breaks);

/* Random walls, and open ends in the top and bottom rows. There may be no route. */
puzzle scattered_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent);

/* A maze of so many rooms a side, with a wall or a gap between each two, and ends anywhere open. */
puzzle maze_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t gap_percent);

/* From the rows of map_of, with its marks as the ends. */
puzzle puzzle_of(const char *rows, int64_t breaks);

/* Bit T is set if a route has T moves. For maps of at most 64 cells. */
uint64_t every_length(const puzzle *given);

/* `moves` is WEND_NONE for a question that takes none. */
wend_query *puzzle_query(const puzzle *given, wend_question question, int64_t moves);
wend_answer *ask(const puzzle *given, wend_question question, int64_t moves);

void assert_legal_cells(const puzzle *given, const wend_cell *cells, int64_t moves);
void assert_legal_route(const puzzle *given, const wend_route *route, int64_t moves);

/* Fails the test with the puzzle printed. */
void fail_on(const puzzle *given, const char *what, int64_t moves);
