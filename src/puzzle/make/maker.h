/* The search for a level. It is a row of attempts, each from random numbers of its own, of which
 * most fail. Every choice goes by integers, so a seed gives the same level on every machine.
 *
 * C leaves open the order of a call's arguments, so no expression here draws two random numbers. */
#pragma once

#include "base/random.h"
#include "puzzle/grade.h"
#include "puzzle/plain/plain.h"

typedef struct wn_maker {
    wn_level_spec spec;
    wn_grade grade;
    wn_random random;
    wn_run *run;
    wend_solver *engines;  /* it has the poll of the run */
    wn_line_solver *lines; /* one of these two is NULL */
    wn_bomb_solver *bombs;
} wn_maker;

/* One attempt each. True if the draft is a level: it has one solution, is of the grade, looks worth
 * playing, and has no clue to spare. */
bool wn_try_fill(wn_maker *maker, wn_draft *draft);
bool wn_try_checkpoints(wn_maker *maker, wn_draft *draft);
bool wn_try_exact(wn_maker *maker, wn_draft *draft);
bool wn_try_bombs(wn_maker *maker, wn_draft *draft);

/* Counts with the engines, which share no code with the plain solver. It leaves the draft as it is.
 */
wn_solutions wn_ask_engines(wn_maker *maker, const wn_draft *draft);

/* What a local search is after: a draft without faults. A step that takes more guesses than the
 * grade allows is given up. */
typedef struct wn_aim {
    int open_percent;
    wn_grade grade;
    int (*more_faults)(const wn_draft *draft); /* may be NULL */
} wn_aim;

/* Makes a fill with one solution and no faults. It may have spare walls. */
bool wn_grow_fill(wn_maker *maker, wn_draft *draft, wn_aim aim);

/* Goes on from a fill or an exact with one solution, until it has no faults and no spare walls. */
bool wn_polish(wn_maker *maker, wn_draft *draft, wn_aim aim);

/* Takes away checkpoints and walls, one at a time, for as long as one solution is left. False if
 * the draft becomes too hard for the grade, or a clue cannot be told to be needed or spare. */
bool wn_drop_spare_clues(wn_maker *maker, wn_draft *draft);

/* Parts of a local search (steps.c) */

WN_INLINE bool wn_chance(wn_maker *maker, int percent) {
    return wn_random_percent(&maker->random, percent);
}

/* A search lowers a draft's faults to 0. This is how many more a step may have and still be taken:
 * none half of the time, at least 1 with a chance of a half, 2 with a quarter, and so on. */
int wn_leeway(wn_maker *maker);

/* The faults for guesses outside the grade: about 8 for each factor of 2. */
int wn_grade_faults(wn_grade grade, int guesses);

/* The faults for fewer open cells than so many in 100, and for a board of corridors. */
int wn_openness_faults(const wn_draft *draft, int open_percent);

int wn_pick_cell(wn_maker *maker, const wn_draft *draft);
int wn_pick_neighbour(wn_maker *maker, const wn_draft *draft, int place); /* may be outside */

typedef enum wn_pick_colour { WN_SAME_COLOUR, WN_OTHER_COLOUR, WN_EITHER_COLOUR } wn_pick_colour;

/* These give a cell of that tile which is no end, or 0 if a few tries find none. The second looks
 * within two rows and columns of another cell. */
int wn_pick_tile(wn_maker *maker, const wn_draft *draft, wn_draft_tile tile);
int wn_pick_near(wn_maker *maker, const wn_draft *draft, int place, wn_draft_tile tile,
                 wn_pick_colour colour);
