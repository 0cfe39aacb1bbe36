/* Turns the rules of a query into tables of moves, turns, budgets and special cells. */
#include "shortest/general/space.h"

typedef struct maker {
    wn_space *space;
    const wn_features *features;
    wn_run *run;
    wn_heap *heap;
} maker;

/* Returns what one use takes off the word, which is nothing for a budget that cannot run out. */
static uint64_t add_budget(wn_space *space, int64_t amount) {
    int bits = wn_budget_bits(amount);
    if (!bits) return 0;
    int shift = space->guards ? wn_highest_bit(space->guards) + 1 : 0;
    WN_ASSERT(shift + bits <= 64);
    space->guards |= UINT64_C(1) << (shift + bits - 1);
    space->full_budgets |= space->guards | (uint64_t)amount << shift;
    return UINT64_C(1) << shift;
}

static bool add_move(const maker *m, wn_move move) {
    wn_space *space = m->space;
    wend_cell offset = move.offset;
    move.side = offset.row && offset.col ? WEND_NONE : wn_side_between((wend_cell){0, 0}, offset);
    if (space->rules.is_backward) move.offset = (wend_cell){-offset.row, -offset.col};
    move.neighbour = WEND_NONE;
    for (int heading = 0; heading < WN_HEADINGS; heading++)
        if (wn_same_cell(move.offset, wn_toward((wend_cell){0, 0}, heading, 1)))
            move.neighbour = heading;
    move.index_step = (uint64_t)((int64_t)move.offset.row * space->map->cols + move.offset.col);
    if (space->rules.counts_breaks) move.factor = 0;
    space->least_move = fmin(space->least_move, move.factor * space->map->least_cost);
    if (!WN_RESERVE_IN(m->run, m->heap, &space->moves, 1)) return false;
    space->moves.items[space->moves.count++] = move;
    return true;
}

static bool add_moves(const maker *m) {
    static const int32_t sides_needed[] = {[WEND_DIAGONAL_CLEAR] = 2, [WEND_DIAGONAL_ONE] = 1};
    wn_space *space = m->space;
    const wend_query *query = space->query;
    uint64_t units[WN_MOST_LIMITED_SETS];
    for (int32_t set = 0; set < m->features->limited_sets; set++)
        units[set] = add_budget(space, m->features->uses[set]);
    for (size_t i = 0; i < m->features->steps.count; i++) {
        wn_step step = m->features->steps.items[i];
        uint64_t unit = step.budget == WEND_NONE ? 0 : units[step.budget];
        if (!add_move(m, (wn_move){step.offset, .factor = step.factor, .spends = unit}))
            return false;
    }
    int apart = query->diagonal == WEND_DIAGONAL_NEVER ? 2 : 1;
    for (int heading = 0; !m->features->steps.count && heading < WN_HEADINGS; heading += apart)
        if (!add_move(m, (wn_move){wn_toward((wend_cell){0, 0}, heading, 1),
                                   space->has_headings ? (uint32_t)heading : 0,
                                   .clear = heading % 2 ? sides_needed[query->diagonal] : 0,
                                   .factor = heading % 2 ? query->diagonal_cost : 1}))
            return false;
    return true;
}

static void add_turns(wn_space *space) {
    bool are_counted = space->has_ties && space->query->fewest_turns;
    for (int from = 0; from < WN_HEADINGS; from++)
        for (int to = 0; to < WN_HEADINGS; to++) {
            int64_t eighths = wn_min((from - to) & 7, (to - from) & 7);
            space->turn_costs[from][to] =
                fmin(space->query->turn_cost * ((double)eighths / 2), DBL_MAX);
            space->turn_sizes[from][to] = are_counted && eighths ? (uint64_t)eighths << 32 | 1 : 0;
        }
}

/* Leaves no special cell, and a clear plane that fits the map. */
static bool clear_specials(const maker *m) {
    wn_space *space = m->space;
    for (size_t i = 0; i < space->special_places.states.count; i++)
        wn_clear_bit(space->special_plane.items,
                     (int64_t)space->special_places.states.items[i].code[0]);
    wn_states_clear(&space->special_places);
    space->specials.count = space->links.count = 0;
    size_t words = wn_plane_words(space->map);
    if (words <= space->special_plane.count) return true;
    wn_heap_release(m->heap, space->special_plane.items);
    space->special_plane.items = wn_heap_take_zeroed(m->heap, words, sizeof(uint64_t));
    space->special_plane.count = space->special_plane.items ? words : 0;
    return wn_run_require(m->run, m->heap, space->special_plane.items);
}

/* The rules of a cell, which last until the next is made. NULL means that the run has
 * stopped. */
static wn_special_cell *special_for(const maker *m, wend_cell cell) {
    wn_space *space = m->space;
    int64_t place = wn_place(space->map, cell);
    if (!wn_spend(m->run, 12) || !WN_RESERVE_IN(m->run, m->heap, &space->specials, 1) ||
        !wn_states_reserve_in(m->run, m->heap, &space->special_places, 1))
        return NULL;
    wn_state key = wn_place_key(place);
    uint32_t number = wn_states_add(&space->special_places, &key);
    if (number < space->specials.count) return &space->specials.items[number];
    wn_set_bit(space->special_plane.items, place);
    space->specials.items[space->specials.count] =
        (wn_special_cell){.arrow = WEND_NONE, .links = WN_NO_NUMBER};
    return &space->specials.items[space->specials.count++];
}

/* A key or a door counts at every position from which the unit covers it. */
static bool add_lock(const maker *m, wn_lock_cell lock) {
    int64_t reach = m->space->query->size - 1;
    for (int32_t row = (int32_t)wn_max(0, lock.cell.row - reach); row <= lock.cell.row; row++)
        for (int32_t col = (int32_t)wn_max(0, lock.cell.col - reach); col <= lock.cell.col; col++) {
            wn_special_cell *special = special_for(m, (wend_cell){row, col});
            if (!special) return false;
            *(lock.is_door ? &special->needs : &special->gives) |= UINT32_C(1) << lock.key;
        }
    return true;
}

/* A key without a door is left out, as it would only double the states. */
static bool add_locks(const maker *m) {
    const wn_lock_cell *locks = m->features->locks.items;
    uint32_t keys = 0, doors = 0;
    for (size_t i = 0; i < m->features->locks.count; i++)
        *(locks[i].is_door ? &doors : &keys) |= UINT32_C(1) << locks[i].key;
    m->space->keys_on_map = keys & doors;
    for (size_t i = 0; i < m->features->locks.count; i++)
        if (doors >> locks[i].key & 1 && !add_lock(m, locks[i])) return false;
    return true;
}

static bool add_link(const maker *m, wn_link link) {
    wn_space *space = m->space;
    bool is_backward = space->rules.is_backward;
    wn_special_cell *special = special_for(m, is_backward ? link.to : link.from);
    if (!special || !WN_RESERVE_IN(m->run, m->heap, &space->links, 1)) return false;
    space->links.items[space->links.count] =
        (wn_outgoing_link){is_backward ? link.from : link.to, special->links,
                           space->rules.counts_breaks ? 0 : link.cost};
    special->links = (uint32_t)space->links.count++;
    return true;
}

static bool add_specials(const maker *m) {
    const wend_query *query = m->space->query;
    for (size_t i = 0; i < m->features->links.count; i++)
        if (!add_link(m, m->features->links.items[i])) return false;
    for (size_t i = 0; i < m->features->arrows.count; i++) {
        wn_special_cell *special = special_for(m, m->features->arrows.items[i].cell);
        if (!special) return false;
        special->arrow = m->features->arrows.items[i].side;
    }
    for (size_t i = 0; i < query->via.count; i++)
        if (!special_for(m, query->via.items[i])) return false;
    for (size_t i = 0; !m->space->rules.is_backward && i < query->goals.count; i++) {
        wn_special_cell *special = special_for(m, query->goals.items[i]);
        if (!special) return false;
        special->is_goal = true;
    }
    return add_locks(m);
}

bool wn_space_make(wn_space *space, const wn_task *task, wn_heap *heap, wn_space_rules rules) {
    static const wn_features none;
    const wend_query *query = task->query;
    maker m = {space, task->features ? task->features : &none, task->run, heap};
    if (query->size > 1) rules.max_breaks = 0;
    bool minds_ties = !rules.ignores_ties && !rules.counts_breaks;
    space->rules = rules;
    space->map = task->map;
    space->query = query;
    space->moves.count = 0;
    space->least_move = DBL_MAX;
    space->break_cost = rules.counts_breaks ? 1 : query->break_cost + rules.multiplier;
    space->has_ties = minds_ties && (rules.max_breaks || query->fewest_turns);
    space->has_headings =
        !rules.counts_breaks && (query->turn_cost > 0 || (minds_ties && query->fewest_turns));
    space->enters_walls = rules.max_breaks || rules.ends_in_walls;
    space->full_budgets = space->guards = 0;
    space->break_spends = rules.max_breaks ? add_budget(space, rules.max_breaks) : 0;
    add_turns(space);
    return add_moves(&m) && clear_specials(&m) && add_specials(&m);
}
