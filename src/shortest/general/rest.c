#include "shortest/general/rest.h"

bool wn_rest_make(wn_rest *rest, const wn_task *task, wn_space_rules rules, double limit) {
    wn_state_search *search = rest->search = wn_kept_search(task, 1);
    rules.is_backward = true;
    if (!search || !wn_search_states(search, task, rules, (wn_search_aim){limit, WEND_NONE, NULL}))
        return false;
    rest->next = wn_take(task->run, search->label_end, sizeof *rest->next);
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end && wn_spend(task->run, 4);
         number++) {
        wn_route_state state = wn_state_at(search, number);
        bool is_wanted =
            !rules.ends_in_walls || task->map->thin_wall_count || wn_is_wall(task->map, state.cell);
        uint32_t *first = state.cost >= 0 && is_wanted ? wn_spare_slot(search, state.cell) : NULL;
        if (!first) continue;
        rest->next[number] = *first;
        *first = number;
    }
    return !wn_stopped(task->run);
}

/* The two halves fit if the first brings the keys that the second needs, if they pass all the
 * checkpoints between them, and if the first leaves as much as the second spends. */
double wn_cost_through(const wn_rest *rest, const wn_route_state *state) {
    const wn_state_search *search = rest->search;
    const wn_space *space = &search->space;
    double least = WEND_NONE;
    for (uint32_t number = wn_read_spare_slot(search, state->cell); number;
         number = rest->next[number]) {
        wn_route_state after = wn_state_at(search, number);
        search->run->progress.work += 2;
        if (after.keys & ~state->keys || state->passed + after.passed < space->query->via.count ||
            !wn_has_left(space, state->left, space->full_budgets - after.left))
            continue;
        double cost = state->cost + space->turn_costs[state->heading][after.heading] + after.cost;
        if (least < 0 || cost < least) least = cost;
    }
    return least;
}
