/* Drops the free ends that a longest route can do without, and the dead ends that lead only to
 * them.
 *
 * Taking away dead ends, again and again, leaves a core with a tree hanging from some of its nodes.
 * A route that has one end in such a tree may as well go to its deepest. A route that has one end
 * along a corridor of the core, or in a tree there, may as well take the best for the side that it
 * came from. With both ends along one corridor, it may as well take the best pair:
 *
 *           b
 *           .             From the junction u, the end b gives 4 moves. From v, the end a gives 5.
 *     u a . . . . v       No other end along this corridor gives more.
 *
 * The rest of the route stays as it was, so none of these changes gets in the way of another. */
#include "exact/reduce/reduce.h"

enum { NO_ARM = INT32_MIN / 2 };

/* A way to where an end may lie. */
typedef struct arm {
    int32_t moves; /* NO_ARM if there is none */
    int32_t tip;
} arm;

typedef struct pair {
    int64_t moves;
    int32_t tips[2]; /* WN_START and WN_GOAL, or WN_NO_NODE */
} pair;

static const pair NO_PAIR = {INT64_MIN, {WN_NO_NODE, WN_NO_NODE}};

typedef struct pruner {
    wn_run *run;
    wn_region *region;
    arm (*arms)[2]; /* of each node: the longest down its tree, to each end */
    uint8_t *sides; /* its links that are left. In a tree, only that towards the core */
    bool *keep;     /* at first, the core */
    bool *is_tip;
    bool *is_passed;
    pair best;      /* of the routes that lie in one tree */
    int32_t summit; /* the node of that route which is nearest the core */
} pruner;

static int32_t parent_of(const pruner *p, int32_t node) {
    return p->sides[node] ? p->region->links[node][wn_lowest_bit(p->sides[node])] : WN_NO_NODE;
}

static void keep_longer(arm *best, arm found, int32_t extra) {
    if (found.moves != NO_ARM && found.moves + extra > best->moves)
        *best = (arm){found.moves + extra, found.tip};
}

/* Pairs an arm of `these` with the arm of `those` to the other end. Returns whether that is better.
 */
static bool keep_better(pair *best, const arm these[2], const arm those[2], int32_t extra) {
    const int64_t before = best->moves;
    for (int end = WN_START; end <= WN_GOAL; end++) {
        const int64_t moves = (int64_t)these[end].moves + those[!end].moves + extra;
        if (these[end].moves == NO_ARM || those[!end].moves == NO_ARM || moves <= best->moves)
            continue;
        best->moves = moves;
        best->tips[end] = these[end].tip;
        best->tips[!end] = those[!end].tip;
    }
    return best->moves > before;
}

/* Takes away a dead end, and those that this lays bare. Returns how many nodes it took. */
static int32_t peel(pruner *p, int32_t node) {
    int32_t taken = 0;
    for (; p->keep[node] && !(p->sides[node] & (p->sides[node] - 1)) && wn_spend(p->run, 4);) {
        const int32_t parent = parent_of(p, node);
        p->keep[node] = false;
        taken++;
        if (parent == WN_NO_NODE) break;
        p->sides[parent] &= (uint8_t) ~(1U << wn_opposite_side(wn_lowest_bit(p->sides[node])));
        if (keep_better(&p->best, p->arms[parent], p->arms[node], 1)) p->summit = parent;
        for (int end = WN_START; end <= WN_GOAL; end++)
            keep_longer(&p->arms[parent][end], p->arms[node][end], 1);
        node = parent;
    }
    return taken;
}

static void mark(pruner *p, int32_t tip) {
    if (tip != WN_NO_NODE) p->is_tip[tip] = true;
}

/* An arm at place i of a corridor gives i more moves from its first junction, and i fewer from its
 * last, give or take a constant. */
static void mark_corridor(pruner *p, int32_t junction, int side) {
    arm from[2][2] = {{{NO_ARM, WN_NO_NODE}, {NO_ARM, WN_NO_NODE}},
                      {{NO_ARM, WN_NO_NODE}, {NO_ARM, WN_NO_NODE}}};
    pair pairs[2] = {NO_PAIR, NO_PAIR}; /* for a route round the outside, and along the inside */
    int32_t node = p->region->links[junction][side];
    for (int32_t place = 0;
         !p->is_passed[node] && wn_popcount(p->sides[node]) == 2 && wn_spend(p->run, 6); place++) {
        p->is_passed[node] = true;
        for (int last = 0; last < 2; last++) {
            const int32_t extra = last ? -place : place;
            keep_better(&pairs[last], from[last], p->arms[node], -extra);
            for (int end = WN_START; end <= WN_GOAL; end++)
                keep_longer(&from[last][end], p->arms[node][end], extra);
        }
        side = wn_lowest_bit(p->sides[node] & ~(1U << wn_opposite_side(side)));
        node = p->region->links[node][side];
    }
    for (int i = 0; i < 4; i++) {
        mark(p, from[i / 2][i % 2].tip);
        mark(p, pairs[i / 2].tips[i % 2]);
    }
}

/* A core that is one ring has no junction, so the second pass lets any node stand for one. */
static void mark_tips(pruner *p) {
    for (int least_links = 3; least_links >= 2; least_links--)
        for (int32_t node = 0; node < p->region->count && wn_spend(p->run, 1); node++) {
            if (!p->keep[node] || p->is_passed[node] || wn_popcount(p->sides[node]) < least_links)
                continue;
            p->is_passed[node] = true;
            for (int end = WN_START; end <= WN_GOAL; end++) mark(p, p->arms[node][end].tip);
            for (unsigned sides = p->sides[node]; sides; sides &= sides - 1)
                mark_corridor(p, node, wn_lowest_bit(sides));
        }
    for (int end = WN_START; end <= WN_GOAL; end++) mark(p, p->best.tips[end]);
    mark(p, p->region->start);
    mark(p, p->region->goal);
}

static void drop_the_rest(pruner *p) {
    wn_region *region = p->region;
    for (int32_t node = 0; node < region->count && wn_spend(p->run, 2); node++) {
        region->rules[node].may_start &= p->is_tip[node];
        region->rules[node].may_end &= p->is_tip[node];
        for (int32_t at = node; p->is_tip[node] && at != WN_NO_NODE && !p->keep[at];
             at = parent_of(p, at))
            p->keep[at] = true;
    }
    if (!wn_stopped(p->run)) wn_region_keep(p->run, region, p->keep);
}

static void lay_best(const pruner *p, wn_path *longest) {
    longest->moves = (int32_t)wn_max(p->best.moves, 0);
    for (int end = WN_START; end <= WN_GOAL && longest->moves; end++)
        for (int32_t node = p->best.tips[end], i = 0; wn_spend(p->run, 1); i++) {
            longest->nodes[end == WN_START ? i : longest->moves - i] = node;
            if (node == p->summit) break;
            node = parent_of(p, node);
        }
}

bool wn_trim_to_best_ends(wn_run *run, wn_region *region, wn_path *longest) {
    WN_ASSERT(region->rules && !region->is_wall && !region->checkpoint_count);
    const int32_t count = region->count;
    *longest = (wn_path){wn_take(run, count, sizeof *longest->nodes), 0};
    const uint64_t heap_mark = wn_heap_mark(&run->scratch);
    pruner p = {run,
                region,
                .arms = wn_take(run, count, sizeof *p.arms),
                .sides = wn_take(run, count, 1),
                .keep = wn_take(run, count, sizeof(bool)),
                .is_tip = wn_take_zeroed(run, count, sizeof(bool)),
                .is_passed = wn_take_zeroed(run, count, sizeof(bool)),
                .best = NO_PAIR};
    for (int32_t node = 0; node < count && wn_spend(run, 2); node++) {
        p.keep[node] = true;
        p.sides[node] = (uint8_t)wn_sides_from(region, node);
        for (int end = WN_START; end <= WN_GOAL; end++)
            p.arms[node][end] =
                wn_may_be_end(region, node, end) ? (arm){0, node} : (arm){NO_ARM, WN_NO_NODE};
    }
    int32_t core = count;
    for (int32_t node = 0; node < count && wn_spend(run, 1); node++) core -= peel(&p, node);
    if (wn_stopped(run)) return false;
    if (core) {
        mark_tips(&p);
        drop_the_rest(&p);
    } else {
        lay_best(&p, longest);
    }
    wn_heap_rewind(&run->scratch, heap_mark);
    if (core) {
        wn_release(run, longest->nodes);
        longest->nodes = NULL;
    }
    return !wn_stopped(run);
}
