#include "puzzle/grade.h"

/* The ranges grow with the board, as the guesses of typical levels do, and have gaps between. */
wn_grade wn_grade_of(wn_level_spec spec) {
    int cells = spec.rows * spec.cols;
    if (spec.kind == WN_PUZZLE_BOMBS) {
        int unit = (int)wn_min(cells, 32 + cells / 2);
        const wn_grade grades[] = {
            {unit / 16, unit / 6}, {unit / 5 + 1, unit / 3}, {2 * unit / 5 + 1, 3 * cells}};
        return grades[spec.difficulty];
    }
    int hard =
        (int)wn_max(2, spec.kind == WN_PUZZLE_CHECKPOINTS ? cells * cells / 128 : (cells - 14) / 4);
    const wn_grade grades[] = {
        {0, hard / 8}, {(hard + 2) / 3, 2 * hard / 3}, {hard, 4 * hard + 10}};
    return grades[spec.difficulty];
}

const char *wn_puzzle_kind_name(wn_puzzle_kind kind) {
    static const char *const names[] = {"fill", "checkpoints", "exact", "bombs"};
    return names[kind];
}

const char *wn_difficulty_name(wn_difficulty difficulty) {
    static const char *const names[] = {"easy", "medium", "hard"};
    return names[difficulty];
}
