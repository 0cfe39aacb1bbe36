/* A* from corner to corner: see corners.h for why that finds a shortest route.
 *
 * On a prepared map the sights are listed, and landmarks sharpen the estimate. Otherwise each
 * corner looks around as it is reached, with the goal as one more corner. So that a short query on
 * a huge map stays local, it looks only so far, and starts again with a longer range if the route
 * turns out longer than that. Either way, time goes with the corners near the route and not with
 * the cells. */
#include "breaks/octile/octile.h"

#include "breaks/octile/graph.h"
#include "breaks/weighted/queue.h"
#include "breaks/weighted/weighted.h"

#define FROM_START UINT32_MAX

enum {
    LEAST_RANGE = 256,
    RANGE_GROWTH = 4,
    CORNERS_BEFORE_DOUBT = 20000 /* then a flood checks that there is a route at all */
};

typedef struct visit {
    int64_t so_far;
    int64_t ahead;
    uint32_t parent;
    uint16_t round; /* the rest is stale unless this is the search's */
    uint8_t onward;
    bool sees_goal;
} visit;

/* Stays in the solver. */
typedef struct memory {
    wn_corners corners;
    wn_queue queue;
    visit *visits; /* by corner */
    size_t visit_count;
    size_t visit_capacity;
    uint16_t round;
} memory;

typedef struct search {
    const wn_task *task;
    wn_run *run;
    memory *memory;
    const wn_graph *graph; /* NULL on a map that is not prepared */
    wn_corners *corners;
    wn_view view;
    wend_cell start;
    wend_cell goal;
    wn_bearings goal_bearings;
    wn_key best;   /* the length of the best route so far, in the high word */
    uint32_t last; /* its last corner */
    bool reach_is_checked;
} search;

/* Makes room for the corners known so far, and for more entries in the queue. */
static bool make_room(search *s, size_t entries) {
    memory *m = s->memory;
    wn_heap *heap = &s->task->keep->heap;
    size_t count = s->corners->cells.count;
    if (WN_UNLIKELY(count > m->visit_count)) {
        visit *visits = wn_heap_grow(heap, m->visits, &m->visit_capacity, count, sizeof *visits);
        if (!visits) return wn_run_require(s->run, heap, NULL);
        m->visits = visits;
        for (; m->visit_count < count; m->visit_count++) {
            if (!wn_spend(s->run, 1)) return false;
            visits[m->visit_count].round = 0;
        }
    }
    return wn_queue_reserve(&m->queue, s->run, heap, entries);
}

static void begin_round(search *s) {
    memory *m = s->memory;
    if (++m->round == 0) {
        m->round = 1;
        m->visit_count = 0;
    }
    wn_queue_clear(&m->queue);
    s->best = WN_NO_KEY;
}

WN_INLINE visit *visit_of(search *s, uint32_t corner) {
    visit *at = &s->memory->visits[corner];
    if (at->round == s->memory->round) return at;
    int64_t ahead = wn_octile(s->corners->cells.items[corner], s->goal);
    if (s->graph)
        for (int i = 0; i < WN_LANDMARKS; i++)
            ahead =
                wn_max(ahead, wn_abs(s->graph->bearings[corner].to[i] - s->goal_bearings.to[i]));
    *at = (visit){.so_far = WN_FAR, .ahead = ahead, .round = s->memory->round};
    return at;
}

WN_INLINE void offer(search *s, uint32_t parent, uint32_t corner, int64_t so_far, unsigned onward) {
    visit *at = visit_of(s, corner);
    if (so_far >= at->so_far) return;
    at->so_far = so_far;
    at->parent = parent;
    at->onward = (uint8_t)onward;
    wn_queue_push(&s->memory->queue, (wn_key){0, (uint64_t)(so_far + at->ahead)}, (wend_cell){0, 0},
                  corner);
}

static bool look_from(search *s, wend_cell cell, unsigned headings) {
    s->view.count = 0;
    return wn_look_around(s->corners, s->run, cell, headings, &s->view) &&
           make_room(s, s->view.count);
}

static void offer_view(search *s, uint32_t parent, wend_cell from, int64_t so_far) {
    for (const wn_sight *sight = s->view.items; sight != s->view.items + s->view.count; sight++) {
        wend_cell cell = s->corners->cells.items[sight->corner];
        offer(s, parent, sight->corner, so_far + wn_octile(from, cell),
              wn_onward(sight->headings, wn_blocked_diagonals(s->task->map, cell)));
    }
}

/* Takes the next corner that could still shorten the route. */
WN_INLINE bool next_corner(search *s, uint32_t *corner, visit *at) {
    wn_entry entry;
    do {
        if (!wn_queue_pop(&s->memory->queue, s->run, &s->best, &entry)) return false;
        *corner = entry.note;
        *at = s->memory->visits[entry.note];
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

/* Marks the corners in the goal's view, and works out the goal's bearings from theirs. */
static void link_goal(search *s) {
    const wn_graph *graph = s->graph;
    const wn_tile *tile = wn_tile_at(s->corners, s->run, s->goal);
    for (int i = 0; i < WN_LANDMARKS; i++) s->goal_bearings.to[i] = WN_FAR;
    for (size_t k = 0; k < s->view.count; k++) {
        uint32_t corner = s->view.items[k].corner;
        int64_t length = wn_octile(graph->corners.cells.items[corner], s->goal);
        for (int i = 0; i < WN_LANDMARKS; i++) {
            int64_t known = graph->bearings[corner].to[i];
            s->goal_bearings.to[i] = wn_min(s->goal_bearings.to[i], known + length);
        }
    }
    if (wn_is_corner(tile, s->goal))
        s->goal_bearings = graph->bearings[wn_corner_number(tile, s->goal)];
    if (graph->region[s->view.items[0].corner] != graph->largest_region)
        s->goal_bearings = (wn_bearings){{0}};
    for (size_t k = 0; k < s->view.count; k++)
        visit_of(s, s->view.items[k].corner)->sees_goal = true;
}

static void search_prepared(search *s) {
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
    visit at;
    while (next_corner(s, &corner, &at)) {
        const wn_edge *edge = graph->edges + graph->first_edge[corner];
        const wn_edge *end = graph->edges + graph->first_edge[corner + 1];
        if (!wn_spend(s->run, 12 + (size_t)(end - edge)) ||
            !wn_queue_reserve(&s->memory->queue, s->run, &s->task->keep->heap,
                              (size_t)(end - edge)))
            return;
        for (; edge < end; edge++)
            if (!(edge->headings & ~at.onward))
                offer(s, corner, edge->to, at.so_far + wn_edge_length(edge), edge->onward);
    }
}

/* False if the query has its no, or the run has stopped. */
static bool has_route(search *s) {
    if (s->reach_is_checked) return true;
    s->reach_is_checked = true;
    return wn_check_reach(s->task) != WEND_NONE;
}

/* Returns whether to try again with a longer range. A sight that was cut is longer than the range,
 * so nothing is missed until the estimates pass it. */
static bool search_within_range(search *s) {
    begin_round(s);
    s->view.cut = false;
    const wn_tile *tile = wn_tile_at(s->corners, s->run, s->goal);
    if (!look_from(s, s->start, WN_ANY_HEADING)) return false;
    visit_of(s, wn_corner_number(tile, s->goal))->sees_goal = true;
    offer_view(s, FROM_START, s->start, 0);
    uint32_t corner = 0;
    visit at;
    for (int64_t taken = 0; next_corner(s, &corner, &at); taken++) {
        if (s->view.cut && at.so_far + at.ahead > s->view.range * WN_STRAIGHT) return true;
        if (at.sees_goal) return false;
        wend_cell cell = s->corners->cells.items[corner];
        if ((taken == CORNERS_BEFORE_DOUBT && !has_route(s)) || !look_from(s, cell, at.onward))
            return false;
        offer_view(s, corner, cell, at.so_far);
    }
    return s->view.cut && !wn_stopped(s->run);
}

static void search_unprepared(search *s) {
    if (!wn_corners_reset(s->corners, s->run, &s->task->keep->heap, s->task->map, s->goal)) return;
    int64_t range = LEAST_RANGE + 2 * wn_manhattan(s->start, s->goal);
    for (;; range *= RANGE_GROWTH) {
        s->view.range = (int32_t)wn_min(range, INT32_MAX);
        if (!search_within_range(s) || !has_route(s)) return;
    }
}

static int32_t moves_between(wend_cell a, wend_cell b) {
    return (int32_t)wn_max(wn_abs(a.row - b.row), wn_abs(a.col - b.col));
}

/* A step on the shortest way across open ground that takes its diagonals first. */
WN_INLINE wend_cell step_toward(wend_cell from, wend_cell to) {
    return (wend_cell){from.row + (to.row > from.row) - (to.row < from.row),
                       from.col + (to.col > from.col) - (to.col < from.col)};
}

static bool way_is_clear(const search *s) {
    const wend_map *map = s->task->map;
    for (wend_cell at = s->goal; !wn_same_cell(at, s->start);) {
        wend_cell next = step_toward(at, s->start);
        if (!wn_spend(s->run, 1) || !wn_is_open(map, next) ||
            !wn_is_open(map, (wend_cell){at.row, next.col}) ||
            !wn_is_open(map, (wend_cell){next.row, at.col}))
            return false;
        at = next;
    }
    return true;
}

/* Counts the moves of the route that was found. With `end`, also writes its cells back from there.
 */
static int64_t trace(const search *s, wend_cell *end) {
    int64_t moves = 0;
    wend_cell at = s->goal;
    for (uint32_t corner = s->last;; corner = s->memory->visits[corner].parent) {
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

static void answer_with_route(const search *s) {
    wend_answer *answer = s->task->answer;
    int64_t moves = trace(s, NULL);
    wend_route *route = wn_stopped(s->run) ? NULL : wn_route_begin(answer, s->run, moves);
    if (!route) return;
    trace(s, route->cells + moves);
    if (wn_stopped(s->run) || !wn_route_finish(answer, s->run, s->task->map, route)) return;
    answer->route = route;
    answer->verdict = WEND_YES;
}

static void search_corners(search *s) {
    wn_keep *keep = s->task->keep;
    if (!keep->octile) keep->octile = wn_heap_take_zeroed(&keep->heap, 1, sizeof(memory));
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
    search s = {.task = task,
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
