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

uint64_t wn_count_ranked_work(const wn_region *region, wn_run *run) {
    const uint64_t mark = wn_heap_mark(&run->scratch);
    wn_sweep_plan plan;
    const bool planned = wn_sweep_plan_make(region, run, &plan);
    wn_heap_rewind(&run->scratch, mark);
    if (!planned) return UINT64_MAX;
    return plan.cost < (double)INT64_MAX ? (uint64_t)plan.cost : INT64_MAX;
}

static size_t limbs_of(const wn_stage_plan *stage) {
    const double limbs = stage->states * stage->width;
    return limbs < (double)(SIZE_MAX / 2) ? (size_t)limbs : SIZE_MAX / 2;
}

/* All the memory is taken before the first step, so a count that cannot fit stops at once. The
 * first stage is over before the last begins, so those two share theirs. */
static bool open_stages(const wn_sweep_plan *plan, wn_stage *stages, wn_run *run) {
    if (!wn_run_has_room(run, plan->bytes)) return false;
    for (int i = 0; i < WN_STAGES; i++)
        if (plan->stages[i].states > UINT32_MAX) return false;
    const size_t first = limbs_of(&plan->stages[0]), last = limbs_of(&plan->stages[2]);
    uint64_t *middle = wn_take(run, limbs_of(&plan->stages[1]), sizeof *middle);
    uint64_t *outer = middle ? wn_take(run, first > last ? first : last, sizeof *outer) : NULL;
    return outer && wn_stage_open(&stages[0], &plan->stages[0], NULL, outer, run) &&
           wn_stage_open(&stages[1], &plan->stages[1], &stages[0], middle, run) &&
           wn_stage_open(&stages[2], &plan->stages[2], &stages[1], outer, run);
}

bool wn_count_ranked(const wn_region *region, wn_run *run, wn_counts *result) {
    wn_sweep_plan plan;
    wn_stage stages[WN_STAGES];
    if (!wn_sweep_plan_make(region, run, &plan) || !open_stages(&plan, stages, run) ||
        !wn_run_phases(&plan, stages, run))
        return false;
    /* The first state of all is the empty word, which by now stands for the whole routes. */
    *result = (wn_counts){.numbers = {stages[2].counts, 1, plan.stages[2].width}};
    return true;
}
