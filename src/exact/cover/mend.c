#include "exact/cover/mend.h"

enum { BARRED_COUNT = 8 };

typedef struct chase {
    wn_cover *cover;
    wn_effort effort;
    bool greedy;     /* takes the first unused node, without looking on for a loose end */
    int32_t kept[2]; /* the ends of a join that must stay */
    int32_t barred[BARRED_COUNT]; /* nodes lately given up, which are not taken again */
    int32_t barred_count;
    int32_t seen_count; /* by the last search: they are in the cover's queue */
} chase;

static chase begin_chase(wn_cover *cover, wn_effort effort, int32_t kept, int32_t kept_too) {
    return (chase){.cover = cover, .effort = effort, .kept = {kept, kept_too}};
}

static bool is_kept(const chase *c, int32_t a, int32_t b) {
    return (a == c->kept[0] && b == c->kept[1]) || (a == c->kept[1] && b == c->kept[0]);
}

static bool may_take(const chase *c, int32_t node) {
    const wn_cover *cover = c->cover;
    for (int32_t i = 0; i < wn_min(c->barred_count, BARRED_COUNT); i++)
        if (c->barred[i] == node) return false;
    return cover->breaks + wn_toll(cover->region, node) <= cover->region->max_breaks;
}

WN_INLINE bool visit(wn_cover *cover, int32_t node, int way) {
    if (node == WN_NO_NODE || cover->stamps[node] == cover->stamp) return false;
    cover->stamps[node] = cover->stamp;
    cover->came_by[node] = (uint8_t)way;
    return true;
}

/* Goes on from a full node along its joins. Returns a loose end that can be left with none. */
WN_INLINE int32_t pass_through(chase *c, int32_t full) {
    wn_cover *cover = c->cover;
    for (unsigned ways = cover->joins[full] & WN_JOINS; ways; ways &= ways - 1) {
        int way = wn_lowest_bit(ways);
        int32_t next = cover->region->links[full][way];
        if (is_kept(c, full, next) || !visit(cover, next, way)) continue;
        if (wn_is_full(cover->joins[next])) cover->queue[c->seen_count++] = next;
        else if (cover->moves >= c->effort.floor) return next;
    }
    return WN_NO_NODE;
}

/* Where the best walk from a loose end stops, or WN_NO_NODE. */
static int32_t look_from(chase *c, int32_t loose) {
    wn_cover *cover = c->cover;
    wn_cover_reserve_stamps(cover, 1);
    cover->stamps[loose] = ++cover->stamp;
    cover->queue[0] = loose;
    c->seen_count = 1;
    int32_t unused = WN_NO_NODE;
    int turn = wn_random_below(&cover->random, WN_WAYS);
    for (int32_t at = 0; at < c->seen_count && at < c->effort.sight; at++) {
        if (!wn_spend(cover->run, 10)) return WN_NO_NODE;
        int32_t node = cover->queue[at];
        for (int i = 0; i < WN_WAYS; i++) {
            int way = i ^ turn;
            int32_t next = cover->region->links[node][way];
            if (wn_is_joined(cover, node, way) || !visit(cover, next, way)) continue;
            if (wn_is_full(cover->joins[next])) {
                int32_t found = pass_through(c, next);
                if (found != WN_NO_NODE) return found;
            } else if (cover->joins[next]) {
                if (cover->moves + 1 >= c->effort.floor) return next;
            } else if (unused == WN_NO_NODE && may_take(c, next)) {
                if (c->greedy) return next;
                unused = next;
            }
        }
    }
    return unused;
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
    c->barred[c->barred_count++ % BARRED_COUNT] = loose;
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
    c.greedy = true;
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

/* Looks ever further, until this loose end meets another. */
static bool tie_up(wn_cover *cover, int32_t loose) {
    int32_t count = cover->region->count;
    chase c = begin_chase(cover, (wn_effort){.sight = 64}, WN_NO_NODE, WN_NO_NODE);
    for (int64_t steps = 0; steps < 4 * (int64_t)count + 64 && !wn_stopped(cover->run); steps++) {
        cover->change_count = 0;
        int32_t moved = advance(&c, loose);
        if (moved == WN_NO_NODE && c.barred_count == 0) return false;
        if (moved == WN_NO_NODE) c.barred_count = 0;
        else loose = moved;
        if (!wn_is_loose(cover->joins[loose])) return true;
        if (c.seen_count >= c.effort.sight)
            c.effort.sight = (int32_t)wn_min(count, INT64_C(2) * c.effort.sight);
    }
    return false;
}

bool wn_cover_mend(wn_cover *cover) {
    for (int32_t node = 0; node < cover->region->count; node++) {
        if (!wn_spend(cover->run, 1)) return false;
        if (wn_is_loose(cover->joins[node]) && !tie_up(cover, node)) return false;
    }
    return !wn_stopped(cover->run);
}
