/* Models of the mistakes that people make when they search a maze with walls to break.
 *
 * A slow program can be run only a few hundred times, and some mistakes show on one small maze in
 * thousands. A model takes under a microsecond, so it can sift those thousands for the few mazes
 * that are worth a run. Models only choose inputs: the right answer never comes from here. */
#ifndef WN_CONTEST_INPUTS_MISTAKES_H
#define WN_CONTEST_INPUTS_MISTAKES_H

#include "base/random.h"
#include "contest/inputs/input.h"

enum { WN_MODEL_CELLS = 64, WN_MOST_MODELS = 96 };

typedef struct wn_model {
    uint8_t mistake;  /* its place in the table of mistakes.c */
    uint8_t sides[4]; /* of grid/directions.h, in the order that the search tries them */
} wn_model;

/* The models that no maze has caught yet. */
typedef struct wn_sieve {
    int32_t count;
    wn_model models[WN_MOST_MODELS];
} wn_sieve;

/* Every mistake that is possible for the problem, with random orders of the four sides. */
void wn_sieve_fill(wn_sieve *sieve, const wend_problem *problem, wn_random *random);

/* Drops the models that are wrong on a maze of at most WN_MODEL_CELLS. Returns whether any were. */
bool wn_sieve_catches(wn_sieve *sieve, const wend_problem *problem, const wn_maze *maze);

#endif
