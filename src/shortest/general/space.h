/* The graph of states that a query's rules make of a map. Every rule of movement is in this file,
 * once for routes that grow from a start and once for those that grow backward from a goal. */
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
    uint64_t turning; /* see `turn_sizes`; under limited steps, how many of those were taken */
    double cost;
} wn_route_state;

typedef struct wn_move {
    wend_cell offset; /* already reversed in a backward space */
    uint32_t heading;
    int32_t side;    /* of the arrow that allows it, or WEND_NONE */
    int32_t clear;   /* how many of its two side cells must be open */
    double factor;   /* of the cost of the cell that it enters */
    uint64_t spends; /* one of its budget, or 0 */
} wn_move;

/* A cell at which some rule applies. */
typedef struct wn_site {
    uint32_t gives; /* keys */
    uint32_t needs;
    int32_t arrow;  /* a side, or WEND_NONE */
    uint32_t links; /* the first that leaves it, or WN_NO_NUMBER */
    bool is_goal;
} wn_site;

typedef struct wn_site_link {
    wend_cell to;
    uint32_t next;
    double cost;
} wn_site_link;

/* What to make of the query. */
typedef struct wn_space_rules {
    int64_t max_breaks;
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

    WN_LIST(uint64_t) site_plane; /* laid out as the map's planes */
    wn_state_set site_places;
    WN_LIST(wn_site) sites;
    WN_LIST(wn_site_link) links;
    uint32_t keys_on_map;
} wn_space;

/* The heap must be the same each time. False means that the run has stopped. */
bool wn_space_make(wn_space *space, const wn_task *task, wn_heap *heap, wn_space_rules rules);

/* Gets one state, and returns false to stop. */
typedef bool (*wn_route_state_fn)(void *context, const wn_route_state *state);

/* Gives the states in which a route begins: at the starts, or backward at the goals. */
bool wn_each_source(const wn_space *space, wn_route_state_fn give, void *context);

/* For a table of cells, by their places in a plane. */
WN_INLINE wn_state wn_place_key(int64_t place) { return (wn_state){.code = {(uint64_t)place}}; }

WN_INLINE const wn_site *wn_site_at(const wn_space *space, int64_t place) {
    if (WN_LIKELY(!wn_bit(space->site_plane.items, place))) return NULL;
    return &space->sites.items[wn_states_number(&space->site_places, wn_place_key(place))];
}

/* Whether a forward route may end in this state. */
WN_INLINE bool wn_is_at_goal(const wn_space *space, const wn_route_state *state) {
    const wn_site *site = wn_site_at(space, wn_place(space->map, state->cell));
    return site && site->is_goal && state->passed == space->query->via.count;
}

/* Whether `have` is at least `need` in every budget. */
WN_INLINE bool wn_has_left(const wn_space *space, uint64_t have, uint64_t need) {
    return ((have - (need & ~space->guards)) & space->guards) == space->guards;
}

WN_INLINE bool wn_is_overdrawn(const wn_space *space, uint64_t left) {
    return (left & space->guards) != space->guards;
}

WN_INLINE bool wn_spend_budget(const wn_space *space, wn_route_state *state, uint64_t unit) {
    if (!wn_is_overdrawn(space, state->left)) state->left -= unit;
    return !wn_is_overdrawn(space, state->left) || space->rules.allows_overdraft;
}

/* Standing on a cell takes its keys, and passes it as a checkpoint if that is the next. */
WN_INLINE void wn_stand(const wn_space *space, const wn_site *site, bool is_backward,
                        wn_route_state *state) {
    const wn_cells *via = &space->query->via;
    state->keys = is_backward ? state->keys & ~site->gives : state->keys | site->gives;
    while (state->passed < via->count &&
           wn_same_cell(via->items[is_backward ? via->count - 1 - state->passed : state->passed],
                        state->cell))
        state->passed++;
}

/* What entering a cell asks, beyond the cost of the move: a key for a door, a break for a wall. */
WN_INLINE bool wn_enter(const wn_space *space, const wn_site *site, bool is_wall, bool is_backward,
                        wn_route_state *state) {
    if (site && site->needs & ~(is_backward ? space->keys_on_map : state->keys)) return false;
    if (site && is_backward) state->keys |= site->needs;
    if (!is_wall) return true;
    state->breaks++;
    state->cost += space->break_cost;
    return wn_spend_budget(space, state, space->break_spends);
}

/* Completes a move or link to the cell that `to` now has, and gives the state if it is legal.
 * `side` is that of a move, or WN_SIDES for a link, which no arrow forbids. */
WN_INLINE bool wn_arrive(const wn_space *space, bool is_backward, wn_route_state *to, bool is_open,
                         int32_t side, wn_route_state_fn give, void *context) {
    const wn_site *site = wn_site_at(space, wn_place(space->map, to->cell));
    if (!is_backward && !wn_enter(space, site, !is_open, false, to)) return true;
    if (WN_UNLIKELY(site)) {
        if (is_backward && site->arrow != WEND_NONE && side != site->arrow && side != WN_SIDES)
            return true;
        wn_stand(space, site, is_backward, to);
    }
    return give(context, to);
}

WN_INLINE bool wn_may_stand(const wn_space *space, wend_cell cell, bool *is_open) {
    const wend_map *map = space->map;
    if ((uint32_t)cell.row >= (uint32_t)map->rows || (uint32_t)cell.col >= (uint32_t)map->cols)
        return false;
    *is_open = wn_is_open(map, cell);
    return *is_open || (space->enters_walls && wn_is_wall(map, cell));
}

/* Gives each state that one move or link leads to. It is inlined with `give`, and with the two
 * switches as constants. `is_lean` promises a space without headings, budgets or ties. */
WN_INLINE bool wn_each_move(const wn_space *space, wn_route_state from, bool is_backward,
                            bool is_lean, wn_route_state_fn give, void *context) {
    const wend_map *map = space->map;
    const wn_site *site = wn_site_at(space, wn_place(map, from.cell));
    bool is_wall = space->enters_walls && wn_is_wall(map, from.cell), is_open = false;
    if (is_wall && !space->rules.max_breaks) return true;
    if (is_backward && !wn_enter(space, site, is_wall, true, &from)) return true;
    int32_t arrow = site && !is_backward ? site->arrow : WEND_NONE;

    const wn_move *end = space->moves.items + space->moves.count;
    for (const wn_move *move = space->moves.items; move < end; move++) {
        wn_route_state to = from;
        to.cell = (wend_cell){from.cell.row + move->offset.row, from.cell.col + move->offset.col};
        if (!wn_may_stand(space, to.cell, &is_open) || (arrow != WEND_NONE && arrow != move->side))
            continue;
        if (move->clear && wn_is_open(map, (wend_cell){from.cell.row, to.cell.col}) +
                                   wn_is_open(map, (wend_cell){to.cell.row, from.cell.col}) <
                               move->clear)
            continue;
        to.cost += move->factor * wn_real_cost(map, is_backward ? from.cell : to.cell);
        if (!is_lean) {
            if (!wn_spend_budget(space, &to, move->spends)) continue;
            to.heading = move->heading;
            to.cost += space->turn_costs[from.heading][to.heading];
            to.turning += space->turn_sizes[from.heading][to.heading] + (move->spends != 0);
        }
        if (!wn_arrive(space, is_backward, &to, is_open, move->side, give, context)) return false;
    }
    for (uint32_t each = site ? site->links : WN_NO_NUMBER; each != WN_NO_NUMBER;) {
        const wn_site_link *link = &space->links.items[each];
        each = link->next;
        wn_route_state to = from;
        to.cell = link->to;
        to.cost += link->cost;
        if (wn_may_stand(space, to.cell, &is_open) &&
            !wn_arrive(space, is_backward, &to, is_open, WN_SIDES, give, context))
            return false;
    }
    return true;
}
