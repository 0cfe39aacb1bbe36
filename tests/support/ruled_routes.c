#include "support/ruled_routes.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool same(wend_cell a, wend_cell b) { return a.row == b.row && a.col == b.col; }

static bool crosses_thin_wall(const ruled_case *c, wend_cell from, wend_cell to) {
    if (from.row == to.row) return c->east_walls[to.row][wn_min(from.col, to.col)];
    return c->south_walls[wn_min(from.row, to.row)][to.col];
}

/* The breaks that a move to a neighbour spends, or -1 if it is barred. */
static int32_t breaks_of_move(const ruled_case *c, wend_cell from, wend_cell to) {
    wend_kind kind = wend_map_kind(c->map, to);
    int needed =
        to.row == from.row ? (to.col > from.col ? '>' : '<') : (to.row > from.row ? 'v' : '^');
    char arrow = c->arrows[from.row][from.col];
    if (kind == WEND_SOLID || (c->one_way && arrow && arrow != needed)) return -1;
    return (kind == WEND_WALL) + crosses_thin_wall(c, from, to);
}

/* Whether a walk that is legal move by move is a whole route. */
static bool is_whole(const ruled_case *c, const wend_cell *cells, int32_t moves) {
    if (c->free_start ? wend_map_kind(c->map, cells[0]) != WEND_OPEN : !same(cells[0], c->start))
        return false;
    if (!c->free_goal && !same(cells[moves], c->goal)) return false;
    if (moves == 0 && (c->free_start || c->free_goal)) return false;
    int32_t passed = 0;
    for (int32_t i = 0; i <= moves && passed < c->via_count; i++)
        passed += same(cells[i], c->via[passed]);
    return passed == c->via_count && (!c->fills || moves + 1 == wend_map_count(c->map, WEND_OPEN));
}

typedef struct walker {
    const ruled_case *given;
    route_visitor *visit;
    void *context;
    wend_cell cells[RULED_CELLS];
    bool entered[RULED_SIDE][RULED_SIDE];
} walker;

static void walk(walker *w, wend_cell here, int32_t moves, int64_t breaks_left) {
    w->cells[moves] = here;
    w->entered[here.row][here.col] = true;
    if (is_whole(w->given, w->cells, moves)) w->visit(w->context, w->cells, moves);
    const wend_cell around[] = {{here.row - 1, here.col},
                                {here.row + 1, here.col},
                                {here.row, here.col - 1},
                                {here.row, here.col + 1}};
    for (int i = 0; i < 4 && (w->given->free_goal || !same(here, w->given->goal)); i++) {
        int32_t spent = breaks_of_move(w->given, here, around[i]);
        if (spent >= 0 && spent <= breaks_left && !w->entered[around[i].row][around[i].col])
            walk(w, around[i], moves + 1, breaks_left - spent);
    }
    w->entered[here.row][here.col] = false;
}

void walk_ruled_routes(const ruled_case *given, route_visitor *visit, void *context) {
    walker w = {given, visit, .context = context};
    for (wend_cell at = {0, 0}; at.row < wend_map_rows(given->map); at.row++)
        for (at.col = 0; at.col < wend_map_cols(given->map); at.col++)
            if (given->free_start ? wend_map_kind(given->map, at) == WEND_OPEN
                                  : same(at, given->start))
                walk(&w, at, 0, given->breaks);
}

uint64_t route_digest(const wend_cell *cells, int32_t moves) {
    wn_random mixer = {0};
    for (int32_t i = 0; i <= moves; i++)
        mixer.state = wn_random_next(&mixer) + (uint64_t)(cells[i].row * RULED_SIDE + cells[i].col);
    return wn_random_next(&mixer);
}

void add_to_truth(void *context, const wend_cell *cells, int32_t moves) {
    ruled_truth *truth = context;
    truth->by_moves[moves]++;
    truth->digests[moves] += route_digest(cells, moves);
    if (!truth->total++ || moves < truth->shortest) truth->shortest = moves;
    if (moves > truth->longest) truth->longest = moves;
}

ruled_truth truth_of(const ruled_case *given) {
    ruled_truth truth = {.shortest = WEND_NONE, .longest = WEND_NONE};
    walk_ruled_routes(given, add_to_truth, &truth);
    return truth;
}

int64_t assert_ruled_route(const ruled_case *given, const wend_cell *cells, int32_t moves) {
    require(cells && wend_map_contains(given->map, cells[0]));
    bool entered[RULED_SIDE][RULED_SIDE] = {{false}};
    entered[cells[0].row][cells[0].col] = true;
    int64_t breaks = 0;
    for (int32_t i = 1; i <= moves; i++) {
        wend_cell from = cells[i - 1], to = cells[i];
        bool is_move = abs(from.row - to.row) + abs(from.col - to.col) == 1;
        int32_t spent = is_move ? breaks_of_move(given, from, to) : -1;
        if (spent < 0 || entered[to.row][to.col]) fail_on_case(given, "an illegal move", i);
        entered[to.row][to.col] = true;
        breaks += spent;
    }
    if (breaks > given->breaks || !is_whole(given, cells, moves))
        fail_on_case(given, "a route that breaks a rule", moves);
    return breaks;
}

wend_query *ruled_query(const ruled_case *given, wend_question question, const char *moves) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    assert_ok(given->free_start ? wend_query_set(query, "from", "any", NULL)
                                : wend_query_set_start(query, given->start, NULL));
    assert_ok(given->free_goal ? wend_query_set(query, "to", "any", NULL)
                               : wend_query_add_goal(query, given->goal, NULL));
    for (int32_t i = 0; i < given->via_count; i++)
        assert_ok(wend_query_add_via(query, given->via[i], NULL));
    assert_ok(wend_query_set_max_breaks(query, given->breaks, NULL));
    if (given->one_way) assert_ok(wend_query_set(query, "one-way", "true", NULL));
    if (moves || given->fills)
        assert_ok(wend_query_set(query, "moves", moves ? moves : "all", NULL));
    return query;
}

void fail_on_case(const ruled_case *given, const char *what, int64_t moves) {
    print_map(given->map);
    for (int32_t row = 0; row < RULED_SIDE; row++)
        for (int32_t col = 0; col < RULED_SIDE; col++) {
            if (given->arrows[row][col]) printf("%c at %d,%d; ", given->arrows[row][col], row, col);
            if (given->east_walls[row][col]) printf("thin wall after %d,%d; ", row, col);
            if (given->south_walls[row][col]) printf("thin wall under %d,%d; ", row, col);
        }
    if (!given->free_start) printf("from %d,%d; ", given->start.row, given->start.col);
    for (int32_t i = 0; i < given->via_count; i++)
        printf("via %d,%d; ", given->via[i].row, given->via[i].col);
    if (!given->free_goal) printf("to %d,%d; ", given->goal.row, given->goal.col);
    printf("%" PRId64 " breaks%s\n", given->breaks, given->fills ? "; fills" : "");
    fail_msg("%s: %" PRId64, what, moves);
}
