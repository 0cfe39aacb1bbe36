#include "exact/count/ranked/phase.h"

#include <stdatomic.h>

#include "base/parallel.h"

enum { MOST_STEPS = 64, MOST_WORKERS = 64 };

/* What a core's own cache is taken to hold, in limbs. Only the speed depends on it. */
enum { CACHED_LIMBS = 32 << 10 };

/* The states with the pattern `fixed` outside the window, and the steps that they are to take. */
typedef struct group {
    const wn_step *steps;
    int step_count;
    uint32_t window;
    uint32_t fixed;
} group;

typedef struct group_taker {
    wn_worker worker;
    wn_phase *phase;
} group_taker;

struct wn_phase {
    wn_run *run;
    const wn_stage *stage;
    wn_step steps[MOST_STEPS];
    group all; /* `fixed` holds every live column outside the window */
    atomic_uint groups_taken;
    size_t worker_count;
    wn_worker *workers[MOST_WORKERS];
    group_taker takers[];
};

/* The least range of columns that holds the window and the step. */
static uint32_t window_with(uint32_t window, wn_step step) {
    const uint32_t cols = window | 1U << step.col | 1U << step.from;
    return (uint32_t)(wn_low_bits(wn_highest_bit(cols) + 1) & ~wn_low_bits(wn_lowest_bit(cols)));
}

static double limbs_in(const wn_stage *stage, wn_step step, uint32_t window, uint32_t fixed) {
    return wn_stage_states(stage, wn_popcount(fixed), wn_popcount(step.live & window)) * step.width;
}

/* With just over half the columns, a window holds the last half of one row and the first of the
 * next. Any window holds a step. */
static int narrowed(int cols) { return (int)wn_max(cols / 2 + 1, 2); }

/* A group that is too large for the cache is split in the same way as the whole. Each level about
 * halves the window, so there are at most four. */
static bool take_group(const wn_stage *stage, group g, wn_run *run) {
    const int cols = wn_popcount(g.window);
    if (cols <= 3 || limbs_in(stage, g.steps[0], g.window, g.fixed) <= CACHED_LIMBS) {
        if (cols > 3 && g.fixed) wn_stage_fetch(stage, g.steps[0], g.window, g.fixed);
        for (int i = 0; i < g.step_count; i++)
            if (!wn_stage_step(stage, g.steps[i], g.window, g.fixed, run)) return false;
        return true;
    }
    for (int done = 0; done < g.step_count;) {
        group part = {.steps = g.steps + done};
        for (; done < g.step_count; done++, part.step_count++) {
            const uint32_t window = window_with(part.window, g.steps[done]);
            if (wn_popcount(window) > narrowed(cols)) break;
            part.window = window;
        }
        const uint32_t between = part.steps[0].live & g.window & ~part.window;
        uint32_t chosen = 0;
        do {
            part.fixed = g.fixed | chosen;
            if (!take_group(stage, part, run)) return false;
        } while ((chosen = wn_next_subset(chosen, between)));
    }
    return true;
}

/* Gives the bits of `number` to the set bits of `mask`, from the lowest. */
static uint32_t spread(uint32_t number, uint32_t mask) {
    uint32_t pattern = 0;
    for (; mask; mask &= mask - 1, number >>= 1)
        if (number & 1) pattern |= mask & -mask;
    return pattern;
}

/* The fullest patterns have the most states. They go first, so that the threads end together. */
static void take_groups(void *context) {
    group_taker *taker = context;
    wn_phase *phase = taker->phase;
    const uint32_t groups = 1U << wn_popcount(phase->all.fixed);
    for (uint32_t taken; (taken = atomic_fetch_add(&phase->groups_taken, 1)) < groups;) {
        group g = phase->all;
        g.fixed = spread(groups - 1 - taken, phase->all.fixed);
        if (!take_group(phase->stage, g, &taker->worker.run)) return;
    }
}

wn_phase *wn_phase_make(wn_run *run) {
    const size_t workers = (size_t)wn_min(run->jobs, MOST_WORKERS);
    wn_phase *phase = wn_take_zeroed(run, 1, sizeof *phase + workers * sizeof(group_taker));
    if (!phase) return NULL;
    phase->run = run;
    phase->worker_count = workers;
    for (size_t i = 0; i < workers; i++) {
        phase->takers[i].phase = phase;
        phase->workers[i] = &phase->takers[i].worker;
        wn_worker_open(phase->workers[i], run, take_groups, &phase->takers[i]);
    }
    return phase;
}

/* Fills in `all`, and returns whether the cursor has more. An end is a phase by itself, since it
 * also reads the stage before. */
static bool gather_steps(wn_phase *phase, wn_step_cursor *cursor) {
    const wn_stage_plan *plan = phase->stage->plan;
    const bool is_cached = plan->states * cursor->step.width <= CACHED_LIMBS;
    const int most_cols = is_cached ? plan->cols : narrowed(plan->cols);
    group all = {.steps = phase->steps};
    bool has_more;
    do {
        all.window = window_with(all.window, cursor->step);
        phase->steps[all.step_count++] = cursor->step;
        has_more = wn_step_next(cursor);
    } while (has_more && all.step_count < MOST_STEPS && all.steps[0].kind != WN_STEP_END &&
             cursor->step.kind != WN_STEP_END &&
             wn_popcount(window_with(all.window, cursor->step)) <= most_cols);
    all.fixed = all.steps[0].live & ~all.window;
    phase->all = all;
    return has_more;
}

/* Another thread repays starting it if it gets a quarter of the work between two polls. */
static size_t threads_for(const wn_phase *phase) {
    const int64_t most = wn_min((int64_t)phase->worker_count, 1U << wn_popcount(phase->all.fixed));
    double work = 0;
    for (int i = 0; most > 1 && i < phase->all.step_count; i++) {
        const wn_step step = phase->steps[i];
        work += wn_step_work(wn_stage_states(phase->stage, 0, wn_popcount(step.live)), step.width);
    }
    return (size_t)wn_min(most, 1 + (int64_t)(4 * work / (double)phase->run->work_per_poll));
}

bool wn_phase_run(wn_phase *phase, const wn_stage *stage, wn_step_cursor *cursor) {
    phase->stage = stage;
    const bool has_more = gather_steps(phase, cursor);
    const size_t threads = threads_for(phase);
    atomic_store(&phase->groups_taken, 0);
    return wn_workers_run(phase->run, phase->workers, threads, (int32_t)threads) && has_more;
}
