#include "write/text/route_list.h"

#include "grid/map.h"
#include "write/text/phrases.h"

enum { MOST_ROUTES_LISTED = 12 };

/* A listing may have millions of lines, so these do without printf. */

static void put_cell(wn_sink *sink, const char *before, wend_cell cell) {
    wn_put(sink, before);
    wn_put_integer(sink, cell.row);
    wn_put(sink, ",");
    wn_put_integer(sink, cell.col);
}

static const char *letter_of_move(wend_cell from, wend_cell to) {
    if (to.row != from.row) return to.row < from.row ? "U" : "D";
    return to.col < from.col ? "L" : "R";
}

static void put_route(wn_sink *sink, const wend_route *route) {
    put_cell(sink, "", wend_route_start(route));
    put_cell(sink, " to ", wend_route_end(route));
    wn_put(sink, " in ");
    wn_put_integer(sink, wend_route_moves(route));
    wn_put(sink, wend_route_moves(route) == 1 ? " move" : " moves");
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (cells && count > 1) wn_put(sink, ": ");
    for (size_t i = 1; cells && i < count; i++)
        wn_put_bytes(sink, letter_of_move(cells[i - 1], cells[i]), 1);
    cells = wend_route_broken(route, &count);
    for (size_t i = 0; cells && i < count; i++)
        put_cell(sink, i ? " " : ", breaking into ", cells[i]);
    wn_put(sink, "\n");
}

void wn_list_routes(wn_sink *sink, const wend_answer *answer) {
    size_t count = wend_answer_route_count(answer);
    if (!count && wend_answer_route(answer)) put_route(sink, wend_answer_route(answer));
    for (size_t i = 0; i < count && i < MOST_ROUTES_LISTED; i++)
        put_route(sink, wend_answer_route_at(answer, i));
    if (count > MOST_ROUTES_LISTED)
        wn_put_format(sink, "and %zu more\n", count - MOST_ROUTES_LISTED);
}

static bool is_reverse(const wend_cell *cells, const wend_cell *other, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!wn_same_cell(cells[i], other[count - 1 - i])) return false;
    return true;
}

void wn_compare_routes(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0, other_count = 0, shared = 0;
    const wend_cell *cells = wend_route_cells(wend_answer_route_at(answer, 0), &count);
    const wend_cell *other = wend_route_cells(wend_answer_route_at(answer, 1), &other_count);
    if (!count || !other_count) return;
    while (shared < count && shared < other_count && wn_same_cell(cells[shared], other[shared]))
        shared++;
    if (count == other_count && is_reverse(cells, other, count))
        wn_put(sink, "The second route is the first in reverse.\n");
    else if (shared == 0)
        wn_put_format(sink, "The first route begins at %s, and the second at %s.\n",
                      wn_say_cell(cells[0]).text, wn_say_cell(other[0]).text);
    else if (shared == 1) wn_put(sink, "The two routes part at the start.\n");
    else
        wn_put_format(sink, "The two routes part after %s, at %s.\n",
                      wn_say_count((int64_t)shared - 1, "move").text,
                      wn_say_cell(cells[shared - 1]).text);
}
