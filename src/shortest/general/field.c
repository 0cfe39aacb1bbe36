/* `distances` by the general search: the best label of each cell. */
#include "shortest/general/budgets.h"
#include "shortest/general/general.h"

/* Whether a label is a whole route for its cell. A backward one begins there, so it must need no
 * key, and it pays for the turn from the heading at the start. */
WN_INLINE bool is_whole(const wn_state_search *search, uint32_t number, wn_route_state *state) {
    const wn_space *space = &search->space;
    *state = wn_state_at(search, number);
    if (state->cost < 0 || state->passed != space->query->via.count) return false;
    if (!space->rules.is_backward) return true;
    int facing = wn_first_heading(space->query);
    if (space->has_headings && facing != WEND_NONE) {
        state->cost += space->turn_costs[facing][state->heading];
        state->turning += space->turn_sizes[facing][state->heading];
    }
    return !state->keys && state->cost <= search->aim.limit && wn_is_open(space->map, state->cell);
}

/* Leaves the best label of each cell in its spare slot. */
static bool choose_labels(wn_state_search *search) {
    wn_route_state state, rival;
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end; number++) {
        if (!wn_spend(search->run, 6)) return false;
        if (!is_whole(search, number, &state)) continue;
        uint32_t *best = wn_spare_slot(search, state.cell);
        if (!best) return false;
        if (!*best || (is_whole(search, *best, &rival) && wn_is_better(&state, &rival)))
            *best = number;
    }
    return true;
}

bool wn_general_field(const wn_task *task, wend_field *field) {
    const wend_query *query = task->query;
    wn_state_search *search = wn_kept_search(task, 0);
    wn_space_rules rules = {query->max_breaks, .is_backward = query->toward.count};
    wn_search_aim aim = {wn_with_tolerance(query->within), WEND_NONE, NULL};
    if (!search || !wn_search_within_budgets(search, task, rules, aim)) return false;
    bool has_rivals = search->kind != WN_LEAN_LABELS || search->space.keys_on_map;
    if (has_rivals && !choose_labels(search)) return false;
    wn_route_state state;
    for (uint32_t number = WN_FIRST_LABEL; number < search->label_end && wn_spend(task->run, 4);
         number++) {
        if (!is_whole(search, number, &state) ||
            (has_rivals && wn_read_spare_slot(search, state.cell) != number))
            continue;
        if (state.cost >= DBL_MAX) wn_run_stop(task->run, WN_STOP_OVERFLOW);
        uint32_t before = wn_label_at(search, number)->before;
        wn_field_add(field, state.cell, state.cost,
                     before ? wn_state_at(search, before).cell : state.cell);
    }
    return !wn_stopped(task->run);
}
