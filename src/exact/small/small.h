/* Exact length on a map of at most 8 x 8 cells, which is one word. Nothing is allocated. */
#pragma once

#include "base/bits.h"
#include "base/cpu.h"
#include "wend/answer.h"

enum { WN_SMALL_SIDE = 8, WN_SMALL_CELLS = 64 };

/* A cell is the number row * 8 + col, and is that bit of `open`. */
typedef struct wn_small {
    uint64_t open; /* the start and the goal count as open, whatever their bits */
    int32_t start;
    int32_t goal;
    int64_t moves; /* any number */
} wn_small;

/* Whether there is a route, or WEND_UNKNOWN if that takes more than `most_steps` steps of the
 * search. It never polls, so the caller keeps that number low. */
wend_verdict wn_small_decide(const wn_small *small, uint32_t most_steps, wn_cpu cpu);
