/* An answer in words. Lengths come in both moves and cells, since judges differ on which count. */
#include <inttypes.h>

#include "base/error.h"
#include "wend/output.h"
#include "write/sink.h"

enum { COST_PLACES = 3, METRE_PLACES = 3, MOST_WALLS_LISTED = 12, MOST_RUNS_LISTED = 40 };

/* "14 moves (15 cells, 0.7 m)", without the metres if they are WEND_NONE. */
static void put_distance(wn_sink *sink, int64_t moves, double metres) {
    wn_put_counted(sink, moves, "move");
    wn_put_format(sink, " (%" PRIu64 " cell%s", (uint64_t)moves + 1, moves ? "s" : "");
    if (metres >= 0) {
        wn_put(sink, ", ");
        wn_put_rounded(sink, metres, METRE_PLACES);
        wn_put(sink, " m");
    }
    wn_put(sink, ")");
}

static void put_length(wn_sink *sink, int64_t moves) { put_distance(sink, moves, WEND_NONE); }

static void put_cell(wn_sink *sink, wend_cell cell) {
    wn_put_format(sink, "%" PRId32 ",%" PRId32, cell.row, cell.col);
}

static bool has_own_cost(const wend_route *route) {
    return wend_route_cost(route) >= 0 && wend_route_cost(route) != (double)wend_route_moves(route);
}

static bool has_several_goals(const wend_answer *answer) {
    size_t count = 0;
    wend_query_goals(wend_answer_query(answer), &count);
    return count > 1;
}

/* "14 moves (15 cells), costs 16.5 and breaks 1 wall" */
static void put_measures(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    bool may_break = wend_query_max_breaks(wend_answer_query(answer)) > 0 &&
                     wend_route_breaks(route) != WEND_NONE;
    put_distance(sink, wend_route_moves(route), wend_route_metres(route));
    if (has_own_cost(route)) {
        wn_put(sink, may_break ? ", costs " : " and costs ");
        wn_put_rounded(sink, wend_route_cost(route), COST_PLACES);
    }
    if (!may_break) return;
    wn_put(sink, " and breaks ");
    if (wend_route_breaks(route) > 0) wn_put_counted(sink, wend_route_breaks(route), "wall");
    else wn_put(sink, "no walls");
}

static void put_shortest(wn_sink *sink, const wend_answer *answer) {
    const wend_route *route = wend_answer_route(answer);
    wn_put(sink, has_own_cost(route) ? "the cheapest route" : "the shortest route");
    if (has_several_goals(answer)) {
        wn_put(sink, ", to the goal at ");
        put_cell(sink, wend_route_end(route));
        wn_put(sink, ",");
    }
    wn_put(sink, " takes ");
    put_measures(sink, answer, route);
}

static void put_tradeoff(wn_sink *sink, const wend_answer *answer) {
    size_t count = wend_answer_option_count(answer);
    wn_put(sink, "with the fewest breaks a route takes ");
    put_measures(sink, answer, wend_answer_option(answer, 0));
    if (count > 1) {
        wn_put_format(sink, "; the cheapest of %zu options takes ", count);
        put_measures(sink, answer, wend_answer_option(answer, count - 1));
    } else if (wend_answer_verdict(answer) == WEND_YES) {
        bool capped = wend_query_max_breaks(wend_answer_query(answer)) != WEND_ANY_BREAKS;
        wn_put(sink, capped ? "; no further break that is allowed saves anything"
                            : "; no further break saves anything");
    }
}

static void put_lengths(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    wn_put_counted(sink, (int64_t)count, "length");
    wn_put(sink, count == 1 ? " has a route" : " have a route");
    if (count == 0) return;
    wn_put(sink, count > 1 ? ", from " : ", ");
    put_length(sink, lengths[0]);
    if (count == 1) return;
    wn_put(sink, " to ");
    put_length(sink, lengths[count - 1]);
}

static void put_asked_length(wn_sink *sink, const wend_answer *answer) {
    int64_t asked = wend_query_moves(wend_answer_query(answer));
    if (asked == WEND_NONE) return;
    wn_put(sink, " of exactly ");
    put_length(sink, asked);
}

static void put_count(wn_sink *sink, const wend_answer *answer) {
    const char *count = wend_answer_count(answer) ? wend_answer_count(answer) : "some";
    bool one = strcmp(count, "1") == 0;
    wn_put(sink, one ? "there is " : "there are ");
    wn_put(sink, count);
    wn_put(sink, one ? " route" : " routes");
    put_asked_length(sink, answer);
}

static void put_yes(wn_sink *sink, const wend_answer *answer, wend_question question) {
    wn_put(sink, "Yes: ");
    switch (question) {
    case WEND_SHORTEST: put_shortest(sink, answer); break;
    case WEND_TRADEOFF: put_tradeoff(sink, answer); break;
    case WEND_LENGTHS: put_lengths(sink, answer); break;
    case WEND_COUNT: put_count(sink, answer); break;
    case WEND_EXACT:
    case WEND_LONGEST:
        wn_put(sink,
               question == WEND_EXACT ? "a route takes exactly " : "the longest route takes ");
        put_measures(sink, answer, wend_answer_route(answer));
        break;
    }
}

static void put_no(wn_sink *sink, const wend_answer *answer, wend_question question) {
    wn_put(sink, question == WEND_COUNT ? "No: there are 0 routes" : "No: there is no route");
    put_asked_length(sink, answer);
    wn_put(sink, ", because ");
    wn_put(sink, wend_answer_reason_text(answer));
}

static void put_unknown(wn_sink *sink, const wend_answer *answer, wend_question question) {
    wn_put(sink, "Unknown: ");
    wn_put(sink, wend_answer_reason_text(answer));
    if (question == WEND_EXACT) {
        wn_put(sink, " before a route");
        put_asked_length(sink, answer);
        wn_put(sink, " was found or ruled out");
    }
    if (wend_answer_route(answer)) {
        wn_put(sink, "; the best route so far takes ");
        put_measures(sink, answer, wend_answer_route(answer));
    }
    if (wend_answer_at_most(answer) != WEND_NONE) {
        wn_put(sink, "; no route is longer than ");
        put_length(sink, wend_answer_at_most(answer));
    }
    if (wend_answer_option_count(answer)) {
        wn_put(sink, "; so far, ");
        put_tradeoff(sink, answer);
    }
    size_t found = 0, undecided = 0;
    wend_answer_lengths(answer, &found);
    wend_answer_undecided(answer, &undecided);
    if (found + undecided == 0) return;
    wn_put(sink, "; so far ");
    put_lengths(sink, answer);
    wn_put_format(sink, ", and %zu %s undecided", undecided, undecided == 1 ? "is" : "are");
}

wend_status wend_write_sentence(const wend_answer *answer, wend_write_fn write, void *context,
                                wend_error *error) {
    if (!answer || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    wend_question question = wend_query_question(wend_answer_query(answer));
    switch (wend_answer_verdict(answer)) {
    case WEND_YES: put_yes(&sink, answer, question); break;
    case WEND_NO: put_no(&sink, answer, question); break;
    case WEND_UNKNOWN: put_unknown(&sink, answer, question); break;
    }
    wn_put(&sink, ".");
    return wn_sink_end(&sink, error);
}

static void list_broken(wn_sink *sink, const wend_route *route) {
    size_t count = 0;
    const wend_cell *broken = wend_route_broken(route, &count);
    if (count == 0) return;
    wn_put(sink, count == 1 ? "Wall to break (row,col):" : "Walls to break (row,col):");
    for (size_t i = 0; i < count && i < MOST_WALLS_LISTED; i++) {
        wn_put(sink, " ");
        put_cell(sink, broken[i]);
    }
    if (count > MOST_WALLS_LISTED) wn_put_format(sink, " and %zu more", count - MOST_WALLS_LISTED);
    wn_put(sink, "\n");
}

static void list_nearest(wn_sink *sink, const wend_answer *answer) {
    const wend_route *route = wend_answer_nearest(answer);
    if (!route) return;
    wn_put(sink, "The nearest cell that can be reached is ");
    put_cell(sink, wend_route_end(route));
    wn_put(sink, "; the route there takes ");
    put_measures(sink, answer, route);
    wn_put(sink, ".\n");
    list_broken(sink, route);
}

static void list_options(wn_sink *sink, const wend_answer *answer) {
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *route = wend_answer_option(answer, i);
        wn_put(sink, "  ");
        wn_put_counted(sink, wend_route_breaks(route), "break");
        wn_put(sink, ": ");
        put_distance(sink, wend_route_moves(route), wend_route_metres(route));
        if (has_own_cost(route)) {
            wn_put(sink, ", costs ");
            wn_put_rounded(sink, wend_route_cost(route), COST_PLACES);
        }
        if (i > 0) {
            double before = wend_route_cost(wend_answer_option(answer, i - 1));
            wn_put(sink, ", saves ");
            wn_put_rounded(sink, before - wend_route_cost(route), COST_PLACES);
        }
        wn_put(sink, "\n");
    }
}

/* Lengths go up in twos, so a long run reads as "4, 6, ..., 30". */
static void list_lengths(wn_sink *sink, const char *title, const int64_t *lengths, size_t count) {
    if (count == 0) return;
    wn_put(sink, title);
    size_t first = 0;
    for (int runs = 0; first < count && runs < MOST_RUNS_LISTED; runs++) {
        size_t last = first;
        while (last + 1 < count && lengths[last + 1] - lengths[last] == 2) last++;
        if (last - first < 5) last = first;
        wn_put_format(sink, "%s%" PRId64, first ? ", " : "", lengths[first]);
        if (last > first)
            wn_put_format(sink, ", %" PRId64 ", ..., %" PRId64, lengths[first + 1], lengths[last]);
        first = last + 1;
    }
    if (first < count) wn_put_format(sink, " and %zu more", count - first);
    wn_put(sink, "\n");
}

static void list_counts(wn_sink *sink, const wend_answer *answer) {
    int64_t moves = 0;
    const char *count = NULL;
    for (size_t i = 0; (count = wend_answer_count_by_moves(answer, i, &moves)); i++) {
        wn_put(sink, "  ");
        wn_put_counted(sink, moves, "move");
        wn_put(sink, ": ");
        wn_put(sink, count);
        wn_put(sink, "\n");
    }
}

wend_status wend_write_details(const wend_answer *answer, wend_write_fn write, void *context,
                               wend_error *error) {
    if (!answer || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    list_broken(&sink, wend_answer_route(answer));
    list_nearest(&sink, answer);
    list_options(&sink, answer);
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    list_lengths(&sink, "Moves that have a route: ", lengths, count);
    lengths = wend_answer_undecided(answer, &count);
    list_lengths(&sink, "Undecided: ", lengths, count);
    list_counts(&sink, answer);
    return wn_sink_end(&sink, error);
}
