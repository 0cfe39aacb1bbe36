#pragma once

#include "puzzle/level.h"

typedef enum wn_puzzle_option {
    WN_PUZZLE_KIND,
    WN_PUZZLE_SIZE,
    WN_PUZZLE_SEED,
    WN_PUZZLE_COUNT,
    WN_PUZZLE_DIFFICULTY,
    WN_PUZZLE_OPTIONS
} wn_puzzle_option;

typedef struct wn_made_level {
    uint64_t hash; /* of its draft */
    const wend_level *level;
} wn_made_level;

struct wend_puzzle {
    int64_t integers[WN_PUZZLE_OPTIONS]; /* WEND_NONE for one that has no value yet */
    int rows, cols;

    bool has_begun;
    uint64_t attempts;
    uint64_t fruitless_work; /* of the attempts since the last level */
    WN_LIST(wn_made_level) made;
    wn_heap heap; /* holds this struct and the levels */
};

/* Refuses options that are missing or do not go together. */
wend_status wn_puzzle_spec(const wend_puzzle *puzzle, wn_level_spec *spec, wend_error *error);
