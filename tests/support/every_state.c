#include "support/every_state.h"

#include <math.h>
#include <string.h>

enum { NO_HEADING = 8, MOST_STATES = 1 << 20, MOST_WAITING = 1 << 20 };

typedef struct arrival {
    route_value value;
    wend_cell cell;
    int keys, passed, heading, used[MIXTURE_LIST];
    bool has_required;
    size_t moves; /* counted only along a given route */
} arrival;

typedef struct oracle {
    const mixture *rules;
    route_filter filter;
    double costs[MIXTURE_SIDE][MIXTURE_SIDE];
    size_t waiting;
} oracle;

static arrival heap[MOST_WAITING];
static struct { uint64_t state, search; } settled[MOST_STATES];
static uint64_t searches;

bool is_same_cost(double a, double b) { return fabs(a - b) <= 1e-9; }

bool is_better_value(route_value a, route_value b) {
    if (a.cost < 0 || b.cost < 0) return a.cost >= 0;
    if (!is_same_cost(a.cost, b.cost)) return a.cost < b.cost;
    return a.breaks != b.breaks ? a.breaks < b.breaks : a.turning < b.turning;
}

static void push(oracle *o, arrival item) {
    require(o->waiting < MOST_WAITING);
    size_t at = o->waiting++;
    for (; at && is_better_value(item.value, heap[(at - 1) / 2].value); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = item;
}

static arrival pop(oracle *o) {
    arrival first = heap[0], last = heap[--o->waiting];
    size_t at = 0;
    for (size_t child = 1; child < o->waiting; at = child, child = 2 * at + 1) {
        child +=
            child + 1 < o->waiting && is_better_value(heap[child + 1].value, heap[child].value);
        if (!is_better_value(heap[child].value, last.value)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* Returns whether the state is new. */
static bool settle(const oracle *o, const arrival *a) {
    uint64_t state =
        a->moves * MIXTURE_CELLS + (uint64_t)(a->cell.row * MIXTURE_SIDE + a->cell.col);
    int parts[] = {a->keys,
                   a->passed,
                   a->heading,
                   a->used[0],
                   a->used[1],
                   a->has_required,
                   o->filter.breaks == WEND_ANY_BREAKS ? 0 : a->value.breaks};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        state = state * 97 + (uint64_t)parts[i];
    size_t at = (size_t)(state * UINT64_C(0x2545f4914f6cdd1d) >> 44);
    for (; settled[at].search == searches; at = (at + 1) % MOST_STATES)
        if (settled[at].state == state) return false;
    settled[at].state = state;
    settled[at].search = searches;
    return true;
}

static bool is(const wend_cell *a, wend_cell b) { return a && a->row == b.row && a->col == b.col; }

static wend_kind kind_at(const mixture *rules, int row, int col) {
    bool is_on_map = row >= 0 && row < rules->rows && col >= 0 && col < rules->cols;
    return is_on_map ? rules->kinds[row][col] : WEND_SOLID;
}

bool are_parted(const mixture *rules, wend_cell a, wend_cell b) {
    wend_cell first = a.row + a.col < b.row + b.col ? a : b;
    return abs(a.row - b.row) + abs(a.col - b.col) == 1 && first.row >= 0 && first.col >= 0 &&
           first.row < rules->rows && first.col < rules->cols &&
           rules->thin_walls[first.row][first.col][a.col == b.col];
}

bool unit_fits(const mixture *rules, wend_cell cell) {
    int size = rules->size;
    for (int a = 0; size > 1 && rules->has_thin_walls && a < size * size; a++)
        for (int b = 0; b < a; b++)
            if (are_parted(rules, (wend_cell){cell.row + a / size, cell.col + a % size},
                           (wend_cell){cell.row + b / size, cell.col + b % size}))
                return false;
    for (int i = 0; i < rules->size * rules->size; i++)
        if (kind_at(rules, cell.row + i / rules->size, cell.col + i % rules->size) != WEND_OPEN)
            return false;
    return true;
}

static bool covers(const mixture *rules, wend_cell cell, const cell_list *list) {
    for (int i = 0; i < list->count; i++) {
        int down = list->cells[i].row - cell.row, right = list->cells[i].col - cell.col;
        if (down >= 0 && down < rules->size && right >= 0 && right < rules->size) return true;
    }
    return false;
}

static double cost_of_cell(const mixture *rules, int row, int col) {
    double nearest = rules->keep_away;
    for (int i = 0; nearest > 0 && i < rules->rows * rules->cols; i++)
        for (int part = 0; part < rules->size * rules->size; part++) {
            int down = i / rules->cols - row - part / rules->size,
                right = i % rules->cols - col - part % rules->size;
            if (kind_at(rules, i / rules->cols, i % rules->cols) != WEND_OPEN)
                nearest = fmin(nearest, hypot(down, right));
        }
    return rules->costs[row][col] * (rules->keep_away > 0 ? 5 - 4 * nearest / rules->keep_away : 1);
}

static void stand(oracle *o, arrival a) {
    const mixture *rules = o->rules;
    const route_filter *filter = &o->filter;
    if (is(filter->avoided, a.cell)) return;
    if (filter->cells && (a.moves >= filter->cell_count || !is(&filter->cells[a.moves], a.cell)))
        return;
    a.has_required |= is(filter->required, a.cell);
    for (int key = 0; key < rules->key_count; key++)
        a.keys |= covers(rules, a.cell, &rules->keys[key]) << key;
    while (a.passed < rules->via.count && is(&rules->via.cells[a.passed], a.cell)) a.passed++;
    push(o, a);
}

static bool is_only_wall(const route_filter *filter, wend_cell from, wend_cell to, bool is_thin) {
    if (!is_thin) return !filter->only_after && is(filter->only_wall, to);
    return (is(filter->only_after, from) && is(filter->only_wall, to)) ||
           (is(filter->only_after, to) && is(filter->only_wall, from));
}

/* `factor` is of the cell's cost, and `fee` is added. */
static void enter(oracle *o, arrival a, wend_cell cell, double factor, double fee, bool is_thin) {
    const mixture *rules = o->rules;
    bool is_wall = rules->size == 1 && kind_at(rules, cell.row, cell.col) == WEND_WALL;
    int breaks = is_wall + is_thin;
    if (!is_wall && !unit_fits(rules, cell)) return;
    if (breaks && (a.value.breaks + breaks > o->filter.breaks || rules->size > 1 ||
                   (o->filter.only_wall && !is_only_wall(&o->filter, a.cell, cell, is_thin))))
        return;
    for (int key = 0; key < rules->key_count; key++)
        if (covers(rules, cell, &rules->doors[key]) && !(a.keys >> key & 1)) return;
    double cost = factor * o->costs[cell.row][cell.col] + fee + breaks * rules->break_cost;
    a.value.cost += o->filter.counts_breaks ? breaks : cost;
    a.value.breaks += breaks;
    a.cell = cell;
    a.moves += o->filter.cells != NULL;
    stand(o, a);
}

/* The ways round the corner of a diagonal move that meet no thin wall. */
static int ways_round(const mixture *rules, wend_cell from, wend_cell by, bool needs_room) {
    wend_cell to = {from.row + by.row, from.col + by.col};
    const wend_cell corners[] = {{to.row, from.col}, {from.row, to.col}};
    int ways = 0;
    for (int i = 0; i < 2; i++)
        ways += !are_parted(rules, from, corners[i]) && !are_parted(rules, corners[i], to) &&
                (!needs_room || unit_fits(rules, corners[i]));
    return ways;
}

static void step(oracle *o, arrival a, wend_cell by, double factor, double fee) {
    char arrow = o->rules->arrows[a.cell.row][a.cell.col];
    bool follows = arrow == (by.col == 0 ? "^v"[by.row > 0] : by.row == 0 ? "<>"[by.col > 0] : 0);
    if (abs(by.row * by.col) == 1 && !ways_round(o->rules, a.cell, by, false)) return;
    wend_cell to = {a.cell.row + by.row, a.cell.col + by.col};
    if (!arrow || follows) enter(o, a, to, factor, fee, are_parted(o->rules, a.cell, to));
}

static void move_by_heading(oracle *o, arrival a, int heading) {
    static const wend_cell clockwise[] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                          {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
    static const int sides_needed[] = {3, 2, 0, 1}; /* by wend_diagonal */
    const mixture *rules = o->rules;
    wend_cell by = clockwise[heading];
    if (heading % 2 && ways_round(rules, a.cell, by, true) < sides_needed[rules->diagonal]) return;
    int eighths = a.heading == NO_HEADING ? 0 : 4 - abs(abs(a.heading - heading) - 4);
    if (rules->fewest_turns) a.value.turning += eighths;
    if (rules->fewest_turns || rules->turn_cost > 0) a.heading = heading;
    step(o, a, by, heading % 2 ? rules->diagonal_cost : 1, rules->turn_cost * eighths / 2);
}

static void move_on(oracle *o, arrival a) {
    const mixture *rules = o->rules;
    for (int heading = 0; !rules->set_count && heading < 8; heading++)
        move_by_heading(o, a, heading);
    for (int i = 0; i < rules->set_count; i++) {
        const step_set *set = &rules->sets[i];
        arrival using = a;
        using.used[i] += set->uses != WEND_NONE;
        for (int each = 0; a.used[i] != set->uses && each < set->count; each++)
            step(o, using, set->offsets[each], set->cost, 0);
    }
    for (int i = 0; i < rules->link_starts.count; i++)
        if (is(&rules->link_starts.cells[i], a.cell) && !is(&rules->link_ends.cells[i], a.cell))
            enter(o, a, rules->link_ends.cells[i], 0, rules->link_costs[i], false);
}

static void note(const oracle *o, const arrival *a, best_routes *best) {
    if (a->passed > best->passed)
        for (int i = 0; i < MIXTURE_CELLS; i++)
            best->to_cell[i / MIXTURE_SIDE][i % MIXTURE_SIDE].cost = WEND_NONE;
    if (a->passed > best->passed) best->passed = a->passed;
    if ((o->filter.required && !a->has_required) ||
        (o->filter.cells && a->moves + 1 != o->filter.cell_count))
        return;
    route_value *to_cell = &best->to_cell[a->cell.row][a->cell.col];
    if (a->passed == best->passed && is_better_value(a->value, *to_cell)) *to_cell = a->value;
    for (int i = 0; i < o->rules->goals.count; i++)
        if (a->passed == o->rules->via.count && is(&o->rules->goals.cells[i], a->cell) &&
            is_better_value(a->value, best->to_goal))
            best->to_goal = a->value;
}

const best_routes *search_every_state(const mixture *rules, route_filter filter) {
    static best_routes best;
    oracle o = {.rules = rules, .filter = filter};
    best.to_goal.cost = WEND_NONE;
    best.passed = -1;
    searches++;
    for (int row = 0; row < rules->rows; row++)
        for (int col = 0; col < rules->cols; col++)
            o.costs[row][col] = cost_of_cell(rules, row, col);
    const char *facing = rules->facing ? strchr("U-R-D-L", rules->facing) : NULL;
    int heading = facing ? 7 - (int)strlen(facing) : NO_HEADING;
    for (int i = 0; i < (filter.start ? 1 : rules->starts.count); i++)
        stand(&o, (arrival){.cell = filter.start ? *filter.start : rules->starts.cells[i],
                            .heading = heading});
    while (o.waiting) {
        arrival a = pop(&o);
        if (!settle(&o, &a)) continue;
        note(&o, &a, &best);
        move_on(&o, a);
    }
    return &best;
}
