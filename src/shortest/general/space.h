/* The graph of states that a query's rules make of a map. This file has its tables, and
 * transitions.h the moves between its states. */
#pragma once

#include "base/states.h"
#include "query/task.h"
#include "shortest/moves.h"

/* A cell, with all that a route to it has gathered and spent.
 *
 * Backward, the route leads from the cell to a goal. `keys` are then those that it must bring
 * along, `passed` counts checkpoints from the last, and `heading` is that of its first move. */
typedef struct wn_route_state {
    wend_cell cell;
    uint32_t keys; /* a bit for each */
    uint32_t passed;
    uint32_t heading; /* of grid/directions.h; 0 where turns do not matter */
    uint32_t breaks;
    uint64_t left;    /* of the budgets */
    uint64_t turning; /* see `turn_sizes` */
    double cost;
} wn_route_state;

typedef struct wn_move {
    wend_cell offset; /* already reversed in a backward space */
    uint32_t heading;
    int32_t side;        /* of the arrow that allows it, or WEND_NONE */
    int32_t neighbour;   /* the heading of `offset` if it leads to one, or WEND_NONE for a jump */
    int32_t clear;       /* how many of its two side cells must be open */
    uint64_t index_step; /* what it adds to row * cols + col */
    double factor;       /* of the cost of the cell that it enters */
    uint64_t spends;     /* one of its budget, or 0 */
} wn_move;

/* A cell at which some rule applies. */
typedef struct wn_special_cell {
    uint32_t gives; /* keys */
    uint32_t needs;
    int32_t arrow;  /* a side, or WEND_NONE */
    uint32_t links; /* the first that leaves it, or WN_NO_NUMBER */
    bool is_goal;
} wn_special_cell;

typedef struct wn_outgoing_link {
    wend_cell to;
    uint32_t next;
    double cost;
} wn_outgoing_link;

/* What to make of the query. */
typedef struct wn_space_rules {
    int64_t max_breaks;
    double multiplier; /* what a break adds, beyond the query's break cost */
    bool is_backward;
    bool counts_breaks;    /* a break costs 1, and nothing else costs anything */
    bool ends_in_walls;    /* a route with no break allowed may still end in a wall */
    bool ignores_ties;     /* only costs matter, and not the breaks or turns of equal routes */
    bool allows_overdraft; /* a route may spend more than its budgets, and then has none left */
} wn_space_rules;

/* All zero needs wn_space_make. */
typedef struct wn_space {
    wn_space_rules rules;
    const wend_map *map;
    const wend_query *query;
    WN_LIST(wn_move) moves;
    double least_move; /* no move but a link costs less */
    double break_cost;
    bool has_headings;
    bool enters_walls;
    bool has_ties; /* whether breaks or turning decide between routes of one cost */

    /* By the two headings. A size is the eighths of a circle times 2^32, plus 1 for any turn. */
    double turn_costs[WN_HEADINGS][WN_HEADINGS];
    uint64_t turn_sizes[WN_HEADINGS][WN_HEADINGS];

    /* The budgets are counters in one word, with a guard bit above each. Spending more than is left
     * clears that bit. So with 2 breaks and 5 uses left, the word is 1 10 1 101. */
    uint64_t full_budgets;
    uint64_t guards;
    uint64_t break_spends;

    WN_LIST(uint64_t) special_plane; /* laid out as the map's planes */
    wn_state_set special_places;
    WN_LIST(wn_special_cell) specials;
    WN_LIST(wn_outgoing_link) links;
    uint32_t keys_on_map;
} wn_space;

/* The heap must be the same each time. False means that the run has stopped. */
bool wn_space_make(wn_space *space, const wn_task *task, wn_heap *heap, wn_space_rules rules);

/* For a table of cells, by their places in a plane. */
WN_INLINE wn_state wn_place_key(int64_t place) { return (wn_state){.code = {(uint64_t)place}}; }

WN_INLINE const wn_special_cell *wn_special_at(const wn_space *space, int64_t place) {
    if (WN_LIKELY(!wn_bit(space->special_plane.items, place))) return NULL;
    return &space->specials.items[wn_states_number(&space->special_places, wn_place_key(place))];
}

/* Whether a forward route may end in this state. */
WN_INLINE bool wn_is_at_goal(const wn_space *space, const wn_route_state *state) {
    const wn_special_cell *special = wn_special_at(space, wn_place(space->map, state->cell));
    return special && special->is_goal && state->passed == space->query->via.count;
}

/* Whether `have` is at least `need` in every budget. */
WN_INLINE bool wn_has_left(const wn_space *space, uint64_t have, uint64_t need) {
    return ((have - (need & ~space->guards)) & space->guards) == space->guards;
}

WN_INLINE bool wn_is_overdrawn(const wn_space *space, uint64_t left) {
    return (left & space->guards) != space->guards;
}
