/* Changes a route by two moves at a time. One move becomes the other three sides of a free square,
 * or three such sides become one move:
 *
 *     . .         c-d
 *     a-b   <->   a b
 *
 * The order of the steps does not depend on the target, and each gives a route. So one route proves
 * a whole range of lengths, in linear time. */
#include "exact/shared/region.h"

static bool shrink(wn_run *run, const wn_region *region, wn_path path, int64_t target,
                   wn_path *result) {
    int32_t *kept = wn_take(run, (size_t)path.moves + 1, sizeof *kept);
    if (!kept) return false;
    int32_t count = 0;
    int32_t moves = path.moves;
    for (int32_t i = 0; i <= path.moves; i++) {
        if (!wn_spend(run, 2)) return false;
        wend_cell cell = region->cells[path.nodes[i]];
        while (moves - 2 >= target && count >= 3 &&
               wn_manhattan(region->cells[kept[count - 3]], cell) == 1) {
            count -= 2;
            moves -= 2;
        }
        kept[count++] = path.nodes[i];
    }
    *result = (wn_path){kept, moves};
    return true;
}

/* The route as a linked list: for each node, 1 + the side that it leaves by, or 0. */
enum { AT_GOAL = WN_SIDES + 1 };

typedef struct growth {
    const wn_region *region;
    uint8_t *exits;
    int32_t moves;
    int32_t breaks_left;
} growth;

/* Bends the move that leaves `node` round a free square with at most `allowance` walls. */
static bool bulge(growth *route, int32_t node, int32_t allowance) {
    const wn_region *region = route->region;
    int side = route->exits[node] - 1;
    for (int turn = 1; turn < WN_SIDES; turn += 2) {
        int aside = (side + turn) % WN_SIDES;
        int32_t first = region->links[node][aside];
        if (first == WN_NO_NODE || route->exits[first]) continue;
        int32_t second = region->links[first][side];
        if (second == WN_NO_NODE || route->exits[second]) continue;
        int32_t walls = wn_walls_at(region, first) + wn_walls_at(region, second);
        if (walls > allowance || walls > route->breaks_left) continue;
        route->exits[node] = (uint8_t)(1 + aside);
        route->exits[first] = (uint8_t)(1 + side);
        route->exits[second] = (uint8_t)(1 + wn_opposite_side(aside));
        route->breaks_left -= walls;
        route->moves += 2;
        return true;
    }
    return false;
}

static int32_t follow(const growth *route, int32_t node) {
    return route->region->links[node][route->exits[node] - 1];
}

/* Cells are only ever taken, so a move that cannot bulge never will, and one pass is enough. Each
 * further pass may spend one more break on a step. */
static bool bulge_all(wn_run *run, growth *route, int64_t target) {
    const wn_region *region = route->region;
    for (int32_t allowance = 0; allowance <= wn_min(2, route->breaks_left); allowance++)
        for (int32_t node = region->start; node != region->goal && route->moves + 2 <= target;) {
            if (!wn_spend(run, 3)) return false;
            if (!bulge(route, node, allowance)) node = follow(route, node);
        }
    return true;
}

static bool grow(wn_run *run, const wn_region *region, wn_path path, int64_t target,
                 wn_path *result) {
    growth route = {.region = region,
                    .exits = wn_take_zeroed(run, region->count, 1),
                    .moves = path.moves,
                    .breaks_left = region->max_breaks - wn_path_breaks(region, path)};
    if (!route.exits || !wn_spend(run, region->count / 64)) return false;
    for (int32_t i = 0; i < path.moves; i++) {
        if (!wn_spend(run, 1)) return false;
        int side = wn_side_between(region->cells[path.nodes[i]], region->cells[path.nodes[i + 1]]);
        route.exits[path.nodes[i]] = (uint8_t)(1 + side);
    }
    route.exits[region->goal] = AT_GOAL;
    if (!bulge_all(run, &route, target)) return false;

    int32_t *nodes = wn_take(run, (size_t)route.moves + 1, sizeof *nodes);
    if (!nodes) return false;
    nodes[0] = region->start;
    for (int32_t i = 0; i < route.moves; i++) {
        if (!wn_spend(run, 1)) return false;
        nodes[i + 1] = follow(&route, nodes[i]);
    }
    wn_release(run, route.exits);
    *result = (wn_path){nodes, route.moves};
    return true;
}

bool wn_stretch(wn_run *run, const wn_region *region, wn_path path, int64_t moves,
                wn_path *result) {
    WN_ASSERT(wn_path_is_valid(region, path));
    if (moves == path.moves) return wn_path_copy(run, path, result);
    return (moves > path.moves ? grow : shrink)(run, region, path, moves, result);
}
