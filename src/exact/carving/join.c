/* Finds the pairs of states, one from each half of a cluster, that fit together.
 *
 * Two states fit if they use the same ports between the halves, close no loop, join no two legs, go
 * against no arrow, and stay within the breaks and the free ends. If they finish the route, they
 * must leave no other piece, which could only end as a loop. How the pieces link up depends only on
 * the mates at those ports. So each table is grouped by them, the pieces are followed once for each
 * two groups, and a pair then takes a few operations on words. */
#include "exact/carving/table.h"

enum { WORK_PER_STATE = 3, WORK_PER_LINKING = 8, WORK_PER_PAIR = 3 };

typedef struct joiner {
    wn_program *program;
    wn_coding coding;
    int32_t most_value; /* of a state that is worth making */
    const wn_table *halves[2];
    uint32_t shared;      /* the slots between the halves */
    wn_state shared_bits; /* the bits of their fields */
    wn_take_pairs *take;
    void *context;
    wn_pair *batch;
    size_t count;
} joiner;

/* Whether a state of a half with these ports could be part of `whole`. */
static bool agrees(const joiner *j, const wn_state *state, uint32_t slots, const wn_state *whole) {
    for (uint32_t left = slots & ~j->shared; left; left &= left - 1) {
        unsigned slot = (unsigned)wn_lowest_bit(left);
        unsigned mate = wn_mate(&j->coding, state, slot), wanted = wn_mate(&j->coding, whole, slot);
        if (wn_is_among(j->shared, mate) ? wanted == WN_NO_MATE : mate != wanted) return false;
    }
    return true;
}

static wn_group describe_group(const joiner *j, const wn_state *key, uint32_t first) {
    wn_group group = {.first = first, .next = WEND_NONE};
    for (uint32_t left = j->shared; left; left &= left - 1) {
        unsigned slot = (unsigned)wn_lowest_bit(left), mate = wn_mate(&j->coding, key, slot);
        group.used |= (uint32_t)(mate != WN_NO_MATE) << slot;
        group.leaving |= (uint32_t)!wn_is_among(j->shared, mate) << slot;
    }
    group.leaving &= group.used;
    return group;
}

/* A counting sort. The value of each key counts the states of its group. */
static bool group_states(joiner *j, int side, uint32_t slots, const wn_state *only) {
    wn_run *run = j->program->run;
    const wn_table *table = j->halves[side];
    wn_grouping *g = &j->program->sides[side];
    wn_states_clear(&g->keys);
    g->groups.count = 0;
    if (!WN_RESERVE(run, &j->program->group_of, table->count) ||
        !WN_RESERVE(run, &g->order, table->count))
        return false;
    uint32_t *group_of = j->program->group_of.items;
    for (uint32_t i = 0; i < table->count; i++) {
        const wn_state *state = &table->states[i];
        if (!wn_spend(run, WORK_PER_STATE) || !wn_states_reserve(run, &g->keys, 8)) return false;
        group_of[i] = UINT32_MAX;
        if (only && !agrees(j, state, slots, only)) continue;
        wn_state key = {.code = {state->code[0] & j->shared_bits.code[0],
                                 state->code[1] & j->shared_bits.code[1]},
                        .tag = state->tag & WN_FREE_ENDS};
        group_of[i] = wn_states_add(&g->keys, &key);
        g->keys.states.items[group_of[i]].value++;
    }
    for (uint32_t i = 0, first = 0; i < g->keys.states.count; i++) {
        const wn_state *key = &g->keys.states.items[i];
        if (!wn_spend(run, WORK_PER_STATE) ||
            !WN_APPEND(run, &g->groups, describe_group(j, key, first)))
            return false;
        first += (uint32_t)key->value;
    }
    for (uint32_t i = 0; i < table->count && wn_spend(run, 1); i++) {
        if (group_of[i] == UINT32_MAX) continue;
        wn_group *group = &g->groups.items[group_of[i]];
        g->order.items[group->first + group->count++] = i;
    }
    return !wn_stopped(run);
}

/* Chains the groups of the second half that use the same ports. */
static bool index_by_use(wn_program *program) {
    wn_grouping *g = &program->sides[1];
    wn_states_clear(&program->by_use);
    for (int32_t i = 0; wn_states_reserve(program->run, &program->by_use, 8); i++) {
        if ((size_t)i == g->groups.count || !wn_spend(program->run, 2)) break;
        wn_state use = {.tag = g->groups.items[i].used, .value = WEND_NONE};
        uint32_t chain = wn_states_add(&program->by_use, &use);
        g->groups.items[i].next = program->by_use.states.items[chain].value;
        program->by_use.states.items[chain].value = i;
    }
    return !wn_stopped(program->run);
}

/* Follows the piece that comes to the port `first` on one side, to and fro between the halves, and
 * takes its ports out of `*left`. It notes in `change` the bits that make its two far ends each
 * other's mates. False if it would have to be walked both ways, or joins two legs. */
WN_INLINE bool link_piece(const wn_coding *coding, bool has_flow, const wn_state *const keys[2],
                          const wn_group *const groups[2], int side, uint32_t *left,
                          wn_state *change) {
    const unsigned bits = coding->mate_bits, mask = coding->mate_mask;
    const unsigned first = (unsigned)wn_lowest_bit(groups[side]->leaving & *left);
    const unsigned before = wn_field(coding, keys[side], first),
                   from = has_flow ? before & mask : before;
    const unsigned flow_before = has_flow ? wn_reversed_flow(before >> bits) : 0;
    unsigned flow = flow_before, last = first, to, flow_after; /* the flows are as seen at `from` */
    for (int on = !side;; on = !on, last = to) {
        *left ^= 1U << last;
        const unsigned after = wn_field(coding, keys[on], last);
        to = has_flow ? after & mask : after;
        flow |= flow_after = has_flow ? after >> bits : 0;
        if (groups[on]->leaving >> last & 1) break;
    }
    wn_flip_field(coding, change, from, (first ^ to) | (flow ^ flow_before) << bits);
    wn_flip_field(coding, change, to, (last ^ from) | wn_reversed_flow(flow ^ flow_after) << bits);
    if (wn_is_terminal(coding, from) && wn_is_terminal(coding, to)) {
        if (from != to) return false;
        if (coding->legs == 1) change->code[1] |= WN_WHOLE;
    }
    return flow != (WN_ENTERS | WN_LEAVES);
}

/* A loop is found by its ports, which no piece reaches. */
WN_INLINE bool link_pieces(const wn_coding *coding, bool has_flow, const wn_state *const keys[2],
                           const wn_group *const groups[2], wn_state *change) {
    uint32_t left = groups[0]->used;
    for (int side = 0; side < 2; side++)
        while (groups[side]->leaving & left)
            if (!link_piece(coding, has_flow, keys, groups, side, &left, change)) return false;
    return !left;
}

static bool flush(joiner *j) {
    size_t count = j->count;
    j->count = 0;
    return j->take(j->context, j->batch, count);
}

/* The pairs of one state of the second half with a group of the first. `change` has that state in
 * it already. */
static bool pair_with_group(joiner *j, const wn_group *group, wn_state change, uint32_t second,
                            uint32_t most_tag) {
    wn_program *program = j->program;
    const uint32_t *order = program->sides[0].order.items + group->first;
    const int32_t most_value = j->most_value;
    const wn_state *states = j->halves[0]->states;
    for (uint32_t i = 0; i < group->count;) {
        uint32_t end = i + (uint32_t)wn_min(group->count - i, WN_BATCH - j->count);
        if (!wn_spend_until(program->run, (uint64_t)WORK_PER_PAIR * (end - i), program->deadline))
            return false;
        wn_pair *pair = &j->batch[j->count];
        for (; i < end; i++) {
            const wn_state *state = &states[order[i]];
            wn_state made = {{state->code[0] ^ change.code[0], state->code[1] ^ change.code[1]},
                             state->tag + change.tag,
                             state->value + change.value};
            bool leaves_piece =
                (made.code[1] >= WN_WHOLE) & ((made.code[0] | made.code[1] << 1) != 0);
            *pair = (wn_pair){made, {order[i], second}};
            pair += !leaves_piece & (made.tag <= most_tag) & (made.value <= most_value);
        }
        j->count = (size_t)(pair - j->batch);
        if (j->count > WN_BATCH / 2 && !flush(j)) return false;
    }
    return true;
}

static bool pair_groups(joiner *j, uint32_t first, uint32_t second) {
    const wn_grouping *sides = j->program->sides;
    const wn_state *keys[] = {&sides[0].keys.states.items[first],
                              &sides[1].keys.states.items[second]};
    const wn_group *groups[] = {&sides[0].groups.items[first], &sides[1].groups.items[second]};
    if (!wn_ends_fit(&j->coding, keys[0]->tag, keys[1]->tag)) return wn_spend(j->program->run, 1);
    const uint32_t most_tag = keys[0]->tag + keys[1]->tag + (uint32_t)j->coding.max_breaks;
    /* Flipping the keys out again leaves the slots between the halves empty. */
    wn_state links = {
        .code = {keys[0]->code[0] ^ keys[1]->code[0], keys[0]->code[1] ^ keys[1]->code[1]}};
    if (!wn_spend_until(j->program->run, WORK_PER_LINKING, j->program->deadline)) return false;
    const bool fit = j->coding.has_flow ? link_pieces(&j->coding, true, keys, groups, &links)
                                        : link_pieces(&j->coding, false, keys, groups, &links);
    if (!fit) return true;
    for (uint32_t i = 0; i < groups[1]->count; i++) {
        uint32_t number = sides[1].order.items[groups[1]->first + i];
        wn_state change = j->halves[1]->states[number];
        change.code[0] ^= links.code[0];
        change.code[1] ^= links.code[1];
        if (!pair_with_group(j, groups[0], change, number, most_tag)) return false;
    }
    return true;
}

bool wn_join(wn_program *program, int32_t cluster, const wn_state *only, wn_take_pairs *take,
             void *context) {
    const wn_cluster *clusters = program->carving->clusters;
    const int32_t *halves = clusters[cluster].halves;
    wn_pair batch[WN_BATCH];
    joiner j = {program,
                program->carving->coding,
                wn_useful_values(program, cluster).most,
                .shared = clusters[halves[0]].slots & clusters[halves[1]].slots,
                .take = take,
                .context = context,
                .batch = batch};
    for (uint32_t left = j.shared; left; left &= left - 1)
        wn_flip_field(&j.coding, &j.shared_bits, (unsigned)wn_lowest_bit(left),
                      j.coding.field_mask);
    for (int side = 0; side < 2; side++) {
        j.halves[side] = &program->tables[halves[side]];
        WN_ASSERT(j.halves[side]->states);
        if (!group_states(&j, side, clusters[halves[side]].slots, only)) return false;
    }
    if (!index_by_use(program)) return false;
    const wn_grouping *sides = program->sides;
    for (uint32_t first = 0; first < sides[0].groups.count; first++) {
        if (program->work > 0 && first % 64 == 0)
            wn_report_done(program->run, (double)first / (double)sides[0].groups.count);
        wn_state use = {.tag = sides[0].groups.items[first].used};
        const wn_state *chain = wn_states_find(&program->by_use, &use);
        int32_t second = chain ? chain->value : WEND_NONE;
        for (; second != WEND_NONE; second = sides[1].groups.items[second].next)
            if (!pair_groups(&j, first, (uint32_t)second)) return false;
        if (!wn_spend(program->run, 2)) return false;
    }
    return flush(&j);
}
