/* Sets a search up. labels.h says which routes it keeps, order.h in which order it goes on from
 * them, and settle.c has its main loop. */
#include <string.h>

#include "shortest/general/labels.h"

enum { WORK_PER_LOOKUP = 12 };

bool wn_grow_labels(wn_state_search *search, size_t count) {
    /* A label adds at most one break to its route, or two where there are thin walls. So this also
     * keeps the breaks within their bits. */
    size_t most = UINT32_MAX / WN_HEADINGS >> (search->space.map->thin_wall_count > 0);
    if (search->kind == WN_LEAN_LABELS) most = UINT32_MAX - 1;
    size_t size = wn_label_size(search->kind), needed = search->label_end + count;
    if (needed > most || needed > SIZE_MAX / 2 / size) {
        wn_run_give_up(search->run, "the search outgrew the most states that it can number");
        return false;
    }
    search->labels = wn_try_grow(search->run, search->heap, search->labels, &search->label_bytes,
                                 needed * size, 1);
    search->label_capacity = (size_t)wn_min((int64_t)(search->label_bytes / size), (int64_t)most);
    return needed <= search->label_capacity;
}

bool wn_offer_anywhere(void *expansion, const wn_route_state *state) {
    const wn_expansion *from = expansion;
    wn_state_search *search = from->search;
    if (state->cost > search->aim.limit) return true;
    uint32_t slot = wn_slot_for(&search->slots, state->cell, state->keys, state->passed);
    if (!slot || !wn_spend(search->run, WORK_PER_LOOKUP) || !wn_reserve_labels(search, 1))
        return false;
    if (from->number)
        wn_introduce_pages(&search->slots, wn_label_at(search, from->number)->slot, slot);
    return wn_offer(search, search->kind, from->number, slot, state);
}

wn_state_search *wn_kept_search(const wn_task *task, int which) {
    wn_keep *keep = task->keep;
    if (!keep->general[which])
        keep->general[which] = wn_heap_take_zeroed(&keep->heap, 1, sizeof(wn_state_search));
    return wn_run_require(task->run, &keep->heap, keep->general[which]);
}

/* The hops of a move serve again while its offset stays the same. */
static bool make_hops(wn_state_search *search) {
    for (size_t i = 0; i < search->space.moves.count; i++) {
        wend_cell offset = search->space.moves.items[i].offset;
        if (i == search->hop_offsets.count) {
            if (!WN_RESERVE_IN(search->run, search->heap, &search->hops, WN_SLOTS_A_PAGE) ||
                !WN_RESERVE_IN(search->run, search->heap, &search->hop_offsets, 1))
                return false;
            search->hops.count += WN_SLOTS_A_PAGE;
            search->hop_offsets.count++;
        } else if (wn_same_cell(offset, search->hop_offsets.items[i])) {
            continue;
        }
        search->hop_offsets.items[i] = offset;
        for (uint32_t place = 0; place < WN_SLOTS_A_PAGE; place++)
            search->hops.items[i * WN_SLOTS_A_PAGE + place] = wn_hop(place, offset);
        if (!wn_spend(search->run, WN_SLOTS_A_PAGE)) return false;
    }
    return true;
}

/* The labels of WN_EMPTY_SLOT and WN_BLOCKED_SLOT. The first must lose even to a cost that has
 * overflowed: a lean one as no comparison with NAN is true, and any other by its breaks. */
static bool add_first_labels(wn_state_search *search) {
    const wn_turning_label first[] = {
        {.budget = {.lean.cost = search->kind == WN_LEAN_LABELS ? NAN : INFINITY,
                    .breaks_and_heading = UINT32_MAX}},
        {.budget = {.lean.cost = -INFINITY, .left = search->space.full_budgets}}};
    search->label_end = search->spare_label = 0;
    if (!wn_grow_labels(search, WN_FIRST_LABEL)) return false;
    search->label_end = WN_FIRST_LABEL;
    for (uint32_t number = 0; number < WN_FIRST_LABEL; number++)
        memcpy(wn_label_in(search, search->kind, number), &first[number],
               wn_label_size(search->kind));
    return true;
}

bool wn_search_states(wn_state_search *search, const wn_task *task, wn_space_rules rules,
                      wn_search_aim aim) {
    wn_space *space = &search->space;
    search->run = task->run;
    search->heap = &task->keep->heap;
    if (!wn_space_make(space, task, search->heap, rules)) return false;
    search->aim = aim;
    search->kind = space->guards || space->has_ties ? WN_BUDGET_LABELS : WN_LEAN_LABELS;
    if (space->has_headings) search->kind = WN_TURNING_LABELS;
    search->has_overdraft = false;
    search->ends.count = 0;
    wn_order_reset(search);
    return wn_slots_reset(&search->slots, space, search->run, search->heap) && make_hops(search) &&
           add_first_labels(search) &&
           wn_each_source(space, wn_offer_anywhere, &(wn_expansion){search, 0}) &&
           wn_settle_labels(search);
}
