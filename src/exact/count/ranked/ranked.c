/* Counts by the frontier dynamic program on one array, which holds a count for every possible state
 * and is updated in place, after Iwashita, Nakazawa, Kawahara, Uno and Minato, 2013.
 *
 * Cut at the frontier, a route falls into pieces, and how it can go on depends only on which edges
 * they use and how they pair them. That is its state. Each route is one path through the states,
 * and each such path is a route. A cell costs about a nanosecond for each state.
 *
 *     plan.h    the order of the steps, and their time and memory, which are known beforehand
 *     words.h   the pairings
 *     stage.h   the array, and what a step does to it
 *     phase.h   the order in which the array is visited, and the threads */
#include "exact/count/count.h"
#include "exact/count/ranked/phase.h"

bool wn_ranked_serves(const wn_region *region, wn_run *run) {
    enum { LEFT = 2, UP = 3 };
    const wend_cell *cells = region->cells;
    bool serves = wn_only_ends_matter(run, region);
    for (int32_t node = 0; region->rules && serves && node < region->count && wn_spend(run, 4);
         node++)
        for (int side = LEFT; side <= UP; side++) /* each two cells side by side must be linked */
            serves &= region->links[node][side] != WN_NO_NODE ||
                      wn_node_at(region, wn_toward(cells[node], 2 * side, 1)) == WN_NO_NODE;
    return serves;
}

uint64_t wn_count_ranked_work(const wn_region *region, wn_run *run) {
    const uint64_t mark = wn_heap_mark(&run->scratch);
    wn_sweep_plan plan;
    const bool planned = wn_sweep_plan_make(region, run, &plan);
    wn_heap_rewind(&run->scratch, mark);
    if (!planned) return UINT64_MAX;
    /* The first few limbs of a count come almost free. Fresh memory takes about a second a
     * gigabyte. */
    const double cost = (plan.cost > plan.work / 4 ? plan.cost : plan.work / 4) + plan.bytes / 8;
    return cost < (double)INT64_MAX ? (uint64_t)cost : INT64_MAX;
}

/* All the memory is taken before the first step, so a count that cannot fit stops at once. A last
 * stage that begins halfway does so from zeros. */
static uint64_t *take_limbs(const wn_sweep_plan *plan, wn_run *run) {
    if (!wn_run_has_room(run, plan->bytes)) return NULL;
    for (int i = 0; i < WN_STAGES; i++)
        if (plan->stages[i].states > UINT32_MAX) return NULL;
    const size_t limbs = plan->limbs < (double)SIZE_MAX ? (size_t)plan->limbs : SIZE_MAX;
    return (plan->mirrors ? wn_take_zeroed : wn_take)(run, limbs, sizeof(uint64_t));
}

bool wn_count_ranked(const wn_region *region, wn_run *run, wn_counts *result) {
    wn_sweep_plan plan;
    uint64_t *limbs = wn_sweep_plan_make(region, run, &plan) ? take_limbs(&plan, run) : NULL;
    if (!limbs) return false;
    /* Between fixed ends the first stage is over before the last begins, so both lie at the start.
     */
    uint64_t *middle = limbs + (size_t)(plan.limbs - plan.stages[1].states * plan.stages[1].width);
    uint64_t *last =
        limbs + (plan.free_ends ? (size_t)plan.stages[0].states * plan.stages[0].width : 0);
    wn_sweep_stage stages[WN_STAGES];
    /* The first state of a stage is the empty word. In the last it stands for the whole routes. */
    last[0] = 0;
    limbs[0] = 1;
    if (!wn_stage_open(&stages[0], &plan.stages[0], NULL, limbs, run) ||
        !wn_stage_open(&stages[1], &plan.stages[1], &stages[0], middle, run) ||
        !wn_stage_open(&stages[2], &plan.stages[2], &stages[1], last, run) ||
        !wn_run_phases(&plan, stages, run))
        return false;
    const size_t width = plan.stages[2].width;
    for (size_t i = width; plan.free_ends == 2 && i--;) /* each route can be walked both ways */
        last[i] = last[i] << 1 | (i ? last[i - 1] >> 63 : 0);
    *result = (wn_counts){{last, 1, width}, .step = wn_region_step(region)};
    return true;
}
