/* The engine for `clear` diagonals to one goal, without breaks or terrain costs. It tries the
 * direct way, then runs A* from corner to corner, and fills in the cells between the corners. See
 * corners.h for why that finds a shortest route. Time goes with the corners near the route, and not
 * with the cells. */
#include "shortest/engines.h"
#include "shortest/octile/graph.h"
#include "shortest/weighted/queue.h"

#define FROM_START UINT32_MAX

typedef struct corner_label {
    int64_t so_far; /* the length of the best way from the start */
    int64_t ahead;  /* a lower bound on the way to the goal */
    uint32_t parent;
    uint16_t round; /* the rest is stale unless this is the search's */
    uint8_t onward; /* see wn_onward */
    bool sees_goal;
} corner_label;

/* Stays in the solver. */
typedef struct corner_memory {
    wn_corners corners;
    wn_queue queue;
    WN_LIST(corner_label) labels; /* by corner */
    uint16_t round;
} corner_memory;

typedef struct corner_search {
    const wn_task *task;
    wn_run *run;
    corner_memory *memory;
    const wn_graph *graph; /* NULL on a map that is not prepared */
    wn_corners *corners;
    wn_view view;
    wend_cell start;
    wend_cell goal;
    wn_landmark_distances goal_distances;
    wn_key best;   /* the length of the best route so far, in the high word */
    uint32_t last; /* its last corner */
    bool reach_is_checked;
} corner_search;

WN_INLINE corner_label *label_of(corner_search *s, uint32_t corner) {
    corner_label *at = &s->memory->labels.items[corner];
    if (at->round == s->memory->round) return at;
    int64_t ahead = 0;
    if (s->graph) {
        const wn_node *node = &s->graph->nodes[corner];
        wn_fetch_edges(s->graph, node->first_edge);
        ahead = wn_octile(node->cell, s->goal);
        for (int i = 0; i < WN_LANDMARKS; i++)
            ahead = wn_max(ahead, wn_abs(node->distances.to[i] - s->goal_distances.to[i]));
    } else {
        ahead = wn_octile(s->corners->cells.items[corner], s->goal);
    }
    *at = (corner_label){.so_far = WN_FAR, .ahead = ahead, .round = s->memory->round};
    return at;
}

WN_INLINE void offer(corner_search *s, uint32_t parent, uint32_t corner, int64_t so_far,
                     unsigned onward) {
    corner_label *at = label_of(s, corner);
    /* A shortest route on from here suits every shortest way in. */
    at->onward &= so_far == at->so_far ? (uint8_t)onward : WN_ANY_HEADING;
    if (so_far >= at->so_far) return;
    at->so_far = so_far;
    at->parent = parent;
    at->onward = (uint8_t)onward;
    wn_queue_push(&s->memory->queue, (wn_key){0, (uint64_t)(so_far + at->ahead)}, (wend_cell){0, 0},
                  corner);
}

/* Takes the next corner that could still shorten the route. */
WN_INLINE bool next_corner(corner_search *s, uint32_t *corner, corner_label *at) {
    wn_queue_entry entry;
    do {
        if (!wn_queue_pop(&s->memory->queue, s->run, &s->best, &entry)) return false;
        *corner = entry.note;
        *at = s->memory->labels.items[entry.note];
    } while ((int64_t)entry.key.high != at->so_far + at->ahead);
    if (at->sees_goal) {
        int64_t length = at->so_far + wn_octile(s->corners->cells.items[*corner], s->goal);
        if ((uint64_t)length < s->best.high) {
            s->best = (wn_key){0, (uint64_t)length};
            s->last = *corner;
        }
    }
    return true;
}

/* Makes room for the corners known so far, and for more entries in the queue. */
static bool make_room(corner_search *s, size_t entries) {
    corner_memory *m = s->memory;
    wn_heap *heap = &s->task->keep->heap;
    size_t count = s->corners->cells.count;
    if (WN_UNLIKELY(count > m->labels.count)) {
        if (!WN_RESERVE_IN(s->run, heap, &m->labels, count - m->labels.count)) return false;
        for (corner_label *labels = m->labels.items; m->labels.count < count; m->labels.count++) {
            if (!wn_spend(s->run, 1)) return false;
            labels[m->labels.count].round = 0;
        }
    }
    return wn_queue_reserve(&m->queue, s->run, heap, entries);
}

/* Forgets all labels. */
static void begin_round(corner_search *s) {
    corner_memory *m = s->memory;
    if (++m->round == 0) {
        m->round = 1;
        m->labels.count = 0;
    }
    wn_queue_clear(&m->queue);
    s->best = WN_NO_KEY;
}

/* Fills the view, and makes room to offer it. False means that the run has stopped. */
static bool look_from(corner_search *s, wend_cell cell, unsigned headings) {
    s->view.count = 0;
    return wn_look_around(s->corners, s->run, cell, headings, &s->view) &&
           make_room(s, s->view.count);
}

static void offer_view(corner_search *s, uint32_t parent, wend_cell from, int64_t so_far) {
    for (size_t i = 0; i < s->view.count; i++) {
        const wn_sight *sight = &s->view.items[i];
        wend_cell cell = s->corners->cells.items[sight->corner];
        offer(s, parent, sight->corner, so_far + wn_octile(from, cell),
              wn_onward(sight->headings, wn_neighbours(s->task->map, s->task->map->open, cell)));
    }
}

/* Asks a flood, once. False if the query has its no, or the run has stopped. */
static bool has_route(corner_search *s) {
    if (s->reach_is_checked) return true;
    s->reach_is_checked = true;
    return wn_check_reach(s->task) != WEND_NONE;
}

/* On a prepared map only the two ends look around. The other sights are listed, and landmarks
 * sharpen the estimate. */

enum { EDGES_AT_ONCE = 32 };

/* Marks the corners in the goal's view, and works out the goal's distances from theirs. */
static void link_goal(corner_search *s) {
    const wn_graph *graph = s->graph;
    const wn_corner_tile *tile = wn_corner_tile_at(s->corners, s->run, s->goal);
    for (int i = 0; i < WN_LANDMARKS; i++) s->goal_distances.to[i] = WN_FAR;
    for (size_t k = 0; k < s->view.count; k++) {
        uint32_t corner = s->view.items[k].corner;
        int64_t length = wn_octile(graph->corners.cells.items[corner], s->goal);
        for (int i = 0; i < WN_LANDMARKS; i++) {
            int64_t known = graph->nodes[corner].distances.to[i];
            s->goal_distances.to[i] = wn_min(s->goal_distances.to[i], known + length);
        }
    }
    if (wn_is_corner(tile, s->goal))
        s->goal_distances = graph->nodes[wn_corner_number(tile, s->goal)].distances;
    if (graph->region[s->view.items[0].corner] != graph->largest_region)
        s->goal_distances = (wn_landmark_distances){{0}};
    for (size_t k = 0; k < s->view.count; k++)
        label_of(s, s->view.items[k].corner)->sees_goal = true;
}

/* First picks out the edges that lead on, without a branch, so that their ends load together. */
WN_INLINE bool follow_edges(corner_search *s, uint32_t corner, const corner_label *at) {
    const wn_node *nodes = s->graph->nodes;
    const wn_edge *edges = s->graph->edges + nodes[corner].first_edge;
    for (int64_t left = nodes[corner].edge_count; left > 0; left -= EDGES_AT_ONCE) {
        if (!wn_spend(s->run, EDGES_AT_ONCE) ||
            !wn_queue_reserve(&s->memory->queue, s->run, &s->task->keep->heap, EDGES_AT_ONCE))
            return false;
        uint16_t picked[EDGES_AT_ONCE] = {0};
        int count = 0;
        const int64_t batch = wn_min(left, EDGES_AT_ONCE);
        for (int i = 0; i < batch; i++) {
            picked[count] = (uint16_t)i;
            count += !(edges[i].headings & ~at->onward);
        }
        for (int i = 0; i < count; i++) {
            __builtin_prefetch(&nodes[edges[picked[i]].to]);
            __builtin_prefetch(&s->memory->labels.items[edges[picked[i]].to]);
        }
        for (int i = 0; i < count; i++) {
            const wn_edge *edge = &edges[picked[i]];
            offer(s, corner, edge->to, at->so_far + wn_edge_length(edge), edge->onward);
        }
        edges += batch;
    }
    return true;
}

/* Inlined, its loop would run short of registers. */
__attribute__((noinline)) static void search_prepared(corner_search *s) {
    const wn_graph *graph = s->graph;
    s->view.range = INT32_MAX;
    begin_round(s);
    if (!look_from(s, s->goal, WN_ANY_HEADING) || !s->view.count) return;
    uint32_t region = graph->region[s->view.items[0].corner];
    link_goal(s);
    if (!look_from(s, s->start, WN_ANY_HEADING) || !s->view.count ||
        graph->region[s->view.items[0].corner] != region)
        return;
    offer_view(s, FROM_START, s->start, 0);
    uint32_t corner = 0;
    corner_label at;
    while (next_corner(s, &corner, &at) && follow_edges(s, corner, &at)) continue;
}

/* Without a graph, each corner looks around as it is reached, with the goal as one more corner. So
 * that a short query on a huge map stays local, it looks only so far, and the search starts again
 * with a longer range if the route turns out longer than that. */

enum {
    LEAST_RANGE = 256,
    RANGE_GROWTH = 4,
    CORNERS_BEFORE_FLOOD = 20000 /* then a flood checks that there is a route at all */
};

/* Returns whether to try again with a longer range. A sight that was cut is longer than the range,
 * so nothing is missed until the estimates pass it. */
static bool search_within_range(corner_search *s) {
    begin_round(s);
    s->view.cut = false;
    const wn_corner_tile *tile = wn_corner_tile_at(s->corners, s->run, s->goal);
    if (!look_from(s, s->start, WN_ANY_HEADING)) return false;
    label_of(s, wn_corner_number(tile, s->goal))->sees_goal = true;
    offer_view(s, FROM_START, s->start, 0);
    uint32_t corner = 0;
    corner_label at;
    for (int64_t taken = 0; next_corner(s, &corner, &at); taken++) {
        if (s->view.cut && at.so_far + at.ahead > s->view.range * WN_STRAIGHT) return true;
        if (at.sees_goal) return false;
        wend_cell cell = s->corners->cells.items[corner];
        if ((taken == CORNERS_BEFORE_FLOOD && !has_route(s)) || !look_from(s, cell, at.onward))
            return false;
        offer_view(s, corner, cell, at.so_far);
    }
    return s->view.cut && !wn_stopped(s->run);
}

static void search_unprepared(corner_search *s) {
    if (!wn_corners_reset(s->corners, s->run, &s->task->keep->heap, s->task->map, s->goal)) return;
    int64_t range = LEAST_RANGE + 2 * wn_manhattan(s->start, s->goal);
    for (;; range *= RANGE_GROWTH) {
        s->view.range = (int32_t)wn_min(range, INT32_MAX);
        if (!search_within_range(s) || !has_route(s)) return;
    }
}

/* The route */

static int32_t moves_between(wend_cell a, wend_cell b) {
    return (int32_t)wn_max(wn_abs(a.row - b.row), wn_abs(a.col - b.col));
}

/* A step on the shortest way across open ground that takes its diagonals first. */
WN_INLINE wend_cell step_toward(wend_cell from, wend_cell to) {
    return (wend_cell){from.row + (to.row > from.row) - (to.row < from.row),
                       from.col + (to.col > from.col) - (to.col < from.col)};
}

static bool way_is_clear(const corner_search *s) {
    const wend_map *map = s->task->map;
    for (wend_cell at = s->goal; !wn_same_cell(at, s->start);) {
        wend_cell next = step_toward(at, s->start);
        if (!wn_spend(s->run, 1) || !wn_can_step(map, at, next)) return false;
        at = next;
    }
    return true;
}

/* Counts the moves of the route found. With `end`, also writes its cells back from there. */
static int64_t trace(const corner_search *s, wend_cell *end) {
    int64_t moves = 0;
    wend_cell at = s->goal;
    for (uint32_t corner = s->last;; corner = s->memory->labels.items[corner].parent) {
        wend_cell to = corner == FROM_START ? s->start : s->corners->cells.items[corner];
        int32_t count = moves_between(at, to);
        moves += count;
        for (int32_t i = 0; end && i < count; i++, at = step_toward(at, to)) *end-- = at;
        at = to;
        if (corner == FROM_START || !wn_spend(s->run, 2 + (uint32_t)count)) break;
    }
    if (end) *end = s->start;
    return moves;
}

static void answer_with_route(const corner_search *s) {
    wend_answer *answer = s->task->answer;
    int64_t moves = trace(s, NULL);
    wend_route *route = wn_stopped(s->run) ? NULL : wn_route_begin(answer, s->run, moves);
    if (!route) return;
    trace(s, route->cells + moves);
    if (wn_stopped(s->run) || !wn_route_finish(answer, s->run, s->task->map, route)) return;
    answer->route = route;
    answer->verdict = WEND_YES;
}

/* Sets `best` and `last`, unless there is no route or the run stops. */
static void search_corners(corner_search *s) {
    wn_keep *keep = s->task->keep;
    if (!keep->octile) keep->octile = wn_heap_take_zeroed(&keep->heap, 1, sizeof(corner_memory));
    s->memory = wn_run_require(s->run, &keep->heap, keep->octile);
    if (!s->memory) return;
    /* A prepared map has all its tiles, so scans do not write to them. */
    wn_graph *graph = s->task->map->prepared;
    s->graph = graph;
    s->corners = graph ? &graph->corners : &s->memory->corners;
    if (graph) search_prepared(s);
    else search_unprepared(s);
}

void wn_shortest_octile(const wn_task *task) {
    corner_search s = {.task = task,
                       .run = task->run,
                       .start = task->query->start,
                       .goal = task->query->goals.items[0],
                       .best = WN_NO_KEY,
                       .last = FROM_START};
    bool open_goal = wn_is_open(task->map, s.goal);
    bool direct = open_goal && way_is_clear(&s);
    if (open_goal && !direct) search_corners(&s);
    if (wn_stopped(s.run)) return;
    if (direct || wn_key_exists(s.best)) answer_with_route(&s);
    else has_route(&s);
}
