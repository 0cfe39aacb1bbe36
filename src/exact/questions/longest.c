/* Finds the longest route, which is the longest route through each part, put end to end. */
#include "exact/exact.h"

#include "exact/general/general.h"
#include "exact/portfolio/portfolio.h"

static void improve(wn_portfolio *portfolio) {
    wn_portfolio_show_progress(portfolio);
    while (wn_portfolio_best(portfolio) < wn_portfolio_at_most(portfolio)) {
        wn_portfolio_want_records(portfolio);
        if (!wn_portfolio_step(portfolio)) break;
        wn_portfolio_show_progress(portfolio);
    }
    wn_portfolio_rest(portfolio);
}

/* If memory runs out, the answer keeps its shortest route. */
static void replace_route(const wn_task *task, const wn_portfolio *portfolio) {
    wend_answer *answer = task->answer;
    wend_route *best = wn_route_begin(answer, task->run, wn_portfolio_best(portfolio));
    if (!best) return;
    wn_portfolio_longest_route(portfolio, best->cells);
    if (!wn_route_finish(answer, task->run, task->map, best)) return;
    wn_route_release(answer, answer->route);
    answer->route = best;
}

static void solve_plain(const wn_task *task) {
    wend_answer *answer = task->answer;
    wend_route *shortest = wn_take_shortest(task);
    if (!shortest) return;
    answer->route = shortest;
    answer->at_most = wn_crude_bound(task, shortest);

    wn_portfolio portfolio;
    if (shortest->moves < answer->at_most) {
        if (!wn_portfolio_of_map(&portfolio, task, shortest)) return;
        improve(&portfolio);
        answer->at_most = wn_portfolio_at_most(&portfolio);
        if (wn_portfolio_best(&portfolio) > shortest->moves) replace_route(task, &portfolio);
    }
    if (answer->route->moves == answer->at_most) answer->verdict = WEND_YES;
}

void wn_solve_longest(const wn_task *task) {
    if (wn_is_open_ended(task)) wn_solve_open_ended(task);
    else (wn_is_plain(task) ? solve_plain : wn_general_longest)(task);
}
