#include "breaks/weighted/weighted.h"

#include "breaks/weighted/budget.h"
#include "breaks/weighted/curve.h"
#include "breaks/weighted/flood.h"
#include "breaks/weighted/layers.h"

/* Up to here, every layer together costs less than the search for a price. */
enum { MOST_LAYERS = 64 };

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

void wn_shortest_weighted(const wn_task *task) {
    wn_search *search = wn_search_for(task);
    if (!search) return;
    wn_leg leg = wn_whole_leg(task->query);
    if (leg.max_breaks && leg.max_breaks <= MOST_LAYERS && wn_layers_suit(search)) {
        wn_answer_by_layers(search);
        return;
    }
    wn_key key;
    task->answer->route = wn_best_route(search, &leg, &key);
    if (task->answer->route) task->answer->verdict = WEND_YES;
}

void wn_tradeoff_weighted(const wn_task *task, int64_t fewest_breaks) {
    wn_search *search = wn_search_for(task);
    if (!search) return;
    if (wn_layers_suit(search)) wn_answer_by_layers(search);
    else wn_answer_by_prices(search, fewest_breaks);
}
