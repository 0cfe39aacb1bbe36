/* Gives the routes that a counter has counted. Each has a place among them, from 0 to under their
 * number, so a list takes the places in order and a sample draws them. A carving traces a batch of
 * places in one pass over its tables. Trails need no batches. */
#include "exact/count/count.h"

enum { FIRST_BATCH = 128, LARGEST_BATCH = 1 << 14, BATCH_BYTES = 16 << 20 };

static bool uses_carving(const wn_counter *c) { return c->program.tables; }

static size_t largest_batch(const wn_counter *c) {
    if (!uses_carving(c)) return 1;
    const int64_t bytes = c->carving.graph.corridor_count + 24 * (int64_t)c->total.width;
    return (size_t)wn_max(1, wn_min(LARGEST_BATCH, BATCH_BYTES / bytes));
}

/* Makes room for at most so many routes, whose places are then all 0. */
static bool begin_batch(wn_counter *c, uint64_t wanted, bool is_drawn) {
    wn_run *run = c->run;
    wn_tracing *batch = &c->batch;
    const size_t count = wanted < largest_batch(c) ? (size_t)wanted : largest_batch(c);
    void *held[] = {batch->places.limbs, batch->randoms, batch->taken, batch->firsts,
                    batch->is_reversed};
    for (size_t i = 0; i < WN_COUNT_OF(held); i++) wn_release(run, held[i]);
    *batch = (wn_tracing){.randoms = is_drawn ? wn_take(run, count, sizeof *batch->randoms) : NULL};
    c->given = 0;
    if (uses_carving(c)) {
        batch->taken = wn_take(run, count, (size_t)c->carving.graph.corridor_count);
        batch->firsts = wn_take(run, count, sizeof *batch->firsts);
        batch->is_reversed = wn_take(run, count, sizeof *batch->is_reversed);
    }
    if (!c->route.nodes)
        c->route.nodes = wn_take(run, (size_t)c->window.most + 1, sizeof *c->route.nodes);
    return !wn_stopped(run) && wn_numbers_make(&batch->places, run, count, c->total.width);
}

static bool give_route(wn_counter *c, wn_path *route) {
    const size_t at = c->given++;
    const bool is_given = uses_carving(c)
                              ? (at > 0 || wn_program_trace(&c->program, c->window, &c->batch)) &&
                                    wn_traced_route(&c->program, &c->batch, at, &c->route)
                              : wn_trail_graph_route(c->run, &c->trails, c->batch.places.limbs,
                                                     c->total.width, &c->route);
    *route = c->route;
    WN_ASSERT(!is_given || wn_path_is_valid(c->region, *route));
    return is_given;
}

/* Nobody lives to see rank 2^64. Each batch is three times all before it, so the first routes come
 * soon. */
bool wn_counter_next(wn_counter *c, wn_path *route) {
    WN_ASSERT(c->total.limbs && c->purpose == WN_WANTS_ROUTES && !c->batch.randoms);
    if (wn_stopped(c->run)) return false;
    if (c->given == c->batch.places.count) {
        const bool is_small = wn_number_is_zero(c->total.limbs + 1, c->total.width - 1);
        const uint64_t left = (is_small ? c->total.limbs[0] : UINT64_MAX) - c->next_rank;
        const uint64_t wanted =
            c->next_rank < LARGEST_BATCH ? FIRST_BATCH + 3 * c->next_rank : LARGEST_BATCH;
        if (!left || !begin_batch(c, left < wanted ? left : wanted, false)) return false;
        for (size_t i = 0; i < c->batch.places.count; i++)
            *wn_number(&c->batch.places, i) = c->next_rank++;
    }
    return give_route(c, route);
}

/* Each route has a generator of its own, so it does not depend on the others in its batch. */
bool wn_counter_draw(wn_counter *c, wn_random *random, int64_t still_wanted, wn_path *route) {
    WN_ASSERT(c->total.limbs && c->purpose == WN_WANTS_ROUTES && still_wanted > 0);
    wn_tracing *batch = &c->batch;
    if (wn_stopped(c->run)) return false;
    if (c->given == batch->places.count) {
        if (!begin_batch(c, (uint64_t)still_wanted, true)) return false;
        for (size_t i = 0; i < batch->places.count; i++) {
            if (!wn_spend(c->run, 4 * c->total.width)) return false;
            batch->randoms[i] = (wn_random){wn_random_next(random)};
            wn_number_draw(&batch->randoms[i], wn_number(&batch->places, i), c->total.limbs,
                           c->total.width);
        }
    }
    return give_route(c, route);
}
