/* Making a puzzle, and its options. */
#include "base/error.h"
#include "base/span.h"
#include "puzzle/puzzle.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

enum { LEAST_SIDE = 3, LEAST_CELLS = 16, LEAST_SIDE_FOR_MEDIUM = 6, MOST_LEVELS = 1000000 };

static const wend_setting options[WN_PUZZLE_OPTIONS] = {
    [WN_PUZZLE_KIND] = {"kind", WN_KIND_NAMES, "the rule of the levels", WEND_TYPE_CHOICE,
                        .most = WN_PUZZLE_BOMBS},
    [WN_PUZZLE_SIZE] = {"size", "SIZE", "ROWSxCOLS, or one number for a square",
                        .type = WEND_TYPE_TEXT},
    [WN_PUZZLE_SEED] = {"seed", "S", "another seed gives other levels (default: 1)",
                        WEND_TYPE_INTEGER, .most = INT64_MAX},
    [WN_PUZZLE_COUNT] = {"count", "N", "how many levels to make (default: 1)", WEND_TYPE_INTEGER,
                         .least = 1, .most = MOST_LEVELS},
    [WN_PUZZLE_DIFFICULTY] = {"difficulty", WN_DIFFICULTY_NAMES,
                              "how often a plain solver has to guess (default: medium, or easy "
                              "under 6 rows or columns)",
                              WEND_TYPE_CHOICE, .most = WN_HARD}};

const wend_setting *wend_puzzle_option(size_t index) {
    return index < WN_PUZZLE_OPTIONS ? &options[index] : NULL;
}

wend_status wend_puzzle_create(const wend_allocator *allocator, wend_puzzle **puzzle,
                               wend_error *error) {
    if (!puzzle) return wn_fail_null(error);
    *puzzle = NULL;
    WN_TRY(WN_CREATE(wend_puzzle, allocator, puzzle, error));
    int64_t *integers = (*puzzle)->integers;
    integers[WN_PUZZLE_KIND] = integers[WN_PUZZLE_DIFFICULTY] = WEND_NONE;
    integers[WN_PUZZLE_SEED] = integers[WN_PUZZLE_COUNT] = 1;
    return WEND_OK;
}

void wend_puzzle_destroy(wend_puzzle *puzzle) {
    if (puzzle) wn_heap_destroy(&puzzle->heap);
}

static wend_status set_size(wend_puzzle *puzzle, const char *text, wend_error *error) {
    wn_span rest = wn_span_of(text);
    bool overflows = false;
    int64_t rows = wn_take_digits(&rest, &overflows), cols = rows;
    if (wn_take_word(&rest, "x") || wn_take_word(&rest, "X"))
        cols = wn_take_digits(&rest, &overflows);
    if (rows == WEND_NONE || cols == WEND_NONE || !wn_span_is_empty(rest))
        return refuse(error, "`size` must be ROWSxCOLS or one number, as 6x8 or 8, not '%s'", text);
    if (overflows || wn_max(rows, cols) > WN_MOST_LEVEL_SIDE || rows * cols > WN_MOST_LEVEL_CELLS)
        return refuse(error,
                      "`size` %s is too large: a level has at most %d rows, %d columns and %d "
                      "cells, as 20x20 has",
                      text, WN_MOST_LEVEL_SIDE, WN_MOST_LEVEL_SIDE, WN_MOST_LEVEL_CELLS);
    if (wn_min(rows, cols) < LEAST_SIDE || rows * cols < LEAST_CELLS)
        return refuse(error,
                      "`size` %s is too small: a level has at least %d rows, %d columns and %d "
                      "cells, as 4x4 has",
                      text, LEAST_SIDE, LEAST_SIDE, LEAST_CELLS);
    puzzle->rows = (int)rows;
    puzzle->cols = (int)cols;
    return WEND_OK;
}

wend_status wend_puzzle_set(wend_puzzle *puzzle, const char *name, const char *value,
                            wend_error *error) {
    if (!puzzle || !name || !value) return wn_fail_null(error);
    const wend_setting *option = wend_setting_find(wend_puzzle_option, name);
    if (!option) return wn_fail_unknown_setting(wend_puzzle_option, "option", name, error);
    if (puzzle->has_begun && option != &options[WN_PUZZLE_COUNT])
        return refuse(error, "`%s` cannot change once the search for levels has begun",
                      option->name);
    if (option == &options[WN_PUZZLE_SIZE]) return set_size(puzzle, value, error);
    return wend_setting_integer(option, value, &puzzle->integers[option - options], error);
}

wend_status wn_puzzle_spec(const wend_puzzle *puzzle, wn_level_spec *spec, wend_error *error) {
    int64_t kind = puzzle->integers[WN_PUZZLE_KIND];
    int64_t difficulty = puzzle->integers[WN_PUZZLE_DIFFICULTY];
    if (kind == WEND_NONE) return refuse(error, "a puzzle needs `kind`: one of " WN_KIND_NAMES);
    if (!puzzle->rows) return refuse(error, "a puzzle needs a size, such as `size='8x8'`");
    if (difficulty == WEND_NONE)
        difficulty =
            wn_min(puzzle->rows, puzzle->cols) < LEAST_SIDE_FOR_MEDIUM ? WN_EASY : WN_MEDIUM;
    *spec = (wn_level_spec){(wn_puzzle_kind)kind, puzzle->rows, puzzle->cols,
                            (wn_difficulty)difficulty};
    return WEND_OK;
}
