/* Finds lengths and routes by the frontier dynamic program. Every route is one path through the
 * layers, and every such path is a route. So it is enough to carry along the arcs the sizes that
 * reach each state: the greatest, or a bit set of them all.
 *
 * To find a route it walks back from the last layer. All the layers would take too much memory, so
 * of 900 it keeps about one in 30, the square root, and works out those between a second time. */
#include <string.h>

#include "exact/frontier/layer.h"

/* A sweep of less work than this keeps all its layers. */
enum { SHORT_SWEEP = 1 << 20 };

typedef struct sized_layer {
    wn_layer layer;
    uint64_t *halves; /* `words` for each state */
    size_t words;
} sized_layer;

typedef struct sizer {
    wn_frontier_sweep sweep;
    bool greatest_only; /* a value is then a number, and not a set */
    size_t most;        /* greater sizes may be dropped */
    bool wants_route;
    size_t spacing;      /* between the layers that are kept */
    sized_layer *layers; /* the one before each visit, and one after the last */
} sizer;

/* A state, and half of a size that reaches it. */
typedef struct position {
    uint32_t state;
    uint64_t half;
} position;

static void release_layer(sized_layer *sized, wn_run *run) {
    wn_layer_release(&sized->layer, run);
    wn_release(run, sized->halves);
    sized->halves = NULL;
}

/* `to` has as many words as `from`, or one more. */
WN_INLINE void merge_sets(uint64_t *restrict to, size_t to_words, const uint64_t *restrict from,
                          size_t words, bool shifted) {
    WN_ASSERT(to_words == words || to_words == words + 1);
    if (!shifted) {
        for (size_t i = 0; i < words; i++) to[i] |= from[i];
        return;
    }
    to[0] |= from[0] << 1;
    for (size_t i = 1; i < words; i++) to[i] |= from[i] << 1 | from[i - 1] >> 63;
    if (to_words > words) to[words] |= from[words - 1] >> 63;
}

static bool advance(const sizer *s, size_t visit, const sized_layer *from, sized_layer *to) {
    wn_run *run = s->sweep.run;
    if (!wn_layer_next(&s->sweep, visit, &from->layer, &to->layer)) return false;
    to->words = s->greatest_only ? 1 : wn_words_for(wn_min(visit + 1, s->most) / 2 + 1);
    to->halves = wn_take_zeroed(run, to->layer.count, to->words * sizeof(uint64_t));
    if (!to->halves) return false;
    for (uint32_t i = 0; i < from->layer.count; i++) {
        if (!wn_spend_until(run, 1 + from->words / 2, s->sweep.deadline)) return false;
        const uint64_t *source = from->halves + i * from->words;
        for (int k = 0; k < 2; k++) {
            wn_arc arc = to->layer.arcs[i][k];
            if (arc == WN_NO_ARC) continue;
            uint64_t *target = to->halves + arc / 2 * to->words;
            if (s->greatest_only) *target = (uint64_t)wn_max(*target, *source + arc % 2);
            else merge_sets(target, to->words, source, from->words, arc % 2);
        }
    }
    return true;
}

static bool reaches(const sizer *s, const sized_layer *sized, position at) {
    const uint64_t *value = sized->halves + at.state * sized->words;
    if (s->greatest_only) return *value == at.half;
    return at.half / 64 < sized->words && wn_bit(value, (int64_t)at.half);
}

static int64_t size_at(const sized_layer *sized, position at) {
    return (int64_t)(2 * at.half + wn_size_parity(sized->layer.states[at.state]));
}

static size_t spacing_for(const wn_frontier *plan) {
    if (plan->work < SHORT_SWEEP) return 1;
    return (size_t)1 << (wn_highest_bit(plan->count) + 1) / 2;
}

/* Returns the last layer, or NULL if it was stopped. */
static const sized_layer *sweep_forwards(sizer *s) {
    wn_run *run = s->sweep.run;
    size_t count = s->sweep.plan->count;
    wn_layer first;
    if (!wn_layer_first(&s->sweep, &first)) return NULL;
    s->spacing = spacing_for(s->sweep.plan);
    s->layers = wn_take_zeroed(run, count + 1, sizeof *s->layers);
    uint64_t *nothing_yet = wn_take(run, 1, sizeof *nothing_yet);
    if (!s->layers || !nothing_yet) return NULL;
    *nothing_yet = s->greatest_only ? 0 : 1;
    s->layers[0] = (sized_layer){first, nothing_yet, 1};
    for (size_t i = 0; i < count; i++) {
        if (!advance(s, i, &s->layers[i], &s->layers[i + 1])) return NULL;
        if (!s->wants_route || i % s->spacing) release_layer(&s->layers[i], run);
    }
    return &s->layers[count];
}

/* Makes sure of the layer before `visit`, by working on from the last one that was kept. */
static bool restore_layer(sizer *s, size_t visit) {
    if (s->layers[visit].halves) return true;
    for (size_t i = visit - visit % s->spacing; i < visit; i++)
        if (!advance(s, i, &s->layers[i], &s->layers[i + 1])) return false;
    return true;
}

/* Moves `at` from the layer after `visit` to the layer before it. */
static bool step_back(const sizer *s, size_t visit, position *at) {
    const sized_layer *before = &s->layers[visit];
    const wn_layer *after = &s->layers[visit + 1].layer;
    for (uint32_t i = 0; i < before->layer.count && wn_spend(s->sweep.run, 1); i++)
        for (int k = 0; k < 2; k++) {
            wn_arc arc = after->arcs[i][k];
            if (arc / 2 != at->state || at->half < arc % 2) continue;
            position source = {i, at->half - arc % 2};
            if (!reaches(s, before, source)) continue;
            *at = source;
            return true;
        }
    return false;
}

/* Writes the route that ends the sweep at `at`. Each visit's link is the exclusive or of its
 * neighbours on the route, so that knowing one gives the other. */
static bool trace(sizer *s, position at, int64_t moves, wend_cell *route) {
    const wn_frontier *plan = s->sweep.plan;
    wn_run *run = s->sweep.run;
    uint32_t *links = wn_take_zeroed(run, plan->count, sizeof *links);
    if (!links) return false;
    for (uint32_t i = (uint32_t)plan->count; i--;) {
        const wn_cell_visit *visit = &plan->visits[i];
        uint64_t plugs = s->layers[i + 1].layer.states[at.state].code;
        for (int k = 0; k < visit->step.outputs; k++) {
            if (wn_plug_at(plugs, visit->step.at + k) == WN_UNUSED) continue;
            links[i] ^= visit->later[k];
            links[visit->later[k]] ^= i;
        }
        if (!restore_layer(s, i) || !step_back(s, i, &at)) return false;
        release_layer(&s->layers[i + 1], run);
    }
    uint32_t here = (uint32_t)plan->entry, before = 0;
    for (int64_t move = 0; move <= moves; move++) {
        if (!wn_spend(run, 1)) return false;
        route[move] = plan->visits[here].cell;
        uint32_t next = links[here] ^ before;
        before = here;
        here = next;
    }
    return true;
}

static sizer sizer_for(const wn_frontier *plan, wn_run *run, uint64_t work_cap) {
    return (sizer){.sweep = {plan, run, wn_work_deadline(run, work_cap), false},
                   .most = plan->count};
}

wend_verdict wn_frontier_lengths(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 uint64_t *lengths) {
    sizer s = sizer_for(plan, run, work_cap);
    const sized_layer *last = sweep_forwards(&s);
    if (!last) return WEND_UNKNOWN;
    memset(lengths, 0, wn_words_for((int64_t)s.most) * sizeof *lengths);
    for (uint32_t i = 0; i < last->layer.count; i++) {
        if (!wn_spend(run, s.most / 2)) return WEND_UNKNOWN;
        for (position at = {i, 0}; at.half <= s.most / 2; at.half++)
            if (reaches(&s, last, at)) wn_set_bit(lengths, size_at(last, at) - 1);
    }
    return last->layer.count ? WEND_YES : WEND_NO;
}

wend_verdict wn_frontier_longest(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 int64_t *moves, wend_cell *route) {
    sizer s = sizer_for(plan, run, work_cap);
    s.greatest_only = s.wants_route = true;
    const sized_layer *last = sweep_forwards(&s);
    if (!last) return WEND_UNKNOWN;
    if (!last->layer.count) return WEND_NO;
    position best = {0, last->halves[0]};
    for (uint32_t i = 1; i < last->layer.count; i++)
        if (last->halves[i] > best.half) best = (position){i, last->halves[i]};
    *moves = size_at(last, best) - 1;
    return trace(&s, best, *moves, route) ? WEND_YES : WEND_UNKNOWN;
}

wend_verdict wn_frontier_route(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                               int64_t moves, wend_cell *route) {
    if (moves < 1 || moves >= (int64_t)plan->count) return WEND_NO;
    size_t used = (size_t)moves + 1, skipped = plan->count - used;
    sizer s = sizer_for(plan, run, work_cap);
    /* Whichever size is smaller makes the shorter bit sets. */
    s.sweep.size_is_skipped = skipped < used;
    s.most = skipped < used ? skipped : used;
    s.wants_route = true;
    const sized_layer *last = sweep_forwards(&s);
    if (!last) return WEND_UNKNOWN;
    for (position at = {0, s.most / 2}; at.state < last->layer.count; at.state++)
        if (size_at(last, at) == (int64_t)s.most && reaches(&s, last, at))
            return trace(&s, at, moves, route) ? WEND_YES : WEND_UNKNOWN;
    return WEND_NO;
}
