/* Exact length on a map of at most 8 x 8 cells, which is one word. Nothing is allocated. */
#ifndef WN_EXACT_SMALL_H
#define WN_EXACT_SMALL_H

#include "base/run.h"

enum { WN_SMALL_SIDE = 8, WN_SMALL_CELLS = 64 };

/* A cell is the number row * 8 + col, and is that bit of `open`. */
typedef struct wn_small {
    uint64_t open; /* the start and the goal count as open, whatever their bits */
    int32_t start;
    int32_t goal;
    int64_t moves; /* any number */
} wn_small;

/* Whether there is a route. Nothing can stop it, so it is for maps up to about 6 x 6. */
bool wn_small_has_route(const wn_small *small, wn_cpu cpu);

/* WEND_UNKNOWN if the run stops, or after `work_cap` more work (UINT64_MAX for no cap). On
 * WEND_YES `route`, unless NULL, holds the moves + 1 cells from start to goal. */
wend_verdict wn_small_route(const wn_small *small, wn_run *run, uint64_t work_cap,
                            uint8_t route[WN_SMALL_CELLS]);

#endif
