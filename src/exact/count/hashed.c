/* Counts by the frontier dynamic program, keeping only the states that occur. Routes match the
 * paths through its layers one to one, so adding along the arcs counts routes. A state has at most
 * two arcs, so a visit at most doubles the sum of the counts.
 *
 * By length, a state counts only the sizes that are within the slack of the least that reaches it.
 * Any way to finish serves the least one too, so a greater size would end beyond the slack. */
#include <string.h>

#include "exact/count/count.h"
#include "exact/frontier/layer.h"

typedef struct counted_layer {
    wn_layer layer;
    uint32_t *least; /* for each state, half the fewest cells used; NULL if lengths are not kept */
    wn_numbers counts; /* `terms` for each state, by half the cells used beyond that */
    size_t terms;
    size_t capacity; /* in limbs */
} counted_layer;

/* Two blocks take turns, since fresh pages would cost more than the additions. */
static bool clear_counts(counted_layer *layer, size_t width, wn_run *run) {
    size_t size = layer->terms * width;
    uint64_t limbs = (uint64_t)layer->layer.count * size;
    if (limbs > layer->capacity || !layer->counts.limbs) {
        wn_release(run, layer->counts.limbs);
        if (!wn_numbers_make(&layer->counts, run, limbs + limbs / 4, 1)) return false;
        layer->capacity = layer->counts.count;
    } else {
        for (size_t i = 0; i < layer->layer.count && wn_spend(run, 1 + size / 8); i++)
            memset(layer->counts.limbs + i * size, 0, size * sizeof(uint64_t));
    }
    layer->counts.count = layer->layer.count * layer->terms;
    layer->counts.width = width;
    return !wn_stopped(run);
}

static bool carry_least(wn_run *run, const counted_layer *from, counted_layer *to) {
    to->least = wn_take(run, to->layer.count, sizeof *to->least);
    for (uint32_t i = 0; to->least && i < to->layer.count && wn_spend(run, 1); i++)
        to->least[i] = UINT32_MAX;
    for (uint32_t i = 0; i < from->layer.count && wn_spend(run, 1) && to->least; i++)
        for (int k = 0; k < 2; k++) {
            wn_arc arc = to->layer.arcs[i][k];
            if (arc != WN_NO_ARC)
                to->least[arc / 2] = (uint32_t)wn_min(to->least[arc / 2], from->least[i] + arc % 2);
        }
    return !wn_stopped(run);
}

static bool carry_counts(const wn_frontier_sweep *sweep, const counted_layer *from,
                         counted_layer *to) {
    if (from->least && !carry_least(sweep->run, from, to)) return false;
    size_t width = from->counts.width;
    if (!clear_counts(to, width, sweep->run)) return false;
    for (uint32_t i = 0; i < from->layer.count; i++) {
        if (!wn_spend_until(sweep->run, from->terms * width, sweep->deadline)) return false;
        const uint64_t *source = wn_number(&from->counts, i * from->terms);
        for (int k = 0; k < 2; k++) {
            wn_arc arc = to->layer.arcs[i][k];
            if (arc == WN_NO_ARC) continue;
            size_t shift = from->least ? from->least[i] + arc % 2 - to->least[arc / 2] : 0;
            if (shift >= to->terms) continue;
            size_t terms = (size_t)wn_min(from->terms, to->terms - shift);
            /* No number overflows into the next, so they add as one. */
            wn_number_add(wn_number(&to->counts, arc / 2 * to->terms + shift), source,
                          terms * width);
        }
    }
    return true;
}

bool wn_count_hashed(const wn_frontier *plan, wn_run *run, uint64_t work_cap, int64_t slack,
                     wn_counts *result) {
    WN_ASSERT(plan->max_breaks == 0);
    const wn_frontier_sweep sweep = {plan, run, wn_work_deadline(run, work_cap), false};
    counted_layer now = {.terms = 1}, next = {0};
    if (!wn_layer_first(&sweep, &now.layer) || !wn_numbers_make(&now.counts, run, 1, 1))
        return false;
    now.counts.limbs[0] = 1;
    if (slack != WEND_NONE && !(now.least = wn_take_zeroed(run, 1, sizeof *now.least)))
        return false;
    int headroom = 0;
    for (size_t i = 0; i < plan->count; i++) {
        size_t width = now.counts.width;
        next.terms = (size_t)(wn_min((int64_t)i + 1, slack) / 2 + 1);
        if (!wn_numbers_make_room(&now.counts, run, &headroom, 1) ||
            !wn_layer_next(&sweep, i, &now.layer, &next.layer) ||
            !carry_counts(&sweep, &now, &next))
            return false;
        if (now.counts.width != width) now.capacity = now.counts.count * now.counts.width;
        wn_layer_release(&now.layer, run);
        wn_release(run, now.least);
        counted_layer spent = now;
        now = next;
        next = spent;
    }
    /* Without breaks, the whole routes share one state. */
    *result = (wn_counts){.numbers = now.counts};
    if (now.least && now.layer.count)
        result->least_moves = 2 * (int64_t)now.least[0] + wn_size_parity(now.layer.states[0]) - 1;
    return true;
}
