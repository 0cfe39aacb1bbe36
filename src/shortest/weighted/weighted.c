#include "shortest/weighted/weighted.h"

#include "shortest/weighted/flood.h"
#include "shortest/weighted/layers.h"
#include "shortest/weighted/prices.h"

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
 * so with many it gets as long as the layers could take. With few it wins only if it ends early.
 * The same goes for a whole curve, except on terrain: there the layers cannot tell which cells are
 * too far off the way, and each covers them again. */
static int64_t patience(const wn_task *task) {
    enum { LEAST_VISITS = 1024 };
    int64_t cells = (int64_t)task->map->rows * task->map->cols;
    bool suits_layers = task->query->question == WEND_TRADEOFF && !task->map->costly_cells;
    int64_t layers = suits_layers ? 1 : wn_min(task->query->max_breaks, cells) + 1;
    int64_t tenths_of_the_map = wn_min(1 + layers * layers / 12, 3 * layers);
    return LEAST_VISITS + tenths_of_the_map * (cells / 10);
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
    run->progress.fraction = -1; /* the layers cannot tell how many of them there will be */
    wn_answer_by_layers(search);
    if (task->answer->verdict == WEND_YES || wn_stopped(run)) return;

    /* The costs were too high for the layers. A lack of memory does not lead here, since the route
     * would then depend on the limit. */
    wn_heap_rewind(&run->scratch, mark);
    wn_answer_by_prices(search, fewest_breaks);
}
