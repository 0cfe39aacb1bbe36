/* Chooses among the three methods that count, and runs one.
 *
 * None can be paused. The work of the ranked engine is known beforehand, that of the carving is an
 * estimate, and that of following trails cannot be foreseen. So they are tried in rounds under a
 * growing cap, along with the search for a decomposition. A method that fails gives back all its
 * memory. */
#include "exact/carving/cost.h"
#include "exact/count/count.h"

/* Below this much work, looking for a better method costs more than it saves. */
enum { LITTLE_WORK = 1 << 14 };

/* Where there are no trails to try, the first round may be small. */
enum { FIRST_CAP = 1 << 11 };

static uint64_t times(uint64_t work, uint64_t factor) {
    return work > UINT64_MAX / factor ? UINT64_MAX : work * factor;
}

static uint64_t least_of(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* After a method has failed: takes back its memory, and says whether more work could help it. A
 * stop at the memory limit is taken back too if another method remains. */
static bool may_try_again(const wn_counter *c, uint64_t mark, bool has_other) {
    const bool ran_out_of_work = !wn_stopped(c->run);
    wn_heap_rewind(&c->run->scratch, mark);
    if (has_other) wn_run_resume_after_memory_limit(c->run);
    return ran_out_of_work;
}

static bool try_trails(wn_counter *c, uint64_t cap) {
    const uint64_t mark = wn_heap_mark(&c->run->scratch);
    wn_trail_graph *kept = c->purpose == WN_WANTS_ROUTES ? &c->trails : NULL;
    if (wn_count_trails(c->run, c->region, &c->to_goal, c->window, cap, kept, &c->counts) &&
        (!kept || wn_trail_graph_weigh(c->run, kept)))
        return true;
    c->trails = (wn_trail_graph){0};
    c->trails_may = may_try_again(c, mark, c->tables_may);
    return false;
}

static bool try_carving(wn_counter *c, uint64_t cap) {
    const uint64_t mark = wn_heap_mark(&c->run->scratch);
    wn_program *kept = c->purpose == WN_WANTS_ROUTES ? &c->program : NULL;
    if (wn_carving_count(c->run, &c->carving, c->measure, c->window, cap, kept, &c->counts)) {
        wn_number_add_multiple(c->counts.numbers.limbs, &c->folded.inside, 1, 1);
        return true;
    }
    c->program = (wn_program){0};
    c->tables_may = may_try_again(c, mark, c->trails_may);
    return false;
}

static bool is_rectangle(const wn_region *region) {
    const wn_bounding_box box = wn_box_around(region->cells, region->count);
    const int64_t rows = box.most.row - box.least.row + 1, cols = box.most.col - box.least.col + 1;
    return rows * cols == region->count;
}

/* The ranked engine stops at once if it does not fit. Among walls the carving often does, so its
 * search then goes on. If it would need more, the ranked engine is left to say how much it needs.
 */
static bool try_ranked(wn_counter *c) {
    wn_run *run = c->run;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    if (wn_count_ranked(c->region, run, &c->counts)) return true;
    const double needed = run->bytes_needed;
    wn_heap_rewind(&run->scratch, mark);
    c->tables_may = false;
    if (is_rectangle(c->region) || !wn_run_resume_after_memory_limit(run) ||
        !wn_carving_improve(run, &c->carving, c->measure, UINT64_MAX))
        return false;
    if (c->carving.slots &&
        (needed == 0 || 4 * wn_least_bytes(run, &c->carving, c->measure) < needed))
        return try_carving(c, UINT64_MAX);
    return wn_count_ranked(c->region, run, &c->counts);
}

/* For a carving whose estimate is sure, where no trails compete. The search for a decomposition may
 * take an eighth of what the ranked engine would. A rectangle without walls has no narrow cuts to
 * search for. */
static bool try_least_work(wn_counter *c) {
    wn_run *run = c->run;
    if (!wn_carving_improve(run, &c->carving, c->measure, LITTLE_WORK)) return false;
    if (wn_carving_work(run, &c->carving, c->measure) <= LITTLE_WORK)
        return try_carving(c, UINT64_MAX);
    if (!c->ranked_work) {
        const bool serves = wn_counts_together(c) && c->purpose == WN_WANTS_TOTAL &&
                            wn_ranked_serves(c->region, run);
        if (serves && is_rectangle(c->region) && c->credit == UINT64_MAX) return try_ranked(c);
        c->ranked_work = serves ? wn_count_ranked_work(c->region, run) : UINT64_MAX;
    }
    const bool is_ranked_best = c->ranked_work < UINT64_MAX && is_rectangle(c->region);
    const uint64_t search = least_of(c->carving.spent + c->credit / 2, c->ranked_work / 8);
    if (!is_ranked_best && !wn_carving_improve(run, &c->carving, c->measure, search)) return false;
    const uint64_t work =
        is_ranked_best ? UINT64_MAX : wn_carving_work(run, &c->carving, c->measure);
    if (least_of(work, c->ranked_work) / 2 > c->credit) return false;
    if (c->ranked_work < work) return try_ranked(c);
    c->tables_may = c->carving.slots;
    return c->tables_may && try_carving(c, UINT64_MAX);
}

/* Returns whether that has counted the routes, as folding has left nothing to carve. */
static bool open_carving(wn_counter *c) {
    const wn_region *region = c->region;
    const bool folds = (region->start == WN_NO_NODE || region->goal == WN_NO_NODE) &&
                       wn_counts_together(c) && c->purpose == WN_WANTS_TOTAL &&
                       wn_only_ends_matter(c->run, region);
    if (folds && !wn_fold(c->run, region, &c->folded)) return false;
    if (folds && wn_junction_count(c->run, &c->folded.region) < 2)
        return wn_counter_settle(c, c->folded.inside);
    wn_carving_open(c->run, folds ? &c->folded.region : region, &c->carving);
    c->carving.end_ways = c->folded.ways;
    return false;
}

/* An estimate that is not sure is too high, so the carving is then tried under a cap. */
static bool try_tables(wn_counter *c) {
    wn_run *run = c->run;
    wn_carving *carving = &c->carving;
    if (!carving->is_final && !carving->graph.region && open_carving(c)) return true;
    if (wn_stopped(run)) return false;
    const bool is_sure = wn_carving_work_is_sure(c->region, &carving->coding, c->measure);
    c->only_waits = is_sure && !c->trails_may;
    if (c->only_waits) {
        if (try_least_work(c)) return true;
        c->tables_may &= carving->slots || !carving->is_final || c->ranked_work < UINT64_MAX;
        return false;
    }
    if (!wn_carving_improve(run, carving, c->measure, c->cap)) return false;
    const uint64_t work = wn_carving_work(run, carving, c->measure);
    c->tables_may = carving->slots || !carving->is_final;
    if (!carving->slots) return false;
    if (work / (is_sure ? 32 : 8) <= c->cap && work / 2 <= c->credit)
        return try_carving(c, UINT64_MAX);
    const bool is_last = carving->is_final && !c->trails_may;
    return !is_sure && try_carving(c, is_last ? c->credit : least_of(times(c->cap, 4), c->credit));
}

bool wn_counter_take_rounds(wn_counter *c) {
    wn_run *run = c->run;
    if (!c->cap)
        c->cap = c->trails_may ? LITTLE_WORK + (uint64_t)c->region->count * 64
                               : FIRST_CAP + (uint64_t)c->region->count * 4;
    while (c->cap <= c->credit && (c->trails_may || c->tables_may) && !wn_stopped(run)) {
        const uint64_t before = run->progress.work;
        if ((c->trails_may && try_trails(c, c->tables_may ? c->cap : c->credit)) ||
            (c->tables_may && !wn_stopped(run) && try_tables(c)))
            return true;
        if (c->credit < UINT64_MAX) c->credit -= least_of(c->credit, run->progress.work - before);
        c->tables_may &= c->cap < UINT64_MAX;
        if (c->only_waits) break;
        c->cap = times(c->cap, c->trails_may && !c->region->rules ? 8 : 4);
    }
    return false;
}
