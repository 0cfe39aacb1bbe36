/* The result of a check, and the setting in which one runs. */
#include "check/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

wend_status wn_checker_begin(wn_checker *checker, const wend_allocator *allocator,
                             const wend_map *map, const wend_query *query,
                             const wn_features *features, wend_error *error) {
    wend_check *result = NULL;
    WN_TRY(WN_CREATE(wend_check, allocator, &result, error));
    *result = (wend_check){
        .moves = WEND_NONE, .breaks = WEND_NONE, .cost = WEND_NONE, .heap = result->heap};
    *checker = (wn_checker){.map = map,
                            .query = query,
                            .features = features,
                            .subject = "the route",
                            .stated_breaks = WEND_NONE,
                            .result = result,
                            .run = wn_run_make(allocator, NULL)};
    checker->starts = wend_query_starts(query, &checker->start_count);
    checker->goals = *wn_route_ends(query);
    return WEND_OK;
}

wend_status wn_checker_end(wn_checker *checker, wend_status status, wend_check **check,
                           wend_error *error) {
    wn_heap_destroy(&checker->run.scratch);
    if (status == WEND_OK) status = wn_run_status(&checker->run, error);
    if (status == WEND_OK) *check = checker->result;
    else wend_check_destroy(checker->result);
    return status;
}

bool wn_conclude(wn_checker *checker, wend_verdict verdict, const char *format, ...) {
    wend_check *result = checker->result;
    size_t used = verdict == WEND_NO ? 0 : strlen(result->text);
    result->verdict = verdict;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(result->text + used, sizeof result->text - used, format, arguments);
    va_end(arguments);
    return verdict != WEND_NO;
}

void wn_conclude_legal(wn_checker *checker) {
    int64_t moves = checker->result->moves, breaks = checker->result->breaks;
    wn_conclude(checker, WEND_YES,
                "the route is legal, with %" PRId64 " move%s, %" PRId64
                " break%s and the stated cost",
                moves, wn_plural(moves), breaks, wn_plural(breaks));
}

bool wn_cost_agrees(double stated, double found, int64_t moves) {
    double rounding = fmin(1e-6, found * 1e-5);
    return !wn_is_clearly_less(stated + rounding, found, moves) &&
           !wn_is_clearly_less(found + rounding, stated, moves);
}

const char *wend_fault_name(wend_fault fault) {
    static const char *const names[] = {NULL,
                                        "empty",
                                        "off-map",
                                        "wrong-start",
                                        "wrong-goal",
                                        "jump",
                                        "diagonal",
                                        "solid",
                                        "repeat",
                                        "too-many-breaks",
                                        "wrong-length",
                                        "misstated",
                                        "false-reason",
                                        "locked",
                                        "one-way",
                                        "missed-checkpoint",
                                        "too-many-uses",
                                        "no-room",
                                        "not-best",
                                        "wrong-distance",
                                        "wrong-list",
                                        "wrong-waypoints"};
    return (size_t)fault < WN_COUNT_OF(names) ? names[fault] : NULL;
}

void wend_check_destroy(wend_check *check) {
    if (check) wn_heap_destroy(&check->heap);
}

wend_verdict wend_check_verdict(const wend_check *check) {
    return check ? check->verdict : WEND_UNKNOWN;
}

wend_fault wend_check_fault(const wend_check *check) {
    return check ? check->fault : WEND_FAULT_NONE;
}

const char *wend_check_text(const wend_check *check) { return check ? check->text : ""; }
int64_t wend_check_moves(const wend_check *check) { return check ? check->moves : WEND_NONE; }
int64_t wend_check_breaks(const wend_check *check) { return check ? check->breaks : WEND_NONE; }
double wend_check_cost(const wend_check *check) { return check ? check->cost : WEND_NONE; }
