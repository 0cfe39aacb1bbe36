/* A local search that bends a route towards a wanted length.
 *
 * A pass walks along the route. From each node it explores the free cells nearby, and where they
 * lead back to a later node, that detour can replace the piece of route between the two. It takes
 * the detour that brings the length nearest to the target. After a pass that finds none, it kicks
 * the route out of its local optimum with a few random detours. Most explorations are tiny and a
 * few are wide, so a pass takes near linear time and yet finds the long loops of a maze. Every
 * route that it makes is legal, and it rules out nothing. A detour never replaces a checkpoint, and
 * with a free goal it need not come back. */
#include <string.h>

#include "base/random.h"
#include "exact/shared/subtask.h"

enum { FREE = -1, BEHIND = -2 };

enum { LEAST_SCOPE = 4, SCOPE_BEFORE_A_KICK = 64, MOST_SCOPE = 4096, WORK_PER_PLACE = 64 };

typedef struct visit {
    int32_t node;
    int32_t from; /* an earlier visit; the first is on the route */
    int32_t moves;
    int32_t walls;
} visit;

typedef struct detour {
    int32_t last_visit; /* WEND_NONE if there is no detour */
    int32_t rejoins;    /* a place on the old route, or the one after its last */
    int32_t gain;
    int32_t more_breaks;
    int64_t miss; /* the lower the better */
} detour;

typedef struct reroute {
    const wn_region *region;
    const wn_length_set *wanted;
    wn_random random;
    int32_t target;
    int32_t patience; /* fruitless passes left before it starts afresh */
    int32_t scope;    /* an exploration may visit this many nodes, and now and then more */
    int32_t kicks;    /* random detours to take in the next pass */

    wn_path old;           /* the route when the pass began */
    int32_t *walls_before; /* the breaks of `old` up to each place */
    int32_t next_stop;     /* the first place after the pass's own that a detour may not skip */
    int32_t *place;        /* of each node on `old`, or FREE, or BEHIND if the pass added it */
    wn_path made;          /* the route as far as the pass has come */
    int32_t moves;         /* of the whole route now */
    int32_t breaks;

    visit *visits;
    int32_t *pending;
    bool *seen;
} reroute;

static void adopt(reroute *r, wn_path path) {
    for (int32_t i = 0; i <= r->old.moves; i++) r->place[r->old.nodes[i]] = FREE;
    memcpy(r->old.nodes, path.nodes, ((size_t)path.moves + 1) * sizeof *path.nodes);
    r->moves = r->old.moves = path.moves;
    r->breaks = 0;
    for (int32_t i = 0; i <= path.moves; i++) {
        r->place[path.nodes[i]] = i;
        if (i && r->region->is_wall)
            r->breaks += wn_path_breaks(r->region, (wn_path){path.nodes + i - 1, 1});
        r->walls_before[i] = r->breaks;
    }
}

/* Weighs a detour that has so many moves and breaks, in place of the route between two places. */
static void consider(reroute *r, int32_t here, visit whole, int32_t rejoins, bool kick,
                     detour *best) {
    int32_t replaced = (int32_t)wn_min(rejoins, r->old.moves);
    int32_t gain = whole.moves - (replaced - here);
    int32_t more_breaks = whole.walls - (r->walls_before[replaced] - r->walls_before[here]);
    if ((whole.from == 0 && gain == 0) || r->breaks + more_breaks > r->region->max_breaks) return;
    /* Among equals, fewer breaks leave more to spend later. */
    int64_t miss = kick ? -1 - wn_random_below(&r->random, INT32_MAX)
                        : wn_abs(r->moves + gain - r->target) * 4 + more_breaks;
    if (wn_set_has(r->wanted, r->moves + gain)) miss = INT64_MIN;
    if (miss < best->miss) *best = (detour){whole.from, rejoins, gain, more_breaks, miss};
}

/* Depth first finds long detours, and breadth first short ones. */
static detour explore(reroute *r, wn_run *run, int32_t here, bool kick) {
    const wn_region *region = r->region;
    int64_t limit = (int64_t)r->scope * (1 << 24) / wn_random_between(&r->random, 1, 1 << 24);
    bool deep = kick ? wn_random_percent(&r->random, 50) : r->moves < r->target;
    detour best = {.last_visit = WEND_NONE, .miss = wn_abs(r->moves - r->target) * 4};
    /* One break more than is left can do, if the detour saves one. */
    int32_t allowance = wn_random_percent(&r->random, 70) ? 0 : region->max_breaks - r->breaks + 1;
    r->visits[0] = (visit){.node = r->old.nodes[here]};
    r->pending[0] = 0;
    int32_t count = 1;
    for (int32_t first = 0, end = 1; first < end && wn_spend(run, 8);) {
        int32_t at = r->pending[deep ? --end : first++];
        const visit last = r->visits[at];
        if (at && r->next_stop > r->old.moves && wn_may_end(region, last.node))
            consider(r, here, (visit){last.node, at, last.moves, last.walls}, r->next_stop, kick,
                     &best);
        int turn = wn_random_below(&r->random, WN_SIDES);
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t next = wn_next_node(region, last.node, side ^ turn);
            if (next == WN_NO_NODE) continue;
            visit step = {next, at, last.moves + 1,
                          last.walls + wn_move_breaks(region, last.node, side ^ turn)};
            if (r->place[next] > here && r->place[next] <= r->next_stop)
                consider(r, here, step, r->place[next], kick, &best);
            if (r->place[next] != FREE || r->seen[next] || count >= limit || step.walls > allowance)
                continue;
            r->seen[next] = true;
            r->visits[count] = step;
            r->pending[end++] = count++;
        }
    }
    while (count) r->seen[r->visits[--count].node] = false;
    return best;
}

static void take(reroute *r, int32_t here, detour chosen) {
    const visit *last = &r->visits[chosen.last_visit];
    for (int32_t i = here + 1; i < chosen.rejoins; i++) r->place[r->old.nodes[i]] = FREE;
    for (const visit *step = last; step != r->visits; step = &r->visits[step->from]) {
        r->made.nodes[r->made.moves + step->moves] = step->node;
        r->place[step->node] = BEHIND;
    }
    r->made.moves += last->moves;
    r->moves += chosen.gain;
    r->breaks += chosen.more_breaks;
}

/* Returns whether the route changed. */
static bool pass(reroute *r, wn_subtask *task) {
    int32_t first = wn_random_percent(&r->random, 50) ? 0 : wn_random_below(&r->random, r->moves);
    bool changed = false;
    bool arrived = false;
    uint64_t deadline = task->run->progress.work + WORK_PER_PLACE * ((uint64_t)r->moves + 64);
    r->made.moves = -1;
    r->next_stop = 0;
    for (int32_t here = 0; here <= r->old.moves;) {
        if (!wn_spend(task->run, 3)) return false;
        r->made.nodes[++r->made.moves] = r->old.nodes[here];
        while (r->next_stop <= here || (r->next_stop <= r->old.moves &&
                                        !wn_is_fixed_stop(r->region, r->old.nodes[r->next_stop])))
            r->next_stop++;
        detour chosen = {.last_visit = WEND_NONE};
        arrived |= task->run->progress.work > deadline;
        if (here >= first && !arrived) chosen = explore(r, task->run, here, r->kicks > 0);
        if (chosen.last_visit == WEND_NONE) {
            here++;
            continue;
        }
        take(r, here, chosen);
        here = chosen.rejoins;
        changed = true;
        /* A kick ends its pass, so that the next detour does not simply undo it. */
        arrived = r->kicks > 0 || r->moves == r->target || wn_set_has(&task->wanted, r->moves);
    }
    if (changed) adopt(r, r->made);
    return changed;
}

/* Aims at a wanted length: any, or the nearest that is longer or shorter. */
static void choose_target(reroute *r, const wn_subtask *task) {
    int32_t around = wn_random_percent(&r->random, 50)
                         ? r->moves
                         : wn_random_between(&r->random, task->shortest.moves, task->best);
    int32_t below = wn_set_at_most(&task->wanted, around);
    int32_t above = wn_set_at_least(&task->wanted, around);
    bool down = above == WEND_NONE || (below != WEND_NONE && wn_random_percent(&r->random, 50));
    r->target = down ? below : above;
    r->patience = 32;
    r->scope = LEAST_SCOPE;
}

static void start_afresh(reroute *r, const wn_subtask *task) {
    choose_target(r, task);
    int32_t span = task->longest.moves - task->shortest.moves;
    bool high = wn_random_between(&r->random, 0, span) <= r->target - task->shortest.moves;
    adopt(r, high ? task->longest : task->shortest);
}

static void *open_reroute(wn_subtask *task) {
    wn_run *run = task->run;
    size_t count = task->region->count;
    reroute *r = wn_take(run, 1, sizeof *r);
    if (!r) return NULL;
    *r = (reroute){.region = task->region, .wanted = &task->wanted};
    r->old = (wn_path){wn_take(run, count, sizeof(int32_t)), -1};
    r->made.nodes = wn_take(run, count, sizeof(int32_t));
    r->walls_before = wn_take(run, count, sizeof(int32_t));
    r->place = wn_take(run, count, sizeof(int32_t));
    r->visits = wn_take(run, count, sizeof *r->visits);
    r->pending = wn_take(run, count, sizeof(int32_t));
    r->seen = wn_take_zeroed(run, count, sizeof(bool));
    if (!wn_spend(run, count)) return NULL;
    for (size_t node = 0; node < count; node++) r->place[node] = FREE;
    return r;
}

static void run_reroute(void *state, wn_subtask *task) {
    reroute *r = state;
    while (wn_subtask_goes_on(task)) {
        if (r->patience == 0) start_afresh(r, task);
        if (!wn_set_has(&task->wanted, r->target)) choose_target(r, task);
        bool kicked = r->kicks > 0;
        int64_t miss = wn_abs(r->moves - r->target);
        bool changed = pass(r, task);
        if (wn_stopped(task->run)) return;
        bool slow = !kicked && 4 * wn_abs(r->moves - r->target) > 3 * miss;
        if (slow) r->scope = r->scope < MOST_SCOPE ? 2 * r->scope : LEAST_SCOPE;
        if (kicked) {
            r->kicks--;
        } else if (!changed && r->scope >= SCOPE_BEFORE_A_KICK) {
            r->kicks = wn_random_between(&r->random, 1, 3);
            r->patience--;
        }
        if ((changed && !kicked) || wn_set_has(&task->wanted, r->moves))
            wn_subtask_offer(task, r->old);
    }
}

const wn_engine wn_reroute_engine = {open_reroute, run_reroute};
