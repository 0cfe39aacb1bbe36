#include "check/walks/walk.h"

/* By a step, or else by a link. */
typedef struct move {
    wend_cell from;
    wend_cell to;
    const wn_step *step;
    const wn_link *link;
} move;

/* Clockwise from east, for a step to any of the eight neighbours. */
static int32_t heading_of(wend_cell offset) {
    static const int32_t headings[3][3] = {{5, 6, 7}, {4, WEND_NONE, 0}, {3, 2, 1}};
    WN_ASSERT(wn_abs(offset.row) <= 1 && wn_abs(offset.col) <= 1);
    return headings[offset.row + 1][offset.col + 1];
}

static uint32_t eighths_between(int32_t heading, int32_t other) {
    if (heading == WEND_NONE || other == WEND_NONE) return 0;
    int64_t apart = wn_abs(heading - other);
    return (uint32_t)wn_min(apart, 8 - apart);
}

static uint32_t doors_at(const wn_ground *ground, wend_cell cell) {
    return ground->doors ? ground->doors[wn_ground_index(ground, cell)] : 0;
}

static void stand(const wn_ground *ground, wn_walk *walk, bool backward) {
    if (ground->keys) {
        uint32_t here = ground->keys[wn_ground_index(ground, walk->cell)];
        walk->keys = backward ? walk->keys & ~here : walk->keys | here;
    }
    const wn_cells *via = &ground->query->via;
    while (walk->passed < via->count &&
           wn_same_cell(walk->cell,
                        via->items[backward ? via->count - 1 - walk->passed : walk->passed]))
        walk->passed++;
}

wn_walk wn_walk_begin(const wn_ground *ground, wend_cell cell, bool backward) {
    wn_walk walk = {.cell = cell, .last = cell, .heading = WEND_NONE};
    if (ground->minds_turns && !backward) walk.heading = wn_first_heading(ground->query);
    stand(ground, &walk, backward);
    return walk;
}

static bool follows_arrow(const wn_ground *ground, const move *m) {
    wend_cell by = m->step->offset;
    switch (ground->arrows[wn_ground_index(ground, m->from)]) {
    case 1: return !by.row && by.col > 0;
    case 2: return !by.col && by.row > 0;
    case 3: return !by.row && by.col < 0;
    case 4: return !by.col && by.row < 0;
    default: return true;
    }
}

/* Of the two ways round a corner, one at least must be free of thin walls. */
static bool clears_corner(const wn_ground *ground, const move *m) {
    if (wn_abs(m->step->offset.row) != 1 || wn_abs(m->step->offset.col) != 1) return true;
    wend_diagonal rule = ground->query->diagonal;
    bool minds_cells = rule == WEND_DIAGONAL_CLEAR || rule == WEND_DIAGONAL_ONE;
    const wend_cell beside[] = {{m->from.row, m->to.col}, {m->to.row, m->from.col}};
    int ways = 0;
    for (size_t i = 0; i < WN_COUNT_OF(beside); i++)
        ways += (!minds_cells || wn_ground_kind(ground, beside[i]) == WEND_OPEN) &&
                wn_ground_leads_round(ground, m->from, beside[i], m->to);
    return ways >= (rule == WEND_DIAGONAL_CLEAR ? 2 : 1);
}

static void pay_for_break(const wn_ground *ground, wn_walk *walk) {
    walk->breaks++;
    walk->cost += ground->query->break_cost;
}

static void pay_for_step(const wn_ground *ground, const move *m, wn_walk *walk) {
    walk->cost += wn_ground_cost(ground, m->to, m->step->factor);
    if (m->step->budget != WEND_NONE) walk->uses[m->step->budget]++;
    if (!ground->minds_turns) return;
    int32_t heading = heading_of(m->step->offset);
    uint32_t eighths = eighths_between(walk->heading, heading);
    walk->cost += ground->query->turn_cost * (eighths / 2.0);
    if (ground->query->fewest_turns) walk->turns += eighths;
    walk->heading = heading;
}

WN_INLINE wend_fault try_move(const wn_ground *ground, const wn_walk *walk, bool backward,
                              const move *m, wn_walks *longer) {
    wend_cell reached = backward ? m->from : m->to;
    wend_kind kind = wn_ground_kind(ground, reached);
    if (kind == WEND_SOLID) return ground->query->size > 1 ? WEND_FAULT_NO_ROOM : WEND_FAULT_SOLID;
    if (m->step && !clears_corner(ground, m)) return WEND_FAULT_DIAGONAL;
    if (m->step && ground->arrows && !follows_arrow(ground, m)) return WEND_FAULT_ONE_WAY;
    uint32_t doors = doors_at(ground, m->to);
    if (!backward && doors & ~walk->keys) return WEND_FAULT_LOCKED;
    if (!WN_APPEND(ground->run, longer, *walk)) return WEND_FAULT_NONE;

    wn_walk *next = &longer->items[longer->count - 1];
    next->last = walk->cell;
    next->cell = reached;
    next->moves++;
    if (m->step) pay_for_step(ground, m, next);
    else next->cost += m->link->cost;
    if (m->step && wn_ground_is_parted(ground, m->from, m->to)) pay_for_break(ground, next);
    if ((backward ? wn_ground_kind(ground, m->to) : kind) == WEND_WALL) pay_for_break(ground, next);
    if (backward) next->keys |= doors;
    stand(ground, next, backward);
    return WEND_FAULT_NONE;
}

wend_fault wn_walk_extend(const wn_ground *ground, const wn_walk *walk, bool backward,
                          const wend_cell *only, wn_walks *longer) {
    WN_ASSERT(!only || !backward);
    wend_cell at = walk->cell;
    wend_fault fault = WEND_FAULT_JUMP;
    longer->count = 0;
    for (const wn_step *step = ground->steps; step < ground->steps + ground->step_count; step++) {
        move m = {at, {at.row + step->offset.row, at.col + step->offset.col}, step, NULL};
        if (backward)
            m = (move){{at.row - step->offset.row, at.col - step->offset.col}, at, step, NULL};
        if (!only || wn_same_cell(m.to, *only))
            fault = try_move(ground, walk, backward, &m, longer);
    }
    uint64_t tried = ground->step_count;
    const uint32_t *first = ground->first_link[backward];
    for (uint32_t number = first ? first[wn_ground_index(ground, at)] : 0; number;
         number = ground->next_link[backward][number - 1], tried++) {
        const wn_link *link = &ground->features->links.items[number - 1];
        move m = {link->from, link->to, NULL, link};
        if (!only || wn_same_cell(m.to, *only))
            fault = try_move(ground, walk, backward, &m, longer);
    }
    (void)wn_spend(ground->run, 4 * tried);
    return longer->count ? WEND_FAULT_NONE : fault;
}

bool wn_walk_arrive(const wn_ground *ground, wn_walk *walk, wend_cell cell, double cost) {
    WN_ASSERT(wn_ground_kind(ground, cell) == WEND_OPEN);
    if (doors_at(ground, cell) & ~walk->keys) return false;
    walk->cell = cell;
    walk->cost += cost;
    stand(ground, walk, false);
    return true;
}

double wn_walk_join(const wn_ground *ground, const wn_walk *first, const wn_walk *rest) {
    WN_ASSERT(wn_same_cell(first->cell, rest->cell));
    if (rest->keys & ~first->keys) return WEND_NONE;
    if ((uint64_t)first->passed + rest->passed < ground->query->via.count) return WEND_NONE;
    return first->cost + rest->cost +
           ground->query->turn_cost * (eighths_between(first->heading, rest->heading) / 2.0);
}
