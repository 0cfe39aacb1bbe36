/* Thin walls in a text picture, which take a column between two cells and a line between two rows:
 *
 *     +---+---+
 *     | S   v |
 *     +---+ * +
 *     | .   G |
 *     +---+---+ */
#include "grid/directions.h"
#include "write/text/terminal.h"

enum { EAST = 1 << 0, SOUTH = 1 << 2, WEST = 1 << 4, NORTH = 1 << 6 };

/* To the right of a cell or below it. The cell may lie just before the map, whose rim is a wall. */
static bool has_wall(const wend_map *map, wend_cell cell, int side) {
    bool is_on_map = wn_is_within(map, cell, 0);
    bool next_is_on_map = wn_is_within(map, wn_toward(cell, 2 * side, 1), 0);
    return is_on_map != next_is_on_map || (is_on_map && wn_has_thin_wall(map, cell, side));
}

static void put_look(wn_terminal *t, wn_look look, int64_t times) {
    if (times > 0) wn_set_text_colour(t, look.colour);
    while (times-- > 0) wn_put(&t->sink, look.symbol);
}

/* The wall, or a blank. */
static wn_look bare_look(wn_terminal *t, wend_cell cell, int side) {
    if (!has_wall(t->subject.map, cell, side)) return (wn_look){" ", ""};
    t->subject.shown[WN_FEATURE_THIN_WALL] = true;
    return wn_look_of(t, (wn_text_mark){WN_FEATURE_THIN_WALL, (uint8_t)side, 0});
}

/* What the answer puts there, else the route's line if it passes, else the above. */
static wn_look edge_look(wn_terminal *t, wend_cell cell, int side) {
    wend_cell next = wn_toward(cell, 2 * side, 1);
    if (!wn_is_within(t->subject.map, cell, 0) || !wn_is_within(t->subject.map, next, 0))
        return bare_look(t, cell, side);
    wn_text_mark mark = *wn_text_edge_at(t, (wend_thin_wall){cell, next});
    bool has_lines = t->flags & WEND_OUTPUT_UNICODE || wn_route_is_lines(t);
    if (!mark.feature && has_lines && wn_text_mark_at(t, cell)->ways & (side ? SOUTH : EAST))
        mark = (wn_text_mark){WN_FEATURE_ROUTE, 0, side ? NORTH | SOUTH : EAST | WEST};
    if (!mark.feature) return bare_look(t, cell, side);
    t->subject.shown[mark.feature] = true;
    return wn_look_of(t, mark);
}

void wn_draw_text_edge(wn_terminal *t, wend_cell cell) { put_look(t, edge_look(t, cell, 0), 1); }

/* The post below a cell and to its right. */
static void draw_post(wn_terminal *t, wend_cell cell) {
    static const char *const posts[] = {" ", "╺", "╻", "┏", "╸", "━", "┓", "┳",
                                        "╹", "┗", "┃", "┣", "┛", "┻", "┫", "╋"};
    const wend_map *map = t->subject.map;
    int arms = has_wall(map, wn_toward(cell, 0, 1), 1) +
               2 * has_wall(map, wn_toward(cell, 2, 1), 0) + 4 * has_wall(map, cell, 1) +
               8 * has_wall(map, cell, 0);
    wn_set_text_colour(t, "");
    wn_put(&t->sink, t->flags & WEND_OUTPUT_UNICODE ? posts[arms] : "+");
}

void wn_draw_text_posts(wn_terminal *t, int32_t row) {
    draw_post(t, (wend_cell){row, -1});
    for (wend_cell cell = {row, 0}; cell.col < t->subject.map->cols; cell.col++) {
        put_look(t, bare_look(t, cell, 1), t->has_gaps + t->width - 1);
        put_look(t, edge_look(t, cell, 1), 1);
        put_look(t, bare_look(t, cell, 1), t->has_gaps);
        draw_post(t, cell);
    }
}
