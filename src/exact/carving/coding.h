/* How a state is written under the rules of a region.
 *
 * Checkpoints cut a route into legs: from the start to the first, from there to the second, and so
 * on to the goal. Without any, the whole route is one leg. A piece of a route ends at a port or at
 * a terminal, which is either end of a leg. So a checkpoint is a terminal of two legs:
 *
 *      +---------------------+
 *      |  S--+   +--1--+     |     three pieces. From the left, they lead to terminals of the
 *      +-----|---|-----|-----+     legs 0, 0 and 1; or of 0, 1 and 0, which is another state
 *
 * Two terminals may be joined only if they are of one leg, which keeps the checkpoints in order.
 *
 * A state's code has a field for each slot, of five bits in a plain region. It holds the port's
 * mate: the slot or the leg at the other end of its piece. In a region with arrows, two more bits
 * say whether the route must enter or leave the cluster there. They stay clear while the piece can
 * be walked either way. Wider fields leave room for fewer slots.
 *
 * The tag adds up the breaks, and in its top bits the free ends that lie inside the cluster. */
#pragma once

#include "base/states.h"
#include "exact/shared/graph.h"

/* Each port has a slot from 1 to at most WN_SLOTS, which no other port of the same join has. */
enum { WN_SLOTS = 24, WN_NO_MATE = 0 };

enum { WN_ENTERS = 1, WN_LEAVES = 2 };

/* In the second word of a code: a route of one leg is finished inside the cluster. */
#define WN_WHOLE (UINT64_C(1) << 63)

#define WN_FREE_START (UINT32_C(1) << 28)
#define WN_FREE_GOAL (UINT32_C(1) << 30)
#define WN_FREE_ENDS (~(WN_FREE_START - 1))

typedef struct wn_coding {
    unsigned slots;               /* how many there are; 0 if the rules do not fit a state */
    uint8_t places[WN_SLOTS + 1]; /* the first bit of each slot's field */
    unsigned mate_bits;
    unsigned mate_mask; /* the terminals of leg k are this less k */
    unsigned field_mask;
    int32_t legs;
    bool has_flow; /* some corridor can be taken in one direction only */
    int32_t max_breaks;

    /* Every route has a reverse, as both ends are free and no rule tells them apart. Both are then
     * tagged as starts, and each choice of corridors stands for two routes. */
    bool is_reversible;
    int free_ends;
    uint32_t all_ends; /* their part of a whole route's tag */

    /* Where each end has one colour, lengths are two moves apart, and a route's weight is its dark
     * cells. Otherwise they are one apart, and it is all its cells. */
    int32_t step;
    double branching;  /* for estimates. A free end makes each cell a junction, and this is then the
                          loops for each */
    bool has_no_route; /* it is to be filled, and some node lies on no corridor */
} wn_coding;

bool wn_coding_of(wn_run *run, const wn_reduced_graph *graph, wn_coding *coding);

WN_INLINE unsigned wn_field(const wn_coding *coding, const wn_state *state, unsigned slot) {
    const unsigned place = coding->places[slot];
    return (unsigned)(state->code[place / 64] >> place % 64) & coding->field_mask;
}

WN_INLINE unsigned wn_mate(const wn_coding *coding, const wn_state *state, unsigned slot) {
    return wn_field(coding, state, slot) & coding->mate_mask;
}

WN_INLINE bool wn_is_terminal(const wn_coding *coding, unsigned mate) {
    return mate > coding->slots;
}

/* Whether a mate is one of a set of slots. */
WN_INLINE bool wn_is_among(uint32_t slots, unsigned mate) {
    return (mate <= WN_SLOTS) & slots >> mate % 32;
}

/* Flips bits of a slot's field. A terminal has no field, and is left alone. */
WN_INLINE void wn_flip_field(const wn_coding *coding, wn_state *state, unsigned slot,
                             uint64_t bits) {
    if (wn_is_terminal(coding, slot)) return;
    state->code[coding->places[slot] / 64] ^= bits << coding->places[slot] % 64;
}

/* What holds at the other end of a piece. */
WN_INLINE unsigned wn_reversed_flow(unsigned flow) { return (flow >> 1 | flow << 1) & 3; }

/* Whether two tags together have no free end too many. */
WN_INLINE bool wn_ends_fit(const wn_coding *coding, uint32_t a, uint32_t b) {
    const uint32_t starts = a / WN_FREE_START % 4 + b / WN_FREE_START % 4;
    return starts <= 1U + coding->is_reversible && !(a & b & WN_FREE_GOAL);
}

/* The weight of a route of so many moves, and the other way round. */
int64_t wn_weight_of_moves(const wn_coding *coding, const wn_region *region, int64_t moves);
int32_t wn_moves_of_weight(const wn_coding *coding, const wn_region *region, int64_t weight);
