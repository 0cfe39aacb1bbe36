/* Removes loose ends from a cover, by alternating walks.
 *
 * A loose end moves by flipping a walk whose links are free and joined in turn, which leaves every
 * node on the way with as many joins as it had. The walk may stop at another loose end, and then
 * both vanish. Or it stops at an unused node, which gains a move and becomes the loose end. If the
 * search finds neither, the loose end gives up its own join and backs off to the next node. A walk
 * that wanders may also pass through unused nodes, and give up used ones. */
#include "exact/cover/cover.h"

/* The repair of one loose end. The nodes that it gives up stay barred, or it would go in
 * circles. */
typedef struct repair {
    wn_cover *cover;
    wn_effort effort;
    int32_t kept[2];    /* the ends of a join that must stay */
    int32_t seen_count; /* by the last search: they are in the cover's queue */
    int32_t best;       /* the unused node at which it gained the most */
    int32_t best_gain;
} repair;

static repair begin_repair(wn_cover *cover, wn_effort effort, int32_t kept, int32_t kept_too) {
    cover->bar++;
    return (repair){.cover = cover, .effort = effort, .kept = {kept, kept_too}};
}

static bool is_kept(const repair *r, int32_t a, int32_t b) {
    return (a == r->kept[0] && b == r->kept[1]) || (a == r->kept[1] && b == r->kept[0]);
}

static bool may_take(const repair *r, int32_t node) {
    const wn_cover *cover = r->cover;
    return cover->bars[node] != cover->bar &&
           cover->breaks + wn_walls_at(cover->region, node) <= cover->region->max_breaks;
}

WN_INLINE bool visit(wn_cover *cover, int32_t node, int side) {
    if (node == WN_NO_NODE || cover->stamps[node] == cover->stamp) return false;
    cover->stamps[node] = cover->stamp;
    cover->came_by[node] = (uint8_t)side;
    return true;
}

WN_INLINE void enqueue(repair *r, int32_t node, int32_t gain) {
    r->cover->gains[r->seen_count] = gain;
    r->cover->queue[r->seen_count++] = node;
}

/* Extends the walk by freeing a join of `node`, after which it has gained `gain` moves. Returns the
 * other end of that join if it is a loose end, where the walk can stop. */
WN_INLINE int32_t part_joins(repair *r, int32_t node, int32_t gain) {
    wn_cover *cover = r->cover;
    for (unsigned sides = cover->joins[node] & WN_JOINS; sides; sides &= sides - 1) {
        int side = wn_lowest_bit(sides);
        int32_t next = cover->region->links[node][side];
        if (is_kept(r, node, next) || !visit(cover, next, side)) continue;
        if (wn_is_full(cover->joins[next])) enqueue(r, next, gain);
        else if (cover->moves + gain >= r->effort.least_moves) return next;
        else cover->stamps[next] = 0;
    }
    return WN_NO_NODE;
}

/* Joins a free link of the queue's node `at`. Returns where the walk should stop, if it should. */
WN_INLINE int32_t make_joins(repair *r, int32_t at, int turn) {
    wn_cover *cover = r->cover;
    int32_t node = cover->queue[at];
    int32_t gain = cover->gains[at];
    /* A walk counts no breaks, so only its first link may pass through a thin wall. */
    unsigned shut = cover->joins[node];
    if (at > 0 || cover->breaks >= cover->region->max_breaks)
        shut |= wn_thin_sides(cover->region, node);
    for (int i = 0; i < WN_SIDES; i++) {
        int side = i ^ turn;
        int32_t next = cover->region->links[node][side];
        if (shut >> side & 1 || !visit(cover, next, side)) continue;
        if (wn_is_full(cover->joins[next])) {
            int32_t found = part_joins(r, next, gain);
            if (found != WN_NO_NODE) return found;
        } else if (cover->joins[next]) {
            if (cover->moves + gain + 1 >= r->effort.least_moves) return next;
            cover->stamps[next] = 0;
        } else if (may_take(r, next)) {
            if (gain >= 0 && r->effort.greedy) return next;
            if (gain >= r->best_gain) {
                r->best_gain = gain + 1;
                r->best = next;
            }
            if (r->effort.wander && !wn_walls_at(cover->region, next)) enqueue(r, next, gain + 1);
        }
    }
    return WN_NO_NODE;
}

/* Where the best walk from a loose end stops, or WN_NO_NODE. No walk meets a node twice. */
static int32_t look_from(repair *r, int32_t loose) {
    wn_cover *cover = r->cover;
    wn_cover_reserve_stamps(cover, 1);
    cover->stamps[loose] = ++cover->stamp;
    r->seen_count = r->best_gain = 0;
    r->best = WN_NO_NODE;
    enqueue(r, loose, 0);
    int turn = wn_random_below(&cover->random, WN_SIDES);
    int32_t joined = 0;
    int32_t parted = 0;
    while (joined < r->effort.most_seen && wn_spend(cover->run, 10)) {
        int32_t found = WN_NO_NODE;
        bool may_part = r->effort.wander && parted < joined;
        if (may_part && (joined == r->seen_count || parted < joined / r->effort.wander)) {
            int32_t gain = cover->gains[parted] - 1;
            if (cover->moves + gain >= r->effort.least_moves - r->effort.dip)
                found = part_joins(r, cover->queue[parted], gain);
            parted++;
        } else if (joined < r->seen_count) {
            found = make_joins(r, joined++, turn);
        } else {
            break;
        }
        if (found != WN_NO_NODE) return found;
    }
    return r->best;
}

static void flip_walk(wn_cover *cover, int32_t from, int32_t to) {
    while (to != from) {
        int back = wn_opposite_side(cover->came_by[to]);
        wn_cover_change(cover, to, back);
        to = cover->region->links[to][back];
    }
}

/* The side to which a loose end can back off, or WEND_NONE. */
static int side_back(const repair *r, int32_t loose) {
    unsigned joins = r->cover->joins[loose] & WN_JOINS;
    if (!joins) return WEND_NONE;
    int side = wn_lowest_bit(joins);
    return is_kept(r, loose, r->cover->region->links[loose][side]) ? WEND_NONE : side;
}

/* Moves a loose end once. Returns where it is now, which is not loose if it met another; or
 * WN_NO_NODE if it cannot move. */
static int32_t advance(repair *r, int32_t loose) {
    wn_cover *cover = r->cover;
    int32_t found = look_from(r, loose);
    if (found != WN_NO_NODE) {
        flip_walk(cover, loose, found);
        return found;
    }
    bool cornered = side_back(r, loose) == WEND_NONE;
    if (r->seen_count > 1 && (cornered || wn_random_percent(&cover->random, 50))) {
        int32_t other = cover->queue[wn_random_between(&cover->random, 1, r->seen_count - 1)];
        flip_walk(cover, loose, other);
        loose = other;
    } else if (cornered) {
        return WN_NO_NODE;
    }
    int side = side_back(r, loose);
    if (side == WEND_NONE) return loose;
    wn_cover_change(cover, loose, side);
    cover->bars[loose] = cover->bar;
    return cover->region->links[loose][side];
}

/* Makes room at a node for one more join. Returns the node that is then a loose end. */
static int32_t make_room(wn_cover *cover, int32_t node) {
    if (!cover->joins[node]) return node;
    int side = wn_any_side(cover, cover->joins[node] & WN_JOINS);
    wn_cover_change(cover, node, side);
    return cover->region->links[node][side];
}

bool wn_cover_force(wn_cover *cover, int32_t node, int side, wn_effort effort) {
    int32_t next = side < WN_SIDES ? cover->region->links[node][side] : WN_NO_NODE;
    int32_t loose[2];
    WN_ASSERT(side < WN_SIDES ? next != WN_NO_NODE && !wn_is_joined(cover, node, side)
                              : wn_may_hold_end(cover, node, side - WN_SIDES));
    loose[0] = make_room(cover, node);
    loose[1] = side < WN_SIDES ? make_room(cover, next) : cover->ends[side - WN_SIDES];
    if (side >= WN_SIDES) wn_cover_change(cover, loose[1], side);
    wn_cover_change(cover, node, side);
    repair r = begin_repair(cover, effort, node, next);
    int which = wn_random_below(&cover->random, 2);
    for (int32_t turns = 0; turns < effort.turns && !wn_stopped(cover->run);) {
        int32_t moved = advance(&r, loose[which]);
        if (moved != WN_NO_NODE && !wn_is_loose(cover->joins[moved])) return true;
        if (cover->moves < effort.least_moves - effort.dip) return false;
        if (moved != WN_NO_NODE) loose[which] = moved;
        if (moved == WN_NO_NODE || r.seen_count > 1 || wn_random_percent(&cover->random, 10)) {
            turns++;
            which = wn_random_below(&cover->random, 2);
        }
    }
    return false;
}

/* Returns whether this loose end met another. */
static bool tie_up(wn_cover *cover, int32_t loose, wn_effort effort) {
    repair r = begin_repair(cover, effort, WN_NO_NODE, WN_NO_NODE);
    for (int32_t turns = 0; turns < effort.turns && !wn_stopped(cover->run); turns++) {
        cover->changes.count = 0;
        int32_t moved = advance(&r, loose);
        if (moved == WN_NO_NODE) cover->bar++;
        else loose = moved;
        if (!wn_is_loose(cover->joins[loose])) return true;
    }
    return false;
}

/* First it pairs up the loose ends that are near enough to meet without loss. */
bool wn_cover_repair(wn_cover *cover) {
    WN_ASSERT(wn_cover_is_valid(cover, false));
    if (cover->ends[WN_START] == WN_NO_NODE || cover->ends[WN_GOAL] == WN_NO_NODE) return false;
    int32_t count = cover->region->count;
    for (int32_t node = 0; node < count && wn_spend(cover->run, 1); node++) {
        if (!wn_is_loose(cover->joins[node])) continue;
        repair r = begin_repair(cover, (wn_effort){.most_seen = 256}, WN_NO_NODE, WN_NO_NODE);
        cover->changes.count = 0;
        int32_t found = look_from(&r, node);
        if (found != WN_NO_NODE) flip_walk(cover, node, found);
    }
    wn_effort all_out = {.most_seen = count, .turns = 256, .wander = 4};
    for (int32_t node = 0; node < count && wn_spend(cover->run, 1); node++)
        if (wn_is_loose(cover->joins[node]) && !tie_up(cover, node, all_out)) return false;
    return !wn_stopped(cover->run) && cover->breaks <= cover->region->max_breaks;
}
