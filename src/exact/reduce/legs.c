/* The stops of a route are its start, its checkpoints and its goal, and a leg leads from one stop
 * to the next. A leg passes no other stop, so a search that avoids them gives its fewest moves. A
 * node is of use only if some leg can go through it with the moves that the others leave over. */
#include "exact/reduce/reduce.h"

typedef struct flood {
    int32_t *moves; /* 1 + those from the stop, or 0 */
    int32_t *queue;
    int32_t count;
} flood;

/* The stops are numbered from 0 for the start. A free end is each node where it may lie. */
static bool is_stop(const wn_region *region, int32_t node, int32_t stop) {
    if (stop == 0) return wn_may_start(region, node);
    if (stop > region->checkpoint_count) return wn_may_end(region, node);
    return node == region->checkpoints[stop - 1];
}

static void begin(wn_run *run, const wn_region *region, int32_t stop, flood *f) {
    while (f->count) f->moves[f->queue[--f->count]] = 0;
    const int32_t fixed = wn_node_of_stop(region, stop);
    const int32_t end = fixed == WN_NO_NODE ? region->count : fixed + 1;
    for (int32_t node = (int32_t)wn_max(fixed, 0); node < end && wn_spend(run, 1); node++)
        if (is_stop(region, node, stop)) f->moves[f->queue[f->count++] = node] = 1;
}

/* Searches from one stop of a leg, as far as `most` moves, or with WEND_NONE until it meets the
 * other stop. Returns the moves of that meeting, or WEND_NONE. */
static int32_t spread(wn_run *run, const wn_region *region, int32_t from, int32_t to, int32_t most,
                      flood *f) {
    begin(run, region, from, f);
    for (int32_t at = 0; at < f->count && wn_spend(run, 6); at++) {
        const int32_t node = f->queue[at], moves = f->moves[node] - 1;
        if (most == WEND_NONE ? is_stop(region, node, to) : moves == most) return moves;
        if (moves && wn_is_fixed_stop(region, node)) continue;
        for (int side = 0; side < WN_SIDES; side++) {
            const int32_t next = wn_node_toward(region, node, side, to > from ? WN_GOAL : WN_START);
            if (next != WN_NO_NODE && !f->moves[next])
                f->moves[f->queue[f->count++] = next] = moves + 2;
        }
    }
    return WEND_NONE;
}

static bool open_flood(wn_run *run, const wn_region *region, flood *f) {
    *f = (flood){.moves = wn_take_zeroed(run, region->count, sizeof *f->moves),
                 .queue = wn_take(run, region->count, sizeof *f->queue)};
    return !wn_stopped(run);
}

static void trim(wn_run *run, wn_region *region, const int32_t *legs, int64_t slack, flood *there) {
    flood back;
    bool *keep = wn_take_zeroed(run, region->count, sizeof *keep);
    if (!open_flood(run, region, &back)) return;
    for (int32_t leg = 0; leg <= region->checkpoint_count; leg++) {
        const int32_t most = (int32_t)wn_min(legs[leg] + slack, region->count);
        spread(run, region, leg, leg + 1, most, there);
        spread(run, region, leg + 1, leg, most, &back);
        if (wn_stopped(run)) return;
        for (int32_t at = 0; at < there->count; at++) {
            const int32_t node = there->queue[at];
            keep[node] |= back.moves[node] && there->moves[node] - 2 <= most - back.moves[node];
        }
    }
    wn_region_keep(run, region, keep);
}

bool wn_trim_to_legs(wn_run *run, wn_region *region, int32_t most_moves, wn_legs *result) {
    const uint64_t mark = wn_heap_mark(&run->scratch);
    int32_t *legs = wn_take(run, (size_t)region->checkpoint_count + 1, sizeof *legs);
    flood there;
    if (!open_flood(run, region, &there)) return false;
    *result = (wn_legs){.barred = WEND_NONE};
    for (int32_t leg = 0; leg <= region->checkpoint_count && result->barred == WEND_NONE; leg++) {
        legs[leg] = spread(run, region, leg, leg + 1, WEND_NONE, &there);
        if (legs[leg] == WEND_NONE) result->barred = leg;
        else result->fewest += legs[leg];
    }
    if (result->barred == WEND_NONE && result->fewest <= most_moves &&
        most_moves < region->count / 2)
        trim(run, region, legs, most_moves - result->fewest, &there);
    wn_heap_rewind(&run->scratch, mark);
    return !wn_stopped(run);
}
