/* A route must avoid its own cells, but most of those it could never meet again: going back to one
 * and then on to a goal would take more moves than are left. Its trail is the others. A state is
 * the route's last cell, its trail, its leg and the breaks that it has left, and routes with equal
 * states are counted together. Without checkpoints, a trail has no more cells than the route has
 * moves to spare. With none to spare it is empty, and this is the usual count of shortest routes.
 */
#include "exact/count/trails.h"

#include <stdlib.h>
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

/* A node that may be in the trail after the next move. */
typedef struct candidate {
    int32_t node;
    int32_t down, across; /* from the last node */
    int32_t reach;        /* the route can still enter it from so many moves away */
} candidate;

typedef struct walker {
    wn_run *run;
    const wn_region *region;
    wn_walks to_goal;
    const int32_t *last_legs; /* NULL without checkpoints */
    wn_trail_graph *kept;
    uint64_t deadline;
    int32_t moves_left; /* after the move that is being made */
    layer now, next;
    WN_LIST(candidate) candidates;
} walker;

WN_INLINE bool can_finish(const walker *w, head at, int64_t moves) {
    return at.leg != WEND_NONE && at.breaks_left >= 0 &&
           wn_walk_moves(&w->to_goal, at.node, at.leg, at.breaks_left) <= moves;
}

/* Lists the trail with the last node, in ascending order, but for those that no move leaves in
 * reach. Returns a bit for each side on which the trail is in the way. */
WN_INLINE unsigned list_candidates(walker *w, head at, const int32_t *trail) {
    const wn_walks to_goal = w->to_goal;
    const wend_cell *cells = w->region->cells, here = cells[at.node];
    const int32_t *last_legs = w->last_legs, moves_left = w->moves_left, length = trail[0];
    candidate *const first = w->candidates.items, *end = first;
    unsigned blocked = 0;
    for (int32_t i = 0, place = 0; i <= length; i++) {
        const bool is_last = place == i && (i == length || trail[i + 1] > at.node);
        const int32_t node = is_last ? at.node : trail[++place];
        const int32_t down = cells[node].row - here.row, across = cells[node].col - here.col;
        const int32_t apart = abs(down) + abs(across);
        if (apart == 1) blocked |= 1U << wn_side_between(here, cells[node]);
        int32_t reach = moves_left - wn_walk_moves(&to_goal, node, at.leg, at.breaks_left);
        if (last_legs && last_legs[node] != at.leg)
            reach = last_legs[node] > at.leg ? INT32_MAX : 0;
        *end = (candidate){node, down, across, reach};
        end += reach > 0 && reach >= apart - 1;
    }
    w->candidates.count = (size_t)(end - first);
    return blocked;
}

/* Writes the candidates that are in reach after a move, and returns their hash. The way to one that
 * lies straight behind the cell that is left goes round that cell, which takes two more moves. */
WN_INLINE uint64_t write_trail(const candidate *list, size_t count, int side,
                               int32_t *restrict trail) {
    const wend_cell move = wn_toward((wend_cell){0, 0}, 2 * side, 1);
    uint64_t hash = 0;
    int32_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t apart = abs(list[i].down - move.row) + abs(list[i].across - move.col);
        const bool is_behind =
            apart > 1 && apart == 1 - list[i].down * move.row - list[i].across * move.col;
        if (apart + 2 * is_behind > list[i].reach) continue;
        trail[++length] = list[i].node;
        hash = (hash << 13 | hash >> 51) + (uint32_t)list[i].node;
    }
    trail[0] = length;
    return hash;
}

/* The number of the state whose trail has just been written after the others. If another trail has
 * the same hash, it takes the next. */
WN_INLINE uint32_t find_state(layer *to, head at, uint64_t hash) {
    const int32_t *trail = to->trails.items + to->trails.count, length = trail[0];
    wn_state state = {{hash, (uint64_t)at.leg << 32 | (uint32_t)at.breaks_left},
                      (uint32_t)at.node,
                      (int32_t)to->trails.count};
    for (;; state.code[0]++) {
        const uint32_t number = wn_states_add(&to->table, &state);
        const int32_t *held = to->trails.items + to->table.states.items[number].value;
        int32_t same = 0;
        if (held == trail) to->trails.count += (size_t)length + 1;
        else
            while (same <= length && held[same] == trail[same]) same++;
        if (held == trail || same > length) return number;
    }
}

WN_INLINE bool make_room(walker *w, size_t states, size_t nodes) {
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
    w->candidates.count = 0;
    if (!make_room(w, WN_SIDES, WN_SIDES * ((size_t)trail[0] + 2)) ||
        !WN_RESERVE(w->run, &w->candidates, (size_t)trail[0] + 1) ||
        !wn_spend_until(w->run, 24 + 6 * (uint64_t)trail[0] + width, w->deadline))
        return false;
    wn_trail_step step = {at.node, .is_end = arrived && wn_may_end(region, at.node) &&
                                             at.leg == region->checkpoint_count};
    if (step.is_end) wn_number_add(arrived, count, width);
    const unsigned blocked = at.node == region->goal ? WN_ALL_SIDES : list_candidates(w, at, trail);
#pragma GCC unroll 4
    for (int side = 0; side < WN_SIDES; side++) {
        const int32_t node = wn_next_node(region, at.node, side);
        step.next[side] = UINT32_MAX;
        if (node == WN_NO_NODE || node == region->start || blocked >> side & 1) continue;
        const head to = {node, wn_leg_after(region, node, at.leg),
                         at.breaks_left - wn_move_breaks(region, at.node, side)};
        if (!can_finish(w, to, w->moves_left)) continue;
        const size_t candidates = node == region->goal ? 0 : w->candidates.count;
        step.next[side] = find_state(&w->next, to,
                                     write_trail(w->candidates.items, candidates, side,
                                                 w->next.trails.items + w->next.trails.count));
        uint64_t *sum = wn_number(&w->next.counts, step.next[side]);
        if (step.next[side] < w->next.counts.count) wn_number_add(sum, count, width);
        else memcpy(sum, count, width * sizeof *sum), w->next.counts.count++;
    }
    return !w->kept || WN_APPEND(w->run, &w->kept->steps, step);
}

static void turn_layer(walker *w) {
    const layer spare = w->now;
    w->now = w->next;
    w->next = spare;
    wn_release(w->run, spare.counts.limbs);
    wn_states_clear(&w->next.table);
    w->next.trails.count = 0;
}

static bool move_all(walker *w, uint64_t *arrived) {
    const wn_numbers *counts = &w->now.counts;
    w->next.counts =
        (wn_numbers){wn_take(w->run, counts->count, WN_SIDES * counts->width * sizeof(uint64_t)), 0,
                     counts->width};
    if (!w->next.counts.limbs || !make_room(w, counts->count, 0) ||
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
        find_state(&w->next, at, 0);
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
