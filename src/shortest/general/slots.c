#include "shortest/general/slots.h"

#include <string.h>

enum { SIDE = WN_SLOTS_A_SIDE, OWN_PAGE = 4, FAR_PAGE = 9 };

static wn_state page_key(wend_cell cell, uint32_t keys, uint32_t passed) {
    return (wn_state){{(uint32_t)cell.row / SIDE * SIDE, (uint64_t)passed << 32 | keys},
                      .tag = (uint32_t)cell.col / SIDE * SIDE};
}

static uint32_t slot_in(uint32_t page, wend_cell cell) {
    return page * WN_SLOTS_A_PAGE + (uint32_t)cell.row % SIDE * SIDE + (uint32_t)cell.col % SIDE;
}

static void block_slots(const wn_space *space, const wn_state *page, uint32_t *held) {
    static const uint32_t by_nibble[16][4] = {
        {1, 1, 1, 1}, {0, 1, 1, 1}, {1, 0, 1, 1}, {0, 0, 1, 1}, {1, 1, 0, 1}, {0, 1, 0, 1},
        {1, 0, 0, 1}, {0, 0, 0, 1}, {1, 1, 1, 0}, {0, 1, 1, 0}, {1, 0, 1, 0}, {0, 0, 1, 0},
        {1, 1, 0, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 0}};
    const wend_map *map = space->map;
    for (int64_t row = (int64_t)page->code[0], end = row + SIDE; row < end; row++) {
        int64_t word = row * map->stride + page->tag / 64;
        uint64_t free =
            row >= map->rows ? 0 : map->open[word] | (space->enters_walls ? map->wall[word] : 0);
        for (int col = 0; col < SIDE; col += 4, held += 4)
            memcpy(held, by_nibble[free >> (page->tag % 64 + col) & 15], sizeof *by_nibble);
    }
}

/* WN_NO_NUMBER means that the run has stopped. */
static uint32_t add_page(wn_slots *slots, const wn_state *key) {
    wn_run *run = slots->run;
    if (slots->around.count == UINT32_MAX / WN_SLOTS_A_PAGE)
        wn_run_give_up(run, "the search outgrew the most states that it can number");
    if (!wn_spend(run, WN_SLOTS_A_PAGE / 4) ||
        !WN_RESERVE_IN(run, slots->heap, &slots->held, WN_SLOTS_A_PAGE) ||
        !WN_RESERVE_IN(run, slots->heap, &slots->around, 1) ||
        !wn_states_reserve_in(run, slots->heap, &slots->pages, 1))
        return WN_NO_NUMBER;
    uint32_t *held = slots->held.items + slots->held.count;
    if (key->code[1] >> 32 == WN_SPARE_SLOTS) memset(held, 0, WN_SLOTS_A_PAGE * sizeof *held);
    else block_slots(slots->space, key, held);
    slots->around.items[slots->around.count++] =
        (wn_pages_around){{[OWN_PAGE] = (uint32_t)slots->held.count}};
    slots->held.count += WN_SLOTS_A_PAGE;
    return wn_states_add(&slots->pages, key);
}

bool wn_slots_reset(wn_slots *slots, const wn_space *space, wn_run *run, wn_heap *heap) {
    slots->space = space;
    slots->run = run;
    slots->heap = heap;
    wn_states_clear(&slots->pages);
    slots->around.count = slots->held.count = 0;
    wn_state no_page = page_key((wend_cell){-1, -1}, 0, WN_SPARE_SLOTS);
    return add_page(slots, &no_page) != WN_NO_NUMBER;
}

uint32_t wn_slot_for(wn_slots *slots, wend_cell cell, uint32_t keys, uint32_t passed) {
    wn_state key = page_key(cell, keys, passed);
    uint32_t page = wn_states_number(&slots->pages, key);
    if (page == WN_NO_NUMBER) page = add_page(slots, &key);
    return page == WN_NO_NUMBER ? 0 : slot_in(page, cell);
}

uint32_t wn_slot_if_any(const wn_slots *slots, wend_cell cell, uint32_t keys, uint32_t passed) {
    uint32_t page = wn_states_number(&slots->pages, page_key(cell, keys, passed));
    return slot_in(page == WN_NO_NUMBER ? 0 : page, cell);
}

/* `down` and `right` count cells from the top left of the middle page. */
static uint32_t index_around(int64_t down, int64_t right) {
    if (down < -SIDE || down >= 2 * SIDE || right < -SIDE || right >= 2 * SIDE) return FAR_PAGE;
    return (uint32_t)((down + SIDE) / SIDE * 3 + (right + SIDE) / SIDE);
}

void wn_introduce_pages(wn_slots *slots, uint32_t slot, uint32_t other) {
    uint32_t numbers[] = {slot / WN_SLOTS_A_PAGE, other / WN_SLOTS_A_PAGE};
    const wn_state *first = &slots->pages.states.items[numbers[0]],
                   *second = &slots->pages.states.items[numbers[1]];
    uint32_t index = index_around((int64_t)second->code[0] - (int64_t)first->code[0],
                                  (int64_t)second->tag - first->tag);
    if (index == FAR_PAGE || first->code[1] != second->code[1]) return;
    slots->around.items[numbers[0]].firsts[index] = numbers[1] * WN_SLOTS_A_PAGE;
    slots->around.items[numbers[1]].firsts[2 * OWN_PAGE - index] = numbers[0] * WN_SLOTS_A_PAGE;
}

uint16_t wn_hop(uint32_t place, wend_cell offset) {
    wend_cell cell = {(int32_t)(place / SIDE) + offset.row, (int32_t)(place % SIDE) + offset.col};
    return (uint16_t)slot_in(index_around(cell.row, cell.col), cell);
}
