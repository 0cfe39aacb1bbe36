#include "check/walks/search.h"

#include "check/walks/queue.h"
#include "check/walks/settled.h"

/* One attempt, with one set of binding budgets. */
typedef struct attempt {
    const wn_walk_search *search;
    wn_walk_queue queue;
    wn_settled settled;
    wn_walks longer;

    /* Where a move costs what the cell entered does, walks are added to a cell in the order of
     * their costs, and so can be settled before they wait in the queue. */
    bool settles_early;
} attempt;

uint32_t wn_budgets_exceeded(const wn_walk_search *search, const wn_walk *walk,
                             const wn_walk *rest) {
    const wn_features *features = search->ground->features;
    uint32_t exceeded = 0;
    if ((int64_t)walk->breaks + (rest ? rest->breaks : 0) > search->max_breaks)
        exceeded = WN_BREAKS_BIND;
    for (int32_t set = 0; set < features->limited_sets; set++)
        if ((int64_t)walk->uses[set] + (rest ? rest->uses[set] : 0) > features->uses[set])
            exceeded |= UINT32_C(1) << set;
    return exceeded;
}

static bool offer(attempt *a, const wn_walk *walk) {
    if (wn_budgets_exceeded(a->search, walk, NULL) & a->settled.binding) return true;
    if (!wn_settled_admits(&a->settled, walk, a->settles_early))
        return !wn_stopped(a->search->ground->run);
    return wn_walk_queue_add(&a->queue, walk);
}

static void remeasure(wn_walk_measure measure, const wn_walk *before, wn_walk *walk) {
    walk->cost = before->cost + (measure == WN_BY_MOVES ? 1 : walk->breaks);
    if (measure == WN_BY_BREAKS) walk->breaks = 0;
    walk->turns = 0;
    walk->heading = before->heading;
}

static bool offer_longer(attempt *a, const wn_walk *walk) {
    const wn_walk_search *search = a->search;
    const wend_cell *only = search->along ? &search->along[walk->moves + 1] : NULL;
    (void)wn_walk_extend(search->ground, walk, search->backward, only, &a->longer);
    for (size_t i = 0; i < a->longer.count; i++) {
        if (search->measure != WN_BY_COST) remeasure(search->measure, walk, &a->longer.items[i]);
        if (!offer(a, &a->longer.items[i])) return false;
    }
    return true;
}

/* Returns the budgets that must also bind, or 0 at the end. */
static uint32_t run_attempt(attempt *a) {
    const wn_walk_search *search = a->search;
    for (size_t i = 0; i < search->source_count; i++) {
        if (wn_ground_kind(search->ground, search->sources[i]) == WEND_SOLID) continue;
        wn_walk first = wn_walk_begin(search->ground, search->sources[i], search->backward);
        if (!wn_spend(search->ground->run, 16) || !offer(a, &first)) return 0;
    }
    for (wn_walk walk = {0}; wn_walk_queue_take(&a->queue, &walk);) {
        if (!a->settles_early && !wn_settled_admits(&a->settled, &walk, true)) continue;
        uint32_t exceeded = wn_budgets_exceeded(search, &walk, NULL);
        if (exceeded) return exceeded;
        wn_walk_fate fate = search->visit(search->context, &walk);
        if (fate == WN_WALK_STOP || (fate == WN_WALK_ON && !offer_longer(a, &walk))) break;
    }
    return 0;
}

/* Whether each move into a cell adds as much to the measure as any other. */
static bool goes_by_cell(const wn_walk_search *search) {
    if (search->measure == WN_BY_BREAKS) return !search->ground->map->thin_wall_count;
    return search->measure == WN_BY_MOVES || search->ground->has_plain_moves;
}

bool wn_search_walks(const wn_walk_search *search) {
    const wn_ground *ground = search->ground;
    uint32_t binding = search->binding | (search->max_breaks ? 0 : WN_BREAKS_BIND), more = 0;
    do {
        binding |= more;
        attempt a = {.search = search,
                     .queue = {.ground = ground},
                     .settled = wn_settled_make(search, binding),
                     .settles_early = !search->backward && goes_by_cell(search)};
        more = run_attempt(&a);
        wn_walk_queue_release(&a.queue);
        wn_settled_release(&a.settled);
        wn_release(ground->run, a.longer.items);
    } while (more && !wn_stopped(ground->run));
    return !wn_stopped(ground->run);
}
