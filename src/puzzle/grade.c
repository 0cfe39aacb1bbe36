#include "puzzle/grade.h"

/* The least guesses of a hard level. They grow with the board as those of typical levels do. Near
 * the edge a fill's moves are forced, so there only the inside counts. */
static int least_for_hard(wn_level_spec spec) {
    int cells = spec.rows * spec.cols;
    switch (spec.kind) {
    case WN_PUZZLE_FILL: return (spec.rows - 3) * (spec.cols - 3) / 2;
    case WN_PUZZLE_CHECKPOINTS: return cells * cells / 128;
    case WN_PUZZLE_EXACT: return (int)wn_min((cells - 10) / 2, cells / 4 + 12);
    default: return (spec.rows - 1) * (spec.cols - 1) / 2;
    }
}

/* Gaps lie between the ranges wherever the board is large enough. */
wn_grade wn_grade_of(wn_level_spec spec) {
    int hard = (int)wn_max(2, least_for_hard(spec));
    if (spec.difficulty == WN_HARD) return (wn_grade){hard, 4 * hard + 10};
    if (spec.kind == WN_PUZZLE_BOMBS) /* even an easy one has some walls to try */
        return spec.difficulty == WN_EASY ? (wn_grade){hard / 6, 2 * hard / 5}
                                          : (wn_grade){(hard + 1) / 2, 3 * hard / 4};
    return spec.difficulty == WN_EASY ? (wn_grade){0, hard / 8}
                                      : (wn_grade){(hard + 2) / 3, 2 * hard / 3};
}

const char *wn_puzzle_kind_name(wn_puzzle_kind kind) {
    static const char *const names[] = {"fill", "checkpoints", "exact", "bombs"};
    return names[kind];
}

const char *wn_difficulty_name(wn_difficulty difficulty) {
    static const char *const names[] = {"easy", "medium", "hard"};
    return names[difficulty];
}
