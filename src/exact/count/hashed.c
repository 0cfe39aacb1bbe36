/* Routes and paths through the frontier program's layers match one to one, so adding along the arcs
 * counts routes. A state has at most two arcs, so a visit at most doubles the sum of the counts. */
#include <string.h>

#include "exact/count/engines.h"
#include "exact/frontier/layer.h"

typedef struct counted_layer {
    wn_layer layer;
    wn_numbers counts; /* `terms` for each state, by half the cells used */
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

static bool carry_counts(const wn_sweep *sweep, const counted_layer *from, counted_layer *to,
                         bool by_size) {
    size_t width = from->counts.width;
    if (!clear_counts(to, width, sweep->run)) return false;
    for (uint32_t i = 0; i < from->layer.count; i++) {
        if (!wn_spend_until(sweep->run, from->terms * width, sweep->deadline)) return false;
        const uint64_t *source = wn_number(&from->counts, i * from->terms);
        for (int k = 0; k < 2; k++) {
            wn_arc arc = to->layer.arcs[i][k];
            if (arc == WN_NO_ARC) continue;
            size_t shift = by_size ? arc % 2 : 0;
            size_t terms = (size_t)wn_min(from->terms, to->terms - shift);
            /* No number overflows into the next, so they add as one. */
            wn_number_add(wn_number(&to->counts, arc / 2 * to->terms + shift), source,
                          terms * width);
        }
    }
    return true;
}

bool wn_count_hashed(const wn_frontier *plan, wn_run *run, uint64_t work_cap, int64_t most_moves,
                     wn_census *census) {
    const wn_sweep sweep = {plan, run, wn_work_deadline(run, work_cap), false};
    counted_layer now = {.terms = 1}, next = {0};
    if (!wn_layer_first(&sweep, &now.layer) || !wn_numbers_make(&now.counts, run, 1, 1))
        return false;
    now.counts.limbs[0] = 1;
    int headroom = 0;
    for (size_t i = 0; i < plan->count; i++) {
        size_t width = now.counts.width;
        next.terms = (size_t)wn_min((int64_t)i + 1, most_moves + 1) / 2 + 1;
        if (!wn_numbers_make_room(&now.counts, run, &headroom, 1) ||
            !wn_layer_next(&sweep, i, &now.layer, &next.layer) ||
            !carry_counts(&sweep, &now, &next, most_moves != WEND_NONE))
            return false;
        if (now.counts.width != width) now.capacity = now.counts.count * now.counts.width;
        wn_layer_release(&now.layer, run);
        counted_layer spent = now;
        now = next;
        next = spent;
    }
    /* Without breaks, the whole routes share one state. */
    int64_t least_cells = now.layer.count ? wn_size_parity(now.layer.states[0]) : 0;
    *census = (wn_census){now.counts, least_cells - 1};
    return true;
}
