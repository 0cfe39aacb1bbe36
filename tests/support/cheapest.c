#include "support/cheapest.h"

#include "support/faults.h"
#include "wend/check.h"

/* straight + diagonal * sqrt(2). A `straight` of -1 is no cost at all, and above every other. */
typedef struct cost {
    int64_t straight;
    int64_t diagonal;
} cost;

static const cost NEVER = {-1, 0};

static bool is_cheaper(cost a, cost b) {
    if (a.straight < 0 || b.straight < 0) return a.straight >= 0;
    int64_t x = a.straight - b.straight;
    int64_t y = b.diagonal - a.diagonal; /* is x < y * sqrt(2)? */
    if (llabs(x) > 2 * llabs(y)) return x < 0;
    if (y >= 0) return x < 0 || x * x < 2 * y * y;
    return x < 0 && x * x > 2 * y * y;
}

typedef struct state {
    cost so_far;
    wend_cell cell;
} state;

typedef struct oracle {
    const wend_map *map;
    const wend_query *query;
    int64_t cells;
    int64_t layers;
    cost *least; /* by breaks used, and then by cell */
    state *heap; /* from 1 */
    int64_t heap_size;
} oracle;

static cost *least_at(const oracle *o, wend_cell cell, int64_t breaks) {
    return &o->least[breaks * o->cells + cell.row * wend_map_cols(o->map) + cell.col];
}

static wend_cell cell_number(const oracle *o, int64_t number) {
    int32_t cols = wend_map_cols(o->map);
    return (wend_cell){(int32_t)(number / cols), (int32_t)(number % cols)};
}

/* The cost after one more move, or NEVER if the move is not allowed. */
static cost after_move(const oracle *o, cost so_far, wend_cell from, wend_cell to) {
    int32_t rows = abs(from.row - to.row);
    int32_t cols = abs(from.col - to.col);
    wend_kind kind = wend_map_kind(o->map, to);
    if (so_far.straight < 0 || rows > 1 || cols > 1 || rows + cols == 0 || kind == WEND_SOLID)
        return NEVER;
    if (kind == WEND_WALL) so_far.straight += wend_query_break_cost(o->query);
    if (rows + cols == 1)
        return (cost){so_far.straight + wend_map_cost(o->map, to), so_far.diagonal};
    wend_diagonal rule = wend_query_diagonal(o->query);
    bool clear = wend_map_kind(o->map, (wend_cell){from.row, to.col}) == WEND_OPEN &&
                 wend_map_kind(o->map, (wend_cell){to.row, from.col}) == WEND_OPEN;
    if (rule == WEND_DIAGONAL_NEVER || (rule == WEND_DIAGONAL_CLEAR && !clear)) return NEVER;
    return (cost){so_far.straight, so_far.diagonal + wend_map_cost(o->map, to)};
}

static void push(oracle *o, state item) {
    int64_t at = ++o->heap_size;
    for (; at > 1 && is_cheaper(item.so_far, o->heap[at / 2].so_far); at /= 2)
        o->heap[at] = o->heap[at / 2];
    o->heap[at] = item;
}

static state pop(oracle *o) {
    state top = o->heap[1];
    state last = o->heap[o->heap_size--];
    int64_t at = 1;
    for (int64_t child = 2; child <= o->heap_size; at = child, child *= 2) {
        child +=
            child < o->heap_size && is_cheaper(o->heap[child + 1].so_far, o->heap[child].so_far);
        if (!is_cheaper(o->heap[child].so_far, last.so_far)) break;
        o->heap[at] = o->heap[child];
    }
    o->heap[at] = last;
    return top;
}

/* Settles the states with so many breaks, and offers those with one more. */
static void settle_layer(oracle *o, int64_t breaks) {
    for (int64_t i = 0; i < o->cells; i++) {
        state seed = {*least_at(o, cell_number(o, i), breaks), cell_number(o, i)};
        if (seed.so_far.straight >= 0) push(o, seed);
    }
    while (o->heap_size) {
        state from = pop(o);
        if (is_cheaper(*least_at(o, from.cell, breaks), from.so_far)) continue;
        for (int32_t move = 0; move < 9; move++) {
            wend_cell to = {from.cell.row + move / 3 - 1, from.cell.col + move % 3 - 1};
            cost sum = after_move(o, from.so_far, from.cell, to);
            bool broke = wend_map_kind(o->map, to) == WEND_WALL;
            if (sum.straight < 0 || !is_cheaper(sum, *least_at(o, to, breaks + broke))) continue;
            *least_at(o, to, breaks + broke) = sum;
            if (!broke) push(o, (state){sum, to});
        }
    }
}

/* Whether some cell is cheaper with exactly so many breaks than with fewer. If none is, none is
 * with more either. */
static bool layer_helps(const oracle *o, int64_t breaks, cost *with_fewer) {
    bool helps = false;
    for (int64_t i = 0; i < o->cells; i++)
        if (is_cheaper(o->least[breaks * o->cells + i], with_fewer[i])) {
            with_fewer[i] = o->least[breaks * o->cells + i];
            helps = true;
        }
    return helps;
}

static void add_empty_layer(oracle *o, int64_t layer) {
    o->least = realloc(o->least, (size_t)((layer + 1) * o->cells) * sizeof *o->least);
    require(o->least);
    for (int64_t i = 0; i < o->cells; i++) o->least[layer * o->cells + i] = NEVER;
}

/* The cheapest arrival at one of the cells with exactly so many breaks. */
static cost least_among(const oracle *o, const wend_cell *cells, size_t count, int64_t breaks) {
    cost best = NEVER;
    for (size_t i = 0; i < count; i++)
        if (is_cheaper(*least_at(o, cells[i], breaks), best)) best = *least_at(o, cells[i], breaks);
    return best;
}

/* Goes past the budget only to learn how many breaks a goal needs. */
static oracle run_oracle(const wend_map *map, const wend_query *query) {
    oracle o = {.map = map, .query = query, .cells = wend_map_rows(map) * wend_map_cols(map)};
    size_t goal_count = 0;
    const wend_cell *goals = wend_query_goals(query, &goal_count);
    cost *with_fewer = malloc((size_t)o.cells * sizeof *with_fewer);
    o.heap = malloc((size_t)(9 * o.cells + 2) * sizeof *o.heap);
    require(with_fewer && o.heap);
    for (int64_t i = 0; i < o.cells; i++) with_fewer[i] = NEVER;
    add_empty_layer(&o, 0);
    *least_at(&o, *wend_query_start(query), 0) = (cost){0, 0};
    for (bool reached = false; !reached || o.layers <= wend_query_max_breaks(query); o.layers++) {
        add_empty_layer(&o, o.layers + 1);
        settle_layer(&o, o.layers);
        if (!layer_helps(&o, o.layers, with_fewer)) break;
        reached |= least_among(&o, goals, goal_count, o.layers).straight >= 0;
    }
    free(with_fewer);
    free(o.heap);
    return o;
}

static bool is_route(const oracle *o, const wend_route *route, const wend_cell *ends,
                     size_t end_count, cost expected, int64_t breaks) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    const wend_cell *start = wend_query_start(o->query);
    if (!route || cells[0].row != start->row || cells[0].col != start->col) return false;
    cost sum = {0, 0};
    int64_t walls = 0;
    for (size_t i = 1; i < count; i++) {
        sum = after_move(o, sum, cells[i - 1], cells[i]);
        walls += wend_map_kind(o->map, cells[i]) == WEND_WALL;
    }
    bool arrives = false;
    for (size_t i = 0; i < end_count; i++)
        arrives |= ends[i].row == cells[count - 1].row && ends[i].col == cells[count - 1].col;
    double error =
        (double)sum.straight + (double)sum.diagonal * 1.4142135623730951 - wend_route_cost(route);
    return arrives && sum.straight == expected.straight && sum.diagonal == expected.diagonal &&
           walls == breaks && wend_route_breaks(route) == breaks && error < 1e-6 && error > -1e-6;
}

static int64_t distance_to_goals(const oracle *o, wend_cell cell) {
    size_t count = 0;
    const wend_cell *goals = wend_query_goals(o->query, &count);
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        int64_t rows = goals[i].row - cell.row;
        int64_t cols = goals[i].col - cell.col;
        if (rows * rows + cols * cols < least) least = rows * rows + cols * cols;
    }
    return least;
}

static bool has_right_nearest(const oracle *o, const wend_route *route) {
    if (!wend_query_nearest(o->query)) return !route;
    state best = {NEVER, {0, 0}};
    int64_t best_distance = INT64_MAX;
    int64_t best_breaks = 0;
    for (int64_t breaks = 0; breaks < o->layers && breaks <= wend_query_max_breaks(o->query);
         breaks++)
        for (int64_t i = 0; i < o->cells; i++) {
            state here = {o->least[breaks * o->cells + i], cell_number(o, i)};
            if (here.so_far.straight < 0) continue;
            int64_t distance = distance_to_goals(o, here.cell);
            if (distance > best_distance) continue;
            if (distance == best_distance && !is_cheaper(here.so_far, best.so_far)) continue;
            best = here;
            best_distance = distance;
            best_breaks = breaks;
        }
    return is_route(o, route, &best.cell, 1, best.so_far, best_breaks);
}

static bool is_right_no(const oracle *o, const wend_answer *answer, int64_t needed) {
    wend_reason reason =
        needed == WEND_NONE ? WEND_REASON_UNREACHABLE : WEND_REASON_NEEDS_MORE_BREAKS;
    return wend_answer_verdict(answer) == WEND_NO && wend_answer_reason(answer) == reason &&
           wend_answer_breaks_needed(answer) == needed && !wend_answer_route(answer) &&
           !wend_answer_option_count(answer) && has_right_nearest(o, wend_answer_nearest(answer));
}

static bool is_right(const oracle *o, const wend_answer *answer) {
    size_t goal_count = 0;
    const wend_cell *goals = wend_query_goals(o->query, &goal_count);
    bool curve = wend_query_question(o->query) == WEND_TRADEOFF;
    cost best = NEVER;
    int64_t best_breaks = 0;
    size_t options = 0;
    for (int64_t breaks = 0; breaks < o->layers; breaks++) {
        cost here = least_among(o, goals, goal_count, breaks);
        if (!is_cheaper(here, best)) continue;
        if (breaks > wend_query_max_breaks(o->query)) return is_right_no(o, answer, breaks);
        best = here;
        best_breaks = breaks;
        if (curve &&
            !is_route(o, wend_answer_option(answer, options++), goals, goal_count, here, breaks))
            return false;
    }
    if (best.straight < 0) return is_right_no(o, answer, WEND_NONE);
    return wend_answer_verdict(answer) == WEND_YES && wend_answer_option_count(answer) == options &&
           !wend_answer_nearest(answer) &&
           (curve || is_route(o, wend_answer_route(answer), goals, goal_count, best, best_breaks));
}

void assert_cheapest(const wend_map *map, const wend_answer *answer) {
    const wend_query *query = wend_answer_query(answer);
    oracle o = run_oracle(map, query);
    bool right = is_right(&o, answer);
    free(o.least);
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
    right &= wend_check_verdict(check) == WEND_YES;
    wend_check_destroy(check);
    if (right) return;
    size_t goal_count = 0;
    const wend_cell *goal = wend_query_goals(query, &goal_count);
    print_map(map);
    fail_msg("%s from %d,%d to %d,%d (of %zu) with %lld breaks at %lld, diagonal %s, is wrong",
             wend_question_name(wend_query_question(query)), wend_query_start(query)->row,
             wend_query_start(query)->col, goal->row, goal->col, goal_count,
             (long long)wend_query_max_breaks(query), (long long)wend_query_break_cost(query),
             wend_diagonal_name(wend_query_diagonal(query)));
}

void assert_solves_cheapest(wend_solver *solver, const wend_map *map, const wend_query *query) {
    wend_answer *answer = NULL;
    assert_ok(wend_solve(solver, map, query, &answer, NULL));
    assert_cheapest(map, answer);
    wend_answer *fresh = solve(map, query);
    assert_same_answer(answer, fresh);
    wend_answer_destroy(fresh);
    wend_answer_destroy(answer);
}
