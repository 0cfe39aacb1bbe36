/* Changes a route by two moves at a time. One move becomes the other three sides of a free square,
 * or three such sides become one move:
 *
 *     . .         c-d
 *     a-b   <->   a b
 *
 * A free end may also gain or lose two moves. The order of the steps does not depend on the target,
 * and each gives a route. So one route proves a whole range of lengths, in linear time. */
#include <string.h>

#include "exact/shared/region.h"

/* Whether a route may go straight to `next` from the first of three nodes, and skip the others. */
static bool may_cut_short(const wn_region *region, const int32_t *three, int32_t next) {
    const wend_cell *cells = region->cells;
    if (wn_manhattan(cells[three[0]], cells[next]) != 1) return false;
    if (!region->rules) return true;
    const int side = wn_side_between(cells[three[0]], cells[next]);
    return wn_next_node(region, three[0], side) == next &&
           !wn_thin_walls_at(region, three[0], side) && !wn_is_fixed_stop(region, three[1]) &&
           !wn_is_fixed_stop(region, three[2]);
}

/* How many moves a free end can lose, of at most `most`. `step` leads from it along the route. */
static int32_t spare_moves(const wn_region *region, const int32_t *tip, int step, int end,
                           int64_t most) {
    int32_t spare = 0;
    for (; spare + 2 <= most && !wn_is_fixed_stop(region, tip[0]) &&
           !wn_is_fixed_stop(region, tip[step]) && wn_may_be_end(region, tip[step + step], end);
         tip += step + step)
        spare += 2;
    return spare;
}

static bool shrink(wn_run *run, const wn_region *region, wn_path path, int64_t target,
                   wn_path *result) {
    int32_t *kept = wn_take(run, (size_t)path.moves + 1, sizeof *kept);
    if (!kept) return false;
    int32_t count = 0;
    int32_t moves = path.moves;
    for (int32_t i = 0; i <= path.moves; i++) {
        if (!wn_spend(run, 2)) return false;
        while (moves - 2 >= target && count >= 3 &&
               may_cut_short(region, &kept[count - 3], path.nodes[i])) {
            count -= 2;
            moves -= 2;
        }
        kept[count++] = path.nodes[i];
    }
    target = wn_max(target, 1);
    moves -= spare_moves(region, kept + moves, -1, WN_GOAL, moves - target);
    const int32_t spare = spare_moves(region, kept, 1, WN_START, moves - target);
    if (spare) memmove(kept, kept + spare, ((size_t)(moves -= spare) + 1) * sizeof *kept);
    *result = (wn_path){kept, moves};
    return true;
}

/* The route as a linked list: for each node, 1 + the side that it leaves by, or 0. */
enum { AT_GOAL = WN_SIDES + 1 };

typedef struct growth {
    const wn_region *region;
    uint8_t *exits;
    int32_t ends[2];
    int32_t moves;
    int32_t breaks_left;
} growth;

/* Bends the move that leaves `node` round a free square with at most `allowance` walls. */
static bool bulge(growth *route, int32_t node, int32_t allowance) {
    const wn_region *region = route->region;
    int side = route->exits[node] - 1;
    for (int turn = 1; turn < WN_SIDES; turn += 2) {
        int aside = (side + turn) % WN_SIDES;
        int32_t first = wn_next_node(region, node, aside);
        if (first == WN_NO_NODE || route->exits[first]) continue;
        int32_t second = wn_next_node(region, first, side);
        if (second == WN_NO_NODE || route->exits[second]) continue;
        int32_t walls = wn_move_breaks(region, node, aside) + wn_move_breaks(region, first, side);
        if (region->rules) {
            if (wn_next_node(region, second, wn_opposite_side(aside)) == WN_NO_NODE) continue;
            walls += wn_thin_walls_at(region, second, wn_opposite_side(aside));
        }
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

static int free_neighbours(const growth *route, int32_t node) {
    int count = 0;
    for (int side = 0; side < WN_SIDES; side++) {
        const int32_t next = route->region->links[node][side];
        count += next != WN_NO_NODE && !route->exits[next];
    }
    return count;
}

/* Adds two moves at a free end. It spends the fewest breaks, and keeps to the walls, where it
 * strands the fewest cells. */
static bool extend(growth *route, int end) {
    const wn_region *region = route->region;
    const int32_t tip = route->ends[end];
    int64_t best = INT64_MAX;
    for (int sides = 0; sides < WN_SIDES * WN_SIDES && !wn_is_end(region, tip); sides++) {
        const int32_t first = wn_node_toward(region, tip, sides / WN_SIDES, end);
        if (first == WN_NO_NODE || route->exits[first]) continue;
        const int32_t second = wn_node_toward(region, first, sides % WN_SIDES, end);
        if (second == WN_NO_NODE || route->exits[second] || !wn_may_be_end(region, second, end))
            continue;
        const int32_t walls = wn_move_breaks(region, tip, sides / WN_SIDES) +
                              wn_move_breaks(region, first, sides % WN_SIDES);
        const int onward = free_neighbours(route, second) - 1;
        const int rank = free_neighbours(route, first) + (onward ? onward : 2 * WN_SIDES);
        if (walls <= route->breaks_left) best = wn_min(best, walls << 16 | rank << 8 | sides);
    }
    if (best == INT64_MAX) return false;
    const int sides[] = {(int)(best & 255) / WN_SIDES, (int)(best & 255) % WN_SIDES};
    for (int i = 0; i < 2; i++) {
        const int32_t from = route->ends[end];
        route->ends[end] = region->links[from][sides[i]];
        if (end == WN_GOAL) route->exits[from] = (uint8_t)(1 + sides[i]);
        route->exits[route->ends[end]] =
            (uint8_t)(end == WN_GOAL ? AT_GOAL : 1 + wn_opposite_side(sides[i]));
    }
    route->breaks_left -= (int32_t)(best >> 16);
    route->moves += 2;
    return true;
}

/* Cells are only ever taken, so a move that cannot bulge never will, and one pass is enough. Each
 * further pass may spend one more break on a step. */
static bool bulge_all(wn_run *run, growth *route, int64_t target) {
    for (int end = WN_GOAL; end >= WN_START; end--)
        while (route->moves + 2 <= target && extend(route, end))
            if (!wn_spend(run, 24)) return false;
    for (int32_t allowance = 0; allowance <= wn_min(2, route->breaks_left); allowance++)
        for (int32_t node = route->ends[WN_START];
             node != route->ends[WN_GOAL] && route->moves + 2 <= target;) {
            if (!wn_spend(run, 3)) return false;
            if (!bulge(route, node, allowance)) node = follow(route, node);
        }
    return true;
}

static bool grow(wn_run *run, const wn_region *region, wn_path path, int64_t target,
                 wn_path *result) {
    growth route = {.region = region,
                    .exits = wn_take_zeroed(run, region->count, 1),
                    .ends = {path.nodes[0], path.nodes[path.moves]},
                    .moves = path.moves,
                    .breaks_left = region->max_breaks - wn_path_breaks(region, path)};
    if (!route.exits || !wn_spend(run, region->count / 64)) return false;
    for (int32_t i = 0; i < path.moves; i++) {
        if (!wn_spend(run, 1)) return false;
        int side = wn_side_between(region->cells[path.nodes[i]], region->cells[path.nodes[i + 1]]);
        route.exits[path.nodes[i]] = (uint8_t)(1 + side);
    }
    route.exits[route.ends[WN_GOAL]] = AT_GOAL;
    if (!bulge_all(run, &route, target)) return false;

    int32_t *nodes = wn_take(run, (size_t)route.moves + 1, sizeof *nodes);
    if (!nodes) return false;
    nodes[0] = route.ends[WN_START];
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
