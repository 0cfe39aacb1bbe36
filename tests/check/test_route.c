/* The checker accepts what is legal, and names each kind of fault. */
#include <math.h>
#include <string.h>

#include "base/bits.h"
#include "support/faults.h"

static const char yard[] = "S#3./.%../..#D";

typedef struct rules {
    int64_t breaks;
    wend_diagonal diagonal;
    int64_t moves; /* 0 for none */
    int64_t break_cost;
} rules;

/* A route is digits in pairs: "00 01". '/' is -1. */
static wend_check *check_of(const char *route, rules asked) {
    wend_cell cells[16];
    size_t count = (strlen(route) + 1) / 3;
    for (size_t i = 0; i < count; i++)
        cells[i] = (wend_cell){route[3 * i] - '0', route[3 * i + 1] - '0'};
    wend_map *map = map_of(yard);
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, asked.moves ? WEND_EXACT : WEND_SHORTEST, &query, NULL));
    assert_ok(wend_query_set_max_breaks(query, asked.breaks, NULL));
    assert_ok(wend_query_set_diagonal(query, asked.diagonal, NULL));
    assert_ok(wend_query_set_break_cost(query, asked.break_cost, NULL));
    if (asked.moves) assert_ok(wend_query_set_moves(query, asked.moves, NULL));
    wend_check *check = NULL;
    assert_ok(wend_check_route(NULL, map, query, cells, count, &check, NULL));
    wend_query_destroy(query);
    wend_map_destroy(map);
    return check;
}

static void measures_a_legal_route(void **state) {
    (void)state;
    const struct {
        const char *route;
        rules asked;
        int64_t moves, breaks;
        double cost;
    } cases[] = {
        {"00 01 02 03 13 23", {.breaks = 1}, 5, 1, 7},
        {"00 10 20 21 22 23", {.breaks = 3, .moves = 5, .break_cost = 10}, 5, 1, 15},
        {"00 01 02 13 23", {1, WEND_DIAGONAL_CLEAR, 0, 0}, 4, 1, 5 + sqrt(2)},
        {"00 10 21 12 03 02 13 23", {0, WEND_DIAGONAL_ALWAYS, 0, 0}, 7, 0, 5 + 4 * sqrt(2)},
    };
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++) {
        wend_check *check = check_of(cases[i].route, cases[i].asked);
        assert_int_equal(wend_check_verdict(check), WEND_YES);
        assert_int_equal(wend_check_fault(check), WEND_FAULT_NONE);
        assert_int_equal(wend_check_moves(check), cases[i].moves);
        assert_int_equal(wend_check_breaks(check), cases[i].breaks);
        assert_true(fabs(wend_check_cost(check) - cases[i].cost) < 1e-12);
        wend_check_destroy(check);
    }
}

static void rejects_each_kind_of_bad_route(void **state) {
    (void)state;
    static const struct {
        const char *route;
        rules asked;
        wend_fault fault;
        const char *phrase;
    } cases[] = {
        {"", {0}, WEND_FAULT_EMPTY, "no cells"},
        {"10 20 21 22 23", {.breaks = 1}, WEND_FAULT_WRONG_START, "begins at 1,0"},
        {"00 10 20", {0}, WEND_FAULT_WRONG_GOAL, "ends at 2,0"},
        {"00 /0 /1", {0}, WEND_FAULT_OFF_MAP, "move 1"},
        {"00 10 20 30", {0}, WEND_FAULT_OFF_MAP, "move 3"},
        {"00 02 03 13 23", {.breaks = 1}, WEND_FAULT_JUMP, "from 0,0 to 0,2"},
        {"00 01 02 13 23", {.breaks = 1}, WEND_FAULT_DIAGONAL, "is diagonal"},
        {"00 10 21 22 23", {1, WEND_DIAGONAL_CLEAR, 0, 0}, WEND_FAULT_DIAGONAL, "cuts a corner"},
        {"00 01 02 12 23", {9, WEND_DIAGONAL_CLEAR, 0, 0}, WEND_FAULT_DIAGONAL, "cuts a corner"},
        {"00 10 11 12 13 23", {.breaks = 9}, WEND_FAULT_SOLID, "to 1,1"},
        {"00 10 00 01 02 03 13 23", {.breaks = 1}, WEND_FAULT_REPEAT, "move 2"},
        {"00 00 01 02 03 13 23", {.breaks = 1}, WEND_FAULT_REPEAT, "move 1"},
        {"00 01 02 03 13 23", {0}, WEND_FAULT_TOO_MANY_BREAKS, "breaks 1 wall"},
        {"00 01 02 12 22 23", {.breaks = 1}, WEND_FAULT_TOO_MANY_BREAKS, "breaks 2 walls"},
        {"00 01 02 03 13 23", {.breaks = 1, .moves = 7}, WEND_FAULT_WRONG_LENGTH, "not the 7"},
    };
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++) {
        wend_check *check = check_of(cases[i].route, cases[i].asked);
        assert_int_equal(wend_check_fault(check), cases[i].fault);
        assert_int_equal(wend_check_verdict(check), WEND_NO);
        assert_non_null(strstr(wend_check_text(check), cases[i].phrase));
        wend_check_destroy(check);
    }
}

static void a_wall_is_a_break_as_goal_and_a_fault_as_start(void **state) {
    (void)state;
    wend_map *map = map_of(".#");
    const wend_cell cells[] = {{0, 0}, {0, 1}, {0, 0}};
    const wend_fault faults[] = {WEND_FAULT_TOO_MANY_BREAKS, WEND_FAULT_WRONG_START};
    for (size_t first = 0; first < 2; first++) {
        wend_query *query = query_of(WEND_SHORTEST, cells[first], cells[first + 1]);
        wend_check *check = NULL;
        assert_ok(wend_check_route(NULL, map, query, cells + first, 2, &check, NULL));
        assert_int_equal(wend_check_fault(check), faults[first]);
        wend_check_destroy(check);
        wend_query_destroy(query);
    }
    wend_map_destroy(map);
}

static void copes_with_a_million_cells_and_with_failed_allocation(void **state) {
    (void)state;
    enum { SIDE = 1001, CELLS = SIDE * SIDE };
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, SIDE, SIDE, &map, NULL));
    wend_cell *cells = malloc(CELLS * sizeof *cells);
    require(cells);
    for (int32_t i = 0; i < CELLS; i++)
        cells[i] = (wend_cell){i / SIDE, i / SIDE % 2 ? SIDE - 1 - i % SIDE : i % SIDE};
    wend_query *query = query_of(WEND_LONGEST, cells[0], cells[CELLS - 1]);
    wend_check *check = NULL;
    for (int64_t refuse = 0; !check; refuse++) {
        faulty_memory memory = {.refuse = refuse};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_status status = wend_check_route(&allocator, map, query, cells, CELLS, &check, NULL);
        assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
        assert_int_equal(wend_check_moves(check), check ? CELLS - 1 : WEND_NONE);
        wend_check_destroy(check);
        assert_int_equal(memory.bytes_held, 0);
    }
    free(cells);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measures_a_legal_route),
        cmocka_unit_test(rejects_each_kind_of_bad_route),
        cmocka_unit_test(a_wall_is_a_break_as_goal_and_a_fault_as_start),
        cmocka_unit_test(copes_with_a_million_cells_and_with_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
