/* A depth-first search over routes, one move at a time from the start.
 *
 * Wherever there is a choice of moves, it bounds the rest of the route. A search back from the goal
 * gives the fewest moves within the breaks that remain, and marks the cells near enough to be of
 * use. The chain of blocks over those cells drops dead ends and cut-off regions, and its colour
 * bound gives the most moves. A branch is left only when no wanted length lies between the two, so
 * a search that ends has ruled out every length that it did not find. A choice costs time linear in
 * the marked cells, and the number of choices can be exponential. */
#include "exact/reduce/reduce.h"
#include "exact/shared/subtask.h"

typedef struct options {
    uint8_t count;
    uint8_t sides[WN_SIDES]; /* tried from the last */
} options;

typedef struct search {
    const wn_region *region;
    wn_path route; /* so far */
    int32_t breaks_left;
    options *untried; /* at each node of the route */
    bool *on_route;

    /* The search back from the goal. The two arrays after `marked` hold only where it is set. */
    bool *marked;
    int32_t *distance;
    int32_t *walls; /* the fewest breaks yet from a node to the goal, both included */
    int32_t *marks;
    int32_t mark_count;
    int32_t *layers[2];
    bool *queued;

    wn_chain_finder chain;
    wn_colour_count *tallies;
} search;

static int32_t head_of(const search *s) { return s->route.nodes[s->route.moves]; }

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

/* Marks the nodes that the rest of the route could use in `most` moves. Returns the fewest moves
 * from the head to the goal, or WEND_NONE. */
static int32_t mark_from_goal(search *s, wn_run *run, int32_t most) {
    const wn_region *region = s->region;
    while (s->mark_count) s->marked[s->marks[--s->mark_count]] = false;
    int32_t head = head_of(s);
    int32_t fewest = WEND_NONE;
    int32_t count = arrive(s, region->goal, 0, wn_walls_at(region, region->goal));
    s->layers[0][0] = region->goal;
    for (int32_t distance = 1; count && distance <= most; distance++) {
        const int32_t *layer = s->layers[!(distance & 1)];
        int32_t *next_layer = s->layers[distance & 1];
        int32_t next_count = 0;
        for (int32_t i = 0; i < count && wn_spend(run, 6); i++) {
            s->queued[layer[i]] = false;
            for (int side = 0; side < WN_SIDES; side++) {
                int32_t next = region->links[layer[i]][side];
                if (next == head && fewest == WEND_NONE) fewest = distance;
                if (next == WN_NO_NODE || s->on_route[next] ||
                    distance + wn_manhattan(region->cells[next], region->cells[head]) > most ||
                    !arrive(s, next, distance, s->walls[layer[i]] + wn_walls_at(region, next)) ||
                    s->queued[next])
                    continue;
                s->queued[next] = true;
                next_layer[next_count++] = next;
            }
        }
        count = next_count;
    }
    return wn_stopped(run) ? WEND_NONE : fewest;
}

static int32_t marked_neighbours(const search *s, int32_t node) {
    int32_t count = 0;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = s->region->links[node][side];
        count += next != WN_NO_NODE && s->marked[next];
    }
    return count;
}

/* The moves into the chain's first block. A short route is sought towards the goal, and a long one
 * along the walls, where it strands the fewest cells. */
static options ordered_moves(const search *s, bool hurry) {
    options moves = {0};
    int32_t ranks[WN_SIDES];
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = s->region->links[head_of(s)][side];
        if (next == WN_NO_NODE || wn_block_of(&s->chain, next) != 0) continue;
        int32_t rank = hurry ? s->distance[next]
                             : marked_neighbours(s, next) + WN_SIDES * wn_walls_at(s->region, next);
        int at = moves.count++;
        for (; at > 0 && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            moves.sides[at] = moves.sides[at - 1];
        }
        ranks[at] = rank;
        moves.sides[at] = (uint8_t)side;
    }
    return moves;
}

static options pruned_moves(search *s, wn_subtask *task) {
    int32_t done = s->route.moves;
    int32_t fewest = mark_from_goal(s, task->run, wn_set_highest(&task->wanted) - done);
    if (fewest == WEND_NONE || !wn_chain_find(task->run, &s->chain, head_of(s), s->marked))
        return (options){0};
    int32_t most = wn_chain_bound(&s->chain, s->breaks_left, s->tallies);
    int32_t target = wn_set_at_least(&task->wanted, (int64_t)done + fewest) - done;
    if (target < fewest || target > most) return (options){0};
    return ordered_moves(s, target - fewest < most - target);
}

static options moves_from_head(search *s, wn_subtask *task) {
    options moves = {0};
    if (head_of(s) == s->region->goal) {
        if (wn_set_has(&task->wanted, s->route.moves) || s->route.moves > task->best)
            wn_subtask_offer(task, s->route);
        return moves;
    }
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = s->region->links[head_of(s)][side];
        if (next != WN_NO_NODE && !s->on_route[next] &&
            wn_walls_at(s->region, next) <= s->breaks_left)
            moves.sides[moves.count++] = (uint8_t)side;
    }
    return moves.count > 1 ? pruned_moves(s, task) : moves;
}

static void enter(search *s, wn_subtask *task, int32_t node) {
    s->route.nodes[++s->route.moves] = node;
    s->on_route[node] = true;
    s->breaks_left -= wn_walls_at(s->region, node);
    s->untried[s->route.moves] = moves_from_head(s, task);
}

static void *open_search(wn_subtask *task) {
    wn_run *run = task->run;
    size_t count = task->region->count;
    search *s = wn_take(run, 1, sizeof *s);
    if (!s) return NULL;
    *s = (search){.region = task->region, .breaks_left = task->region->max_breaks};
    s->route = (wn_path){wn_take(run, count, sizeof(int32_t)), -1};
    s->untried = wn_take(run, count, sizeof *s->untried);
    s->on_route = wn_take_zeroed(run, count, sizeof(bool));
    s->marked = wn_take_zeroed(run, count, sizeof(bool));
    s->queued = wn_take_zeroed(run, count, sizeof(bool));
    s->distance = wn_take(run, count, sizeof(int32_t));
    s->walls = wn_take(run, count, sizeof(int32_t));
    s->marks = wn_take(run, count, sizeof(int32_t));
    s->layers[0] = wn_take(run, count, sizeof(int32_t));
    s->layers[1] = wn_take(run, count, sizeof(int32_t));
    s->tallies = wn_take(run, count, sizeof *s->tallies);
    if (!wn_chain_finder_open(run, task->region, &s->chain)) return NULL;
    enter(s, task, task->region->start);
    return wn_stopped(run) ? NULL : s;
}

static void run_search(void *state, wn_subtask *task) {
    search *s = state;
    while (wn_spend(task->run, 8 + task->wanted.size / 128) && wn_subtask_goes_on(task)) {
        options *untried = &s->untried[s->route.moves];
        int32_t head = head_of(s);
        if (untried->count) {
            enter(s, task, s->region->links[head][untried->sides[--untried->count]]);
        } else if (s->route.moves == 0) {
            wn_subtask_exhaust(task, 0);
        } else {
            s->on_route[head] = false;
            s->breaks_left += wn_walls_at(s->region, head);
            s->route.moves--;
        }
    }
}

const wn_engine wn_search_engine = {open_search, run_search};
