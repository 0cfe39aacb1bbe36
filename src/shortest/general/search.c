/* Dijkstra's search, with labels in place of distances.
 *
 * Keys and checkpoints decide where a route may go, so each set of them has slots of its own, in
 * pages that exist only where the search has been. The rest of a state only makes a route better
 * or worse. So a label is dropped when another in its slot dominates it: that one has as much of
 * every budget left, and is no worse even after it has turned to the same heading. Whatever follows
 * the first could follow the second, so no best route is lost, and a loop of cost 0 ends.
 *
 * The queue sorts costs only as finely as the cheapest move (Dial, 1969), because no move leads
 * from one label to another of the same key. Where a cheaper link does, the label that it improves
 * is queued again. */
#include "shortest/general/search.h"

#include <string.h>

enum { WORK_PER_LABEL = 4, WORK_PER_MOVE = 1 };

/* As a count of checkpoints, this marks the pages of spare slots. */
#define SPARE_PAGES UINT32_MAX

/* The label whose moves are being tried. */
typedef struct expansion {
    wn_state_search *search;
    uint32_t number;
    uint32_t slot;
    wend_cell cell;
    uint32_t keys;
    uint32_t passed;
} expansion;

WN_INLINE wn_state page_key(wend_cell cell, uint32_t keys, uint32_t passed) {
    const uint32_t corner = ~(uint32_t)(WN_STATE_PAGE_SIDE - 1);
    return (wn_state){{(uint32_t)cell.row & corner, (uint64_t)passed << 32 | keys},
                      .tag = (uint32_t)cell.col & corner};
}

static uint32_t slot_in(uint32_t page, wend_cell cell) {
    return page * WN_STATE_PAGE_SLOTS +
           (uint32_t)cell.row % WN_STATE_PAGE_SIDE * WN_STATE_PAGE_SIDE +
           (uint32_t)cell.col % WN_STATE_PAGE_SIDE;
}

/* Makes the page if need be. WN_NO_NUMBER means that the run has stopped. */
static uint32_t page_for(wn_state_search *search, wend_cell cell, uint32_t keys, uint32_t passed) {
    wn_state key = page_key(cell, keys, passed);
    uint32_t page = wn_states_number(&search->pages, key);
    if (WN_LIKELY(page != WN_NO_NUMBER)) return page;
    if (search->pages.states.count == UINT32_MAX / WN_STATE_PAGE_SLOTS)
        wn_run_give_up(search->run, "the search outgrew the most states that it can number");
    if (!wn_spend(search->run, WN_STATE_PAGE_SLOTS / 4) ||
        !WN_RESERVE_IN(search->run, search->heap, &search->slots, WN_STATE_PAGE_SLOTS) ||
        !wn_states_reserve_in(search->run, search->heap, &search->pages, 1))
        return WN_NO_NUMBER;
    memset(search->slots.items + search->slots.count, 0, WN_STATE_PAGE_SLOTS * sizeof(uint32_t));
    search->slots.count += WN_STATE_PAGE_SLOTS;
    return wn_states_add(&search->pages, &key);
}

uint32_t *wn_spare_slot(wn_state_search *search, wend_cell cell) {
    uint32_t page = page_for(search, cell, 0, SPARE_PAGES);
    return page == WN_NO_NUMBER ? NULL : &search->slots.items[slot_in(page, cell)];
}

uint32_t wn_read_spare_slot(const wn_state_search *search, wend_cell cell) {
    uint32_t page = wn_states_number(&search->pages, page_key(cell, 0, SPARE_PAGES));
    return page == WN_NO_NUMBER ? 0 : search->slots.items[slot_in(page, cell)];
}

/* The bits of a double from 0 rise with it. Adding 2^52 times a power of two first rounds the cost
 * to a multiple of that power, so 3.9 and 4.2 share a key if it is 1. */
WN_INLINE uint64_t key_of(const wn_state_search *search, double cost) {
    uint64_t bits = 0;
    memcpy(&bits, &(double){cost + search->key_offset}, sizeof bits);
    return bits;
}

WN_INLINE wn_full_label *full_label(const wn_state_search *search, uint32_t number) {
    return (wn_full_label *)wn_label_in(search, false, number);
}

WN_INLINE bool dominates(const wn_space *space, wn_route_state a, const wn_route_state *b) {
    if (!space->rules.allows_overdraft && !wn_has_left(space, a.left, b->left)) return false;
    a.cost += space->turn_costs[a.heading][b->heading];
    a.turning += space->turn_sizes[a.heading][b->heading];
    return !wn_is_better(b, &a);
}

/* Whether a new state is worth a label. If so, the labels that it dominates leave the slot. */
WN_INLINE bool make_way(wn_state_search *search, bool is_lean, uint32_t slot,
                        const wn_route_state *state) {
    uint32_t *link = &search->slots.items[slot];
    if (is_lean) {
        if (!*link) return true;
        wn_lean_label *old = wn_label_in(search, true, *link);
        if (old->cost <= state->cost) return false;
        old->cost = WEND_NONE;
        return true;
    }
    while (*link) {
        wn_full_label *label = full_label(search, *link);
        wn_route_state old = {.heading = label->heading,
                              .breaks = label->breaks,
                              .left = label->left,
                              .turning = label->turning,
                              .cost = label->lean.cost};
        search->run->progress.work++;
        if (dominates(&search->space, old, state)) return false;
        if (dominates(&search->space, *state, &old)) {
            label->lean.cost = WEND_NONE;
            *link = label->next;
        } else {
            link = &label->next;
        }
    }
    return true;
}

/* 0 means that the run has stopped. */
WN_INLINE uint32_t new_label(wn_state_search *search, bool is_lean) {
    uint32_t number = search->spare_label;
    if (number) {
        search->spare_label = wn_label_in(search, is_lean, number)->before;
        return number;
    }
    /* A label has fewer breaks than there are labels, so this also keeps those within their bits.
     */
    if (WN_UNLIKELY(search->label_end == (is_lean ? UINT32_MAX : UINT32_C(1) << 29))) {
        wn_run_give_up(search->run, "the search outgrew the most states that it can number");
        return 0;
    }
    size_t size = is_lean ? sizeof(wn_lean_label) : sizeof(wn_full_label);
    if (!WN_RESERVE_IN(search->run, search->heap, &search->labels, size)) return 0;
    search->labels.count += size;
    return search->label_end++;
}

WN_INLINE bool offer(const expansion *from, bool is_lean, const wn_route_state *state) {
    wn_state_search *search = from->search;
    if (state->cost > search->aim.limit) return true;
    uint32_t page = from->slot / WN_STATE_PAGE_SLOTS;
    uint32_t apart =
        (uint32_t)((from->cell.row ^ state->cell.row) | (from->cell.col ^ state->cell.col));
    if (apart / WN_STATE_PAGE_SIDE | (from->keys ^ state->keys) | (from->passed ^ state->passed)) {
        page = page_for(search, state->cell, state->keys, state->passed);
        if (page == WN_NO_NUMBER) return false;
    }
    uint32_t slot = slot_in(page, state->cell);
    if (!make_way(search, is_lean, slot, state)) return true;
    uint32_t number = new_label(search, is_lean);
    if (!number || !wn_queue_reserve(&search->queue, search->run, search->heap, 1)) return false;
    wn_lean_label lean = {state->cost, from->number, slot};
    wn_key key = {0, key_of(search, state->cost)};
    if (is_lean) {
        *wn_label_in(search, true, number) = lean;
    } else {
        *full_label(search, number) = (wn_full_label){lean,
                                                      state->left,
                                                      state->turning,
                                                      search->slots.items[slot],
                                                      state->breaks & 0x1fffffff,
                                                      state->heading & 7};
        search->has_overdraft |= wn_is_overdrawn(&search->space, state->left);
        /* Where moves are free, many labels have one cost, and the best of them should go first. */
        if (search->key_offset == 0)
            key.low =
                (uint64_t)state->breaks << 32 | (uint32_t)(state->turning >> 32 | state->turning);
        if (wn_key_less(key, search->queue.floor)) key = search->queue.floor;
    }
    search->slots.items[slot] = number;
    wn_queue_push(&search->queue, key, state->cell, number);
    return true;
}

WN_INLINE bool offer_lean(void *from, const wn_route_state *state) {
    return offer(from, true, state);
}
WN_INLINE bool offer_full(void *from, const wn_route_state *state) {
    return offer(from, false, state);
}

static bool offer_source(void *context, const wn_route_state *state) {
    wn_state_search *search = context;
    expansion from = {search, .cell = {-1, -1}};
    return wn_spend(search->run, WORK_PER_LABEL) && offer(&from, search->is_lean, state);
}

/* Every later label costs at least about as much as this one. So the older labels of its slot that
 * have no more left can refuse nothing that this one would not, and need not be asked again. */
static void shorten_slot(wn_state_search *search, uint32_t number) {
    wn_full_label *label = full_label(search, number);
    uint64_t key = key_of(search, label->lean.cost);
    for (uint32_t *link = &label->next; *link;) {
        wn_full_label *old = full_label(search, *link);
        bool is_past = old->heading == label->heading && key_of(search, old->lean.cost) < key &&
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

/* Whether the last route to a goal was cheaper than this state, with no more breaks. */
WN_INLINE bool is_behind_an_end(const wn_state_search *search, const wn_route_state *state) {
    if (!search->ends.count) return false;
    const wn_full_label *end = full_label(search, search->ends.items[search->ends.count - 1]);
    return end->lean.cost >= 0 && end->breaks <= state->breaks &&
           wn_with_tolerance(end->lean.cost) < state->cost;
}

WN_INLINE bool settle_all(wn_state_search *search, bool is_backward, bool is_lean) {
    const wn_space *space = &search->space;
    uint64_t work = WORK_PER_LABEL + WORK_PER_MOVE * space->moves.count;
    bool seeks_goal = !is_backward && search->aim.enough_breaks != WEND_NONE;
    wn_queue_entry entry;
    while (wn_spend(search->run, work) &&
           wn_queue_pop(&search->queue, search->run,
                        &(wn_key){0, key_of(search, search->aim.limit) + 1}, &entry)) {
        wn_lean_label *label = wn_label_in(search, is_lean, entry.note);
        if (label->cost < 0) { /* nothing follows it yet, so its memory can serve again */
            label->before = search->spare_label;
            search->spare_label = entry.note;
            continue;
        }
        wn_route_state state = wn_state_in(search, is_lean, entry.note);
        if (!is_lean && is_behind_an_end(search, &state)) continue;
        if (seeks_goal && wn_is_at_goal(space, &state) && !add_end(search, entry.note, &state))
            break;
        if (!is_lean && space->guards && !space->rules.allows_overdraft)
            shorten_slot(search, entry.note);
        expansion from = {search, entry.note, label->slot, state.cell, state.keys, state.passed};
        if (is_lean) wn_each_move(space, state, is_backward, true, offer_lean, &from);
        else wn_each_move(space, state, is_backward, false, offer_full, &from);
    }
    return !wn_stopped(search->run);
}

wn_state_search *wn_kept_search(const wn_task *task, int which) {
    wn_keep *keep = task->keep;
    if (!keep->general[which])
        keep->general[which] = wn_heap_take_zeroed(&keep->heap, 1, sizeof(wn_state_search));
    return wn_run_require(task->run, &keep->heap, keep->general[which]);
}

bool wn_search_states(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                      wn_search_aim aim) {
    wn_space *space = &search->space;
    search->run = task->run;
    search->heap = &task->keep->heap;
    if (!wn_space_make(space, task, search->heap, rules)) return false;
    search->aim = aim;
    search->is_lean = !space->has_headings && !space->guards && !space->has_ties;
    search->has_overdraft = false;
    search->key_offset = 0;
    if (space->least_move > 0 && space->least_move < 1e200)
        search->key_offset = ldexp(1, ilogb(space->least_move) + 52);
    wn_states_clear(&search->pages);
    wn_queue_clear(&search->queue);
    search->slots.count = search->labels.count = search->ends.count = 0;
    search->label_end = search->spare_label = 0;
    (void)new_label(search, search->is_lean); /* number 0 */
    if (wn_stopped(search->run) || !wn_each_source(space, offer_source, search)) return false;
    if (search->is_lean)
        return rules.is_backward ? settle_all(search, true, true) : settle_all(search, false, true);
    return rules.is_backward ? settle_all(search, true, false) : settle_all(search, false, false);
}
