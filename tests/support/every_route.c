#include "support/every_route.h"

#include <inttypes.h>

puzzle small_puzzle(wn_random *random, bool with_breaks) {
    int32_t rows = wn_random_between(random, 1, 8);
    int32_t cols = wn_random_between(random, 1, 8);
    int32_t walls = wn_random_between(random, 0, with_breaks ? 50 : 35);
    puzzle made = {.map = random_map(random, rows, cols, walls, 0)};
    /* Solid cells keep the routes few enough to walk. */
    while (wend_map_count(made.map, WEND_OPEN) > 32 ||
           (with_breaks && rows * cols - wend_map_count(made.map, WEND_SOLID) > 28))
        assert_ok(wend_map_set(made.map, random_cell(random, made.map), WEND_SOLID, NULL));
    made.start = random_cell(random, made.map);
    made.goal = random_cell(random, made.map);
    assert_ok(wend_map_set(made.map, made.start, WEND_OPEN, NULL));
    if (with_breaks)
        made.breaks =
            wn_random_percent(random, 10) ? WEND_ANY_BREAKS : wn_random_between(random, 1, 5);
    return made;
}

puzzle scattered_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent) {
    puzzle made = {.map = random_map(random, rows, cols, wall_percent, 0)};
    made.start = (wend_cell){0, wn_random_below(random, cols)};
    made.goal = (wend_cell){rows - 1, wn_random_below(random, cols)};
    assert_ok(wend_map_set(made.map, made.start, WEND_OPEN, NULL));
    assert_ok(wend_map_set(made.map, made.goal, WEND_OPEN, NULL));
    return made;
}

puzzle maze_puzzle(wn_random *random, int32_t rows, int32_t cols, int32_t gap_percent) {
    puzzle made = {.map = random_map(random, 2 * rows - 1, 2 * cols - 1, 100, 0)};
    for (int32_t row = 0; row < 2 * rows - 1; row++)
        for (int32_t col = 0; col < 2 * cols - 1; col++)
            if (row % 2 + col % 2 <= (int)wn_random_percent(random, gap_percent))
                assert_ok(wend_map_set(made.map, (wend_cell){row, col}, WEND_OPEN, NULL));
    do {
        made.start = random_cell(random, made.map);
        made.goal = random_cell(random, made.map);
    } while (wend_map_kind(made.map, made.start) || wend_map_kind(made.map, made.goal));
    return made;
}

puzzle puzzle_of(const char *rows, int64_t breaks) {
    wend_map *map = map_of(rows);
    size_t count = 0;
    const wend_cell *goals = wend_map_goals(map, &count);
    require(count == 1 && wend_map_start(map));
    return (puzzle){map, *wend_map_start(map), goals[0], breaks};
}

typedef struct walker {
    uint8_t kinds[10 * 66]; /* with a solid border; a cell on the route is solid too */
    int32_t width;
    int32_t goal;
    uint64_t lengths;
} walker;

static void walk(walker *w, int32_t at, int32_t moves, int64_t breaks_left) {
    uint8_t kind = w->kinds[at];
    if (kind == WEND_SOLID || (kind == WEND_WALL && breaks_left-- == 0)) return;
    if (at == w->goal) {
        w->lengths |= UINT64_C(1) << moves;
        return;
    }
    w->kinds[at] = WEND_SOLID;
    walk(w, at - 1, moves + 1, breaks_left);
    walk(w, at + 1, moves + 1, breaks_left);
    walk(w, at - w->width, moves + 1, breaks_left);
    walk(w, at + w->width, moves + 1, breaks_left);
    w->kinds[at] = kind;
}

uint64_t every_length(const puzzle *given) {
    int32_t rows = wend_map_rows(given->map);
    int32_t cols = wend_map_cols(given->map);
    require(rows * cols <= 64);
    walker w = {.width = cols + 2};
    for (int32_t at = 0; at < (rows + 2) * w.width; at++)
        w.kinds[at] =
            (uint8_t)wend_map_kind(given->map, (wend_cell){at / w.width - 1, at % w.width - 1});
    w.goal = (given->goal.row + 1) * w.width + given->goal.col + 1;
    walk(&w, (given->start.row + 1) * w.width + given->start.col + 1, 0, given->breaks);
    return w.lengths;
}

wend_query *puzzle_query(const puzzle *given, wend_question question, int64_t moves) {
    wend_query *query = query_of(question, given->start, given->goal);
    assert_ok(wend_query_set_max_breaks(query, given->breaks, NULL));
    if (moves != WEND_NONE) assert_ok(wend_query_set_moves(query, moves, NULL));
    return query;
}

wend_answer *ask(const puzzle *given, wend_question question, int64_t moves) {
    wend_query *query = puzzle_query(given, question, moves);
    wend_answer *answer = solve(given->map, query);
    wend_query_destroy(query);
    return answer;
}

void fail_on(const puzzle *given, const char *what, int64_t moves) {
    if (wend_map_rows(given->map) * wend_map_cols(given->map) < 5000) print_map(given->map);
    fail_msg("%s: %" PRId64 " moves from %d,%d to %d,%d with %" PRId64 " breaks", what, moves,
             given->start.row, given->start.col, given->goal.row, given->goal.col, given->breaks);
}

static int32_t distance(wend_cell a, wend_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

void assert_legal_cells(const puzzle *given, const wend_cell *cells, int64_t moves) {
    size_t cols = wend_map_cols(given->map);
    bool *entered = calloc(wend_map_rows(given->map), cols);
    require(entered && cells);
    bool legal = distance(cells[0], given->start) == 0 && distance(cells[moves], given->goal) == 0;
    int64_t breaks = 0;
    for (int64_t i = 0; legal && i <= moves; i++) {
        wend_kind kind = wend_map_kind(given->map, cells[i]);
        breaks += kind == WEND_WALL;
        legal = kind != WEND_SOLID && breaks <= given->breaks &&
                (i == 0 || distance(cells[i - 1], cells[i]) == 1) &&
                !entered[cells[i].row * cols + cells[i].col];
        if (legal) entered[cells[i].row * cols + cells[i].col] = true;
    }
    free(entered);
    if (!legal) fail_on(given, "not a legal route", moves);
}

void assert_legal_route(const puzzle *given, const wend_route *route, int64_t moves) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if ((int64_t)count != moves + 1) fail_on(given, "no route, or one of another length", moves);
    assert_legal_cells(given, cells, moves);
    int64_t breaks = 0;
    for (size_t i = 0; i < count; i++) breaks += wend_map_kind(given->map, cells[i]) == WEND_WALL;
    assert_int_equal(wend_route_breaks(route), breaks);
}
