#include "exact/part.h"

#include "exact/colours.h"
#include "exact/period.h"
#include "exact/stretch.h"

bool wn_part_open(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                  const wend_cell *shortest, int32_t moves) {
    *part = (wn_part){.question = question, .region = *region, .proof = WN_BY_COLOURS};
    wn_tally tally = wn_tally_of(region);
    int32_t at_most = wn_colour_bound(&tally, wn_colour(region, region->start),
                                      wn_colour(region, region->goal), region->max_breaks);
    if (!wn_path_of_cells(run, region, shortest, moves, &part->shortest) ||
        !wn_path_copy(run, part->shortest, &part->longest) ||
        !wn_set_open(run, moves, at_most, &part->found) ||
        !wn_set_open(run, moves, at_most, &part->possible) ||
        !wn_set_open(run, moves, at_most, &part->wanted))
        return false;
    wn_set_add(&part->found, moves, moves);
    part->period = wn_period(run, region);
    wn_set_add(&part->possible, moves, part->period == 2 ? at_most : moves);
    for (int64_t more = moves; part->period > 2 && more <= at_most; more += part->period)
        wn_set_add(&part->possible, more, more);
    return wn_spend(run, region->count + 200);
}

void wn_part_brief(const wn_part *part, wn_hunt *hunt) {
    hunt->longest = part->longest;
    hunt->best = wn_set_highest(&part->found);
    hunt->at_most = wn_set_highest(&part->possible);
    wn_set_copy(&hunt->wanted, &part->wanted);
}

/* A seed makes those whose lengths it covers needless. */
static bool keep_seed(wn_run *run, wn_seeds *seeds, wn_seed seed) {
    size_t kept = 0;
    for (size_t i = 0; i < seeds->count; i++) {
        wn_seed old = seeds->items[i];
        if (seed.least <= old.least && old.most <= seed.most) wn_release(run, old.path.nodes);
        else seeds->items[kept++] = old;
    }
    seeds->count = kept;
    return wn_path_copy(run, seed.path, &seed.path) && wn_seeds_add(run, seeds, seed);
}

void wn_part_cap(wn_part *part, int32_t at_most, wn_proof proof) {
    if (at_most >= wn_set_highest(&part->possible)) return;
    wn_set_remove(&part->possible, (int64_t)at_most + 1, INT32_MAX);
    wn_set_remove(&part->wanted, (int64_t)at_most + 1, INT32_MAX);
    part->proof = proof;
}

bool wn_part_debrief(wn_run *run, wn_part *part, wn_hunt *hunt) {
    wn_part_cap(part, hunt->at_most, hunt->proof);
    if (wn_set_has(&hunt->ruled_out, wn_set_highest(&part->possible))) part->proof = WN_BY_SEARCH;
    wn_set_subtract(&part->possible, &hunt->ruled_out);
    wn_set_subtract(&part->wanted, &hunt->ruled_out);
    if (hunt->record.moves > part->longest.moves) {
        wn_path outdone = part->longest;
        if (!wn_path_copy(run, hunt->record, &part->longest)) return false;
        wn_release(run, outdone.nodes);
    }
    for (size_t i = 0; i < hunt->seeds.count; i++) {
        wn_seed seed = hunt->seeds.items[i];
        if (part->question == WEND_EXACT && !keep_seed(run, &part->seeds, seed)) return false;
        wn_set_add(&part->found, seed.least, seed.most);
        wn_set_remove(&part->wanted, seed.least, seed.most);
    }
    wn_hunt_clear(hunt);
    return !wn_stopped(run);
}

bool wn_part_learn(wn_run *run, wn_part *part, wn_path path) {
    wn_hunt hunt;
    int32_t room = part->wanted.least + 2 * (part->wanted.size - 1);
    if (!wn_hunt_open(&hunt, run, &part->region, part->shortest, room)) return false;
    wn_part_brief(part, &hunt);
    if (!wn_hunt_offer(&hunt, path) || !wn_part_debrief(run, part, &hunt)) return false;
    wn_release(run, hunt.wanted.bits);
    wn_release(run, hunt.ruled_out.bits);
    wn_release(run, hunt.seeds.items);
    return true;
}

bool wn_part_route(wn_run *run, const wn_part *part, int32_t moves, wend_cell *cells) {
    const wn_path *source = NULL;
    for (size_t i = 0; i < part->seeds.count; i++)
        if (part->seeds.items[i].least <= moves && moves <= part->seeds.items[i].most)
            source = &part->seeds.items[i].path;
    if (moves == part->shortest.moves) source = &part->shortest;
    if (moves == part->longest.moves) source = &part->longest;
    if (!source) return wn_frontier_route(part->sweep, run, UINT64_MAX, moves, cells) == WEND_YES;
    wn_path path;
    if (!wn_stretch(run, &part->region, *source, moves, &path)) return false;
    wn_path_to_cells(&part->region, path, cells);
    wn_release(run, path.nodes);
    return true;
}
