/* Adding labels to a search. It is all inlined, with the kind of label as a constant.
 *
 * A label is dropped when another in its slot dominates it: that one has as much of every budget
 * left, and is no worse even after it has turned to the same heading. Whatever follows the first
 * could follow the second, so no best route is lost, and a loop of cost 0 ends. */
#pragma once

#include "shortest/general/search.h"

WN_INLINE wn_budget_label *wn_budget_label_in(const wn_state_search *search, wn_label_kind kind,
                                              uint32_t number) {
    WN_ASSERT(kind != WN_LEAN_LABELS);
    return (wn_budget_label *)wn_label_in(search, kind, number);
}

/* `a` as it would be after turning to the heading of `b`. */
WN_INLINE wn_route_state wn_turned_like(const wn_space *space, wn_label_kind kind, wn_route_state a,
                                        const wn_route_state *b) {
    if (kind != WN_TURNING_LABELS) return a;
    a.cost += space->turn_costs[a.heading][b->heading];
    a.turning += space->turn_sizes[a.heading][b->heading];
    return a;
}

WN_INLINE bool wn_dominates(const wn_space *space, wn_label_kind kind, wn_route_state a,
                            const wn_route_state *b) {
    a = wn_turned_like(space, kind, a, b);
    return (space->rules.allows_overdraft || wn_has_left(space, a.left, b->left)) &&
           !wn_is_better(b, &a);
}

/* Whether a state is worth a label. If so, the labels that it dominates leave the slot. */
WN_INLINE bool wn_make_way(wn_state_search *search, wn_label_kind kind, uint32_t slot,
                           const wn_route_state *state) {
    uint32_t *link = &search->slots.held.items[slot];
    if (kind == WN_LEAN_LABELS) {
        wn_lean_label *old = wn_label_in(search, kind, *link);
        if (old->cost <= state->cost) return false;
        if (*link) old->cost = WEND_NONE;
        return true;
    }
    while (*link) {
        wn_budget_label *label = wn_budget_label_in(search, kind, *link);
        wn_route_state old = wn_spent_by(search, kind, *link);
        search->run->progress.work++;
        if (wn_dominates(&search->space, kind, old, state)) return false;
        if (wn_dominates(&search->space, kind, *state, &old)) {
            label->lean.cost = WEND_NONE;
            *link = label->next;
        } else {
            link = &label->next;
        }
    }
    return true;
}

/* Makes room for so many more labels. False means that the run has stopped. */
bool wn_grow_labels(wn_state_search *search, size_t count);
WN_INLINE bool wn_reserve_labels(wn_state_search *search, size_t count) {
    return WN_LIKELY(search->label_end + count <= search->label_capacity) ||
           wn_grow_labels(search, count);
}

/* Gives a state a label and queues it, unless it is of no use. It needs room for one label. False
 * means that the run has stopped. */
WN_INLINE bool wn_offer(wn_state_search *search, wn_label_kind kind, uint32_t before, uint32_t slot,
                        const wn_route_state *state) {
    if (state->cost > search->aim.limit || !wn_make_way(search, kind, slot, state)) return true;
    uint32_t number = search->spare_label;
    if (number) search->spare_label = wn_label_in(search, kind, number)->before;
    else number = search->label_end++;
    wn_lean_label *label = wn_label_in(search, kind, number);
    *label = (wn_lean_label){state->cost, before, slot};
    if (kind != WN_LEAN_LABELS) {
        wn_budget_label *budget = (wn_budget_label *)label;
        budget->left = state->left;
        budget->next = search->slots.held.items[slot];
        budget->breaks_and_heading = state->breaks * WN_HEADINGS + state->heading;
        search->has_overdraft |= wn_is_overdrawn(&search->space, state->left);
    }
    if (kind == WN_TURNING_LABELS) ((wn_turning_label *)label)->turning = state->turning;
    search->slots.held.items[slot] = number;
    return wn_queue_label(&search->order, state->cost, number);
}

/* The label whose moves are being tried, or 0 for the sources. */
typedef struct wn_expansion {
    wn_state_search *search;
    uint32_t number;
} wn_expansion;

/* The wn_route_state_fn for a state whose slot is not known. Its context is a wn_expansion. */
bool wn_offer_anywhere(void *expansion, const wn_route_state *state);

/* Expands labels in the order of their costs, up to the limit. False means that the run has
 * stopped. */
bool wn_settle_labels(wn_state_search *search);
