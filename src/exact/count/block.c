#include "exact/count/count.h"

#include "exact/reduce/reduce.h"

/* Below this much work, looking for a better engine costs more than it saves. */
enum { LITTLE_WORK = 1 << 14 };

/* So much work for each cell means more states than a table can number. */
#define HOPELESS_WORK_PER_CELL (UINT64_C(1) << 32)

typedef struct sweeps {
    wn_frontier *straight;
    wn_junction_order winding;
    uint64_t work; /* of the better of the two; UINT64_MAX if neither is worth starting */
} sweeps;

static bool plan_sweeps(const wn_region *block, wn_run *run, sweeps *s) {
    *s = (sweeps){.winding.work = UINT64_MAX};
    s->straight = wn_frontier_plan(block, run);
    if (!s->straight) return false;
    s->work = s->straight->work;
    if (s->work / block->count > HOPELESS_WORK_PER_CELL) s->work = UINT64_MAX;
    if (s->work > LITTLE_WORK && !wn_order_junctions(block, run, &s->winding)) return false;
    if (s->winding.work < s->work) s->work = s->winding.work;
    return true;
}

/* `most_moves` and `slack` are one limit in two forms, or WEND_NONE for all lengths together. */
static bool sweep(const sweeps *s, wn_run *run, uint64_t work_cap, int64_t most_moves,
                  int64_t slack, wn_counts *result) {
    if (s->work == UINT64_MAX) return false;
    if (s->work == s->winding.work)
        return wn_count_junctions(&s->winding, run, work_cap, most_moves, result);
    return wn_count_hashed(s->straight, run, work_cap, slack, result);
}

static bool count_together(const wn_region *block, sweeps s, wn_run *run, wn_counts *result) {
    if (s.work > LITTLE_WORK && wn_count_ranked_work(block, run) < s.work)
        return wn_count_ranked(block, run, result);
    return sweep(&s, run, UINT64_MAX, WEND_NONE, WEND_NONE, result);
}

/* After an engine has failed: takes back its memory, and says whether more work could help it. */
static bool ran_out_of_work(wn_run *run, uint64_t mark, uint64_t work_before, uint64_t work_cap) {
    bool out_of_memory = wn_stopped(run);
    wn_heap_rewind(&run->scratch, mark);
    return wn_run_resume_after_memory_limit(run) && !out_of_memory &&
           run->progress.work - work_before > work_cap;
}

/* The work of following trails cannot be foreseen, so it takes turns with the sweep. Its first turn
 * is a fraction of what the sweep is expected to take, which grows with the lengths counted. */
static bool count_by_moves(const wn_region *block, sweeps s, int64_t slack, wn_run *run,
                           wn_counts *result) {
    int32_t *to_goal = wn_distances(run, block, block->goal, 1);
    if (!to_goal) return false;
    slack = wn_min(slack, block->count - 1 - to_goal[block->start]);
    int64_t most_moves = to_goal[block->start] + slack;
    bool sweep_may = s.work != UINT64_MAX;
    bool trails_may = slack < WN_TRAILS_SLACK_LIMIT && most_moves < block->count - 1;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    double share = (double)s.work * (1 + (double)slack / 8) / 8;
    uint64_t cap = LITTLE_WORK + (uint64_t)(share < 1e15 ? share : 1e15);
    while ((sweep_may || trails_may) && !wn_stopped(run)) {
        uint64_t before = run->progress.work, own_cap = sweep_may ? cap : UINT64_MAX;
        if (trails_may && wn_count_trails(block, to_goal, run, own_cap, most_moves, result))
            return true;
        trails_may = trails_may && ran_out_of_work(run, mark, before, own_cap);
        before = run->progress.work;
        cap *= 8;
        own_cap = trails_may ? cap : UINT64_MAX;
        if (sweep_may && sweep(&s, run, own_cap, most_moves, slack, result)) return true;
        sweep_may = sweep_may && ran_out_of_work(run, mark, before, own_cap);
    }
    return false;
}

bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result) {
    sweeps s;
    if (!plan_sweeps(block, run, &s)) return false;
    if (slack == WEND_NONE ? count_together(block, s, run, result)
                           : count_by_moves(block, s, slack, run, result))
        return true;
    wn_run_give_up(run, "the open area is too wide to count within the memory limit; the memory "
                        "needed grows exponentially with its width");
    return false;
}
