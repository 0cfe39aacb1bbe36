/* A label-setting search of a space. A label is a route to a state, kept as its last state and the
 * label before it. search.c says why the search is right. */
#pragma once

#include "shortest/general/space.h"
#include "shortest/weighted/queue.h"

/* A page is a block of cells, for one set of keys and checkpoints. It has a slot for each cell. */
enum { WN_STATE_PAGE_SIDE = 16, WN_STATE_PAGE_SLOTS = WN_STATE_PAGE_SIDE * WN_STATE_PAGE_SIDE };

/* Labels are numbered from 1, and 0 is none. */
typedef struct wn_lean_label {
    double cost; /* WEND_NONE once a better label has replaced it */
    uint32_t before;
    uint32_t slot;
} wn_lean_label;

/* In a space with headings, budgets or ties, a slot may have several labels that are each the best
 * in some way. */
typedef struct wn_full_label {
    wn_lean_label lean;
    uint64_t left;
    uint64_t turning;
    uint32_t next; /* in its slot */
    unsigned breaks : 29;
    unsigned heading : 3;
} wn_full_label;

/* When to stop. */
typedef struct wn_search_aim {
    double limit; /* no label costs more */

    /* A route to a goal with at most so many breaks lowers the limit to its cost. WEND_NONE for a
     * search that looks for no goal. */
    int64_t enough_breaks;
} wn_search_aim;

/* All zero is ready for wn_search_states. */
typedef struct wn_state_search {
    wn_space space;
    wn_run *run;
    wn_heap *heap;
    wn_search_aim aim;
    bool is_lean;
    bool has_overdraft; /* some label has spent more than a budget */

    wn_state_set pages;
    WN_LIST(uint32_t) slots; /* each has its newest label */
    WN_LIST(char) labels;    /* lean or full ones */
    uint32_t label_end;      /* after the last */
    uint32_t spare_label;    /* each has the next in `before` */
    WN_LIST(uint32_t) ends;  /* the labels at goals; some may have been replaced since */

    double key_offset; /* see key_of in search.c */
    wn_queue queue;
} wn_state_search;

/* One of the solver's two searches, which keep their memory. NULL if the run has stopped. */
wn_state_search *wn_kept_search(const wn_task *task, int which);

/* Finds every state up to the limit. False means that the run has stopped. */
bool wn_search_states(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                      wn_search_aim aim);

WN_INLINE wn_lean_label *wn_label_in(const wn_state_search *search, bool is_lean, uint32_t number) {
    WN_ASSERT(number && number < search->label_end && is_lean == search->is_lean);
    size_t size = is_lean ? sizeof(wn_lean_label) : sizeof(wn_full_label);
    return (wn_lean_label *)(void *)(search->labels.items + number * size);
}

WN_INLINE const wn_lean_label *wn_label_at(const wn_state_search *search, uint32_t number) {
    return wn_label_in(search, search->is_lean, number);
}

/* The state of a label. Its cost is negative if the label has been replaced. */
WN_INLINE wn_route_state wn_state_in(const wn_state_search *search, bool is_lean, uint32_t number) {
    const wn_lean_label *label = wn_label_in(search, is_lean, number);
    const wn_state *page = &search->pages.states.items[label->slot / WN_STATE_PAGE_SLOTS];
    uint32_t place = label->slot % WN_STATE_PAGE_SLOTS;
    wn_route_state state = {{(int32_t)(page->code[0] + place / WN_STATE_PAGE_SIDE),
                             (int32_t)(page->tag + place % WN_STATE_PAGE_SIDE)},
                            (uint32_t)page->code[1],
                            (uint32_t)(page->code[1] >> 32),
                            .cost = label->cost};
    if (is_lean) return state;
    const wn_full_label *full = (const wn_full_label *)label;
    state.heading = full->heading;
    state.breaks = full->breaks;
    state.left = full->left;
    state.turning = full->turning;
    return state;
}

WN_INLINE wn_route_state wn_state_at(const wn_state_search *search, uint32_t number) {
    return wn_state_in(search, search->is_lean, number);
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
uint32_t *wn_spare_slot(wn_state_search *search, wend_cell cell);
uint32_t wn_read_spare_slot(const wn_state_search *search, wend_cell cell);
