#include "contest/judge/answer.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "exact/small.h"
#include "grid/map.h"
#include "shortest/plain.h"

void wn_answerer_start(wn_answerer *answerer, const wn_judge *judge) {
    *answerer = (wn_answerer){.judge = judge};
    answerer->run = wn_run_make(NULL, &answerer->meter);
}

void wn_answerer_end(wn_answerer *answerer) {
    wend_answer_destroy(answerer->answer);
    wend_solver_destroy(answerer->solver);
    wn_heap_destroy(&answerer->run.scratch);
}

static wend_status set_rules(const wn_judge *judge, const wn_case *item, wend_query *query,
                             wend_error *error) {
    WN_TRY(wend_query_set_start(query, item->start, error));
    WN_TRY(wend_query_add_goal(query, item->goal, error));
    if (judge->asks == WN_ASKS_TOURS)
        return wend_query_set_moves(query, wend_map_count(item->map, WEND_OPEN) - 1, error);
    if (judge->asks == WN_ASKS_EXACT) return wend_query_set_moves(query, item->number, error);
    return wend_query_set_max_breaks(query, item->number, error);
}

static wend_status ask_solver(wn_answerer *answerer, const wn_case *item, wend_question question,
                              wend_error *error) {
    if (!answerer->solver) WN_TRY(wend_solver_create(NULL, &answerer->solver, error));
    wend_solver_set_poll(answerer->solver, answerer->run.poll, answerer->run.poll_context);
    wend_solver_set_jobs(answerer->solver, answerer->run.jobs);
    wend_solver_set_memory_limit(answerer->solver, answerer->meter.limit);
    wend_answer_destroy(answerer->answer);
    answerer->answer = NULL;

    wend_query *query = NULL;
    WN_TRY(wend_query_create(NULL, question, &query, error));
    wend_status status = set_rules(answerer->judge, item, query, error);
    if (status == WEND_OK)
        status = wend_solve(answerer->solver, item->map, query, &answerer->answer, error);
    wend_query_destroy(query);
    if (status == WEND_OK && wend_answer_verdict(answerer->answer) == WEND_UNKNOWN)
        answerer->stopped = wend_answer_reason(answerer->answer);
    return status;
}

/* The fewest moves or breaks, or WEND_NONE. */
static wend_status find_fewest(wn_answerer *answerer, const wn_case *item, int64_t *fewest,
                               wend_error *error) {
    static const wend_reason reasons[] = {[WN_STOP_TIME_LIMIT] = WEND_REASON_TIME_LIMIT,
                                          [WN_STOP_CANCELLED] = WEND_REASON_CANCELLED,
                                          [WN_STOP_MEMORY_LIMIT] = WEND_REASON_MEMORY_LIMIT};
    wn_run *run = &answerer->run;
    wn_run_restart(run);
    *fewest = answerer->judge->asks == WN_ASKS_BREAKS
                  ? wn_fewest_breaks(run, item->map, item->start, &item->goal, 1)
                  : wn_fewest_moves(run, item->map, item->start, item->goal, item->number);
    wn_heap_rewind(&run->scratch, 0);
    if (run->stop == WN_STOP_OUT_OF_MEMORY) return wn_fail_memory(error);
    answerer->stopped = reasons[run->stop];
    return WEND_OK;
}

static wend_status answer_fewest(wn_answerer *answerer, const wn_case *item, const char **line,
                                 wend_error *error) {
    int64_t fewest;
    WN_TRY(find_fewest(answerer, item, &fewest, error));
    if (answerer->stopped) return WEND_OK;
    if (answerer->judge->asks == WN_ASKS_CELLS && fewest != WEND_NONE) fewest++;
    (void)snprintf(answerer->digits, sizeof answerer->digits, "%" PRId64, fewest);
    *line = answerer->digits;
    return WEND_OK;
}

static uint64_t word_of(const wend_map *map) {
    uint64_t word = 0;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++)
            word |= (uint64_t)wn_is_open(map, (wend_cell){row, col}) << (col * WN_SMALL_SIDE + row);
    return word;
}

/* The engine sees rows and columns swapped, which changes no length. */
static bool word_has_route(const wn_case *item, wn_cpu cpu) {
    wn_small small = {.open = item->map ? word_of(item->map) : item->word,
                      .start = item->start.col * WN_SMALL_SIDE + item->start.row,
                      .goal = item->goal.col * WN_SMALL_SIDE + item->goal.row,
                      .moves = item->number};
    return wn_small_has_route(&small, cpu);
}

wend_status wn_answer_case(wn_answerer *answerer, const wn_case *item, const char **line,
                           wend_error *error) {
    *line = NULL;
    answerer->stopped = WEND_REASON_NONE;
    if (answerer->judge->asks == WN_ASKS_EXACT && item->rows <= WN_WORD_SIDE &&
        item->cols <= WN_WORD_SIDE) {
        *line = word_has_route(item, answerer->run.cpu) ? "YES" : "NO";
        return WEND_OK;
    }
    if (wn_judge_breaks_walls(answerer->judge)) return answer_fewest(answerer, item, line, error);

    bool counts = answerer->judge->asks == WN_ASKS_TOURS;
    WN_TRY(ask_solver(answerer, item, counts ? WEND_COUNT : WEND_EXACT, error));
    if (answerer->stopped) return WEND_OK;
    if (wend_answer_verdict(answerer->answer) == WEND_NO) *line = counts ? "0" : "NO";
    else *line = counts ? wend_answer_count(answerer->answer) : "YES";
    return WEND_OK;
}

wend_status wn_explain_case(wn_answerer *answerer, const wn_case *item, const wend_answer **answer,
                            wend_error *error) {
    const wn_judge *judge = answerer->judge;
    wn_case asked = *item;
    answerer->stopped = WEND_REASON_NONE;
    *answer = NULL;
    WN_TRY(wend_map_set(item->map, item->start, WEND_OPEN, error));
    if (judge->asks == WN_ASKS_BREAKS) WN_TRY(find_fewest(answerer, item, &asked.number, error));
    if (answerer->stopped) return WEND_OK;
    WN_TRY(ask_solver(answerer, &asked, wn_judge_breaks_walls(judge) ? WEND_SHORTEST : WEND_EXACT,
                      error));
    if (!answerer->stopped) *answer = answerer->answer;
    return WEND_OK;
}
