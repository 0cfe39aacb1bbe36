#include "support/alone.h"

#include "query/solve/solver.h"
#include "shortest/weighted/search.h"
#include "support/cheapest.h"

static wend_answer *run_alone(const wend_map *map, const wend_query *query, general_search search,
                              uint64_t *work) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_keep keep = {.heap = wn_heap_make(NULL, NULL)};
    wend_answer *answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    require(answer);
    wn_task task = {map, &answer->query, answer, &run, &keep, NULL};
    int64_t fewest_breaks = wn_check_reach(&task);
    if (search == BY_LAYERS) wn_answer_by_layers(wn_search_for(&task));
    else wn_answer_by_relaxation(wn_search_for(&task), fewest_breaks);
    wn_heap_destroy(&keep.heap);
    wn_heap_destroy(&run.scratch);
    *work = run.progress.work;
    return answer;
}

wend_answer *solve_alone(const wend_map *map, const wend_query *query, general_search search) {
    uint64_t work = 0;
    return run_alone(map, query, search, &work);
}

uint64_t work_alone(const wend_map *map, const wend_query *query, general_search search) {
    uint64_t work = 0;
    wend_answer_destroy(run_alone(map, query, search, &work));
    return work;
}

uint64_t work_to_solve(const wend_map *map, const wend_query *query) {
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_solve(solver, map, query, &answer, NULL));
    assert_int_equal(wend_answer_verdict(answer), WEND_YES);
    uint64_t work = solver->run.progress.work;
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    return work;
}

void assert_each_search_cheapest(const wend_map *map, const wend_answer *answer) {
    if (wend_answer_verdict(answer) != WEND_YES) return;
    for (general_search search = BY_RELAXATION; search <= BY_LAYERS; search++) {
        wend_answer *alone = solve_alone(map, wend_answer_query(answer), search);
        assert_cheapest(map, alone);
        wend_answer_destroy(alone);
    }
}

void assert_right_answer(wend_map *map, wend_query *query) {
    wend_answer *answer = solve(map, query);
    assert_cheapest(map, answer);
    assert_each_search_cheapest(map, answer);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}
