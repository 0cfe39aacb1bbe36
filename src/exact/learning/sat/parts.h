/* What the files of the solver call in each other. */
#pragma once

#include "exact/learning/sat/sat.h"

/* A clause in the store. Its first two literals are watched, and the first is the one that it
 * implies. */
typedef struct wn_clause {
    int32_t size;
    int32_t glue; /* the levels among its literals when it was learned; 0 keeps it for good */
    int32_t was_used;
    wn_literal literals[];
} wn_clause;

WN_INLINE wn_clause *wn_clause_at(const wn_sat *sat, int32_t clause) {
    return (wn_clause *)(sat->store.words.items + clause);
}

WN_INLINE int32_t wn_level_of(const wn_sat *sat, wn_literal literal) {
    return sat->assignments[wn_variable_of(literal)].level;
}

/* store.c. The first stores `learned` and implies its first literal. The others are false, and the
 * second is of the highest level among them. */
void wn_store_learned(wn_sat *sat, int32_t glue);
bool wn_store_propagate(wn_sat *sat);
void wn_store_forget(wn_sat *sat);

/* order.c. The first gives an unset variable, or 0. */
int32_t wn_order_next(wn_sat *sat);
void wn_order_insert(wn_guess_order *order, int32_t variable);
void wn_order_bump(wn_sat *sat, int32_t variable);
void wn_order_decay(wn_sat *sat);

/* analyse.c. The first puts the false literals of the conflict in `reason`, and gives their highest
 * level. At that level, the second turns them into `learned`, and gives its glue. */
int32_t wn_explain_conflict(wn_sat *sat);
int32_t wn_analyse_conflict(wn_sat *sat);
