#include "write/text/phrases.h"

#include <inttypes.h>

#include "query/query.h"

wn_numeral wn_say_amount(double amount) { return wn_rounded(amount, 3); }

wn_phrase wn_say_count(int64_t count, const char *noun) {
    return wn_say("%" PRId64 " %s%s", count, noun, wn_plural(count));
}

wn_phrase wn_say_cell(wend_cell cell) { return wn_say("%" PRId32 ",%" PRId32, cell.row, cell.col); }

/* "14 moves (15 cells, 0.7 m)", without the metres if they are WEND_NONE. */
static wn_phrase distance(int64_t moves, double metres) {
    return wn_say("%s (%" PRIu64 " cell%s%s)", wn_say_count(moves, "move").text,
                  (uint64_t)moves + 1, moves ? "s" : "",
                  metres >= 0 ? wn_say(", %s m", wn_say_amount(metres).text).text : "");
}

wn_phrase wn_say_length(int64_t moves) { return distance(moves, WEND_NONE); }

bool wn_has_own_cost(const wend_route *route) {
    return wend_route_cost(route) >= 0 && wend_route_cost(route) != (double)wend_route_moves(route);
}

wn_phrase wn_say_distance_and_cost(const wend_route *route, const char *link) {
    wn_phrase far = distance(wend_route_moves(route), wend_route_metres(route));
    if (!wn_has_own_cost(route)) return far;
    return wn_say("%s%s costs %s", far.text, link, wn_say_amount(wend_route_cost(route)).text);
}

wn_phrase wn_say_measures(const wend_answer *answer, const wend_route *route) {
    int64_t breaks = wend_route_breaks(route);
    if (wend_query_max_breaks(wend_answer_query(answer)) <= 0 || breaks == WEND_NONE)
        return wn_say_distance_and_cost(route, " and");
    return wn_say("%s and breaks %s", wn_say_distance_and_cost(route, ",").text,
                  breaks > 0 ? wn_say_count(breaks, "wall").text : "no walls");
}

wn_phrase wn_say_start_taken(const wend_answer *answer, const wend_route *route) {
    if (wend_answer_query(answer)->starts.count < 2) return (wn_phrase){""};
    return wn_say(" from the start at %s", wn_say_cell(wend_route_start(route)).text);
}

wn_phrase wn_say_thin_wall(wend_thin_wall wall) {
    return wn_say("between %.30s and %.30s", wn_say_cell(wall.from).text,
                  wn_say_cell(wall.to).text);
}
