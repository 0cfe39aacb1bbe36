/* The plain solver, which works as a careful player does. Its guesses are a level's score, and it
 * steers the search for levels. So the levels of a seed follow from this folder, and not from the
 * ways of any engine. docs/puzzles.md describes it for users. */
#pragma once

#include "base/run.h"
#include "puzzle/draft.h"

typedef enum wn_solutions {
    WN_NO_SOLUTION,
    WN_ONE_SOLUTION, /* only then does the draft have its route, moves and guesses */
    WN_SEVERAL_SOLUTIONS,
    WN_NOT_SOLVED /* it takes too many guesses or too much work, or the run has stopped */
} wn_solutions;

typedef struct wn_line_solver wn_line_solver;

/* For fill, checkpoints and exact, on boards of this size. It lies in the run's scratch memory. */
wn_line_solver *wn_line_solver_create(wn_run *run, int rows, int cols);
wn_solutions wn_solve_line(wn_line_solver *solver, wn_draft *draft, int most_guesses);

typedef struct wn_bomb_solver wn_bomb_solver;

wn_bomb_solver *wn_bomb_solver_create(wn_run *run);
wn_solutions wn_solve_bombs(wn_bomb_solver *solver, wn_draft *draft);

/* The walls of which any one could be opened, and still leave exactly one best route. */
typedef struct wn_spare_walls {
    int count;
    int idle; /* so many, which come first, are not on the route and would not change it */
    int16_t places[WN_MOST_LEVEL_CELLS];
} wn_spare_walls;

/* For the draft in which the solver has just found one solution. */
void wn_find_spare_walls(wn_bomb_solver *solver, const wn_draft *draft, wn_spare_walls *spare);
