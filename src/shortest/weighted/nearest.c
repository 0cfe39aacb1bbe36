/* The route of `nearest`: the closest cells in reach become the goals of an ordinary search. */
#include "shortest/closest.h"
#include "shortest/weighted/relaxation.h"

/* How many of the leg's goals come before the end of the route. */
static size_t goals_before(const wn_leg *leg, const wend_route *route) {
    size_t count = 0;
    while (!wn_same_cell(leg->goals[count], route->cells[route->moves])) count++;
    return count;
}

/* The best route to the goals, and of those that tie, the one to the first. Found by bisection. */
static wend_route *first_best_route(wn_search *search, wn_leg leg) {
    wn_key best;
    wend_route *route = wn_best_route(search, &leg, &best);
    if (!route) return NULL;
    size_t worse = 0; /* so many goals are known not to tie */
    for (size_t before = goals_before(&leg, route); worse < before;) {
        leg.goal_count = worse + (before - worse + 1) / 2;
        wn_key key;
        wend_route *other = wn_best_route(search, &leg, &key);
        if (!other) return NULL;
        bool ties = wn_key_equal(key, best);
        if (ties) before = goals_before(&leg, other);
        else worse = leg.goal_count;
        wn_route_release(search->answer, ties ? route : other);
        if (ties) route = other;
    }
    return route;
}

wend_route *wn_nearest_route(const wn_task *task) {
    wn_search *search = wn_search_for(task);
    wn_leg leg = wn_whole_leg(task->query);
    uint64_t *plane = search ? wn_take_reach_plane(task) : NULL;
    wn_cells closest = {0};
    if (!plane || !wn_find_closest(task, plane, wn_flood_reach(task, plane), &closest)) return NULL;
    leg.goals = closest.items;
    leg.goal_count = closest.count;
    return first_best_route(search, leg);
}
