/* Ways to lay walls, each aimed at a kind of mistake. */
#ifndef WN_CONTEST_INPUTS_PATTERNS_H
#define WN_CONTEST_INPUTS_PATTERNS_H

#include "base/random.h"
#include "contest/inputs/input.h"

typedef enum wn_pattern {
    WN_PATTERN_WORST,    /* every state is reached and the goal is not: time, memory, queues */
    WN_PATTERN_WINDING,  /* the longest distances: narrow integers, a small infinity, recursion */
    WN_PATTERN_RANDOM,   /* of any density */
    WN_PATTERN_OPEN,     /* the most shortest routes: cells that are queued more than once */
    WN_PATTERN_WALLS,    /* the most breaks */
    WN_PATTERN_BANDS,    /* barriers that take all the breaks, or one more */
    WN_PATTERN_MAZE,     /* with a few loops, or none */
    WN_PATTERN_CORRIDOR, /* one wandering route: moves up and left, routes over every open cell */
    WN_PATTERNS,
    WN_PATTERN_ANY = WN_PATTERNS
} wn_pattern;

/* In the order above. */
#define WN_PATTERN_NAMES "worst|winding|random|open|walls|bands|maze|corridor|any"

/* Lays walls in an open maze whose ends and breaks are chosen. Marked ends may move. */
void wn_lay_pattern(const wn_judge *judge, wn_maze *maze, wn_pattern pattern, wn_random *random);

/* Opens a route from start to goal that never turns away from the goal. */
void wn_open_route(wn_maze *maze, wn_random *random);

#endif
