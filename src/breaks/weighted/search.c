#include "breaks/weighted/search.h"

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
    search->break_key = wn_key_of((uint64_t)task->query->break_cost, 0);
    search->break_key.low++;
    return search;
}

wn_leg wn_whole_leg(const wend_query *query) {
    return (wn_leg){query->start, query->goals.items, query->goals.count, query->max_breaks};
}

bool wn_add_option(wn_search *search, wend_route *route, size_t *capacity) {
    if (!route) return false;
    wend_answer *answer = search->answer;
    wend_route **options = wn_heap_grow(&answer->heap, answer->options, capacity,
                                        answer->option_count + 1, sizeof(wend_route *));
    if (!options) return wn_run_require(search->run, &answer->heap, NULL);
    answer->options = options;
    options[answer->option_count++] = route;
    return true;
}
