/* Decides the wanted lengths of a part all at once, by the dynamic program of carving/. It finds
 * the longest route if only lengths above the best are wanted. Otherwise it finds every length in a
 * window that holds the wanted ones. */
#include "exact/portfolio/part.h"

enum { SWEEP_SHARE = 8 }; /* its slices a round */

static const wn_measure LONGEST = {WN_FROM_LONGEST, .terms = 1};

/* The narrower window that holds these lengths. The one from the top is placed by the longest
 * route, which may be below its bound. It then only reaches further down. */
static wn_measure window_of(const wn_part *part, int32_t lowest, int32_t highest) {
    int32_t from_bottom = highest - part->found.least;
    int32_t from_top = wn_set_highest(&part->possible) - lowest;
    return (wn_measure){from_top < from_bottom ? WN_FROM_LONGEST : WN_FROM_SHORTEST,
                        .terms = (int32_t)wn_min(from_top, from_bottom) / 2 + 1};
}

static bool wants_only_records(const wn_part *part) {
    return wn_set_at_least(&part->wanted, 0) > wn_set_highest(&part->found);
}

static wn_measure measure_for(const wn_part *part) {
    if (wants_only_records(part)) return LONGEST;
    return window_of(part, wn_set_at_least(&part->wanted, 0), wn_set_highest(&part->wanted));
}

/* With breaks or checkpoints, a sweep is often far less work than its estimate. */
static bool is_overestimated(const wn_part *part) {
    return part->region.is_wall || part->region.checkpoint_count;
}

/* Most large parts have no decomposition at all. Once one is built, the search is far more likely
 * to pay, and may go beyond its credit. Where the estimate is too high it may not. */
uint64_t wn_part_sweep_work(wn_run *run, wn_part *part, uint64_t credit) {
    wn_carving *carving = &part->carving;
    if (!carving->is_final && !carving->graph.region) wn_carving_open(run, &part->region, carving);
    const bool pays = carving->clusters && !is_overestimated(part);
    const uint64_t factor = pays && credit < UINT64_MAX / 4 ? 4 : 1;
    const wn_measure measure = measure_for(part);
    wn_carving_improve(run, carving, measure, credit * factor);
    return wn_carving_work(run, carving, measure);
}

static bool sweep_for_longest(wn_run *run, wn_part *part, uint64_t work_cap) {
    wn_path path = {wn_take(run, part->region.count, sizeof(int32_t)), 0};
    uint64_t mark = wn_heap_mark(&run->scratch);
    bool answered =
        path.nodes && wn_carving_route(run, &part->carving, LONGEST, work_cap, WEND_NONE, &path);
    wn_heap_rewind(&run->scratch, mark);
    if (answered && part->is_open_ended) {
        part->longest = path;
        wn_set_remove(&part->wanted, 0, INT32_MAX);
        return true;
    }
    answered = answered && (!path.moves || wn_part_learn(run, part, path));
    if (answered) wn_part_cap(part, path.moves, WN_BY_SEARCH);
    wn_release(run, path.nodes);
    return answered;
}

/* The lengths are found without their routes, which wn_part_sweep_route can trace later. */
static bool sweep_for_lengths(wn_run *run, wn_part *part, uint64_t work_cap) {
    const int32_t bound = wn_set_highest(&part->possible);
    if (!wn_carving_lengths(run, &part->carving, measure_for(part), work_cap, &part->found))
        return false;
    wn_set_subtract(&part->wanted, &part->found);
    wn_set_subtract(&part->possible, &part->wanted);
    wn_set_remove(&part->wanted, 0, INT32_MAX);
    if (wn_set_highest(&part->possible) < bound) part->proof = WN_BY_SEARCH;
    return true;
}

bool wn_part_sweep(wn_run *run, wn_part *part, uint64_t work_cap) {
    WN_ASSERT(part->carving.slots && !wn_set_is_empty(&part->wanted));
    if (wants_only_records(part)) return sweep_for_longest(run, part, work_cap);
    uint64_t mark = wn_heap_mark(&run->scratch);
    bool answered = sweep_for_lengths(run, part, work_cap);
    wn_heap_rewind(&run->scratch, mark);
    return answered;
}

bool wn_part_sweep_route(wn_run *run, const wn_part *part, int32_t moves, wn_path *path) {
    path->nodes = wn_take(run, (size_t)moves + 1, sizeof *path->nodes);
    return path->nodes && wn_carving_route(run, &part->carving, window_of(part, moves, moves),
                                           UINT64_MAX, moves, path);
}

/* A sweep cannot be paused, and its estimate can be far too high. So it is tried under
 * a cap on its work once that has some chance, and without a cap when the other engines have had a
 * fair turn. */
void wn_part_try_sweep(wn_run *run, wn_part *part, int64_t slice) {
    uint64_t credit = part->sweep_credit += (uint64_t)slice * SWEEP_SHARE;
    if (credit < (uint64_t)part->region.count * 16) return;
    while (part->failed_sweep != UINT64_MAX && !wn_set_is_empty(&part->wanted)) {
        uint64_t work = wn_part_sweep_work(run, part, credit);
        bool affordable = credit >= work / 8;
        bool worth_a_try = credit >= work / (is_overestimated(part) ? 1024 : 64) &&
                           credit / 8 >= part->failed_sweep;
        if (!wn_stopped(run) && !affordable && !worth_a_try) return;
        if (!wn_stopped(run) && wn_part_sweep(run, part, affordable ? UINT64_MAX : credit))
            continue;
        /* The other engines need little memory, and go on where a sweep does not fit. */
        part->failed_sweep = affordable || wn_stopped(run) ? UINT64_MAX : credit;
        wn_run_resume_after_memory_limit(run);
    }
}
