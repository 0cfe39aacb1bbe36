/* A breadth-first search over a node, a leg and the breaks spent. An arrival also serves every
 * larger budget, so a later arrival goes on only if it has spent less. */
#include "exact/count/walks.h"

enum { MOST_ITEMS = 1 << 27 };

typedef struct arrival {
    int32_t node, leg, breaks;
} arrival;

typedef WN_LIST(arrival) arrivals;

typedef struct search {
    wn_run *run;
    const wn_region *region;
    wn_walks *walks;
    int32_t moves;
    arrivals next;
} search;

static bool arrive(search *s, arrival at) {
    const wn_walks *walks = s->walks;
    if (walks->budgets == 1) at.breaks = 0;
    if (at.leg == WEND_NONE) return true;
    int32_t *own = walks->moves + (size_t)(at.node * walks->legs + at.leg) * (size_t)walks->budgets;
    int32_t budget = at.breaks;
    while (budget < walks->budgets && own[budget] == WN_NO_DISTANCE) own[budget++] = s->moves;
    return budget == at.breaks ||
           (wn_spend(s->run, (uint64_t)(budget - at.breaks)) && WN_APPEND(s->run, &s->next, at));
}

static bool step_on(search *s, arrival at, int side) {
    const wn_region *region = s->region;
    const int32_t next = wn_next_node(region, at.node, side);
    if (next == WN_NO_NODE || next == region->start || at.node == region->goal) return true;
    return arrive(s, (arrival){next, wn_leg_after(region, next, at.leg),
                               at.breaks + wn_move_breaks(region, at.node, side)});
}

/* A walk that stands on checkpoint k is in leg k + 1. */
static int32_t leg_on(const wn_region *region, int32_t node, int32_t leg) {
    const int32_t checkpoint = wn_checkpoint_at(region, node);
    return checkpoint == WEND_NONE || checkpoint + 1 == leg ? leg : WEND_NONE;
}

static bool step_back(search *s, arrival at, int side) {
    const wn_region *region = s->region;
    const int32_t before = region->links[at.node][side];
    const int onward = wn_opposite_side(side);
    if (before == WN_NO_NODE || !wn_may_leave(region, before, onward) || before == region->goal ||
        at.node == region->start)
        return true;
    const int32_t leg = at.leg - (wn_checkpoint_at(region, at.node) != WEND_NONE);
    return arrive(s, (arrival){before, leg_on(region, before, leg),
                               at.breaks + wn_move_breaks(region, before, onward)});
}

static bool spread(search *s, int end) {
    const wn_region *region = s->region;
    for (int32_t node = 0; node < region->count && wn_spend(s->run, 1); node++) {
        if (end == WN_START && wn_may_start(region, node))
            arrive(s, (arrival){node, wn_leg_after(region, node, 0), 0});
        if (end == WN_GOAL && wn_may_end(region, node))
            arrive(s, (arrival){node, leg_on(region, node, region->checkpoint_count), 0});
    }
    arrivals now = {0};
    while (s->next.count && !wn_stopped(s->run)) {
        const arrivals spare = {now.items, 0, now.capacity};
        now = s->next;
        s->next = spare;
        s->moves++;
        for (size_t i = 0; i < now.count && wn_spend(s->run, 6); i++)
            for (int side = 0; side < WN_SIDES; side++)
                if (!(end == WN_START ? step_on(s, now.items[i], side)
                                      : step_back(s, now.items[i], side)))
                    return false;
    }
    wn_release(s->run, now.items);
    wn_release(s->run, s->next.items);
    return !wn_stopped(s->run);
}

bool wn_walks_of(wn_run *run, const wn_region *region, int end, wn_walks *walks) {
    const int64_t places = (int64_t)region->count * (region->checkpoint_count + 1);
    const bool pays = region->max_breaks < MOST_ITEMS / wn_max(places, 1);
    *walks = (wn_walks){region->checkpoint_count + 1, .budgets = pays ? region->max_breaks + 1 : 1};
    if (places > INT32_MAX) wn_run_give_up(run, NULL);
    if (wn_stopped(run)) return false;
    const size_t count = (size_t)(places * walks->budgets);
    walks->moves = wn_take(run, count, sizeof *walks->moves);
    for (size_t i = 0; i < count && wn_spend(run, 1); i++) walks->moves[i] = WN_NO_DISTANCE;
    return !wn_stopped(run) && spread(&(search){run, region, .walks = walks}, end);
}

int32_t *wn_last_legs(wn_run *run, const wn_region *region, const wn_walks *to_goal,
                      int32_t most_moves) {
    wn_walks from_start;
    int32_t *last = wn_take(run, region->count, sizeof *last);
    if (!last || !wn_walks_of(run, region, WN_START, &from_start)) return NULL;
    const int32_t budgets = to_goal->budgets;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, (uint64_t)to_goal->legs * (uint64_t)budgets)) return NULL;
        last[node] = WEND_NONE;
        for (int32_t leg = 0; leg < to_goal->legs && wn_checkpoint_at(region, node) == WEND_NONE;
             leg++)
            for (int32_t spent = 0; spent < budgets; spent++)
                if ((int64_t)wn_walk_moves(&from_start, node, leg, spent) +
                        wn_walk_moves(to_goal, node, leg, budgets - 1 - spent) <=
                    most_moves)
                    last[node] = leg;
    }
    wn_release(run, from_start.moves);
    return last;
}
