/* Gets rid of loose ends.
 *
 * A loose end moves by flipping a walk whose links are free and joined in turn, which leaves every
 * node on the way with as many joins as it had. The walk may stop at another loose end, and both
 * vanish; or at an unused node, which gains a move and becomes the loose end. With neither in
 * sight, the loose end gives up its own join and backs off to the next node. A walk that
 * wanders does both on its way: it passes through unused nodes, and gives up used ones. */
#ifndef WN_EXACT_COVER_MEND_H
#define WN_EXACT_COVER_MEND_H

#include "exact/cover/cover.h"

typedef struct wn_effort {
    int32_t sight;  /* the most nodes that one search looks at */
    int32_t turns;  /* the most searches, not counting those along corridors */
    int32_t floor;  /* the fewest moves that the cover may end with */
    int32_t dip;    /* how far below that it may go on the way */
    bool greedy;    /* takes the first unused node, without looking on for a loose end */
    int32_t wander; /* 0, or a search may also turn at one node in so many */
} wn_effort;

/* Joins a free link of a whole cover, and tries to make the cover whole again around it. On false,
 * the caller must undo the changes. */
bool wn_cover_force(wn_cover *cover, int32_t node, int way, wn_effort effort);

/* Makes any set of joins whole, if no node has more than two. It can fail. */
bool wn_cover_mend(wn_cover *cover);

#endif
