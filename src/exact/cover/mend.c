#include "exact/cover/mend.h"

/* The nodes that it gives up are barred for as long as it lasts, or it would take them back. */
typedef struct chase {
    wn_cover *cover;
    wn_effort effort;
    int32_t kept[2];    /* the ends of a join that must stay */
    int32_t seen_count; /* by the last search: they are in the cover's queue */
    int32_t best;       /* the unused node at which it gained the most */
    int32_t best_gain;
} chase;

static chase begin_chase(wn_cover *cover, wn_effort effort, int32_t kept, int32_t kept_too) {
    cover->bar++;
    return (chase){.cover = cover, .effort = effort, .kept = {kept, kept_too}};
}

static bool is_kept(const chase *c, int32_t a, int32_t b) {
    return (a == c->kept[0] && b == c->kept[1]) || (a == c->kept[1] && b == c->kept[0]);
}

static bool may_take(const chase *c, int32_t node) {
    const wn_cover *cover = c->cover;
    return cover->bars[node] != cover->bar &&
           cover->breaks + wn_toll(cover->region, node) <= cover->region->max_breaks;
}

WN_INLINE bool visit(wn_cover *cover, int32_t node, int way) {
    if (node == WN_NO_NODE || cover->stamps[node] == cover->stamp) return false;
    cover->stamps[node] = cover->stamp;
    cover->came_by[node] = (uint8_t)way;
    return true;
}

WN_INLINE void enqueue(chase *c, int32_t node, int32_t gain) {
    c->cover->gains[c->seen_count] = gain;
    c->cover->queue[c->seen_count++] = node;
}

/* Parts a join of `node`, which leaves the walk with this gain. Returns a loose end that would then
 * have none. */
WN_INLINE int32_t part_joins(chase *c, int32_t node, int32_t gain) {
    wn_cover *cover = c->cover;
    for (unsigned ways = cover->joins[node] & WN_JOINS; ways; ways &= ways - 1) {
        int way = wn_lowest_bit(ways);
        int32_t next = cover->region->links[node][way];
        if (is_kept(c, node, next) || !visit(cover, next, way)) continue;
        if (wn_is_full(cover->joins[next])) enqueue(c, next, gain);
        else if (cover->moves + gain >= c->effort.floor) return next;
        else cover->stamps[next] = 0;
    }
    return WN_NO_NODE;
}

/* Joins a free link of the queue's node `at`. Returns where the walk should stop, if it should. */
WN_INLINE int32_t make_joins(chase *c, int32_t at, int turn) {
    wn_cover *cover = c->cover;
    int32_t node = cover->queue[at];
    int32_t gain = cover->gains[at];
    for (int i = 0; i < WN_WAYS; i++) {
        int way = i ^ turn;
        int32_t next = cover->region->links[node][way];
        if (wn_is_joined(cover, node, way) || !visit(cover, next, way)) continue;
        if (wn_is_full(cover->joins[next])) {
            int32_t found = part_joins(c, next, gain);
            if (found != WN_NO_NODE) return found;
        } else if (cover->joins[next]) {
            if (cover->moves + gain + 1 >= c->effort.floor) return next;
            cover->stamps[next] = 0;
        } else if (may_take(c, next)) {
            if (gain >= 0 && c->effort.greedy) return next;
            if (gain >= c->best_gain) {
                c->best_gain = gain + 1;
                c->best = next;
            }
            if (c->effort.wander && !wn_toll(cover->region, next)) enqueue(c, next, gain + 1);
        }
    }
    return WN_NO_NODE;
}

/* Where the best walk from a loose end stops, or WN_NO_NODE. No walk meets a node twice. */
static int32_t look_from(chase *c, int32_t loose) {
    wn_cover *cover = c->cover;
    wn_cover_reserve_stamps(cover, 1);
    cover->stamps[loose] = ++cover->stamp;
    c->seen_count = c->best_gain = 0;
    c->best = WN_NO_NODE;
    enqueue(c, loose, 0);
    int turn = wn_random_below(&cover->random, WN_WAYS);
    int32_t joined = 0;
    int32_t parted = 0;
    while (joined < c->effort.sight && wn_spend(cover->run, 10)) {
        int32_t found = WN_NO_NODE;
        bool may_part = c->effort.wander && parted < joined;
        if (may_part && (joined == c->seen_count || parted < joined / c->effort.wander)) {
            int32_t gain = cover->gains[parted] - 1;
            if (cover->moves + gain >= c->effort.floor - c->effort.dip)
                found = part_joins(c, cover->queue[parted], gain);
            parted++;
        } else if (joined < c->seen_count) {
            found = make_joins(c, joined++, turn);
        } else {
            break;
        }
        if (found != WN_NO_NODE) return found;
    }
    return c->best;
}

static void flip_walk(wn_cover *cover, int32_t from, int32_t to) {
    while (to != from) {
        int back = wn_opposite(cover->came_by[to]);
        wn_cover_change(cover, to, back);
        to = cover->region->links[to][back];
    }
}

/* The way that a loose end can back off, or WEND_NONE. */
static int way_back(const chase *c, int32_t loose) {
    unsigned joins = c->cover->joins[loose] & WN_JOINS;
    if (!joins) return WEND_NONE;
    int way = wn_lowest_bit(joins);
    return is_kept(c, loose, c->cover->region->links[loose][way]) ? WEND_NONE : way;
}

/* Moves a loose end once. Returns where it is now, which is not loose if it met another; or
 * WN_NO_NODE if it cannot move. */
static int32_t advance(chase *c, int32_t loose) {
    wn_cover *cover = c->cover;
    int32_t found = look_from(c, loose);
    if (found != WN_NO_NODE) {
        flip_walk(cover, loose, found);
        return found;
    }
    bool cornered = way_back(c, loose) == WEND_NONE;
    if (c->seen_count > 1 && (cornered || wn_random_percent(&cover->random, 50))) {
        int32_t other = cover->queue[wn_random_between(&cover->random, 1, c->seen_count - 1)];
        flip_walk(cover, loose, other);
        loose = other;
    } else if (cornered) {
        return WN_NO_NODE;
    }
    int way = way_back(c, loose);
    if (way == WEND_NONE) return loose;
    wn_cover_change(cover, loose, way);
    cover->bars[loose] = cover->bar;
    return cover->region->links[loose][way];
}

/* Makes room at a node for one more join. Returns the node that is then a loose end. */
static int32_t make_room(wn_cover *cover, int32_t node) {
    if (!cover->joins[node]) return node;
    int way = wn_any_way(cover, cover->joins[node] & WN_JOINS);
    wn_cover_change(cover, node, way);
    return cover->region->links[node][way];
}

bool wn_cover_force(wn_cover *cover, int32_t node, int way, wn_effort effort) {
    int32_t next = cover->region->links[node][way];
    int32_t loose[2];
    loose[0] = make_room(cover, node);
    loose[1] = make_room(cover, next);
    wn_cover_change(cover, node, way);
    chase c = begin_chase(cover, effort, node, next);
    int which = wn_random_below(&cover->random, 2);
    for (int32_t turns = 0; turns < effort.turns && !wn_stopped(cover->run);) {
        int32_t moved = advance(&c, loose[which]);
        if (moved != WN_NO_NODE && !wn_is_loose(cover->joins[moved])) return true;
        if (cover->moves < effort.floor - effort.dip) return false;
        if (moved != WN_NO_NODE) loose[which] = moved;
        if (moved == WN_NO_NODE || c.seen_count > 1 || wn_random_percent(&cover->random, 10)) {
            turns++;
            which = wn_random_below(&cover->random, 2);
        }
    }
    return false;
}

/* Returns whether this loose end met another. */
static bool tie_up(wn_cover *cover, int32_t loose, wn_effort effort) {
    chase c = begin_chase(cover, effort, WN_NO_NODE, WN_NO_NODE);
    for (int32_t turns = 0; turns < effort.turns && !wn_stopped(cover->run); turns++) {
        cover->change_count = 0;
        int32_t moved = advance(&c, loose);
        if (moved == WN_NO_NODE) cover->bar++;
        else loose = moved;
        if (!wn_is_loose(cover->joins[loose])) return true;
    }
    return false;
}

/* First it pairs up the loose ends that are near enough to meet without loss. */
bool wn_cover_mend(wn_cover *cover) {
    int32_t count = cover->region->count;
    for (int32_t node = 0; node < count && wn_spend(cover->run, 1); node++) {
        if (!wn_is_loose(cover->joins[node])) continue;
        chase c = begin_chase(cover, (wn_effort){.sight = 256}, WN_NO_NODE, WN_NO_NODE);
        cover->change_count = 0;
        int32_t found = look_from(&c, node);
        if (found != WN_NO_NODE) flip_walk(cover, node, found);
    }
    wn_effort all_out = {.sight = count, .turns = 256, .wander = 4};
    for (int32_t node = 0; node < count && wn_spend(cover->run, 1); node++)
        if (wn_is_loose(cover->joins[node]) && !tie_up(cover, node, all_out)) return false;
    return !wn_stopped(cover->run);
}
