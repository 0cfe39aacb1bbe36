/* First comes a search as if there were no budgets. It stands if its best route keeps to them, or
 * without a goal, if all its routes do.
 *
 * If the breaks bind, Lagrangian relaxation bounds the search that follows. Each break is charged a
 * multiplier m in place of the budget K, and a route's value is its cost plus those charges. Once a
 * route within K is known to cost U, any that is as good has a value of at most U + mK. So a label
 * is dropped if its value, with the least value of the rest, is above that. This holds for any m,
 * and prunes most at the one where the routes of least value cross from over K breaks to within. */
#include "shortest/general/budgets.h"

#include "shortest/general/rest.h"

enum { MOST_MULTIPLIERS = 16 };

/* Far more than the rounding of any value. */
#define VALUE_MARGIN 1e-7

uint32_t wn_best_end(const wn_state_search *search, int64_t max_breaks) {
    uint32_t best = 0;
    wn_route_state best_state = {0};
    for (size_t i = 0; i < search->ends.count; i++) {
        wn_route_state state = wn_state_at(search, search->ends.items[i]);
        if (state.cost < 0 || state.breaks > max_breaks) continue;
        if (!best || wn_is_better(&state, &best_state))
            best = search->ends.items[i], best_state = state;
    }
    return best;
}

int64_t wn_fewest_breaks(const wn_task *task, wn_state_search *search) {
    wn_space_rules rules = {WEND_ANY_BREAKS, .counts_breaks = true};
    if (!wn_search_within_budgets(search, task, rules, WN_FIRST_GOAL)) return WEND_NONE;
    uint32_t end = wn_best_end(search, WEND_ANY_BREAKS);
    return end ? (int64_t)wn_label_at(search, end)->cost : WEND_NONE;
}

/* The best route if each break is charged `multiplier`, with its cost left without the charges. */
static bool relaxed_route(const wn_task *task, wn_state_search *search, double multiplier,
                          wn_route_state *route) {
    wn_space_rules rules = {WEND_ANY_BREAKS, .multiplier = multiplier};
    if (!wn_search_states(search, task, rules, WN_FIRST_GOAL)) return false;
    *route = wn_state_at(search, wn_best_end(search, WEND_ANY_BREAKS));
    route->cost -= multiplier * route->breaks;
    return true;
}

/* `over` is a route of least cost, which has too many breaks. Until a route within the budget is
 * known the multiplier rises. After that, the next is the one at which the two have equal values.
 * It also returns false if it finds no such route. */
static bool make_bound(const wn_task *task, wn_state_search *search, wn_route_state over,
                       wn_break_bound *bound) {
    double budget = (double)task->query->max_breaks, multiplier = (over.cost + 1) / over.breaks / 4;
    wn_route_state within = {.cost = INFINITY}, found;
    for (int round = 0; round < MOST_MULTIPLIERS && multiplier > 0 && multiplier < 1e200; round++) {
        if (!relaxed_route(task, search, multiplier, &found)) return false;
        bool is_new =
            found.breaks < over.breaks && (isinf(within.cost) || found.breaks > within.breaks);
        if (found.breaks > budget) over = found;
        else within = found;
        bound->multiplier = multiplier;
        if (!isinf(within.cost) && (!is_new || found.breaks == budget)) break;
        multiplier = isinf(within.cost) ? 4 * multiplier
                                        : (within.cost - over.cost) / (over.breaks - within.breaks);
    }
    if (!(within.cost < 1e200)) return false;
    bound->most_value = (within.cost + bound->multiplier * budget) * (1 + VALUE_MARGIN);
    wn_space_rules rules = {WEND_ANY_BREAKS, .multiplier = bound->multiplier, .ignores_ties = true};
    return wn_rest_make(&bound->rest, task, rules, bound->most_value);
}

static uint64_t sum_of_budgets(const wn_task *task, int64_t max_breaks) {
    uint64_t sum = wn_budget_bits(max_breaks) ? (uint64_t)max_breaks : 0;
    for (int32_t set = 0; task->features && set < task->features->limited_sets; set++)
        if (wn_budget_bits(task->features->uses[set])) sum += (uint64_t)task->features->uses[set];
    return sum;
}

bool wn_search_within_budgets(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                              wn_search_aim aim) {
    rules.allows_overdraft = sum_of_budgets(task, rules.max_breaks) >= WN_LARGE_BUDGETS;
    if (!wn_search_states(search, task, rules, aim)) return false;
    uint32_t end = wn_best_end(search, WEND_ANY_BREAKS);
    bool wants_every_route =
        aim.enough_breaks == WEND_NONE || (task->query->nearest && !rules.counts_breaks);
    if (!end && !(search->has_overdraft && wants_every_route)) return true;
    wn_break_bound bound = {0};
    if (end) {
        wn_route_state cheapest = wn_state_at(search, end);
        if (!wn_is_overdrawn(&search->space, cheapest.left)) return true;
        if (!task->features || !task->features->limited_sets) {
            bool has_route = wn_fewest_breaks(task, search) <= rules.max_breaks;
            search->ends.count = 0;
            if (!has_route && !wants_every_route) return true;
            if (has_route && !wn_stopped(task->run) && make_bound(task, search, cheapest, &bound))
                aim.bound = &bound;
        }
    }
    rules.allows_overdraft = false;
    return !wn_stopped(task->run) && wn_search_states(search, task, rules, aim);
}
