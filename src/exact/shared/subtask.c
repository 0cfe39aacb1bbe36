#include "exact/shared/subtask.h"

bool wn_subtask_open(wn_subtask *task, wn_run *run, const wn_region *region, wn_path shortest,
                     int32_t at_most) {
    *task = (wn_subtask){.run = run,
                         .region = region,
                         .shortest = shortest,
                         .longest = shortest,
                         .best = shortest.nodes ? shortest.moves : shortest.moves - 2,
                         .at_most = at_most};
    return wn_set_open(run, shortest.moves, at_most, &task->wanted) &&
           wn_set_open(run, shortest.moves, at_most, &task->ruled_out);
}

void wn_subtask_clear(wn_subtask *task) {
    while (task->witnesses.count)
        wn_release(task->run, task->witnesses.items[--task->witnesses.count].path.nodes);
    wn_release(task->run, task->record.nodes);
    task->record = (wn_path){0};
}

bool wn_witnesses_add(wn_run *run, wn_witnesses *witnesses, wn_witness witness) {
    return wn_path_copy(run, witness.path, &witness.path) && WN_APPEND(run, witnesses, witness);
}

bool wn_subtask_offer(wn_subtask *task, wn_path path) {
    WN_ASSERT(path.moves <= task->at_most);
    wn_run *run = task->run;
    int32_t lowest = wn_set_at_least(&task->wanted, 0);
    int32_t highest = wn_set_highest(&task->wanted);
    wn_path low;
    wn_path high;
    if (!wn_stretch(run, task->region, path, wn_min(lowest, path.moves), &low)) return false;
    wn_release(run, low.nodes);
    if (!wn_stretch(run, task->region, path, wn_max(highest, path.moves), &high)) return false;

    bool is_record = high.moves > task->best;
    wn_release(run, is_record ? task->record.nodes : high.nodes);
    if (is_record) {
        task->record = high;
        task->best = high.moves;
    } else if (wn_set_at_most(&task->wanted, high.moves) < low.moves) {
        return true;
    }
    if (!wn_witnesses_add(run, &task->witnesses, (wn_witness){path, low.moves, high.moves}))
        return false;
    wn_set_remove(&task->wanted, low.moves, high.moves);
    return true;
}

void wn_subtask_cap(wn_subtask *task, int32_t moves, wn_proof proof) {
    moves = (int32_t)wn_max(moves - ((moves ^ task->wanted.least) & 1), task->wanted.least - 2);
    if (moves >= task->at_most) return;
    WN_ASSERT(moves >= task->best);
    task->at_most = moves;
    task->proof = proof;
    wn_set_remove(&task->wanted, (int64_t)moves + 1, INT32_MAX);
}

void wn_subtask_exhaust(wn_subtask *task, int32_t moves) {
    for (int32_t left = wn_set_at_least(&task->wanted, moves); left != WEND_NONE;
         left = wn_set_at_least(&task->wanted, (int64_t)left + 1))
        wn_set_add(&task->ruled_out, left, left);
    wn_set_remove(&task->wanted, moves, INT32_MAX);
}
