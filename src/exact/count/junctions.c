/* Counts by the dynamic program of frontier/transition.h, over junctions in any order. The pieces
 * then need not nest, so each slot names its mate: the slot at the other end of its piece. */
#include "exact/count/count.h"
#include "exact/frontier/table.h"

/* What a slot holds, in five bits: one of these, or FIRST_MATE plus its mate. */
enum { UNUSED, TO_END, FIRST_MATE, SLOT_BITS = 5, SLOTS_IN_CODE = 12 };

/* A route skips a junction or takes two of its three onward corridors. The first has four. */
enum { MOST_SUCCESSORS = 4, MOST_AT_FIRST = 7 };

typedef struct mates {
    uint8_t of[WN_JUNCTION_SLOTS];
    bool whole; /* the route is finished */
    bool odd;   /* the parity of its moves so far, so that counts need only half of them */
} mates;

typedef struct layer {
    wn_state_table table;
    wn_numbers counts; /* `terms` for each state */
    size_t terms;
} layer;

static wn_state pack(const mates *m) {
    wn_state state = {0, (uint32_t)m->whole << 1 | m->odd};
    for (int slot = 0; slot < SLOTS_IN_CODE; slot++)
        state.code = state.code << SLOT_BITS | m->of[slot];
    for (int slot = SLOTS_IN_CODE; slot < WN_JUNCTION_SLOTS; slot++)
        state.tag = state.tag << SLOT_BITS | m->of[slot];
    return state;
}

static mates unpack(wn_state state) {
    mates m;
    for (int slot = WN_JUNCTION_SLOTS; slot-- > SLOTS_IN_CODE; state.tag >>= SLOT_BITS)
        m.of[slot] = state.tag % (1 << SLOT_BITS);
    for (int slot = SLOTS_IN_CODE; slot--; state.code >>= SLOT_BITS)
        m.of[slot] = state.code % (1 << SLOT_BITS);
    m.whole = state.tag >> 1;
    m.odd = state.tag & 1;
    return m;
}

/* Joins two pieces at the junction, each given by its far end. False if that finishes the route and
 * leaves a piece over. */
static bool join(mates *m, uint8_t a, uint8_t b) {
    if (a >= FIRST_MATE) m->of[a - FIRST_MATE] = b;
    if (b >= FIRST_MATE) m->of[b - FIRST_MATE] = a;
    m->whole = a == TO_END && b == TO_END;
    for (int slot = 0; m->whole && slot < WN_JUNCTION_SLOTS; slot++)
        if (m->of[slot] != UNUSED) return false;
    return true;
}

typedef struct source {
    const uint64_t *counts;
    size_t terms;
    bool by_moves;
} source;

static void add_state(layer *to, mates m, source from, int64_t moves) {
    size_t shift = from.by_moves ? (size_t)(m.odd + moves) / 2 : 0;
    if (shift >= to->terms) return;
    m.odd ^= moves & 1;
    uint64_t *target =
        wn_number(&to->counts, wn_states_add(&to->table, pack(&m)) * to->terms + shift);
    wn_number_add(target, from.counts,
                  (size_t)wn_min(from.terms, to->terms - shift) * to->counts.width);
}

/* A junction on the route has two edges, where being an end counts as one. */
static void add_successors(const wn_junction_visit *junction, mates m, source from, layer *to) {
    uint8_t far[WN_SIDES + 1] = {TO_END};
    int edges = junction->is_end;
    for (int i = 0; i < junction->inputs; i++) {
        uint8_t *slot = &m.of[junction->slots[i]];
        if (*slot == UNUSED) continue;
        bool closes_loop = edges && far[edges - 1] == FIRST_MATE + junction->slots[i];
        if (closes_loop) return;
        far[edges++] = *slot;
        *slot = UNUSED;
    }
    if (edges == 0 || (edges == 2 && join(&m, far[0], far[1]))) add_state(to, m, from, 0);
    int end = m.whole ? 0 : junction->inputs + junction->outputs;
    for (int i = junction->inputs; i < end; i++) {
        uint8_t onward = (uint8_t)(FIRST_MATE + junction->slots[i]);
        mates next = m;
        if (edges == 1 && join(&next, far[0], onward))
            add_state(to, next, from, junction->moves[i]);
        for (int k = i + 1; edges == 0 && k < end; k++) {
            next = m;
            join(&next, onward, (uint8_t)(FIRST_MATE + junction->slots[k]));
            add_state(to, next, from, (int64_t)junction->moves[i] + junction->moves[k]);
        }
    }
}

bool wn_count_junctions(const wn_junction_order *junctions, wn_run *run, uint64_t work_cap,
                        int64_t most_moves, wn_counts *result) {
    const uint64_t deadline = wn_work_deadline(run, work_cap);
    layer now = {.table = {wn_take_zeroed(run, 1, sizeof(wn_state)), 1, NULL, 0}, .terms = 1};
    if (junctions->work == UINT64_MAX || !now.table.states ||
        !wn_numbers_make(&now.counts, run, 1, 1))
        return false;
    now.counts.limbs[0] = 1;
    int headroom = 0;
    int64_t moves_so_far = 0;
    for (int32_t i = 0; i < junctions->count; i++) {
        const wn_junction_visit *junction = &junctions->visits[i];
        for (int side = 0; side < WN_SIDES; side++) moves_so_far += junction->moves[side];
        layer next = {.terms = (size_t)wn_max(0, wn_min(moves_so_far, most_moves)) / 2 + 1};
        uint64_t most = i ? (uint64_t)now.table.count * MOST_SUCCESSORS : MOST_AT_FIRST;
        if (!wn_numbers_make_room(&now.counts, run, &headroom, i ? 2 : 3) ||
            !wn_states_begin(&next.table, run, most) ||
            !wn_numbers_make(&next.counts, run, most * next.terms, now.counts.width))
            return false;
        for (uint32_t k = 0; k < now.table.count; k++) {
            if (!wn_spend_until(run, 16 + now.terms * now.counts.width, deadline)) return false;
            source from = {wn_number(&now.counts, k * now.terms), now.terms,
                           most_moves != WEND_NONE};
            add_successors(junction, unpack(now.table.states[k]), from, &next);
        }
        wn_release(run, next.table.slots);
        next.counts.count = next.table.count * next.terms;
        wn_release(run, now.table.states);
        wn_release(run, now.counts.limbs);
        now = next;
    }
    /* The whole routes share one state, and no other is left. */
    *result = (wn_counts){now.counts, now.table.count && unpack(now.table.states[0]).odd};
    return true;
}
