/* What every C test includes: cmocka, and ways to make maps and ask questions. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/random.h"
#include "wend/wend.h"

#define assert_ok(call) assert_int_equal(call, WEND_OK)

/* Like assert_true, and static analysis knows that nothing runs after it fails. */
#define require(condition) ((condition) ? (void)0 : (assert_true(condition), abort()))

/* First in the main of a _levels test: skips it when the processor lacks the level in WEND_CPU. */
void skip_missing_cpu_level(void);

/* `quick`, or `thorough` under `make test-long`. Sanitizers are slow, and get a third of many. */
int64_t test_rounds(int64_t quick, int64_t thorough);

/* A fixed seed, moved by the environment's WEND_TEST_SEED. */
wn_random test_random(uint64_t seed);

/* Rows split by '/' or a newline: '.' open, '#' wall, '%' solid, 'S' start, 'D' goal, and a digit
 * for open terrain of that cost. It shares no code with the library's readers. */
wend_map *map_of(const char *rows);

/* Each cell is a wall or solid with these chances. There are no marks. */
wend_map *random_map(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent,
                     int32_t solid_percent);

wend_cell random_cell(wn_random *random, const wend_map *map);

/* Like wend_map_fill, for the part of the rectangle that is on the map. */
void fill_clipped(wend_map *map, wend_cell corner, int32_t rows, int32_t cols, wend_kind kind);

/* What follows a cell's symbol in print_map: '_' for a thin wall below, and '|' for one after it.
 */
const char *thin_walls_of(const wend_map *map, wend_cell cell);

/* In the form of map_of, for the message of a failing test. */
void print_map(const wend_map *map);

wend_query *query_of(wend_question question, wend_cell start, wend_cell goal);

/* Asks a new solver, and fails the test on an error. */
wend_answer *solve(const wend_map *map, const wend_query *query);
