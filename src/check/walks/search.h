/* The checker's one search: Dijkstra's, over walks. It meets walks by rising cost, and drops each
 * that is dominated: an earlier one reached its cell with the same keys, checkpoints and heading,
 * and took no more from any budget.
 *
 * At first it ignores the budgets, so that only the cheapest walk to each state is kept. As soon as
 * it would meet a walk that exceeds one, it starts again with that budget binding. So a visitor may
 * meet a walk several times, and every walk that it meets is legal. A visitor that drops a walk
 * must have no use for those that it dominates either.
 *
 * A walk may enter a cell twice. Where the rules forbid that, cutting the loops out leaves a route
 * that is no worse in any way. */
#pragma once

#include "check/walks/walk.h"

/* A set of budgets has bit i for the uses of set i, and this one for the breaks. */
enum { WN_BREAKS_BIND = 1 << WN_MOST_LIMITED_SETS, WN_ALL_BIND = 2 * WN_BREAKS_BIND - 1 };

typedef enum wn_walk_fate { WN_WALK_ON, WN_WALK_DROP, WN_WALK_STOP } wn_walk_fate;
typedef wn_walk_fate (*wn_walk_visitor)(void *context, const wn_walk *walk);

/* What stands as the cost of a walk. */
typedef enum wn_walk_measure { WN_BY_COST, WN_BY_BREAKS, WN_BY_MOVES } wn_walk_measure;

typedef struct wn_walk_search {
    const wn_ground *ground;
    const wend_cell *sources; /* on the map; those that cannot be stood on are passed over */
    size_t source_count;
    int64_t max_breaks;
    wn_walk_visitor visit;
    void *context;

    bool backward;
    wn_walk_measure measure;
    uint32_t binding; /* the budgets that bind from the first */
    bool minds_ties;  /* of two walks that cost the same, keep the one with fewer breaks or turns */
    bool counts_moves; /* and keep both unless they have the same moves */

    /* If not NULL, move i must enter along[i]. The visitor drops a walk that has made them all. */
    const wend_cell *along;
} wn_walk_search;

/* False means that the run has stopped. */
bool wn_search_walks(const wn_walk_search *search);

/* The budgets that a walk exceeds, when it is followed by `rest` if that is not NULL. */
uint32_t wn_budgets_exceeded(const wn_walk_search *search, const wn_walk *walk,
                             const wn_walk *rest);
