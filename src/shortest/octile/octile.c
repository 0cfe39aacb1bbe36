/* The engine for `clear` diagonals to one goal, without breaks or terrain costs. It tries the
 * direct way, then searches from corner to corner (search.h), and fills in the cells between the
 * corners. */
#include "shortest/octile/search.h"

static int32_t moves_between(wend_cell a, wend_cell b) {
    return (int32_t)wn_max(wn_abs(a.row - b.row), wn_abs(a.col - b.col));
}

/* A step on the shortest way across open ground that takes its diagonals first. */
WN_INLINE wend_cell step_toward(wend_cell from, wend_cell to) {
    return (wend_cell){from.row + (to.row > from.row) - (to.row < from.row),
                       from.col + (to.col > from.col) - (to.col < from.col)};
}

static bool way_is_clear(const wn_corner_search *s) {
    const wend_map *map = s->task->map;
    for (wend_cell at = s->goal; !wn_same_cell(at, s->start);) {
        wend_cell next = step_toward(at, s->start);
        if (!wn_spend(s->run, 1) || !wn_can_step(map, at, next)) return false;
        at = next;
    }
    return true;
}

/* Counts the moves of the route found. With `end`, also writes its cells back from there. */
static int64_t trace(const wn_corner_search *s, wend_cell *end) {
    int64_t moves = 0;
    wend_cell at = s->goal;
    for (uint32_t corner = s->last;; corner = s->memory->labels[corner].parent) {
        wend_cell to = corner == WN_FROM_START ? s->start : s->corners->cells.items[corner];
        int32_t count = moves_between(at, to);
        moves += count;
        for (int32_t i = 0; end && i < count; i++, at = step_toward(at, to)) *end-- = at;
        at = to;
        if (corner == WN_FROM_START || !wn_spend(s->run, 2 + (uint32_t)count)) break;
    }
    if (end) *end = s->start;
    return moves;
}

static void answer_with_route(const wn_corner_search *s) {
    wend_answer *answer = s->task->answer;
    int64_t moves = trace(s, NULL);
    wend_route *route = wn_stopped(s->run) ? NULL : wn_route_begin(answer, s->run, moves);
    if (!route) return;
    trace(s, route->cells + moves);
    if (wn_stopped(s->run) || !wn_route_finish(answer, s->run, s->task->map, route)) return;
    answer->route = route;
    answer->verdict = WEND_YES;
}

static void search_corners(wn_corner_search *s) {
    wn_keep *keep = s->task->keep;
    if (!keep->octile) keep->octile = wn_heap_take_zeroed(&keep->heap, 1, sizeof(wn_corner_memory));
    s->memory = wn_run_require(s->run, &keep->heap, keep->octile);
    if (!s->memory) return;
    /* A prepared map has all its tiles, so scans do not write to them. */
    wn_graph *graph = s->task->map->prepared;
    s->graph = graph;
    s->corners = graph ? &graph->corners : &s->memory->corners;
    if (graph) wn_search_prepared(s);
    else wn_search_unprepared(s);
}

void wn_shortest_octile(const wn_task *task) {
    wn_corner_search s = {.task = task,
                          .run = task->run,
                          .start = task->query->start,
                          .goal = task->query->goals.items[0],
                          .best = WN_NO_KEY,
                          .last = WN_FROM_START};
    bool open_goal = wn_is_open(task->map, s.goal);
    bool direct = open_goal && way_is_clear(&s);
    if (open_goal && !direct) search_corners(&s);
    if (wn_stopped(s.run)) return;
    if (direct || wn_key_exists(s.best)) answer_with_route(&s);
    else wn_has_route(&s);
}
