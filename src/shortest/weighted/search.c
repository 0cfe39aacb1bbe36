#include "shortest/weighted/search.h"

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

wn_bounding_box wn_box_around(const wend_cell *cells, size_t count) {
    wn_bounding_box box = {cells[0], cells[0]};
    for (const wend_cell *cell = cells; cell < cells + count; cell++) {
        if (cell->row < box.least.row) box.least.row = cell->row;
        if (cell->col < box.least.col) box.least.col = cell->col;
        if (cell->row > box.most.row) box.most.row = cell->row;
        if (cell->col > box.most.col) box.most.col = cell->col;
    }
    return box;
}
