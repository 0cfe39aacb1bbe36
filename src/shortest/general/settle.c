/* The search's main loop. Labels of one key are expanded together, one move at a time. Most moves
 * lead into an obstacle or to a better label, which a branch would often guess wrong, so a first
 * pass without one picks out the rest. Special cells, and pages that are not known yet, go through
 * the slower code that serves any move. */
#include "shortest/general/labels.h"
#include "shortest/general/rest.h"

enum { WORK_PER_LABEL = 4, WORK_PER_MOVE = 1 };

/* A label that is being expanded. */
typedef struct origin {
    wn_route_state state; /* as wn_leave has readied it */
    uint64_t index;       /* row * cols + col */
    uint32_t number;
    uint32_t page;
    uint32_t place; /* in that page */
} origin;

/* A move that the first pass could not refuse. */
typedef struct candidate {
    uint32_t origin;
    uint32_t slot;
} candidate;

/* Every later label costs at least about as much as this one. So the older labels of its slot that
 * have no more left can refuse nothing that this one would not, and need not be asked again. */
WN_INLINE void shorten_slot(wn_state_search *search, wn_label_kind kind, uint32_t number) {
    wn_budget_label *label = wn_budget_label_in(search, kind, number);
    for (uint32_t *link = &label->next; *link;) {
        wn_budget_label *old = wn_budget_label_in(search, kind, *link);
        bool is_past = (old->breaks_and_heading - label->breaks_and_heading) % WN_HEADINGS == 0 &&
                       wn_key_of_cost(&search->order, old->lean.cost) < search->order.queue.floor &&
                       wn_has_left(&search->space, label->left, old->left);
        if (is_past) *link = old->next;
        else link = &old->next;
    }
}

static bool add_end(wn_state_search *search, uint32_t number, const wn_route_state *state) {
    if (!WN_RESERVE_IN(search->run, search->heap, &search->ends, 1)) return false;
    search->ends.items[search->ends.count++] = number;
    if (state->breaks <= search->aim.enough_breaks)
        search->aim.limit = fmin(search->aim.limit, wn_with_tolerance(state->cost));
    return true;
}

static bool leave_special(wn_state_search *search, uint32_t number) {
    wn_route_state state = wn_state_at(search, number);
    bool is_end = search->aim.enough_breaks != WEND_NONE && wn_is_at_goal(&search->space, &state);
    return state.cost < 0 || ((!is_end || add_end(search, number, &state)) &&
                              wn_each_move(&search->space, state, wn_offer_anywhere,
                                           &(wn_expansion){search, number}));
}

/* Whether the last route to a goal was cheaper than this state, with no more breaks. */
WN_INLINE bool is_behind_an_end(const wn_state_search *search, wn_label_kind kind,
                                const wn_route_state *state) {
    if (kind == WN_LEAN_LABELS || !search->ends.count) return false;
    wn_route_state end = wn_spent_by(search, kind, search->ends.items[search->ends.count - 1]);
    return end.cost >= 0 && end.breaks <= state->breaks &&
           wn_with_tolerance(end.cost) < state->cost;
}

typedef struct batch {
    uint32_t count;
    uint32_t special_count;
    origin origins[WN_RADIX_CHUNK];
    uint32_t at_specials[WN_RADIX_CHUNK];
} batch;

WN_INLINE void gather(wn_state_search *search, wn_label_kind kind, const wn_radix_chunk *chunk,
                      batch *b) {
    const wn_space *space = &search->space;
    bool has_budgets = kind != WN_LEAN_LABELS && space->guards && !space->rules.allows_overdraft;
    b->count = b->special_count = 0;
    for (uint32_t i = 0; i < chunk->count; i++) {
        uint32_t number = chunk->numbers[i];
        wn_lean_label *label = wn_label_in(search, kind, number);
        if (label->cost < 0) { /* nothing follows it yet, so its memory can serve again */
            label->before = search->spare_label;
            search->spare_label = number;
            continue;
        }
        wn_route_state state = wn_state_in(search, kind, number);
        if (is_behind_an_end(search, kind, &state)) continue;
        if (kind != WN_LEAN_LABELS && search->aim.bound && wn_is_beyond(search->aim.bound, state))
            continue;
        if (has_budgets) shorten_slot(search, kind, number);
        if (WN_UNLIKELY(wn_bit(space->special_plane.items, wn_place(space->map, state.cell))))
            b->at_specials[b->special_count++] = number;
        else if (wn_leave(space, NULL, space->rules.is_backward, &state))
            b->origins[b->count++] =
                (origin){state, (uint64_t)state.cell.row * space->map->cols + state.cell.col,
                         number, label->slot / WN_SLOTS_A_PAGE, label->slot % WN_SLOTS_A_PAGE};
    }
}

/* The cost of the cell that a move enters from each origin. For one off the map, it is any cost. */
WN_INLINE void find_terrain(const wn_space *space, const batch *b, const wn_move *move,
                            double *terrain) {
    const wend_map *map = space->map;
    uint64_t step = space->rules.is_backward ? 0 : move->index_step,
             last = (uint64_t)map->rows * map->cols - 1;
    for (uint32_t i = 0; i < b->count; i++) {
        uint64_t index = b->origins[i].index + step < last ? b->origins[i].index + step : last;
        terrain[i] = map->real_cost ? map->real_cost[index] : 1 + map->extra_cost[index];
    }
}

/* The first pass: a move is of no use if the newest label of its slot plainly dominates it. Where
 * that one would lose a tie, it must be cheaper by more than the tolerance, which is at most 2^14
 * steps of a double. */
WN_INLINE uint32_t find_candidates(const wn_state_search *search, wn_label_kind kind,
                                   const batch *b, size_t which, const double *terrain,
                                   candidate *restrict found) {
    const wn_space *space = &search->space;
    const wn_move move = space->moves.items[which];
    const uint16_t *hops = search->hops.items + which * WN_SLOTS_A_PAGE;
    const uint64_t guards = space->rules.allows_overdraft ? 0 : space->guards;
    const uint32_t *held = search->slots.held.items;
    const wn_pages_around *around = search->slots.around.items;
    candidate *next = found;
    for (uint32_t i = 0; i < b->count; i++) {
        const origin *from = &b->origins[i];
        uint32_t slot = wn_slot_after_hop(&around[from->page], hops[from->place]);
        wn_route_state to =
            wn_after_move(space, from->state, &move, terrain[i], kind == WN_TURNING_LABELS);
        wn_route_state old =
            wn_turned_like(space, kind, wn_spent_by(search, kind, held[slot]), &to);
        bool is_of_use = !(old.cost <= to.cost);
        if (kind != WN_LEAN_LABELS) {
            int64_t loses_tie =
                (old.breaks > to.breaks) | (kind == WN_TURNING_LABELS && old.turning > to.turning);
            uint64_t need = (from->state.left ^ guards) - move.spends;
            is_of_use = ((int64_t)wn_radix_key(old.cost) + (loses_tie << 14) >
                         (int64_t)wn_radix_key(to.cost)) |
                        ((~(old.left - need) & guards) != 0);
        }
        *next = (candidate){i, slot};
        next += is_of_use;
    }
    return (uint32_t)(next - found);
}

WN_INLINE bool try_move(wn_state_search *search, wn_label_kind kind, const batch *b, size_t which,
                        const double *terrain) {
    const wn_space *space = &search->space;
    const wn_move *move = &space->moves.items[which];
    bool may_break = space->enters_walls && !space->rules.is_backward;
    candidate found[WN_RADIX_CHUNK];
    uint32_t count = find_candidates(search, kind, b, which, terrain, found);
    for (const candidate *each = found; each < found + count; each++) {
        const origin *from = &b->origins[each->origin];
        wn_route_state to = wn_after_move(space, from->state, move, terrain[each->origin],
                                          kind == WN_TURNING_LABELS);
        if (WN_UNLIKELY(each->slot < WN_SLOTS_A_PAGE ||
                        wn_bit(space->special_plane.items, wn_place(space->map, to.cell)))) {
            if (!wn_give_move(space, NULL, &from->state, move, wn_offer_anywhere,
                              &(wn_expansion){search, from->number}))
                return false;
        } else if (wn_may_move(space, NULL, from->state.cell, move, false) &&
                   wn_cross(space, from->state.cell, move, &to) &&
                   (!may_break ||
                    wn_enter(space, NULL, wn_is_wall(space->map, to.cell), false, &to))) {
            if (!wn_reserve_labels(search, 1) ||
                !wn_offer(search, kind, from->number, each->slot, &to))
                return false;
        }
    }
    return true;
}

/* Puts first the origins that can afford a move, and counts only those. */
static void choose_origins(const wn_space *space, batch *b, uint32_t all, const wn_move *move) {
    b->count = 0;
    for (uint32_t i = 0; i < all; i++) {
        origin each = b->origins[i];
        b->origins[i] = b->origins[b->count];
        b->origins[b->count] = each;
        b->count += !wn_is_overdrawn(space, each.state.left - move->spends);
    }
}

WN_INLINE bool settle(wn_state_search *search, wn_label_kind kind) {
    const wn_space *space = &search->space;
    batch b;
    double terrain[WN_RADIX_CHUNK];
    for (int i = 0; i < WN_RADIX_CHUNK; i++) terrain[i] = 1;
    for (const wn_radix_chunk *chunk; (chunk = wn_next_labels(search));) {
        if (!wn_spend(search->run, WORK_PER_LABEL * (uint64_t)chunk->count)) return false;
        gather(search, kind, chunk, &b);
        uint64_t spends = 0;
        for (size_t which = 0, all = b.count; all && which < space->moves.count; which++) {
            const wn_move *move = &space->moves.items[which];
            if (move->spends != spends && !space->rules.allows_overdraft)
                choose_origins(space, &b, (uint32_t)all, move);
            spends = move->spends;
            if (space->map->costly_cells) find_terrain(space, &b, move, terrain);
            if (!wn_spend(search->run, WORK_PER_MOVE * (uint64_t)b.count) ||
                !try_move(search, kind, &b, which, terrain))
                return false;
        }
        for (uint32_t i = 0; i < b.special_count; i++)
            if (!leave_special(search, b.at_specials[i])) return false;
    }
    return !wn_stopped(search->run);
}

bool wn_settle_labels(wn_state_search *search) {
    if (search->kind == WN_LEAN_LABELS) return settle(search, WN_LEAN_LABELS);
    return search->kind == WN_BUDGET_LABELS ? settle(search, WN_BUDGET_LABELS)
                                            : settle(search, WN_TURNING_LABELS);
}
