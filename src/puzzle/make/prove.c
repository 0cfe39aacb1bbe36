/* Asks wend's engines, as `wend count --at-most 2` would on the very text and rules that a user
 * gets. Only their count is used, which is the same however they find it. */
#include <string.h>

#include "puzzle/level.h"
#include "puzzle/make/maker.h"
#include "wend/reader.h"

/* Several seconds of it, which few boards of any size need. */
static const uint64_t most_work = UINT64_C(1) << 31;

static wend_poll_result poll_within_cap(void *context, const wend_progress *progress) {
    wn_run *run = context;
    return wn_run_poll(run) && wend_progress_work(progress) <= most_work ? WEND_CONTINUE
                                                                         : WEND_STOP_CANCELLED;
}

/* False without memory. */
static bool ask(const wn_maker *maker, const wend_level *level, wend_answer **answer) {
    const wend_allocator *allocator = &maker->run->scratch.allocator;
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_status status = wend_reader_from_memory(allocator, "the level", level->map,
                                                 strlen(level->map), NULL, &reader, NULL);
    if (status == WEND_OK) status = wend_reader_next(reader, &map, NULL);
    if (status == WEND_OK) status = wend_query_create(allocator, WEND_COUNT, &query, NULL);
    if (status == WEND_OK) status = wend_query_set(query, "at-most", "2", NULL);
    for (int i = 0; i < level->rule_count && status == WEND_OK; i++)
        status = wend_query_set(query, level->rules[i].name, level->rules[i].value, NULL);
    wend_solver_set_poll(maker->engines, poll_within_cap, maker->run);
    if (status == WEND_OK) status = wend_solve(maker->engines, map, query, answer, NULL);
    wend_solver_set_poll(maker->engines, maker->run->poll, maker->run->poll_context);
    wend_query_destroy(query);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    WN_ASSERT(status == WEND_OK || status == WEND_ERROR_MEMORY);
    return status == WEND_OK;
}

wn_solutions wn_ask_engines(wn_maker *maker, const wn_draft *draft) {
    wn_run *run = maker->run;
    wend_level *level =
        wn_run_require(run, &run->scratch, wn_level_make(&run->scratch, maker->spec, draft));
    wend_answer *answer = NULL;
    if (level &&
        (!ask(maker, level, &answer) || wend_answer_reason(answer) == WEND_REASON_MEMORY_LIMIT))
        (void)wn_run_require(run, &run->scratch, NULL);
    wn_solutions found = wend_answer_verdict(answer) == WEND_UNKNOWN
                             ? WN_NOT_SOLVED
                             : (wn_solutions)wend_answer_route_count(answer);
    wend_answer_destroy(answer);
    wn_release(run, level);
    return found;
}
