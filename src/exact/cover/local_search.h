/* Local search on a whole cover, for more moves and fewer cycles.
 *
 * A trial forces a link near an unused cell (a hole) or on a stuck cycle, repairs the cover around
 * it, and merges the cycles that this makes. The result is kept unless the moves, less a penalty
 * for each stuck cycle, have fallen. A trial looks only at its surroundings, so its cost does not
 * grow with the region. */
#ifndef WN_EXACT_COVER_LOCAL_SEARCH_H
#define WN_EXACT_COVER_LOCAL_SEARCH_H

#include "exact/cover/cover.h"

typedef struct wn_improver {
    wn_cover cover;
    wn_cycles stuck; /* the known cycles, of which some may be out of date */
    int32_t *holes;  /* the unused open nodes, also perhaps out of date */
    int32_t hole_count;
    bool *is_listed;  /* among the holes */
    int32_t horizon;  /* until the next scan, a longer cycle counts as part of the route */
    int32_t corridor; /* the mean moves between junctions */
} wn_improver;

bool wn_improver_open(wn_improver *improver, wn_run *run, const wn_region *region);

/* Merges what it can and brings both lists up to date. It must follow any outside change. */
bool wn_improver_scan(wn_improver *improver);

/* One trial near a hole. It may lose `loss` moves, and may make a cycle if that gains `penalty`. */
void wn_improve_hole(wn_improver *improver, int32_t penalty, int32_t loss);

/* Removes all cycles, giving up more and more moves for each. `patience` scales the tries. */
void wn_improve_to_route(wn_improver *improver, int32_t patience);

#endif
