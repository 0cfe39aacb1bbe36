/* Decides the wanted lengths of a part all at once, by a frontier dynamic program. The straight
 * sweep, over cells, gives the longest route if only lengths above the best are wanted, and
 * otherwise every length. A maze's corridors cross any straight line too often for it. There a
 * sweep over the junctions counts the routes of each length, and a count of 0 is the proof. */
#include "exact/portfolio/part.h"

/* With fewer cells to a junction, a sweep over junctions is no narrower than one over cells. */
enum { LEAST_CELLS_PER_JUNCTION = 4 };

static bool make_plans(wn_run *run, wn_part *part) {
    const wn_region *region = &part->region;
    part->junctions.work = UINT64_MAX;
    part->plan = wn_frontier_plan(region, run);
    if (!region->is_wall &&
        wn_junction_count(run, region) <= region->count / LEAST_CELLS_PER_JUNCTION)
        wn_order_junctions(region, run, &part->junctions);
    return !wn_stopped(run);
}

static bool wants_only_records(const wn_part *part) {
    return wn_set_at_least(&part->wanted, 0) > wn_set_highest(&part->found);
}

static uint64_t times(uint64_t work, uint64_t factor) {
    return work > UINT64_MAX / factor ? UINT64_MAX : work * factor;
}

static uint64_t straight_work(const wn_part *part) {
    return times(part->plan->work,
                 wants_only_records(part) ? 2 : 1 + (uint64_t)part->region.count / 2500);
}

/* Each state holds a number for each length, and the numbers grow with the junctions. */
static uint64_t winding_work(const wn_part *part) {
    uint64_t limbs = 1 + (uint64_t)part->junctions.count / 128;
    return times(part->junctions.work, 1 + limbs * wn_set_highest(&part->wanted) / 32);
}

uint64_t wn_part_sweep_work(wn_run *run, wn_part *part) {
    if (!part->plan && !make_plans(run, part)) return UINT64_MAX;
    uint64_t straight = straight_work(part);
    uint64_t winding = winding_work(part);
    return winding < straight ? winding : straight;
}

static bool sweep_for_longest(wn_run *run, wn_part *part, uint64_t work_cap) {
    wend_cell *cells = wn_take(run, part->region.count, sizeof *cells);
    int64_t moves = 0;
    uint64_t mark = wn_heap_mark(&run->scratch);
    bool answered =
        cells && wn_frontier_longest(part->plan, run, work_cap, &moves, cells) == WEND_YES;
    wn_heap_rewind(&run->scratch, mark);
    wn_path path = {0};
    answered = answered && wn_path_of_cells(run, &part->region, cells, (int32_t)moves, &path) &&
               wn_part_learn(run, part, path);
    if (answered) wn_part_cap(part, path.moves, WN_BY_SEARCH);
    wn_release(run, path.nodes);
    wn_release(run, cells);
    return answered;
}

static bool sweep_for_lengths(wn_run *run, wn_part *part, uint64_t work_cap) {
    uint64_t *lengths = wn_take(run, wn_words_for(part->region.count), sizeof *lengths);
    if (!lengths || wn_frontier_lengths(part->plan, run, work_cap, lengths) != WEND_YES)
        return false;
    for (int32_t moves = part->shortest.moves; moves < part->region.count; moves += 2)
        if (wn_bit(lengths, moves)) wn_set_add(&part->found, moves, moves);
    wn_part_cap(part, wn_set_highest(&part->found), WN_BY_SEARCH);
    wn_set_copy(&part->possible, &part->found);
    wn_set_remove(&part->wanted, 0, INT32_MAX);
    return true;
}

/* A count proves a length but gives no route, so only `lengths` can take it as found. */
static bool sweep_junctions(wn_run *run, wn_part *part, uint64_t work_cap) {
    int32_t most = wn_set_highest(&part->wanted);
    wn_counts result;
    if (!wn_count_junctions(&part->junctions, run, work_cap, most, &result)) return false;
    for (int32_t moves = part->shortest.moves; moves <= most; moves += 2) {
        if (wn_number_is_zero(wn_number(&result.numbers, moves / 2), result.numbers.width)) {
            if (moves == most && most == wn_set_highest(&part->possible))
                part->proof = WN_BY_SEARCH;
            wn_set_remove(&part->possible, moves, moves);
            wn_set_remove(&part->wanted, moves, moves);
        } else if (part->question == WEND_LENGTHS) {
            wn_set_add(&part->found, moves, moves);
            wn_set_remove(&part->wanted, moves, moves);
        }
    }
    part->junctions.work = UINT64_MAX;
    return true;
}

bool wn_part_sweep(wn_run *run, wn_part *part, uint64_t work_cap) {
    WN_ASSERT(part->plan && !wn_set_is_empty(&part->wanted));
    bool is_winding = winding_work(part) < straight_work(part);
    if (!is_winding && wants_only_records(part)) return sweep_for_longest(run, part, work_cap);
    uint64_t mark = wn_heap_mark(&run->scratch);
    bool answered = (is_winding ? sweep_junctions : sweep_for_lengths)(run, part, work_cap);
    wn_heap_rewind(&run->scratch, mark);
    return answered;
}
