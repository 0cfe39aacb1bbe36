/* An answer in words. Lengths come in both moves and cells, since judges differ on which count. */
#include <inttypes.h>

#include "base/error.h"
#include "query/query.h"
#include "wend/output.h"
#include "write/sink.h"

enum { PLACES = 3, MOST_WALLS_LISTED = 12, MOST_WAYPOINTS_LISTED = 40, MOST_RUNS_LISTED = 40 };

static wn_phrase counted(int64_t count, const char *noun) {
    return wn_say("%" PRId64 " %s%s", count, noun, wn_plural(count));
}

static wn_phrase place_of(wend_cell cell) {
    return wn_say("%" PRId32 ",%" PRId32, cell.row, cell.col);
}

/* "14 moves (15 cells, 0.7 m)", without the metres if they are WEND_NONE. */
static wn_phrase distance(int64_t moves, double metres) {
    return wn_say("%s (%" PRIu64 " cell%s%s)", counted(moves, "move").text, (uint64_t)moves + 1,
                  moves ? "s" : "",
                  metres >= 0 ? wn_say(", %s m", wn_rounded(metres, PLACES).text).text : "");
}

static wn_phrase length(int64_t moves) { return distance(moves, WEND_NONE); }

static bool has_own_cost(const wend_route *route) {
    return wend_route_cost(route) >= 0 && wend_route_cost(route) != (double)wend_route_moves(route);
}

/* The distance, and the cost if that differs: "14 moves (15 cells), costs 16.5" for a `link` of
 * ",". */
static wn_phrase distance_and_cost(const wend_route *route, const char *link) {
    wn_phrase far = distance(wend_route_moves(route), wend_route_metres(route));
    if (!has_own_cost(route)) return far;
    return wn_say("%s%s costs %s", far.text, link, wn_rounded(wend_route_cost(route), PLACES).text);
}

/* "14 moves (15 cells), costs 16.5 and breaks 1 wall" */
static wn_phrase measures(const wend_answer *answer, const wend_route *route) {
    int64_t breaks = wend_route_breaks(route);
    if (wend_query_max_breaks(wend_answer_query(answer)) <= 0 || breaks == WEND_NONE)
        return distance_and_cost(route, " and");
    return wn_say("%s and breaks %s", distance_and_cost(route, ",").text,
                  breaks > 0 ? counted(breaks, "wall").text : "no walls");
}

static wn_phrase asked_length(const wend_answer *answer) {
    int64_t asked = wend_query_moves(wend_answer_query(answer));
    return asked == WEND_NONE ? (wn_phrase){""} : wn_say(" of exactly %s", length(asked).text);
}

static bool has_several_starts(const wend_answer *answer) {
    return wend_answer_query(answer)->starts.count > 1;
}

static wn_phrase start_taken(const wend_answer *answer, const wend_route *route) {
    if (!has_several_starts(answer)) return (wn_phrase){""};
    return wn_say(" from the start at %s", place_of(wend_route_start(route)).text);
}

/* Names each end that the route chose among several: ", from the start at 0,4,". */
static wn_phrase ends_taken(const wend_answer *answer, const wend_route *route) {
    wn_phrase from = start_taken(answer, route), to = {""};
    if (wend_answer_query(answer)->goals.count > 1)
        to = wn_say(" to the goal at %s", place_of(wend_route_end(route)).text);
    return *from.text || *to.text ? wn_say(",%s%s,", from.text, to.text) : from;
}

static void put_shortest(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    wn_put_format(sink, "the %s route%s takes %s", has_own_cost(route) ? "cheapest" : "shortest",
                  ends_taken(answer, route).text, measures(answer, route).text);
}

static void put_distances(wn_sink *sink, const wend_answer *answer) {
    const wend_query *query = wend_answer_query(answer);
    wn_put(sink, counted(wend_answer_reached(answer), "cell").text);
    if (query->toward.count)
        wn_put_format(sink, " can reach %s target", query->toward.count > 1 ? "a" : "the");
    else
        wn_put_format(sink, " can be reached from %s start",
                      has_several_starts(answer) ? "a" : "the");
    if (isfinite(query->within))
        wn_put_format(sink, " for at most %s", wn_rounded(query->within, PLACES).text);
    if (wend_answer_farthest(answer) >= 0)
        wn_put_format(sink, "; the farthest costs %s",
                      wn_rounded(wend_answer_farthest(answer), PLACES).text);
}

static void put_walls(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    size_t count = wend_answer_wall_count(answer);
    wend_cell wall = {0};
    double cost = 0, saves = 0;
    if (route) {
        wn_put(sink, "with no break ");
        put_shortest(sink, answer, route);
    } else {
        wn_put(sink, "there is no route without a break");
    }
    if (!wend_answer_wall(answer, 0, &wall, &cost, &saves)) {
        wn_put(sink, "; no single break saves anything");
        return;
    }
    wn_put_format(sink, "; breaking the wall at %s", place_of(wall).text);
    if (count > 1) wn_put_format(sink, ", the best of %zu,", count);
    if (saves >= 0) wn_put_format(sink, " saves %s", wn_rounded(saves, PLACES).text);
    else wn_put_format(sink, " gives one that costs %s", wn_rounded(cost, PLACES).text);
}

static void put_tradeoff(wn_sink *sink, const wend_answer *answer) {
    size_t count = wend_answer_option_count(answer);
    bool capped = wend_query_max_breaks(wend_answer_query(answer)) != WEND_ANY_BREAKS;
    wn_put_format(sink, "with the fewest breaks a route takes %s",
                  measures(answer, wend_answer_option(answer, 0)).text);
    if (count > 1)
        wn_put_format(sink, "; the cheapest of %zu options takes %s", count,
                      measures(answer, wend_answer_option(answer, count - 1)).text);
    else if (wend_answer_verdict(answer) == WEND_YES)
        wn_put_format(sink, "; no further break%s saves anything",
                      capped ? " that is allowed" : "");
}

static void put_lengths(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    wn_put_format(sink, "%zu %s a route", count, count == 1 ? "length has" : "lengths have");
    if (count == 1) wn_put_format(sink, ", %s", length(lengths[0]).text);
    if (count > 1)
        wn_put_format(sink, ", from %s to %s", length(lengths[0]).text,
                      length(lengths[count - 1]).text);
}

static void put_count(wn_sink *sink, const wend_answer *answer) {
    const char *count = wend_answer_count(answer) ? wend_answer_count(answer) : "some";
    bool one = strcmp(count, "1") == 0;
    wn_put(sink, one ? "there is " : "there are ");
    wn_put(sink, count);
    wn_put_format(sink, " route%s%s", one ? "" : "s", asked_length(answer).text);
}

static void put_yes(wn_sink *sink, const wend_answer *answer, wend_question question) {
    const wend_route *route = wend_answer_route(answer);
    wn_put(sink, "Yes: ");
    switch (question) {
    case WEND_SHORTEST: put_shortest(sink, answer, route); break;
    case WEND_TRADEOFF: put_tradeoff(sink, answer); break;
    case WEND_LENGTHS: put_lengths(sink, answer); break;
    case WEND_COUNT: put_count(sink, answer); break;
    case WEND_DISTANCES: put_distances(sink, answer); break;
    case WEND_WALLS: put_walls(sink, answer, route); break;
    case WEND_EXACT:
        wn_put_format(sink, "a route takes exactly %s", measures(answer, route).text);
        break;
    case WEND_LONGEST:
        wn_put_format(sink, "the longest route takes %s", measures(answer, route).text);
        break;
    }
}

static void put_no(wn_sink *sink, const wend_answer *answer, wend_question question) {
    const char *fact = question == WEND_COUNT ? "there are 0 routes" : "there is no route";
    if (question == WEND_DISTANCES) fact = "no cell is in reach";
    if (question == WEND_WALLS) fact = "there is no route with at most one break";
    wn_put_format(sink, "No: %s%s, because ", fact, asked_length(answer).text);
    wn_put(sink, wend_answer_reason_text(answer));
}

static void put_unknown(wn_sink *sink, const wend_answer *answer, wend_question question) {
    const wend_route *best = wend_answer_route(answer);
    wn_put(sink, "Unknown: ");
    wn_put(sink, wend_answer_reason_text(answer));
    if (question == WEND_EXACT)
        wn_put_format(sink, " before a route%s was found or ruled out", asked_length(answer).text);
    if (best) wn_put_format(sink, "; the best route so far takes %s", measures(answer, best).text);
    if (wend_answer_at_most(answer) != WEND_NONE)
        wn_put_format(sink, "; no route is longer than %s",
                      length(wend_answer_at_most(answer)).text);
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

/* An end that was assumed is a corner, or else a gap in the outer wall. */
static void put_end(wn_sink *sink, const char *role, wend_cell end, wend_cell corner,
                    const char *corner_name) {
    wn_put_format(sink, " No %s is marked, so it is %s, %s.", role,
                  wn_same_cell(end, corner) ? corner_name : "a gap in the wall",
                  place_of(end).text);
}

wend_status wend_write_assumptions(const wend_answer *answer, const wend_map *map,
                                   wend_write_fn write, void *context, wend_error *error) {
    if (!answer || !map || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    const wend_query *query = wend_answer_query(answer);
    uint32_t assumed = wend_query_assumed(query);
    wend_cell last = {map->rows - 1, map->cols - 1};
    if (assumed & WEND_ASSUMED_FROM && query->has_start)
        put_end(&sink, "start", *wend_query_start(query), (wend_cell){0, 0}, "the top left");
    if (assumed & WEND_ASSUMED_TO && query->goals.count)
        put_end(&sink, "goal", *wend_query_goals(query, NULL), last, "the bottom right");
    if (assumed & WEND_ASSUMED_MOVES)
        wn_put_format(&sink, " The map's header asks for %s.", counted(query->moves, "move").text);
    if (assumed & WEND_ASSUMED_BREAKS)
        wn_put_format(&sink, " The map's header allows %s.",
                      counted(query->max_breaks, "break").text);
    if (query->uses_header && map->header_breaks > 0 && query->question != WEND_WALLS &&
        !wn_question_takes(query->question, WN_RULE_max_breaks))
        wn_put(&sink, " The map's header allows breaks, but this question takes none.");
    return wn_sink_end(&sink, error);
}

static void list_cells(wn_sink *sink, const char *title, const wend_cell *cells, size_t count,
                       size_t most) {
    if (count == 0) return;
    wn_put_format(sink, "%s (row,col):", title);
    for (size_t i = 0; i < count && i < most; i++)
        wn_put_format(sink, " %s", place_of(cells[i]).text);
    if (count > most) wn_put_format(sink, " and %zu more", count - most);
    wn_put(sink, "\n");
}

static void list_broken(wn_sink *sink, const wend_route *route) {
    size_t count = 0;
    const wend_cell *broken = wend_route_broken(route, &count);
    list_cells(sink, count == 1 ? "Wall to break" : "Walls to break", broken, count,
               MOST_WALLS_LISTED);
}

static void list_waypoints(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0;
    const wend_cell *waypoints = wend_answer_waypoints(answer, &count);
    list_cells(sink, "Waypoints", waypoints, count, MOST_WAYPOINTS_LISTED);
}

static void list_best_cells(wn_sink *sink, const wend_answer *answer) {
    size_t some = 0, every = 0;
    wend_answer_on_some(answer, &some);
    wend_answer_on_every(answer, &every);
    if (some)
        wn_put_format(sink, "%zu %s on some cheapest route, and %zu on every one.\n", some,
                      some == 1 ? "cell lies" : "cells lie", every);
}

static void list_walls(wn_sink *sink, const wend_answer *answer) {
    wend_cell wall;
    double cost = 0, saves = 0;
    size_t listed = 0, count = wend_answer_wall_count(answer);
    if (count) wn_put(sink, "Walls that help, each broken alone (row,col):\n");
    while (listed < MOST_WALLS_LISTED && wend_answer_wall(answer, listed, &wall, &cost, &saves)) {
        wn_put_format(sink, "  %s: costs %s", place_of(wall).text, wn_rounded(cost, PLACES).text);
        if (saves >= 0) wn_put_format(sink, ", saves %s", wn_rounded(saves, PLACES).text);
        wn_put(sink, "\n");
        listed++;
    }
    if (count > listed) wn_put_format(sink, "  and %zu more\n", count - listed);
}

static void list_nearest(wn_sink *sink, const wend_answer *answer) {
    const wend_route *route = wend_answer_nearest(answer);
    if (!route) return;
    wn_put_format(sink, "The nearest cell that can be reached is %s; the route there%s takes %s.\n",
                  place_of(wend_route_end(route)).text, start_taken(answer, route).text,
                  measures(answer, route).text);
    list_broken(sink, route);
}

static void list_options(wn_sink *sink, const wend_answer *answer) {
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *route = wend_answer_option(answer, i);
        wn_put_format(sink, "  %s%s: %s", counted(wend_route_breaks(route), "break").text,
                      start_taken(answer, route).text, distance_and_cost(route, ",").text);
        double saved = wend_route_cost(wend_answer_option(answer, i - 1)) - wend_route_cost(route);
        if (i > 0) wn_put_format(sink, ", saves %s", wn_rounded(saved, PLACES).text);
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
        wn_put_format(sink, "  %s: ", counted(moves, "move").text);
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
    list_best_cells(&sink, answer);
    list_waypoints(&sink, answer);
    list_walls(&sink, answer);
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
