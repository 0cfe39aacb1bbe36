/* A cover is a route from start to goal, plus any number of cycles that touch neither it nor each
 * other. The links that it uses are its joins. Being a cover asks only that each node has two joins
 * or none, which is a local rule, so covers are far easier to change than routes are.
 *
 * A cover has no direction, so it knows nothing of arrows and checkpoints. order.c has those. */
#pragma once

#include "base/random.h"
#include "exact/shared/region.h"

/* The start and the goal each have one join to the outside, so that they too need two. These lie on
 * the sides WN_SIDES + WN_START and WN_SIDES + WN_GOAL. A free end moves when its join does. */
enum { WN_JOINS = WN_ALL_SIDES, WN_OUTSIDE = 3 << WN_SIDES };

typedef struct wn_link {
    int32_t node;
    int side;
} wn_link;

typedef struct wn_cover {
    wn_run *run;
    const wn_region *region;
    wn_random random;
    uint8_t *joins;  /* for each node, a bit for each side that is joined */
    int32_t moves;   /* joins in all, those of cycles included */
    int32_t breaks;  /* walls that have a join, and joins through thin walls */
    int32_t ends[2]; /* the nodes of WN_START and WN_GOAL, or WN_NO_NODE for one not yet placed */

    WN_LIST(wn_link) changes; /* since the caller last set their count to 0 */

    /* Scratch for searches. A node is seen if it has a stamp from the current search. */
    uint32_t *stamps;
    uint32_t stamp;
    uint8_t *came_by;
    int32_t *queue;
    int32_t *gains; /* beside the queue */
    uint32_t *bars; /* for repair.c: a node that has `bar` is not to be taken */
    uint32_t bar;
} wn_cover;

/* A cover without joins, which is not yet whole. */
bool wn_cover_open(wn_cover *cover, wn_run *run, const wn_region *region);
void wn_cover_clear(wn_cover *cover);

/* Whether both nodes know of each join, no node has more than two, and `moves` counts them. A
 * `whole` cover must also have both ends of its route, and no loose end. */
bool wn_cover_is_valid(const wn_cover *cover, bool whole);

/* Makes it this route alone. */
void wn_cover_set_route(wn_cover *cover, wn_path path);

/* The route of a whole cover. It lies in `queue`, so it lasts until the next search. */
wn_path wn_cover_route(wn_cover *cover);

/* Makes sure that `count` more stamps can be had without wrapping round. */
void wn_cover_reserve_stamps(wn_cover *cover, size_t count);

/* Joins a free link or frees a joined one. Only the first adds it to `changes`. */
void wn_cover_change(wn_cover *cover, int32_t node, int side);
void wn_cover_flip(wn_cover *cover, int32_t node, int side);

/* Flips every noted change: once to undo them, and again to redo them. */
void wn_cover_flip_changes(wn_cover *cover);

WN_INLINE bool wn_is_joined(const wn_cover *cover, int32_t node, int side) {
    return cover->joins[node] >> side & 1;
}

/* A node with one join is a loose end. A cover is whole when it has none. */
WN_INLINE bool wn_is_loose(uint8_t joins) { return joins && !(joins & (joins - 1)); }
WN_INLINE bool wn_is_full(uint8_t joins) { return joins & (joins - 1); }

/* The sides on which a join would spend a break on a thin wall. */
WN_INLINE unsigned wn_thin_sides(const wn_region *region, int32_t node) {
    return region->rules ? region->rules[node].thin_walls : 0;
}

WN_INLINE bool wn_is_free_end(const wn_region *region, int end) {
    return (end == WN_START ? region->start : region->goal) == WN_NO_NODE;
}

/* Whether a free end could move to this node. */
WN_INLINE bool wn_may_hold_end(const wn_cover *cover, int32_t node, int end) {
    return wn_may_be_end(cover->region, node, end) && !(cover->joins[node] & WN_OUTSIDE);
}

/* A random member of a set of sides. */
WN_INLINE int wn_any_side(wn_cover *cover, unsigned sides) {
    WN_ASSERT(sides && sides <= WN_JOINS);
    unsigned turn = (unsigned)wn_random_below(&cover->random, WN_SIDES);
    return (int)(wn_lowest_bit((sides | sides << WN_SIDES) >> turn) + turn) % WN_SIDES;
}

/* Adds and moves joins until no more fit, among the nodes that `usable` marks (NULL for all) and
 * through no thin wall. The result may have loose ends. */
bool wn_cover_match(wn_cover *cover, const bool *usable);

/* The same for a clear cover with a free end, which it puts on the most promising node or on a
 * random one, if it finds any. It returns the most moves of a route over the usable nodes. */
int32_t wn_cover_match_ends(wn_cover *cover, const bool *usable, bool at_random);

typedef struct wn_effort {
    int32_t most_seen;   /* the most nodes that one search looks at */
    int32_t turns;       /* the most searches, not counting those along corridors */
    int32_t least_moves; /* the fewest moves that the cover may end with */
    int32_t dip;         /* how far below that it may go on the way */
    bool greedy;         /* takes the first unused node, without looking on for a loose end */
    int32_t wander;      /* 0, or a walk may wander (repair.c) at one node in so many */
} wn_effort;

/* Joins a free link of a whole cover, and tries to make the cover whole again around it. With a
 * side to the outside, it moves that end here. On false, the caller must undo the changes. */
bool wn_cover_force(wn_cover *cover, int32_t node, int side, wn_effort effort);

/* Makes any set of joins whole and within the breaks, if no node has more than two. It can fail. */
bool wn_cover_repair(wn_cover *cover);

/* Whether the region has a checkpoint, or a link that may be taken only one way. */
bool wn_has_order(wn_run *run, const wn_region *region);

/* How far a whole cover is from being one route that keeps to the arrows and checkpoints. It is 0
 * if it is such a route. */
int64_t wn_cover_faults(wn_cover *cover);

typedef struct wn_cycle {
    int32_t node; /* any one of it */
    int32_t size;
} wn_cycle;

typedef WN_LIST(wn_cycle) wn_cycles;

/* Merges all that can be merged, in near linear time, and lists the stuck cycles. */
bool wn_cover_merge_all(wn_cover *cover, wn_cycles *stuck);

/* The size of the cycle through a node, whose nodes are then in the cover's queue; or 0 if it lies
 * on no cycle of at most `limit` nodes. */
int32_t wn_cover_cycle_at(wn_cover *cover, int32_t node, int32_t limit);

/* The penalty for the cycles of at most `limit` nodes that pass along a changed link: for each, its
 * size or `penalty`, whichever is less. With `stuck` (which may be NULL), it first merges those
 * that it can, as further changes, and adds the others to that list. */
int32_t wn_cover_charge_cycles(wn_cover *cover, int32_t limit, int32_t penalty, wn_cycles *stuck);

/* The state of the local search. */
typedef struct wn_improver {
    wn_cover cover;
    wn_cycles stuck; /* the known cycles, of which some may be out of date */
    int32_t *holes;  /* the unused open nodes, also perhaps out of date */
    int32_t hole_count;
    bool *is_listed;  /* among the holes */
    int32_t horizon;  /* until the next scan, a longer cycle counts as part of the route */
    int32_t corridor; /* the mean moves between junctions */
    int32_t round;    /* of wn_improve_to_route; 0 unless it has paused */
    bool has_order;
    int64_t faults; /* in a region with order, those of the cover at the last scan or hole */
} wn_improver;

bool wn_improver_open(wn_improver *improver, wn_run *run, const wn_region *region);

/* Merges what it can and brings both lists up to date. It must follow any outside change. */
bool wn_improver_scan(wn_improver *improver);

/* One trial near a hole or a free end. It may lose `loss` moves, and may make a cycle if that gains
 * `penalty`. It adds no fault. */
void wn_improve_hole(wn_improver *improver, int32_t penalty, int32_t loss);

/* Removes all cycles, giving up more and more moves for each. `patience` scales the tries.
 * It returns false if the run stops, or if it pauses because the run's work has passed `until`. The
 * next call then goes on from there. */
bool wn_improve_to_route(wn_improver *improver, int32_t patience, uint64_t until);
