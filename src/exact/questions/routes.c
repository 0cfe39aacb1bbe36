/* Lists routes or draws them, one at a time. */
#include "exact/questions/routes.h"
#include "exact/exact.h"
#include "exact/general/census.h"
#include "exact/general/reasons.h"

struct wn_listing {
    wn_prepared prepared;
    wn_census *census; /* NULL if the only route stands still */
    wn_random random;
    int64_t listed;
    int64_t most;
};

static wn_listing *open_listing(const wn_task *task, int64_t most) {
    wn_listing *listing = wn_take(task->run, 1, sizeof *listing);
    if (!listing) return NULL;
    *listing = (wn_listing){.random = {(uint64_t)task->query->seed}, .most = most};
    const wn_preparation state = wn_prepare_query(task, &listing->prepared);
    if (state == WN_NEEDS_ENGINES) listing->census = wn_census_open(&listing->prepared);
    return state == WN_STANDS_STILL || listing->census ? listing : NULL;
}

static int64_t routes_asked(const wend_query *query) {
    return query->sample == WEND_NONE ? query->limit : query->sample;
}

wn_listing *wn_listing_open(const wn_task *task) {
    return open_listing(task, routes_asked(task->query));
}

static bool find_next(wn_listing *listing, wn_path *path) {
    const bool samples = listing->prepared.task.query->sample != WEND_NONE;
    *path = (wn_path){0};
    if (listing->listed == listing->most) return false;
    if (!listing->census) return samples || !listing->listed;
    const int64_t left = listing->most - listing->listed;
    if (samples ? wn_census_draw(listing->census, &listing->random, left, path)
                : wn_census_next(listing->census, path))
        return true;
    if (!listing->listed && !wn_stopped(listing->prepared.task.run))
        wn_explain_by_search(&listing->prepared);
    return false;
}

wend_route *wn_listing_next(wn_listing *listing, wend_answer *answer) {
    const wn_prepared *prepared = &listing->prepared;
    wn_path path;
    if (!find_next(listing, &path)) return NULL;
    wend_route *route = wn_route_of_path(prepared, &prepared->region, path, answer);
    if (!route) return NULL;
    answer->at_least = ++listing->listed == listing->most && answer->query.sample == WEND_NONE;
    return wn_route_drop_unwanted(answer, route);
}

bool wn_add_route(const wn_task *task, wend_route *route) {
    wend_answer *answer = task->answer;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!route || !WN_RESERVE_IN(task->run, &answer->heap, &answer->routes, 1)) return false;
    answer->routes.items[answer->routes.count++] = route;
    answer->route = answer->routes.items[0];
    return true;
}

int64_t wn_collect_routes(const wn_task *task, int64_t most, int64_t most_kept) {
    wn_listing *listing = open_listing(task, most);
    wn_path path;
    while (listing && listing->listed < most_kept &&
           wn_add_route(task, wn_listing_next(listing, task->answer))) {
    }
    if (listing && listing->listed == most_kept)
        while (find_next(listing, &path)) listing->listed++;
    return listing ? listing->listed : 0;
}

bool wn_give_count(const wn_task *task, int64_t count) {
    wend_answer *answer = task->answer;
    answer->count = wn_answer_count_text(answer, task->run, count);
    if (!answer->count) wn_answer_forget_no(answer);
    return answer->count;
}

void wn_solve_routes(const wn_task *task) {
    const int64_t most = routes_asked(task->query), count = wn_collect_routes(task, most, most);
    const bool is_whole = !wn_stopped(task->run) && (int64_t)task->answer->routes.count == count;
    if (is_whole && (task->query->sample != WEND_NONE || wn_give_count(task, count)) && count)
        task->answer->verdict = WEND_YES;
}
