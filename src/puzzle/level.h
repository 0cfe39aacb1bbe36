/* A finished level. */
#pragma once

#include "base/run.h"
#include "puzzle/grade.h"
#include "wend/puzzle.h"

typedef struct wn_level_rule {
    const char *name;
    char value[12];
} wn_level_rule;

/* One block of memory holds it and its lists. */
struct wend_level {
    wn_level_spec spec;
    int64_t seed;
    int64_t number; /* from 1 */
    int score;
    int moves;
    int bombs;
    int checkpoint_count;
    int rule_count;
    wn_level_rule *rules;
    wend_cell *route;
    wend_cell *checkpoints;
    char *map;
};

/* It has no seed or number yet. NULL without memory. */
wend_level *wn_level_make(wn_heap *heap, wn_level_spec spec, const wn_draft *draft);

/* The character of its map. */
WN_INLINE char wn_level_symbol(const wend_level *level, wend_cell cell) {
    return level->map[cell.row * (level->spec.cols + 1) + cell.col];
}

/* From 1, or 0 for a cell that is no checkpoint. */
int wn_level_checkpoint_at(const wend_level *level, wend_cell cell);
