/* The table of a cluster, and the steps that make it. */
#pragma once

#include "exact/carving/carving.h"

/* A state's value is the least weight that reaches it, times the measure's `from`.
 *
 * Its term k is about the ways to reach it with k more than that. The terms are
 * bits, or numbers of `limbs` words. One bit alone would always be set, and so takes no room. */
typedef struct wn_table {
    wn_state *states; /* NULL for a table that is not in memory */
    uint64_t *terms;  /* `words` for each state */
    uint32_t count;
    uint32_t words;
    uint32_t limbs;
    uint32_t bits; /* no number has more */
    bool is_kept;  /* since it was first made, for tracing */
} wn_table;

/* Makes room for so many states and their terms, in one block. */
bool wn_table_take(wn_run *run, wn_table *table, size_t count);

WN_INLINE uint64_t *wn_terms_of(const wn_table *table, uint32_t state) {
    return table->terms + (size_t)state * table->words;
}

/* These two are for a table of counts. The weight must be one of the state's terms. */
WN_INLINE int64_t wn_terms_in(const wn_table *table) { return table->words / table->limbs; }
WN_INLINE const uint64_t *wn_ways_of(const wn_table *table, uint32_t state, int64_t weight) {
    WN_ASSERT((uint64_t)(weight - table->states[state].value) < (uint64_t)wn_terms_in(table));
    return wn_terms_of(table, state) + (size_t)(weight - table->states[state].value) * table->limbs;
}

/* A state of each half, and the state that they make. Its value is the sum of theirs. */
typedef struct wn_pair {
    wn_state made;
    uint32_t of[2];
} wn_pair;

/* The states of a table that have the same fields at the ports between the halves, and the same
 * free ends. */
typedef struct wn_group {
    uint32_t first, count; /* in the sorted order */
    uint32_t used;         /* a bit for each of those ports that is used */
    uint32_t leaving;      /* and for each whose piece ends at none of them */
    int32_t next;          /* the next group with the same ports used, or WEND_NONE */
} wn_group;

typedef struct wn_grouping {
    wn_state_set keys; /* one for each group: what its states share */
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

/* The values in a cluster that can lead to a wanted length. */
typedef struct wn_value_range {
    int32_t least, most;
} wn_value_range;
wn_value_range wn_useful_values(const wn_program *program, int32_t cluster);

/* Gives `take` the pairs of states that fit together in a cluster, a batch at a time, until it
 * returns false. With `only`, it may leave out the pairs that make any other state. */
enum { WN_BATCH = 128 };
typedef bool wn_take_pairs(void *context, const wn_pair *pairs, size_t count);
bool wn_join(wn_program *program, int32_t cluster, const wn_state *only, wn_take_pairs *take,
             void *context);

wn_cluster_extent wn_junction_extent(const wn_carving *carving, int32_t junction);

/* Marks which of a junction's corridors one of its states takes, and sets `*first` to the junction
 * if it is a free start. */
void wn_note_passage(const wn_program *program, int32_t junction, uint32_t number, bool *taken,
                     int32_t *first);

/* These make a cluster's table. For a union, the tables of its halves must be in memory. */
bool wn_tabulate_junction(wn_program *program, int32_t junction);
bool wn_tabulate_union(wn_program *program, int32_t cluster);

/* Makes the table of the whole graph, in which every state with all the free ends is a finished
 * route. */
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

/* A state of the last table, with one of its weights. */
typedef struct wn_finish {
    uint32_t state;
    int64_t weight;
    int32_t moves; /* unless the measure is WN_ANY_LENGTH */
    int64_t terms_passed;
} wn_finish;

/* From all zeros, goes through those that stand for routes of a length in the window. False after
 * the last. */
bool wn_next_finish(const wn_program *program, wn_window window, wn_finish *at);

/* Routes that are traced together. */
typedef struct wn_tracing {
    wn_numbers places; /* of each among all the routes counted, from 0. They are used up */
    wn_random
        *randoms; /* one for each, if the places were drawn; else NULL, and they are under 2^64 */
    bool *taken;  /* for each route, a mark for each corridor */
    int32_t *firsts;   /* the junction from which those lead on */
    bool *is_reversed; /* and whether the route is the reverse of that */
} wn_tracing;

/* For a program that wn_carving_count has kept, with the same window. The first fills in a tracing
 * from its places, and the second writes one of its routes into a path with room for it. */
bool wn_program_trace(wn_program *program, wn_window window, wn_tracing *tracing);
bool wn_traced_route(const wn_program *program, const wn_tracing *tracing, size_t route,
                     wn_path *path);
