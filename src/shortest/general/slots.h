/* A slot for each cell with each set of keys and checkpoints. Slots come in pages of 16 x 16 cells,
 * which exist only where a search has been. A slot's number is its page's times 256, plus its place
 * in reading order. */
#pragma once

#include "shortest/general/space.h"

enum { WN_SLOTS_A_SIDE = 16, WN_SLOTS_A_PAGE = WN_SLOTS_A_SIDE * WN_SLOTS_A_SIDE };

/* What a new slot holds, by whether a route may stand on its cell. */
enum { WN_EMPTY_SLOT = 0, WN_BLOCKED_SLOT = 1 };

/* As a count of checkpoints, this gives each cell a slot that no state has. It begins as 0. */
#define WN_SPARE_SLOTS UINT32_MAX

/* The first slots of the three rows of three pages around a page, with the same keys and
 * checkpoints. A page that has not been looked up yet is page 0, whose slots stay empty. So is
 * the tenth, which stands for any page further off. */
typedef struct wn_pages_around {
    uint32_t firsts[10];
} wn_pages_around;

/* All zero needs wn_slots_reset. */
typedef struct wn_slots {
    const wn_space *space;
    wn_run *run;
    wn_heap *heap;
    wn_state_set pages;
    WN_LIST(wn_pages_around) around;
    WN_LIST(uint32_t) held;
} wn_slots;

/* The heap must be the same each time. False means that the run has stopped. */
bool wn_slots_reset(wn_slots *slots, const wn_space *space, wn_run *run, wn_heap *heap);

/* The first makes the page if need be, and gives 0 if the run has stopped. The second gives a slot
 * of page 0 in its place. */
uint32_t wn_slot_for(wn_slots *slots, wend_cell cell, uint32_t keys, uint32_t passed);
uint32_t wn_slot_if_any(const wn_slots *slots, wend_cell cell, uint32_t keys, uint32_t passed);

/* Gives a state the cell, keys and checkpoints of a slot. */
WN_INLINE void wn_locate_slot(const wn_slots *slots, uint32_t slot, wn_route_state *state) {
    const wn_state *page = &slots->pages.states.items[slot / WN_SLOTS_A_PAGE];
    state->cell.row = (int32_t)(page->code[0] + slot / WN_SLOTS_A_SIDE % WN_SLOTS_A_SIDE);
    state->cell.col = (int32_t)(page->tag + slot % WN_SLOTS_A_SIDE);
    state->keys = (uint32_t)page->code[1];
    state->passed = (uint32_t)(page->code[1] >> 32);
}

/* Tells the page of one slot about that of another, if it is one of those around it. */
void wn_introduce_pages(wn_slots *slots, uint32_t slot, uint32_t other);

/* Where an offset leads from a place in a page: the place there, and above that from bit 8 the
 * index of the page among `firsts`. */
uint16_t wn_hop(uint32_t place, wend_cell offset);

WN_INLINE uint32_t wn_slot_after_hop(const wn_pages_around *around, uint16_t hop) {
    return around->firsts[hop / WN_SLOTS_A_PAGE] + hop % WN_SLOTS_A_PAGE;
}
