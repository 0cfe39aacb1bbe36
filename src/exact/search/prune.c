/* Bounds the rest of a route. A search back from the next stop gives the fewest moves within the
 * breaks that remain. If that stop is a fixed goal, the search also marks the cells near enough to
 * be of use, and the chain of blocks over those gives the most moves. Otherwise the tree of blocks
 * over all free cells does. Either drops the moves into dead ends and cut-off regions. */
#include "exact/search/search.h"

typedef wn_depth_search search;

/* The least wanted length from `moves` on, or WEND_NONE. */
static int32_t wanted_from(const search *s, int64_t moves) {
    if (s->wanted) return wn_set_at_least(s->wanted, moves);
    return moves > s->window.most ? WEND_NONE : (int32_t)wn_max(moves, s->window.least);
}

/* Returns whether this arrival is the cheapest yet. One that is later and no cheaper is no use. */
static bool arrive(search *s, int32_t node, int32_t distance, int32_t walls) {
    if (walls > s->breaks_left || (s->marked[node] && s->walls[node] <= walls)) return false;
    if (!s->marked[node]) {
        s->marked[node] = true;
        s->marks[s->mark_count++] = node;
        s->distance[node] = distance;
    }
    s->walls[node] = walls;
    return true;
}

/* Marks the nodes that the way to a stop could use in `most` moves. Returns the fewest moves from
 * the head to it, or WEND_NONE. */
static int32_t mark_from_stop(search *s, int32_t stop, int32_t most) {
    const wn_region *region = s->region;
    int32_t head = wn_head_of(s);
    int32_t fewest = WEND_NONE;
    int32_t count = arrive(s, stop, 0, wn_walls_at(region, stop));
    s->layers[0][0] = stop;
    for (int32_t distance = 1; count && distance <= most; distance++) {
        const int32_t *layer = s->layers[!(distance & 1)];
        int32_t *next_layer = s->layers[distance & 1];
        int32_t next_count = 0;
        for (int32_t i = 0; i < count && wn_spend(s->run, 6); i++) {
            s->queued[layer[i]] = false;
            for (int side = 0; side < WN_SIDES; side++) {
                int32_t next = wn_node_toward(region, layer[i], side, WN_START);
                if (next == head && fewest == WEND_NONE) fewest = distance;
                if (next == WN_NO_NODE || !s->is_free[next] || wn_is_fixed_stop(region, next) ||
                    distance + wn_manhattan(region->cells[next], region->cells[head]) > most ||
                    !arrive(s, next, distance,
                            s->walls[layer[i]] + wn_move_breaks(region, layer[i], side)) ||
                    s->queued[next])
                    continue;
                s->queued[next] = true;
                next_layer[next_count++] = next;
            }
        }
        count = next_count;
    }
    return wn_stopped(s->run) ? WEND_NONE : fewest;
}

static int32_t neighbours_in(const search *s, int32_t node, const bool *set) {
    int32_t count = 0;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = s->region->links[node][side];
        count += next != WN_NO_NODE && set[next];
    }
    return count;
}

/* A short route is sought towards the next stop, and a long one along the walls of `room`, where it
 * strands the fewest cells. */
static void order_moves(search *s, bool hurry, const bool *room) {
    wn_choices *moves = &s->untried[s->route.moves];
    int32_t ranks[WN_SIDES];
    for (int i = 0; i < moves->count; i++) {
        const uint8_t side = moves->sides[i];
        const int32_t next = s->region->links[wn_head_of(s)][side];
        int32_t rank = s->marked[next] ? s->distance[next] : INT32_MAX;
        if (!hurry)
            rank = neighbours_in(s, next, room) +
                   WN_SIDES * wn_move_breaks(s->region, wn_head_of(s), side);
        int at = i;
        for (; at > 0 && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            moves->sides[at] = moves->sides[at - 1];
        }
        ranks[at] = rank;
        moves->sides[at] = side;
    }
}

void wn_search_hurry(search *s) { order_moves(s, true, NULL); }

/* These two keep the moves after which the route may still have `needed` moves from the head. They
 * return the most that it can have. */
static int32_t keep_moves_on_chain(search *s, int32_t needed) {
    wn_chain_finder *chain = &s->tree.finder;
    wn_choices *moves = &s->untried[s->route.moves], before = *moves;
    moves->count = 0;
    if (!wn_chain_find(s->run, chain, wn_head_of(s), s->marked)) return 0;
    int32_t most = wn_chain_bound(chain, s->breaks_left, s->tallies);
    for (int i = 0; i < before.count && needed <= most; i++)
        if (wn_block_of(chain, s->region->links[wn_head_of(s)][before.sides[i]]) == 0)
            moves->sides[moves->count++] = before.sides[i];
    return most;
}

static int32_t keep_moves_on_tree(search *s, int32_t needed) {
    const int32_t checkpoints = s->region->checkpoint_count - s->passed;
    wn_choices *moves = &s->untried[s->route.moves], before = *moves;
    if (!checkpoints && needed <= 2) return INT32_MAX; /* looking is quicker than bounding */
    moves->count = 0;
    if (!wn_block_tree_grow(s->run, &s->tree, wn_head_of(s), s->is_free, s->breaks_left)) return 0;
    int32_t most = 0;
    for (int i = 0; i < before.count; i++) {
        const int32_t next = s->region->links[wn_head_of(s)][before.sides[i]];
        const int32_t own = wn_block_tree_onward(&s->tree, next, checkpoints);
        most = (int32_t)wn_max(most, own);
        if (needed <= own && (!checkpoints || s->marked[next]))
            moves->sides[moves->count++] = before.sides[i];
    }
    return most;
}

bool wn_search_prune(search *s) {
    const int32_t done = s->route.moves, stop = wn_next_stop(s);
    const int32_t after = s->moves_after[s->passed + 1];
    const int32_t highest = s->wanted ? wn_set_highest(s->wanted) : s->window.most;
    s->untried[done].is_pruned = true;
    while (s->mark_count) s->marked[s->marks[--s->mark_count]] = false;
    const int32_t leg = stop == WN_NO_NODE ? 1 : mark_from_stop(s, stop, highest - done - after);
    const int64_t fewest = (int64_t)leg + after;
    const int32_t needed = wanted_from(s, done + fewest) - done;
    if (leg == WEND_NONE || needed < fewest) {
        s->untried[done].count = 0;
        return false;
    }
    const bool is_last_leg = stop != WN_NO_NODE && stop == s->region->goal;
    const int32_t most = (is_last_leg ? keep_moves_on_chain : keep_moves_on_tree)(s, needed);
    order_moves(s, stop != WN_NO_NODE && needed - fewest < most - needed,
                is_last_leg ? s->marked : s->is_free);
    return needed == fewest;
}
