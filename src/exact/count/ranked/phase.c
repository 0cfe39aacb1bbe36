#include "exact/count/ranked/phase.h"

#include <stdatomic.h>

#include "base/parallel.h"

enum { MOST_STEPS = 64, MOST_WORKERS = 64 };

/* What a core's own cache is taken to hold, in limbs. Only the speed depends on it. */
enum { CACHED_LIMBS = 32 << 10 };

/* A page of memory in limbs, and the work of getting it from the system. */
enum { PAGE = 512, PAGE_WORK = 256 };

/* The states with the pattern `fixed` outside the window, and the steps that they are to take. */
typedef struct group {
    const wn_ranked_step *steps;
    int step_count;
    uint32_t window;
    uint32_t fixed;
} group;

typedef struct sweep {
    const wn_sweep_stage *stages;
    wn_step_cursor cursor;
    bool has_step; /* whether the cursor is at one that is still to be taken */

    wn_ranked_step
        steps[MOST_STEPS]; /* these are of the present phase. Before the first there is none */
    group all;             /* `fixed` holds every live column outside the window */
    atomic_uint taken;     /* groups, or before the first phase, runs of pages */
} sweep;

typedef struct group_taker {
    wn_worker worker;
    sweep *sweep;
} group_taker;

/* The least range of columns that holds the window and the step. */
static uint32_t window_with(uint32_t window, wn_ranked_step step) {
    const uint32_t cols = window | 1U << step.col | 1U << step.from;
    return (uint32_t)(wn_low_bits(wn_highest_bit(cols) + 1) & ~wn_low_bits(wn_lowest_bit(cols)));
}

static double limbs_in(const wn_sweep_stage *stages, group g) {
    const wn_ranked_step step = g.steps[0];
    double states = 0;
    for (int i = step.first_stage; i <= step.last_stage; i++)
        states +=
            wn_stage_states(&stages[i], wn_popcount(g.fixed), wn_popcount(step.live & g.window));
    return states * step.width;
}

/* With just over half the columns, a window holds the last half of one row and the first of the
 * next. Any window holds a step. */
static int narrowed(int cols) { return (int)wn_max(cols / 2 + 1, 2); }

/* A group that is too large for the cache is split in the same way as the whole. Each level about
 * halves the window, so there are at most four. */
static bool take_group(const wn_sweep_stage *stages, group g, wn_run *run) {
    const int cols = wn_popcount(g.window);
    if (cols <= 3 || limbs_in(stages, g) <= CACHED_LIMBS) {
        for (int i = g.steps->first_stage; cols > 3 && g.fixed && i <= g.steps->last_stage; i++)
            wn_stage_fetch(&stages[i], g.steps[0], g.window, g.fixed);
        for (int i = 0; i < g.step_count; i++)
            if (!wn_stage_step(stages, g.steps[i], g.window, g.fixed, run)) return false;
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
            if (!take_group(stages, part, run)) return false;
        } while ((chosen = wn_next_subset(chosen, between)));
    }
    return true;
}

/* Gives the bits of `number` to the set bits of `mask`, its lowest to the mask's highest. So groups
 * that are taken at the same time lie far apart, and do not share cache lines. */
static uint32_t spread(uint32_t number, uint32_t mask) {
    uint32_t pattern = 0;
    for (; mask; number >>= 1) {
        const uint32_t bit = 1U << wn_highest_bit(mask);
        if (number & 1) pattern |= bit;
        mask ^= bit;
    }
    return pattern;
}

/* The system supplies a page when it is first written. A single group is spread over all of them,
 * and could wait seconds for gigabytes without a poll. So they are first written in order. */
static void touch_pages(sweep *s, wn_run *run) {
    enum { PAGES_AT_ONCE = 512 };
    const size_t pages = (size_t)s->cursor.plan->limbs / PAGE;
    for (size_t page; (page = (size_t)atomic_fetch_add(&s->taken, 1) * PAGES_AT_ONCE) < pages;)
        for (size_t end = (size_t)wn_min(page + PAGES_AT_ONCE, pages); page < end; page++) {
            if (!wn_spend(run, PAGE_WORK)) return;
            s->stages[0].counts[page * PAGE + 1] = 0; /* only limb 0 holds a count so far */
        }
}

/* The fullest patterns have the most states. They go first, so that the threads end together. */
static void take_groups(sweep *s, wn_run *run) {
    const uint32_t groups = 1U << wn_popcount(s->all.fixed);
    for (uint32_t taken; (taken = atomic_fetch_add(&s->taken, 1)) < groups;) {
        group g = s->all;
        g.fixed = spread(groups - 1 - taken, s->all.fixed);
        if (!take_group(s->stages, g, run)) return;
    }
}

static void work_on_phase(void *context) {
    group_taker *taker = context;
    (taker->sweep->all.steps ? take_groups : touch_pages)(taker->sweep, &taker->worker.run);
}

static bool fits_cache(const wn_stage_plan *stage, uint32_t width) {
    return stage->states * width <= CACHED_LIMBS;
}

/* Gathers the steps that fit one window. A fixed end is a phase by itself, since it changes the
 * stages that are in use. False if no step is left. */
static bool begin_phase(void *context) {
    sweep *s = context;
    if (!s->has_step) return false;
    const wn_ranked_step *step = &s->cursor.step;
    const wn_stage_plan *plan = s->stages[step->last_stage].plan; /* the largest in use */
    const int most_cols = fits_cache(plan, step->width) ? plan->cols : narrowed(plan->cols);
    group all = {.steps = s->steps};
    do {
        all.window = window_with(all.window, *step);
        s->steps[all.step_count++] = *step;
        s->has_step = wn_step_next(&s->cursor);
    } while (s->has_step && all.step_count < MOST_STEPS && s->steps[0].kind != WN_STEP_END &&
             step->kind != WN_STEP_END && wn_popcount(window_with(all.window, *step)) <= most_cols);
    all.fixed = s->steps[0].live & ~all.window;
    s->all = all;
    atomic_store(&s->taken, 0);
    return true;
}

/* A thread is worth starting for a poll's worth of work, and a phase must have a group for it. */
static size_t threads_for(const wn_sweep_plan *plan, const wn_run *run) {
    int64_t groups = 1;
    for (const wn_stage_plan *stage = plan->stages; stage < plan->stages + WN_STAGES; stage++)
        if (!fits_cache(stage, stage->width))
            groups = wn_max(groups, 1 << wn_max(0, stage->cols - narrowed(stage->cols)));
    const int64_t most = wn_min(wn_min(run->jobs, MOST_WORKERS), groups);
    const double polls = plan->work / (double)run->work_per_poll;
    return (size_t)(polls < (double)most ? wn_max(1, (int64_t)polls) : most);
}

bool wn_run_phases(const wn_sweep_plan *plan, const wn_sweep_stage *stages, wn_run *run) {
    const size_t threads = threads_for(plan, run);
    group_taker *takers = wn_take(run, threads, sizeof *takers);
    if (!takers) return false;
    sweep s = {stages, .cursor = {.plan = plan}};
    wn_worker *workers[MOST_WORKERS];
    for (size_t i = 0; i < threads; i++) {
        takers[i].sweep = &s;
        workers[i] = &takers[i].worker;
        wn_worker_open(workers[i], run, work_on_phase, &takers[i]);
    }
    s.has_step = wn_step_next(&s.cursor);
    const wn_share outer = wn_share_by_work(run, plan->work + plan->limbs / PAGE * PAGE_WORK);
    wn_workers_run_rounds(run, workers, threads, (int32_t)threads, (wn_rounds){begin_phase, &s});
    wn_share_end(run, outer);
    WN_ASSERT(wn_stopped(run) || !s.has_step);
    return !wn_stopped(run);
}
