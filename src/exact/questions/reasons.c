#include "exact/questions/reasons.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "exact/reduce/reduce.h"

/* "1 move", "17 dark cells" */
static wn_phrase counted(int64_t count, const char *noun) {
    return wn_say("%" PRId64 " %s%s", count, noun, wn_plural(count));
}

wn_phrase wn_say_moves(int64_t moves) { return counted(moves, "move"); }

wn_phrase wn_say_budget(const wend_answer *answer) {
    int64_t breaks = answer->query.max_breaks;
    if (breaks <= 0 || breaks == WEND_ANY_BREAKS) return (wn_phrase){""};
    return wn_say(" with at most %s", counted(breaks, "break").text);
}

void wn_explain_standing_still(wend_answer *answer) {
    wn_answer_explain(
        answer, WEND_REASON_TOO_LONG,
        "the start is the goal and no cell is entered twice, so the only route has 0 moves");
}

void wn_explain_parity(wend_answer *answer, int64_t moves) {
    bool odd = moves % 2 == 0;
    wn_answer_explain(
        answer, WEND_REASON_PARITY,
        "on a chessboard each move changes colour, and the start and the goal %s, so "
        "every route takes an %s number of moves; %s%" PRId64 "%s is %s",
        odd ? "differ in colour" : "have the same colour", odd ? "odd" : "even",
        answer->query.moves == WN_MOVES_ALL ? "one through every open cell takes " : "", moves,
        answer->query.moves == WN_MOVES_ALL ? ", which" : "", odd ? "even" : "odd");
}

bool wn_rule_out_by_shortest(wend_answer *answer, int64_t shortest) {
    int64_t moves = answer->query.moves;
    WN_ASSERT(moves != shortest);
    if (moves < shortest)
        wn_answer_explain(answer, WEND_REASON_TOO_SHORT,
                          "the shortest route%s takes %s, which is more than %" PRId64,
                          wn_say_budget(answer).text, counted(shortest, "move").text, moves);
    else if (shortest == 0) wn_explain_standing_still(answer);
    else if ((moves - shortest) % 2) wn_explain_parity(answer, moves);
    return answer->verdict == WEND_NO;
}

static void explain_cell_count(wend_answer *answer, int64_t cells, const char *remark) {
    int64_t moves = answer->query.moves;
    wn_answer_explain(answer, WEND_REASON_TOO_LONG,
                      "a route of %s needs %" PRIu64 " different cells, and one%s can use at most "
                      "%" PRId64 "%s",
                      counted(moves, "move").text, (uint64_t)moves + 1, wn_say_budget(answer).text,
                      cells, remark);
}

bool wn_rule_out_by_cells(wend_answer *answer, int64_t cells) {
    if (answer->query.moves >= cells) explain_cell_count(answer, cells, " on this map");
    return answer->verdict == WEND_NO;
}

void wn_explain_too_few_cells(wend_answer *answer, const wn_region *region, int32_t at_most) {
    int64_t moves = answer->query.moves;
    wn_colour_count tally = wn_colours_of(region);
    int first = wn_node_colour(region, region->start);
    int64_t cells =
        wn_min(region->count, (int64_t)1 + tally.open[0] + tally.open[1] + region->max_breaks);
    if (moves >= cells) {
        explain_cell_count(answer, cells, ", not counting dead ends and cells out of reach");
        return;
    }
    for (int colour = 0; colour < 2; colour++) {
        int64_t needed = colour == first ? moves / 2 + 1 : (moves + 1) / 2;
        int64_t usable = (colour == first) + tally.open[colour] +
                         wn_min(tally.walls[colour], region->max_breaks);
        if (needed <= usable) continue;
        wn_answer_explain(answer, WEND_REASON_TOO_LONG,
                          "a route alternates colours on a chessboard whose top left is light, so "
                          "one of %s needs %s, and one%s can use at most %" PRId64,
                          counted(moves, "move").text,
                          counted(needed, colour ? "dark cell" : "light cell").text,
                          wn_say_budget(answer).text, usable);
        return;
    }
    wn_explain_too_long(answer, at_most, WN_BY_COLOURS);
}

void wn_explain_too_long(wend_answer *answer, int32_t at_most, wn_proof proof) {
    static const char *const ARGUMENTS[] = {
        [WN_BY_COLOURS] = "a route alternates colours on a chessboard, and counting each colour "
                          "between the cells that every route must pass shows that",
        [WN_BY_MATCHING] = "a route joins each cell to at most two of its neighbours, and the most "
                           "such joins that fit on this map show that",
        [WN_BY_SEARCH] = "a complete search shows that"};
    wn_answer_explain(answer, WEND_REASON_TOO_LONG, "%s no route%s has more than %s",
                      ARGUMENTS[proof], wn_say_budget(answer).text, counted(at_most, "move").text);
}

void wn_explain_gap(wend_answer *answer, int32_t shorter, int32_t longer) {
    bool known = longer != WEND_NONE;
    wn_answer_explain(answer, WEND_REASON_GAP,
                      "there is a route of %s and one of %s%" PRId64 ", but a complete search "
                      "shows that none%s has exactly %" PRId64,
                      counted(shorter, "move").text, known ? "" : "more than ",
                      known ? longer : answer->query.moves, wn_say_budget(answer).text,
                      answer->query.moves);
}

void wn_explain_period(wend_answer *answer, wend_reason reason, int64_t shortest, int32_t period) {
    wn_answer_explain(answer, reason,
                      "the shortest route takes %s, and taking any other way round a loop adds a "
                      "multiple of %" PRId32 ", which %" PRId64 " - %" PRId64 " is not",
                      counted(shortest, "move").text, period, answer->query.moves, shortest);
}

void wn_explain_exhausted(wend_answer *answer, int32_t shorter) {
    wn_answer_explain(answer, WEND_REASON_EXHAUSTED,
                      "there is a route of %s, but a complete search shows that none%s has exactly "
                      "%" PRId64,
                      counted(shorter, "move").text, wn_say_budget(answer).text,
                      answer->query.moves);
}

void wn_explain_no_such_length(wend_answer *answer) {
    static const char TEXT[] = "a complete search shows that no route has exactly that many moves";
    answer->verdict = WEND_NO;
    answer->reason = WEND_REASON_EXHAUSTED;
    memcpy(answer->reason_text, TEXT, sizeof TEXT);
}
