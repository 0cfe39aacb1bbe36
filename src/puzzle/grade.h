/* The difficulties, as ranges of the plain solver's guesses. docs/puzzles.md has them as a table.
 */
#pragma once

#include "puzzle/draft.h"

#define WN_KIND_NAMES "fill|checkpoints|exact|bombs"
#define WN_DIFFICULTY_NAMES "easy|medium|hard"

typedef enum wn_difficulty { WN_EASY, WN_MEDIUM, WN_HARD } wn_difficulty;

/* What levels are asked for. */
typedef struct wn_level_spec {
    wn_puzzle_kind kind;
    int rows, cols;
    wn_difficulty difficulty;
} wn_level_spec;

typedef struct wn_grade {
    int least, most; /* guesses */
} wn_grade;

wn_grade wn_grade_of(wn_level_spec spec);

WN_INLINE bool wn_grade_holds(wn_grade grade, int guesses) {
    return grade.least <= guesses && guesses <= grade.most;
}

const char *wn_puzzle_kind_name(wn_puzzle_kind kind);
const char *wn_difficulty_name(wn_difficulty difficulty);
