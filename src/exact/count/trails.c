/* A route must avoid its own cells, but most of those it could never meet again: going back to one
 * and then on to a goal would take more moves than are left. Its trail is the others. A state is
 * the route's last cell, its trail, its leg and the breaks that it has left, and routes with equal
 * states are counted together. Without checkpoints, a trail has no more cells than the route has
 * moves to spare. With none to spare it is empty, and this is the usual count of shortest routes.
 */
#include "exact/count/trails.h"

#include <string.h>

#include "base/states.h"

/* The states after one number of moves. The tag of each is its last node, and its value is where
 * its trail begins in `trails`: a length, and so many nodes in ascending order. The first word of
 * its code is a hash of those, and the second its leg and breaks. */
typedef struct layer {
    wn_state_set table;
    WN_LIST(int32_t) trails;
    wn_numbers counts;
} layer;

typedef struct head {
    int32_t node, leg, breaks_left;
} head;

typedef struct walker {
    wn_run *run;
    const wn_region *region;
    wn_walks to_goal;
    const int32_t *last_legs; /* NULL without checkpoints */
    wn_trail_graph *kept;
    uint64_t deadline;
    int32_t moves_left; /* after the move that is being made */
    layer now, next;
} walker;

static bool can_finish(const walker *w, head at, int64_t moves) {
    return at.leg != WEND_NONE && at.breaks_left >= 0 &&
           wn_walk_moves(&w->to_goal, at.node, at.leg, at.breaks_left) <= moves;
}

/* Whether the rest of a route could enter this node. */
WN_INLINE bool is_in_reach(const walker *w, head at, int32_t node) {
    if (w->last_legs && w->last_legs[node] != at.leg) return w->last_legs[node] > at.leg;
    return wn_manhattan(w->region->cells[node], w->region->cells[at.node]) +
               wn_walk_moves(&w->to_goal, node, at.leg, at.breaks_left) <=
           w->moves_left;
}

/* Writes the trail after a move from `last`. False if the move runs into the trail before it. */
static bool write_trail(const walker *w, const int32_t *before, int32_t last, head at,
                        int32_t *trail) {
    int32_t length = 0;
    for (int32_t i = 1; i <= before[0]; i++) {
        if (before[i] == at.node) return false;
        trail[length + 1] = before[i];
        length += is_in_reach(w, at, before[i]);
    }
    if (is_in_reach(w, at, last)) {
        int32_t i = length++;
        for (; i > 0 && trail[i] > last; i--) trail[i + 1] = trail[i];
        trail[i + 1] = last;
    }
    trail[0] = at.node == w->region->goal ? 0 : length;
    return true;
}

/* The number of the state whose trail has just been written after the others. If another trail has
 * the same hash, it takes the next. */
static uint32_t find_state(layer *to, head at) {
    const int32_t *trail = to->trails.items + to->trails.count;
    const size_t size = (size_t)trail[0] + 1;
    wn_state state = {{0, (uint64_t)at.leg << 32 | (uint32_t)at.breaks_left},
                      (uint32_t)at.node,
                      (int32_t)to->trails.count};
    for (size_t i = 0; i < size; i++)
        state.code[0] = state.code[0] * UINT64_C(0x100000001b3) + (uint32_t)trail[i];
    for (;; state.code[0]++) {
        const uint32_t number = wn_states_add(&to->table, &state);
        const int32_t *held = to->trails.items + to->table.states.items[number].value;
        if (held == trail) to->trails.count += size;
        if (held == trail || (held[0] == trail[0] && !memcmp(held, trail, size * sizeof *trail)))
            return number;
    }
}

static bool make_room(walker *w, size_t states, size_t nodes) {
    if (w->next.trails.count + nodes > INT32_MAX) wn_run_give_up(w->run, NULL);
    return wn_states_reserve(w->run, &w->next.table, states) &&
           WN_RESERVE(w->run, &w->next.trails, nodes);
}

/* `arrived` is NULL if the routes are too short to count yet. */
static bool extend(walker *w, uint32_t number, uint64_t *arrived) {
    const wn_region *region = w->region;
    const wn_state *state = &w->now.table.states.items[number];
    const head at = {(int32_t)state->tag, (int32_t)(state->code[1] >> 32),
                     (int32_t)(uint32_t)state->code[1]};
    const int32_t *trail = w->now.trails.items + state->value;
    const uint64_t *count = wn_number(&w->now.counts, number);
    const size_t width = w->now.counts.width;
    if (!make_room(w, WN_SIDES, WN_SIDES * ((size_t)trail[0] + 2)) ||
        !wn_spend_until(w->run, 16 + 3 * (uint64_t)trail[0] + width, w->deadline))
        return false;
    wn_trail_step step = {at.node, .is_end = arrived && wn_may_end(region, at.node) &&
                                             at.leg == region->checkpoint_count};
    if (step.is_end) wn_number_add(arrived, count, width);
    for (int side = 0; side < WN_SIDES; side++) {
        const int32_t node = wn_next_node(region, at.node, side);
        step.next[side] = UINT32_MAX;
        if (node == WN_NO_NODE || node == region->start || at.node == region->goal) continue;
        const head to = {node, wn_leg_after(region, node, at.leg),
                         at.breaks_left - wn_move_breaks(region, at.node, side)};
        if (!can_finish(w, to, w->moves_left) ||
            !write_trail(w, trail, at.node, to, w->next.trails.items + w->next.trails.count))
            continue;
        step.next[side] = find_state(&w->next, to);
        wn_number_add(wn_number(&w->next.counts, step.next[side]), count, width);
    }
    return !w->kept || WN_APPEND(w->run, &w->kept->steps, step);
}

static void turn_layer(walker *w) {
    const layer spare = w->now;
    w->now = w->next;
    w->now.counts.count = w->now.table.states.count;
    w->next = spare;
    wn_release(w->run, spare.counts.limbs);
    wn_states_clear(&w->next.table);
    w->next.trails.count = 0;
}

static bool move_all(walker *w, uint64_t *arrived) {
    const wn_numbers *counts = &w->now.counts;
    if (!make_room(w, counts->count, 0) ||
        !wn_numbers_make(&w->next.counts, w->run, (uint64_t)counts->count * WN_SIDES,
                         counts->width) ||
        (w->kept &&
         !WN_APPEND(w->run, &w->kept->layers,
                    (wn_trail_layer){w->kept->steps.count, .count = (uint32_t)counts->count})))
        return false;
    for (uint32_t i = 0; i < counts->count; i++)
        if (!extend(w, i, arrived)) return false;
    turn_layer(w);
    return true;
}

static bool stand_on_starts(walker *w, int32_t most_moves) {
    const wn_region *region = w->region;
    for (int32_t node = 0; node < region->count && wn_spend(w->run, 1); node++) {
        const head at = {node, wn_leg_after(region, node, 0), region->max_breaks};
        if (!wn_may_start(region, node) || !can_finish(w, at, most_moves)) continue;
        if (!make_room(w, 1, 1)) return false;
        w->next.trails.items[w->next.trails.count] = 0;
        find_state(&w->next, at);
    }
    if (wn_stopped(w->run) ||
        !wn_numbers_make(&w->next.counts, w->run, w->next.table.states.count, 1))
        return false;
    for (size_t i = 0; i < w->next.counts.count; i++) w->next.counts.limbs[i] = 1;
    turn_layer(w);
    return true;
}

bool wn_count_trails(wn_run *run, const wn_region *region, const wn_walks *to_goal,
                     wn_window window, uint64_t work_cap, wn_trail_graph *kept, wn_counts *counts) {
    WN_ASSERT(window.least > 0 && window.least <= window.most);
    walker w = {run, region, *to_goal, .kept = kept};
    if (kept) *kept = (wn_trail_graph){0};
    if (region->checkpoint_count) w.last_legs = wn_last_legs(run, region, to_goal, window.most);
    w.deadline = wn_work_deadline(run, work_cap);
    const int32_t step = wn_region_step(region);
    *counts = (wn_counts){.least_moves = window.least, .step = step};
    wn_numbers *found = &counts->numbers;
    if (wn_stopped(run) || !stand_on_starts(&w, window.most) ||
        !wn_numbers_make(found, run, (uint64_t)((window.most - window.least) / step) + 1, 1))
        return false;
    int headroom = 0;
    for (int32_t moves = 0; w.now.counts.count; moves++) {
        if (!wn_numbers_make_room(&w.now.counts, run, &headroom, 2)) return false;
        if (found->width < w.now.counts.width && !wn_numbers_widen(found, run)) return false;
        w.moves_left = window.most - moves - 1;
        if (!move_all(&w, moves < window.least
                              ? NULL
                              : wn_number(found, (size_t)((moves - window.least) / step))))
            return false;
    }
    return true;
}
