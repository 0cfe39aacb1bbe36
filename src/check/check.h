/* What the parts of the checker share. They see maps and answers only through the public getters,
 * and use the plainest method that copes with a large map. */
#pragma once

#include <inttypes.h>

#include "base/error.h"
#include "base/run.h"
#include "wend/check.h"

/* A cell in a message. */
#define WN_CELL_FORMAT "%" PRId32 ",%" PRId32
#define WN_CELL_PARTS(cell) (cell).row, (cell).col

struct wend_check {
    wend_verdict verdict;
    wend_fault fault;
    char text[400];
    int64_t moves;
    int64_t breaks;
    double cost;
    wn_heap heap; /* holds this struct */
};

/* One check under way. */
typedef struct wn_checker {
    const wend_map *map;
    const wend_query *query;
    wend_cell start;
    const wend_cell *goals;
    size_t goal_count;
    const char *subject; /* of a message about a route: "the route" */
    wend_check *result;
    wn_run run; /* its scratch memory, and its poll */
} wn_checker;

wend_status wn_checker_begin(wn_checker *checker, const wend_allocator *allocator,
                             const wend_map *map, const wend_query *query, wend_error *error);
wend_status wn_checker_end(wn_checker *checker, wend_check **check, wend_error *error);

/* Sets the verdict and adds to the text. Returns false for WEND_NO. */
bool wn_conclude(wn_checker *checker, wend_verdict verdict, const char *format, ...)
    WEND_PRINTF(3, 4);

/* Concludes WEND_NO, because of this fault. */
#define wn_reject(checker, cause, ...)                                                             \
    ((checker)->result->fault = (cause), wn_conclude(checker, WEND_NO, __VA_ARGS__))

/* Each of these returns false on a fault, or once the run has stopped. */

/* The start is open, and every goal is on the map. */
bool wn_check_ends(wn_checker *checker);

/* Leaves the route's measures in the result. */
bool wn_check_cells(wn_checker *checker, const wend_cell *cells, size_t count, bool ends_at_goal);

/* Leaves the verdict unknown for a reason that it cannot recompute. */
bool wn_check_reason(wn_checker *checker, const wend_answer *answer);

/* Whether the rules allow the move between two neighbours, whatever the second one is. */
bool wn_check_allows_move(const wn_checker *checker, wend_cell from, wend_cell to);

static inline bool wn_cells_equal(wend_cell a, wend_cell b) {
    return a.row == b.row && a.col == b.col;
}
