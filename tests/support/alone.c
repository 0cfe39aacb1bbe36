#include "support/alone.h"

#include "breaks/weighted/layers.h"
#include "breaks/weighted/prices.h"
#include "breaks/weighted/weighted.h"
#include "support/cheapest.h"

wend_answer *solve_alone(const wend_map *map, const wend_query *query, general_search search) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_keep keep = {.heap = wn_heap_make(NULL, NULL)};
    wend_answer *answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    require(answer);
    wn_task task = {map, &answer->query, answer, &run, &keep};
    int64_t fewest_breaks = wn_check_reach(&task);
    if (search == BY_LAYERS) wn_answer_by_layers(wn_search_for(&task));
    else wn_answer_by_prices(wn_search_for(&task), fewest_breaks);
    wn_heap_destroy(&keep.heap);
    wn_heap_destroy(&run.scratch);
    return answer;
}

void assert_each_search_cheapest(const wend_map *map, const wend_answer *answer) {
    if (wend_answer_verdict(answer) != WEND_YES) return;
    for (general_search search = BY_PRICES; search <= BY_LAYERS; search++) {
        wend_answer *alone = solve_alone(map, wend_answer_query(answer), search);
        assert_cheapest(map, alone);
        wend_answer_destroy(alone);
    }
}
