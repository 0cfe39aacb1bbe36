/* A cover: a route from start to goal, and any number of cycles that touch neither it nor each
 * other. It asks only that each cell has two joins or none, which is local and so is easy to
 * change. A cover without cycles is a route. */
#ifndef WN_EXACT_COVER_COVER_H
#define WN_EXACT_COVER_COVER_H

#include "base/random.h"
#include "exact/region.h"

/* The start and the goal each have one join to the outside, so that they too need two. */
enum { WN_JOINS = (1 << WN_WAYS) - 1, WN_OUTSIDE = 1 << WN_WAYS };

/* A link, as node * WN_WAYS + way. */
typedef uint32_t wn_link;

typedef struct wn_cover {
    wn_run *run;
    const wn_region *region;
    wn_random random;
    uint8_t *joins; /* for each node, a bit for each way that is joined */
    int32_t moves;  /* joins in all, those of cycles included */
    int32_t breaks; /* walls that have a join */

    wn_link *changes; /* since the caller last set `change_count` to 0 */
    size_t change_count;
    size_t change_capacity;

    /* Scratch for searches. A node is seen if it has a stamp from the current search. */
    uint32_t *stamps;
    uint32_t stamp;
    uint8_t *came_by;
    int32_t *queue;
    int32_t *gains; /* beside the queue */
    uint32_t *bars; /* for mend.c: a node that has `bar` is not to be taken */
    uint32_t bar;
} wn_cover;

/* A cover without joins, which is not yet whole. False means that the run has stopped. */
bool wn_cover_open(wn_cover *cover, wn_run *run, const wn_region *region);
void wn_cover_clear(wn_cover *cover);

/* Makes it this route alone. */
void wn_cover_set_route(wn_cover *cover, wn_path path);

/* The route of a whole cover. It lies in `queue`, so it lasts until the next search. */
wn_path wn_cover_route(wn_cover *cover);

/* Makes sure that `count` more stamps can be had without wrapping round. */
void wn_cover_reserve_stamps(wn_cover *cover, size_t count);

/* Joins a link or parts it. The first notes the change, and the second does not. */
void wn_cover_change(wn_cover *cover, int32_t node, int way);
void wn_cover_flip(wn_cover *cover, int32_t node, int way);

/* Flips every noted change: once to undo them, and again to redo them. */
void wn_cover_flip_changes(wn_cover *cover);

WN_INLINE bool wn_is_joined(const wn_cover *cover, int32_t node, int way) {
    return cover->joins[node] >> way & 1;
}

/* A node with one join is a loose end. A cover is whole when it has none. */
WN_INLINE bool wn_is_loose(uint8_t joins) { return joins && !(joins & (joins - 1)); }
WN_INLINE bool wn_is_full(uint8_t joins) { return joins & (joins - 1); }

/* One of the ways in a set of them, which is not empty. */
WN_INLINE int wn_any_way(wn_cover *cover, unsigned ways) {
    unsigned turn = (unsigned)wn_random_below(&cover->random, WN_WAYS);
    return (int)(wn_lowest_bit((ways | ways << WN_WAYS) >> turn) + turn) % WN_WAYS;
}

#endif
