/* The map and its answer as text. Each thing has a symbol of its own, so colour only helps.
 *
 * terminal_marks.c finds what the answer puts on each cell, terminal_looks.c chooses the symbols,
 * terminal.c writes the rows, terminal_walls.c any thin walls between them, and terminal_legend.c
 * what follows them. */
#pragma once

#include "wend/output.h"
#include "write/sink.h"
#include "write/subject/subject.h"

enum { WN_TEXT_SHADES = 7, WN_MOST_TEXT_NUMBERS = 9, WN_MOST_WIDE_NUMBERS = 99 };

typedef struct wn_text_mark {
    uint8_t feature; /* WN_FEATURE_NONE leaves the ground in sight */
    uint8_t which;   /* a route's heading, an arrow's side, a key, or a checkpoint's number */
    uint8_t ways;    /* a bit for each heading in which the route goes on, or came from */
} wn_text_mark;

typedef struct wn_terminal {
    wn_sink sink;
    wn_run run;
    wn_subject subject;
    uint32_t flags;
    const wend_route *route; /* the one that is drawn, or NULL */
    wn_text_mark *marks;     /* those of the panel that is being drawn */
    const double *values;    /* of a heat map, row by row; or NULL */
    char lock_symbols[WN_MOST_KEYS][2];

    int width; /* of a cell, without the gap after it */
    bool has_gaps;
    int numbered;                       /* how many checkpoints can show their numbers */
    bool shows_values;                  /* as numbers, and not as shades */
    bool shows_costs;                   /* as digits, and not as shades */
    double least_cost[2], most_cost[2]; /* of those drawn as a digit, and of those too large */
    const char *colour;                 /* the one in force */
} wn_terminal;

/* A stored answer may well stray off the map. Those cells share one mark, which is not drawn. */
WN_INLINE wn_text_mark *wn_text_mark_at(const wn_terminal *t, wend_cell cell) {
    const wend_map *map = t->subject.map;
    size_t last = (size_t)map->rows * map->cols;
    return &t->marks[wn_is_within(map, cell, 0) ? (size_t)cell.row * map->cols + cell.col : last];
}

/* On a map with thin walls, the marks of the cells are followed by those of the sides to their
 * right, and then by those of the sides below them. */
WN_INLINE wn_text_mark *wn_text_edge_at(const wn_terminal *t, wend_thin_wall wall) {
    const wend_map *map = t->subject.map;
    WN_ASSERT(map->thin_wall_count && wn_manhattan(wall.from, wall.to) == 1);
    wend_cell first = wn_place(map, wall.from) < wn_place(map, wall.to) ? wall.from : wall.to;
    size_t layer = wall.from.row == wall.to.row ? 1 : 2;
    return wn_text_mark_at(t, first) + layer * ((size_t)map->rows * map->cols + 1);
}

/* Sets `route`, `marks` and `values`, for the first or the second of the answer's routes. False
 * when memory runs out. */
bool wn_place_text_marks(wn_terminal *t, size_t panel);

typedef struct wn_look {
    char symbol[8];
    const char *colour; /* as parameters of a terminal's escape sequence */
} wn_look;

/* Sets `lock_symbols`. A key or a door keeps its own character unless that would mislead. */
void wn_choose_lock_symbols(wn_terminal *t);

/* Of a mark, or of a ground as a mark. For the heat map, `which` is the band. */
wn_look wn_look_of(const wn_terminal *t, wn_text_mark mark);

/* Whether an ASCII route is drawn in lines, since arrows would be taken for one-way cells. Among
 * thin walls those lines are dotted. */
WN_INLINE bool wn_route_is_lines(const wn_terminal *t) { return t->subject.rules.arrows.count > 0; }

/* Waypoints have numbers if those are single digits that nothing else needs. */
WN_INLINE bool wn_numbers_waypoints(const wn_terminal *t) {
    return !t->subject.via.count && t->subject.waypoints.count <= WN_MOST_TEXT_NUMBERS + 1;
}

/* These write the side to the right of a cell, and the line of walls and posts below a row. The
 * column or the row is -1 for the rim before the map. */
void wn_draw_text_edge(wn_terminal *t, wend_cell cell);
void wn_draw_text_posts(wn_terminal *t, int32_t row);

void wn_set_text_colour(wn_terminal *t, const char *colour);
void wn_write_text_legend(wn_terminal *t);
