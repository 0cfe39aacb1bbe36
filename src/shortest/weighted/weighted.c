/* The weighted engine, for any breaks, goals, terrain costs, break cost and diagonals. It has two
 * exact methods, and gives the first a limited number of visits before it turns to the second.
 *
 *   Lagrangian relaxation stays near the best routes. budget.c answers one budget and curve.c a
 *   whole tradeoff, each with a backward A* bound (bound.c) and a label-setting search (labels.c).
 *
 *   A route, or a part of one, that may break no wall needs no relaxation: see no_breaks.c.
 *
 *   Layered Dijkstra (layers.c) covers the whole map for each break, but is about four times as
 *   fast at each cell. */
#include "shortest/weighted/relaxation.h"

static wn_search *make_search(wn_heap *heap) {
    wn_search *search = wn_heap_take_zeroed(heap, 1, sizeof *search);
    for (uint64_t cost = 1; search && cost <= WEND_MAX_COST; cost++) {
        search->step_keys[cost - 1][0] = wn_key_of(cost, 0);
        search->step_keys[cost - 1][1] = wn_key_of(0, cost);
    }
    return search;
}

wn_search *wn_search_for(const wn_task *task) {
    wn_keep *keep = task->keep;
    if (!keep->weighted) keep->weighted = make_search(&keep->heap);
    wn_search *search = wn_run_require(task->run, &keep->heap, keep->weighted);
    if (!search) return NULL;
    search->map = task->map;
    search->answer = task->answer;
    search->run = task->run;
    search->heap = &keep->heap;
    search->diagonal = task->query->diagonal;
    search->visits_left = INT64_MAX;
    search->break_key = wn_key_of((uint64_t)task->query->break_cost, 0);
    search->break_key.low++;
    return search;
}

/* How many visits the relaxation gets. Its work hardly grows with the breaks, so with many it gets
 * as long as the layers could take. With few it wins only if it ends early. The same goes for a
 * whole tradeoff, except on terrain: there the layers cannot tell which cells are too far off the
 * way, and each covers them again. */
static int64_t visit_limit(const wn_task *task) {
    enum { LEAST_VISITS = 1024 };
    int64_t cells = (int64_t)task->map->rows * task->map->cols;
    bool suits_layers = task->query->question == WEND_TRADEOFF && !task->map->costly_cells;
    int64_t layers = suits_layers ? 1 : wn_min(task->query->max_breaks, cells) + 1;
    int64_t tenths_of_the_map = wn_min(1 + layers * layers / 12, 3 * layers);
    return LEAST_VISITS + tenths_of_the_map * (cells / 10);
}

void wn_answer_by_relaxation(wn_search *search, int64_t fewest_breaks) {
    wend_answer *answer = search->answer;
    wn_leg leg = wn_whole_leg(&answer->query);
    bool is_tradeoff = answer->query.question == WEND_TRADEOFF;
    wn_key key;
    if (!is_tradeoff) answer->route = wn_best_route(search, &leg, &key);
    if (is_tradeoff ? wn_add_curve(search, leg, fewest_breaks) : answer->route != NULL)
        answer->verdict = WEND_YES;
}

void wn_answer_weighted(const wn_task *task, int64_t fewest_breaks) {
    WN_ASSERT(0 <= fewest_breaks && fewest_breaks <= task->query->max_breaks);
    wn_search *search = wn_search_for(task);
    if (!search) return;
    wn_run *run = task->run;
    uint64_t mark = wn_heap_mark(&run->scratch);
    search->visits_left = visit_limit(task);
    wn_answer_by_relaxation(search, fewest_breaks);
    if (task->answer->verdict == WEND_YES || wn_stopped(run)) return;

    wn_heap_rewind(&run->scratch, mark);
    search->visits_left = INT64_MAX;
    run->progress.fraction = -1; /* the layers cannot tell how many of them there will be */
    wn_answer_by_layers(search);
    if (task->answer->verdict == WEND_YES || wn_stopped(run)) return;

    /* The costs were too high for the layers. A lack of memory does not lead here, since the route
     * would then depend on the limit. */
    wn_heap_rewind(&run->scratch, mark);
    wn_answer_by_relaxation(search, fewest_breaks);
}
