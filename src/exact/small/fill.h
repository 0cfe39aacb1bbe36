/* Counts the fills of a board that is one word, up to a few. Nothing is allocated. */
#pragma once

#include "exact/small/links.h"
#include "exact/small/small.h"

enum { WN_FILLS_KEPT = 2 };

typedef struct wn_small_fill {
    uint64_t cells;
    int moves;              /* one fewer than the cells */
    int width;              /* under 64 */
    wn_link_set links;      /* on the board */
    uint64_t light;         /* the cells of one colour */
    uint64_t starts, goals; /* no checkpoint but the first may start, and none but the last end */
    int checkpoint_count;
    uint8_t checkpoints[WN_SMALL_CELLS];
} wn_small_fill;

typedef struct wn_fills_found {
    int64_t count;
    int64_t steps;
    uint8_t routes[WN_FILLS_KEPT][WN_SMALL_CELLS]; /* the cells of the first few */
} wn_fills_found;

/* Stops at `most` fills. False if it gave up, after `most_steps` steps of the search. It never
 * polls, so the caller keeps that number low. */
bool wn_small_fills(const wn_small_fill *level, int64_t most, int64_t most_steps,
                    wn_fills_found *found);
