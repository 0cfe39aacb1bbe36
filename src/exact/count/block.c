#include "exact/count/count.h"

#include "exact/carving/cost.h"
#include "exact/reduce/reduce.h"

/* Below this much work, looking for a better engine costs more than it saves. */
enum { LITTLE_WORK = 1 << 14 };

static const wn_measure TOGETHER = {WN_ANY_LENGTH, .terms = 1, .counts = true};

static bool count_by_carving(const wn_carving *carving, wn_measure measure, wn_run *run,
                             wn_counts *result) {
    return carving->slots &&
           wn_carving_count(run, carving, measure, &result->numbers, &result->least_moves);
}

/* The ranked engine stops at once if it does not fit. Among walls the carving often does, so its
 * search then goes on. If it would need more, the ranked engine is left to say how much it needs.
 */
static bool count_ranked_if_it_fits(const wn_region *block, wn_carving *carving, wn_run *run,
                                    wn_counts *result) {
    const uint64_t mark = wn_heap_mark(&run->scratch);
    if (wn_count_ranked(block, run, result)) return true;
    const double needed = run->bytes_needed;
    wn_heap_rewind(&run->scratch, mark);
    if (!wn_run_resume_after_memory_limit(run) ||
        !wn_carving_improve(run, carving, TOGETHER, UINT64_MAX))
        return false;
    if (carving->slots && (needed == 0 || 4 * wn_least_bytes(run, carving, TOGETHER) < needed))
        return count_by_carving(carving, TOGETHER, run, result);
    return wn_count_ranked(block, run, result);
}

static bool is_rectangle(const wn_region *block) {
    const wn_bounding_box box = wn_box_around(block->cells, block->count);
    const int64_t rows = box.most.row - box.least.row + 1, cols = box.most.col - box.least.col + 1;
    return rows * cols == block->count;
}

/* The search for a decomposition may take an eighth of what the ranked engine would. A rectangle
 * without walls has no narrow cuts to search for. */
static bool count_together(const wn_region *block, wn_carving *carving, wn_run *run,
                           wn_counts *result) {
    if (!wn_carving_improve(run, carving, TOGETHER, LITTLE_WORK)) return false;
    if (wn_carving_work(run, carving, TOGETHER) > LITTLE_WORK) {
        if (is_rectangle(block)) return wn_count_ranked(block, run, result);
        const uint64_t ranked = wn_count_ranked_work(block, run);
        if (!wn_carving_improve(run, carving, TOGETHER, ranked / 8)) return false;
        if (ranked < wn_carving_work(run, carving, TOGETHER))
            return count_ranked_if_it_fits(block, carving, run, result);
    }
    return count_by_carving(carving, TOGETHER, run, result);
}

/* After an engine has failed: takes back its memory, and says whether more work could help it. */
static bool ran_out_of_work(wn_run *run, uint64_t mark, uint64_t work_before, uint64_t work_cap) {
    bool out_of_memory = wn_stopped(run);
    wn_heap_rewind(&run->scratch, mark);
    return wn_run_resume_after_memory_limit(run) && !out_of_memory &&
           run->progress.work - work_before > work_cap;
}

/* The work of following trails cannot be foreseen, so they take turns with the search for a
 * decomposition, under a growing cap. The dynamic program runs once the cap is near its work. */
static bool count_by_moves(const wn_region *block, wn_carving *carving, int64_t slack, wn_run *run,
                           wn_counts *result) {
    int32_t *to_goal = wn_distances(run, block, block->goal, 1);
    if (!to_goal) return false;
    slack = wn_min(slack, block->count - 1 - to_goal[block->start]);
    const int64_t most_moves = to_goal[block->start] + slack;
    const wn_measure window = {WN_FROM_SHORTEST, (int32_t)(slack / 2 + 1), .counts = true};
    bool trails_may = slack < WN_TRAILS_SLACK_LIMIT && most_moves < block->count - 1;
    bool carving_may = true;
    for (uint64_t cap = LITTLE_WORK + (uint64_t)block->count * 64; trails_may; cap *= 8) {
        uint64_t mark = wn_heap_mark(&run->scratch), before = run->progress.work;
        uint64_t own_cap = carving_may ? cap : UINT64_MAX;
        if (wn_count_trails(block, to_goal, run, own_cap, most_moves, result)) return true;
        trails_may = ran_out_of_work(run, mark, before, own_cap);
        if (!carving_may || !wn_carving_improve(run, carving, window, cap)) return false;
        carving_may = carving->slots || !carving->is_final;
        if (!trails_may || wn_carving_work(run, carving, window) / 32 > cap) continue;
        mark = wn_heap_mark(&run->scratch);
        if (count_by_carving(carving, window, run, result)) return true;
        wn_heap_rewind(&run->scratch, mark);
        carving_may = false;
        if (!wn_run_resume_after_memory_limit(run)) return false;
    }
    return carving_may && wn_carving_improve(run, carving, window, UINT64_MAX) &&
           count_by_carving(carving, window, run, result);
}

bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result) {
    wn_carving carving;
    if (!wn_carving_open(run, block, &carving)) return false;
    if (slack == WEND_NONE ? count_together(block, &carving, run, result)
                           : count_by_moves(block, &carving, slack, run, result))
        return true;
    wn_run_give_up(run, "the open area is too wide to count within the memory limit; the memory "
                        "needed grows exponentially with its width");
    return false;
}
