/* Shares out the work among the engines, in rounds.
 *
 * In a round, each part that still wants a length gives each of its engines a slice of work. The
 * slices double up to a ceiling, and an engine that overruns one sits out until the others have
 * caught up, so none can starve the rest. An engine sees only what was known when the round began,
 * and the reports are collected in a fixed order. So threads change how soon a round ends, and
 * never what it finds. */
#include "exact/learning/learning.h"
#include "exact/portfolio/portfolio.h"

typedef struct policy {
    const wn_engine *engine;
    int64_t record_share; /* its slices a round while a length above the best is wanted */
    int64_t gap_share;    /* while one below the best is, or only those far from the top */
    int64_t startup_cost; /* about its work for each cell before its first result */
    bool (*serves)(const wn_part *part);
} policy;

static bool has_route(const wn_part *part) { return part->longest.nodes; }
static bool has_order(const wn_part *part) {
    const wn_region *region = &part->region;
    return wn_learning_fits(region) && (region->checkpoint_count > 1 || wn_has_arrows(region));
}
static bool has_other_rules(const wn_part *part) {
    return part->region.rules && !has_order(part) && !part->is_open_ended &&
           wn_learning_fits(&part->region);
}
static bool lacks_route_in_order(const wn_part *part) {
    return has_order(part) && !has_route(part);
}
static bool is_any(const wn_part *part) { return part; }

static const policy POLICIES[] = {
    {&wn_reroute_engine, 1, 24, 0, has_route},
    {&wn_cover_engine, 12, 0, 32, is_any},
    {&wn_branch_engine, 24, 2, 256, is_any},
    {&wn_learning_engine, 12, 6, 0, has_other_rules},
    /* The bounds of covers and of branch and cut ignore arrows and the order of checkpoints. */
    {&wn_learning_engine, 96, 64, 0, has_order},
    {&wn_first_route_engine, 64, 64, 0, lacks_route_in_order},
    {&wn_search_engine, 1, 4, 8, is_any},
};

enum {
    ENGINE_COUNT = WN_COUNT_OF(POLICIES),
    FIRST_SLICE = 1 << 12,
    LAST_SLICE = 1 << 19,
    SLICE_FOR_THREADS = 1 << 15
};

typedef struct engine_worker {
    const wn_engine *engine;
    void *state;
    wn_part *part;
    wn_worker worker;
    wn_subtask task;
} engine_worker;

typedef struct wn_part_budget {
    int64_t credit[ENGINE_COUNT];
    engine_worker *workers[ENGINE_COUNT]; /* NULL until first needed */
} part_budget;

static void end_workers(wn_run *run, part_budget *budget) {
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        if (budget->workers[engine]) wn_heap_destroy(&budget->workers[engine]->worker.run.scratch);
        wn_release(run, budget->workers[engine]);
        budget->workers[engine] = NULL;
    }
}

void wn_portfolio_rest(wn_portfolio *portfolio) {
    for (int32_t i = 0; portfolio->budgets && i < portfolio->count; i++)
        end_workers(portfolio->run, &portfolio->budgets[i]);
    portfolio->budgets = NULL;
}

static void do_slice(void *context) {
    engine_worker *self = context;
    if (!self->state) self->state = self->engine->open(&self->task);
    if (self->state) self->engine->work(self->state, &self->task);
}

static engine_worker *start_worker(wn_run *run, wn_part *part, const wn_engine *engine) {
    engine_worker *made = wn_take(run, 1, sizeof *made);
    if (!made) return NULL;
    *made = (engine_worker){.engine = engine, .part = part};
    wn_worker_open(&made->worker, run, do_slice, made);
    return wn_part_open_subtask(part, &made->worker.run, &made->task) ? made : NULL;
}

static bool queue_workers(wn_portfolio *portfolio, wn_part *part, part_budget *budget) {
    int32_t best = wn_set_highest(&part->found);
    bool wants_record = wn_set_highest(&part->wanted) > best;
    bool wants_gap =
        wn_set_at_most(&part->wanted, best) != WEND_NONE ||
        wn_set_highest(&part->wanted) - best < (wn_set_highest(&part->possible) - best) / 16;
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        const policy *rule = &POLICIES[engine];
        int64_t share = wn_max(wants_record * rule->record_share, wants_gap * rule->gap_share);
        if (!rule->serves(part)) continue;
        engine_worker **worker = &budget->workers[engine];
        budget->credit[engine] += share * portfolio->slice;
        int64_t spent = *worker ? (int64_t)(*worker)->worker.run.progress.work : 0;
        if (share == 0 || budget->credit[engine] <= spent) continue;
        if (!*worker) *worker = start_worker(portfolio->run, part, rule->engine);
        if (!*worker) return false;
        wn_part_assign(part, &(*worker)->task);
        (*worker)->task.until =
            (uint64_t)wn_min(budget->credit[engine], spent + share * portfolio->slice);
        portfolio->due[portfolio->due_count++] = &(*worker)->worker;
    }
    return true;
}

/* The first step: stretches each shortest route, and charges each engine its start-up cost. */
static bool begin(wn_portfolio *portfolio) {
    wn_run *run = portfolio->run;
    portfolio->slice = FIRST_SLICE;
    portfolio->budgets = wn_take_zeroed(run, portfolio->count, sizeof(part_budget));
    portfolio->due = wn_take(run, portfolio->count, ENGINE_COUNT * sizeof(wn_worker *));
    for (int32_t i = 0; i < portfolio->count && wn_spend(run, 200); i++) {
        wn_part *part = &portfolio->parts[i];
        part->sweep_credit = part->failed_sweep = 0;
        for (int engine = 0; engine < ENGINE_COUNT; engine++)
            portfolio->budgets[i].credit[engine] =
                -POLICIES[engine].startup_cost * part->region.count;
        if (!part->region.rules) wn_part_learn(run, part, part->shortest);
    }
    return !wn_stopped(run);
}

bool wn_portfolio_step(wn_portfolio *portfolio) {
    if (!portfolio->budgets) return begin(portfolio);
    wn_run *run = portfolio->run;
    portfolio->due_count = 0;
    for (int32_t i = 0; i < portfolio->count; i++) {
        wn_part *part = &portfolio->parts[i];
        part_budget *budget = &portfolio->budgets[i];
        if (!part->is_open_ended) wn_part_try_sweep(run, part, portfolio->slice);
        if (!wn_spend(run, 20 + part->wanted.size / 16)) return false;
        if (wn_set_is_empty(&part->wanted)) end_workers(run, budget);
        else if (!queue_workers(portfolio, part, budget)) return false;
    }
    wn_workers_run(run, portfolio->due, portfolio->due_count,
                   portfolio->slice >= SLICE_FOR_THREADS ? run->jobs : 1);
    for (size_t i = 0; i < portfolio->due_count; i++) {
        engine_worker *done = portfolio->due[i]->context;
        wn_part_collect(run, done->part, &done->task);
    }
    portfolio->slice = wn_min(2 * portfolio->slice, LAST_SLICE);
    return !wn_stopped(run);
}
