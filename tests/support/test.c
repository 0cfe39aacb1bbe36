#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"

enum { CTEST_SKIP = 77 };

void skip_missing_cpu_level(void) {
    const char *wanted = getenv("WEND_CPU");
    if (!wanted || strcmp(wanted, wend_cpu_level()) == 0) return;
    printf("skipped: this processor has no %s\n", wanted);
    exit(CTEST_SKIP);
}

int64_t test_rounds(int64_t quick, int64_t thorough) {
    const char *sanitizers = getenv("WEND_SANITIZE");
    if (getenv("WEND_TEST_LONG")) return thorough;
    return sanitizers && *sanitizers && quick >= 200 ? quick / 3 : quick;
}

wn_random test_random(uint64_t seed) {
    const char *shift = getenv("WEND_TEST_SEED");
    return (wn_random){seed + (shift ? strtoull(shift, NULL, 10) << 32 : 0)};
}

static void place_symbol(wend_map *map, wend_cell cell, char symbol) {
    if (symbol == '#') assert_ok(wend_map_set(map, cell, WEND_WALL, NULL));
    else if (symbol == '%') assert_ok(wend_map_set(map, cell, WEND_SOLID, NULL));
    else if (symbol == 'S') assert_ok(wend_map_set_start(map, cell, NULL));
    else if (symbol == 'D') assert_ok(wend_map_add_goal(map, cell, NULL));
    else if (symbol != '.') assert_ok(wend_map_set_cost(map, cell, symbol - '0', NULL));
}

wend_map *map_of(const char *rows) {
    int32_t width = (int32_t)strcspn(rows, "/\n");
    int32_t height = (int32_t)(strlen(rows) + 1) / (width + 1);
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, height, width, &map, NULL));
    for (int32_t row = 0; row < height; row++)
        for (int32_t col = 0; col < width; col++)
            place_symbol(map, (wend_cell){row, col}, rows[row * (width + 1) + col]);
    return map;
}

wend_map *random_map(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent,
                     int32_t solid_percent) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, rows, cols, &map, NULL));
    for (int32_t row = 0; row < rows; row++)
        for (int32_t col = 0; col < cols; col++) {
            int32_t roll = wn_random_below(random, 100);
            if (roll < wall_percent + solid_percent)
                place_symbol(map, (wend_cell){row, col}, roll < wall_percent ? '#' : '%');
        }
    return map;
}

wend_cell random_cell(wn_random *random, const wend_map *map) {
    int32_t row = wn_random_below(random, wend_map_rows(map));
    return (wend_cell){row, wn_random_below(random, wend_map_cols(map))};
}

void fill_clipped(wend_map *map, wend_cell corner, int32_t rows, int32_t cols, wend_kind kind) {
    rows = (int32_t)wn_min(rows, wend_map_rows(map) - corner.row);
    cols = (int32_t)wn_min(cols, wend_map_cols(map) - corner.col);
    assert_ok(wend_map_fill(map, corner, rows, cols, kind, NULL));
}

const char *thin_walls_of(const wend_map *map, wend_cell cell) {
    static const char *const texts[] = {"", "|", "_", "_|"};
    return texts[wend_map_has_thin_wall(map, cell, (wend_cell){cell.row, cell.col + 1}) +
                 2 * wend_map_has_thin_wall(map, cell, (wend_cell){cell.row + 1, cell.col})];
}

void print_map(const wend_map *map) {
    for (int32_t row = 0; row < wend_map_rows(map); row++) {
        for (wend_cell cell = {row, 0}; cell.col < wend_map_cols(map); cell.col++)
            (void)fprintf(stderr, "%c%s", ".#%"[wend_map_kind(map, cell)],
                          thin_walls_of(map, cell));
        (void)fputc('\n', stderr);
    }
}

wend_query *query_of(wend_question question, wend_cell start, wend_cell goal) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    assert_ok(wend_query_set_start(query, start, NULL));
    assert_ok(wend_query_add_goal(query, goal, NULL));
    return query;
}

wend_answer *solve(const wend_map *map, const wend_query *query) {
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    if (wend_solve(solver, map, query, &answer, &error) != WEND_OK) fail_msg("%s", error.message);
    wend_solver_destroy(solver);
    return answer;
}
