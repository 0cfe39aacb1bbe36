/* A picture on its way to becoming a map. Each step fills in more of it:
 *
 *   decode/ -> colour/ -> walls.c -> marks.c -> grid/ -> ends.c
 *   pixels     inks       the maze   marks      cells    start and goal
 *
 * A step that fails does not return: see file/load.h. */
#pragma once

#include "read/image/colour/inks.h"
#include "read/image/grid/grid.h"

typedef struct wn_ink_mark {
    wn_pixel_box box;
    uint32_t colour;
    wn_role role; /* WN_UNDEFINED unless the legend gives one */
    bool is_outside;
} wn_ink_mark;

typedef struct wn_picture {
    wn_load *load;
    const wn_file *file;
    wn_inks inks;

    wn_plane walls; /* all that is wall or solid, with any caption */
    wn_drawn_maze maze;

    WN_LIST(wn_ink_mark) marks;
    wn_plane line; /* coloured ink too long for a mark; without any, its bits are NULL */
    uint32_t line_colour;

    wn_grid grid;
} wn_picture;

/* Gives the inks of the walls and of the floor their roles, and finds the maze. */
void wn_find_walls(wn_picture *picture);

/* Sorts all ink that has no role yet, and that of the legend's starts and goals. */
void wn_find_marks(wn_picture *picture);

/* Sets the ends of load->map, or the reason why it has none. */
void wn_find_ends(wn_picture *picture);

/* Sets only the ends that the legend names. */
void wn_set_named_ends(wn_picture *picture);

/* Gives the cells of a plane, which is as large as the map, the kind and the cost of a symbol. */
void wn_paint_cells(const wn_plane *cells, wn_symbol symbol);

/* The error for a colour whose meaning the picture does not tell. `what` is "lies across ...". */
_Noreturn void wn_refuse_colour(const wn_picture *picture, uint32_t colour, const char *what);

WN_INLINE int32_t wn_pitch(const wn_drawn_maze *maze) {
    return maze->widths.wall + maze->widths.passage;
}
