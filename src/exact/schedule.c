#include "exact/schedule.h"

#include "base/parallel.h"
#include "exact/sweep.h"

typedef struct policy {
    const wn_engine *engine;
    int64_t record_share; /* while a length above the best is wanted */
    int64_t gap_share;    /* while one below it is, or only those far from the top */
    int64_t entry_fee;    /* for each cell: about the work before its first result */
} policy;

static const policy POLICIES[] = {
    {&wn_reroute_engine, 1, 24, 0},
    {&wn_cover_engine, 12, 0, 32},
    {&wn_branch_engine, 24, 2, 256},
    {&wn_search_engine, 1, 4, 8},
};

enum {
    ENGINE_COUNT = WN_COUNT_OF(POLICIES),
    SWEEP_SHARE = 8,
    FIRST_SLICE = 1 << 12,
    LAST_SLICE = 1 << 19,
    SLICE_FOR_THREADS = 1 << 15
};

typedef struct hunter {
    const wn_engine *engine;
    void *state;
    wn_part *part;
    wn_worker worker;
    wn_hunt hunt;
} hunter;

typedef struct account {
    int64_t credit[ENGINE_COUNT];
    hunter *hunters[ENGINE_COUNT]; /* NULL until first needed */
    uint64_t sweep_credit;
    uint64_t failed_sweep; /* the cap of the last sweep that ran out; UINT64_MAX bars any more */
} account;

struct wn_schedule {
    wn_run *run;
    wn_part *parts;
    account *accounts;
    int32_t count;
    int64_t slice;
    wn_worker **due; /* those who work in this round */
    size_t due_count;
};

wn_schedule *wn_schedule_open(wn_run *run, wn_part *parts, int32_t count) {
    wn_schedule *schedule = wn_take(run, 1, sizeof *schedule);
    account *accounts = wn_take_zeroed(run, count, sizeof *accounts);
    wn_worker **due = wn_take(run, count, ENGINE_COUNT * sizeof(wn_worker *));
    if (wn_stopped(run)) return NULL;
    *schedule = (wn_schedule){run, parts, accounts, count, FIRST_SLICE, due, 0};
    for (int32_t i = 0; i < count; i++)
        for (int engine = 0; engine < ENGINE_COUNT; engine++)
            accounts[i].credit[engine] = -POLICIES[engine].entry_fee * parts[i].region.count;
    return schedule;
}

static void dismiss(wn_run *run, account *funds) {
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        if (funds->hunters[engine]) wn_heap_destroy(&funds->hunters[engine]->worker.run.scratch);
        wn_release(run, funds->hunters[engine]);
        funds->hunters[engine] = NULL;
    }
}

void wn_schedule_close(wn_schedule *schedule) {
    for (int32_t i = 0; schedule && i < schedule->count; i++)
        dismiss(schedule->run, &schedule->accounts[i]);
}

/* A sweep cannot be paused, and its estimate can be far too high. So it is tried under a cap once
 * that has some chance, and without one when the other engines have had a fair turn. */
static void try_sweep(wn_run *run, wn_part *part, account *funds, int64_t slice) {
    uint64_t credit = funds->sweep_credit += (uint64_t)slice * SWEEP_SHARE;
    if (credit < (uint64_t)part->region.count * 16) return;
    while (funds->failed_sweep != UINT64_MAX && !wn_set_is_empty(&part->wanted)) {
        uint64_t work = wn_part_sweep_work(run, part);
        bool affordable = credit >= work / 8;
        bool worth_a_try = credit >= work / 1024 && credit / 8 >= funds->failed_sweep;
        if (!wn_stopped(run) && !affordable && !worth_a_try) return;
        if (!wn_stopped(run) && wn_part_sweep(run, part, affordable ? UINT64_MAX : credit))
            continue;
        /* The other engines need little memory, and can go on where a sweep cannot. */
        funds->failed_sweep = affordable || wn_stopped(run) ? UINT64_MAX : credit;
        wn_run_resume_after_memory_limit(run);
    }
}

static void do_slice(void *context) {
    hunter *self = context;
    if (!self->state) self->state = self->engine->open(&self->hunt);
    if (self->state) self->engine->work(self->state, &self->hunt);
}

static hunter *hire(wn_run *run, wn_part *part, const wn_engine *engine) {
    hunter *hired = wn_take(run, 1, sizeof *hired);
    if (!hired) return NULL;
    *hired = (hunter){.engine = engine, .part = part};
    wn_worker_open(&hired->worker, run, do_slice, hired);
    int32_t room = part->wanted.least + 2 * (part->wanted.size - 1);
    return wn_hunt_open(&hired->hunt, &hired->worker.run, &part->region, part->shortest, room)
               ? hired
               : NULL;
}

static bool call_up(wn_schedule *schedule, wn_part *part, account *funds) {
    int32_t best = wn_set_highest(&part->found);
    bool wants_record = wn_set_highest(&part->wanted) > best;
    bool wants_gap =
        wn_set_at_most(&part->wanted, best) != WEND_NONE ||
        wn_set_highest(&part->wanted) - best < (wn_set_highest(&part->possible) - best) / 16;
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        const policy *rule = &POLICIES[engine];
        int64_t share = wn_max(wants_record * rule->record_share, wants_gap * rule->gap_share);
        hunter **called = &funds->hunters[engine];
        funds->credit[engine] += share * schedule->slice;
        int64_t spent = *called ? (int64_t)(*called)->worker.run.progress.work : 0;
        if (share == 0 || funds->credit[engine] <= spent) continue;
        if (!*called) *called = hire(schedule->run, part, rule->engine);
        if (!*called) return false;
        wn_part_brief(part, &(*called)->hunt);
        (*called)->hunt.until =
            (uint64_t)wn_min(funds->credit[engine], spent + share * schedule->slice);
        schedule->due[schedule->due_count++] = &(*called)->worker;
    }
    return true;
}

bool wn_schedule_round(wn_schedule *schedule) {
    wn_run *run = schedule->run;
    schedule->due_count = 0;
    for (int32_t i = 0; i < schedule->count; i++) {
        wn_part *part = &schedule->parts[i];
        account *funds = &schedule->accounts[i];
        try_sweep(run, part, funds, schedule->slice);
        if (!wn_spend(run, 20 + part->wanted.size / 16)) return false;
        if (wn_set_is_empty(&part->wanted)) dismiss(run, funds);
        else if (!call_up(schedule, part, funds)) return false;
    }
    wn_workers_run(run, schedule->due, schedule->due_count,
                   schedule->slice >= SLICE_FOR_THREADS ? run->jobs : 1);
    for (size_t i = 0; i < schedule->due_count; i++) {
        hunter *returned = schedule->due[i]->context;
        wn_part_debrief(run, returned->part, &returned->hunt);
    }
    schedule->slice = wn_min(2 * schedule->slice, LAST_SLICE);
    return !wn_stopped(run);
}
