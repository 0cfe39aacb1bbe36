/* An answer in one sentence, and what it assumed. */
#include <inttypes.h>

#include "base/error.h"
#include "query/query.h"
#include "wend/output.h"
#include "write/text/phrases.h"

/* The rule `moves`, to follow the word "route": " of exactly 4 moves (5 cells)". */
static wn_phrase asked_length_with(const wend_answer *answer, const char *stress) {
    const wend_query *query = wend_answer_query(answer);
    switch (query->moves) {
    case WEND_NONE: return (wn_phrase){""};
    case WN_MOVES_ALL: return (wn_phrase){" through every open cell"};
    case WN_MOVES_SHORTEST: return (wn_phrase){" of the least length"};
    case WN_MOVES_RANGE:
        return wn_say(" of %" PRId64 " to %s", query->least_moves,
                      wn_say_count(query->most_moves, "move").text);
    default: return wn_say(" of %s%s", stress, wn_say_length(query->moves).text);
    }
}

static wn_phrase asked_length(const wend_answer *answer) {
    return asked_length_with(answer, "exactly ");
}

/* " from 0,4 to 3,3" if either end is free, with `mark` before it; and otherwise nothing. */
static wn_phrase free_ends_taken(const wend_answer *answer, const wend_route *route,
                                 const char *mark) {
    if (!route || !wn_has_free_end(wend_answer_query(answer))) return (wn_phrase){""};
    return wn_say("%s from %s to %s", mark, wn_say_cell(wend_route_start(route)).text,
                  wn_say_cell(wend_route_end(route)).text);
}

/* Names each end that the route chose among several: ", from the start at 0,4,". */
static wn_phrase ends_taken(const wend_answer *answer, const wend_route *route) {
    wn_phrase from = wn_say_start_taken(answer, route), to = {""};
    if (wend_answer_query(answer)->goals.count > 1)
        to = wn_say(" to the goal at %s", wn_say_cell(wend_route_end(route)).text);
    return *from.text || *to.text ? wn_say(",%s%s,", from.text, to.text) : from;
}

static void put_shortest(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    wn_put_format(sink, "the %s route%s takes %s", wn_has_own_cost(route) ? "cheapest" : "shortest",
                  ends_taken(answer, route).text, wn_say_measures(answer, route).text);
}

static void put_distances(wn_sink *sink, const wend_answer *answer) {
    const wend_query *query = wend_answer_query(answer);
    wn_put(sink, wn_say_count(wend_answer_reached(answer), "cell").text);
    if (query->toward.count)
        wn_put_format(sink, " can reach %s target", query->toward.count > 1 ? "a" : "the");
    else
        wn_put_format(sink, " can be reached from %s start",
                      wend_answer_query(answer)->starts.count > 1 ? "a" : "the");
    if (isfinite(query->within))
        wn_put_format(sink, " for at most %s", wn_say_amount(query->within).text);
    if (wend_answer_farthest(answer) >= 0)
        wn_put_format(sink, "; the farthest costs %s",
                      wn_say_amount(wend_answer_farthest(answer)).text);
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
    wend_thin_wall thin;
    if (wend_answer_thin_wall(answer, 0, &thin))
        wn_put_format(sink, "; breaking the wall %s", wn_say_thin_wall(thin).text);
    else wn_put_format(sink, "; breaking the wall at %s", wn_say_cell(wall).text);
    if (count > 1) wn_put_format(sink, ", the best of %zu,", count);
    if (saves >= 0) wn_put_format(sink, " saves %s", wn_say_amount(saves).text);
    else wn_put_format(sink, " gives one that costs %s", wn_say_amount(cost).text);
}

static void put_tradeoff(wn_sink *sink, const wend_answer *answer) {
    size_t count = wend_answer_option_count(answer);
    bool capped = wend_query_max_breaks(wend_answer_query(answer)) != WEND_ANY_BREAKS;
    wn_put_format(sink, "with the fewest breaks a route takes %s",
                  wn_say_measures(answer, wend_answer_option(answer, 0)).text);
    if (count > 1)
        wn_put_format(sink, "; the cheapest of %zu options takes %s", count,
                      wn_say_measures(answer, wend_answer_option(answer, count - 1)).text);
    else if (wend_answer_verdict(answer) == WEND_YES)
        wn_put_format(sink, "; no further break%s saves anything",
                      capped ? " that is allowed" : "");
}

static void put_lengths(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    wn_put_format(sink, "%zu %s a route", count, count == 1 ? "length has" : "lengths have");
    if (count == 1) wn_put_format(sink, ", %s", wn_say_length(lengths[0]).text);
    if (count > 1)
        wn_put_format(sink, ", from %s to %s", wn_say_length(lengths[0]).text,
                      wn_say_length(lengths[count - 1]).text);
}

static void put_count(wn_sink *sink, const wend_answer *answer) {
    const char *count = wend_answer_count(answer) ? wend_answer_count(answer) : "some";
    bool one = strcmp(count, "1") == 0, at_least = wend_answer_at_least(answer);
    wn_put(sink, one ? "there is " : "there are ");
    wn_put(sink, at_least ? "at least " : one ? "exactly " : "");
    wn_put(sink, count);
    wn_put_format(sink, " route%s%s", one ? "" : "s",
                  asked_length_with(answer, one && !at_least ? "" : "exactly ").text);
    if (one) wn_put(sink, free_ends_taken(answer, wend_answer_route(answer), ",").text);
}

static void put_one_route(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    const wend_query *query = wend_answer_query(answer);
    const char *verb = query->question == WEND_EXACT ? "takes exactly" : "takes";
    wn_put_format(sink, "a route%s %s %s", free_ends_taken(answer, route, "").text,
                  query->moves == WN_MOVES_ALL ? "enters every open cell in" : verb,
                  wn_say_measures(answer, route).text);
}

static void put_longest(wn_sink *sink, const wend_answer *answer, const wend_route *route) {
    wn_phrase ends = free_ends_taken(answer, route, ",");
    wn_put_format(sink, "the longest route%s%s takes %s", ends.text, *ends.text ? "," : "",
                  wn_say_measures(answer, route).text);
}

static void put_routes(wn_sink *sink, const wend_answer *answer) {
    int64_t listed = (int64_t)wend_answer_route_count(answer);
    if (!listed && wend_answer_route(answer))
        put_one_route(sink, answer, wend_answer_route(answer));
    else if (wend_answer_query(answer)->sample == WEND_NONE) put_count(sink, answer);
    else
        wn_put_format(sink, "%s%s %s drawn at random", wn_say_count(listed, "route").text,
                      asked_length(answer).text, listed == 1 ? "was" : "were");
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
    case WEND_EXACT: put_one_route(sink, answer, route); break;
    case WEND_LONGEST: put_longest(sink, answer, route); break;
    case WEND_ROUTES: put_routes(sink, answer); break;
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
    int64_t listed = (int64_t)wend_answer_route_count(answer);
    if (listed) wn_put_format(sink, " after %s", wn_say_count(listed, "route").text);
    else if (best)
        wn_put_format(sink, "; the best route so far%s takes %s",
                      free_ends_taken(answer, best, "").text, wn_say_measures(answer, best).text);
    if (wend_answer_at_most(answer) != WEND_NONE)
        wn_put_format(sink, "; no route is longer than %s",
                      wn_say_length(wend_answer_at_most(answer)).text);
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
                  wn_say_cell(end).text);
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
        wn_put_format(&sink, " The map's header asks for %s.",
                      wn_say_count(query->moves, "move").text);
    if (assumed & WEND_ASSUMED_BREAKS)
        wn_put_format(&sink, " The map's header allows %s.",
                      wn_say_count(query->max_breaks, "break").text);
    else if (query->uses_header && map->header_breaks > 0 && query->question != WEND_WALLS &&
             !(query->given & WN_RULE_BIT(max_breaks)))
        wn_put(&sink, " The map's header allows breaks, but this question takes none unasked.");
    return wn_sink_end(&sink, error);
}
