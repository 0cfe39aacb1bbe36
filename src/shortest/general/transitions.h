/* Every rule of movement, for routes that grow from a start and for those that grow backward from a
 * goal. */
#pragma once

#include "shortest/general/space.h"

/* Gets one state, and returns false to stop. The functions below pass that on. */
typedef bool (*wn_route_state_fn)(void *context, const wn_route_state *state);

/* Gives the states in which a route begins: at the starts, or backward at the goals. */
bool wn_each_source(const wn_space *space, wn_route_state_fn give, void *context);

/* An overdrawn word stays as it is, or it would borrow from the next budget. */
WN_INLINE uint64_t wn_after_spending(const wn_space *space, uint64_t left, uint64_t unit) {
    return left - (wn_is_overdrawn(space, left) ? 0 : unit);
}

WN_INLINE bool wn_can_afford(const wn_space *space, const wn_route_state *state) {
    return !wn_is_overdrawn(space, state->left) | space->rules.allows_overdraft;
}

/* Standing on a cell takes its keys, and passes it as a checkpoint if that is the next. */
WN_INLINE void wn_stand(const wn_space *space, const wn_special_cell *special, bool is_backward,
                        wn_route_state *state) {
    const wn_cells *via = &space->query->via;
    state->keys = is_backward ? state->keys & ~special->gives : state->keys | special->gives;
    while (state->passed < via->count &&
           wn_same_cell(via->items[is_backward ? via->count - 1 - state->passed : state->passed],
                        state->cell))
        state->passed++;
}

WN_INLINE bool wn_break(const wn_space *space, wn_route_state *state) {
    state->breaks++;
    state->cost += space->break_cost;
    state->left = wn_after_spending(space, state->left, space->break_spends);
    return wn_can_afford(space, state);
}

/* What entering a cell asks, beyond the cost of the move: a key for a door, a break for a wall. */
WN_INLINE bool wn_enter(const wn_space *space, const wn_special_cell *special, bool is_wall,
                        bool is_backward, wn_route_state *state) {
    if (special && special->needs & ~(is_backward ? space->keys_on_map : state->keys)) return false;
    if (special && is_backward) state->keys |= special->needs;
    return !is_wall || wn_break(space, state);
}

/* Readies a state for its moves, and returns whether it has any. A backward route pays here for
 * entering the cell that it leaves. */
WN_INLINE bool wn_leave(const wn_space *space, const wn_special_cell *special, bool is_backward,
                        wn_route_state *state) {
    bool is_wall = space->enters_walls && wn_is_wall(space->map, state->cell);
    if (is_wall && !space->rules.max_breaks) return false;
    return !is_backward || wn_enter(space, special, is_wall, true, state);
}

/* The state after a move, if that is legal and its cell is an ordinary one. `terrain` is the cost
 * of the cell that the route enters: the new one, or backward the old one. */
WN_INLINE wn_route_state wn_after_move(const wn_space *space, wn_route_state state,
                                       const wn_move *move, double terrain, bool may_turn) {
    state.cell = (wend_cell){state.cell.row + move->offset.row, state.cell.col + move->offset.col};
    state.cost += move->factor * terrain;
    state.left = wn_after_spending(space, state.left, move->spends);
    if (!may_turn) return state;
    state.cost += space->turn_costs[state.heading][move->heading];
    state.turning += space->turn_sizes[state.heading][move->heading];
    state.heading = move->heading;
    return state;
}

WN_INLINE bool wn_may_stand(const wn_space *space, wend_cell cell) {
    const wend_map *map = space->map;
    return (uint32_t)cell.row < (uint32_t)map->rows && (uint32_t)cell.col < (uint32_t)map->cols &&
           (wn_is_open(map, cell) || (space->enters_walls && wn_is_wall(map, cell)));
}

/* Whether the cells beside a diagonal move, and the arrow at its origin, allow it. */
WN_INLINE bool wn_may_move(const wn_space *space, const wn_special_cell *special, wend_cell from,
                           const wn_move *move, bool is_backward) {
    if (!is_backward && special && special->arrow != WEND_NONE && special->arrow != move->side)
        return false;
    return !move->clear ||
           wn_is_open(space->map, (wend_cell){from.row, from.col + move->offset.col}) +
                   wn_is_open(space->map, (wend_cell){from.row + move->offset.row, from.col}) >=
               move->clear;
}

/* A diagonal move breaks no thin wall. It must be able to go round the post between its cells by
 * two straight moves: both ways under `clear`, and else one way. */
bool wn_passes_post(const wend_map *map, wend_cell from, const wn_move *move);

WN_INLINE bool wn_crosses_thin_wall(const wend_map *map, wend_cell from, const wn_move *move) {
    return move->neighbour % 2 == 0 && wn_has_thin_wall(map, from, move->neighbour / 2);
}

/* Pays for the thin wall that a move crosses, if any, and returns whether the thin walls allow the
 * move. Both its cells are on the map. A jump passes over thin walls, as it does over cells. */
WN_INLINE bool wn_cross(const wn_space *space, wend_cell from, const wn_move *move,
                        wn_route_state *to) {
    if (WN_LIKELY(!space->map->thin_wall_count) || move->neighbour == WEND_NONE) return true;
    if (move->neighbour % 2) return wn_passes_post(space->map, from, move);
    return !wn_crosses_thin_wall(space->map, from, move) ||
           (space->rules.max_breaks && wn_break(space, to));
}

/* Completes a move or a link to a cell where a route may stand, and returns whether it is legal.
 * `side` is that of a move, or WN_SIDES for a link, which no arrow forbids. */
WN_INLINE bool wn_arrive(const wn_space *space, int32_t side, bool is_backward,
                         wn_route_state *to) {
    int64_t place = wn_place(space->map, to->cell);
    const wn_special_cell *special = wn_special_at(space, place);
    bool is_wall = space->enters_walls && wn_bit(space->map->wall, place);
    if (!is_backward && !wn_enter(space, special, is_wall, false, to)) return false;
    if (WN_LIKELY(!special)) return true;
    wn_stand(space, special, is_backward, to);
    return !is_backward || special->arrow == WEND_NONE || side == special->arrow ||
           side == WN_SIDES;
}

/* Gives the states that one move leads to from one that wn_leave has readied. */
bool wn_give_move(const wn_space *space, const wn_special_cell *special, const wn_route_state *from,
                  const wn_move *move, wn_route_state_fn give, void *context);

/* Gives each state that follows this one, by a move or through a link. */
bool wn_each_move(const wn_space *space, wn_route_state from, wn_route_state_fn give,
                  void *context);
