/* Writes the rows of a text picture. A cell is one symbol, or in a heat map that has the room, a
 * number with the symbol of its mark before it. */
#include "write/text/terminal.h"

enum { USUAL_COLUMNS = 80, BETWEEN_PANELS = 4, EAST = 1 << 0, WEST = 1 << 4 };

static bool is_block(wn_feature feature) { return feature >= WN_FEATURE_CLEARANCE; }

/* Whether its colour fills the ground, and so would show in a blank. */
static bool is_inverted(wn_feature feature) {
    return feature == WN_FEATURE_BROKEN || feature == WN_FEATURE_BEST_WALL ||
           feature == WN_FEATURE_DOOR || feature == WN_FEATURE_CHECKPOINT ||
           feature == WN_FEATURE_WAYPOINT;
}

/* The value that a cell shows, or INFINITY. The 0 of a start goes without saying. */
static double value_at(const wn_terminal *t, wend_cell cell) {
    if (!t->values) return INFINITY;
    const wn_text_mark *mark = wn_text_mark_at(t, cell);
    double value = t->values[mark - t->marks];
    bool is_source =
        value == 0 && (mark->feature == WN_FEATURE_START || mark->feature == WN_FEATURE_GOAL);
    return wn_is_cost(value) && !is_source ? value : INFINITY;
}

/* Its mark, else its ground. As a shade, a wall with a distance would hide the map. */
static wn_text_mark thing_at(wn_terminal *t, wend_cell cell) {
    wn_text_mark mark = *wn_text_mark_at(t, cell);
    if (mark.feature != WN_FEATURE_NONE) return mark;
    mark.feature = (uint8_t)wn_ground_at(&t->subject, cell);
    if (mark.feature == WN_FEATURE_DIFFERING)
        mark.feature = WN_FEATURE_OPEN; /* only a route shows it */
    if (!t->subject.distances && value_at(t, cell) < INFINITY) mark.feature = WN_FEATURE_HEAT;
    if (mark.feature == WN_FEATURE_HEAT)
        mark.which = (uint8_t)wn_band_note(&t->subject.heat, value_at(t, cell));
    return mark;
}

/* Of a panel, whose cells are so wide. A thin wall has a gap on both sides, or on neither. */
static int64_t columns_for(const wend_map *map, int64_t width, bool has_gaps) {
    if (!map->thin_wall_count) return (width + has_gaps) * map->cols;
    return (width + 2 * has_gaps + 1) * map->cols + 1;
}

static void choose_width(wn_terminal *t, int32_t columns) {
    const wend_map *map = t->subject.map;
    int64_t width = 1;
    /* A thin wall has no room for a number. */
    bool fits = t->values && (t->subject.distances || !map->thin_wall_count);
    for (wend_cell cell = {0, 0}; fits && cell.row < map->rows; cell.row++)
        for (cell.col = 0; fits && cell.col < map->cols; cell.col++) {
            double value = value_at(t, cell);
            if (value == INFINITY) continue;
            bool has_symbol = thing_at(t, cell).feature != WN_FEATURE_HEAT;
            width = wn_max(width, has_symbol + (int64_t)strlen(wn_brief(value, 3).text));
            fits = columns_for(map, width, true) <= columns;
        }
    t->shows_values = fits;
    t->width = fits ? (int)width : 1;
    t->has_gaps = fits || (t->flags & WEND_OUTPUT_WIDE &&
                           (!map->thin_wall_count || columns_for(map, 1, true) <= columns));
    t->numbered = t->values ? 0 : WN_MOST_TEXT_NUMBERS;
    if (!t->values && t->has_gaps && t->subject.via.count > WN_MOST_TEXT_NUMBERS &&
        columns_for(map, 2, true) <= columns) {
        t->width = 2;
        t->numbered = WN_MOST_WIDE_NUMBERS;
    }
}

static wn_look cost_look(wn_terminal *t, wend_cell cell) {
    double cost = wn_real_cost(t->subject.map, cell);
    bool is_large = cost > 9;
    t->least_cost[is_large] = fmin(t->least_cost[is_large], cost);
    t->most_cost[is_large] = fmax(t->most_cost[is_large], cost);
    return (wn_look){{(char)(is_large ? '~' : '0' + (int)cost)}, "33"};
}

static void put_times(wn_terminal *t, const char *symbol, int64_t times) {
    while (times-- > 0) wn_put(&t->sink, symbol);
}

/* Fills the columns on one side of a cell's symbol, so that lines and blocks join their neighbours.
 */
static void pad(wn_terminal *t, wn_text_mark thing, const wn_look *look, int way, int64_t columns) {
    if (columns <= 0) return;
    bool unicode = t->flags & WEND_OUTPUT_UNICODE, has_thin_walls = t->subject.map->thin_wall_count;
    /* A route that may fill the map runs beside itself, where a '+' alone would not show the way.
     */
    bool joins_cells = unicode || (wn_route_is_lines(t) && !has_thin_walls &&
                                   !wn_asks_cheapest(t->subject.query->question));
    if (is_block(thing.feature) && (unicode || way == WEST || has_thin_walls)) {
        wn_set_text_colour(t, look->colour);
        put_times(t, look->symbol, columns);
    } else if (joins_cells && thing.ways & way) {
        bool has_own_line =
            thing.feature == WN_FEATURE_REPEATED || thing.feature == WN_FEATURE_DIFFERING;
        wn_text_mark line = {has_own_line ? thing.feature : WN_FEATURE_ROUTE, 0, EAST | WEST};
        wn_look joint = wn_look_of(t, line);
        wn_set_text_colour(t, joint.colour);
        put_times(t, joint.symbol, columns);
    } else {
        if (thing.feature != WN_FEATURE_HEAT && (way == WEST || is_inverted(thing.feature)))
            wn_set_text_colour(t, "");
        put_times(t, " ", columns);
    }
}

/* Of a cell, with the gap between it and a thin wall before it. */
static int full_width(const wn_terminal *t) {
    return t->width + (t->has_gaps && t->subject.map->thin_wall_count);
}

static void draw_value(wn_terminal *t, wn_text_mark thing, const wn_look *look, double value,
                       bool is_last) {
    wn_numeral number = wn_brief(value, 3);
    bool has_symbol = thing.feature != WN_FEATURE_HEAT;
    wn_text_mark heat = {WN_FEATURE_HEAT, (uint8_t)wn_band_note(&t->subject.heat, value), 0};
    const char *colour = wn_look_of(t, heat).colour;
    wn_set_text_colour(t, colour);
    put_times(t, " ", full_width(t) - has_symbol - (int64_t)strlen(number.text));
    if (has_symbol) {
        wn_set_text_colour(t, look->colour);
        wn_put(&t->sink, look->symbol);
        wn_set_text_colour(t, colour);
    }
    wn_put(&t->sink, number.text);
    if (!is_last || t->flags & WEND_OUTPUT_COLOUR) wn_put(&t->sink, " ");
    t->subject.shown[WN_FEATURE_HEAT] = true;
}

static void draw_cell(wn_terminal *t, wend_cell cell, bool is_last) {
    wn_text_mark thing = thing_at(t, cell);
    if (wn_is_terrain(thing.feature) && t->shows_costs && wn_real_cost(t->subject.map, cell) == 1)
        thing.feature = WN_FEATURE_OPEN;
    bool is_digit = wn_is_terrain(thing.feature) && t->shows_costs;
    t->subject.shown[thing.feature] = true;
    wn_look look = is_digit ? cost_look(t, cell) : wn_look_of(t, thing);
    if (t->shows_values && value_at(t, cell) < INFINITY) {
        draw_value(t, thing, &look, value_at(t, cell), is_last);
        return;
    }
    bool has_two_digits = thing.feature == WN_FEATURE_CHECKPOINT && look.symbol[1];
    pad(t, thing, &look, WEST, full_width(t) - 1 - has_two_digits);
    wn_set_text_colour(t, look.colour);
    wn_put(&t->sink, look.symbol);
    bool is_blank = !(t->flags & WEND_OUTPUT_UNICODE && is_block(thing.feature));
    if (thing.feature == WN_FEATURE_HEAT && t->flags & WEND_OUTPUT_COLOUR) is_blank = false;
    if (t->has_gaps && !(is_last && is_blank)) pad(t, thing, &look, EAST, 1);
}

/* Among thin walls the even lines hold the posts, and the odd ones the rows of cells. */
static void draw_line(wn_terminal *t, int64_t line, bool is_last) {
    const wend_map *map = t->subject.map;
    if (!map->thin_wall_count) {
        for (wend_cell cell = {(int32_t)line, 0}; cell.col < map->cols; cell.col++)
            draw_cell(t, cell, is_last && cell.col == map->cols - 1);
    } else if (line % 2 == 0) {
        wn_draw_text_posts(t, (int32_t)(line / 2 - 1));
    } else {
        for (wend_cell cell = {(int32_t)(line / 2), -1}; cell.col < map->cols; cell.col++) {
            if (cell.col >= 0) draw_cell(t, cell, false);
            wn_draw_text_edge(t, cell);
        }
    }
}

/* Draws so many panels side by side. */
static void draw_rows(wn_terminal *t, wn_text_mark *const *panels, size_t count) {
    const wend_map *map = t->subject.map;
    int64_t lines = map->thin_wall_count ? 2 * (int64_t)map->rows + 1 : map->rows;
    for (int64_t line = 0; line < lines && !t->sink.failed; line++)
        for (size_t panel = 0; panel < count; panel++) {
            bool is_last = panel + 1 == count;
            t->marks = panels[panel];
            draw_line(t, line, is_last);
            wn_set_text_colour(t, "");
            put_times(t, is_last ? "\n" : " ", is_last ? 1 : BETWEEN_PANELS);
        }
}

/* The second panel is NULL unless the answer lists more than one route. */
static void draw(wn_terminal *t, wn_text_mark *const panels[2], int32_t columns) {
    wn_subject *subject = &t->subject;
    subject->has_reach = subject->chessboard = false;
    if (t->values) subject->terrain.count = 0; /* it would need the same digits and shades */
    t->shows_costs = !subject->has_fractions && !subject->via.count && !subject->waypoints.count;
    wn_choose_lock_symbols(t);
    choose_width(t, columns);
    int64_t panel_columns = columns_for(subject->map, t->width, t->has_gaps);
    bool are_side_by_side = panels[1] && 2 * panel_columns + BETWEEN_PANELS <= columns;
    draw_rows(t, panels, are_side_by_side ? 2 : 1);
    if (panels[1] && !are_side_by_side) {
        wn_put(&t->sink, "\n");
        draw_rows(t, panels + 1, 1);
    }
    wn_write_text_legend(t);
}

wend_status wend_write_text_picture_within(const wend_allocator *allocator, const wend_map *map,
                                           const wend_answer *answer, uint32_t flags,
                                           int32_t columns, wend_write_fn write, void *context,
                                           wend_error *error) {
    if (!map || !write) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    WN_TRY(wn_check_output_flags(flags, error));
    wn_terminal t = {.run = wn_run_make(allocator, NULL),
                     .flags = flags,
                     .colour = "",
                     .least_cost = {INFINITY, INFINITY}};
    wn_sink_begin(&t.sink, write, context);
    wn_subject_init(&t.subject, &t.run, map, answer, WN_TEXT_SHADES);
    if (!(flags & WEND_OUTPUT_COLOUR)) t.subject.differing = NULL; /* it has no symbol of its own */
    wn_text_mark *panels[2] = {NULL, NULL};
    bool has_memory = !wn_stopped(&t.run);
    for (size_t panel = 0; panel < (wend_answer_route_count(answer) > 1 ? 2 : 1); panel++) {
        has_memory = has_memory && wn_place_text_marks(&t, panel);
        panels[panel] = t.marks;
    }
    if (has_memory) draw(&t, panels, columns);
    wn_heap_destroy(&t.run.scratch);
    return has_memory ? wn_sink_end(&t.sink, error) : wn_fail_memory(error);
}

wend_status wend_write_text_picture(const wend_allocator *allocator, const wend_map *map,
                                    const wend_answer *answer, uint32_t flags, wend_write_fn write,
                                    void *context, wend_error *error) {
    return wend_write_text_picture_within(allocator, map, answer, flags, USUAL_COLUMNS, write,
                                          context, error);
}
