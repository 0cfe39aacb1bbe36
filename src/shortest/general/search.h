/* Dijkstra's search of a space, with labels in place of distances. A label is a route to a state,
 * kept as its last state and the label before it.
 *
 * Keys and checkpoints decide where a route may go, so each set of them has slots of its own. The
 * heading and the budgets only make a route better or worse, so a slot holds each label that is
 * the best in some way. */
#pragma once

#include "shortest/general/order.h"
#include "shortest/general/slots.h"
#include "shortest/general/transitions.h"

/* Labels are numbered from WN_FIRST_LABEL. An empty slot holds one that refuses no state, and a
 * blocked slot one that refuses all. */
enum { WN_FIRST_LABEL = 2 };

typedef struct wn_lean_label {
    double cost; /* WEND_NONE once a better label has replaced it */
    uint32_t before;
    uint32_t slot;
} wn_lean_label;

typedef struct wn_budget_label {
    wn_lean_label lean;
    uint64_t left;
    uint32_t next;               /* in its slot */
    uint32_t breaks_and_heading; /* 8 times the first, plus the second */
} wn_budget_label;

typedef struct wn_turning_label {
    wn_budget_label budget;
    uint64_t turning;
} wn_turning_label;

/* A search uses the smallest that its space allows. */
typedef enum wn_label_kind { WN_LEAN_LABELS, WN_BUDGET_LABELS, WN_TURNING_LABELS } wn_label_kind;

WN_INLINE size_t wn_label_size(wn_label_kind kind) {
    if (kind == WN_LEAN_LABELS) return sizeof(wn_lean_label);
    return kind == WN_BUDGET_LABELS ? sizeof(wn_budget_label) : sizeof(wn_turning_label);
}

/* When to stop. */
typedef struct wn_search_aim {
    double limit; /* no label costs more */

    /* A route to a goal with at most so many breaks lowers the limit to its cost. WEND_NONE for a
     * search that looks for no goal. */
    int64_t enough_breaks;

    const struct wn_break_bound *bound; /* beyond which no label is expanded; may be NULL */
} wn_search_aim;

/* All zero is ready for wn_search_states. */
typedef struct wn_state_search {
    wn_space space;
    wn_run *run;
    wn_heap *heap;
    wn_search_aim aim;
    wn_label_kind kind;
    bool has_overdraft; /* some label has spent more than a budget */

    wn_slots slots;                 /* each holds its newest label */
    WN_LIST(uint16_t) hops;         /* by move, and then by place in a page */
    WN_LIST(wend_cell) hop_offsets; /* of the moves that those were worked out for */
    char *labels;
    size_t label_bytes;
    size_t label_capacity;
    uint32_t label_end;     /* after the last */
    uint32_t spare_label;   /* each has the next in `before` */
    WN_LIST(uint32_t) ends; /* the labels at goals; some may have been replaced since */
    wn_label_order order;
} wn_state_search;

/* One of the solver's two searches, which keep their memory. NULL if the run has stopped. */
wn_state_search *wn_kept_search(const wn_task *task, int which);

/* Finds every state up to the limit. False means that the run has stopped. */
bool wn_search_states(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                      wn_search_aim aim);

WN_INLINE wn_lean_label *wn_label_in(const wn_state_search *search, wn_label_kind kind,
                                     uint32_t number) {
    WN_ASSERT(number < search->label_end && kind == search->kind);
    return (wn_lean_label *)(void *)(search->labels + number * wn_label_size(kind));
}

WN_INLINE const wn_lean_label *wn_label_at(const wn_state_search *search, uint32_t number) {
    return wn_label_in(search, search->kind, number);
}

/* The state of a label, without what its slot says. */
WN_INLINE wn_route_state wn_spent_by(const wn_state_search *search, wn_label_kind kind,
                                     uint32_t number) {
    const wn_lean_label *label = wn_label_in(search, kind, number);
    wn_route_state state = {.cost = label->cost};
    if (kind == WN_LEAN_LABELS) return state;
    state.left = ((const wn_budget_label *)label)->left;
    state.breaks = ((const wn_budget_label *)label)->breaks_and_heading / WN_HEADINGS;
    if (kind == WN_BUDGET_LABELS) return state;
    state.heading = ((const wn_budget_label *)label)->breaks_and_heading % WN_HEADINGS;
    state.turning = ((const wn_turning_label *)label)->turning;
    return state;
}

/* The state of a label. Its cost is negative if the label has been replaced. */
WN_INLINE wn_route_state wn_state_in(const wn_state_search *search, wn_label_kind kind,
                                     uint32_t number) {
    wn_route_state state = wn_spent_by(search, kind, number);
    wn_locate_slot(&search->slots, wn_label_in(search, kind, number)->slot, &state);
    return state;
}

WN_INLINE wn_route_state wn_state_at(const wn_state_search *search, uint32_t number) {
    return wn_state_in(search, search->kind, number);
}

/* Whether the first route is the better: the cheaper, or at one cost that with fewer breaks, and
 * then less turning. */
WN_INLINE bool wn_is_better(const wn_route_state *a, const wn_route_state *b) {
    if (a->breaks == b->breaks && a->turning == b->turning) return a->cost < b->cost;
    bool wins_ties = a->breaks != b->breaks ? a->breaks < b->breaks : a->turning < b->turning;
    return wins_ties ? a->cost <= wn_with_tolerance(b->cost) : wn_with_tolerance(a->cost) < b->cost;
}

/* After a search, each cell has one spare slot that begins as 0, for whoever sorts the labels by
 * cell. The first gives NULL if the run has stopped, and its slot lasts until the next call. */
WN_INLINE uint32_t *wn_spare_slot(wn_state_search *search, wend_cell cell) {
    uint32_t slot = wn_slot_for(&search->slots, cell, 0, WN_SPARE_SLOTS);
    return slot ? &search->slots.held.items[slot] : NULL;
}

WN_INLINE uint32_t wn_read_spare_slot(const wn_state_search *search, wend_cell cell) {
    return search->slots.held.items[wn_slot_if_any(&search->slots, cell, 0, WN_SPARE_SLOTS)];
}
