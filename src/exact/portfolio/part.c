#include "exact/portfolio/part.h"

#include "exact/reduce/reduce.h"

static bool open_sets(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                      wn_window room) {
    *part = (wn_part){.question = question, .region = *region, .room = room.most, .period = 2};
    return wn_set_open(run, room.least, room.most, &part->found) &&
           wn_set_open(run, room.least, room.most, &part->possible) &&
           wn_set_open(run, room.least, room.most, &part->wanted);
}

bool wn_part_open(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                  const wend_cell *shortest, int32_t moves) {
    wn_colour_count tally = wn_colours_of(region);
    int32_t at_most = wn_colour_bound(&tally, wn_node_colour(region, region->start),
                                      wn_node_colour(region, region->goal), region->max_breaks);
    if (!open_sets(run, part, question, region, (wn_window){moves, at_most}) ||
        !wn_path_of_cells(run, region, shortest, moves, &part->shortest) ||
        !wn_path_copy(run, part->shortest, &part->longest))
        return false;
    wn_set_add(&part->found, moves, moves);
    part->period = wn_period(run, region);
    wn_set_add(&part->possible, moves, part->period == 2 ? at_most : moves);
    for (int64_t more = moves; part->period > 2 && more <= at_most; more += part->period)
        wn_set_add(&part->possible, more, more);
    return wn_spend(run, region->count + 200);
}

bool wn_part_open_ruled(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                        wn_window room) {
    if (!open_sets(run, part, question, region, room)) return false;
    wn_set_add(&part->possible, room.least, room.most);
    return true;
}

bool wn_part_is_valid(const wn_part *part) {
    return wn_set_is_subset(&part->found, &part->possible) &&
           (!part->longest.nodes || (wn_set_has(&part->found, part->shortest.moves) &&
                                     wn_set_has(&part->possible, part->longest.moves) &&
                                     wn_path_is_valid(&part->region, part->longest)));
}

bool wn_part_open_subtask(const wn_part *part, wn_run *run, wn_subtask *task) {
    return wn_subtask_open(task, run, &part->region, (wn_path){NULL, part->found.least},
                           part->room);
}

void wn_part_assign(const wn_part *part, wn_subtask *task) {
    WN_ASSERT(wn_set_is_subset(&part->wanted, &part->possible));
    if (part->shortest.nodes) task->shortest = part->shortest;
    if (part->longest.nodes) task->longest = part->longest;
    task->best = (int32_t)wn_max(wn_set_highest(&part->found), part->found.least - 2);
    task->at_most = wn_set_highest(&part->possible);
    wn_set_copy(&task->wanted, &part->wanted);
}

/* A new witness replaces those whose lengths it covers. */
static bool keep_witness(wn_run *run, wn_witnesses *witnesses, wn_witness witness) {
    size_t kept = 0;
    for (size_t i = 0; i < witnesses->count; i++) {
        wn_witness old = witnesses->items[i];
        if (witness.least <= old.least && old.most <= witness.most) wn_release(run, old.path.nodes);
        else witnesses->items[kept++] = old;
    }
    witnesses->count = kept;
    return wn_witnesses_add(run, witnesses, witness);
}

void wn_part_cap(wn_part *part, int32_t at_most, wn_proof proof) {
    if (at_most >= wn_set_highest(&part->possible)) return;
    wn_set_remove(&part->possible, (int64_t)at_most + 1, INT32_MAX);
    wn_set_remove(&part->wanted, (int64_t)at_most + 1, INT32_MAX);
    part->proof = proof;
}

/* A path that is `kept` already needs no copy. */
static bool copy_unless_kept(wn_run *run, wn_path kept, wn_path *path) {
    return path->nodes == kept.nodes || wn_path_copy(run, *path, path);
}

/* It changes both routes or neither, since a run may go on after it has run out of memory here. */
static bool keep_routes(wn_run *run, wn_part *part, const wn_subtask *task) {
    wn_path longest = task->record.moves > part->longest.moves ? task->record : part->longest;
    wn_path shortest = part->shortest.nodes ? part->shortest : longest;
    for (size_t i = 0; i < task->witnesses.count; i++) {
        wn_path path = task->witnesses.items[i].path;
        if (path.moves < shortest.moves && path.moves >= part->found.least) shortest = path;
    }
    if (!copy_unless_kept(run, part->shortest, &shortest) ||
        !copy_unless_kept(run, part->longest, &longest))
        return false;
    if (shortest.nodes != part->shortest.nodes) wn_release(run, part->shortest.nodes);
    if (longest.nodes != part->longest.nodes) wn_release(run, part->longest.nodes);
    part->shortest = shortest;
    part->longest = longest;
    wn_set_add(&part->found, shortest.moves, shortest.moves);
    return true;
}

bool wn_part_collect(wn_run *run, wn_part *part, wn_subtask *task) {
    wn_part_cap(part, task->at_most, task->proof);
    if (wn_set_has(&task->ruled_out, wn_set_highest(&part->possible))) part->proof = WN_BY_SEARCH;
    wn_set_subtract(&part->possible, &task->ruled_out);
    wn_set_subtract(&part->wanted, &task->ruled_out);
    if (!keep_routes(run, part, task)) return false;
    for (size_t i = 0; i < task->witnesses.count; i++) {
        wn_witness witness = task->witnesses.items[i];
        if (part->question == WEND_EXACT && !keep_witness(run, &part->witnesses, witness))
            return false;
        wn_set_add(&part->found, witness.least, witness.most);
        wn_set_remove(&part->wanted, witness.least, witness.most);
    }
    wn_subtask_clear(task);
    WN_ASSERT(wn_part_is_valid(part));
    return !wn_stopped(run);
}

bool wn_part_learn(wn_run *run, wn_part *part, wn_path path) {
    wn_subtask task;
    if (!wn_part_open_subtask(part, run, &task)) return false;
    wn_part_assign(part, &task);
    if (!wn_subtask_offer(&task, path) || !wn_part_collect(run, part, &task)) return false;
    wn_release(run, task.wanted.bits);
    wn_release(run, task.ruled_out.bits);
    wn_release(run, task.witnesses.items);
    return true;
}

bool wn_part_route(wn_run *run, const wn_part *part, int32_t moves, wn_path *path) {
    WN_ASSERT(part->question == WEND_EXACT && wn_set_has(&part->found, moves));
    const wn_path *source = NULL;
    for (size_t i = 0; i < part->witnesses.count; i++)
        if (part->witnesses.items[i].least <= moves && moves <= part->witnesses.items[i].most)
            source = &part->witnesses.items[i].path;
    if (moves == part->shortest.moves) source = &part->shortest;
    if (moves == part->longest.moves) source = &part->longest;
    return source ? wn_stretch(run, &part->region, *source, moves, path)
                  : wn_part_sweep_route(run, part, moves, path);
}
