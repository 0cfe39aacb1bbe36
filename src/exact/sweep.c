/* The straight sweep gives the longest route if only lengths above the best are wanted, and
 * otherwise every length. In a maze, the corridors wind across any straight line too often for it.
 * There the routes of each length are counted over the junctions, and a count of 0 is the proof. */
#include "exact/sweep.h"

#include "exact/count/engines.h"

/* With more forks than this, the junctions are no narrower than the cells. */
enum { LEAST_CELLS_PER_FORK = 4 };

static bool plan(wn_run *run, wn_part *part) {
    const wn_region *region = &part->region;
    wn_frontier_region cells = wn_frontier_region_of(region);
    part->junctions.work = UINT64_MAX;
    part->sweep = wn_frontier_plan(&cells, run);
    if (!region->is_wall && wn_count_forks(run, region) <= region->count / LEAST_CELLS_PER_FORK)
        wn_junctions_plan(region, run, &part->junctions);
    return !wn_stopped(run);
}

static bool wants_only_records(const wn_part *part) {
    return wn_set_at_least(&part->wanted, 0) > wn_set_highest(&part->found);
}

static uint64_t times(uint64_t work, uint64_t factor) {
    return work > UINT64_MAX / factor ? UINT64_MAX : work * factor;
}

static uint64_t straight_work(const wn_part *part) {
    return times(wn_frontier_work(part->sweep),
                 wants_only_records(part) ? 2 : 1 + (uint64_t)part->region.count / 2500);
}

/* Each state holds a number for each length, and the numbers grow with the junctions. */
static uint64_t winding_work(const wn_part *part) {
    uint64_t limbs = 1 + (uint64_t)part->junctions.count / 128;
    return times(part->junctions.work, 1 + limbs * wn_set_highest(&part->wanted) / 32);
}

uint64_t wn_part_sweep_work(wn_run *run, wn_part *part) {
    if (!part->sweep && !plan(run, part)) return UINT64_MAX;
    uint64_t straight = straight_work(part);
    uint64_t winding = winding_work(part);
    return winding < straight ? winding : straight;
}

static bool sweep_for_longest(wn_run *run, wn_part *part, uint64_t work_cap) {
    wend_cell *cells = wn_take(run, part->region.count, sizeof *cells);
    int64_t moves = 0;
    wn_path path = {0};
    bool answered = cells &&
                    wn_frontier_longest(part->sweep, run, work_cap, &moves, cells) == WEND_YES &&
                    wn_path_of_cells(run, &part->region, cells, (int32_t)moves, &path) &&
                    wn_part_learn(run, part, path);
    if (answered) wn_part_cap(part, path.moves, WN_BY_SEARCH);
    wn_release(run, path.nodes);
    wn_release(run, cells);
    return answered;
}

static bool sweep_for_lengths(wn_run *run, wn_part *part, uint64_t work_cap) {
    uint64_t *lengths = wn_take(run, wn_words_for(part->region.count), sizeof *lengths);
    bool answered = lengths && wn_frontier_lengths(part->sweep, run, work_cap, lengths) == WEND_YES;
    if (answered) {
        for (int32_t moves = part->shortest.moves; moves < part->region.count; moves += 2)
            if (wn_bit(lengths, moves)) wn_set_add(&part->found, moves, moves);
        wn_part_cap(part, wn_set_highest(&part->found), WN_BY_SEARCH);
        wn_set_copy(&part->possible, &part->found);
        wn_set_remove(&part->wanted, 0, INT32_MAX);
    }
    wn_release(run, lengths);
    return answered;
}

/* A count gives no route, so a length that has one is found only if the question needs none. */
static bool sweep_junctions(wn_run *run, wn_part *part, uint64_t work_cap) {
    uint64_t mark = wn_heap_mark(&run->scratch);
    int32_t most = wn_set_highest(&part->wanted);
    wn_census census;
    bool answered = wn_count_junctions(&part->junctions, run, work_cap, most, &census);
    for (int32_t moves = part->shortest.moves; answered && moves <= most; moves += 2) {
        if (wn_number_is_zero(wn_number(&census.numbers, moves / 2), census.numbers.width)) {
            if (moves == most && most == wn_set_highest(&part->possible))
                part->proof = WN_BY_SEARCH;
            wn_set_remove(&part->possible, moves, moves);
            wn_set_remove(&part->wanted, moves, moves);
        } else if (part->question == WEND_LENGTHS) {
            wn_set_add(&part->found, moves, moves);
            wn_set_remove(&part->wanted, moves, moves);
        }
    }
    if (answered) part->junctions.work = UINT64_MAX;
    wn_heap_rewind(&run->scratch, mark);
    return answered;
}

bool wn_part_sweep(wn_run *run, wn_part *part, uint64_t work_cap) {
    if (winding_work(part) < straight_work(part)) return sweep_junctions(run, part, work_cap);
    return (wants_only_records(part) ? sweep_for_longest : sweep_for_lengths)(run, part, work_cap);
}
