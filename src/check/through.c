/* The cheapest route through each cell is a forward walk to it, joined to a backward walk from it.
 * One search keeps the first kind, and another tries each of the second kind against those. */
#include "check/through.h"

typedef struct kept_walk {
    wn_walk walk;
    size_t older; /* at the same cell, from 1; or 0 */
} kept_walk;

typedef struct joiner {
    wn_checker *checker;
    double most;
    bool of_walls;
    wn_cell_costs *through;
    wn_walk_search forward;
    WN_LIST(kept_walk) kept;
    wn_walks longer;
    uint32_t *newest;  /* by cell, from 1 */
    uint32_t exceeded; /* the budgets that two walks kept to alone, but not together */
} joiner;

static bool add(joiner *j, wn_walk walk) {
    const wn_ground *ground = &j->checker->ground;
    uint32_t *newest = &j->newest[wn_ground_index(ground, walk.cell)];
    if (j->kept.count == UINT32_MAX) wn_run_stop(ground->run, WN_STOP_OUT_OF_MEMORY);
    if (!WN_APPEND(ground->run, &j->kept, (kept_walk){walk, *newest})) return false;
    *newest = (uint32_t)j->kept.count;
    return true;
}

/* For walls the search breaks nothing. The walks that are kept are one move longer than its own,
 * and have broken one wall in that move, which counts against no budget. */
static wn_walk_fate keep(void *context, const wn_walk *walk) {
    joiner *j = context;
    if (wn_costs_too_much(j->checker, walk, j->most)) return WN_WALK_DROP;
    if (!j->of_walls) return add(j, *walk) ? WN_WALK_ON : WN_WALK_STOP;
    (void)wn_walk_extend(&j->checker->ground, walk, false, NULL, &j->longer);
    for (size_t i = 0; i < j->longer.count; i++) {
        wn_walk next = j->longer.items[i];
        next.breaks = 0;
        if (j->longer.items[i].breaks == 1 && !add(j, next)) return WN_WALK_STOP;
    }
    return WN_WALK_ON;
}

static wn_walk_fate join(void *context, const wn_walk *rest) {
    joiner *j = context;
    const wn_ground *ground = &j->checker->ground;
    if (wn_is_clearly_less(j->most, rest->cost, rest->moves)) return WN_WALK_STOP;
    size_t index = wn_ground_index(ground, rest->cell);
    bool is_of_use = j->of_walls;
    for (size_t number = j->newest[index]; number && wn_spend(ground->run, 4);
         number = j->kept.items[number - 1].older) {
        const wn_walk *first = &j->kept.items[number - 1].walk;
        double cost = wn_walk_join(ground, first, rest);
        int64_t moves = (int64_t)first->moves + rest->moves;
        if (cost < 0 || wn_is_clearly_less(j->most, cost, 2 * moves)) continue;
        uint32_t exceeded = wn_budgets_exceeded(&j->forward, first, rest);
        j->exceeded |= exceeded;
        bool is_thin = j->of_walls && wn_ground_kind(ground, rest->cell) == WEND_OPEN;
        size_t at = is_thin ? wn_wall_index(ground, first->last, rest->cell) : index;
        if (!exceeded) wn_lower_cell_cost(j->through, at, cost, 2 * moves);
        is_of_use |= !exceeded;
    }
    return is_of_use ? WN_WALK_ON : WN_WALK_DROP;
}

bool wn_find_costs_through(wn_checker *checker, double most, bool of_walls,
                           wn_cell_costs *through) {
    const wn_ground *ground = &checker->ground;
    joiner j = {checker, most, of_walls, through, .newest = NULL};
    j.forward = wn_check_search(checker, keep, &j);
    wn_walk_search backward = wn_check_backward_search(checker, join, &j);
    if (of_walls) j.forward.max_breaks = 0;
    if (!wn_cell_costs_make(through, ground, of_walls ? wn_wall_layers(ground) : 1)) return false;
    do {
        backward.binding = j.forward.binding |= j.exceeded;
        j.kept.count = 0;
        j.newest = wn_take_zeroed(ground->run, wn_ground_size(ground), sizeof *j.newest);
        if (!j.newest || !wn_search_walks(&j.forward) || !wn_search_walks(&backward)) return false;
        wn_release(ground->run, j.newest);
    } while (j.exceeded & ~j.forward.binding);
    wn_release(ground->run, j.kept.items);
    return true;
}
