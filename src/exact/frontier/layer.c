#include "exact/frontier/layer.h"

bool wn_layer_first(const wn_frontier_sweep *sweep, wn_layer *layer) {
    if (sweep->plan->work == UINT64_MAX) return false;
    *layer = (wn_layer){.states = wn_take_zeroed(sweep->run, 1, sizeof(wn_state)), .count = 1};
    return layer->states != NULL;
}

bool wn_layer_next(const wn_frontier_sweep *sweep, size_t visit, const wn_layer *from,
                   wn_layer *to) {
    wn_run *run = sweep->run;
    const wn_transition step = sweep->plan->visits[visit].step;
    wn_state_table table;
    if (!wn_spend_until(run, WN_WORK_PER_LAYER, sweep->deadline) ||
        !wn_states_begin(&table, run, 2 * (uint64_t)from->count + 1))
        return false;
    wn_arc(*arcs)[2] = wn_take(run, from->count, sizeof *arcs);
    if (!arcs) return false;
    for (uint32_t i = 0; i < from->count; i++) {
        if (!wn_spend_until(run, WN_WORK_PER_STATE, sweep->deadline)) return false;
        wn_state state = from->states[i];
        wn_successors next = wn_transition_apply(step, state.code);
        arcs[i][0] = arcs[i][1] = WN_NO_ARC;
        for (int k = 0; k < next.count; k++) {
            bool used = k || !next.first_skips;
            uint32_t grows = used != sweep->size_is_skipped;
            uint32_t tag = (state.tag ^ grows) + 2 * (used && step.is_wall);
            if (tag / 2 > sweep->plan->max_breaks) continue;
            uint32_t target = wn_states_add(&table, (wn_state){next.plugs[k], tag});
            arcs[i][k] = 2 * target + (grows & wn_size_parity(state));
        }
    }
    wn_release(run, table.slots);
    *to = (wn_layer){table.states, table.count, arcs};
    return true;
}

void wn_layer_release(wn_layer *layer, wn_run *run) {
    wn_release(run, layer->states);
    wn_release(run, layer->arcs);
    *layer = (wn_layer){0};
}
