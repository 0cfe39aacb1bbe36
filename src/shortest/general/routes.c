/* `shortest` and `tradeoff` by the general search, with the reason for a no, the cells in reach and
 * the nearest of them. */
#include "shortest/closest.h"
#include "shortest/general/budgets.h"
#include "shortest/general/general.h"

static wend_route *route_of_label(const wn_task *task, const wn_state_search *search,
                                  uint32_t number) {
    wn_run *run = task->run;
    double cost = wn_label_at(search, number)->cost, length = 0;
    if (cost >= DBL_MAX) wn_run_stop(run, WN_STOP_OVERFLOW);
    int64_t moves = -1;
    for (uint32_t at = number; at && wn_spend(run, 4); at = wn_label_at(search, at)->before)
        moves++;
    wend_route *route = wn_stopped(run) ? NULL : wn_route_begin(task->answer, run, moves);
    bool may_link_past_walls = task->map->thin_wall_count && search->space.links.count;
    uint64_t *linked =
        may_link_past_walls ? wn_take_zeroed(run, wn_words_for(moves + 1), sizeof *linked) : NULL;
    if (!route) return NULL;
    wn_route_state after = {0};
    for (int64_t i = moves; i >= 0; i--, number = wn_label_at(search, number)->before) {
        if (!wn_spend(run, 8)) return NULL;
        wn_route_state state = wn_state_at(search, number);
        route->cells[i] = state.cell;
        if (i < moves) length += sqrt((double)wn_squared_distance(state.cell, after.cell));
        /* A move that paid for no thin wall either met none, or was a link. */
        if (i < moves && linked && after.breaks - state.breaks == wn_is_wall(task->map, after.cell))
            wn_set_bit(linked, i + 1);
        after = state;
    }
    if (!wn_route_finish_linked(task->answer, run, task->map, route, linked)) return NULL;
    wn_release(run, linked);
    route->cost = cost;
    if (route->metres >= 0) route->metres = length * task->map->scale[WEND_SCALE_RESOLUTION];
    return route;
}

static void explain_out_of_reach(const wn_task *task, int64_t breaks_needed) {
    const wend_query *query = task->query;
    wn_answer_out_of_reach(task->answer, breaks_needed);
    if (breaks_needed == WEND_NONE &&
        (query->steps.count || query->one_way || query->keys.count || query->via.count))
        wn_answer_explain(task->answer, WEND_REASON_UNREACHABLE,
                          "the rules allow no way %sto %s, however many walls are broken",
                          query->via.count ? "through the checkpoints " : "",
                          query->goals.count > 1 ? "any goal" : "the goal");
}

/* More breaks open more states, so counting them may not fit where the proof of the no did. */
static void explain_no_route(const wn_task *task, wn_state_search *spare) {
    const wend_query *query = task->query;
    bool may_break_more = query->max_breaks != WEND_ANY_BREAKS && query->size == 1;
    int64_t needed =
        may_break_more && !query->length_only ? wn_fewest_breaks(task, spare) : WEND_NONE;
    if (!query->length_only && !wn_stopped(task->run)) explain_out_of_reach(task, needed);
    else if (wn_run_resume_after_memory_limit(task->run))
        wn_answer_explain(task->answer, WEND_REASON_EXHAUSTED, "a complete search found none");
}

/* The most checkpoints that any route of a finished search has passed. */
static uint32_t most_passed(const wn_state_search *search) {
    uint32_t most = 0;
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end && wn_spend(search->run, 2);
         number++) {
        wn_route_state state = wn_state_at(search, number);
        if (state.cost >= 0 && state.passed > most) most = state.passed;
    }
    return most;
}

static wn_word_range mark_reach(const wn_state_search *search, uint32_t passed, uint64_t *plane) {
    wn_word_range marked = {INT64_MAX, 0};
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end && wn_spend(search->run, 2);
         number++) {
        wn_route_state state = wn_state_at(search, number);
        if (state.cost < 0 || state.passed != passed) continue;
        int64_t place = wn_place(search->space.map, state.cell);
        wn_set_bit(plane, place);
        marked =
            (wn_word_range){wn_min(marked.first, place / 64), wn_max(marked.end, place / 64 + 1)};
    }
    return wn_stopped(search->run) ? (wn_word_range){0} : marked;
}

wn_word_range wn_general_reach(const wn_task *task, uint64_t *plane) {
    wn_state_search *search = wn_kept_search(task, 0);
    wn_space_rules rules = {task->query->max_breaks, .ignores_ties = true};
    if (!search ||
        !wn_search_within_budgets(search, task, rules, (wn_search_aim){INFINITY, WEND_NONE, NULL}))
        return (wn_word_range){0};
    return mark_reach(search, most_passed(search), plane);
}

/* Of the routes to the closest cells, the cheapest, and then that with the fewest breaks; and of
 * those, one to the first cell in reading order. */
static bool is_nearer(const wend_map *map, wn_route_state a, wn_route_state b) {
    if (wn_same_cell(a.cell, b.cell)) return wn_is_better(&a, &b);
    a.turning = wn_place(map, a.cell) > wn_place(map, b.cell);
    b.turning = !a.turning;
    return wn_is_better(&a, &b);
}

/* For a search that has reached all that it can. */
static wend_route *nearest_route(const wn_task *task, wn_state_search *search) {
    uint32_t passed = most_passed(search), best = 0;
    uint64_t *plane = wn_take_reach_plane(task);
    wn_cells closest = {0};
    if (!plane || !wn_find_closest(task, plane, mark_reach(search, passed, plane), &closest))
        return NULL;
    for (size_t i = 0; i < closest.count; i++) {
        uint32_t *slot = wn_spare_slot(search, closest.items[i]);
        if (!slot) return NULL;
        *slot = true;
    }
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end; number++) {
        if (!wn_spend(task->run, 4)) return NULL;
        wn_route_state state = wn_state_at(search, number);
        if (state.cost >= 0 && state.passed == passed && wn_read_spare_slot(search, state.cell) &&
            (!best || is_nearer(task->map, state, wn_state_at(search, best))))
            best = number;
    }
    return route_of_label(task, search, best);
}

void wn_general_shortest(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_state_search *search = wn_kept_search(task, 0);
    wn_space_rules rules = {.max_breaks = task->query->max_breaks};
    if (!search || !wn_search_within_budgets(search, task, rules, WN_FIRST_GOAL)) return;
    uint32_t end = wn_best_end(search, WEND_ANY_BREAKS);
    if (end) {
        answer->route = route_of_label(task, search, end);
        if (answer->route) answer->verdict = WEND_YES;
        return;
    }
    wend_route *nearest = task->query->nearest ? nearest_route(task, search) : NULL;
    if (wn_stopped(task->run)) return;
    explain_no_route(task, search);
    if (answer->verdict == WEND_NO) answer->nearest = nearest;
}

/* The curve lies between the fewest breaks that reach a goal and those of the cheapest route. One
 * search with the second as its budget goes on until it has a route with the first. */
void wn_general_tradeoff(const wn_task *task) {
    wn_state_search *search = wn_kept_search(task, 0);
    if (!search) return;
    int64_t fewest = wn_fewest_breaks(task, search), most = task->query->max_breaks;
    if (wn_stopped(task->run)) return;
    if (fewest == WEND_NONE || fewest > most) {
        explain_out_of_reach(task, fewest);
        return;
    }
    if (most == WEND_ANY_BREAKS || most >= WN_LARGE_BUDGETS) {
        if (!wn_search_within_budgets(search, task, (wn_space_rules){.max_breaks = WEND_ANY_BREAKS},
                                      WN_FIRST_GOAL))
            return;
        most = wn_min(most, wn_state_at(search, wn_best_end(search, WEND_ANY_BREAKS)).breaks);
    }
    if (!wn_search_states(search, task, (wn_space_rules){.max_breaks = most},
                          (wn_search_aim){INFINITY, fewest, NULL}))
        return;
    for (int64_t breaks = fewest; breaks <= most; breaks++) {
        if (!wn_spend(task->run, search->ends.count)) return;
        uint32_t end = wn_best_end(search, breaks);
        if (wn_state_at(search, end).breaks == breaks &&
            !wn_answer_add_option(task->answer, task->run, route_of_label(task, search, end)))
            return;
    }
    task->answer->verdict = WEND_YES;
}
