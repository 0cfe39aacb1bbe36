/* The moves of the search, and its work as an engine. */
#include "exact/search/search.h"

#include <string.h>

#include "exact/shared/subtask.h"

static void measure_stops(wn_depth_search *s) {
    const wn_region *region = s->region;
    for (int32_t stop = region->checkpoint_count; stop > 0; stop--) {
        const int32_t own = wn_node_of_stop(region, stop), next = wn_node_of_stop(region, stop + 1);
        const int64_t leg =
            next == WN_NO_NODE ? 0 : wn_manhattan(region->cells[own], region->cells[next]);
        s->moves_after[stop] = (int32_t)wn_min(s->moves_after[stop + 1] + leg, region->count);
    }
}

bool wn_search_open(wn_run *run, const wn_region *region, wn_depth_search *s) {
    size_t count = region->count;
    *s = (wn_depth_search){.run = run, .region = region, .breaks_left = region->max_breaks};
    s->route = (wn_path){wn_take(run, count, sizeof(int32_t)), -1};
    s->untried = wn_take(run, count, sizeof *s->untried);
    s->is_free = wn_take(run, count, sizeof(bool));
    s->moves_after = wn_take_zeroed(run, (size_t)region->checkpoint_count + 2, sizeof(int32_t));
    s->marked = wn_take_zeroed(run, count, sizeof(bool));
    s->queued = wn_take_zeroed(run, count, sizeof(bool));
    s->distance = wn_take(run, count, sizeof(int32_t));
    s->walls = wn_take(run, count, sizeof(int32_t));
    s->marks = wn_take(run, count, sizeof(int32_t));
    s->layers[0] = wn_take(run, count, sizeof(int32_t));
    s->layers[1] = wn_take(run, count, sizeof(int32_t));
    s->tallies = wn_take(run, count, sizeof *s->tallies);
    if (!wn_block_tree_open(run, region, &s->tree)) return false;
    memset(s->is_free, true, count);
    measure_stops(s);
    return true;
}

static void enter(wn_depth_search *s, int32_t node, int32_t breaks) {
    const wn_region *region = s->region;
    s->route.nodes[++s->route.moves] = node;
    s->is_free[node] = false;
    s->breaks_left -= breaks;
    s->passed += wn_checkpoint_at(region, node) != WEND_NONE;
    wn_choices *moves = &s->untried[s->route.moves];
    *moves = (wn_choices){.breaks = (uint8_t)breaks};
    for (int side = 0; side < WN_SIDES && node != region->goal; side++) {
        int32_t next = wn_next_node(region, node, side);
        if (next != WN_NO_NODE && s->is_free[next] &&
            wn_move_breaks(region, node, side) <= s->breaks_left &&
            (next == wn_next_stop(s) || !wn_is_fixed_stop(region, next)))
            moves->sides[moves->count++] = (uint8_t)side;
    }
}

bool wn_search_start(wn_depth_search *s) {
    WN_ASSERT(s->route.moves < 0);
    while (s->starts_tried < s->region->count) {
        const int32_t node = (s->first_start + s->starts_tried++) % s->region->count;
        if (!wn_may_start(s->region, node)) continue;
        enter(s, node, 0);
        return true;
    }
    return false;
}

void wn_search_advance(wn_depth_search *s) {
    wn_choices *untried = &s->untried[s->route.moves];
    const int side = untried->sides[--untried->count];
    enter(s, s->region->links[wn_head_of(s)][side], wn_move_breaks(s->region, wn_head_of(s), side));
}

void wn_search_retreat(wn_depth_search *s) {
    s->is_free[wn_head_of(s)] = true;
    s->breaks_left += s->untried[s->route.moves].breaks;
    s->passed -= wn_checkpoint_at(s->region, wn_head_of(s)) != WEND_NONE;
    s->route.moves--;
}

static void *open_engine(wn_subtask *task) {
    wn_depth_search *s = wn_take(task->run, 1, sizeof *s);
    if (!s || !wn_search_open(task->run, task->region, s)) return NULL;
    s->wanted = &task->wanted;
    return s;
}

static void run_engine(void *state, wn_subtask *task) {
    wn_depth_search *s = state;
    while (wn_spend(task->run, 8 + task->wanted.size / 128) && wn_subtask_goes_on(task)) {
        if (s->route.moves < 0) {
            if (!wn_search_start(s)) wn_subtask_exhaust(task, 0);
        } else if (!s->untried[s->route.moves].count) {
            wn_search_retreat(s);
        } else if (!s->untried[s->route.moves].is_pruned && s->untried[s->route.moves].count > 1) {
            wn_search_prune(s);
        } else {
            wn_search_advance(s);
            if (wn_search_has_route(s) &&
                (wn_set_has(&task->wanted, s->route.moves) || s->route.moves > task->best))
                wn_subtask_offer(task, s->route);
        }
    }
}

const wn_engine wn_search_engine = {open_engine, run_engine};
