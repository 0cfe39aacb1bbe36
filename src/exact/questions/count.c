/* Counts routes, and shows them if they are one or two. A count that may stop early lists them, a
 * plain one multiplies the counts of its blocks, and any other is a tally. */
#include <string.h>

#include "exact/exact.h"
#include "exact/general/census.h"
#include "exact/general/reasons.h"
#include "exact/portfolio/portfolio.h"
#include "exact/questions/plain_count.h"
#include "exact/questions/routes.h"

enum { MOST_SHOWN = 2, MOST_COUNTED_BY_LISTING = 100 };

static void drop_routes(wend_answer *answer) {
    while (answer->routes.count)
        wn_route_release(answer, answer->routes.items[--answer->routes.count]);
    answer->route = NULL;
}

static void count_by_listing(const wn_task *task) {
    wend_answer *answer = task->answer;
    const int64_t most = task->query->at_most, most_kept = task->query->no_route ? 0 : MOST_SHOWN;
    int64_t count = wn_collect_small_fills(task, most, most_kept);
    if (count == WEND_NONE) count = wn_collect_routes(task, most, most_kept);
    const bool is_counted = count && !wn_stopped(task->run) && wn_give_count(task, count);
    if (count > MOST_SHOWN) drop_routes(answer);
    answer->at_least = is_counted && count == task->query->at_most;
}

static void count_still_route(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_length_count *only =
        task->query->by_moves ? wn_answer_take(answer, task->run, 1, sizeof *only) : NULL;
    if (wn_stopped(task->run) || !wn_give_count(task, 1) || !only) return;
    *only = (wn_length_count){0, answer->count};
    answer->by_moves = only;
    answer->by_moves_count = 1;
}

static void count_by_tally(const wn_task *task) {
    wn_prepared prepared;
    const wn_preparation state = wn_prepare_query(task, &prepared);
    if (state == WN_STANDS_STILL) count_still_route(task);
    if (state == WN_NEEDS_ENGINES && wn_tally(&prepared) && strcmp(task->answer->count, "0") == 0)
        wn_explain_by_search(&prepared);
}

/* The count stands even if a limit keeps its routes from being found. */
static void show_routes(const wn_task *task) {
    wend_answer *answer = task->answer;
    const int64_t count = answer->count[1] ? INT64_MAX : answer->count[0] - '0';
    if (count > MOST_SHOWN || task->query->no_route || answer->routes.count) return;
    wn_heap_rewind(&task->run->scratch, 0);
    if (count == 1 && wn_is_plain(task) && wn_lengths_asked(task).least == 0)
        wn_add_route(task, wn_take_shortest(task));
    else wn_collect_routes(task, count, count);
    answer->at_least = false;
    if ((int64_t)answer->routes.count < count) drop_routes(answer);
}

void wn_solve_count(const wn_task *task) {
    const wend_query *query = task->query;
    wend_answer *answer = task->answer;
    if (query->at_most != WEND_NONE && query->at_most <= MOST_COUNTED_BY_LISTING)
        count_by_listing(task);
    else if (wn_is_plain(task) && !query->max_breaks && query->at_most == WEND_NONE &&
             query->moves != WN_MOVES_RANGE)
        wn_count_plain(task);
    else count_by_tally(task);
    if (answer->verdict == WEND_NO) {
        if (!answer->count) wn_give_count(task, 0);
    } else if (answer->count) {
        show_routes(task);
        answer->verdict = WEND_YES;
    }
}
