/* Drops the free ends that a longest route can do without, and the dead ends that lead only to
 * them.
 *
 * A route that has one end in a tree (shared/core.h) may as well go to its deepest. A route that
 * has one end along a corridor of the core, or in a tree there, may as well take the best for the
 * side that it came from. With both ends along one corridor, it may as well take the best pair:
 *
 *           b
 *           .             From the junction u, the end b gives 5 moves. From v, the end a gives 5.
 *     u a . . . . v       No other end along this corridor gives more.
 *
 * The rest of the route stays as it was, so none of these changes gets in the way of another. */
#include "exact/reduce/reduce.h"
#include "exact/shared/core.h"

typedef struct pruner {
    wn_run *run;
    wn_core core;
    bool *is_tip;
    bool *is_passed;
} pruner;

static void mark(pruner *p, int32_t tip) {
    if (tip != WN_NO_NODE) p->is_tip[tip] = true;
}

/* An arm at place i of a corridor gives i more moves from its first junction, and i fewer from its
 * last, give or take a constant. */
static void mark_corridor(pruner *p, int32_t junction, int side) {
    const wn_core *core = &p->core;
    const wn_arm none = {WN_NO_ARM, WN_NO_NODE};
    wn_arm from[2][2] = {{none, none}, {none, none}};
    /* For a route round the outside of the corridor, and for one along it. */
    wn_arm_pair pairs[2] = {WN_NO_ARM_PAIR, WN_NO_ARM_PAIR};
    int32_t node = core->region->links[junction][side];
    for (int32_t place = 0; !p->is_passed[node] && wn_popcount(core->sides[node]) == 2; place++) {
        if (!wn_spend(p->run, 6)) return;
        p->is_passed[node] = true;
        for (int last = 0; last < 2; last++) {
            const int32_t extra = last ? -place : place;
            wn_keep_better_pair(&pairs[last], from[last], core->arms[node], -extra);
            for (int end = WN_START; end <= WN_GOAL; end++)
                wn_keep_longer_arm(&from[last][end], core->arms[node][end], extra);
        }
        side = wn_lowest_bit(core->sides[node] & ~(1U << wn_opposite_side(side)));
        node = core->region->links[node][side];
    }
    for (int i = 0; i < 4; i++) {
        mark(p, from[i / 2][i % 2].tip);
        mark(p, pairs[i / 2].tips[i % 2]);
    }
}

/* A core that is one ring has no junction, so the second pass lets any node stand for one. */
static void mark_tips(pruner *p) {
    const wn_core *core = &p->core;
    for (int least_links = 3; least_links >= 2; least_links--)
        for (int32_t node = 0; node < core->region->count && wn_spend(p->run, 1); node++) {
            if (p->is_passed[node] || wn_popcount(core->sides[node]) < least_links) continue;
            p->is_passed[node] = true;
            for (int end = WN_START; end <= WN_GOAL; end++) mark(p, core->arms[node][end].tip);
            for (unsigned sides = core->sides[node]; sides; sides &= sides - 1)
                mark_corridor(p, node, wn_lowest_bit(sides));
        }
    for (int end = WN_START; end <= WN_GOAL; end++) mark(p, core->best.tips[end]);
    mark(p, core->region->start);
    mark(p, core->region->goal);
}

static void keep_tips(pruner *p, wn_region *region) {
    bool *keep = p->core.has;
    p->is_tip = wn_take_zeroed(p->run, region->count, sizeof *p->is_tip);
    p->is_passed = wn_take_zeroed(p->run, region->count, sizeof *p->is_passed);
    if (wn_stopped(p->run)) return;
    mark_tips(p);
    for (int32_t node = 0; node < region->count && wn_spend(p->run, 2); node++) {
        region->rules[node].may_start &= p->is_tip[node];
        region->rules[node].may_end &= p->is_tip[node];
        if (p->is_tip[node]) wn_core_mark_stem(p->run, &p->core, node, keep);
    }
    if (!wn_stopped(p->run)) wn_region_keep(p->run, region, keep);
}

static void lay_best(wn_run *run, const wn_core *core, wn_path *longest) {
    longest->moves = (int32_t)wn_max(core->best.moves, 0);
    longest->nodes = wn_take(run, (size_t)longest->moves + 1, sizeof *longest->nodes);
    for (int end = WN_START; end <= WN_GOAL && longest->moves; end++)
        for (int32_t node = core->best.tips[end], i = 0; wn_spend(run, 1); i++) {
            longest->nodes[end == WN_START ? i : longest->moves - i] = node;
            if (node == core->summit) break;
            node = wn_core_parent(core, node);
        }
}

bool wn_trim_to_best_ends(wn_run *run, wn_region *region, wn_path *longest) {
    WN_ASSERT(region->rules && !region->is_wall && !region->checkpoint_count);
    const uint64_t heap_mark = wn_heap_mark(&run->scratch);
    pruner p = {.run = run};
    *longest = (wn_path){0};
    if (!wn_core_open(&p.core, run, region)) return false;
    if (p.core.count) {
        keep_tips(&p, region);
        wn_heap_rewind(&run->scratch, heap_mark);
    } else {
        lay_best(run, &p.core, longest);
    }
    return !wn_stopped(run);
}
