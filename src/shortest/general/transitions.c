#include "shortest/general/transitions.h"

/* Where no heading is given, a route begins with each, so that its first move is no turn. */
bool wn_each_source(const wn_space *space, wn_route_state_fn give, void *context) {
    const wend_query *query = space->query;
    bool is_backward = space->rules.is_backward;
    size_t count = 0;
    const wend_cell *cells = wend_query_starts(query, &count);
    if (is_backward)
        cells = (query->toward.count ? wend_query_toward : wend_query_goals)(query, &count);
    unsigned headings = query->diagonal ? WN_ANY_HEADING : WN_STRAIGHT_HEADINGS;
    if (!is_backward && query->facing != WEND_NONE)
        headings = wn_heading_set(wn_first_heading(query));
    if (!space->has_headings) headings = 1;
    for (size_t i = 0; i < count; i++) {
        if (!wn_may_stand(space, cells[i])) continue;
        wn_route_state state = {cells[i], .left = space->full_budgets};
        const wn_special_cell *special = wn_special_at(space, wn_place(space->map, cells[i]));
        if (special) wn_stand(space, special, is_backward, &state);
        for (state.heading = 0; state.heading < WN_HEADINGS; state.heading++)
            if (headings >> state.heading & 1 && !give(context, &state)) return false;
    }
    return true;
}

bool wn_passes_post(const wend_map *map, wend_cell from, const wn_move *move) {
    int sides[] = {move->neighbour / 2, (move->neighbour / 2 + 1) % WN_SIDES}, ways = 0;
    for (int first = 0; first < 2; first++) {
        wend_cell beside = wn_toward(from, 2 * sides[first], 1);
        ways += !wn_has_thin_wall(map, from, sides[first]) &&
                !wn_has_thin_wall(map, beside, sides[!first]) &&
                (!move->clear || wn_is_open(map, beside));
    }
    return ways >= wn_max(move->clear, 1);
}

bool wn_give_move(const wn_space *space, const wn_special_cell *special, const wn_route_state *from,
                  const wn_move *move, wn_route_state_fn give, void *context) {
    bool is_backward = space->rules.is_backward;
    wend_cell cell = {from->cell.row + move->offset.row, from->cell.col + move->offset.col};
    if (!wn_may_stand(space, cell) || !wn_may_move(space, special, from->cell, move, is_backward))
        return true;
    double terrain = wn_real_cost(space->map, is_backward ? from->cell : cell);
    wn_route_state to = wn_after_move(space, *from, move, terrain, true);
    return !wn_can_afford(space, &to) || !wn_cross(space, from->cell, move, &to) ||
           !wn_arrive(space, move->side, is_backward, &to) || give(context, &to);
}

static bool give_links(const wn_space *space, const wn_special_cell *special,
                       const wn_route_state *from, wn_route_state_fn give, void *context) {
    for (uint32_t each = special ? special->links : WN_NO_NUMBER; each != WN_NO_NUMBER;) {
        const wn_outgoing_link *link = &space->links.items[each];
        each = link->next;
        wn_route_state to = *from;
        to.cell = link->to;
        to.cost += link->cost;
        if (wn_may_stand(space, to.cell) &&
            wn_arrive(space, WN_SIDES, space->rules.is_backward, &to) && !give(context, &to))
            return false;
    }
    return true;
}

bool wn_each_move(const wn_space *space, wn_route_state from, wn_route_state_fn give,
                  void *context) {
    const wn_special_cell *special = wn_special_at(space, wn_place(space->map, from.cell));
    if (!wn_leave(space, special, space->rules.is_backward, &from)) return true;
    for (size_t i = 0; i < space->moves.count; i++)
        if (!wn_give_move(space, special, &from, &space->moves.items[i], give, context))
            return false;
    return give_links(space, special, &from, give, context);
}
