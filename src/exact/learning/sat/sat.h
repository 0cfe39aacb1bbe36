/* A solver for Boolean variables by conflict-driven clause learning (Marques-Silva and Sakallah,
 * 1999). It knows nothing of routes, and starts with no clause: the constraints are those of a
 * theory, which implies literals and explains them when asked.
 *
 * The solver guesses a literal and propagates. At a conflict it traces the reasons back, learns a
 * clause that the constraints imply, and goes back to where that clause first has an effect. Any
 * learned clause may be forgotten, so memory is bounded. All arithmetic is in whole numbers. */
#pragma once

#include "base/run.h"

/* 2 v says that variable v is true, and 2 v + 1 that it is false. Variable 0 is always true. */
typedef int32_t wn_literal;
enum { WN_ALWAYS = 0, WN_NEVER = 1 };

WN_INLINE wn_literal wn_literal_of(int32_t variable) { return 2 * variable; }
WN_INLINE int32_t wn_variable_of(wn_literal literal) { return literal >> 1; }
WN_INLINE wn_literal wn_not(wn_literal literal) { return literal ^ 1; }

/* Why a literal is true. A `kind` from 0 up is itself a true literal, and so is `data`: the two
 * together imply it. The theory's own kinds go down from WN_BY_THEORY. */
typedef struct wn_cause {
    int32_t kind;
    int32_t data;
} wn_cause;

enum { WN_BY_GUESS = -1, WN_BY_CLAUSE = -2, WN_BY_THEORY = -3 };

typedef struct wn_assignment {
    wn_cause cause;
    int32_t level;
    int32_t place; /* on the trail */
} wn_assignment;

typedef struct wn_literals {
    wn_literal *items;
    int32_t count;
} wn_literals;

typedef struct wn_theory {
    /* Takes in the new literals of the trail, and implies others. False is a conflict. */
    bool (*propagate)(void *context);

    /* The same for the costly rules, once the cheap ones have nothing to add. */
    bool (*check)(void *context);

    /* Called before the trail is cut to so many literals. */
    void (*undo)(void *context, int32_t count);

    /* Appends false literals, from before `place` on the trail, that force `literal`. */
    void (*explain)(void *context, wn_literal literal, wn_cause cause, int32_t place,
                    wn_literals *reason);
} wn_theory;

typedef struct wn_clause_watch {
    int32_t clause;
    wn_literal blocker; /* another of its literals. If that is true, the clause need not be read */
} wn_clause_watch;

typedef struct wn_watch_list {
    int32_t first, count, capacity; /* in the store's `watches` */
} wn_watch_list;

typedef struct wn_clause_store {
    WN_LIST(int32_t) words; /* the clauses, end to end */
    WN_LIST(wn_clause_watch) watches;
    wn_watch_list *lists; /* for each literal, the clauses to visit when it becomes false */
    size_t limit;         /* the words at which clauses are next forgotten */
    size_t most;          /* the limit grows to this */
} wn_clause_store;

/* The variables to guess, as a heap by how often they were in recent conflicts. */
typedef struct wn_guess_order {
    uint64_t *activity;
    uint64_t bump;
    int32_t *heap;   /* from 1 */
    int32_t *places; /* in the heap, or 0 */
    int32_t count;
} wn_guess_order;

typedef struct wn_guess {
    int32_t place;   /* on the trail */
    bool is_flipped; /* every solution with the opposite literal has been given */
} wn_guess;

typedef struct wn_sat {
    wn_run *run;
    const wn_theory *theory;
    void *context;
    int32_t variables;
    int32_t guessable; /* the variables from this one up are only ever implied */
    uint64_t steps;    /* work that is not yet spent. The theory adds its own */

    int8_t *values; /* for each literal: 1 if true, -1 if false, else 0 */
    bool *phases;   /* the value to guess for a variable with no target. The theory keeps these */
    wn_assignment *assignments;
    wn_literals trail;
    int32_t propagated; /* how much of the trail the clauses have seen */
    wn_guess *guesses;  /* for each level from 1 */
    int32_t level;
    int32_t fixed_levels; /* these record which solutions were given, and no jump undoes them */
    bool is_exhausted;

    wn_literal failed; /* at a conflict: the false literal that was implied, and why */
    wn_cause failed_cause;
    uint64_t conflicts;
    uint64_t next_restart;
    uint64_t restarts;
    int8_t *targets; /* like `values`, for each variable: on the longest trail without conflict */
    int32_t target_size; /* that length, since it was last forgotten */
    int32_t blocked;     /* solutions that a clause forbids */

    wn_clause_store store;
    wn_guess_order order;

    /* For the analysis of a conflict. */
    uint8_t *marks;
    wn_literals marked, learned, reason;

    void *blocks[40]; /* from wn_sat_take */
    size_t block_count;
} wn_sat;

typedef enum wn_sat_outcome { WN_SAT_FOUND, WN_SAT_EXHAUSTED, WN_SAT_PAUSED } wn_sat_outcome;

/* Scratch memory that wn_sat_close releases. The solver need not be open yet. */
void *wn_sat_take(wn_sat *sat, size_t count, size_t size);
void *wn_sat_take_zeroed(wn_sat *sat, size_t count, size_t size);

/* For a solver that is all zero but for its run. The learned clauses get about `store_words` words
 * of 4 bytes. */
bool wn_sat_open(wn_sat *sat, int32_t variables, int32_t guessable, size_t store_words);
void wn_sat_close(wn_sat *sat);

/* Searches until every guessable variable has a value, or the run's work reaches `until`, or the
 * run stops. The next call resumes. */
wn_sat_outcome wn_sat_search(wn_sat *sat, uint64_t until);

/* Moves on from the solution just found, which is never found again. */
void wn_sat_pass_solution(wn_sat *sat);

void wn_sat_backtrack(wn_sat *sat, int32_t level);

/* Returns false once the run must stop. */
WN_INLINE bool wn_sat_spend(wn_sat *sat) {
    uint64_t steps = sat->steps + 1;
    sat->steps = 0;
    return wn_spend(sat->run, steps);
}

WN_INLINE bool wn_sat_true(const wn_sat *sat, wn_literal literal) {
    return sat->values[literal] > 0;
}
WN_INLINE bool wn_sat_false(const wn_sat *sat, wn_literal literal) {
    return sat->values[literal] < 0;
}
WN_INLINE bool wn_sat_unset(const wn_sat *sat, wn_literal literal) { return !sat->values[literal]; }

WN_INLINE bool wn_sat_was_false(const wn_sat *sat, wn_literal literal, int32_t place) {
    return wn_sat_false(sat, literal) && sat->assignments[wn_variable_of(literal)].place < place;
}

WN_INLINE void wn_sat_assign(wn_sat *sat, wn_literal literal, wn_cause cause) {
    WN_ASSERT(wn_sat_unset(sat, literal));
    sat->assignments[wn_variable_of(literal)] =
        (wn_assignment){cause, sat->level, sat->trail.count};
    sat->trail.items[sat->trail.count++] = literal;
    sat->values[literal] = 1;
    sat->values[wn_not(literal)] = -1;
}

/* False is a conflict. A theory reports one by implying WN_NEVER. */
WN_INLINE bool wn_imply(wn_sat *sat, wn_literal literal, wn_cause cause) {
    if (wn_sat_false(sat, literal)) {
        sat->failed = literal;
        sat->failed_cause = cause;
        return false;
    }
    if (wn_sat_unset(sat, literal)) wn_sat_assign(sat, literal, cause);
    return true;
}

WN_INLINE void wn_add_literal(wn_literals *list, wn_literal literal) {
    list->items[list->count++] = literal;
}
