/* Local search on a whole cover: for more moves, and for fewer cycles.
 *
 * A trial forces a link near an unused cell or on a stuck cycle, mends the cover around it, and
 * merges the cycles that this makes. It is kept unless the moves, less a price for each stuck
 * cycle, have fallen. A trial looks only at its surroundings, so its cost does not grow with the
 * region. */
#ifndef WN_EXACT_COVER_POLISH_H
#define WN_EXACT_COVER_POLISH_H

#include "exact/cover/cycles.h"

typedef struct wn_polisher {
    wn_cover cover;
    wn_cycles stuck; /* the known cycles. Some may be out of date */
    int32_t *holes;  /* the unused open nodes. Likewise */
    int32_t hole_count;
    bool *is_listed;  /* among the holes */
    int32_t horizon;  /* a longer cycle is taken for part of the route, until the next survey */
    int32_t corridor; /* the mean moves between forks */
} wn_polisher;

/* False means that the run has stopped. */
bool wn_polisher_open(wn_polisher *polisher, wn_run *run, const wn_region *region);

/* Merges what it can and brings both lists up to date. It must follow any outside change. */
bool wn_polisher_survey(wn_polisher *polisher);

/* One trial near an unused cell. It may leave a cycle for more than `price` moves gained, and may
 * lose `loss` moves. */
void wn_polish_hole(wn_polisher *polisher, int32_t price, int32_t loss);

/* Gets rid of the cycles, at a price that rises from nothing. `patience` scales the tries. */
void wn_polish_to_route(wn_polisher *polisher, int32_t patience);

#endif
