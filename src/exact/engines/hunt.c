#include "exact/engines/hunt.h"

#include "exact/stretch.h"

bool wn_hunt_open(wn_hunt *hunt, wn_run *run, const wn_region *region, wn_path shortest,
                  int32_t at_most) {
    *hunt = (wn_hunt){.run = run,
                      .region = region,
                      .shortest = shortest,
                      .longest = shortest,
                      .best = shortest.moves,
                      .at_most = at_most};
    return wn_set_open(run, shortest.moves, at_most, &hunt->wanted) &&
           wn_set_open(run, shortest.moves, at_most, &hunt->ruled_out);
}

void wn_hunt_clear(wn_hunt *hunt) {
    while (hunt->seeds.count)
        wn_release(hunt->run, hunt->seeds.items[--hunt->seeds.count].path.nodes);
    wn_release(hunt->run, hunt->record.nodes);
    hunt->record = (wn_path){0};
}

bool wn_seeds_add(wn_run *run, wn_seeds *seeds, wn_seed seed) {
    wn_seed *items = wn_grow(run, seeds->items, &seeds->capacity, seeds->count + 1, sizeof *items);
    if (!items) return false;
    seeds->items = items;
    items[seeds->count++] = seed;
    return true;
}

bool wn_hunt_offer(wn_hunt *hunt, wn_path path) {
    wn_run *run = hunt->run;
    int32_t lowest = wn_set_at_least(&hunt->wanted, 0);
    int32_t highest = wn_set_highest(&hunt->wanted);
    wn_path low;
    wn_path high;
    if (!wn_stretch(run, hunt->region, path, wn_min(lowest, path.moves), &low)) return false;
    wn_release(run, low.nodes);
    if (!wn_stretch(run, hunt->region, path, wn_max(highest, path.moves), &high)) return false;

    bool is_record = high.moves > hunt->best;
    wn_release(run, is_record ? hunt->record.nodes : high.nodes);
    if (is_record) {
        hunt->record = high;
        hunt->best = high.moves;
    } else if (wn_set_at_most(&hunt->wanted, high.moves) < low.moves) {
        return true;
    }
    wn_seed seed = {.least = low.moves, .most = high.moves};
    if (!wn_path_copy(run, path, &seed.path) || !wn_seeds_add(run, &hunt->seeds, seed))
        return false;
    wn_set_remove(&hunt->wanted, seed.least, seed.most);
    return true;
}

void wn_hunt_cap(wn_hunt *hunt, int32_t moves, wn_proof proof) {
    moves -= (moves ^ hunt->shortest.moves) & 1;
    if (moves >= hunt->at_most) return;
    hunt->at_most = moves;
    hunt->proof = proof;
    wn_set_remove(&hunt->wanted, (int64_t)moves + 1, INT32_MAX);
}

void wn_hunt_exhaust(wn_hunt *hunt, int32_t moves) {
    for (int32_t left = wn_set_at_least(&hunt->wanted, moves); left != WEND_NONE;
         left = wn_set_at_least(&hunt->wanted, (int64_t)left + 1))
        wn_set_add(&hunt->ruled_out, left, left);
    wn_set_remove(&hunt->wanted, moves, INT32_MAX);
}
