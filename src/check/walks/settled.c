#include "check/walks/settled.h"

#include <string.h>

enum { SIDE = 8, PAGE = SIDE * SIDE };

/* The queue orders walks of exactly the same cost. Those that differ by a rounding error come in
 * any order, and only their records can show that they tie. */
static bool ties_need_records(const wn_walk_search *search, uint32_t binding) {
    const wn_ground *ground = search->ground;
    bool sums_are_exact = ground->has_plain_moves && wn_has_byte_costs(ground->map) &&
                          !ground->keep_away && ground->query->break_cost == 0;
    return ground->query->fewest_turns || !(binding & WN_BREAKS_BIND || sums_are_exact);
}

wn_settled wn_settled_make(const wn_walk_search *search, uint32_t binding) {
    uint32_t limited = (UINT32_C(1) << search->ground->features->limited_sets) - 1;
    return (wn_settled){.search = search,
                        .binding = binding,
                        .has_records = binding & limited || search->counts_moves ||
                                       (search->minds_ties && ties_need_records(search, binding))};
}

void wn_settled_release(wn_settled *settled) {
    wn_run *run = settled->search->ground->run;
    wn_release(run, settled->table);
    wn_release(run, settled->slots.items);
    wn_release(run, settled->records.items);
    wn_release(run, settled->uses.items);
}

static bool is_same_page(const wn_settled_page *a, const wn_settled_page *b) {
    return a->tile == b->tile && a->keys == b->keys && a->passed == b->passed &&
           a->heading == b->heading;
}

/* Its place in the table, or the free one that it would get. Fibonacci hashing spreads tiles that
 * follow one another evenly. */
WN_INLINE wn_settled_page *place_of(const wn_settled *settled, wn_settled_page page) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mode =
        ((uint64_t)page.passed << 36) + ((uint64_t)page.keys << 4) + (uint64_t)(page.heading + 1);
    size_t at = (size_t)(((mode * odd >> 20) + page.tile) * odd >>
                         (64 - wn_highest_bit(settled->table_size)));
    for (;; at++) {
        wn_settled_page *place = &settled->table[at & (settled->table_size - 1)];
        if (!place->number || is_same_page(place, &page)) return place;
    }
}

static bool grow_table(wn_settled *settled) {
    wn_run *run = settled->search->ground->run;
    wn_settled_page *old = settled->table;
    size_t old_size = settled->table_size, size = old_size ? 2 * old_size : 16;
    wn_settled_page *table = wn_take_zeroed(run, size, sizeof *table);
    if (!table) return false;
    settled->table = table;
    settled->table_size = size;
    for (size_t i = 0; old && i < old_size && wn_spend(run, 4); i++)
        if (old[i].number) *place_of(settled, old[i]) = old[i];
    wn_release(run, old);
    return !wn_stopped(run);
}

/* Returns its number, or 0 once the run has stopped. */
static uint32_t add_page(wn_settled *settled, wn_settled_page page) {
    page.number = (uint32_t)(settled->slots.count / PAGE) + 1;
    bool has_room = settled->table && 2 * (size_t)page.number <= settled->table_size;
    if (!has_room && !grow_table(settled)) return 0;
    if (!WN_RESERVE(settled->search->ground->run, &settled->slots, PAGE)) return 0;
    memset(settled->slots.items + settled->slots.count, 0, PAGE * sizeof(uint32_t));
    settled->slots.count += PAGE;
    *place_of(settled, page) = page;
    return page.number;
}

/* Along a route, the number of moves takes the place of the cell. A thin map has pages of cells in
 * reading order. NULL means that the run has stopped. */
static uint32_t *slot_of(wn_settled *settled, const wn_walk *walk) {
    const wn_ground *ground = settled->search->ground;
    size_t row = (size_t)walk->cell.row, col = (size_t)walk->cell.col;
    size_t tile = row / SIDE * ((size_t)ground->map->cols / SIDE + 1) + col / SIDE;
    size_t within = row % SIDE * SIDE + col % SIDE;
    if (settled->search->along || ground->map->rows < SIDE || ground->map->cols < SIDE) {
        size_t index = settled->search->along ? walk->moves : wn_ground_index(ground, walk->cell);
        tile = index / PAGE;
        within = index % PAGE;
    }
    wn_settled_page page = {(uint32_t)tile, walk->keys, walk->passed, walk->heading, 0};
    uint32_t number = settled->table ? place_of(settled, page)->number : 0;
    if (!number) number = add_page(settled, page);
    return number ? &settled->slots.items[(size_t)(number - 1) * PAGE + within] : NULL;
}

/* How record `number` stands to a walk in the budgets that bind. */
typedef struct comparison {
    bool takes_more; /* from any of them */
    bool takes_less;
} comparison;

static comparison compare(const wn_settled *settled, uint32_t number, const wn_walk *walk) {
    size_t sets = (size_t)settled->search->ground->features->limited_sets;
    uint32_t breaks = settled->records.items[number - 1].breaks;
    comparison result = {0};
    if (settled->binding & WN_BREAKS_BIND)
        result = (comparison){breaks > walk->breaks, breaks < walk->breaks};
    for (size_t set = 0; set < sets; set++) {
        if (!(settled->binding >> set & 1)) continue;
        uint32_t uses = settled->uses.items[(number - 1) * sets + set];
        result.takes_more |= uses > walk->uses[set];
        result.takes_less |= uses < walk->uses[set];
    }
    return result;
}

static bool dominates(const wn_settled *settled, uint32_t number, const wn_walk *walk) {
    const wn_settled_record *record = &settled->records.items[number - 1];
    if (compare(settled, number, walk).takes_more) return false;
    if (!settled->search->minds_ties || wn_is_clearly_less(record->cost, walk->cost, walk->moves))
        return true;
    if (settled->search->counts_moves && record->moves != walk->moves) return false;
    return record->breaks < walk->breaks ||
           (record->breaks == walk->breaks && record->turns <= walk->turns);
}

/* A record of the state that takes no less from any budget, or 0. Overwriting it keeps the records
 * few: one while one budget binds. */
static uint32_t superseded_record(const wn_settled *settled, uint32_t newest, const wn_walk *walk) {
    uint32_t number = settled->search->counts_moves ? 0 : newest;
    while (number && compare(settled, number, walk).takes_less)
        number = settled->records.items[number - 1].older;
    return number;
}

static bool add_record(wn_settled *settled, uint32_t *slot, const wn_walk *walk) {
    wn_run *run = settled->search->ground->run;
    size_t sets = (size_t)settled->search->ground->features->limited_sets;
    uint32_t number = superseded_record(settled, *slot, walk);
    if (!number) {
        if (settled->records.count == UINT32_MAX) return wn_run_require(run, &run->scratch, NULL);
        if (!WN_RESERVE(run, &settled->uses, sets) ||
            !WN_APPEND(run, &settled->records, (wn_settled_record){.older = *slot}))
            return false;
        settled->uses.count += sets;
        number = *slot = (uint32_t)settled->records.count;
    }
    wn_settled_record *record = &settled->records.items[number - 1];
    *record =
        (wn_settled_record){walk->cost, walk->moves, walk->breaks, walk->turns, record->older};
    for (size_t set = 0; set < sets; set++)
        settled->uses.items[(number - 1) * sets + set] = walk->uses[set];
    return true;
}

bool wn_settled_admits(wn_settled *settled, const wn_walk *walk, bool keep) {
    uint32_t *slot = slot_of(settled, walk);
    if (!slot) return false;
    if (!settled->has_records) {
        uint32_t mark = 1 + (settled->binding & WN_BREAKS_BIND ? walk->breaks : 0);
        if (*slot && *slot <= mark) return false;
        if (keep) *slot = mark;
        return true;
    }
    for (uint32_t number = *slot; number; number = settled->records.items[number - 1].older)
        if (!wn_spend(settled->search->ground->run, 2) || dominates(settled, number, walk))
            return false;
    return !keep || add_record(settled, slot, walk);
}
