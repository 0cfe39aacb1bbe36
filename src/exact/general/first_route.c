/* Lays a route leg by leg, by negotiated congestion (McMurchie and Ebeling, 1995).
 *
 * Each leg is a cheapest way from one stop to the next. It may cross an earlier leg, at a high
 * price. The cells of such crossings cost more in every later round, until the legs keep apart.
 * Breaks grow dearer in the same way while there are too many. */
#include <string.h>

#include "exact/general/general.h"

enum { MOST_ROUNDS = 40, CROSSING_COST = 1 << 12 };

typedef struct entry {
    int64_t key; /* the least that a way through it costs; among equals, the nearest goes first */
    int32_t node;
} entry;

typedef struct router {
    wn_run *run;
    const wn_region *region;
    int64_t break_cost;
    int32_t *surcharge; /* of each node, from its crossings */
    int32_t *round_of;  /* the last round whose route has it */
    int32_t round;
    bool has_crossing;
    WN_LIST(int32_t) nodes; /* the route of this round */

    /* The search for one leg. `cost` and `came_from` hold where `search_of` is `search`. */
    int64_t *cost;
    int32_t *came_from;
    int32_t *search_of;
    int32_t search;
    WN_LIST(entry) heap;
} router;

static bool push(router *r, entry added) {
    if (!WN_MAKE_ROOM(r->run, &r->heap)) return false;
    size_t at = r->heap.count++;
    for (; at && added.key < r->heap.items[(at - 1) / 2].key; at = (at - 1) / 2)
        r->heap.items[at] = r->heap.items[(at - 1) / 2];
    r->heap.items[at] = added;
    return true;
}

static entry pop(router *r) {
    entry *items = r->heap.items;
    const entry first = items[0], last = items[--r->heap.count];
    size_t at = 0;
    for (size_t child = 1; child < r->heap.count; at = child, child = 2 * at + 1) {
        child += child + 1 < r->heap.count && items[child + 1].key < items[child].key;
        if (last.key <= items[child].key) break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}

static int64_t key_of(const router *r, int32_t node, int32_t to) {
    const wend_cell *cells = r->region->cells;
    const int64_t rest = to == WN_NO_NODE ? 0 : wn_manhattan(cells[node], cells[to]);
    return (r->cost[node] + rest) << 12 | wn_min(rest, 4095);
}

static void expand(router *r, int32_t node, int32_t to, int end) {
    for (int side = 0; side < WN_SIDES; side++) {
        const int32_t next = wn_node_toward(r->region, node, side, end);
        if (next == WN_NO_NODE || (next != to && wn_is_fixed_stop(r->region, next))) continue;
        const int64_t cost = r->cost[node] + 1 + r->surcharge[next] +
                             wn_move_breaks(r->region, node, side) * r->break_cost +
                             (r->round_of[next] == r->round ? CROSSING_COST : 0);
        if (r->search_of[next] == r->search && r->cost[next] <= cost) continue;
        r->search_of[next] = r->search;
        r->cost[next] = cost;
        r->came_from[next] = node;
        push(r, (entry){key_of(r, next, to), next});
    }
}

static void turn_round(int32_t *nodes, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        const int32_t node = nodes[i];
        nodes[i] = nodes[count - 1 - i];
        nodes[count - 1 - i] = node;
    }
}

/* Goes on from the last node of the route, towards one end: to the node `to`, or with WN_NO_NODE to
 * the nearest where that end may lie. */
static bool add_leg(router *r, int32_t to, int end) {
    const int32_t from = r->nodes.items[r->nodes.count - 1];
    r->search_of[from] = ++r->search;
    r->cost[from] = 0;
    r->heap.count = 0;
    for (push(r, (entry){key_of(r, from, to), from}); wn_spend(r->run, 24) && r->heap.count;) {
        const entry first = pop(r);
        const bool may_stop =
            wn_may_be_end(r->region, first.node, end) && (first.node != from || r->nodes.count > 1);
        if (to == WN_NO_NODE ? !may_stop : first.node != to) {
            if (first.key == key_of(r, first.node, to)) expand(r, first.node, to, end);
            continue;
        }
        const size_t before = r->nodes.count;
        for (int32_t node = first.node; node != from; node = r->came_from[node]) {
            if (!WN_APPEND(r->run, &r->nodes, node)) return false;
            if (r->round_of[node] == r->round) r->has_crossing = r->surcharge[node] += 4 * r->round;
            r->round_of[node] = r->round;
        }
        turn_round(r->nodes.items + before, r->nodes.count - before);
        return true;
    }
    return false;
}

/* The legs between fixed stops go first, and a free start is reached backwards from them. */
static bool lay_legs(router *r, const int32_t *ends) {
    const wn_region *region = r->region;
    const bool has_stop = region->checkpoint_count || region->goal != WN_NO_NODE;
    int32_t stop = region->start == WN_NO_NODE && has_stop, first = wn_node_of_stop(region, stop);
    const bool starts_later = stop;
    if (first == WN_NO_NODE && ends) first = ends[WN_START];
    r->nodes.count = 0;
    if (first == WN_NO_NODE || !WN_APPEND(r->run, &r->nodes, first)) return false;
    r->round_of[first] = r->round;
    while (++stop <= region->checkpoint_count)
        if (!add_leg(r, wn_node_of_stop(region, stop), WN_GOAL)) return false;
    if (!add_leg(r, ends ? ends[WN_GOAL] : region->goal, WN_GOAL)) return false;
    if (!starts_later) return true;
    turn_round(r->nodes.items, r->nodes.count);
    const bool is_laid = add_leg(r, ends ? ends[WN_START] : WN_NO_NODE, WN_START);
    turn_round(r->nodes.items, r->nodes.count);
    return is_laid;
}

bool wn_lay_route(wn_run *run, const wn_region *region, const int32_t *ends, wn_path *route) {
    const size_t count = region->count;
    *route = (wn_path){wn_take(run, count, sizeof *route->nodes), 0};
    const uint64_t mark = wn_heap_mark(&run->scratch);
    router r = {run,
                region,
                .surcharge = wn_take_zeroed(run, count, sizeof(int32_t)),
                .round_of = wn_take_zeroed(run, count, sizeof(int32_t)),
                .cost = wn_take(run, count, sizeof(int64_t)),
                .came_from = wn_take(run, count, sizeof(int32_t)),
                .search_of = wn_take_zeroed(run, count, sizeof(int32_t))};
    /* Far ends are a luxury, and get few rounds. */
    const int32_t rounds = ends ? MOST_ROUNDS / 8 : MOST_ROUNDS;
    for (r.round = 1; r.round <= rounds && !route->moves && !wn_stopped(run); r.round++) {
        r.has_crossing = false;
        if (!lay_legs(&r, ends)) break;
        const wn_path laid = {r.nodes.items,
                              (int32_t)wn_min((int64_t)r.nodes.count - 1, INT32_MAX)};
        if (wn_path_breaks(region, laid) > region->max_breaks)
            r.break_cost = wn_min(8 * r.break_cost + 2, 4 * CROSSING_COST);
        else if (!r.has_crossing && wn_path_is_valid(region, laid))
            *route = (wn_path){memcpy(route->nodes, laid.nodes, r.nodes.count * sizeof(int32_t)),
                               laid.moves};
    }
    wn_heap_rewind(&run->scratch, mark);
    if (!route->moves) wn_release(run, route->nodes);
    return route->moves && !wn_stopped(run);
}
