#include "exact/shared/core.h"

/* Takes away a dead end, and those that this lays bare. */
static void peel(wn_core *core, wn_run *run, int32_t node) {
    while (core->has[node] && !(core->sides[node] & (core->sides[node] - 1)) && wn_spend(run, 4)) {
        const int32_t parent = wn_core_parent(core, node);
        core->has[node] = false;
        core->count--;
        if (parent == WN_NO_NODE) return;
        const int back = wn_opposite_side(wn_lowest_bit(core->sides[node]));
        core->sides[parent] &= (uint8_t) ~(1U << back);
        if (wn_keep_better_pair(&core->best, core->arms[parent], core->arms[node], 1))
            core->summit = parent;
        for (int end = WN_START; end <= WN_GOAL; end++)
            wn_keep_longer_arm(&core->arms[parent][end], core->arms[node][end], 1);
        node = parent;
    }
}

bool wn_core_open(wn_core *core, wn_run *run, const wn_region *region) {
    const int32_t count = region->count;
    *core = (wn_core){region,
                      count,
                      .has = wn_take(run, count, sizeof *core->has),
                      .sides = wn_take(run, count, sizeof *core->sides),
                      .arms = wn_take(run, count, sizeof *core->arms),
                      .best = WN_NO_ARM_PAIR};
    for (int32_t node = 0; node < count && wn_spend(run, 2); node++) {
        core->has[node] = true;
        core->sides[node] = (uint8_t)wn_sides_from(region, node);
        for (int end = WN_START; end <= WN_GOAL; end++)
            core->arms[node][end] = wn_may_be_end(region, node, end)
                                        ? (wn_arm){0, node}
                                        : (wn_arm){WN_NO_ARM, WN_NO_NODE};
    }
    for (int32_t node = 0; node < count && wn_spend(run, 1); node++) peel(core, run, node);
    return !wn_stopped(run);
}

void wn_core_mark_stem(wn_run *run, const wn_core *core, int32_t tip, bool *marks) {
    for (; tip != WN_NO_NODE && !marks[tip] && wn_spend(run, 1); tip = wn_core_parent(core, tip))
        marks[tip] = true;
}
