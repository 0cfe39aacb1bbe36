#include "breaks/weighted/weighted.h"

#include "breaks/weighted/flood.h"
#include "breaks/weighted/layers.h"
#include "breaks/weighted/prices.h"

int64_t wn_check_reach(const wn_task *task) {
    wn_search *search = wn_search_for(task);
    if (!search) return WEND_NONE;
    wn_leg leg = wn_whole_leg(task->query);
    int64_t fewest = wn_flood_fewest_breaks(search, &leg);
    if (fewest != WEND_NONE && fewest <= leg.max_breaks) return fewest;
    if (task->query->nearest && !wn_stopped(task->run))
        task->answer->nearest = wn_nearest_route(task);
    if (!wn_stopped(task->run)) wn_answer_out_of_reach(task->answer, fewest);
    return WEND_NONE;
}

/* How many visits the search by prices gets before the layers take over. It stays near the best
 * route, but a visit costs it as much as four cost a layer. Its work hardly grows with the breaks,
 * so with many it gets as long as the layers could take. With few, or for a whole curve, it wins
 * only if it ends early. */
static int64_t patience(const wn_task *task) {
    enum { LEAST_VISITS = 1024 };
    int64_t cells = (int64_t)task->map->rows * task->map->cols;
    int64_t breaks = task->query->question == WEND_TRADEOFF ? 0 : task->query->max_breaks;
    int64_t layers = wn_min(breaks, cells) + 1;
    return LEAST_VISITS + wn_min(12 + layers * layers, 36 * layers) / 12 * (cells / 10);
}

void wn_answer_weighted(const wn_task *task, int64_t fewest_breaks) {
    wn_search *search = wn_search_for(task);
    if (!search) return;
    wn_run *run = task->run;
    uint64_t mark = wn_heap_mark(&run->scratch);
    search->visits_left = patience(task);
    wn_answer_by_prices(search, fewest_breaks);
    if (task->answer->verdict == WEND_YES || wn_stopped(run)) return;

    wn_heap_rewind(&run->scratch, mark);
    search->visits_left = INT64_MAX;
    wn_answer_by_layers(search);
    if (task->answer->verdict == WEND_YES || !wn_run_resume_after_memory_limit(run)) return;

    /* The costs or the map were too large for the layers. */
    wn_heap_rewind(&run->scratch, mark);
    wn_answer_by_prices(search, fewest_breaks);
}
