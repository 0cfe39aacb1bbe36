/* What best.c, which holds an answer's routes against all others, shares with numbers.c, which
 * finds a route for each that was given without its cells. */
#pragma once

#include "check/check.h"

/* A route that the answer calls best. */
typedef struct wn_claim {
    const wend_route *route;
    wn_walk walk;  /* what the route comes to; until it is shown, what its numbers say */
    bool is_shown; /* by its cells, or by an arrival with its numbers */
    char name[48]; /* "the route of option 2" */
} wn_claim;

typedef struct wn_claims {
    wn_checker *checker;
    bool is_nearest;
    bool is_curve;          /* the options of a tradeoff */
    bool is_partial;        /* only its first ones */
    WN_LIST(wn_claim) list; /* by rising breaks; `walls` may have none */

    wn_walks arrivals; /* the cheapest comes first */
    bool are_listed;
    wend_cell listed_from;

    uint64_t last_work; /* at which the search for a number of moves gives up */
    bool has_unverified_moves;
} wn_claims;

/* The search for arrivals from one start, or from all for NULL. */
wn_walk_search wn_claims_search(wn_claims *claims, const wend_cell *start);

/* Each of the rest returns false on a fault, or once the run has stopped. */

/* Runs that search, unless it was the last one. */
bool wn_list_arrivals(wn_claims *claims, const wend_cell *start);

/* The steps for a route without cells. The first takes its numbers on trust, and the second looks
 * for an arrival that has them. The third is for a claim that no arrival beats: it must have been
 * shown, and some route as good must have its number of moves. */
bool wn_take_numbers(wn_claims *claims, wn_claim *claim);
bool wn_match_numbers(wn_claims *claims, wn_claim *claim);
bool wn_check_numbers(wn_claims *claims, const wn_claim *claim);
