/* The table of a cluster, and the steps that make it. */
#pragma once

#include "base/states.h"
#include "exact/carving/carving.h"

/* A state's code has five bits for each slot. They hold its mate, which is the slot at the other
 * end of its piece, or one of these. WN_WHOLE, in the second word, says that the route is finished
 * inside the cluster. The tag is the number of breaks.
 *
 * Lengths are counted in dark cells, since a route has one for every two moves. The state's value
 * is the least weight that reaches it: the dark cells used, times the measure's `from`. */
enum { WN_NO_MATE = 0, WN_ROUTE_END = 31, WN_MATE_BITS = 5, WN_SLOTS_IN_WORD = WN_SLOTS / 2 };

#define WN_WHOLE (UINT64_C(1) << 63)

WN_INLINE unsigned wn_mate(const wn_state *state, unsigned slot) {
    unsigned word = slot > WN_SLOTS_IN_WORD;
    return state->code[word] >> (slot - 1 - word * WN_SLOTS_IN_WORD) * WN_MATE_BITS & WN_ROUTE_END;
}

/* Flips bits of a slot's mate. The end of the route has no slot, and is left alone. */
WN_INLINE void wn_flip_mate(wn_state *state, unsigned slot, uint64_t bits) {
    unsigned word = slot > WN_SLOTS_IN_WORD;
    if (slot != WN_ROUTE_END)
        state->code[word] ^= bits << (slot - 1 - word * WN_SLOTS_IN_WORD) * WN_MATE_BITS;
}

/* Term k of a state is about the ways to reach it with k more than its least weight. The terms are
 * bits, or numbers of `limbs` words. One bit alone would always be set, and so takes no room. */
typedef struct wn_table {
    wn_state *states; /* NULL for a table that is not in memory */
    uint64_t *terms;  /* `words` for each state */
    uint32_t count;
    uint32_t words;
    uint32_t limbs;
    uint32_t bits; /* no number has more */
} wn_table;

/* Makes room for so many states and their terms, in one block. */
bool wn_table_take(wn_run *run, wn_table *table, size_t count);

WN_INLINE uint64_t *wn_terms_of(const wn_table *table, uint32_t state) {
    return table->terms + (size_t)state * table->words;
}

/* A state of each half, and the state that they make. Its value is the sum of theirs. */
typedef struct wn_pair {
    wn_state made;
    uint32_t of[2];
} wn_pair;

/* The states of a table that have the same mates at the ports between the halves. */
typedef struct wn_group {
    uint32_t first, count; /* in the sorted order */
    uint32_t used;         /* a bit for each of those ports that is used */
    uint32_t leaving;      /* and for each whose piece ends at none of them */
    int32_t next;          /* the next group with the same ports used, or WEND_NONE */
} wn_group;

typedef struct wn_grouping {
    wn_state_set keys; /* one for each group: the mates that its states share */
    WN_LIST(wn_group) groups;
    WN_LIST(uint32_t) order;
} wn_grouping;

/* One question's run of the dynamic program. */
typedef struct wn_program {
    wn_run *run;
    const wn_carving *carving;
    wn_measure measure;
    uint64_t deadline; /* in the run's work */
    wn_table *tables;  /* of each cluster */

    /* Scratch, which lasts from join to join */
    wn_grouping sides[2];
    wn_state_set by_use;
    WN_LIST(uint32_t) group_of;
    wn_state_set made;
    WN_LIST(uint64_t) made_terms;
    WN_LIST(uint64_t) spare;
    WN_LIST(int32_t) pending;

    /* For a route, the tables are kept that program.c chooses */
    uint64_t *redone; /* the bytes that making each table again would take; NULL to keep none */
    uint64_t spacing, largest, kept;
    double work, work_done; /* as estimated, for the progress of a count */
} wn_program;

/* Gives `take` the pairs of states that fit together in a cluster, a batch at a time, until it
 * returns false. With `only`, it may leave out the pairs that make any other state. */
enum { WN_BATCH = 128 };
typedef bool wn_take_pairs(void *context, const wn_pair *pairs, size_t count);
bool wn_join(wn_program *program, int32_t cluster, const wn_state *only, wn_take_pairs *take,
             void *context);

/* The cells that count when a route uses the junction, and when it uses a corridor. */
wn_cluster_extent wn_junction_extent(const wn_reduced_graph *graph, int32_t junction);
wn_cluster_extent wn_corridor_extent(const wn_reduced_graph *graph, int32_t corridor);

/* These make a cluster's table. For a union, the tables of its halves must be in memory. */
bool wn_tabulate_junction(wn_program *program, int32_t junction);
bool wn_tabulate_union(wn_program *program, int32_t cluster);

/* Makes the table of the whole graph, in which every state is a finished route. */
bool wn_program_run(wn_program *program, wn_run *run, const wn_carving *carving, wn_measure measure,
                    uint64_t work_cap, bool for_route);

/* Brings a table back into memory, with all those that it took. */
bool wn_program_restore(wn_program *program, int32_t cluster);
void wn_program_drop(wn_program *program, int32_t cluster);

/* Whether some way of this weight reaches a state. The measure must be of bits. */
WN_INLINE bool wn_reaches(const wn_table *table, uint32_t state, int64_t weight) {
    int64_t term = weight - table->states[state].value;
    return term == 0 ||
           (term > 0 && term / 64 < table->words && wn_bit(wn_terms_of(table, state), term));
}

/* A route's moves are twice its dark cells, less those among its two ends. */
WN_INLINE int32_t wn_moves_of_weight(const wn_program *program, int64_t weight) {
    const wn_region *region = program->carving->graph.region;
    return (int32_t)(2 * weight * program->measure.from - wn_node_colour(region, region->start) -
                     wn_node_colour(region, region->goal));
}
