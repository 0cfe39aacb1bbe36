/* Walks a route cell by cell, and measures it. */
#include <math.h>

#include "check/check.h"
#include "query/query.h"

bool wn_check_ends(wn_checker *checker) {
    if (!wend_map_contains(checker->map, checker->start))
        return wn_reject(checker, WEND_FAULT_OFF_MAP,
                         "the start, " WN_CELL_FORMAT ", is off the map",
                         WN_CELL_PARTS(checker->start));
    if (wend_map_kind(checker->map, checker->start) != WEND_OPEN)
        return wn_reject(checker, WEND_FAULT_WRONG_START,
                         "the start, " WN_CELL_FORMAT ", is not open",
                         WN_CELL_PARTS(checker->start));
    for (size_t i = 0; i < checker->goal_count; i++)
        if (!wend_map_contains(checker->map, checker->goals[i]))
            return wn_reject(checker, WEND_FAULT_OFF_MAP,
                             "the goal, " WN_CELL_FORMAT ", is off the map",
                             WN_CELL_PARTS(checker->goals[i]));
    return true;
}

bool wn_check_allows_move(const wn_checker *checker, wend_cell from, wend_cell to) {
    if (from.row == to.row || from.col == to.col) return true;
    wend_diagonal rule = wend_query_diagonal(checker->query);
    if (rule != WEND_DIAGONAL_CLEAR) return rule == WEND_DIAGONAL_ALWAYS;
    return wend_map_kind(checker->map, (wend_cell){from.row, to.col}) == WEND_OPEN &&
           wend_map_kind(checker->map, (wend_cell){to.row, from.col}) == WEND_OPEN;
}

static bool reject_move(wn_checker *checker, wend_fault fault, const wend_cell *cells, size_t move,
                        const char *what) {
    return wn_reject(
        checker, fault, "move %zu of %s, from " WN_CELL_FORMAT " to " WN_CELL_FORMAT ", %s", move,
        checker->subject, WN_CELL_PARTS(cells[move - 1]), WN_CELL_PARTS(cells[move]), what);
}

static bool check_move(wn_checker *checker, const wend_cell *cells, size_t move) {
    wend_cell from = cells[move - 1];
    wend_cell to = cells[move];
    if (!wend_map_contains(checker->map, to))
        return reject_move(checker, WEND_FAULT_OFF_MAP, cells, move, "leaves the map");
    if (wn_abs(to.row - from.row) > 1 || wn_abs(to.col - from.col) > 1)
        return reject_move(checker, WEND_FAULT_JUMP, cells, move, "is a jump");
    if (!wn_check_allows_move(checker, from, to)) {
        bool cuts_corner = wend_query_diagonal(checker->query) == WEND_DIAGONAL_CLEAR;
        return reject_move(checker, WEND_FAULT_DIAGONAL, cells, move,
                           cuts_corner ? "cuts a corner" : "is diagonal");
    }
    if (wend_map_kind(checker->map, to) == WEND_SOLID)
        return reject_move(checker, WEND_FAULT_SOLID, cells, move, "enters a solid cell");
    return true;
}

/* Marks cells within the route's own box, so that a short route on a huge map costs little. */
static bool check_no_repeat(wn_checker *checker, const wend_cell *cells, size_t count) {
    int64_t top = cells[0].row, bottom = top, left = cells[0].col, right = left;
    for (size_t i = 1; i < count; i++) {
        top = wn_min(top, cells[i].row);
        bottom = wn_max(bottom, cells[i].row);
        left = wn_min(left, cells[i].col);
        right = wn_max(right, cells[i].col);
    }
    int64_t width = right - left + 1;
    size_t words = wn_words_for((bottom - top + 1) * width);
    uint64_t *seen = wn_take_zeroed(&checker->run, words, sizeof *seen);
    if (!seen) return false;
    for (size_t i = 0; i < count; i++) {
        int64_t place = (cells[i].row - top) * width + cells[i].col - left;
        if (wn_bit(seen, place))
            return reject_move(checker, WEND_FAULT_REPEAT, cells, i, "enters that cell again");
        wn_set_bit(seen, place);
    }
    wn_release(&checker->run, seen);
    return true;
}

static bool check_goal(wn_checker *checker, wend_cell last) {
    for (size_t i = 0; i < checker->goal_count; i++)
        if (wn_cells_equal(last, checker->goals[i])) return true;
    return wn_reject(checker, WEND_FAULT_WRONG_GOAL,
                     "%s ends at " WN_CELL_FORMAT ", which is not %s goal", checker->subject,
                     WN_CELL_PARTS(last), checker->goal_count > 1 ? "a" : "the");
}

static bool check_measures(wn_checker *checker, const wend_cell *cells, size_t count) {
    int64_t moves = (int64_t)count - 1, breaks = 0, straight = 0, slanted = 0;
    for (size_t i = 1; i < count; i++) {
        bool in_line = cells[i].row == cells[i - 1].row || cells[i].col == cells[i - 1].col;
        *(in_line ? &straight : &slanted) += wend_map_cost(checker->map, cells[i]);
        breaks += wend_map_kind(checker->map, cells[i]) == WEND_WALL;
    }
    int64_t allowed = wend_query_max_breaks(checker->query);
    if (breaks > allowed)
        return wn_reject(checker, WEND_FAULT_TOO_MANY_BREAKS,
                         "%s breaks %" PRId64 " wall%s, and may break %" PRId64, checker->subject,
                         breaks, wn_plural(breaks), allowed);
    int64_t asked = wend_query_moves(checker->query);
    if (asked != WEND_NONE && moves != asked)
        return wn_reject(checker, WEND_FAULT_WRONG_LENGTH,
                         "%s has %" PRId64 " move%s, not the %" PRId64 " asked for",
                         checker->subject, moves, wn_plural(moves), asked);
    straight += breaks * wend_query_break_cost(checker->query);
    checker->result->moves = moves;
    checker->result->breaks = breaks;
    checker->result->cost = (double)straight + (double)slanted * sqrt(2.0);
    return true;
}

bool wn_check_cells(wn_checker *checker, const wend_cell *cells, size_t count, bool ends_at_goal) {
    if (count == 0)
        return wn_reject(checker, WEND_FAULT_EMPTY, "%s has no cells", checker->subject);
    if (!wn_cells_equal(cells[0], checker->start))
        return wn_reject(checker, WEND_FAULT_WRONG_START,
                         "%s begins at " WN_CELL_FORMAT ", and the start is " WN_CELL_FORMAT,
                         checker->subject, WN_CELL_PARTS(cells[0]), WN_CELL_PARTS(checker->start));
    for (size_t move = 1; move < count; move++)
        if (!check_move(checker, cells, move)) return false;
    return check_no_repeat(checker, cells, count) &&
           (!ends_at_goal || check_goal(checker, cells[count - 1])) &&
           check_measures(checker, cells, count);
}

wend_status wend_check_route(const wend_allocator *allocator, const wend_map *map,
                             const wend_query *query, const wend_cell *cells, size_t count,
                             wend_check **check, wend_error *error) {
    if (check) *check = NULL;
    if (!map || !query || (!cells && count) || !check) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    wn_bound_query bound = {0};
    wn_heap heap = wn_heap_make(allocator, NULL);
    wend_status status = wn_query_bind(query, map, &heap, &bound, error);
    wn_checker checker;
    if (status == WEND_OK) status = wn_checker_begin(&checker, allocator, map, &bound.query, error);
    if (status == WEND_OK) {
        if (wn_check_ends(&checker) && wn_check_cells(&checker, cells, count, true))
            wn_conclude(&checker, WEND_YES, "the route is legal");
        status = wn_checker_end(&checker, check, error);
    }
    wn_heap_destroy(&heap);
    return status;
}
